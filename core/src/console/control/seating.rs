//! Who is at the app: arriving, taking up a new one, joining, leaving.

use super::{Controller, dispatch, friend};
use crate::HAS_NETWORK;
use crate::console::app::{Event, Reset};
use crate::console::confinement;
use crate::console::situation::Dialog;
use crate::console::state::Staged;
use crate::console::store::autosave;
use crate::console::table::{Occupant, conduct};
use crate::console::terminal::abilities::FIRST_QUESTIONS;
use crate::console::terminal::output::Due;
use crate::console::terminal::{Client, Presence};
use crate::console::text::Message;
use crate::console::{Link, Port, PortConfig, Slot, menu, settings};
use crate::player::Player;

pub(in crate::console) fn open(control: &mut Controller, config: PortConfig) {
    let (port, old) = (control.port, control.client());
    let is_back = old.presence == Presence::Open;
    let (old_config, was_seated, had_secrets) = (old.config, old.is_seated, old.private.is_some());
    control.parts.forget(port);
    let config = if is_back { PortConfig { link: config.link, ..old_config } } else { config };
    *control.client() = Client::new(config, Presence::Open);
    control.client().last_input_ms = control.platform.now_ms();
    control.output().reset(is_back);
    if matches!(config.link, Link::Terminal { .. }) {
        control.output().interject(FIRST_QUESTIONS);
    }
    if !is_back {
        control.with_context(settings::load);
    }
    control.parts.terminals.adapt(port);
    if is_back && had_secrets {
        control.parts.terminals.wipe(port);
    }
    if is_back && was_seated {
        sit(control);
    } else {
        go_to_menu(control);
    }
}

pub(in crate::console) fn say_taken(control: &mut Controller) {
    let is_own = control.overview().is_awaited(control.port);
    control.say(if is_own { Message::OwnGameOpen } else { Message::TableTaken });
}

/// Takes up the app on the spare stage, after asking if that would lose anything. Returns whether
/// there was no need to ask.
pub(in crate::console) fn propose(control: &mut Controller) -> bool {
    if confinement::bars_spare(control) {
        return false;
    }
    let document = control.parts.spare.slot.document().filter(|it| !it.status().is_over());
    let kind = document.map(|it| it.entry().kind);
    let slot = kind.and_then(|kind| Some(control.platform.storage()?.allocate(kind)));
    let is_loss = control.overview().has_unsaved_work()
        || slot.is_some_and(|slot| autosave::is_occupied(control, slot));
    let must_ask = is_loss && !control.client().is_script();
    if must_ask {
        control.confirm(Dialog::Replace, Staged::Spare(slot));
    } else {
        take_up(control, slot, false);
    }
    !must_ask
}

/// Seats this port at the spare stage, and whoever else was seated and has a seat there too.
pub(in crate::console) fn take_up(
    control: &mut Controller,
    slot: Option<Slot>,
    came_from_it: bool,
) {
    let own = control.port;
    if control.overview().is_taken(own) {
        return say_taken(control);
    } else if confinement::bars_spare(control) {
        return;
    }
    autosave::save_clock(control);
    let (next, last) = (&control.parts.spare, control.overview());
    let stays = |port| next.seats().includes(port);
    let mut others = control.parts.terminals.seated();
    others.retain(|&it| it != own);
    let rival = others.iter().copied().find(|&it| stays(it));
    let is_taken_over = last.state.save.is_saved && !last.seats().includes(own);
    let news = if is_taken_over { Message::TakenOver } else { Message::TableCleared };
    control
        .parts
        .terminals
        .seated()
        .into_iter()
        .for_each(|it| control.parts.terminals.end_privacy(it));
    control.parts.swap_stages(control.platform.now_ms());
    for port in others.into_iter().filter(|&it| Some(it) != rival) {
        control.at(port, go_to_menu);
        control.parts.say(port, &news);
    }
    let is_invited = HAS_NETWORK && friend::invite_if_vacant(control, slot);
    for port in rival.into_iter().chain([own]) {
        control.parts.terminals.output(port).clear_notes();
        control.at(port, sit);
    }
    autosave::assign(control, slot, came_from_it && !is_invited);
}

