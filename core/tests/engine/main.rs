//! The computer's chess, through the public interface.

mod endings;
mod human;
mod levels;
mod limits;
mod lines;
mod pinned;
mod play;

use parlour_core::chess::engine::{
    Engine, Entry, Level, PICO_TABLE_ENTRIES, Report, Search, Signal,
};
use parlour_core::chess::{Game, Outcome, Position, Rules};

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 10";
const GO_ON: Signal = Signal::Continue { elapsed_ms: 0 };

fn game(fen: &str) -> Game {
    Game::new(Position::from_fen(fen, Rules::Fide).unwrap())
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn watch(search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
    Engine::new().search(search, &mut vec![Entry::EMPTY; PICO_TABLE_ENTRIES], watch)
}

fn think(search: &Search) -> Report {
    watch(search, &mut |_| GO_ON)
}

fn best(search: &Search) -> String {
    think(search).best().unwrap().to_string()
}

/// Plays to the end, claiming any draw, with White's level first.
fn play_out(mut game: Game, levels: [u8; 2], seed: u64) -> Outcome {
    loop {
        game.claim_draw();
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let level = level(levels[game.position().turn() as usize]);
        game.play(think(&Search::new(&game).level(level, seed)).best().unwrap()).unwrap();
    }
}
