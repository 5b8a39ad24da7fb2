//! Claims of material, promotion and mate, which Stockfish plays out.

use parlour_core::chess::{Color, Game, Move, Position, Role};
use tests::contest::{Failure, Player, UciEngine};

/// A playout is quiet after two plies with no capture, promotion or check. It ends at a quiet
/// point within these bounds.
const LEAST_PLIES: usize = 8;
const MOST_PLIES: usize = 24;

/// That `side` achieves what `words` say in `position`, after any `first` move.
pub(crate) struct Claim {
    pub(crate) position: Position,
    first: Option<Move>,
    pub(crate) side: Color,
    pub(crate) words: String,
}

pub(crate) struct Playout {
    pub(crate) game: Game,
    /// Whether the claim is true at some quiet point of it, and whether at the last.
    pub(crate) holds: bool,
    pub(crate) lasts: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Pieces,
    Material,
    Promotion,
    Mate,
}

impl Claim {
    /// The claim in a sentence about `position`, in which a move was `played`.
    pub(crate) fn read(
        sentence: &str,
        mut position: Position,
        played: Option<Move>,
    ) -> Result<Option<Self>, Failure> {
        if sentence.starts_with("The threat is") {
            position.replay(Move::NULL)?;
        }
        let mover = position.turn();
        let (first, side, words) = if let Some((start, words)) = sentence.split_once(", which ") {
            let san = start.rsplit(' ').next().unwrap_or_default();
            (Some(position.read_move(san)?), mover, words)
        } else if let Some((_, words)) = sentence.split_once(" misses a move that ") {
            (None, mover, words)
        } else if [" loses ", " allows ", " lets "].iter().any(|verb| sentence.contains(verb)) {
            (played, !mover, sentence)
        } else {
            return Ok(None);
        };
        Ok(Some(Self { position, first, side, words: words.into() }))
    }

    pub(crate) fn kind(&self) -> Kind {
        let kinds =
            [("material", Kind::Material), ("promote", Kind::Promotion), ("mate", Kind::Mate)];
        kinds.into_iter().find(|it| self.words.contains(it.0)).map_or(Kind::Pieces, |it| it.1)
    }

    /// Stockfish plays both sides. A claim of pieces may be a pawn out, but there must be a gain,
    /// and to mate is better than any.
    pub(crate) fn play_out(&self, judge: &mut UciEngine) -> Result<Playout, Failure> {
        let mut game = Game::new(self.position);
        self.first.map_or(Ok(()), |mv| game.replay(mv))?;
        let skipped = usize::from(self.side != self.position.turn());
        let mate = self.words.rsplit(' ').next().and_then(|it| it.parse::<usize>().ok());
        let (least, most) = mate.map_or((LEAST_PLIES, MOST_PLIES), |it| (2 * it - 1, 2 * it - 1));
        judge.begin()?;

        let (won, given) = self.words.split_once(" for ").unwrap_or((&self.words, ""));
        let due = lead(&self.position, self.side) + (worth(won) - worth(given) - 1).max(1);
        let mut has_promoted = skipped == 0 && self.first.and_then(Move::promotion).is_some();
        let (mut calm, mut holds) = (0, false);
        loop {
            let is_so = match self.kind() {
                _ if game.outcome().is_some_and(|it| it.winner == Some(self.side)) => true,
                Kind::Mate => false,
                Kind::Promotion => has_promoted,
                Kind::Material | Kind::Pieces => lead(game.position(), self.side) >= due,
            };
            holds |= is_so && calm >= 2;
            let plies = skipped + if calm >= 2 { least } else { most };
            if game.outcome().is_some() || game.moves().len() >= plies {
                return Ok(Playout { holds: holds || is_so, lasts: is_so, game });
            }
            let (before, (mv, _)) = (*game.position(), judge.choose(&game)?);
            game.replay(mv)?;
            let takes = before.captured_by(mv).is_some() || mv.promotion().is_some();
            let is_loud = takes || before.in_check() || game.position().in_check();
            calm = if is_loud { 0 } else { calm + 1 };
            has_promoted |= mv.promotion().is_some() && before.turn() == self.side;
        }
    }
}

pub(crate) const WORTHS: [(Role, &str, i32); 5] = [
    (Role::Pawn, "pawn", 1),
    (Role::Knight, "knight", 3),
    (Role::Bishop, "bishop", 3),
    (Role::Rook, "rook", 5),
    (Role::Queen, "queen", 9),
];

/// Of the pieces that are named, in pawns. A plural is two.
fn worth(words: &str) -> i32 {
    let count =
        |name: &str| words.matches(name).count() + words.matches(&format!("{name}s")).count();
    WORTHS.iter().map(|&(_, name, worth)| worth * count(name) as i32).sum()
}

fn lead(position: &Position, side: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    WORTHS.iter().map(|&(role, _, worth)| worth * (count(side, role) - count(!side, role))).sum()
}
