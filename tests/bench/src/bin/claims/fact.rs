//! Reasons that are no claim of material. Each must be so on the board, which is worked out here
//! afresh, and must matter: by Stockfish, the moves that it names make a difference.

use parlour_core::chess::engine::Score;
use parlour_core::chess::{CastlingSide, Color, Game, Move, Position, Role, Square};
use tests::contest::{Failure, Player, UciEngine};
use tests::judge::win_chance;

use crate::material::WORTHS;

/// In points of win chance, which make an inaccuracy.
const DIFFERENCE: f64 = 5.0;
/// The chances of a side that is winning, and the most of one that is level.
const WINNING: f64 = 65.0;
const LEVEL: f64 = 57.0;

pub(crate) const TRAPPED: &str = "as a piece is trapped";
pub(crate) const HARD_TO_FIND: &str = "hard to find";
const IGNORES: &str = "ignores the threat of";

type Check = fn(&Fact, &mut UciEngine) -> Result<bool, Failure>;

/// The words of each kind, and how to tell whether it is so.
const KINDS: [(&str, Check); 20] = [
    ("which takes the king out", |it, _| Ok(it.from.castling(it.mv).is_some())),
    ("which takes the", |it, _| Ok(it.pieces(&it.from).eq([Some(it.mv.to())]))),
    ("which threatens mate", |it, _| {
        let passed = after(&it.end()?, Move::NULL)?;
        Ok(passed.legal_moves().any(|mv| after(&passed, mv).is_ok_and(|it| it.is_checkmate())))
    }),
    ("which attacks", |it, _| {
        let end = it.end()?;
        Ok(it
            .pieces(&end)
            .all(|at| at.is_some_and(|at| !end.attackers(at, it.from.turn()).is_empty())))
    }),
    ("which pins", |it, _| {
        let end = it.end()?;
        let behind = it.pieces(&end).flatten().next().and_then(|at| behind(&end, it.mv.to(), at));
        Ok(behind.is_some_and(|role| matches!(role, Role::King | Role::Queen)))
    }),
    ("which lays the king open", |it, judge| {
        let side = !it.from.turn();
        Ok(shelter(&it.answered(judge)?, side) < shelter(&it.from, side))
    }),
    ("which stops castling", |it, judge| {
        let may = |position: &Position| {
            [CastlingSide::King, CastlingSide::Queen]
                .map(|way| position.castling_rights().has(!it.from.turn(), way))
        };
        Ok(may(&it.from).contains(&true) && !may(&it.answered(judge)?).contains(&true))
    }),
    ("which advances a passed pawn", |it, _| {
        Ok(passers(&it.end()?, it.from.turn()).contains(&it.mv.to()))
    }),
    ("which makes a passed pawn", |it, judge| {
        let count = |position: &Position| passers(position, it.from.turn()).len();
        Ok(count(&it.end()?).max(count(&it.answered(judge)?)) > count(&it.from))
    }),
    ("which doubles the pawns", |it, judge| {
        let side = !it.from.turn();
        Ok(doubled(&it.answered(judge)?, side) > doubled(&it.from, side))
    }),
    ("which saves", |it, judge| {
        let Some(was) = it.pieces(&it.from).flatten().next() else { return Ok(false) };
        let (is, answered) =
            (if was == it.mv.from() { it.mv.to() } else { was }, it.answered(judge)?);
        let stands = answered.by_color(it.from.turn()).contains(is);
        Ok(!it.from.attackers(was, !it.from.turn()).is_empty()
            && (stands || answered.legal_moves().any(|mv| mv.to() == is)))
    }),
    ("which develops a piece", |it, _| {
        let is_minor = |role| it.from.pieces(it.from.turn(), role).contains(it.mv.from());
        Ok(matches!(it.mv.from().rank(), 0 | 7)
            && (is_minor(Role::Knight) || is_minor(Role::Bishop)))
    }),
    (IGNORES, |it, _| Ok(after(&after(&it.position, Move::NULL)?, it.mv).is_ok())),
    (TRAPPED, |it, judge| {
        let end = if it.from.turn() == it.position.turn() && it.mv == it.played {
            it.answered(judge)?
        } else {
            it.end()?
        };
        Ok(end.by_color(end.turn()).into_iter().any(|at| is_trapped(&end, at)))
    }),
    ("is stalemate", |it, _| {
        Ok(Game::new(it.end()?).outcome().is_some_and(|it| it.winner.is_none()))
    }),
    // The benchmark keeps no history, so it takes Parlour's word. Tests have the rule.
    ("allows a draw to be claimed", |it, _| Ok(it.end()?.halfmove_clock() >= 8)),
    ("allows perpetual check", |it, judge| {
        Ok(it.answered(judge)?.in_check() && is_level(chance(&it.end()?, Color::White, judge)?))
    }),
    ("trades a winning position", |it, judge| {
        let side = it.position.turn();
        Ok(chance(&it.position, side, judge)? >= WINNING
            && is_level(chance(&it.end()?, side, judge)?))
    }),
    ("takes a pawn from the king's shelter", |it, _| {
        Ok(shelter(&it.end()?, it.from.turn()) < shelter(&it.from, it.from.turn()))
    }),
    (HARD_TO_FIND, |it, judge| {
        let others = it.from.legal_moves().filter(|&mv| mv != it.mv);
        let others: String = others.map(|mv| format!(" {mv}")).collect();
        let only = format!("{} searchmoves{others}", judge.limit);
        let usual = std::mem::replace(&mut judge.limit, only);
        let rival = chance(&it.from, it.from.turn(), judge);
        judge.limit = usual;
        Ok(chance(&it.end()?, it.from.turn(), judge)? - rival? >= DIFFERENCE)
    }),
];

