//! Drawings made of outlines, and their ways to a terminal: sixel, kitty's protocol and blocks.

pub(crate) mod blocks;
mod drawing;
pub(crate) mod kitty;
mod outline;
mod sixel;

pub(crate) use drawing::Drawing;
pub(crate) use outline::{Pose, Shape};

use super::print::queue::Queue;

/// A microcontroller's line is too slow for pictures, and its stack too small, so it links none.
pub(crate) const HAS_PICTURES: bool = !cfg!(target_os = "none");

/// The most pixels along a picture's side.
pub(crate) const MAX_SIDE: usize = 512;

/// Ends a sixel picture, or a chunk of kitty's.
const TERMINATOR: &str = "\x1b\\";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb([u8; 3]);

impl Rgb {
    pub(crate) const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour under `other`, which covers `alpha` of 255 parts.
    pub(crate) fn mix(self, other: Self, alpha: u8) -> Self {
        let (over, under) = (u32::from(alpha), u32::from(!alpha));
        Self(core::array::from_fn(|channel| {
            let sum = u32::from(self.0[channel]) * under + u32::from(other.0[channel]) * over;
            ((sum + 127) / 255) as u8
        }))
    }

    fn distance(self, other: Self) -> u32 {
        self.0.into_iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }
}

/// Shapes in one set of colours, from the back to the front.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure<'a> {
    pub(crate) shapes: &'a [Shape<'a>],
    pub(crate) pose: Pose,
    /// How much it covers what is behind it, of 255 parts.
    pub(crate) opacity: u8,
    /// The inside of a shape, and the shadow along its right edge.
    pub(crate) fill: Option<[Rgb; 2]>,
    pub(crate) outline: Rgb,
    /// The colour of each [`Shape::Line`].
    pub(crate) detail: Rgb,
    /// Of the outline and of the details, in the units of a [`Shape`].
    pub(crate) line_width: u8,
    pub(crate) detail_width: u8,
}

impl<'a> Figure<'a> {
    pub(crate) const fn stroked(shapes: &'a [Shape<'a>], color: Rgb, line_width: u8) -> Self {
        Self {
            shapes,
            pose: Pose::Upright,
            opacity: u8::MAX,
            fill: None,
            outline: color,
            detail: color,
            line_width,
            detail_width: line_width,
        }
    }

    /// In one flat colour, inside an outline.
    pub(crate) const fn filled(
        shapes: &'a [Shape<'a>],
        body: Rgb,
        outline: Rgb,
        line_width: u8,
    ) -> Self {
        Self { fill: Some([body; 2]), ..Self::stroked(shapes, outline, line_width) }
    }
}

/// Draws the picture that a key stands for. Equal keys must give equal pictures.
pub(crate) type Painter = fn(key: u64, &mut Drawing);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Sixel,
    Kitty,
}

/// What a terminal that shows pictures has said about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Graphics {
    pub(crate) protocol: Protocol,
    /// The pixels across and down one character.
    pub(crate) cell: (u8, u8),
}

/// A picture on its way out. It is longer than the queue, so it is drawn a few rows at a time.
#[derive(Debug)]
pub(crate) struct Transfer {
    width: u16,
    height: u16,
    encoder: Encoder,
}

#[derive(Debug)]
enum Encoder {
    Sixel(sixel::Encoder),
    Kitty(kitty::Encoder),
}

impl Transfer {
    /// A picture at the cursor, so many characters wide and high. It replaces that of the same `id`.
    pub(crate) fn new(graphics: Graphics, id: u16, columns: u8, rows: u8) -> Self {
        let pixels = |cells, each| (u16::from(cells) * u16::from(each)).min(MAX_SIDE as u16);
        let encoder = match graphics.protocol {
            Protocol::Sixel => Encoder::Sixel(sixel::Encoder::default()),
            Protocol::Kitty => Encoder::Kitty(kitty::Encoder::new(id, columns, rows)),
        };
        let (width, height) = (pixels(columns, graphics.cell.0), pixels(rows, graphics.cell.1));
        Self { width, height, encoder }
    }

    /// Queues as much as there is room for. True once the picture is whole.
    pub(crate) fn advance(&mut self, painter: Painter, key: u64, queue: &mut Queue) -> bool {
        let mut drawing = Drawing::new(self.width.into(), self.height.into());
        painter(key, &mut drawing);
        match &mut self.encoder {
            Encoder::Sixel(encoder) => encoder.advance(&drawing, queue),
            Encoder::Kitty(encoder) => encoder.advance(&drawing, queue),
        }
    }

    /// Breaks the picture off, so that the terminal takes what follows as text again.
    pub(crate) fn abort(self, queue: &mut Queue) {
        match self.encoder {
            Encoder::Sixel(_) => queue.push_codes(TERMINATOR),
            Encoder::Kitty(encoder) => encoder.abort(queue),
        }
    }
}
