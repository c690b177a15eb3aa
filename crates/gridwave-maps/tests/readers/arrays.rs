//! Reading `.npy`, and writing results.

use gridwave::Moves;
use gridwave_maps::Options;
use gridwave_maps::write::{self, FileKind};

use crate::{map, picture, refuses};

pub fn npy(descr: &str, order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': ({shape}), }}\n");
    [b"\x93NUMPY\x01\0", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

#[test]
fn every_type_in_either_byte_order() {
    let cases: [(&str, &[u8], &str); 10] = [
        ("b1", &[1], "1"),
        ("u1", &[200], "200"),
        ("i1", &[0xFE], "#"),
        ("i2", &(-2_i16).to_le_bytes(), "#"),
        ("u4", &70_000_u32.to_le_bytes(), "70000"),
        ("i8", &(1_i64 << 40).to_le_bytes(), "1099511627776"),
        ("f2", &[0, 0x41], "2.5"),
        ("f2", &[0, 0x7C], "#"),
        ("f4", &2.5_f32.to_le_bytes(), "2.5"),
        ("f8", &0.1_f64.to_le_bytes(), "0.1"),
    ];
    for (name, little, expected) in cases {
        let big: Vec<u8> = little.iter().rev().copied().collect();
        for (mark, data) in [("<", little), (">", &big)] {
            let file = npy(&format!("{mark}{name}"), "False", "1, 1", data);
            assert_eq!(picture(&map(file, "cells=costs wall=-2")), expected, "{mark}{name}");
        }
    }
}

#[test]
fn either_order_of_cells() {
    let read = |order| picture(&map(npy("|u1", order, "2, 3", &[1, 2, 3, 4, 5, 6]), "cells=tunnels"));
    assert_eq!([read("False"), read("True")], ["123/456", "135/246"]);
}

#[test]
fn bad_arrays() {
    refuses(&[
        (npy("|u1", "False", "1, 2", &[1, 2]), "", "cell (0, 1)|`--cells costs`"),
        (npy("|u1", "False", "2,", &[1, 1]), "", "1 dimension"),
        (npy("|u1", "False", "1, 1, 2", &[1, 1]), "", "3 dimensions"),
        (npy("|u1", "False", "0, 2", &[]), "", "no cells"),
        (npy("|u1", "False", "40000, 40000", &[1]), "", "more than the file holds"),
        (npy("|u1", "False", "50000, 50000", &[1]), "", "limit"),
        (npy("|O", "False", "1, 1", &[1]), "", "`|O`"),
        (npy("<f16", "False", "1, 1", &(0x3FFF_u128 << 112).to_le_bytes()), "", "astype"),
        (npy("<c8", "False", "1, 1", &[0, 0, 0, 0, 0, 0, 0x80, 0x3F]), "", "`<c8`|astype"),
        (npy("<f8", "False", "1, 1", &f64::NAN.to_le_bytes()), "cells=costs", "cell (0, 0)|NaN"),
        (b"\x93NUMPY\x01\0\xFF".to_vec(), "", "header"),
    ]);
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

#[test]
fn distances_are_written_and_read_back() {
    let four = map("..#\n...", "");
    let eight = Options::new().moves(Moves::Eight).diagonal_cost(1.5).read(b"..#\n...").unwrap();
    for (room, csv) in [(four, "0,1,-1\n1,2,3\n"), (eight, "0,1,-1\n1,1.5,2.5\n")] {
        let distances = room.grid.distances((0, 0), None).unwrap();
        let file = |table| written(|out| write::distances(out, table, &room, &distances));
        assert_eq!(file(FileKind::Csv), csv.as_bytes());
        let expected = csv.trim().replace("-1", "#").replace(',', " ").replace('\n', "/");
        assert_eq!(picture(&map(file(FileKind::Csv), "cells=costs wall=-1")), expected);
        assert_eq!(picture(&map(file(FileKind::Npy), "cells=costs")), expected);
    }
}

#[test]
fn labels_and_flow_are_written() {
    let room = map("..#", "");
    let (labels, flow) =
        (room.grid.nearest([(0, 1), (0, 0)], None).unwrap(), room.grid.flow((0, 0), None).unwrap());
    assert_eq!(
        written(|out| write::labels(out, FileKind::Csv, (room.shape(), None), labels.as_slice())),
        b"1,0,-1\n"
    );
    assert_eq!(
        picture(&map(
            written(|out| write::labels(out, FileKind::Npy, (room.shape(), None), labels.as_slice())),
            "cells=costs wall=-1"
        )),
        "1 0 #"
    );
    assert_eq!(written(|out| write::flow(out, FileKind::Csv, &room, &flow)), b"0,0,0,-1,0,0\n");
    let file = written(|out| write::flow(out, FileKind::Npy, &room, &flow));
    let header = format!("{:117}\n", "{'descr': '|i1', 'fortran_order': False, 'shape': (1, 3, 2), }");
    assert_eq!(file, [b"\x93NUMPY\x01\0\x76\0", header.as_bytes(), &[0, 0, 0, 0xFF, 0, 0]].concat());
}

#[test]
fn rows_stay_whole_across_pieces_of_output() {
    let room = map((".".repeat(301) + "\n").repeat(300), "");
    let distances = room.grid.distances((7, 9), None).unwrap();
    for table in [FileKind::Csv, FileKind::Npy] {
        let back = map(written(|out| write::distances(out, table, &room, &distances)), "cells=costs").grid;
        assert!((0..300).all(|row| (0..301).all(|col| back.cost((row, col)) == distances.get((row, col)))));
    }
}