/// A sentence about a move that was `played` in `position`.
pub(crate) struct Fact<'a> {
    pub(crate) words: &'static str,
    is_so: Check,
    sentence: &'a str,
    position: Position,
    played: Move,
    /// The move that it describes, and where that is made.
    from: Position,
    mv: Move,
}

impl<'a> Fact<'a> {
    pub(crate) fn read(
        sentence: &'a str,
        position: Position,
        played: Move,
    ) -> Result<Option<Self>, Failure> {
        let Some(&(words, is_so)) = KINDS.iter().find(|it| sentence.contains(it.0)) else {
            return Ok(None);
        };
        let named = sentence
            .split_once(", which ")
            .map(|it| it.0)
            .or((words == IGNORES).then_some(sentence));
        let from = match named {
            Some(start) if start.starts_with("The threat") => after(&position, Move::NULL)?,
            Some(start) if !start.starts_with("It misses") => after(&position, played)?,
            _ => position,
        };
        let mv = match named.and_then(|it| it.rsplit(' ').next()) {
            Some(san) => from.read_move(san)?,
            // The coach keeps to itself which move was missed.
            None if sentence.contains(" misses ") => return Ok(None),
            None => played,
        };
        Ok(Some(Self { words, is_so, sentence, position, played, from, mv }))
    }

    /// Whether it is so, and whether it also matters.
    pub(crate) fn check(&self, judge: &mut UciEngine) -> Result<[bool; 2], Failure> {
        judge.begin()?;
        let (is_so, side) = ((self.is_so)(self, judge)?, self.position.turn());
        let (better, worse) = match self.words {
            TRAPPED | HARD_TO_FIND | "allows a draw to be claimed" => return Ok([is_so; 2]),
            _ if !is_so => return Ok([false; 2]),
            IGNORES => (self.position, after(&after(&self.position, Move::NULL)?, self.mv)?),
            _ if self.sentence.starts_with("It misses") => {
                (self.end()?, after(&self.position, self.played)?)
            }
            _ => (self.position, self.end()?),
        };
        let difference = chance(&better, side, judge)? - chance(&worse, side, judge)?;
        Ok([true, difference >= DIFFERENCE || worse.is_checkmate()])
    }

    fn end(&self) -> Result<Position, Failure> {
        after(&self.from, self.mv)
    }

