//! Answers about one part of the board, in sentences: the last move, a rank, a file, a square.

use core::fmt::{self, Display};

use super::entry::{refuse, say_targets};
use super::notation;
use crate::apps::chess::commands::MOVES;
use crate::apps::chess::options::read_side;
use crate::apps::chess::player_of;
use crate::apps::chess::text::{Message, SpokenMove};
use crate::apps::common::{FILE, PIECES, RANK, SQUARE, completed};
use crate::chess::{Bitboard, Color, IllegalMove, Move, Piece, Position, Role, Square};
use crate::console::Style;
use crate::console::app::{CommandSpec, Context, Localizer, Player, Verbatim};
use crate::console::table::Clock;
use crate::console::text::joined;

/// So many moves in SAN fit one message.
const MOVES_PER_MESSAGE: usize = 100;

pub(crate) fn rank(position: &Position, argument: &str, cx: &mut Context) {
    let rank = completed(argument, |f| write!(f, "a{argument}"), str::parse).map(Square::rank);
    describe(position, &RANK, rank.map(|it| (Message::Rank(it), Bitboard::rank(it))), cx);
}

pub(crate) fn file(position: &Position, argument: &str, cx: &mut Context) {
    let read = |it: &str| notation::read_square(it).ok_or(());
    let file = completed(argument, |f| write!(f, "{argument}1"), read).map(Square::file);
    describe(position, &FILE, file.map(|it| (Message::File(it), Bitboard::file(it))), cx);
}

pub(crate) fn square(position: &Position, argument: &str, cx: &mut Context) {
    let Some(square) = notation::read_square(argument) else { return cx.say(SQUARE.usage()) };
    cx.say(Message::Square(square, position.piece_at(square)));
}

/// The pieces of the side that is named, or else of `own`.
pub(crate) fn side(position: &Position, argument: &str, own: Color, cx: &mut Context) {
    let color = argument.is_empty().then_some(own).or(read_side(argument).flatten());
    let part = color.map(|it| (Message::Side(Some(it)), position.by_color(it)));
    describe(position, &PIECES, part, cx);
}

fn describe(
    position: &Position,
    command: &CommandSpec,
    part: Option<(Message, Bitboard)>,
    cx: &mut Context,
) {
    let Some((title, squares)) = part else { return cx.say(command.usage()) };
    let localizer = cx.scene().localizer;
    let text = localizer.render(&Verbatim(pieces(localizer, title, position, squares)));
    cx.say(Verbatim(&text));
}

/// Lists the legal moves. For those of one piece, it returns where they go.
pub(crate) fn moves(position: &Position, argument: &str, cx: &mut Context) -> Option<Bitboard> {
    if argument.is_empty() {
        let (count, letters) =
            (position.legal_moves().count(), notation::shown_letters(&cx.scene()));
        cx.say(Message::MoveCount(count as u32));
        for first in (0..count).step_by(MOVES_PER_MESSAGE) {
            let moves = position.legal_moves().skip(first).take(MOVES_PER_MESSAGE);
            cx.say(Verbatim(joined(moves.map(|it| position.san_in(it, letters)), " ")));
        }
        return None;
    }
    match notation::read_square(argument).map(|square| (square, position.piece_at(square))) {
        None => cx.say(MOVES.usage()),
        Some((_, None)) => refuse(IllegalMove::EmptySquare, cx),
        Some((_, Some(piece))) if piece.color != position.turn() => {
            refuse(IllegalMove::OpponentsPiece, cx);
        }
        Some((square, Some(_))) => {
            say_targets(position, square, cx);
            return Some(position.targets(square));
        }
    }
    None
}

pub fn say_move(before: &Position, mv: Move, cx: &mut Context) {
    let player = player_of(before.turn());
    match SpokenMove::new(before, mv) {
        Some(spoken) if cx.scene().style == Style::Text => {
            cx.say(Message::PlayedInWords(player, spoken))
        }
        _ => cx.say(Message::Played(player, mv, &notation::san(&cx.scene(), before, mv))),
    }
}

pub(crate) fn say_clock(clock: Option<Clock>, cx: &mut Context) {
    let Some(clock) = clock else { return cx.say(Message::Untimed) };
    let text = cx.scene().localizer.render(&Verbatim(times(cx.scene().localizer, clock)));
    cx.say(Verbatim(&text));
}

/// Each player's time.
pub(crate) fn times(localizer: Localizer, clock: Clock) -> impl Display {
    let time =
        move |it| fmt::from_fn(move |f| write!(f, "{} {}", localizer.label(it), clock.reading(it)));
    joined(Player::BOTH.map(time), ", ")
}

/// The pieces on `squares`, grouped by kind, kings first.
pub(super) fn pieces<'a>(
    localizer: Localizer<'a>,
    title: Message<'a>,
    position: &'a Position,
    squares: Bitboard,
) -> impl Display {
    fmt::from_fn(move |f| {
        let is_one_side = matches!(title, Message::Side(_));
        let kinds = [Color::White, Color::Black]
            .into_iter()
            .flat_map(|color| Role::ALL.into_iter().rev().map(move |role| Piece { color, role }));
        let found = |piece: Piece| position.pieces(piece.color, piece.role) & squares;
        let groups = kinds.filter(|&piece| !found(piece).is_empty()).map(|piece| {
            let color = (!is_one_side).then_some(piece.color);
            let name =
                Message::Pieces { color, role: piece.role, are_many: found(piece).has_many() };
            fmt::from_fn(move |f| {
                write!(f, "{} {}", localizer.say(name), joined(found(piece), ", "))
            })
        });
        if (squares & position.occupied()).is_empty() {
            write!(f, "{}: {}.", localizer.say(title), localizer.say(Message::Empty))
        } else {
            write!(f, "{}: {}.", localizer.say(title), joined(groups, localizer.semicolon()))
        }
    })
}
