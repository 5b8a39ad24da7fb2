//! DEC's sixel format: bands of six rows, each painted once for every colour in it.

use core::iter::repeat_n;

use heapless::Vec;

use super::{Drawing, MAX_SIDE, Rgb, TERMINATOR};
use crate::console::terminal::print::queue::Queue;

/// A VT340 has this many, and so has xterm when it plays one.
const REGISTERS: usize = 16;
const BAND_ROWS: usize = 6;

/// The header with a whole palette, or one colour of a band.
const LONGEST_PART: usize = MAX_SIDE + 16;

type Palette = Vec<Rgb, REGISTERS>;

#[derive(Debug, Default)]
pub(super) struct Encoder {
    has_begun: bool,
    /// The next band's first row, and the next colour to paint it with.
    top: u16,
    register: u8,
}

impl Encoder {
    pub(super) fn advance(&mut self, drawing: &Drawing, queue: &mut Queue) -> bool {
        let (palette, width, height) = (palette(drawing), drawing.width, drawing.height);
        if !core::mem::replace(&mut self.has_begun, true) {
            // Square pixels, and those of the last band that lie under the picture are left alone.
            queue.print(format_args!("\x1bP0;1q\"1;1;{width};{height}"));
            for (register, color) in palette.iter().enumerate() {
                let [red, green, blue] = color.0.map(|it| (u32::from(it) * 100 + 127) / 255);
                queue.print(format_args!("#{register};2;{red};{green};{blue}"));
            }
        }
        while usize::from(self.top) < height {
            let band = band(drawing, &palette, self.top.into());
            for (register, sixels) in band.iter().enumerate().skip(self.register.into()) {
                if queue.room() < LONGEST_PART {
                    self.register = register as u8;
                    return false;
                }
                paint(register, &sixels[..width], queue);
            }
            (self.top, self.register) = (self.top + BAND_ROWS as u16, 0);
            queue.push_codes(if usize::from(self.top) < height { "-" } else { TERMINATOR });
        }
        true
    }
}

/// As many of the drawing's colours as fit.
fn palette(drawing: &Drawing) -> Palette {
    let mut palette = Palette::new();
    for color in drawing.colors() {
        if !palette.contains(&color) && palette.push(color).is_err() {
            break;
        }
    }
    palette
}

/// For each register and column, a bit for each row that has that colour. The ground is painted
/// first and everywhere, which makes it one long run.
fn band(drawing: &Drawing, palette: &Palette, top: usize) -> [[u8; MAX_SIDE]; REGISTERS] {
    let (mut band, mut buffer) = ([[0; MAX_SIDE]; REGISTERS], [palette[0]; MAX_SIDE]);
    let rows = BAND_ROWS.min(drawing.height - top);
    band[0].fill((1 << rows) - 1);
    for bit in 0..rows {
        let mut x = 0;
        for run in drawing.row(top + bit, &mut buffer).chunk_by(Rgb::eq) {
            let nearest = (0..palette.len()).min_by_key(|&it| palette[it].distance(run[0]));
            band[nearest.unwrap_or(0)][x..x + run.len()].iter_mut().for_each(|it| *it |= 1 << bit);
            x += run.len();
        }
    }
    band
}

fn paint(register: usize, sixels: &[u8], queue: &mut Queue) {
    let Some(last) = sixels.iter().rposition(|&it| it != 0) else { return };
    queue.print(format_args!("#{register}"));
    for run in sixels[..=last].chunk_by(u8::eq) {
        let letter = b'?' + run[0];
        match run.len() {
            length @ ..4 => queue.extend(repeat_n(letter, length)),
            length => queue.print(format_args!("!{length}{}", char::from(letter))),
        }
    }
    queue.push_codes("$");
}
