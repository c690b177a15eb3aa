//! A line of coloured text.

use unicode_width::UnicodeWidthChar;

use super::TerminalOptions;
use crate::palette::Rgb;

/// Characters, each with its ink and background unless it takes the terminal's own.
#[derive(Default)]
pub struct Line(Vec<(char, Option<[Rgb; 2]>)>);

impl Line {
    pub fn plain(text: &str) -> Self {
        Self(text.chars().map(|symbol| (symbol, None)).collect())
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.append(Self::plain(text));
        self
    }

    /// Adds text on a background, in an ink that can be read there.
    pub fn on(&mut self, text: &str, background: Rgb) -> &mut Self {
        self.inked(text, background.ink(), background)
    }

    pub fn inked(&mut self, text: &str, ink: Rgb, background: Rgb) -> &mut Self {
        self.0.extend(text.chars().map(|symbol| (symbol, Some([ink, background]))));
        self
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn has_any_of(&self, symbols: &str) -> bool {
        self.0.iter().any(|&(symbol, _)| symbols.contains(symbol))
    }

    pub fn width(&self) -> usize {
        self.0.iter().filter_map(|(symbol, _)| symbol.width()).sum()
    }

    /// As much of the line as fits in `width` columns.
    pub fn render(&self, width: usize, options: TerminalOptions) -> String {
        const RESET: &str = "\x1b[0m";
        let (mut out, mut used, mut current) = (String::new(), 0, None);
        for &(symbol, colours) in &self.0 {
            used += symbol.width().unwrap_or(0);
            if used > width {
                break;
            }
            if options.colour && colours != current {
                match colours.map(|colours| colours.map(|colour| code(colour, options.true_colour))) {
                    Some([ink, background]) => out += &format!("\x1b[38;{ink};48;{background}m"),
                    None => out += RESET,
                }
                current = colours;
            }
            out.push(symbol);
        }
        if current.is_some() { out + RESET } else { out.trim_end().to_owned() }
    }
}

/// The part of an escape sequence that names a colour.
fn code(Rgb(rgb): Rgb, true_colour: bool) -> String {
    if true_colour {
        return format!("2;{};{};{}", rgb[0], rgb[1], rgb[2]);
    }
    // Of the 256 colours, 16 to 231 are a cube with six levels a side, and the rest are greys.
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let nearest_level = |value: u8| (0..6).min_by_key(|&level| LEVELS[level].abs_diff(value)).unwrap_or(0);
    let [red, green, blue] = rgb.map(nearest_level);
    let cube = (16 + 36 * red + 6 * green + blue, [LEVELS[red], LEVELS[green], LEVELS[blue]]);
    let greys = (0..24).map(|step| (232 + usize::from(step), [8 + 10 * step; 3]));
    format!(
        "5;{}",
        greys.chain([cube]).min_by_key(|&(_, colour)| Rgb(colour).gap(Rgb(rgb))).unwrap_or(cube).0
    )
}
