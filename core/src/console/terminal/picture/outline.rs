//! Shapes, and the straight edges that stand for them at one size.

use heapless::Vec;

/// The side of the square that shapes are drawn in. `x` counts from its middle, `y` from its top.
pub(super) const UNITS: i32 = 200;

/// Coordinates are in these parts of a pixel.
pub(super) const PIXEL: i32 = 32;

/// The length of an edge's direction.
const UNIT_VECTOR: i32 = 1 << 12;

const EDGES_PER_CURVE: i32 = 8;

/// The queen with a ring and a frame round her takes 274.
pub(super) type Edges = Vec<Edge, 320>;

/// A path is written as in SVG, with `M`, `L` and `C`, and a space between any two words.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    /// The right half of a shape that is turned on a lathe, from the axis and back to it.
    Turned(&'static str),
    /// A path that ends where it began.
    Carved(&'static str),
    /// A centre and a radius.
    Ball(i8, u8, u8),
    /// An open path.
    Line(&'static str),
}

type Point = [i32; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    /// The upper end.
    pub(super) from: [i16; 2],
    pub(super) to: [i16; 2],
    direction: [i16; 2],
    length: i16,
}

impl Edge {
    fn new(one: Point, other: Point) -> Self {
        let (from, to) = if one[1] <= other[1] { (one, other) } else { (other, one) };
        let run = [to[0] - from[0], to[1] - from[1]];
        // Eight times the length, so that the direction of a short edge is still exact.
        let length = (64 * (i64::from(run[0]).pow(2) + i64::from(run[1]).pow(2))).isqrt() as i32;
        let direction = run.map(|it| (8 * it * UNIT_VECTOR).checked_div(length));
        Self {
            from: from.map(|it| it as i16),
            to: to.map(|it| it as i16),
            direction: direction.map(|it| it.unwrap_or(UNIT_VECTOR * 7 / 10) as i16),
            length: (length / 8) as i16,
        }
    }

    /// Where it is at the height `y`, which it must span.
    pub(super) fn x_at(&self, y: i32) -> i32 {
        let ([x0, y0], [x1, y1]) = (self.from.map(i32::from), self.to.map(i32::from));
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    }

    pub(super) fn squared_distance(&self, x: i32, y: i32) -> i32 {
        let (x, y) = (x - i32::from(self.from[0]), y - i32::from(self.from[1]));
        let [dx, dy] = self.direction.map(i32::from);
        let (along, across) = ((x * dx + y * dy) / UNIT_VECTOR, (x * dy - y * dx) / UNIT_VECTOR);
        let beyond = (-along).max(along - i32::from(self.length)).max(0);
        across * across + beyond * beyond
    }
}

/// Lays shapes on the pixels of one picture, in the largest square that fits its middle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    side: i32,
    origin: Point,
    /// A whole number of pixels.
    pub(super) line_width: i32,
}

impl Placement {
    pub(super) fn new(width: usize, height: usize, line_width: u8) -> Self {
        let (width, height) = (width as i32, height as i32);
        let side = width.min(height);
        Self {
            side: side * PIXEL,
            origin: [width * PIXEL / 2, (height - side) * PIXEL / 2],
            line_width: ((side * i32::from(line_width) + UNITS / 2) / UNITS).max(1) * PIXEL,
        }
    }

    pub(super) const fn scale(&self, units: i32) -> i32 {
        units * self.side / UNITS
    }

    fn place(&self, [x, y]: Point) -> Point {
        [self.origin[0] + self.scale(x), self.origin[1] + self.scale(y)]
    }

    /// Moves a point up or down to where a level line through it covers whole pixels.
    fn snap(&self, [x, y]: Point) -> Point {
        let top = y - self.line_width / 2;
        [x, (top + PIXEL / 2).div_euclid(PIXEL) * PIXEL + self.line_width / 2]
    }

    pub(super) fn flatten(&self, shape: Shape, edges: &mut Edges) {
        let mut add = |from, to| {
            let is_added = edges.push(Edge::new(from, to)).is_ok();
            debug_assert!(is_added, "a drawing has too many edges");
        };
        match shape {
            Shape::Carved(path) | Shape::Line(path) => self.trace(path, &mut add),
            Shape::Turned(path) => self.trace(path, &mut |from, to| {
                let mirror = |[x, y]: Point| [2 * self.origin[0] - x, y];
                add(from, to);
                add(mirror(from), mirror(to));
            }),
            Shape::Ball(x, y, radius) => {
                let ([x, y], radius) =
                    (self.place([x.into(), y.into()]), self.scale(radius.into()));
                // With its handles this long, a cubic curve is all but a quarter of a circle.
                let handle = radius * 552 / 1000;
                let quarter = [[radius, 0], [radius, handle], [handle, radius], [0, radius]];
                for [right, down] in [[1, 1], [1, -1], [-1, 1], [-1, -1]] {
                    curve(quarter.map(|it| [x + right * it[0], y + down * it[1]]), &mut add);
                }
            }
        }
    }

    fn trace(&self, path: &str, add: &mut dyn FnMut(Point, Point)) {
        let (mut words, mut at) = (path.split_ascii_whitespace(), [0; 2]);
        while let Some(verb) = words.next() {
            let mut number = || words.next().and_then(|it| it.parse().ok()).unwrap_or_default();
            let mut point = || self.snap(self.place([number(), number()]));
            let (from, first) = (at, point());
            at = first;
            match verb {
                "L" => add(from, at),
                "C" => {
                    let second = point();
                    at = point();
                    curve([from, first, second, at], add);
                }
                _ => debug_assert_eq!(verb, "M"),
            }
        }
    }
}

/// A cubic Bézier curve.
fn curve(controls: [Point; 4], add: &mut dyn FnMut(Point, Point)) {
    let at = |t: i32| {
        let s = EDGES_PER_CURVE - t;
        let weights = [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t];
        [0, 1].map(|axis| {
            let sum: i32 = controls.iter().zip(weights).map(|(it, weight)| it[axis] * weight).sum();
            sum / EDGES_PER_CURVE.pow(3)
        })
    };
    (0..EDGES_PER_CURVE).for_each(|t| add(at(t), at(t + 1)));
}
