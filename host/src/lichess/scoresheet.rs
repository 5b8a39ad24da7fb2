//! A game as the site has recorded it.

use std::collections::BTreeMap;
use std::time::Instant;

use parlour_core::chess::{Color, Ending, Game, Move, Outcome, Position, Rules};

use super::terms::{Pace, Terms};
use super::wire::{Full, Player, State, Text};

/// How the site has ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Result(Outcome),
    Aborted,
    /// A status that is not known here, and no winner: a draw would be a guess.
    Unknown,
}

#[derive(Debug)]
pub(super) struct Scoresheet {
    /// Its `state` is the latest.
    full: Full,
    pub(super) own: Color,
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    position: Position,
    /// What the player of each ply had left, where that was seen.
    pub(super) seconds: BTreeMap<usize, u32>,
    heard_at: Instant,
}

impl Scoresheet {
    /// `None` unless it is a legal game of chess that `user` plays.
    pub(super) fn new(full: Full, user: &Text, now: Instant) -> Option<Self> {
        let start = match full.initial_fen.as_ref().map(Text::as_str) {
            _ if !full.variant.is_chess() => return None,
            None | Some("startpos") => Position::default(),
            Some(fen) => Position::from_fen(fen, Rules::Fide).ok()?,
        };
        let sides = [(Color::White, &full.white), (Color::Black, &full.black)];
        let (own, _) = sides.into_iter().find(|it| it.1.id.as_ref() == Some(user))?;
        let (moves, position) = replay(start, &full.state.moves)?;
        Some(Self { full, own, start, moves, position, seconds: BTreeMap::new(), heard_at: now })
    }

    /// `None` if its moves are not legal, and then nothing changes.
    pub(super) fn update(&mut self, state: State, now: Instant) -> Option<()> {
        (self.moves, self.position) = replay(self.start, &state.moves)?;
        (self.full.state, self.heard_at) = (state, now);
        self.seconds.split_off(&self.moves.len());
        Some(())
    }

    /// The last ply and its player's time, if that is not yet known.
    pub(super) fn fresh_time(&self) -> Option<(usize, u32)> {
        let ply = self.moves.len().checked_sub(1).filter(|it| !self.seconds.contains_key(it))?;
        let left_ms = self.state().left_ms()[!self.position.turn() as usize];
        self.terms().pace.is_real_time().then_some((ply, left_ms / 1000))
    }

    pub(super) const fn state(&self) -> &State {
        &self.full.state
    }

    pub(super) fn terms(&self) -> Terms {
        Terms { color: Some(self.own), ..self.full.terms() }
    }

    pub(super) fn player(&self, color: Color) -> &Player {
        if color == Color::White { &self.full.white } else { &self.full.black }
    }

    pub(super) fn has_turn(&self) -> bool {
        self.position.turn() == self.own && !self.state().is_over()
    }

    /// The clocks stand until each side has moved.
    pub(super) fn clocks_run(&self) -> bool {
        self.moves.len() >= 2 && !self.state().is_over()
    }

    pub(super) fn left_ms(&self, now: Instant) -> [u32; 2] {
        let mut left_ms = self.state().left_ms();
        if self.clocks_run() {
            let running = &mut left_ms[self.position.turn() as usize];
            let passed = (now - self.heard_at).as_millis().try_into().unwrap_or(u32::MAX);
            *running = running.saturating_sub(passed);
        }
        left_ms
    }

    /// A move for the site. In Chess960 the king takes its rook, even from the usual squares.
    pub(super) fn word(&self, mv: Move) -> String {
        let castle = self.position.castling(mv).filter(|_| self.terms().is_chess960);
        castle.map_or(mv, |it| Move::new(mv.from(), it.rook.from(), None)).to_string()
    }

    pub(super) fn end(&self) -> Option<End> {
        let state = Some(self.state()).filter(|it| it.is_over())?;
        let winner = state.winner.map(Color::from);
        let ending = match (state.status.as_str(), winner) {
            ("aborted", _) | ("noStart", None) => return Some(End::Aborted),
            ("mate", Some(_)) => Ending::Checkmate,
            ("resign", _) => Ending::Resignation,
            ("outoftime", _) => Ending::Timeout,
            ("stalemate", None) => Ending::Stalemate,
            ("draw", None) => self.reason_for_draw(),
            ("timeout" | "insufficientMaterialClaim", _) | (_, Some(_)) => Ending::Declared,
            (_, None) => return Some(End::Unknown),
        };
        Some(End::Result(Outcome { winner, ending }))
    }

    /// The site has one word for most draws.
    fn reason_for_draw(&self) -> Ending {
        let mut game = Box::new(Game::new(self.start));
        let replayed = self.moves.iter().try_for_each(|&mv| game.replay(mv));
        debug_assert!(replayed.is_ok(), "the moves have been checked");
        let forced = game.outcome().map(|it| it.ending);
        forced.or(game.claimable_draw()).unwrap_or(Ending::Agreement)
    }

    pub(super) fn was_abandoned(&self) -> bool {
        matches!(self.state().status.as_str(), "timeout" | "noStart")
    }

    /// For PGN, as the site's own export has them.
    pub(super) fn tags(&self, address: String) -> Vec<(&'static str, String)> {
        let terms = self.terms();
        let kind = if terms.is_rated { "Rated" } else { "Casual" };
        let mut tags =
            vec![("Event", format!("{kind} {} game", self.full.speed)), ("Site", address)];
        if let Some(began) = self.full.created_at.and_then(chrono::DateTime::from_timestamp_millis)
        {
            let date = began.date_naive().to_string().replace('-', ".");
            let time = began.time().to_string().chars().take("00:00:00".len()).collect();
            tags.extend([("Date", date.clone()), ("UTCDate", date), ("UTCTime", time)]);
        }
        for (name, player) in [("WhiteElo", &self.full.white), ("BlackElo", &self.full.black)] {
            tags.extend(player.rating.map(|rating| (name, rating.to_string())));
        }
        if !matches!(terms.pace, Pace::RealTime(_)) {
            tags.push(("TimeControl", "-".to_owned()));
        }
        tags
    }
}

fn replay(mut position: Position, words: &str) -> Option<(Vec<Move>, Position)> {
    let moves = words.split_ascii_whitespace().map(|word| {
        // The site writes castling in two ways, and the board in one.
        let mv = position.normalize(word.parse().ok()?);
        position.play(mv).ok().map(|()| mv)
    });
    Some((moves.collect::<Option<_>>()?, position))
}
