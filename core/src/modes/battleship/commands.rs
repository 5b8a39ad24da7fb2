//! The table of Battleship commands.

use super::Battleship;
use crate::mode::{Command, CommandSpec, Needs, Words};
use crate::modes::common::{FILE, HINT, LAST, PIECES, RANK, SQUARE, UNDO};

pub(super) const PLACING_BUTTONS: &[&str] = &["rotate", "undo", "auto"];
pub(super) const WAITING_BUTTONS: &[&str] = &["undo"];
pub(super) const BUTTONS: &[&str] = &["hint", "fleet", "resign"];

pub(super) const COMMANDS: &[Command<Battleship>] = &[
    Command { spec: UNDO, run: |it, _, cx| it.take_ship_back(cx) },
    Command { spec: HINT, run: |it, _, cx| it.show_heat(cx) },
    Command { spec: LAST, run: |it, _, cx| it.describe_last(cx) },
    Command { spec: RANK, run: Battleship::describe_row },
    Command { spec: FILE, run: Battleship::describe_column },
    Command { spec: SQUARE, run: Battleship::describe_cell },
    Command { spec: PIECES, run: |it, _, cx| it.show_fleet(cx) },
    Command {
        spec: CommandSpec::new(
            Words::new("auto", "авто", "αυτόματα"),
            Words::new(
                "places the remaining ships at random",
                "расставить остальные корабли случайно",
                "βάζει τυχαία τα υπόλοιπα πλοία",
            ),
        )
        .needs(Needs::UnfinishedGame),
        run: |it, _, cx| it.place_rest(cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("rotate", "поворот", "στροφή"),
            Words::new(
                "turns the ship under the cursor",
                "повернуть корабль под курсором",
                "στρέφει το πλοίο στον δρομέα",
            ),
        )
        .needs(Needs::UnfinishedGame),
        run: |it, _, cx| it.rotate(cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("fleet", "флот", "στόλος"),
            Words::new("shows your own ships", "показать свои корабли", "δείχνει τα πλοία σας"),
        ),
        run: |it, _, cx| it.show_fleet(cx),
    },
];
