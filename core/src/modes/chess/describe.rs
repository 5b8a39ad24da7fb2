//! Answers about one part of the board, in sentences: the last move, a rank, a file, a square.

use core::fmt::{self, Display};

use super::commands::MOVES;
use super::menu::read_side;
use super::play::{refuse, say_move, say_targets};
use super::text::Message;
use super::{Chess, color_of};
use crate::chess::{Bitboard, Color, IllegalMove, Piece, Position, Role, Square};
use crate::mode::{CommandSpec, Context, Localizer, Mode, Verbatim};
use crate::modes::common::{FILE, PIECES, RANK, SQUARE, completed};
use crate::text::joined;

/// So many moves in SAN fit one message.
const MOVES_PER_MESSAGE: usize = 100;

impl Chess {
    pub(super) fn describe_last(&mut self, cx: &mut Context) {
        let ply = self.view(&cx.scene()).ply.checked_sub(1);
        match ply.and_then(|ply| Some((self.game.position_at(ply)?, *self.game.moves().get(ply)?)))
        {
            Some((before, mv)) => say_move(&before, mv, cx),
            None => cx.say(Message::StartingPosition),
        }
    }

    pub(super) fn describe_rank(&mut self, argument: &str, cx: &mut Context) {
        let rank = completed(argument, |f| write!(f, "a{argument}"), str::parse).map(Square::rank);
        self.describe(&RANK, rank.map(|it| (Message::Rank(it), Bitboard::rank(it))), cx);
    }

    pub(super) fn describe_file(&mut self, argument: &str, cx: &mut Context) {
        let file = completed(argument, |f| write!(f, "{argument}1"), str::parse).map(Square::file);
        self.describe(&FILE, file.map(|it| (Message::File(it), Bitboard::file(it))), cx);
    }

    pub(super) fn describe_square(&mut self, argument: &str, cx: &mut Context) {
        let square = argument.parse::<Square>().ok();
        self.describe(&SQUARE, square.map(|it| (Message::Square, Bitboard::from(it))), cx);
    }

    pub(super) fn describe_pieces(&mut self, argument: &str, cx: &mut Context) {
        let own =
            argument.is_empty().then(|| color_of(cx.session.player_at(cx.port(), self.turn())));
        let position = self.view(&cx.scene()).position;
        let color = own.or(read_side(argument).flatten());
        self.describe(
            &PIECES,
            color.map(|it| (Message::Side(Some(it)), position.by_color(it))),
            cx,
        );
    }

    fn describe(&self, command: &CommandSpec, part: Option<(Message, Bitboard)>, cx: &mut Context) {
        let Some((title, squares)) = part else { return cx.say(command.usage()) };
        let (position, localizer) = (self.view(&cx.scene()).position, cx.localizer());
        let text = localizer.render(&Verbatim(pieces(localizer, title, &position, squares)));
        cx.say(Verbatim(&text));
    }

    pub(super) fn list_moves(&mut self, argument: &str, cx: &mut Context) {
        let position = self.view(&cx.scene()).position;
        if argument.is_empty() {
            let count = position.legal_moves().count();
            cx.say(Message::MoveCount(count as u32));
            for first in (0..count).step_by(MOVES_PER_MESSAGE) {
                let moves = position.legal_moves().skip(first).take(MOVES_PER_MESSAGE);
                cx.say(Verbatim(joined(moves.map(|it| position.san(it)), " ")));
            }
            return;
        }
        match argument.parse().map(|square| (square, position.piece_at(square))) {
            Err(_) => cx.say(MOVES.usage()),
            Ok((_, None)) => refuse(IllegalMove::EmptySquare, cx),
            Ok((_, Some(piece))) if piece.color != position.turn() => {
                refuse(IllegalMove::OpponentsPiece, cx);
            }
            Ok((square, Some(_))) => {
                self.state(cx).marks = position.targets(square);
                say_targets(&position, square, cx);
            }
        }
    }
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
            let name = if is_one_side { Message::Role(piece.role) } else { Message::Piece(piece) };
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
