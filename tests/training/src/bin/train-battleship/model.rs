//! The product's network in floating point, with its gradient.

use std::{array, iter};

use parlour_core::battleship::tuning::{CLUES, WEIGHT_ONE, WIDTH};
use parlour_core::battleship::{Cell, Rules};
use rand_core::RngCore;

use crate::fraction;
use crate::stepper::Stepper;

/// The largest weight that the product can store.
const LIMIT: f32 = i8::MAX as f32 / WEIGHT_ONE as f32;

/// The weights from one input to each unit of a layer, or the units' values.
type Row = [f32; WIDTH];

/// Where the layers start among the rows. Each has a row for each input, and then its biases.
const SENSE: usize = 0;
const BLEND: usize = SENSE + CLUES + 1;
const PRICE: usize = BLEND + 3 * WIDTH + 1;
const ROWS: usize = PRICE + WIDTH + 1;

/// The largest board in reading order, with a rim of spare cells so that every cell has neighbours.
type Grid<T> = [T; STRIDE * STRIDE];
const STRIDE: usize = Rules::Classic.size() as usize + 2;

/// Where `cell` is in a [`Grid`].
pub(crate) fn spot(cell: Cell) -> usize {
    usize::from(cell.y() + 1) * STRIDE + usize::from(cell.x() + 1)
}

/// How far off a cell's neighbours are in a grid, in either direction.
const SIDES: [usize; 2] = [1, STRIDE];
const CORNERS: [usize; 2] = [STRIDE - 1, STRIDE + 1];

/// The unknown cells of a chart: their spots in a grid, and their clues.
#[derive(Default)]
pub(crate) struct Inputs {
    pub(crate) spots: Vec<usize>,
    pub(crate) clues: Vec<[f32; CLUES]>,
}

/// The network's output for each unknown cell, and the values that led to it.
pub(crate) struct Pass {
    sensed: Vec<[Row; 3]>,
    blended: Vec<Row>,
    pub(crate) outputs: Vec<f32>,
}

pub(crate) struct Model {
    weights: [Row; ROWS],
    /// The way in which the weights should move, summed since the last step.
    pull: [Row; ROWS],
    stepper: Stepper,
}

impl Model {
    /// A network whose outputs are all 0.
    pub(crate) fn new(rng: &mut dyn RngCore) -> Self {
        let mut weights = [[0.0; WIDTH]; ROWS];
        weights[..PRICE].as_flattened_mut().fill_with(|| (fraction(rng) - 0.5) / 2.0);
        // Positive biases start the units active.
        weights[BLEND - 1] = [0.2; WIDTH];
        weights[PRICE - 1] = [0.2; WIDTH];
        Self { weights, pull: [[0.0; WIDTH]; ROWS], stepper: Stepper::new(ROWS * WIDTH) }
    }

    pub(crate) fn run(&self, inputs: &Inputs) -> Pass {
        let layer = |start: usize, values: &[f32]| {
            combine(self.weights[start + values.len()], values, &self.weights[start..])
        };
        let rectify = |row: Row| row.map(|value| value.max(0.0));

        let grid = scatter(inputs, inputs.clues.iter().map(|it| rectify(layer(SENSE, it))));
        let sense = |&at: &usize| [grid[at], pool(&grid, at, SIDES), pool(&grid, at, CORNERS)];
        let sensed: Vec<_> = inputs.spots.iter().map(sense).collect();
        let blended: Vec<_> =
            sensed.iter().map(|it| rectify(layer(BLEND, it.as_flattened()))).collect();
        let outputs = iter::zip(&blended, &inputs.clues)
            .map(|(it, clues)| iter::zip(layer(PRICE, it), clues).map(|(a, b)| a * b).sum())
            .collect();
        Pass { sensed, blended, outputs }
    }

