//! Everything that one port's screen is drawn from. It has a seat's view, not the table.

use core::fmt::{self, Display};

use crate::battleship::{Heat, Player};
use crate::chess::{Bitboard, Position};
use crate::console::client::{Client, Focus};
use crate::console::prompt::{Choice, Choices, Dialog, Prompt};
use crate::console::room::{Facing, Room, Summary};
use crate::console::text::{Message, Voice};
use crate::console::{Invitation, Link, Port, Style};
use crate::table::{Board, Sea, View};

pub(super) struct Scene<'a> {
    pub(super) client: &'a Client,
    pub(super) voice: Voice<'a>,
    pub(super) style: Style,
    pub(super) facing: Facing,
    pub(super) view: Option<View<'a>>,
    pub(super) prompt: Prompt,
    pub(super) choices: Choices,
    pub(super) focus: Option<Focus>,
    pub(super) progress: Option<u8>,
    saved: &'a [Summary],
    /// Who is missing from the table, and how a guest gets there.
    absent: Option<(Player, Option<&'a Invitation>)>,
    /// Whether another port has a game that this one could join.
    may_join: bool,
    /// Whether that is this port's own game.
    is_awaited: bool,
}

impl<'a> Scene<'a> {
    pub(super) fn new(room: &'a Room, port: Port, viewer: Option<Player>) -> Self {
        let (client, table) = (room.client(port), room.table_at(port));
        let invitation =
            table.and_then(|it| it.invitation.as_ref()).filter(|_| !client.config.is_guest);
        Self {
            client,
            voice: room.voice(port),
            style: room.style(port),
            facing: room.facing(port),
            view: table.map(|table| table.view(viewer)),
            prompt: room.prompt(port),
            choices: room.choices(port),
            focus: room.focus(port),
            progress: room.progress,
            saved: room.saved_for(port),
            absent: room.absent_player(port).map(|player| (player, invitation)),
            is_awaited: room.is_awaited(port),
            may_join: table.is_none() && room.has_free_seat(port),
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.prompt == Prompt::Thinking
    }

    pub(super) fn question(&self) -> Message<'a> {
        if self.client.is_reading { Message::BackToScreen } else { Message::Question(self.prompt) }
    }

    /// What stays true, and worth saying, for longer than one message.
    pub(super) fn notice(&self) -> Option<Message<'a>> {
        let is_plain_serial = self.client.config.link == Link::Serial && self.client.size.is_none();
        let is_placing =
            matches!(self.prompt, Prompt::Place { .. }) && self.client.screen().is_some();
        if is_placing && let Some((error, true)) = self.client.look.refusal {
            return Some(Message::RefusedEarlier(error));
        }
        match self.absent {
            Some((_, Some(invitation))) => Some(Message::Invite(invitation)),
            Some((_, None)) if self.client.config.is_guest => Some(Message::HostAway),
            Some((player, None)) => Some(Message::Away(player)),
            None if self.prompt != Prompt::Menu => None,
            None if self.is_awaited => Some(Message::OwnGameOpen),
            None if self.may_join => Some(Message::SeatIsFree),
            None => is_plain_serial.then_some(Message::TryScreen),
        }
    }

    /// The chess position to draw, and its number in plies.
    pub(super) fn position(&self) -> Option<(Position, usize)> {
        let Board::Chess(game) = self.view.as_ref()?.board else { return None };
        match self.client.look.review {
            Some(ply) => Some((game.position_at(ply)?, ply)),
            None => Some((*game.position(), game.moves().len())),
        }
    }

    /// The squares to point out: where the selected piece can go, or what was asked about.
    pub(super) fn targets(&self, position: &Position) -> Bitboard {
        match self.prompt {
            Prompt::Ask(Dialog::Target(from)) => position.targets(from),
            _ => self.client.look.marks,
        }
    }

    /// The hint's heat map, if it is about these waters.
    pub(super) fn heat(&self, sea: &Sea) -> Option<Heat> {
        self.client.look.heat.filter(|_| self.prompt == Prompt::Shoot(sea.shooter()))
    }

    /// A choice's label, after its number if it can be typed as one.
    pub(super) fn label(&self, index: usize) -> impl Display {
        fmt::from_fn(move |f| {
            let Some(&choice) = self.choices.get(index) else { return Ok(()) };
            if self.prompt.is_numbered() && choice.has_number() {
                write!(f, "{}  ", index + 1)?;
            } else if self.prompt.is_list() {
                f.write_str("   ")?;
            }
            self.write_label(choice, f)
        })
    }

    fn write_label(&self, choice: Choice, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match choice {
            Choice::Game(kind) => Message::Game(kind),
            Choice::Saved(index) => match self.saved.get(index) {
                Some(saved) => Message::SavedGame(saved.kind, saved.progress),
                None => return Ok(()),
            },
            Choice::Opponent(None) => Message::TwoPeople,
            Choice::Opponent(Some(difficulty)) => Message::Computer(difficulty),
            Choice::AnyLevel => Message::AnyLevel,
            Choice::Solo => Message::Solo,
            Choice::Side(side) => Message::Side(side),
            Choice::Clock(None) => Message::NoClock,
            Choice::Clock(Some(control)) => return control.fmt(f),
            Choice::Language(it) => return write!(f, "{} ({})", it.own_name(), it.name()),
            Choice::Style(style) => Message::Style(style),
            Choice::Promote(role) => Message::Role(role),
            Choice::Move(mv) => return write!(f, "{}-{}", mv.from(), mv.to()),
            Choice::Yes => Message::Yes,
            Choice::No => Message::No,
            Choice::Proceed => return f.write_str("Enter"),
            Choice::Command(command) => return f.write_str(self.voice.word(command)),
        };
        self.voice.say(message).fmt(f)
    }
}

/// A clock's reading, as `4:07` or `1:30:00`.
pub(super) fn time(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| match seconds / 3600 {
        0 => write!(f, "{}:{:02}", seconds / 60, seconds % 60),
        hours => write!(f, "{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    })
}
