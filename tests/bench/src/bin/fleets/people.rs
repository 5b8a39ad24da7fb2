//! American fleets that cover each cell as often as people's do.

use parlour_core::battleship::{Cell, Fleet, Rules, Ship};
use rand_core::RngCore;

use crate::density::places;

const RULES: Rules = Rules::American;

/// The rounds of fitting, and the fleets that are drawn in each.
const FITTING: (usize, usize) = (30, 10_000);

/// The least informative way to match the figures: a layout is as likely as the product of a
/// weight for each of its cells.
pub(crate) struct People {
    /// For each ship, its places with the running sum of their weights.
    ships: Vec<Vec<(Ship, f64)>>,
}

impl People {
    /// Fits the weights to ten rows of ten percentages, by iterative scaling.
    pub(crate) fn fit(percents: &[f64; 100], rng: &mut dyn RngCore) -> Self {
        let mut weights = [1.0; 100];
        for _ in 0..FITTING.0 {
            let (people, mut seen) = (Self::new(&weights), [0.0; 100]);
            for cell in (0..FITTING.1).flat_map(|_| people.draw(rng).cells()) {
                seen[index(cell)] += 100.0 / FITTING.1 as f64;
            }
            (0..100).for_each(|at| weights[at] *= (percents[at] / seen[at]).powf(0.4));
        }
        Self::new(&weights)
    }

    fn new(weights: &[f64; 100]) -> Self {
        let add = |sum: &mut f64, ship: Ship| {
            *sum += ship.cells().into_iter().map(|cell| weights[index(cell)]).product::<f64>();
            Some((ship, *sum))
        };
        let running = |&length: &u8| places(&RULES, length).into_iter().scan(0.0, add).collect();
        Self { ships: RULES.fleet().iter().map(running).collect() }
    }

    pub(crate) fn draw(&self, rng: &mut dyn RngCore) -> Fleet {
        loop {
            let mut fleet = Fleet::new(RULES);
            let is_legal = self.ships.iter().all(|places| {
                let mark = places[places.len() - 1].1 * f64::from(rng.next_u32()) / 2f64.powi(32);
                fleet.place(places[places.partition_point(|&(_, sum)| sum <= mark)].0).is_ok()
            });
            if is_legal {
                return fleet;
            }
        }
    }
}

fn index(cell: Cell) -> usize {
    usize::from(10 * cell.y() + cell.x())
}