    /// Adds to the pull the gradient of the outputs of `pass`, each weighted by its wish to rise.
    pub(crate) fn wish(&mut self, inputs: &Inputs, pass: &Pass, wishes: &[f32]) {
        let on_prices: Vec<Row> = iter::zip(wishes, &inputs.clues)
            .map(|(wish, clues)| array::from_fn(|unit| wish * clues[unit]))
            .collect();
        let on_blended: Vec<Row> =
            iter::zip(self.trace(PRICE, &on_prices), &pass.blended).map(if_active).collect();
        let [own, sides, corners] =
            [0, 1, 2].map(|part| scatter(inputs, self.trace(BLEND + part * WIDTH, &on_blended)));
        let on_sensed: Vec<Row> = iter::zip(&inputs.spots, &pass.sensed)
            .map(|(&at, sensed)| {
                let (sides, corners) = (pool(&sides, at, SIDES), pool(&corners, at, CORNERS));
                if_active((array::from_fn(|it| own[at][it] + sides[it] + corners[it]), &sensed[0]))
            })
            .collect();

        accumulate(&mut self.pull[SENSE..BLEND], inputs.clues.as_flattened(), &on_sensed);
        let sensed = pass.sensed.as_flattened().as_flattened();
        accumulate(&mut self.pull[BLEND..PRICE], sensed, &on_blended);
        accumulate(&mut self.pull[PRICE..], pass.blended.as_flattened(), &on_prices);
    }

    /// Spends the pull on moving the weights.
    pub(crate) fn step(&mut self, gain: f32) {
        let steps = self.stepper.steps(self.pull.as_flattened());
        for (weight, step) in iter::zip(self.weights.as_flattened_mut(), steps) {
            *weight = (*weight + gain * step).clamp(-LIMIT, LIMIT);
        }
        self.pull = [[0.0; WIDTH]; ROWS];
    }

    /// The weights as the product reads them.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: f32| ((weight * WEIGHT_ONE as f32).round() as i8).cast_unsigned();
        let mut bytes = Vec::new();
        for rows in [SENSE..BLEND, BLEND..PRICE, PRICE..ROWS] {
            for unit in 0..WIDTH {
                bytes.extend(self.weights[rows.clone()].iter().map(|row| byte(row[unit])));
            }
        }
        bytes
    }

    /// Carries the wishes on a layer's units back to the inputs whose rows begin at `start`.
    fn trace(&self, start: usize, wishes: &[Row]) -> impl Iterator<Item = Row> {
        let columns: [Row; WIDTH] =
            array::from_fn(|unit| array::from_fn(|input| self.weights[start + input][unit]));
        wishes.iter().map(move |wishes| combine([0.0; WIDTH], wishes, &columns))
    }
}

/// Adds to the `pull` on one layer, given its inputs and the wishes on its units, cell by cell.
fn accumulate(pull: &mut [Row], inputs: &[f32], wishes: &[Row]) {
    let count = pull.len() - 1;
    for (input, row) in pull[..count].iter_mut().enumerate() {
        *row = combine(*row, inputs.chunks_exact(count).map(|cell| &cell[input]), wishes);
    }
    pull[count] = combine(pull[count], iter::repeat(&1.0), wishes);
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

fn if_active((wishes, values): (Row, &Row)) -> Row {
    array::from_fn(|unit| wishes[unit] * f32::from(values[unit] > 0.0))
}

fn scatter(inputs: &Inputs, rows: impl Iterator<Item = Row>) -> Grid<Row> {
    let mut grid = [[0.0; WIDTH]; _];
    iter::zip(&inputs.spots, rows).for_each(|(&at, row)| grid[at] = row);
    grid
}

/// Half the sum over four neighbours.
fn pool(grid: &Grid<Row>, at: usize, [one, other]: [usize; 2]) -> Row {
    let [a, b, c, d] = [grid[at - one], grid[at + one], grid[at - other], grid[at + other]];
    array::from_fn(|unit| (a[unit] + b[unit] + c[unit] + d[unit]) / 2.0)
}
