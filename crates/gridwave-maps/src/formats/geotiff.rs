//! GeoTIFF: a TIFF whose one band holds numbers, with tags that place it in the world.

use std::path::Path;

use roxmltree::Document;
use tiff::tags::Tag;

use super::raster::{self, Hidden, Meaning};
use super::sidecars::Sidecars;
use super::tiff_band::Band;
use super::tiff_tags::{self, Tags, damaged, has_alpha, short};
use crate::binary::NumberKind;
use crate::crs::{GeoKeys, System};
use crate::legend::Legend;
use crate::memory::filled;
use crate::message::{flag, message};
use crate::numbers::number;
use crate::parsed::ParsedMap;
use crate::{Error, Format, Message, Options, Placement, Result};

/// GDAL's notes on a file, in XML.
const GDAL_METADATA: Tag = Tag::Unknown(42112);

/// Whether some bytes are a TIFF that is no picture: it has a place or no-data, or numbers that are not shades.
pub fn is_raster(bytes: &[u8]) -> bool {
    use Tag::{GdalNodata, GeoKeyDirectoryTag, ModelTiepointTag, ModelTransformationTag};
    tiff_tags::is_tiff(bytes)
        && tiff_tags::open(bytes).is_ok_and(|mut tags| {
            let marks = [GdalNodata, GeoKeyDirectoryTag, ModelTiepointTag, ModelTransformationTag];
            marks.into_iter().any(|tag| tags.image_ifd().find_entry(tag).is_some())
                || short(&mut tags, Tag::SampleFormat) > Some(1)
                || short(&mut tags, Tag::BitsPerSample) > Some(16)
        })
}

pub fn parse(bytes: &[u8], path: Option<&Path>, given: &Options) -> Result<ParsedMap> {
    let (mut tags, sidecars) = (tiff_tags::open(bytes)?, Sidecars::of(path)?);
    let has_alpha = has_alpha(&mut tags);
    if let Some(bands @ 2..) = short(&mut tags, Tag::SamplesPerPixel).filter(|_| !has_alpha) {
        let fix = message!(
            "keep one with `gdal_translate -b 1`, or if it is a picture, add ",
            flag("format", Format::Image)
        );
        return Err(Error::new(format!("the GeoTIFF has {bands} bands, and a map has one"), fix));
    }
    let (placement, band) = (placement(&mut tags, &sidecars)?, Band::new(bytes, 0, 0)?);
    let mut meaning = sidecars.meaning.or(meaning(&mut tags)?);
    if band.kind == NumberKind::Float && band.bits == 32 {
        meaning.no_data =
            meaning.no_data.map(|mark| if mark.abs() < 1e38 { (mark as f32).into() } else { mark });
    }
    let (shape, (mask, notes)) = ([band.rows, band.cols], other_images(tags));
    let mut hidden = Hidden::by_file(sidecars.mask.as_deref(), shape)?;
    for (image, band) in mask.map(|image| (image, 0)).into_iter().chain(has_alpha.then_some((0, 1))) {
        hidden.add(Band::new(bytes, image, band)?, shape)?;
    }

    let options = raster::options(given);
    let mut legend = Legend::new(band.rows, band.cols, &options)?;
    let mut hidden = hidden.into_iter();
    band.for_each(|stored| match (meaning.of(stored.or(meaning.no_data).unwrap_or(0.0)), hidden.next()) {
        (Some(value), Some(false)) => legend.number_in_array(value),
        _ => {
            legend.no_data();
            Ok(())
        }
    })?;
    let mut map = raster::finish(legend, notes, placement, given)?;
    map.details.companions = sidecars.files;
    Ok(map)
}

/// The text of a tag, or nothing. Names may be in any encoding, and keys count their bytes, so each byte that is not
/// ASCII becomes one `?`.
fn text(tags: &mut Tags, tag: Tag) -> Result<String> {
    let file_length = tags.inner().get_ref().len() as u64;
    let mut tags = tags.image_ifd();
    let length = tags.find_entry(tag).map_or(0, |entry| entry.count());
    let mut bytes = filled(0, length.min(file_length) as usize)?;
    tags.find_tag_bytes(tag, &mut bytes, 0).map_err(damaged)?;
    let text: String =
        bytes.into_iter().map(|byte| if byte.is_ascii() { byte.into() } else { '?' }).collect();
    Ok(text.trim_end_matches('\0').to_owned())
}

