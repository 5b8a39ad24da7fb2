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
pub(super) type Edges = Vec<Edge, 384>;

/// A path is written as in SVG, with `M`, `L` and `C`, and a space between any two words.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a> {
    /// The right half of a shape that is turned on a lathe, from the axis and back to it.
    Turned(&'static str),
    /// A path that ends where it began.
    Carved(&'static str),
    /// A centre and a radius.
    Ball(i8, u8, u8),
    /// An open path.
    Line(&'static str),
    /// Corners, which may lie up to eight squares away.
    Polygon(&'a [[i16; 2]]),
}

/// How the square of a [`Shape`] lies on a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    /// As the largest square that fits its middle.
    Upright,
    /// Over all of it, so that lines go on from one picture into the next.
    Stretched,
    /// The same, turned so that its top is at the right.
    Sideways,
}

type Point = [i32; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    /// The upper end.
    pub(super) from: Point,
    pub(super) to: Point,
    direction: [i16; 2],
    length: i32,
}

impl Edge {
    fn new(one: Point, other: Point) -> Self {
        let (from, to) = if one[1] <= other[1] { (one, other) } else { (other, one) };
        let run = [to[0] - from[0], to[1] - from[1]].map(i64::from);
        // Eight times the length, so that the direction of a short edge is still exact.
        let length = (64 * (run[0].pow(2) + run[1].pow(2))).isqrt();
        let direction = run.map(|it| (8 * it * i64::from(UNIT_VECTOR)).checked_div(length));
        let direction = direction.map(|it| it.map_or(UNIT_VECTOR as i16 / 10 * 7, |it| it as i16));
        Self { from, to, direction, length: (length / 8) as i32 }
    }

    /// Where it is at the height `y`, which it must span.
    pub(super) fn x_at(&self, y: i32) -> i32 {
        let ([x0, y0], [x1, y1]) = (self.from.map(i64::from), self.to.map(i64::from));
        (x0 + (x1 - x0) * (i64::from(y) - y0) / (y1 - y0)) as i32
    }

    pub(super) fn squared_distance(&self, x: i32, y: i32) -> i32 {
        let (x, y) = (x - self.from[0], y - self.from[1]);
        let [dx, dy] = self.direction.map(i32::from);
        let (along, across) = ((x * dx + y * dy) / UNIT_VECTOR, (x * dy - y * dx) / UNIT_VECTOR);
        let beyond = (-along).max(along - self.length).max(0);
        across * across + beyond * beyond
    }
}

/// Lays shapes on the pixels of one picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pose: Pose,
    /// The picture's middle, and the width and height of the shapes' square on it.
    middle: Point,
    extent: Point,
    /// A whole number of pixels.
    pub(super) line_width: i32,
}

impl Placement {
    pub(super) fn new((width, height): (usize, usize), pose: Pose, line_width: u8) -> Self {
        let (size, side) = ([width as i32, height as i32], width.min(height) as i32);
        Self {
            pose,
            middle: size.map(|it| it * PIXEL / 2),
            extent: if pose == Pose::Upright { [side; 2] } else { size }.map(|it| it * PIXEL),
            line_width: ((side * i32::from(line_width) + UNITS / 2) / UNITS).max(1) * PIXEL,
        }
    }

    pub(super) fn scale(&self, units: i32) -> i32 {
        units * self.extent[0].min(self.extent[1]) / UNITS
    }

    fn place(&self, [x, y]: Point) -> Point {
        let units = if self.pose == Pose::Sideways { [UNITS - y, x] } else { [x, y] };
        let shift = if self.pose == Pose::Sideways { [UNITS / 2, 0] } else { [0, UNITS / 2] };
        [0, 1]
            .map(|axis| self.middle[axis] + (units[axis] - shift[axis]) * self.extent[axis] / UNITS)
    }

    /// Moves a point to where a level line through it covers whole pixels, and unless the pose is
    /// upright, a plumb line too.
    fn snap(&self, [x, y]: Point) -> Point {
        let half = self.line_width / 2;
        let snap = |at: i32| (at - half + PIXEL / 2).div_euclid(PIXEL) * PIXEL + half;
        [if self.pose == Pose::Upright { x } else { snap(x) }, snap(y)]
    }

    /// The point on the other side of the shapes' axis.
    fn mirror(&self, mut point: Point) -> Point {
        let axis = usize::from(self.pose == Pose::Sideways);
        point[axis] = 2 * self.middle[axis] - point[axis];
        point
    }

    pub(super) fn flatten(&self, shape: Shape, edges: &mut Edges) {
        let mut add = |from, to| {
            let is_added = edges.push(Edge::new(from, to)).is_ok();
            debug_assert!(is_added, "a drawing has too many edges");
        };
        match shape {
            Shape::Carved(path) | Shape::Line(path) => self.trace(path, &mut add),
            Shape::Turned(path) => {
                let (mut start, mut end) = (None, [0; 2]);
                self.trace(path, &mut |from, to| {
                    add(from, to);
                    add(self.mirror(from), self.mirror(to));
                    (start, end) = (start.or(Some(from)), to);
                });
                // Its ends may have been snapped off the axis.
                let ends = start.into_iter().chain([end]).filter(|&it| it != self.mirror(it));
                ends.for_each(|it| add(it, self.mirror(it)));
            }
            Shape::Polygon(corners) => {
                let corners = corners.iter().map(|it| self.place(it.map(i32::from)));
                corners.clone().zip(corners.cycle().skip(1)).for_each(|(from, to)| add(from, to));
            }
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
