//! The command of the repertoire trainer.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Command};
use parlour_core::chess::Color;
use parlour_core::console::app::Words;

use super::grammar::{Grammar, path};
use super::{Task, value};
use crate::message::Message;

const ABOUT: Message = Message::Words(Words::new(
    "Train your openings",
    "Тренировать свой дебютный репертуар",
    "Εξάσκηση στο ρεπερτόριο ανοιγμάτων σας",
));
const FILE: Message = Message::Words(Words::new(
    "A PGN file or study, whose moves and variations are added",
    "Файл PGN или студия: их ходы и варианты будут добавлены",
    "Αρχείο PGN ή μελέτη, με κινήσεις και βαριάντες που προστίθενται",
));
const SIDE: Message = Message::Words(Words::new(
    "The side that you play in it",
    "Цвет, за который вы в нём играете",
    "Το χρώμα με το οποίο παίζετε σε αυτό",
));

impl Grammar {
    pub(super) fn repertoire(self) -> Command {
        let side = PossibleValuesParser::new(["white", "black"])
            .map(|name| if name == "white" { Color::White } else { Color::Black });
        self.command("repertoire", ABOUT).args([
            path(self.positional("file", "FILE", FILE)).required(false).requires("side"),
            self.option("side", "SIDE", SIDE).value_parser(side),
        ])
    }
}

pub(super) fn task(matches: &ArgMatches) -> Task {
    Task::Repertoire { file: value(matches, "file"), side: value(matches, "side") }
}
