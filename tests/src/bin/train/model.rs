//! The network in floating point, and fitting it to samples by gradient descent.

use parlour_core::chess::engine::Network;
use parlour_core::chess::{Position, Role};
use rand_core::RngCore;

const SUMS: usize = Network::SUMS;
const NEURONS: usize = Network::NEURONS;
/// The sums after the neurons. In the mover's output row, the first of them holds the tempo.
const MIDDLEGAME: usize = NEURONS;
const ENDING: usize = NEURONS + 1;
/// The network's rows, then an output row for each stage and side.
const FIRST_TERM: usize = Network::ROWS + 2 * Network::STAGES;
const ROWS: usize = FIRST_TERM + Network::TERMS;
const MAX_TERMS: usize = 52;
const PLANES: usize = Network::ROWS / 64;
/// Thirty-two pieces and eight passed pawns; the rare position with more is not learned from.
const MAX_INPUTS: usize = 40;
const BATCH: usize = 2048;

/// The centipawns that multiply the odds of winning by e. A pawn then comes out near 100.
pub(crate) const SCALE: f32 = 170.0;

type Row = [f32; SUMS];

pub(crate) fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// A position as the network sees it, and the share of a point that its mover can expect.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    inputs: [[u16; MAX_INPUTS]; 2],
    count: u8,
    /// Each term in which the sides differ, and the mover's lead in it; then zeros.
    terms: [(u8, i8); MAX_TERMS],
    stage: u8,
    target: f32,
}

impl Sample {
    fn terms(&self) -> impl Iterator<Item = (usize, f32)> {
        let terms = self.terms.iter().take_while(|&&(_, lead)| lead != 0);
        terms.map(|&(term, lead)| (FIRST_TERM + usize::from(term), lead.into()))
    }

    pub(crate) fn new(position: &Position, target: f32) -> Option<Self> {
        let (mut inputs, mut count) = ([[0; MAX_INPUTS]; 2], 0);
        for (inputs, viewer) in inputs.iter_mut().zip([position.turn(), !position.turn()]) {
            count = 0;
            Network::inputs(position, viewer, |row| {
                inputs[count % MAX_INPUTS] = row as u16;
                count += 1;
            });
        }
        let counts = Network::terms(position);
        let [ours, theirs] =
            [position.turn(), !position.turn()].map(|color| &counts[color as usize]);
        let mut unequal =
            (0..=u8::MAX).zip(ours.iter().zip(theirs)).filter(|(_, (ours, theirs))| ours != theirs);
        let terms = std::array::from_fn(|_| {
            unequal
                .next()
                .map_or((0, 0), |(term, (ours, theirs))| (term, ours.wrapping_sub(*theirs) as i8))
        });
        let stage = Network::stage(position) as u8;
        (count <= MAX_INPUTS && unequal.next().is_none()).then_some(Self {
            inputs,
            count: count as u8,
            terms,
            stage,
            target,
        })
    }
}

/// A row of parameters that several of the network's rows may share, with Adam's running means.
#[derive(Clone, Default)]
struct Factor {
    weights: Row,
    gradient: Row,
    mean: Row,
    square: Row,
    /// How hard the weights are drawn to zero, in samples' worth of evidence.
    prior: f32,
}

/// Each row is a sum of factors: one for its piece anywhere, one for its rank, one for its file,
/// one shared with the square across the board, and its own. The narrower a factor, the more
/// evidence it needs, which is how a few million positions can train fifteen thousand weights.
pub(crate) struct Model {
    factors: Vec<Factor>,
    /// For each row, its factors and their shares.
    recipes: Vec<Vec<(usize, f32)>>,
}

