//! Estimates a puzzle's rating from its features, by gradient-boosted regression trees.

use std::collections::BTreeMap;

use ::tests::contest::Failure;
use ::tests::puzzles;
use parlour_core::chess::puzzle::Puzzle;

use crate::features;

const TREES: usize = 120;
const DEPTH: u8 = 4;
const LEARNING_RATE: f64 = 0.12;
const LEAST_LEAF: f64 = 40.0;
/// One of Lichess's rows in so many is kept from the model, to measure it by.
const HELD_OUT: usize = 5;

struct Sample {
    features: Vec<i32>,
    rating: f64,
}

pub(crate) struct Model {
    mean: f64,
    trees: Vec<Tree>,
}

enum Tree {
    Leaf(f64),
    Split { feature: usize, at_most: i32, branches: Box<[Tree; 2]> },
}

/// A sample's features, and what the trees so far leave unexplained.
type Residual<'a> = (&'a [i32], f64);

impl Model {
    /// Fits the model to Lichess's ratings, and prints its error on standard error.
    pub(crate) fn of_lichess() -> Result<Self, Failure> {
        let sample = |(puzzle, _)| Sample {
            features: features::of(&puzzle),
            rating: puzzle.rating().unwrap_or_default().into(),
        };
        let samples: Vec<Sample> = puzzles::lichess()?.into_iter().map(sample).collect();
        let part = |is_held_out| {
            let rows = samples.iter().enumerate();
            rows.filter(move |(row, _)| (row % HELD_OUT == 0) == is_held_out)
                .map(|it| it.1)
                .collect()
        };
        let (fitted, held_out): (Vec<_>, Vec<_>) = (part(false), part(true));
        let model = Self::fit(&fitted);
        let report = |name, rate: &dyn Fn(&Sample) -> f64| {
            let errors = held_out.iter().map(|it| (rate(it) - it.rating).abs());
            let mean = |sum: f64| sum / held_out.len() as f64;
            let squared = mean(errors.clone().map(|it| it * it).sum());
            eprintln!("{name}: mean error {:.0}, RMS {:.0}", mean(errors.sum()), squared.sqrt());
        };
        eprintln!("fitted to {} rows, measured on {} others", fitted.len(), held_out.len());
        report("the model", &|it| model.rate(&it.features));
        report("the mean rating", &|_| model.mean);
        Ok(model)
    }

    /// To the nearest ten points.
    pub(crate) fn rating(&self, puzzle: &Puzzle) -> u16 {
        (self.rate(&features::of(puzzle)) / 10.0).round() as u16 * 10
    }

    fn fit(samples: &[&Sample]) -> Self {
        let mean = samples.iter().map(|it| it.rating).sum::<f64>() / samples.len() as f64;
        let mut rows: Vec<Residual> =
            samples.iter().map(|it| (&it.features[..], it.rating - mean)).collect();
        let trees = (0..TREES).map(|_| {
            let tree = Tree::grow(&rows, DEPTH);
            rows.iter_mut().for_each(|(features, rest)| *rest -= tree.value(features));
            tree
        });
        Self { mean, trees: trees.collect() }
    }

    fn rate(&self, features: &[i32]) -> f64 {
        self.mean + self.trees.iter().map(|tree| tree.value(features)).sum::<f64>()
    }
}

impl Tree {
    fn grow(rows: &[Residual], depth: u8) -> Self {
        let (count, total) = (rows.len() as f64, rows.iter().map(|it| it.1).sum::<f64>());
        let mut best = (total * total / count, None);
        for feature in (0..rows[0].0.len()).filter(|_| depth > 0) {
            let mut bins = BTreeMap::<i32, (f64, f64)>::new();
            for (features, rest) in rows {
                let bin = bins.entry(features[feature]).or_default();
                *bin = (bin.0 + 1.0, bin.1 + rest);
            }
            let (mut below, mut sum) = (0.0, 0.0);
            for (at_most, bin) in bins {
                (below, sum) = (below + bin.0, sum + bin.1);
                let explained = sum * sum / below + (total - sum).powi(2) / (count - below);
                if below.min(count - below) >= LEAST_LEAF && explained > best.0 {
                    best = (explained, Some((feature, at_most)));
                }
            }
        }
        let Some((feature, at_most)) = best.1 else {
            return Self::Leaf(LEARNING_RATE * total / count);
        };
        let (low, high): (Vec<_>, _) = rows.iter().partition(|it| it.0[feature] <= at_most);
        let branches = Box::new([low, high].map(|rows| Self::grow(&rows, depth - 1)));
        Self::Split { feature, at_most, branches }
    }

    fn value(&self, features: &[i32]) -> f64 {
        match self {
            Self::Leaf(value) => *value,
            Self::Split { feature, at_most, branches } => {
                branches[usize::from(features[*feature] > *at_most)].value(features)
            }
        }
    }
}
