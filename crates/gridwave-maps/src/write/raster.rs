//! The headers of the two GIS formats. Each is followed by the values in reading order.

use std::io::{self, Cursor};

use tiff::TiffResult;
use tiff::encoder::{TiffEncoder, TiffKind, TiffKindBig, TiffKindStandard};
use tiff::tags::Tag;

use crate::Placement;
use crate::crs::{GeoKeys, System};

/// What a header says of the numbers that follow it.
#[derive(Clone, Copy)]
pub struct Numbers {
    /// They are `f64`, or else `i32`.
    pub are_floats: bool,
    /// What stands for a cell that has no value.
    pub no_data: f64,
}

/// The first of -9999, -99999 and so on that none of some numbers could be taken for, even as a 32-bit float.
pub fn no_data_among(numbers: impl Iterator<Item = f64> + Clone) -> f64 {
    let mut mark = -9999.0;
    while numbers.clone().any(|number| number < 0.0 && (number / mark - 1.0).abs() < 1e-5) {
        mark = mark * 10.0 - 9.0;
    }
    mark
}

/// The header of an Esri ASCII grid, for a placement that is upright.
pub fn asc_header(placement: &Placement, [rows, cols]: [usize; 2], numbers: Numbers) -> String {
    let ([height, width], [.., left, _, _, top]) = (placement.cell_size(), placement.transform);
    let bottom = placement.bottom.unwrap_or(top - rows as f64 * height);
    let size = if width == height { format!("cellsize {width}") } else { format!("dx {width}\ndy {height}") };
    let no_data = numbers.no_data;
    // Without a decimal point anywhere, GDAL takes the numbers to fit in 32-bit integers.
    let point = if numbers.are_floats { ".0" } else { "" };
    format!(
        "ncols {cols}\nnrows {rows}\nxllcorner {left}\nyllcorner {bottom}\n{size}\nNODATA_value {no_data}{point}\n"
    )
}

/// The header of an uncompressed GeoTIFF of `f64` or `i32`, in this machine's byte order.
///
/// The encoder wants to go back and forth in a file. Given only the header, it can do so in memory.
pub fn tiff_header(placement: &Placement, shape: [usize; 2], numbers: Numbers) -> io::Result<Vec<u8>> {
    let is_big = shape[0] as u64 * shape[1] as u64 * if numbers.are_floats { 8 } else { 4 } > 4_000_000_000;
    let encode = if is_big { encode::<TiffKindBig> } else { encode::<TiffKindStandard> };
    // The header says where the values start, so it is made once to learn its length.
    let length = encode(placement, shape, numbers, 0).map_err(io::Error::other)?.len().next_multiple_of(8);
    let mut header = encode(placement, shape, numbers, length as u64).map_err(io::Error::other)?;
    header.resize(length, 0);
    Ok(header)
}

fn encode<K: TiffKind>(
    placement: &Placement,
    shape: [usize; 2],
    numbers: Numbers,
    start: u64,
) -> TiffResult<Vec<u8>> {
    let [rows, cols] = shape.map(|len| len as u64);
    let (size, sample_format) = if numbers.are_floats { (8, 3_u16) } else { (4, 2) };
    let strip_rows = ((1 << 18) / (cols * size)).max(1);
    let tops = (0..rows).step_by(strip_rows as usize);
    let offsets = |rows: &dyn Fn(u64) -> u64, base: u64| -> TiffResult<Vec<_>> {
        tops.clone().map(|top| K::convert_offset(base + rows(top) * cols * size)).collect()
    };

    let mut bytes = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::<_, K>::new_generic(&mut bytes)?;
    let mut tags = encoder.image_directory()?;
    tags.write_tag(Tag::ImageWidth, cols as u32)?;
    tags.write_tag(Tag::ImageLength, rows as u32)?;
    tags.write_tag(Tag::BitsPerSample, 8 * size as u16)?;
    tags.write_tag(Tag::SampleFormat, sample_format)?;
    for tag in
        [Tag::Compression, Tag::PhotometricInterpretation, Tag::SamplesPerPixel, Tag::PlanarConfiguration]
    {
        tags.write_tag(tag, 1_u16)?;
    }
    tags.write_tag(Tag::RowsPerStrip, strip_rows as u32)?;
    tags.write_tag(Tag::StripOffsets, K::convert_slice(&offsets(&|top| top, start)?))?;
    tags.write_tag(Tag::StripByteCounts, K::convert_slice(&offsets(&|top| strip_rows.min(rows - top), 0)?))?;
    tags.write_tag(Tag::GdalNodata, &*numbers.no_data.to_string())?;

    let [a, b, c, d, e, f] = placement.transform;
    if placement.is_upright() {
        tags.write_tag(Tag::ModelPixelScaleTag, &[a, -e, 0.0][..])?;
        tags.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, c, f, 0.0][..])?;
    } else {
        let matrix = [[a, b, 0.0, c], [d, e, 0.0, f], [0.0; 4], [0.0, 0.0, 0.0, 1.0]];
        tags.write_tag(Tag::ModelTransformationTag, matrix.as_flattened())?;
    }
    if let Some(GeoKeys { directory, doubles, text }) = geo_keys(&placement.system) {
        tags.write_tag(Tag::GeoKeyDirectoryTag, &directory[..])?;
        if !doubles.is_empty() {
            tags.write_tag(Tag::GeoDoubleParamsTag, &doubles[..])?;
        }
        if !text.is_empty() {
            // The keys count bytes, and the encoder takes only ASCII.
            let ascii =
                text.bytes().map(|byte| if (1..0x80).contains(&byte) { char::from(byte) } else { '?' });
            tags.write_tag(Tag::GeoAsciiParamsTag, &*ascii.collect::<String>())?;
        }
    }
    tags.finish()?;
    Ok(bytes.into_inner())
}

/// The keys that name a coordinate system, if any can.
pub fn geo_keys(system: &System) -> Option<GeoKeys> {
    const CITATION: u16 = 3073;
    let (model, key, text) = match (system, system.code().zip(system.is_in_degrees())) {
        (System::GeoKeys(keys), _) => return Some(keys.clone()),
        (_, Some((code, true))) => (2, [GeoKeys::GEOGRAPHIC, 0, 1, code], String::new()),
        (_, Some((code, false))) => (1, [GeoKeys::PROJECTION, 0, 1, code], String::new()),
        _ => {
            let text = format!("{}{}|", GeoKeys::BEFORE_WKT, system.wkt()?);
            let key = [CITATION, Tag::GeoAsciiParamsTag.to_u16(), u16::try_from(text.len()).ok()?, 0];
            (GeoKeys::USER_DEFINED, key, text)
        }
    };
    let directory = [[1, 1, 0, 3], [GeoKeys::MODEL_TYPE, 0, 1, model], [GeoKeys::RASTER_TYPE, 0, 1, 1], key];
    Some(GeoKeys { directory: directory.concat(), doubles: Vec::new(), text })
}
