//! Two networks of one shape, and what they learn from a practice game.
//!
//! The critic's outputs add up to the shots still needed. The actor, which the product keeps,
//! learns how many shots each cell saves against that, and chooses where to fire.

use std::iter::zip;

use parlour_core::battleship::Fleet;
use parlour_core::battleship::tuning::{self, FEATURES, ONE, SHOT};
use rand_core::RngCore;

use crate::draw;
use crate::model::{Model, Pass};
use crate::state::State;

/// The shots that an output of 1 from the actor stands for.
const ACTOR_UNIT: f32 = ONE as f32 / SHOT as f32;

/// The share of a turn's saving that is credited to the turn before: by the actor, by the critic.
const LAMBDA: (f32, f32) = (0.75, 0.88);

/// How hard an error of one shot moves the weights: the actor's, the critic's.
const LOSS_SCALE: (f32, f32) = (2.5, 0.04);

/// The weight of the [`heuristic`] in a lesson, as a multiple of the temperature.
const GUIDANCE: f32 = 10.0;

/// One shot of the search.
struct Turn {
    state: State,
    ratings: Pass,
    /// The chance that each cell had of being chosen.
    policy: Vec<f32>,
    choice: usize,
    /// How many fewer shots are needed, on looking ahead, than the critic thought.
    saving: f32,
}

pub(crate) struct Agent {
    pub(crate) actor: Model,
    critic: Model,
}

impl Agent {
    pub(crate) fn new(rng: &mut dyn RngCore) -> Self {
        Self { actor: Model::new(rng), critic: Model::new(rng) }
    }

    /// Plays against one fleet. Returns the shots that such play is expected to need.
    pub(crate) fn play_episode(
        &mut self,
        fleet: &Fleet,
        temperature: f32,
        rng: &mut dyn RngCore,
    ) -> f32 {
        let mut state = State::new(tuning::chart(*fleet.rules()), &self.critic);
        let mut shots = state.shots_left;
        let mut turns = Vec::new();
        while !state.inputs.indices.is_empty() {
            let ratings = self.actor.forward(&state.inputs);
            let policy = softmax(&ratings.outputs, temperature / ACTOR_UNIT);
            let choice = draw(policy.iter().copied(), rng);
            let cell = state.chart.unknown().into_iter().nth(choice).expect("one output a cell");
            let found = fleet.ships().iter().copied().find(|ship| ship.cells().contains(cell));
            let (expected, next) = state.look_ahead(cell, found, &self.critic, rng);
            let saving = state.shots_left - expected;
            shots -= saving;
            turns.push(Turn { state, ratings, policy, choice, saving });
            state = next;
        }
        self.learn(&turns, GUIDANCE * temperature);
        shots
    }

    /// Moves the weights as the games since the last step suggest.
    pub(crate) fn step(&mut self, rate: f32) {
        self.actor.step(rate);
        self.critic.step(rate);
    }

    fn learn(&mut self, turns: &[Turn], guidance: f32) {
        let (mut credit, mut surplus) = (0.0, 0.0);
        for Turn { state, ratings, policy, choice, saving } in turns.iter().rev() {
            let inputs = &state.inputs;
            credit = saving + LAMBDA.0 * credit;
            surplus = saving + LAMBDA.1 * surplus;
            self.critic.backward(
                inputs,
                &state.values,
                &vec![-LOSS_SCALE.1 * surplus; policy.len()],
            );

            // The chosen cell should stand above the usual one by as much as it saved.
            let claims: Vec<f32> = zip(&ratings.outputs, &inputs.features)
                .map(|(output, features)| ACTOR_UNIT * output - guidance * heuristic(features))
                .collect();
            let usual: f32 = zip(policy, &claims).map(|(chance, claim)| chance * claim).sum();
            let delta = LOSS_SCALE.0 * (credit - (claims[*choice] - usual));
            let mut deltas: Vec<f32> = policy.iter().map(|chance| -delta * chance).collect();
            deltas[*choice] += delta;
            self.actor.backward(inputs, ratings, &deltas);
        }
    }
}

/// Prefers likely cells that are unlikely to be in a halo.
///
/// This leads the actor to work inwards from known water. Left alone it scatters its shots, which
/// costs little on uniform fleets, and over a shot on packed ones.
fn heuristic(features: &[f32; FEATURES]) -> f32 {
    let [single, two, three, four, _, _, _, _, _, _, risk, ..] = features;
    let (ship, halo) = (single / 8.0 + (two + three + four) / 4.0, risk / 2.0);
    (ship + 0.005).ln() - 3.0 * (halo + 0.6).ln()
}

/// Chances that fall by a factor of e for each `temperature` below the best rating.
fn softmax(ratings: &[f32], temperature: f32) -> Vec<f32> {
    let best = ratings.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps clear of subnormal numbers, which are slow.
    let weights: Vec<f32> =
        ratings.iter().map(|it| ((it - best) / temperature).max(-20.0).exp()).collect();
    let total: f32 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}
