//! A table of weights that is fitted by gradient descent.
//!
//! Each row is a sum of factors, which rows of a like kind share. The narrower a factor, the more
//! evidence it needs, which is how rare rows learn from common ones.

use std::array;
use std::collections::HashMap;

use training::Adam;

const ADAM: Adam = Adam { square_rate: 0.005, epsilon: 1e-5, offset: 1e-12 };

/// Tells a factor from the others of its table: what sort it is, and which of that sort.
pub(crate) type Name = (&'static str, [usize; 4]);

/// Parameters that several rows may share, with Adam's running means.
struct Factor<const N: usize> {
    weights: [f32; N],
    gradient: [f32; N],
    mean: [f32; N],
    square: [f32; N],
    /// How hard the weights are drawn to zero, in samples' worth of evidence.
    prior: f32,
}

pub(crate) struct Table<const N: usize> {
    pub(crate) rows: Vec<[f32; N]>,
    pub(crate) gradients: Vec<[f32; N]>,
    /// From this row on, no weight goes further than `limit` from zero.
    limited: usize,
    limit: f32,
    factors: Vec<Factor<N>>,
    names: HashMap<Name, usize>,
    /// A row, one of its factors, and that factor's share in it.
    links: Vec<(usize, usize, f32)>,
}

impl<const N: usize> Table<N> {
    pub(crate) fn new(rows: usize) -> Self {
        let rows = vec![[0.0; N]; rows];
        let (factors, names, links) = Default::default();
        Self {
            gradients: rows.clone(),
            limited: rows.len(),
            limit: 0.0,
            rows,
            factors,
            names,
            links,
        }
    }

    /// Keeps the weights of `first` and all later rows within `limit` of zero.
    pub(crate) fn limit(&mut self, first: usize, limit: f32) {
        (self.limited, self.limit) = (first, limit);
    }

    /// Makes a `share` of the factor called `name` part of `row`, and returns its weights.
    pub(crate) fn link(&mut self, row: usize, name: Name, prior: f32, share: f32) -> &mut [f32; N] {
        let factor = *self.names.entry(name).or_insert_with(|| {
            let [weights, gradient, mean, square] = [[0.0; N]; 4];
            self.factors.push(Factor { weights, gradient, mean, square, prior });
            self.factors.len() - 1
        });
        self.links.push((row, factor, share));
        &mut self.factors[factor].weights
    }

    /// Works the rows out from the factors.
    pub(crate) fn refresh(&mut self) {
        self.rows.fill([0.0; N]);
        for &(row, factor, share) in &self.links {
            add(&mut self.rows[row], &self.factors[factor].weights, share);
        }
        self.gradients.fill([0.0; N]);
        // What lies beyond the limit is cut off, and starts the next gradient so that it shrinks.
        for (row, gradient) in self.rows.iter_mut().zip(&mut self.gradients).skip(self.limited) {
            let within = row.map(|weight| weight.max(-self.limit).min(self.limit));
            *gradient = array::from_fn(|i| row[i] - within[i]);
            *row = within;
        }
    }

    /// One step of Adam, by the gradients of a `share` of all the samples.
    pub(crate) fn descend(&mut self, rate: f32, share: f32) {
        for &(row, factor, share) in &self.links {
            add(&mut self.factors[factor].gradient, &self.gradients[row], share);
        }
        for factor in &mut self.factors {
            let pull = factor.prior * share;
            for i in 0..N {
                let gradient = factor.gradient[i] + pull * factor.weights[i];
                factor.weights[i] -=
                    ADAM.step(&mut factor.mean[i], &mut factor.square[i], gradient, rate);
            }
            factor.gradient = [0.0; N];
        }
        self.refresh();
    }
}

#[inline(always)]
pub(crate) fn add<const N: usize>(total: &mut [f32; N], row: &[f32; N], share: f32) {
    (0..N).for_each(|i| total[i] += share * row[i]);
}