    /// The position after the move and Stockfish's answer.
    fn answered(&self, judge: &mut UciEngine) -> Result<Position, Failure> {
        let end = self.end()?;
        after(&end, judge.choose(&Game::new(end))?.0)
    }

    /// The square of each "knight on f6" of the sentence, if such a piece stands there.
    fn pieces(&self, position: &Position) -> impl Iterator<Item = Option<Square>> {
        let words: Vec<&str> = self.sentence.split(' ').collect();
        let named = words.windows(3).filter(|it| it[1] == "on").map(|it| {
            let role = WORTHS.iter().find(|worth| worth.1 == it[0]).map_or(Role::King, |it| it.0);
            it[2].parse().ok().filter(|&at| position.piece_at(at).is_some_and(|it| it.role == role))
        });
        named.collect::<Vec<_>>().into_iter()
    }
}

fn after(position: &Position, mv: Move) -> Result<Position, Failure> {
    let mut game = Game::new(*position);
    game.replay(mv)?;
    Ok(*game.position())
}

/// That of `side`, in percent.
fn chance(position: &Position, side: Color, judge: &mut UciEngine) -> Result<f64, Failure> {
    let own = match Game::new(*position).outcome() {
        Some(outcome) => outcome.winner.map_or(50.0, |_| win_chance(Score::Mate(-1))),
        None => win_chance(Score::Centipawns(judge.choose(&Game::new(*position))?.1)),
    };
    Ok(if position.turn() == side { own } else { 100.0 - own })
}

fn is_level(chance: f64) -> bool {
    (100.0 - LEVEL..=LEVEL).contains(&chance)
}

/// The files and ranks from one square to another.
fn offset(from: Square, to: Square) -> (i8, i8) {
    (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8)
}

/// Whether `to` is within a file of `from`, and ahead of it for `side` by at most so many `ranks`.
fn is_ahead(from: Square, to: Square, side: Color, ranks: i8) -> bool {
    let (across, up) = offset(from, to);
    across.abs() <= 1 && (1..=ranks).contains(&if side == Color::White { up } else { -up })
}

fn shelter(position: &Position, side: Color) -> usize {
    let pawns = position.pieces(side, Role::Pawn).into_iter();
    pawns.filter(|&it| position.king(side).is_some_and(|king| is_ahead(king, it, side, 2))).count()
}

fn passers(position: &Position, side: Color) -> Vec<Square> {
    let is_stopped =
        |pawn| position.pieces(!side, Role::Pawn).into_iter().any(|it| is_ahead(pawn, it, side, 7));
    position.pieces(side, Role::Pawn).into_iter().filter(|&it| !is_stopped(it)).collect()
}

fn doubled(position: &Position, side: Color) -> usize {
    let on =
        |file| position.pieces(side, Role::Pawn).into_iter().filter(|it| it.file() == file).count();
    (0..8).map(|file| on(file).saturating_sub(1)).sum()
}

/// The next piece on the line from `pinner` through `shield`, if it is the shield's friend.
fn behind(position: &Position, pinner: Square, shield: Square) -> Option<Role> {
    let ((across, up), color) = (offset(pinner, shield), position.piece_at(shield)?.color);
    let step = |it: &Square| {
        Square::new(
            it.file().checked_add_signed(across.signum())?,
            it.rank().checked_add_signed(up.signum())?,
        )
    };
    let next = std::iter::successors(step(&shield), step).find_map(|it| position.piece_at(it))?;
    (next.color == color && position.attackers(shield, !color).contains(pinner))
        .then_some(next.role)
}

/// A piece is attacked on `square`, and can be taken wherever it goes.
fn is_trapped(position: &Position, square: Square) -> bool {
    let is_taken = |flight: Move| {
        after(position, flight).is_ok_and(|it| it.legal_moves().any(|mv| mv.to() == flight.to()))
    };
    position.piece_at(square).is_some_and(|it| !matches!(it.role, Role::Pawn | Role::King))
        && !position.attackers(square, !position.turn()).is_empty()
        && position.legal_moves().filter(|it| it.from() == square).all(is_taken)
}
