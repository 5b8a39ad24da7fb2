//! What happens at a table beside the moves: names, chat, the running clock, and the result.

use core::fmt::{self, Write};

use super::{Attendance, Name, RemoteEvent, RemoteSeat, Table};
use crate::console::Style;
use crate::console::app::{Action, Context, Game, Show, split_word};
use crate::console::store::profiles;
use crate::console::text::Message;
use crate::player::Player;
use crate::typing::visible;

/// With its speaker's name, it fits the full screen's three lines of messages.
const MAX_CHAT_CHARACTERS: usize = 100;

/// A site may allow a longer line than Parlour does.
const MAX_HEARD_CHARACTERS: usize = 140;

pub(in crate::console) const BELL: &str = "\x07";

pub(super) fn is_rival_away(table: &Table, cx: &Context) -> bool {
    let RemoteSeat { peer, attendance, .. } = table.remote;
    // What is meant for a friend waits for that friend's return.
    let is_lost =
        table.seats.remote().is_some() && peer.is_none() && attendance == Attendance::Gone;
    is_lost || table.seats.rival_of(cx.port()).is_some_and(|it| !cx.terminals.client(it).is_seated)
}

/// Says who plays, to a port that has sat down.
pub(in crate::console) fn introduce(game: &dyn Game, cx: &mut Context) {
    let (seats, port) = (&game.table().seats, cx.port());
    if let Some((player, difficulty)) = seats.computer() {
        cx.say(Message::ComputerPlays(player, difficulty));
    } else if seats.has_rival(port) {
        cx.say(Message::YouPlay(seats.player_at(port, game.turn())));
    }
}

/// Tells the port how the game ended, if it has, and in a rematch how the games stand.
pub(in crate::console) fn say_standing(game: &mut dyn Game, cx: &mut Context) {
    let mut score = game.table().score();
    if game.status().is_over() {
        cx.set_privacy(None);
        cx.point_at(None);
        game.act(Action::SayResult, cx);
        score = score.map(|_| game.table().score_after(game.winner()));
    }
    score.into_iter().for_each(|score| cx.say(Message::Score(score)));
}

pub(in crate::console) fn resign(game: &mut dyn Game, cx: &mut Context) {
    let player = game.table().typist(&cx.scene(), game.turn());
    game.table_mut().tell(RemoteEvent::Resign, cx);
    game.act(Action::Resign(player), cx);
}

/// The argument of `name`: the player, if it begins with a number, and the name, or none for `-`.
pub(in crate::console) fn read_name(argument: &str) -> Option<(Option<Player>, &str)> {
    let (player, text) = match split_word(argument) {
        ("1", text) => (Some(Player::One), text),
        ("2", text) => (Some(Player::Two), text),
        _ => (None, argument),
    };
    (1..=Name::MAX_BYTES)
        .contains(&text.len())
        .then_some((player, if text == "-" { "" } else { text }))
}

/// `name Anna` names the player at the keys, and `name 2 Anna` player 2.
pub(in crate::console) fn rename(
    argument: &str,
    game: &mut dyn Game,
    cx: &mut Context,
) -> Option<()> {
    let (player, name) = read_name(argument)?;
    let player = player.unwrap_or_else(|| game.table().typist(&cx.scene(), game.turn()));
    let table = game.table_mut();
    let owner = table.seats[player].port();
    if owner.is_some_and(|owner| owner != cx.port()) || table.seats.remote() == Some(player) {
        cx.say(Message::NotYourSeat);
        return Some(());
    }
    table.seats[player].name = Name::new(name);
    table.tell(RemoteEvent::Name(name), cx);
    if owner.is_some() {
        profiles::remember_name(table, player, cx);
    }
    show_names(table, cx);
    cx.say(Message::Renamed(player));
    Some(())
}

/// A name has changed.
pub(super) fn show_names(table: &Table, cx: &mut Context) {
    cx.cover.players.clone_from(&table.seats);
    cx.next.save();
    cx.at_every_seat(|cx| cx.show(Show::Detail));
}

pub(in crate::console) fn chat(text: &str, game: &mut dyn Game, cx: &mut Context) -> Option<()> {
    let table = game.table();
    let speaker = table.seats.player_at(cx.port(), game.turn());
    if !(1..=MAX_CHAT_CHARACTERS).contains(&visible(text).count()) {
        return None;
    } else if !table.seats.has_rival(cx.port()) {
        cx.say(Message::NobodyListens);
    } else if is_rival_away(table, cx) {
        cx.say(Message::Left(!speaker));
    } else {
        game.table_mut().tell(RemoteEvent::Chat(text), cx);
        announce_chat(speaker, text, cx);
    }
    Some(())
}

pub(super) fn announce_chat(speaker: Player, text: &str, cx: &mut Context) {
    let heard = || visible(text).take(MAX_HEARD_CHARACTERS);
    let line = fmt::from_fn(|f| heard().try_for_each(|c| f.write_char(c)));
    cx.announce(Message::Says(speaker, &line));
}

/// Charges the time that has passed to the player whose turn it is.
pub(in crate::console) fn run_clock(passed_ms: u32, game: &mut dyn Game, cx: &mut Context) {
    let (player, table) = (game.turn(), game.table_mut());
    let Some(clock) = &mut table.clock else { return };
    let (before, seconds) = (clock.fine_reading(player), clock.seconds_left(player));
    clock.spend(player, passed_ms);
    let (has_ticked, is_short) = (clock.fine_reading(player) != before, clock.ring(player));
    let (warning, port) = (clock.passed_warning(player, seconds), table.seats[player].port());
    if clock.seconds_left(player) == 0 && table.seats.remote() != Some(player) {
        table.tell(RemoteEvent::Flag, cx);
        game.act(Action::Flag(player), cx);
    } else if has_ticked {
        cx.at_every_seat(|cx| {
            cx.show(Show::Detail);
            // A screen reader shows no running clock.
            let is_blind = Some(cx.port()) == port && cx.scene().style == Style::Text;
            if let Some(seconds) = warning.filter(|_| is_blind) {
                cx.say(Message::LowOnTime(player, seconds));
            }
        });
    }
    if let Some(port) = port.filter(|&it| is_short && cx.terminals.client(it).config.link.is_raw())
    {
        cx.terminals.output(port).interject(BELL);
    }
}
