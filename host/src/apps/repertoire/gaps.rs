//! What the library shows of a repertoire: where the player's games left it, and what it lacks.

use std::cmp::Reverse;
use std::collections::HashMap;

use parlour_core::chess::{Color, Move, Position};
use parlour_core::job::Reply;

use super::book::{Book, Line, after};
use crate::library::{self, Query, View, key};

/// So many of the player's games are looked at, for so many plies; and so many positions.
const GAMES: usize = 5000;
const PLIES: usize = 80;
const POSITIONS: usize = 1000;

/// A reply is common if it has this share of a position's games, in percent, and more than one.
const COMMON: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// In the player's games, the player made another move than the repertoire's.
    Strayed,
    /// In those, the opponent made one that it lacks.
    Surprised,
    /// In all games, with its share of them in percent.
    Common(u8),
}

/// A move that was played after a line of the repertoire, and is not in it.
#[derive(Clone, Debug)]
pub(super) struct Gap {
    pub(super) kind: Kind,
    pub(super) line: Line,
    pub(super) mv: Move,
    pub(super) games: u32,
}

/// The word of a search for the player's games with this side.
pub(super) const fn side_word(side: Color) -> &'static str {
    match side {
        Color::White => "white",
        Color::Black => "black",
    }
}

/// The player's games, and then the common replies: at most `most` of each, the commonest first.
pub(super) fn find(
    book: &Book,
    side: Color,
    view: &View,
    most: usize,
) -> library::Result<Vec<Gap>> {
    let (walk, departures) = (book.walk(), departures(book, side, view)?);
    let (mut own, mut common, mut explored) = (Vec::new(), Vec::new(), 0);
    for (index, branch) in walk.branches().enumerate() {
        let (position, is_own_turn) = (&branch.position, branch.position.turn() == side);
        let gap = |kind, mv, games| Gap { kind, line: walk.line(index), mv, games };
        for &(mv, games) in departures.get(&key(position)).into_iter().flatten() {
            own.push(gap(if is_own_turn { Kind::Strayed } else { Kind::Surprised }, mv, games));
        }
        if !is_own_turn && explored < POSITIONS {
            explored += 1;
            let replies = view.explore(position, "")?;
            for (reply, percent) in shares(&replies) {
                if percent >= COMMON && reply.games > 1 && book.choice(position, reply.mv).is_none()
                {
                    common.push(gap(Kind::Common(percent), reply.mv, reply.games));
                }
            }
        }
    }
    for gaps in [&mut own, &mut common] {
        gaps.sort_by_key(|it| Reverse(it.games));
        gaps.truncate(most);
    }
    Ok([own, common].concat())
}

/// Each reply, with its share of the games in percent.
pub(super) fn shares(replies: &[Reply]) -> impl Iterator<Item = (&Reply, u8)> {
    let total = replies.iter().map(|it| u64::from(it.games)).sum::<u64>().max(1);
    replies.iter().map(move |it| (it, ((100 * u64::from(it.games) + total / 2) / total) as u8))
}

/// By position, the moves with which games left the repertoire for good, and how many did.
fn departures(
    book: &Book,
    side: Color,
    view: &View,
) -> library::Result<HashMap<u64, Vec<(Move, u32)>>> {
    let mut departures = HashMap::<u64, Vec<(Move, u32)>>::new();
    for hit in view.find(&Query::parse(side_word(side)))?.iter().rev().take(GAMES) {
        let (start, moves) = view.main_line(hit.game)?;
        let Some((position, mv)) = departure(book, start, &moves) else { continue };
        let counts = departures.entry(key(&position)).or_default();
        match counts.iter_mut().find(|it| it.0 == mv) {
            Some((_, games)) => *games += 1,
            None => counts.push((mv, 1)),
        }
    }
    Ok(departures)
}

/// A game that comes back by another order of moves has not left, nor one that plays a line out.
fn departure(book: &Book, start: Position, moves: &[Move]) -> Option<(Position, Move)> {
    let (mut position, mut last) = (start, None);
    for &mv in moves.iter().take(PLIES).take_while(|&&mv| mv != Move::NULL) {
        if !book.choices(&position).is_empty() {
            last = Some((position, mv));
        }
        position = after(&position, mv);
    }
    last.filter(|(before, mv)| {
        book.choice(before, *mv).is_none() && book.choices(&position).is_empty()
    })
}
