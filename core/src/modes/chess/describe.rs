//! Answers about one part of the board, in sentences: the last move, a rank, a file, a square.

use core::fmt::{self, Display};

use super::commands::MOVES;
use super::entry::{refuse, say_targets};
use super::options::read_side;
use super::text::{Message, SpokenMove};
use super::{Chess, color_of, computer, notation, player_of};
use crate::chess::{Bitboard, Color, IllegalMove, Move, Piece, Position, Role, Square};
use crate::mode::{CommandSpec, Context, Localizer, Mode, Player, Verbatim};
use crate::modes::common::{FILE, PIECES, RANK, SQUARE, completed};
use crate::session::Clock;
use crate::terminal::Style;
use crate::text::joined;

/// So many moves in SAN fit one message.
const MOVES_PER_MESSAGE: usize = 100;

impl Chess {
    /// Says what the console's welcome leaves out: the computer's rating, and the start's number.
    pub(super) fn describe_terms(&self, cx: &mut Context) {
        let computer = cx.session.computer();
        if let Some(rating) = computer.and_then(|(_, it)| computer::rating_of(it, cx.session.kind))
        {
            cx.say(Message::RatedAbout(rating));
        }
        if self.game.start().is_chess960() {
            cx.say(Message::Shuffled(self.game.start().chess960_number()));
        }
    }

    pub(super) fn describe_last(&mut self, cx: &mut Context) {
        self.describe_move(false, cx);
    }

    /// Says the move that led to the port's position, and its notes.
    pub(super) fn describe_move(&self, is_brief: bool, cx: &mut Context) {
        let ply = self.view(&cx.scene()).ply.checked_sub(1);
        match ply.and_then(|ply| Some((self.game.position_at(ply)?, *self.game.moves().get(ply)?)))
        {
            Some((before, mv)) => say_move(&before, mv, cx),
            None => cx.say(Message::StartingPosition),
        }
        self.say_notes(is_brief, cx);
    }

    /// The position on the port's screen.
    pub(super) fn shown(&self, cx: &Context) -> Position {
        self.view(&cx.scene()).position
    }

    pub(super) fn describe_pieces(&mut self, argument: &str, cx: &mut Context) {
        let own = color_of(cx.session.player_at(cx.port(), self.turn()));
        side(&self.shown(cx), argument, own, cx);
    }

    pub(super) fn list_moves(&mut self, argument: &str, cx: &mut Context) {
        if let Some(targets) = moves(&self.shown(cx), argument, cx) {
            self.state(cx).marks = targets;
        }
    }
}

pub(in crate::modes) fn rank(position: &Position, argument: &str, cx: &mut Context) {
    let rank = completed(argument, |f| write!(f, "a{argument}"), str::parse).map(Square::rank);
    describe(position, &RANK, rank.map(|it| (Message::Rank(it), Bitboard::rank(it))), cx);
}

pub(in crate::modes) fn file(position: &Position, argument: &str, cx: &mut Context) {
    let read = |it: &str| notation::read_square(it).ok_or(());
    let file = completed(argument, |f| write!(f, "{argument}1"), read).map(Square::file);
    describe(position, &FILE, file.map(|it| (Message::File(it), Bitboard::file(it))), cx);
}

pub(in crate::modes) fn square(position: &Position, argument: &str, cx: &mut Context) {
    let Some(square) = notation::read_square(argument) else { return cx.say(SQUARE.usage()) };
    cx.say(Message::Square(square, position.piece_at(square)));
}

/// The pieces of the side that is named, or else of `own`.
pub(in crate::modes) fn side(position: &Position, argument: &str, own: Color, cx: &mut Context) {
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
    let localizer = cx.localizer();
    let text = localizer.render(&Verbatim(pieces(localizer, title, position, squares)));
    cx.say(Verbatim(&text));
}

/// Lists the legal moves. For those of one piece, it returns where they go.
pub(in crate::modes) fn moves(
    position: &Position,
    argument: &str,
    cx: &mut Context,
) -> Option<Bitboard> {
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

pub(in crate::modes) fn say_move(before: &Position, mv: Move, cx: &mut Context) {
    let player = player_of(before.turn());
    match SpokenMove::new(before, mv) {
        Some(spoken) if cx.style() == Style::Text => cx.say(Message::PlayedInWords(player, spoken)),
        _ => cx.say(Message::Played(player, mv, &notation::san(&cx.scene(), before, mv))),
    }
}

pub(super) fn say_clock(cx: &mut Context) {
    let Some(clock) = cx.session.clock else { return cx.say(Message::Untimed) };
    let text = cx.localizer().render(&Verbatim(times(cx.localizer(), clock)));
    cx.say(Verbatim(&text));
}

/// Each player's time.
pub(super) fn times(localizer: Localizer, clock: Clock) -> impl Display {
    let time =
        move |it| fmt::from_fn(move |f| write!(f, "{} {}", localizer.who(it), clock.reading(it)));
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
