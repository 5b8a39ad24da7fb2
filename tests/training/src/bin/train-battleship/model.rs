//! The product's network in floating point, with its gradient.

use std::{array, iter};

use parlour_core::battleship::tuning::{FEATURES, WEIGHT_ONE, WIDTH};
use parlour_core::battleship::{Cell, Rules};
use rand_core::RngCore;

use crate::fraction;
use crate::optimizer::Optimizer;

/// The largest weight that the product can store.
const LIMIT: f32 = i8::MAX as f32 / WEIGHT_ONE as f32;

/// The weights from one input to each unit of a layer, or the units' values.
type Row = [f32; WIDTH];

/// Where the layers start among the rows. Each has a row for each input, and then its biases.
const EMBEDDING: usize = 0;
const CONVOLUTION: usize = EMBEDDING + FEATURES + 1;
const OUTPUT: usize = CONVOLUTION + 3 * WIDTH + 1;
const ROWS: usize = OUTPUT + WIDTH + 1;

/// The largest board in reading order, with a rim of spare cells so that every cell has neighbours.
type Grid<T> = [T; STRIDE * STRIDE];
const STRIDE: usize = Rules::Classic.size() as usize + 2;

/// Where `cell` is in a [`Grid`].
pub(crate) fn grid_index(cell: Cell) -> usize {
    usize::from(cell.y() + 1) * STRIDE + usize::from(cell.x() + 1)
}

/// How far off a cell's neighbours are in a grid, in either direction.
const SIDES: [usize; 2] = [1, STRIDE];
const CORNERS: [usize; 2] = [STRIDE - 1, STRIDE + 1];

/// The unknown cells of a chart: their indices in a grid, and their features.
#[derive(Default)]
pub(crate) struct Inputs {
    pub(crate) indices: Vec<usize>,
    pub(crate) features: Vec<[f32; FEATURES]>,
}

/// The network's output for each unknown cell, and the values that led to it.
pub(crate) struct Pass {
    embedded: Vec<[Row; 3]>,
    hidden: Vec<Row>,
    pub(crate) outputs: Vec<f32>,
}

pub(crate) struct Model {
    weights: [Row; ROWS],
    /// The way in which the weights should move, summed since the last step.
    gradient: [Row; ROWS],
    optimizer: Optimizer,
}

impl Model {
    /// A network whose outputs are all 0.
    pub(crate) fn new(rng: &mut dyn RngCore) -> Self {
        let mut weights = [[0.0; WIDTH]; ROWS];
        weights[..OUTPUT].as_flattened_mut().fill_with(|| (fraction(rng) - 0.5) / 2.0);
        // Positive biases start the units active.
        weights[CONVOLUTION - 1] = [0.2; WIDTH];
        weights[OUTPUT - 1] = [0.2; WIDTH];
        Self { weights, gradient: [[0.0; WIDTH]; ROWS], optimizer: Optimizer::new(ROWS * WIDTH) }
    }

    pub(crate) fn forward(&self, inputs: &Inputs) -> Pass {
        let layer = |start: usize, values: &[f32]| {
            combine(self.weights[start + values.len()], values, &self.weights[start..])
        };
        let relu = |row: Row| row.map(|value| value.max(0.0));

        let grid = scatter(inputs, inputs.features.iter().map(|it| relu(layer(EMBEDDING, it))));
        let gather = |&at: &usize| [grid[at], pool(&grid, at, SIDES), pool(&grid, at, CORNERS)];
        let embedded: Vec<_> = inputs.indices.iter().map(gather).collect();
        let hidden: Vec<_> =
            embedded.iter().map(|it| relu(layer(CONVOLUTION, it.as_flattened()))).collect();
        let outputs = iter::zip(&hidden, &inputs.features)
            .map(|(it, features)| iter::zip(layer(OUTPUT, it), features).map(|(a, b)| a * b).sum())
            .collect();
        Pass { embedded, hidden, outputs }
    }

