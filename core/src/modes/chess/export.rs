//! The game as FEN and PGN: on the screen, in a file, and in the archive.

use core::fmt::{self, Display};

use super::{Chess, import};
use crate::chess::{Game, pgn};
use crate::mode::{Context, Scene, Session, Verbatim};
use crate::session::{Name, Storage, StorageError};

impl Chess {
    /// Prints the position, or starts from the one that is given with the same players.
    pub(super) fn fen(&mut self, argument: &str, cx: &mut Context) {
        if argument.is_empty() {
            cx.say_unbroken(Verbatim(self.view(&cx.scene()).position.fen()));
        } else {
            import::start_from(argument, Some(self.game.start().rules()), cx);
        }
    }

    pub(super) fn show_pgn(&mut self, cx: &mut Context) {
        self.state(cx).listing = Some(pgn::Writer::new(&self.game));
        cx.begin_listing();
    }

    pub(super) fn list_pgn(&mut self, scene: &Scene, mut out: &mut dyn fmt::Write) -> bool {
        let listing = self.ports[scene.port as usize].listing.as_mut();
        listing
            .is_some_and(|it| it.write_line(&self.game, &tags(scene.session), &mut out) == Ok(true))
    }
}

pub(super) fn write_file(
    game: &Game,
    path: &str,
    replace: bool,
    cx: &mut Context,
) -> Result<(), StorageError> {
    let session = cx.session.clone();
    cx.storage().ok_or(StorageError::Unsupported)?.export_text(path, &text(game, &session), replace)
}

pub(super) fn archive(
    game: &Game,
    session: &Session,
    storage: &mut dyn Storage,
) -> Result<(), StorageError> {
    if game.moves().is_empty() { Ok(()) } else { storage.archive(&text(game, session)) }
}

fn text(game: &Game, session: &Session) -> impl Display {
    fmt::from_fn(move |f| {
        let (mut writer, tags) = (pgn::Writer::new(game), tags(session));
        while writer.write_line(game, &tags, f)? {}
        Ok(())
    })
}

fn tags(session: &Session) -> pgn::Tags<'_> {
    let [white, black] = session.seats.each_ref().map(|seat| {
        let unnamed = if seat.port().is_some() { "" } else { "Parlour" };
        Name::get(&seat.name).unwrap_or(unnamed)
    });
    let time_control =
        session.clock.map(|it| (it.control.base_seconds, it.control.increment_seconds));
    pgn::Tags { white, black, date: session.date, time_control }
}
