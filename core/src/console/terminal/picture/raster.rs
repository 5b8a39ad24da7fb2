//! Pixels from outlines, a row at a time, in integers.
//!
//! A line covers a pixel by how far the pixel's centre is from it, which anti-aliases it. The
//! inside of a shape needs no such care, since its outline hides its border.

use core::ops::Range;

use heapless::Vec;

use super::outline::{Edge, Edges, PIXEL, Placement, Shape};
use super::{Drawing, MAX_SIDE, Rgb};

/// The width of the shadow, in the units of a shape.
const SHADOW: i32 = 15;

/// One shape, ready to be painted.
#[derive(Debug)]
struct Layer {
    edges: Range<usize>,
    fill: Option<[Rgb; 2]>,
    line: Rgb,
    /// How far from an edge a pixel's centre can be and still be touched by the line.
    reach: i32,
    shadow: i32,
}

#[derive(Debug)]
pub(super) struct Raster<'a> {
    pub(super) drawing: &'a Drawing,
    pub(super) width: usize,
    pub(super) height: usize,
    edges: Edges,
    /// The queen has eight shapes.
    layers: Vec<Layer, 12>,
}

impl<'a> Raster<'a> {
    pub(super) fn new(drawing: &'a Drawing, width: usize, height: usize) -> Self {
        let mut raster = Self { drawing, width, height, edges: Vec::new(), layers: Vec::new() };
        for figure in drawing.figures.iter().flatten() {
            for &shape in figure.shapes {
                let (first, is_line) = (raster.edges.len(), matches!(shape, Shape::Line(_)));
                let (line, line_width) = match is_line {
                    true => (figure.detail, figure.detail_width),
                    false => (figure.outline, figure.line_width),
                };
                let placement = Placement::new(width, height, line_width);
                placement.flatten(shape, &mut raster.edges);
                raster.layers.extend([Layer {
                    edges: first..raster.edges.len(),
                    fill: figure.fill.filter(|_| !is_line),
                    line,
                    reach: (placement.line_width + PIXEL) / 2,
                    shadow: placement.scale(SHADOW),
                }]);
            }
        }
        raster
    }

    /// Paints row `y` into the start of `buffer`.
    pub(super) fn row<'b>(&self, y: usize, buffer: &'b mut [Rgb]) -> &'b [Rgb] {
        let (row, y) = (&mut buffer[..self.width], centre(y));
        row.fill(self.drawing.ground);
        for layer in &self.layers {
            let edges = &self.edges[layer.edges.clone()];
            layer.fill(edges, y, row);
            layer.stroke(edges, y, row);
        }
        row
    }
}

impl Layer {
    fn fill(&self, edges: &[Edge], y: i32, row: &mut [Rgb]) {
        let Some([body, shade]) = self.fill else { return };
        let crossed = edges.iter().filter(|it| (it.from[1].into()..it.to[1].into()).contains(&y));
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
            let (top, bottom) = (i32::from(edge.from[1]), i32::from(edge.to[1]));
            if bottom <= above || below <= top {
                continue;
            }
            let one = if top < above { edge.x_at(above) } else { edge.from[0].into() };
            let other = if below < bottom { edge.x_at(below) } else { edge.to[0].into() };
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
    use crate::console::terminal::picture::Figure;

    #[test]
    fn a_ball_covers_the_area_of_its_circle_at_every_size() {
        let (black, white) = (Rgb::hex(0), Rgb::hex(0xffffff));
        let ring = Figure::stroked(&[Shape::Ball(0, 100, 70)], white, 10);
        let ball = Some(Figure { fill: Some([white; 2]), ..ring });
        let drawing = Drawing { ground: black, figures: [ball, None, None] };
        for side in [20, 40, 100, 260, 500] {
            let (raster, mut buffer) = (Raster::new(&drawing, side, side + 7), [black; MAX_SIDE]);
            let mut area = 0.0;
            for y in 0..raster.height {
                area += raster.row(y, &mut buffer).iter().map(|it| f64::from(it.0[0])).sum::<f64>();
            }
            let circle = 255.0 * PI * (side as f64 * 75.0 / 200.0).powi(2);
            assert!((area / circle - 1.0).abs() < 0.015, "{side}: {}", area / circle);
        }
    }
}