    /// Adds to the gradient the gradient of the outputs of `pass`, each weighted by its delta.
    pub(crate) fn backward(&mut self, inputs: &Inputs, pass: &Pass, deltas: &[f32]) {
        let on_outputs: Vec<Row> = iter::zip(deltas, &inputs.features)
            .map(|(delta, features)| array::from_fn(|unit| delta * features[unit]))
            .collect();
        let on_hidden: Vec<Row> =
            iter::zip(self.trace(OUTPUT, &on_outputs), &pass.hidden).map(if_active).collect();
        let [own, sides, corners] = [0, 1, 2]
            .map(|part| scatter(inputs, self.trace(CONVOLUTION + part * WIDTH, &on_hidden)));
        let on_embedded: Vec<Row> = iter::zip(&inputs.indices, &pass.embedded)
            .map(|(&at, embedded)| {
                let (sides, corners) = (pool(&sides, at, SIDES), pool(&corners, at, CORNERS));
                if_active((
                    array::from_fn(|it| own[at][it] + sides[it] + corners[it]),
                    &embedded[0],
                ))
            })
            .collect();

        accumulate(
            &mut self.gradient[EMBEDDING..CONVOLUTION],
            inputs.features.as_flattened(),
            &on_embedded,
        );
        let embedded = pass.embedded.as_flattened().as_flattened();
        accumulate(&mut self.gradient[CONVOLUTION..OUTPUT], embedded, &on_hidden);
        accumulate(&mut self.gradient[OUTPUT..], pass.hidden.as_flattened(), &on_outputs);
    }

    /// Spends the gradient on moving the weights.
    pub(crate) fn step(&mut self, rate: f32) {
        let steps = self.optimizer.steps(self.gradient.as_flattened());
        for (weight, step) in iter::zip(self.weights.as_flattened_mut(), steps) {
            *weight = (*weight + rate * step).clamp(-LIMIT, LIMIT);
        }
        self.gradient = [[0.0; WIDTH]; ROWS];
    }

    /// The weights as the product reads them.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: f32| ((weight * WEIGHT_ONE as f32).round() as i8).cast_unsigned();
        let mut bytes = Vec::new();
        for rows in [EMBEDDING..CONVOLUTION, CONVOLUTION..OUTPUT, OUTPUT..ROWS] {
            for unit in 0..WIDTH {
                bytes.extend(self.weights[rows.clone()].iter().map(|row| byte(row[unit])));
            }
        }
        bytes
    }

    /// Carries the deltas on a layer's units back to the inputs whose rows begin at `start`.
    fn trace(&self, start: usize, deltas: &[Row]) -> impl Iterator<Item = Row> {
        let columns: [Row; WIDTH] =
            array::from_fn(|unit| array::from_fn(|input| self.weights[start + input][unit]));
        deltas.iter().map(move |deltas| combine([0.0; WIDTH], deltas, &columns))
    }
}

/// Adds to the `gradient` on one layer, given its inputs and the deltas on its units, cell by cell.
fn accumulate(gradient: &mut [Row], inputs: &[f32], deltas: &[Row]) {
    let count = gradient.len() - 1;
    for (input, row) in gradient[..count].iter_mut().enumerate() {
        *row = combine(*row, inputs.chunks_exact(count).map(|cell| &cell[input]), deltas);
    }
    gradient[count] = combine(gradient[count], iter::repeat(&1.0), deltas);
}

/// `sum`, plus each of the `rows` times its factor.
// Inlined, it is vectorised across the cells instead, which is several times slower.
#[inline(never)]
fn combine<'a>(mut sum: Row, factors: impl IntoIterator<Item = &'a f32>, rows: &[Row]) -> Row {
    for (factor, row) in iter::zip(factors, rows) {
        sum = array::from_fn(|unit| sum[unit] + factor * row[unit]);
    }
    sum
}

fn if_active((deltas, values): (Row, &Row)) -> Row {
    array::from_fn(|unit| deltas[unit] * f32::from(values[unit] > 0.0))
}

fn scatter(inputs: &Inputs, rows: impl Iterator<Item = Row>) -> Grid<Row> {
    let mut grid = [[0.0; WIDTH]; _];
    iter::zip(&inputs.indices, rows).for_each(|(&at, row)| grid[at] = row);
    grid
}

/// Half the sum over four neighbours.
fn pool(grid: &Grid<Row>, at: usize, [one, other]: [usize; 2]) -> Row {
    let [a, b, c, d] = [grid[at - one], grid[at + one], grid[at - other], grid[at + other]];
    array::from_fn(|unit| (a[unit] + b[unit] + c[unit] + d[unit]) / 2.0)
}