impl Model {
    /// A model that counts material as a beginner does, and whose neurons are random.
    pub(crate) fn new(rng: &mut impl RngCore) -> Self {
        let mut model = Self { factors: Vec::new(), recipes: Vec::new() };
        let mut random = |size: f32| -> Row {
            std::array::from_fn(|_| size * (rng.next_u32() as i32 as f32 / i32::MAX as f32))
        };
        for plane in 0..PLANES {
            let piece = model.add(1, 0.5);
            let [rank, file, folded, own] = [(8, 25.0), (8, 25.0), (32, 80.0), (64, 100.0)]
                .map(|(count, prior)| model.add(count, prior));
            for factor in &mut model.factors[piece..] {
                factor.weights = random(0.03);
            }
            let weights = &mut model.factors[piece].weights;
            let pawns = [1.0, 3.0, 3.0, 5.0, 9.0, 0.0, 0.0][plane / 2];
            weights[NEURONS..].fill(pawns * [100.0, -100.0][plane % 2] / SCALE);
            if plane == 2 * Role::King as usize {
                // One's own king is always there, so its row is the neurons' bias.
                weights[..NEURONS].fill(0.3);
            }
            for square in 0..64 {
                let (x, y) = (square % 8, square / 8);
                let parts =
                    [piece, rank + y, file + x, folded + 4 * y + x.min(7 - x), own + square];
                model.recipes.push(parts.map(|part| (part, 1.0)).to_vec());
            }
        }
        let (shared, tapered) = (model.add(2, 0.5), model.add(4, 1.5));
        let weights = random(0.3);
        for (factor, sign) in model.factors[shared..].iter_mut().zip([1.0, -1.0]) {
            factor.weights = weights.map(|weight| sign * weight);
            factor.weights[NEURONS..].fill(0.0);
        }
        for stage in 0..Network::STAGES {
            let full = fullness(stage);
            for side in 0..2 {
                let own = model.add(1, 300.0);
                let (middlegame, ending) = (tapered + side, tapered + 2 + side);
                model.recipes.push(vec![
                    (shared + side, 1.0),
                    (middlegame, full),
                    (ending, 1.0 - full),
                    (own, 1.0),
                ]);
            }
        }
        // A table's weights lie near a curve with four parameters; a single weight is free.
        for &(length, usual) in Network::TABLES {
            let curve = model.add(4, 0.3);
            let powers =
                |place| [0.0, 0.5, 1.0, 2.0].map(|n| (place as f32 / length as f32).powf(n));
            let origin = usual.map_or([0.0; 4], powers);
            for place in 0..length {
                let own = model.add(1, 500.0);
                let shares = powers(place).into_iter().zip(origin).map(|(at, from)| at - from);
                model.recipes.push((curve..).zip(shares).chain([(own, 1.0)]).collect());
            }
        }
        while model.recipes.len() < ROWS {
            let own = model.add(1, 10.0);
            model.recipes.push(vec![(own, 1.0)]);
        }
        model
    }

    fn add(&mut self, count: usize, prior: f32) -> usize {
        let first = self.factors.len();
        self.factors.resize(first + count, Factor { prior, ..Factor::default() });
        first
    }

    fn rows(&self) -> Vec<Row> {
        let row = |recipe: &Vec<(usize, f32)>| {
            let mut row = [0.0; SUMS];
            for &(factor, share) in recipe {
                add(&mut row, &self.factors[factor].weights, share);
            }
            row
        };
        self.recipes.iter().map(row).collect()
    }

    /// Learns from `draws` random picks of `samples`, at a rate that falls from `rate` to nothing.
    pub(crate) fn fit(
        &mut self,
        samples: &[Sample],
        draws: usize,
        rate: f32,
        rng: &mut impl RngCore,
    ) {
        let steps = draws / BATCH;
        let mut batch = Vec::new();
        for step in 0..steps {
            // Gathering first lets the cache misses overlap.
            batch.clear();
            batch.extend((0..BATCH).map(|_| {
                samples[((u64::from(rng.next_u32()) * samples.len() as u64) >> 32) as usize]
            }));
            let (rows, mut gradients) = (self.rows(), vec![[0.0; SUMS]; ROWS]);
            for sample in &batch {
                learn(&rows, sample, &mut gradients);
            }
            for (recipe, gradient) in self.recipes.iter().zip(&gradients) {
                for &(factor, share) in recipe {
                    add(&mut self.factors[factor].gradient, gradient, share / BATCH as f32);
                }
            }
            let rate = rate * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
            for factor in &mut self.factors {
                factor.descend(rate, samples.len() as f32);
            }
        }
    }

    /// The mean squared error over `samples`.
    pub(crate) fn loss(&self, samples: &[Sample]) -> f64 {
        let rows = self.rows();
        let error = |sample| f64::from(predict(&rows, sample, &sum(&rows, sample)) - sample.target);
        samples.iter().map(|sample| error(sample).powi(2)).sum::<f64>() / samples.len() as f64
    }

    /// The weights as [`Network::from_bytes`] reads them.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows();
        let (rows, terms) = rows.split_at(FIRST_TERM);
        let (inputs, outputs) = rows.split_at(Network::ROWS);
        let mut numbers = Vec::new();
        for row in inputs {
            numbers.extend(row[..NEURONS].iter().map(|weight| weight * Network::ONE as f32));
            numbers.extend(row[NEURONS..].iter().map(|weight| weight * SCALE));
        }
        numbers.extend(outputs.as_flattened().iter().map(|weight| weight * SCALE));
        numbers.extend(
            terms
                .iter()
                .flat_map(|row| &row[NEURONS..])
                .map(|weight| weight * SCALE * Network::TERM_GRAIN as f32),
        );
        numbers.iter().flat_map(|number| (number.round() as i16).to_le_bytes()).collect()
    }
}

