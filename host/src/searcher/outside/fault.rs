//! What another engine has done wrong, in words.

use std::fmt::{self, Formatter};
use std::io;

use parlour_core::console::Language;
use parlour_core::console::app::{Localize, Localizer, Words, inert};

use crate::failure::Failure;
use crate::message;

#[derive(Debug)]
pub(crate) struct Fault {
    pub(super) name: String,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    NotStarted(io::Error),
    NoUci,
    NoChess960,
    Crashed,
    Hung,
    Illegal(String),
}

/// What follows a fault at the board.
const TAKEOVER: Words = Words::new(
    "Parlour's own engine takes over.",
    "Его заменит движок Parlour.",
    "Συνεχίζει η μηχανή του Parlour.",
);

impl Fault {
    pub(crate) fn failure(&self, language: Language) -> Failure {
        Failure::Error(self.text(language))
    }

    fn text(&self, language: Language) -> String {
        let say = |english, russian, greek| Words::new(english, russian, greek).get(language);
        let reason = match &self.cause {
            Cause::NotStarted(error) => &message::reason(error, language),
            Cause::NoUci => say(
                "this program does not answer as a UCI engine",
                "эта программа не отвечает как движок UCI",
                "αυτό το πρόγραμμα δεν απαντά ως μηχανή UCI",
            ),
            Cause::NoChess960 => say(
                "the engine does not play Chess960",
                "движок не играет в шахматы-960",
                "η μηχανή δεν παίζει Chess960",
            ),
            Cause::Crashed => {
                say("the engine has crashed", "движок аварийно завершился", "η μηχανή κατέρρευσε")
            }
            Cause::Hung => {
                say("the engine does not answer", "движок не отвечает", "η μηχανή δεν απαντά")
            }
            Cause::Illegal(word) => {
                let what = say(
                    "the engine chose an illegal move",
                    "движок выбрал невозможный ход",
                    "η μηχανή διάλεξε αντικανονική κίνηση",
                );
                &format!("{what} ({word:.16})")
            }
        };
        format!("{:.200}: {reason}", self.name)
    }
}

impl Localize for Fault {
    fn write(&self, Localizer { language, .. }: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", inert(&self.text(language)), TAKEOVER.get(language))
    }
}
