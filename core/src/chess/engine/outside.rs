//! A [`Search`] as another engine is asked for it over UCI, without I/O. Not a stable interface.

use core::fmt::{self, Display, Formatter};

use super::report::Variation;
use super::score::{MATE, WON};
use super::{Report, Search};
use crate::chess::review::scale::unscaled;
use crate::chess::{Move, Position, Rules};

/// One search of another engine's. It is shown as the commands that begin it.
#[derive(Clone, Debug)]
pub struct Inquiry<'a> {
    search: &'a Search,
    /// The last exact score of the best line.
    best: Report,
}

/// What a line of the engine's output means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<'a> {
    /// One of its lines of play, as far as that is legal.
    Line(Report),
    /// The search is over.
    Done(Report),
    /// It has chosen this move, which the rules refuse.
    Illegal(&'a str),
    /// Nothing that matters.
    Other,
}

impl<'a> Inquiry<'a> {
    /// `None` for a search that only Parlour's engine can do: a level, or the simple rules.
    pub fn new(search: &'a Search) -> Option<Self> {
        let position = search.position();
        let is_usual = !search.is_for_pico() && !search.is_warm_up;
        (is_usual && position.rules() == Rules::Fide && position.has_moves())
            .then_some(Self { search, best: Report::new(search) })
    }

    /// How the search stands after so many milliseconds.
    pub fn progress(&self, elapsed_ms: u32) -> Report {
        let time_spent = self.search.clock.map_or(0, |it| it.percent(elapsed_ms));
        Report { time_spent, ..self.best.clone() }
    }

    /// Whether the engine has gone past the search's limits, as one that ignores them would.
    pub fn is_overdue(&self, elapsed_ms: u32) -> bool {
        self.best.nodes > self.search.nodes
            || self.search.clock.is_some_and(|it| elapsed_ms > it.hard_ms)
    }

    /// Reads a line of the engine's output.
    pub fn read<'l>(&mut self, line: &'l str) -> Reply<'l> {
        let mut words = line.split_whitespace();
        match words.next() {
            Some("info") => self.read_info(words).map_or(Reply::Other, Reply::Line),
            Some("bestmove") => self.read_choice(words.next().unwrap_or_default()),
            _ => Reply::Other,
        }
    }

    fn read_info<'l>(&mut self, mut words: impl Iterator<Item = &'l str>) -> Option<Report> {
        let (mut depth, mut rank, mut score) = (self.best.depth, 0, None);
        loop {
            match words.next()? {
                "depth" => depth = words.next()?.parse().unwrap_or(u8::MAX),
                "nodes" => self.best.nodes = words.next()?.parse().ok()?,
                "multipv" => rank = words.next()?.parse::<u8>().ok()?.checked_sub(1)?,
                "cp" => score = Some(unscaled(words.next()?.parse().ok()?)),
                "mate" => score = Some(mate_in(words.next()?.parse().ok()?)),
                "string" | "lowerbound" | "upperbound" => return None,
                "pv" => break,
                _ => {}
            }
        }
        let (mut position, mut variation) = (*self.search.position(), Variation::new(&[], score?));
        _ = words.map_while(|word| play(&mut position, word)).all(|mv| variation.push(mv));
        variation.moves().first()?;
        let report = Report { variation, depth, ..self.best.clone() };
        if rank == 0 {
            self.best = report.clone();
        }
        Some(Report { listed: (self.search.multi_pv > 1).then_some(rank), ..report })
    }

    fn read_choice<'l>(&mut self, word: &'l str) -> Reply<'l> {
        let Some(mv) = play(&mut { *self.search.position() }, word) else {
            return Reply::Illegal(word);
        };
        if self.best.best() != Some(mv) {
            self.best.variation = Variation::new(&[mv], self.best.variation.score());
        }
        Reply::Done(self.best.clone())
    }

    /// Whether the engine is given a time to answer in.
    pub const fn has_clock(&self) -> bool {
        self.search.clock.is_some()
    }

    /// How many lines it asks for, which is the option `MultiPV`.
    pub const fn lines(&self) -> u8 {
        self.search.multi_pv
    }
}

impl Display for Inquiry<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Search { line, nodes, depth, clock, only, .. } = self.search;
        let list = |f: &mut Formatter<'_>, word: &str, moves: &[Move]| {
            f.write_str(if moves.is_empty() { "" } else { word })?;
            moves.iter().try_for_each(|mv| write!(f, " {mv}"))
        };
        write!(f, "position fen {}", line.trail.0.fen())?;
        list(f, " moves", &line.trail.1)?;
        f.write_str(if self.search.is_endless() { "\ngo infinite" } else { "\ngo" })?;
        if *nodes != u64::MAX {
            write!(f, " nodes {nodes}")?;
        }
        if *depth != u8::MAX {
            write!(f, " depth {depth}")?;
        }
        if let Some(clock) = clock {
            write!(f, " movetime {}", clock.usual_ms().max(1))?;
        }
        list(f, " searchmoves", only)
    }
}

fn play(position: &mut Position, word: &str) -> Option<Move> {
    let mv = position.normalize(word.parse().ok()?);
    position.play(mv).ok().map(|()| mv)
}

/// The search's score for a mate in so many moves, by the other side if they are negative.
fn mate_in(moves: i16) -> i32 {
    let plies = 2 * i32::from(moves);
    if moves > 0 { (MATE + 1 - plies).max(WON) } else { (-MATE - plies).min(-WON) }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;
    use crate::chess::engine::Score;
    use crate::chess::review::Evaluation;
    use crate::chess::{Color, Game};

    fn search(moves: &str) -> Search {
        let mut game = Game::default();
        moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        Search::new(&game)
    }

    #[test]
    fn the_engine_hears_the_moves_that_could_be_repeated() {
        let search = search("e2e4 g8f6 g1f3 f6g8 f3g1").nodes(9);
        let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
        let expected = ["position fen ", fen, " moves g8f6 g1f3 f6g8 f3g1\ngo nodes 9"].concat();
        assert_eq!(Inquiry::new(&search).unwrap().to_string(), expected);
    }

    #[test]
    fn its_scores_are_shown_as_it_gave_them() {
        let search = search("");
        let score = |text: &str| {
            let line = ["info depth 3 score ", text, " pv e2e4 e7e5 e4e5"].concat();
            let Reply::Line(report) = Inquiry::new(&search).unwrap().read(&line) else { panic!() };
            assert_eq!(report.pv().len(), 2, "the third move is illegal");
            report.score()
        };
        for lead in (-3000..3000).step_by(7) {
            let shown = Evaluation::of(score(&std::format!("cp {lead}")), Color::White);
            assert!(matches!(shown, Evaluation::Lead(it) if it.abs_diff(lead) <= 1), "{lead}");
        }
        assert_eq!([score("mate 3"), score("mate -2")], [Score::Mate(3), Score::Mate(-2)]);
    }

    #[test]
    fn a_bound_is_passed_over_and_an_illegal_choice_is_named() {
        let search = search("");
        let mut inquiry = Inquiry::new(&search).unwrap();
        assert_eq!(inquiry.read("info score cp 90 lowerbound pv e2e4"), Reply::Other);
        assert_eq!(inquiry.read("bestmove e2e5"), Reply::Illegal("e2e5"));
    }
}