impl Factor {
    /// One step of Adam.
    fn descend(&mut self, rate: f32, samples: f32) {
        let pull = self.prior / samples;
        for i in 0..SUMS {
            // The offset keeps an unused weight out of the slow subnormal range.
            let gradient = self.gradient[i] + pull * self.weights[i] + 1e-15;
            self.mean[i] += 0.1 * (gradient - self.mean[i]);
            self.square[i] += 0.005 * (gradient * gradient - self.square[i]);
            self.weights[i] -= rate * self.mean[i] / (self.square[i].sqrt() + 1e-8);
        }
        self.gradient = [0.0; SUMS];
    }
}

fn fullness(stage: usize) -> f32 {
    stage as f32 / (Network::STAGES - 1) as f32
}

#[inline(always)]
fn add(total: &mut Row, row: &Row, share: f32) {
    *total = std::array::from_fn(|i| total[i] + share * row[i]);
}

#[inline(never)]
fn sum(rows: &[Row], sample: &Sample) -> [Row; 2] {
    let mut sums = [[0.0; SUMS]; 2];
    for (sums, inputs) in sums.iter_mut().zip(&sample.inputs) {
        let mut total = [0.0; SUMS];
        for &input in &inputs[..sample.count.into()] {
            add(&mut total, &rows[usize::from(input)], 1.0);
        }
        *sums = total;
    }
    sums
}

fn output_row(sample: &Sample, side: usize) -> usize {
    Network::ROWS + 2 * usize::from(sample.stage) + side
}

/// What each of a side's output weights is multiplied by.
#[inline(never)]
fn activations(sums: &Row, side: usize) -> Row {
    let mut levels = sums.map(|sum| sum.clamp(0.0, 1.0) * sum.clamp(0.0, 1.0));
    (levels[MIDDLEGAME], levels[ENDING]) = ([1.0, 0.0][side], 0.0);
    levels
}

#[inline(never)]
fn predict(rows: &[Row], sample: &Sample, sums: &[Row; 2]) -> f32 {
    let mut lanes = [0.0; 8];
    for side in 0..2 {
        let (levels, weights) = (activations(&sums[side], side), &rows[output_row(sample, side)]);
        for i in 0..SUMS {
            lanes[i % 8] += levels[i] * weights[i];
        }
    }
    let full = fullness(sample.stage.into());
    let [mut middle, mut end] =
        [MIDDLEGAME, ENDING].map(|lane| (sums[0][lane] - sums[1][lane]) / 2.0);
    for (row, times) in sample.terms() {
        middle += times * rows[row][MIDDLEGAME];
        end += times * rows[row][ENDING];
    }
    sigmoid(lanes.iter().sum::<f32>() + full * middle + (1.0 - full) * end)
}

/// Adds the gradient of one sample's squared error.
fn learn(rows: &[Row], sample: &Sample, gradients: &mut [Row]) {
    let sums = sum(rows, sample);
    let guess = predict(rows, sample, &sums);
    let slope = (guess - sample.target) * guess * (1.0 - guess);
    let full = fullness(sample.stage.into());
    for (row, times) in sample.terms() {
        gradients[row][MIDDLEGAME] += times * slope * full;
        gradients[row][ENDING] += times * slope * (1.0 - full);
    }
    for (side, sums) in sums.iter().enumerate() {
        let output = output_row(sample, side);
        add(&mut gradients[output], &activations(sums, side), slope);
        let mut back: Row = std::array::from_fn(|i| {
            let sum = if sums[i] < 1.0 { sums[i].max(0.0) } else { 0.0 };
            2.0 * slope * sum * rows[output][i]
        });
        let half = [0.5, -0.5][side] * slope;
        (back[MIDDLEGAME], back[ENDING]) = (half * full, half * (1.0 - full));
        spread(gradients, &sample.inputs[side][..sample.count.into()], &back);
    }
}

/// Inlined, this loop and those above lose their vector instructions.
#[inline(never)]
fn spread(gradients: &mut [Row], inputs: &[u16], gradient: &Row) {
    for &input in inputs {
        add(&mut gradients[usize::from(input)], gradient, 1.0);
    }
}
