//! Parsers for the values of flags. Each error says what to write instead.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;
use clap::builder::{OsStringValueParser, PathBufValueParser, PossibleValuesParser, TypedValueParser};
use gridwave::{Cell, NamedRule, Slope};
use gridwave_judge::Strategy;
use gridwave_maps::write::FileKind;
use gridwave_maps::{Named, Sampling};

const CELL: &str = "write a cell as ROW,COL, both whole numbers counted from 0, such as 3,4";

/// Where to start or to end.
#[derive(Clone)]
pub enum Place {
    Pair(Pair),
    /// A file of sites.
    File(PathBuf),
}

/// A cell, or with `--world` a point.
#[derive(Clone)]
pub struct Pair {
    pub numbers: [f64; 2],
    cell: Option<Cell>,
    pub text: String,
}

impl Pair {
    pub fn cell(&self, flag: &str) -> anyhow::Result<Cell> {
        self.cell.with_context(|| format!("{flag} {}: {CELL}, or add --world if it is X,Y", self.text))
    }
}

/// `ROW,COL`, `X,Y` or a file.
pub fn place() -> impl TypedValueParser<Value = Place> {
    OsStringValueParser::new().try_map(|given| {
        let (text, path) = (given.to_string_lossy().into_owned(), PathBuf::from(given));
        let has_extension =
            path.extension().is_some_and(|end| end.to_string_lossy().chars().all(char::is_alphabetic));
        match pair(&text).filter(|numbers: &[f64; 2]| numbers.iter().all(|number| number.is_finite())) {
            Some(numbers) => Ok(Place::Pair(Pair {
                numbers,
                cell: pair(&text).map(|[row, col]| Cell::new(row, col)),
                text,
            })),
            None if has_extension || path.is_file() => Ok(Place::File(path)),
            None => Err(format!("{CELL}, or name a file of sites")),
        }
    })
}

/// `DY,DX` or `map`.
pub fn sampling(text: &str) -> Result<Sampling, &'static str> {
    match pair::<f64>(text) {
        Some([dy, dx]) if dy > 0.0 && dx > 0.0 && (dy + dx).is_finite() => Ok(Sampling::Lengths(dy, dx)),
        _ if text == "map" => Ok(Sampling::Map),
        _ => Err("write two lengths above 0 as DY,DX, such as 30,30, or map for the file's cell size"),
    }
}

/// `A,B`, or `(A, B)` as the command prints it.
fn pair<T: FromStr>(text: &str) -> Option<[T; 2]> {
    let text = text.trim();
    let bare = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']'])).unwrap_or(text);
    let (first, second) = bare.split_once(',')?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

/// A budget, which may be infinite.
pub fn limit(text: &str) -> Result<f64, &'static str> {
    let limit = text.parse().ok().filter(|&limit| limit >= 0.0);
    limit.map(f64::abs).ok_or("use a number, 0 or more, or inf for no limit")
}

/// A finite number from 0.
pub fn cost(text: &str) -> Result<f64, &'static str> {
    limit(text).ok().filter(|cost| cost.is_finite()).ok_or("use a finite number, 0 or more")
}

/// A whole number from 1.
pub fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("use a whole number, 1 or more")
}

/// One of a type's names, which help and completions then list.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES).try_map(|name| T::from_name(&name))
}

pub fn slope() -> impl TypedValueParser<Value = Slope> {
    PossibleValuesParser::new(Slope::NAMES).try_map(|name| Slope::named(&name).ok_or("no such rule"))
}

pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let names = PossibleValuesParser::new(Strategy::ALL.map(Strategy::name));
    names.try_map(|name| Strategy::from_name(&name).ok_or("no such strategy"))
}

/// A file to write numbers to.
#[derive(Clone)]
pub struct NumbersFile {
    pub path: PathBuf,
    pub kind: FileKind,
}

/// A file for one number a cell.
pub fn numbers_file() -> impl TypedValueParser<Value = NumbersFile> {
    file_of(
        &[FileKind::Csv, FileKind::Npy, FileKind::Tif, FileKind::Asc],
        "end the file's name in .csv or .npy, or for a raster in .tif or .asc",
    )
}

/// A file for two numbers a cell.
pub fn flow_file() -> impl TypedValueParser<Value = NumbersFile> {
    file_of(&[FileKind::Csv, FileKind::Npy], "end the file's name in .csv or .npy")
}

/// A file of one kind.
pub fn file_ending(extension: &'static str) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| match path.extension() {
        Some(own) if own.eq_ignore_ascii_case(extension) => Ok(path),
        _ => Err(format!("end the file's name in .{extension}")),
    })
}

fn file_of(kinds: &'static [FileKind], fix: &'static str) -> impl TypedValueParser<Value = NumbersFile> {
    PathBufValueParser::new().try_map(move |path| {
        FileKind::of(&path)
            .filter(|kind| kinds.contains(kind))
            .map(|kind| NumbersFile { path, kind })
            .ok_or(fix)
    })
}
