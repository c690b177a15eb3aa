//! Images, with one pixel a cell. Dark is wall, and what is transparent is seen against white.

mod marks;
mod pixels;
mod pnm;

use gridwave::Cell;
use marks::Marks;
pub use pixels::{FULL, Pixels, kind};

use crate::legend::Legend;
use crate::maze::{Bitmap, Maze};
use crate::memory::collected;
use crate::message::{flag, message, walls};
use crate::numbers::number;
use crate::parsed::ParsedMap;
use crate::wording::{counted, named};
use crate::{Cells, Error, Message, Options, Result};

/// Shades between these two are neither dark nor light.
const DARK: u32 = FULL / 4;
const LIGHT: u32 = FULL - DARK;

pub fn parse(pixels: Pixels, options: &Options) -> Result<ParsedMap> {
    let is_terrain = matches!(options.cells, Some(Cells::Costs | Cells::Tunnels));
    if !is_terrain && options.walls.iter().all(|wall| number(wall).is_none()) {
        return by_shade(pixels, options);
    }
    let mut map = by_level(&pixels, options)?;
    drop(pixels);
    let bitmap = Bitmap { rows: map.rows, cols: map.cols, open: std::mem::take(&mut map.open) };
    let maze = if is_terrain { Maze::by_border(&bitmap) } else { Maze::find(&bitmap, None)? };
    map.open = bitmap.open;
    Ok(with_maze(map, maze))
}

pub fn brightness([red, green, blue, _]: [u32; 4]) -> u32 {
    (299 * red + 587 * green + 114 * blue) / 1000
}

/// A pixel's brightness when it is laid over white.
fn shade(pixel: [u32; 4]) -> u32 {
    FULL - (FULL - brightness(pixel)) * pixel[3] / FULL
}

/// All that a maze needs of a pixel, as bits of one byte. The search for it then has the memory that the pixels took.
mod tone {
    /// No lighter than mid-grey.
    pub const DARK: u8 = 1;
    /// No lighter than light grey.
    pub const FAINT: u8 = 2;
    /// Neither clearly dark nor clearly light.
    pub const UNCLEAR: u8 = 4;
    pub const TRANSPARENT: u8 = 8;
    pub const MARK: u8 = 16;
}

fn tones(pixels: Pixels, marks: Option<&Marks>) -> Result<Vec<u8>> {
    collected(pixels.iter().map(|pixel| match shade(pixel) {
        _ if marks.is_some_and(|marks| marks.have(pixel)) => tone::MARK,
        shade => {
            let when = |holds: bool, bit: u8| u8::from(holds) * bit;
            when(shade <= FULL / 2, tone::DARK)
                | when(shade <= LIGHT, tone::FAINT)
                | when((DARK..LIGHT).contains(&shade), tone::UNCLEAR)
                | when(pixel[3] == 0, tone::TRANSPARENT)
        }
    }))
}

/// Reads each pixel as dark or light, and looks for a maze.
fn by_shade(pixels: Pixels, options: &Options) -> Result<ParsedMap> {
    let given = options.walls.iter().map(|wall| Shade::named(wall)).collect::<Result<Vec<_>>>()?;
    let (rows, cols, patches) = (pixels.rows, pixels.cols, Marks::find(&pixels));
    let marks = patches.as_ref().map(|patches| patches.ends);
    let tones = tones(pixels, patches.as_ref())?;
    // `dark` is the tone that counts as dark.
    let split = |walls: &[Shade], dark: u8| -> Result<Bitmap> {
        let is_open = |&tone: &u8| {
            let class = if tone & dark == 0 { Shade::Light } else { Shade::Dark };
            let is_wall = walls.contains(&class)
                || tone & tone::TRANSPARENT != 0 && walls.contains(&Shade::Transparent);
            !is_wall || tone == tone::MARK
        };
        Ok(Bitmap { rows, cols, open: collected(tones.iter().map(is_open))? })
    };
    let mut bitmap = split(if given.is_empty() { &[Shade::Dark] } else { &given }, tone::DARK)?;
    let mut maze = Maze::find(&bitmap, marks)?;
    let unclear = tones.iter().filter(|&tone| tone & tone::UNCLEAR != 0).count();
    let mut notes: Vec<Message> = Vec::new();

    // A thin wall that is blurred may be lighter than mid-grey in places, and a path would slip through there.
    if given.is_empty() && unclear > 0 {
        let bolder = split(&[Shade::Dark], tone::FAINT)?;
        let found = Maze::find(&bolder, marks)?;
        if found.can_be_solved(&bolder)?
            && (maze.ends.is_none() || bolder.wall_pieces()? < bitmap.wall_pieces()?)
        {
            let note =
                "read light grey as wall too, since the walls are faint; for mid-grey and darker alone, add ";
            notes.push(message!(note, flag("wall", "black")));
            (bitmap, maze) = (bolder, found);
        }
    }
    if given.is_empty() && may_have_light_walls(&bitmap, &maze, marks, || split(&[Shade::Light], tone::DARK))?
    {
        let fix = message!(
            "add ",
            flag("wall", "white"),
            " if it is, or ",
            flag("wall", "black"),
            " if its walls are dark"
        );
        return Err(Error::new("this may be a maze with light walls", fix));
    }

    if bitmap.open.iter().all(|&is_open| is_open == bitmap.open[0]) {
        let all = if tones[0] & tone::DARK == 0 { "light" } else { "dark" };
        notes.push(message!(
            format!("every pixel is {all}; if one grey level is the wall, name it, as in "),
            walls(&["0"])
        ));
    } else if unclear > 0 && maze.ends.is_none() {
        notes.push(
            format!("{} neither dark nor light went to the nearer of the two", counted(unclear, "pixel"))
                .into(),
        );
    }
    let mut map =
        ParsedMap { rows: bitmap.rows, cols: bitmap.cols, open: bitmap.open, ..ParsedMap::default() };
    map.details.notes = notes;
    Ok(with_maze(map, maze))
}