fn doubles(tags: &mut Tags, tag: Tag) -> Result<Vec<f64>> {
    tags.find_tag(tag)
        .and_then(|value| value.map_or(Ok(Vec::new()), |value| value.into_f64_vec()))
        .map_err(damaged)
}

fn meaning(tags: &mut Tags) -> Result<Meaning> {
    let word = Some(text(tags, Tag::GdalNodata)?).filter(|word| !word.trim().is_empty());
    let metadata = text(tags, GDAL_METADATA)?;
    // GDAL, too, passes over notes that it cannot parse.
    let metadata = Document::parse(&metadata).ok();
    let factor = |role: &str| {
        let mut items = metadata.as_ref()?.root_element().children();
        let item =
            items.find(|it| it.attribute("role") == Some(role) && it.attribute("sample") == Some("0"))?;
        number(item.text()?.trim())
    };
    let no_data = word.map(|word| raster::no_data(&word)).transpose()?;
    Ok(Meaning { no_data, scale: factor("scale"), offset: factor("offset") })
}

/// GDAL's order holds: the `.aux.xml`, then the file's own tags, and then a world file.
fn placement(tags: &mut Tags, sidecars: &Sidecars) -> Result<Option<Placement>> {
    let mut keys = GeoKeys {
        directory: tags.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag).map_err(damaged)?.unwrap_or_default(),
        doubles: doubles(tags, Tag::GeoDoubleParamsTag)?,
        text: text(tags, Tag::GeoAsciiParamsTag)?,
    };
    // The file may place the centres of cells. From here on, it is their corners.
    let places_centres = keys.find(GeoKeys::RASTER_TYPE, 0).filter(|&at| keys.directory[at] == 2);
    places_centres.into_iter().for_each(|at| keys.directory[at] = 1);
    let own = own_transform(tags)?.map(|[a, b, c, d, e, f]| match places_centres {
        Some(_) => [a, b, c - a / 2.0, d, e, f - e / 2.0],
        None => [a, b, c, d, e, f],
    });
    let system = match (&sidecars.wkt, &sidecars.prj) {
        (None, _) if !keys.directory.is_empty() => System::GeoKeys(keys),
        (Some(text), _) | (_, Some(text)) => System::Text(text.clone()),
        _ => System::Unknown,
    };
    let transform = sidecars.transform.or(own).or(sidecars.world);
    transform.map(|transform| Ok(Placement { system, ..raster::upright(transform)? })).transpose()
}

fn own_transform(tags: &mut Tags) -> Result<Option<[f64; 6]>> {
    let (scale, ties) = (doubles(tags, Tag::ModelPixelScaleTag)?, doubles(tags, Tag::ModelTiepointTag)?);
    match (&scale[..], &ties[..], &doubles(tags, Tag::ModelTransformationTag)?[..]) {
        // Some programs give the height a minus sign by mistake. GDAL reads it without.
        (&[width, height, ..], &[col, row, _, x, y, ..], _) => {
            Ok(Some([width, 0.0, x - col * width, 0.0, -height.abs(), y + row * height.abs()]))
        }
        (_, _, &[a, b, _, c, d, e, _, f, ..]) => Ok(Some([a, b, c, d, e, f])),
        (_, [], []) => Ok(None),
        _ => Err(Error::new(
            "the GeoTIFF is placed by control points, not as a grid",
            "turn it north up with `gdalwarp`",
        )),
    }
}

/// Which of the file's images is the first one's mask, if any, and a note if it has others that are not read.
fn other_images(mut tags: Tags) -> (Option<usize>, Vec<Message>) {
    const OVERVIEW: u16 = 1;
    const MASK: u16 = 4;
    let (mut image, mut mask) = (0, None);
    while tags.more_images() && tags.next_image().is_ok() {
        image += 1;
        match short(&mut tags, Tag::NewSubfileType).unwrap_or(0) {
            kind if kind & OVERVIEW != 0 => {}
            kind if kind & MASK != 0 => mask = mask.or(Some(image)),
            _ => return (mask, vec!["read only the first of the file's images".into()]),
        }
    }
    (mask, Vec::new())
}