/// Shows the port its app from the start: who plays, and the board.
fn sit(control: &mut Controller) {
    menu::remember(control);
    menu::cover(control, None);
    (control.client().is_seated, control.client().focus) = (true, None);
    control.parts.reset(control.port, Reset::All, None);
    control.output().invalidate(Due::Board);
    let Some(entry) = control.overview().entry() else { return };
    let is_game = control.parts.stage.slot.game().is_some();
    control.say(if is_game { Message::Welcome } else { Message::Opened }(&entry.title));
    control.with_game(|game, cx| conduct::introduce(game, cx));
    control.send(Event::Seated);
    control.with_game(conduct::say_standing);
}

/// Takes the port's own seat at an app that is under way, and tells the other seat.
pub(in crate::console) fn arrive(control: &mut Controller) {
    control.parts.state.timers.clock_ms = control.platform.now_ms();
    sit(control);
    control.parts.tell_rival(control.port, Message::Joined);
}

pub(in crate::console) fn welcome_back(control: &mut Controller) {
    if control.client().is_seated {
        control.send(Event::Resumed);
    }
}

pub(super) fn join(control: &mut Controller) {
    if control.client().is_seated {
        return control.say(Message::AlreadySeated);
    } else if !control.overview().has_free_seat(control.port) {
        return control.say(Message::NoFreeSeat);
    }
    give_second_seat(control, control.port);
    arrive(control);
}

/// Gives `port` the second seat, if two people have shared a screen so far.
fn give_second_seat(control: &mut Controller, port: Port) {
    let table = control.parts.stage.slot.game_mut().map(|game| game.table_mut());
    if let Some(table) = table.filter(|table| table.is_shared()) {
        (table.seats[Player::Two].occupant, table.offer) = (Occupant::Person(port), None);
        for host in control.parts.terminals.seated() {
            control.parts.terminals.client_mut(host).private = None;
            control.parts.terminals.show_change(host);
        }
    }
    autosave::save(control);
}

/// Goes to the menu. The seat stays the port's own.
pub(in crate::console) fn leave(control: &mut Controller) {
    stand_up(control);
    go_to_menu(control);
}

/// Quits, but first asks if work would be lost. Asking to quit twice is an answer.
pub(in crate::console) fn ask_to_quit(control: &mut Controller) {
    let (config, state) = (control.client().config, &control.parts.state);
    let is_asked = matches!(state.dialogs[control.port as usize], Some(Dialog::Quit));
    match config.link {
        // A serial port cannot be closed.
        Link::Serial => dispatch::run_named(control, "menu", ""),
        Link::Lines | Link::Terminal { .. } if state.save.is_at_risk && !is_asked => {
            control.ask(Dialog::Quit);
        }
        _ => quit(control),
    }
}

pub(in crate::console) fn quit(control: &mut Controller) {
    menu::remember(control);
    control.parts.terminals.end_privacy(control.port);
    control.client().presence = Presence::Leaving;
    control.parts.terminals.adapt(control.port);
    stand_up(control);
    control.output().fall_silent();
}

fn stand_up(control: &mut Controller) {
    let (port, config) = (control.port, control.client().config);
    if !control.client().is_seated {
        return;
    }
    control.parts.terminals.end_privacy(port);
    autosave::save_clock(control);
    let is_told = config.link != Link::Pipe;
    let save = &control.parts.state.save;
    if is_told && save.is_saved && save.slot.is_some() {
        control.say(Message::GameKept);
    }
    control.parts.unseat(port);
}

fn go_to_menu(control: &mut Controller) {
    (control.client().is_seated, control.client().focus) = (false, None);
    control.parts.reset(control.port, Reset::All, None);
    menu::open(control);
    control.output().invalidate(Due::Board);
}