/// Whether a picture makes a better maze in `negative` than the one that was found with dark walls.
///
/// To have found one does not settle it: the dark passages and the two halves of light walls can pass for a maze too.
fn may_have_light_walls(
    bitmap: &Bitmap,
    maze: &Maze,
    marks: Option<[Cell; 2]>,
    negative: impl FnOnce() -> Result<Bitmap>,
) -> Result<bool> {
    /// Passages take up more of a maze than this. One dark line across a field is a wall or a river.
    const LEAST_FLOOR: f64 = 0.2;
    /// No more of a maze's outer wall is open.
    const MOST_GAPS: f64 = 0.25;
    let dark = bitmap.open.iter().filter(|&&is_open| !is_open).count();
    // Two narrow openings in the picture's own border leave no doubt, so such a maze is spared the search.
    let is_in_doubt = marks.is_some() || maze.ends.is_some() && !maze.fence.is_empty();
    let has_no_way = is_in_doubt && !maze.can_be_solved(bitmap)?;
    if maze.is_tight() && !has_no_way || (dark as f64) < LEAST_FLOOR * bitmap.open.len() as f64 {
        return Ok(false);
    }
    let negative = negative()?;
    let found = Maze::find(&negative, marks)?;
    let is_better = has_no_way
        || found.gaps < maze.gaps.min(MOST_GAPS)
        || marks.map_or(Ok(false), |[start, _]| lies_inside(&negative, bitmap, start))?;
    Ok(is_better && found.can_be_solved(&negative)?)
}

/// Whether the floor at a mark lies inside the floor that it has in another reading, as passages do inside their walls.
fn lies_inside(reading: &Bitmap, other: &Bitmap, mark: Cell) -> Result<bool> {
    let mut axes = reading.extent(mark)?.into_iter().zip(other.extent(mark)?);
    Ok(axes.all(|(inner, outer)| outer[0] < inner[0] && inner[1] < outer[1]))
}

fn with_maze(mut map: ParsedMap, maze: Maze) -> ParsedMap {
    if let Some([source, goal]) = maze.ends {
        (map.details.sources, map.details.goals) = (vec![source], vec![goal]);
    }
    map.details.fence = maze.fence;
    map
}

/// Reads each pixel's grey level as a number, on the file's own scale.
fn by_level(pixels: &Pixels, given: &Options) -> Result<ParsedMap> {
    let [black, white] = pixels.levels;
    let mut options =
        Options { walls: Vec::new(), cells: given.cells.or(Some(Cells::Plain)), ..given.clone() };
    let mut hides_walls = false;
    for wall in &given.walls {
        match number(wall).map_or_else(|| Shade::named(wall).map(Some), |_| Ok(None))? {
            None => options.walls.push(wall.clone()),
            Some(Shade::Dark) => options.walls.push(black.to_string()),
            Some(Shade::Light) => options.walls.push(white.to_string()),
            Some(Shade::Transparent) => hides_walls = true,
        }
    }

    // A cost is what the file stores.
    let is_drawing = options.cells == Some(Cells::Plain);
    let mut legend = Legend::new(pixels.rows, pixels.cols, &options)?;
    for (at, pixel) in pixels.iter().enumerate() {
        if pixel[3] == 0 && hides_walls {
            legend.no_data();
            continue;
        } else if pixel[3] == 0 && !is_drawing {
            let cause = format!(
                "the pixel {} is transparent, so it has no level",
                Cell::new(at / pixels.cols, at % pixels.cols)
            );
            let fix =
                message!("add ", flag("wall", "transparent"), ", or save the image without transparency");
            return Err(Error::new(cause, fix));
        }
        let shade = if is_drawing { shade(pixel) } else { brightness(pixel) };
        legend.number_in_array(black.abs_diff((shade * black.max(white) + FULL / 2) / FULL).into())?;
    }
    let mut map = legend.finish(None::<Message>);
    if given.walls.is_empty() && !given.reads_heights() && map.costs.contains(&0.0) {
        let zero = if black == 0 { "black" } else { "white" };
        map.note(message!(format!("read {zero} as a cost of 0; if it is a wall, add "), flag("wall", zero)));
    }
    Ok(map)
}

/// A kind of pixel that can be named as a wall.
#[derive(Clone, Copy, PartialEq)]
enum Shade {
    Dark,
    Light,
    Transparent,
}

impl Shade {
    fn named(wall: &str) -> Result<Self> {
        match wall.to_ascii_lowercase().as_str() {
            "black" | "dark" => Ok(Self::Dark),
            "white" | "light" => Ok(Self::Light),
            "transparent" => Ok(Self::Transparent),
            _ => Err(Error::new(
                format!("{} is not a wall of an image", named(wall)),
                message!("use ", flag("wall", "black"), ", white, transparent or a grey level"),
            )),
        }
    }
}
