//! Pixels from outlines, a row at a time, in integers.
//!
//! A line covers a pixel by how far the pixel's centre is from it, which anti-aliases it. The
//! inside of a shape needs no such care, since its outline hides its border.

use core::ops::Range;

use heapless::Vec;

use super::outline::{Edge, Edges, PIXEL, Placement, Shape};
use super::{Figure, MAX_SIDE, Rgb};

/// The width of the shadow, in the units of a shape.
const SHADOW: i32 = 15;

/// One shape, ready to be painted.
#[derive(Debug)]
struct Layer {
    edges: Range<usize>,
    fill: Option<[Rgb; 2]>,
    line: Rgb,
    opacity: u8,
    /// How far from an edge a pixel's centre can be and still be touched by the line.
    reach: i32,
    shadow: i32,
}

/// Figures on a plain ground, at one size.
#[derive(Debug)]
pub(crate) struct Drawing {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) ground: Rgb,
    edges: Edges,
    /// The queen has eight shapes, and a square may have marks besides.
    layers: Vec<Layer, 20>,
}

impl Drawing {
    pub(super) const fn new(width: usize, height: usize) -> Self {
        Self { width, height, ground: Rgb::hex(0), edges: Vec::new(), layers: Vec::new() }
    }

    /// Sets the colour that lies behind all figures.
    pub(crate) const fn fill(&mut self, ground: Rgb) {
        self.ground = ground;
    }

    /// Puts a figure in front of those that are there.
    pub(crate) fn add(&mut self, figure: Figure) {
        for &shape in figure.shapes {
            let (first, is_line) = (self.edges.len(), matches!(shape, Shape::Line(_)));
            let (line, line_width) = match is_line {
                true => (figure.detail, figure.detail_width),
                false => (figure.outline, figure.line_width),
            };
            let placement = Placement::new((self.width, self.height), figure.pose, line_width);
            placement.flatten(shape, &mut self.edges);
            let added = self.layers.push(Layer {
                edges: first..self.edges.len(),
                fill: figure.fill.filter(|_| !is_line),
                line,
                opacity: figure.opacity,
                reach: (placement.line_width + PIXEL) / 2,
                shadow: placement.scale(SHADOW),
            });
            debug_assert!(added.is_ok(), "a drawing has too many shapes");
        }
    }

    /// Its colours, with repeats: first those of whole areas, and then the blends along its lines.
    pub(super) fn colors(&self) -> impl Iterator<Item = Rgb> {
        let (ground, layers) = (self.ground, || self.layers.iter().rev());
        let body = |layer: &Layer| layer.fill.map(|[body, _]| body);
        let own = layers().flat_map(move |layer| {
            let colors = layer.fill.into_iter().flatten().chain([layer.line]);
            colors.map(move |it| ground.mix(it, layer.opacity))
        });
        let veiled = layers().filter(|it| it.opacity < u8::MAX).flat_map(move |veil| {
            let solid = layers().filter(|it| it.opacity == u8::MAX);
            let beneath = solid.flat_map(move |it| body(it).into_iter().chain([it.line]));
            beneath.map(move |it| it.mix(body(veil).unwrap_or(veil.line), veil.opacity))
        });
        let blends = [128, 64, 192, 32, 96, 160, 224].into_iter().flat_map(move |alpha| {
            layers().filter(|it| it.opacity == u8::MAX).flat_map(move |layer| {
                [ground].into_iter().chain(body(layer)).map(move |it| it.mix(layer.line, alpha))
            })
        });
        [ground].into_iter().chain(own).chain(veiled).chain(blends)
    }

    /// Paints row `y` into the start of `buffer`.
    pub(super) fn row<'b>(&self, y: usize, buffer: &'b mut [Rgb]) -> &'b [Rgb] {
        let (row, y) = (&mut buffer[..self.width], centre(y));
        row.fill(self.ground);
        for layer in &self.layers {
            let edges = &self.edges[layer.edges.clone()];
            match layer.opacity {
                u8::MAX => layer.paint(edges, y, row),
                _ => layer.veil(edges, y, row),
            }
        }
        row
    }
}

impl Layer {
    fn paint(&self, edges: &[Edge], y: i32, row: &mut [Rgb]) {
        self.fill(edges, y, row);
        self.stroke(edges, y, row);
    }

    /// Paints it aside first, so that the inside does not show through the outline.
    fn veil(&self, edges: &[Edge], y: i32, row: &mut [Rgb]) {
        let solid = &mut [self.line; MAX_SIDE][..row.len()];
        solid.copy_from_slice(row);
        self.paint(edges, y, solid);
        row.iter_mut().zip(solid).for_each(|(it, solid)| *it = it.mix(*solid, self.opacity));
    }

