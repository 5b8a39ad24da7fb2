//! Boards and parts of boards in words, for screen readers.

use core::fmt::{self, Display};

use crate::battleship::{Cell, Cells, Player};
use crate::chess::{Bitboard, Color, Piece, Position, Role};
use crate::console::text::{Message, Voice, joined};
use crate::table::{Board, Mark};

/// The pieces on `squares`, grouped by kind, kings first.
pub(in crate::console) fn pieces<'a>(
    voice: Voice<'a>,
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
            fmt::from_fn(move |f| write!(f, "{} {}", voice.say(name), joined(found(piece), ", ")))
        });
        if (squares & position.occupied()).is_empty() {
            write!(f, "{}: {}.", voice.say(title), voice.say(Message::Empty))
        } else {
            write!(f, "{}: {}.", voice.say(title), joined(groups, voice.semicolon()))
        }
    })
}

/// What is known of `cells` in the waters that `shooter` fires into, or in the fleet being placed.
pub(in crate::console) fn cells<'a>(
    voice: Voice<'a>,
    title: Message<'a>,
    board: &'a Board<'a>,
    shooter: Player,
    cells: Cells,
) -> impl Display {
    fmt::from_fn(move |f| match board {
        Board::Harbour(fleet) => marks(voice, title, &Mark::in_harbour(fleet), cells, true).fmt(f),
        Board::Battle(seas) => (seas.iter().filter(|sea| sea.shooter() == shooter))
            .try_for_each(|sea| marks(voice, title, &Mark::at_sea(sea), cells, true).fmt(f)),
        Board::Chess(_) | Board::Hidden => voice.say(Message::PressEnterFirst).fmt(f),
    })
}

/// `cells` grouped by what they show. A whole board is too long to hear with its water.
pub(super) fn marks<'a>(
    voice: Voice<'a>,
    title: Message<'a>,
    mark_at: &'a dyn Fn(Cell) -> Mark,
    cells: Cells,
    with_water: bool,
) -> impl Display {
    fmt::from_fn(move |f| {
        let kinds = [Mark::Ship, Mark::Hit, Mark::Sunk, Mark::Miss, Mark::Halo, Mark::Water];
        let mut is_empty = true;
        write!(f, "{}.", voice.say(title))?;
        for &mark in &kinds[..if with_water { 6 } else { 4 }] {
            let found: Cells = cells.into_iter().filter(|&cell| mark_at(cell) == mark).collect();
            if !found.is_empty() {
                let names = found.into_iter().map(|cell| cell.name(voice.rules()));
                write!(
                    f,
                    " {}: {}.",
                    voice.say(Message::Mark(mark)),
                    joined(names, voice.semicolon())
                )?;
                is_empty = false;
            }
        }
        if is_empty { write!(f, " {}", voice.say(Message::NothingThere)) } else { Ok(()) }
    })
}
