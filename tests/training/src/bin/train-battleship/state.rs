//! How many shots a chart still needs: by the critic's guess, and by looking one shot ahead.
//!
//! Looking ahead weighs a miss, a one-cell ship and a long ship by their odds, whatever the shot
//! really finds. That leaves out nearly all the luck, which would drown the effect of a choice.

use parlour_core::battleship::tuning::{self, ONE, SURE};
use parlour_core::battleship::{Cell, Cells, Chart, Ship};
use rand_core::RngCore;

use crate::draw;
use crate::model::{Inputs, Model, Pass, grid_index};

/// The shots that an output of 1 from the critic stands for.
const CRITIC_UNIT: f32 = 0.1;

/// What the critic starts from: the share of the unknown cells that will be shot.
const SHOTS_PER_CELL: f32 = 0.56;

/// Places for a ship, with their chances.
type Places = Vec<(Ship, f32)>;

/// A chart as the networks see it.
pub(crate) struct State {
    pub(crate) chart: Chart,
    places: Places,
    /// Empty once no choice is left to make.
    pub(crate) inputs: Inputs,
    pub(crate) values: Pass,
    pub(crate) shots_left: f32,
}

impl State {
    pub(crate) fn new(chart: Chart, critic: &Model) -> Self {
        let cells = chart.unknown().len() as f32;
        let certain = match (chart.afloat().count(), chart.afloat().next()) {
            (0, _) => Some(0.0),
            (1, Some(1)) => Some((cells + 1.0) / 2.0),
            _ => None,
        };
        let (places, inputs) = if certain.is_none() { survey(&chart) } else { Default::default() };
        let values = critic.forward(&inputs);
        let guess = SHOTS_PER_CELL * cells + CRITIC_UNIT * values.outputs.iter().sum::<f32>();
        Self { chart, places, inputs, values, shots_left: certain.unwrap_or(guess) }
    }

    /// The shots expected on firing at `cell`, and the state that follows on what is `found`.
    pub(crate) fn look_ahead(
        &self,
        cell: Cell,
        found: Option<Ship>,
        critic: &Model,
        rng: &mut dyn RngCore,
    ) -> (f32, Self) {
        let chart = self.chart;
        let after = |found| Self::new(tuning::suppose(chart, cell, found), critic);
        let next = after(found);
        let shots_left = |it| if it == found { next.shots_left } else { after(it).shots_left };
        // Any rule would do here on average. The nearer it is to the truth, the less noise is left.
        let roughly = |ship: Ship| {
            let cleared = (ship.cells() | ship.halo(*chart.rules())) & chart.unknown();
            1.5 * f32::from(ship.length()) - 0.5 * cleared.len() as f32
        };

        let through = self.places.iter().filter(|(ship, _)| ship.cells().contains(cell));
        let (single, long): (Places, Places) = through.partition(|(ship, _)| ship.length() == 1);
        let hit = total(&single) + total(&long);
        let miss = (1.0 - hit).max(0.0);
        let mut shots = miss * (1.0 + shots_left(None)) + finishing_misses(&long, cell.into());
        for places in [single, long].iter().filter(|places| !places.is_empty()) {
            // Every place is judged roughly, and one of them shows how far off that is.
            let (ship, _) = places[draw(places.iter().map(|&(_, chance)| chance), rng)];
            let error = f32::from(ship.length()) + shots_left(Some(ship)) - roughly(ship);
            shots += places.iter().map(|&(it, chance)| chance * (roughly(it) + error)).sum::<f32>();
        }
        (shots / (miss + hit), next)
    }
}

fn survey(chart: &Chart) -> (Places, Inputs) {
    let (mut places, mut inputs) = (Places::new(), Inputs::default());
    tuning::survey(
        chart,
        &mut |ship, chance| places.push((ship, chance as f32 / SURE as f32)),
        &mut |cell, features| {
            inputs.indices.push(grid_index(cell));
            inputs.features.push(features.map(|feature| f32::from(feature) / f32::from(ONE)));
        },
    );
    (places, inputs)
}

/// The misses in sinking a ship with these `hits`, summed over its `places` by their chances, if
/// each shot goes to the likeliest cell.
fn finishing_misses(places: &[(Ship, f32)], hits: Cells) -> f32 {
    let afloat = || places.iter().filter(|(ship, _)| ship.cells() != hits);
    let reach = afloat().fold(Cells::EMPTY, |cells, (ship, _)| cells | ship.cells());
    let chance = |&cell: &Cell| -> f32 {
        afloat().filter(|(ship, _)| ship.cells().contains(cell)).map(|(_, chance)| chance).sum()
    };
    let choices = ((tuning::sides(hits) & reach) - hits).into_iter();
    let Some(cell) = choices.max_by(|a, b| chance(a).total_cmp(&chance(b))) else { return 0.0 };
    let (hit, missed): (Places, Places) = afloat().partition(|it| it.0.cells().contains(cell));
    total(&missed) + finishing_misses(&missed, hits) + finishing_misses(&hit, hits | cell.into())
}

fn total(places: &[(Ship, f32)]) -> f32 {
    places.iter().map(|(_, chance)| chance).sum()
}