    fn fill(&self, edges: &[Edge], y: i32, row: &mut [Rgb]) {
        let Some([body, shade]) = self.fill else { return };
        let crossed = edges.iter().filter(|it| (it.from[1]..it.to[1]).contains(&y));
        let mut crossings: Vec<i32, 16> = crossed.map(|it| it.x_at(y)).take(16).collect();
        crossings.sort_unstable();
        let shadow = crossings.last().map_or(0, |right| right - self.shadow);
        for &[left, right] in crossings.as_chunks().0 {
            for x in pixels(left, right, row.len()) {
                row[x] = match centre(x) + PIXEL / 2 - shadow {
                    ..=0 => body,
                    PIXEL.. => shade,
                    part => body.mix(shade, alpha(part)),
                };
            }
        }
    }

    fn stroke(&self, edges: &[Edge], y: i32, row: &mut [Rgb]) {
        // Edges overlap at their ends, so each pixel takes its best cover and is painted once.
        let (mut cover, mut touched) = ([0; MAX_SIDE], (row.len(), 0));
        let (above, below) = (y - self.reach, y + self.reach);
        for edge in edges {
            let (top, bottom) = (edge.from[1], edge.to[1]);
            if bottom <= above || below <= top {
                continue;
            }
            let one = if top < above { edge.x_at(above) } else { edge.from[0] };
            let other = if below < bottom { edge.x_at(below) } else { edge.to[0] };
            let near = pixels(one.min(other) - self.reach, one.max(other) + self.reach, row.len());
            touched = (touched.0.min(near.start), touched.1.max(near.end));
            for x in near {
                let depth = match edge.squared_distance(centre(x), y) {
                    it if it >= self.reach.pow(2) => continue,
                    it if it <= (self.reach - PIXEL).pow(2) => PIXEL,
                    it => self.reach - it.isqrt(),
                };
                cover[x] = alpha(depth).max(cover[x]);
            }
        }
        for x in (touched.0..touched.1).filter(|&x| cover[x] > 0) {
            row[x] = row[x].mix(self.line, cover[x]);
        }
    }
}

const fn centre(pixel: usize) -> i32 {
    pixel as i32 * PIXEL + PIXEL / 2
}

/// The pixels of a row whose centres lie from `left` to `right`.
fn pixels(left: i32, right: i32, width: usize) -> Range<usize> {
    let index = |x: i32| (((x + PIXEL / 2).max(0) / PIXEL) as usize).min(width);
    index(left)..index(right)
}

fn alpha(part_of_pixel: i32) -> u8 {
    (part_of_pixel * 255 / PIXEL).min(255) as u8
}

#[cfg(test)]
mod tests {
    use core::f64::consts::PI;

    use super::*;
    use crate::console::terminal::picture::Pose;

    const BLACK: Rgb = Rgb::hex(0);
    const WHITE: Rgb = Rgb::hex(0xffffff);

    /// The pixels' worth of white that a figure puts on black.
    fn area(figure: Figure, width: usize, height: usize) -> f64 {
        let (mut drawing, mut buffer) = (Drawing::new(width, height), [BLACK; MAX_SIDE]);
        drawing.add(figure);
        let row = |y| drawing.row(y, &mut buffer).iter().map(|it| f64::from(it.0[0])).sum::<f64>();
        (0..height).map(row).sum::<f64>() / 255.0
    }

    #[test]
    fn a_ball_covers_the_area_of_its_circle_at_every_size() {
        let ball = Figure::filled(&[Shape::Ball(0, 100, 70)], WHITE, WHITE, 10);
        for side in [20, 40, 100, 260, 500] {
            let ratio = area(ball, side, side + 7) / (PI * (side as f64 * 75.0 / 200.0).powi(2));
            assert!((ratio - 1.0).abs() < 0.015, "{side}: {ratio}");
        }
    }

    #[test]
    fn a_polygon_from_far_outside_veils_its_part_of_the_picture() {
        let half = [Shape::Polygon(&[[-1600, -1500], [1600, 1700], [-1600, 1700]])];
        for pose in [Pose::Stretched, Pose::Sideways] {
            let veil = Figure { pose, opacity: 102, ..Figure::filled(&half, WHITE, WHITE, 0) };
            let share = area(veil, 512, 400) / (512.0 * 400.0);
            assert!((share - 0.5 * 0.4).abs() < 0.002, "{pose:?}: {share}");
        }
    }
}
