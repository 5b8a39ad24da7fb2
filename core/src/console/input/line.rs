//! Sends a finished line to the command, answer or move that it is.

use crate::console::app::{Argument, Event, Expects, Input, split_word};
use crate::console::control::{Controller, dispatch, menu, seating};
use crate::console::situation::{Choice, Dialog, Situation};
use crate::console::state::Staged;
use crate::console::store::{autosave, export, resume};
use crate::console::table::{conduct, offers};
use crate::console::text::Message;
use crate::console::{Place, settings};
use crate::typing;

pub(super) fn obey(control: &mut Controller, line: &str) {
    let (port, overview, text) = (control.port, control.overview(), typing::trim(line));
    let (situation, (word, argument)) = (overview.situation(port), split_word(text));
    let is_menu = matches!(situation, Situation::Menu);
    if text.is_empty() {
        if matches!(situation, Situation::App(own, _) if own.expects == Expects::Enter) {
            send(control, Input::Enter);
        }
    } else if is_menu && let Some(entry) = overview.catalog.entry_called(text) {
        // At the menu, a game's name comes before a command of the same word.
        choose(control, &situation, Choice::Entry(entry));
    } else if let Some((owner, command)) = overview.commands(port).find(word) {
        let prose =
            line.trim_start().split_once(' ').filter(|_| command.argument == Argument::Prose);
        dispatch::run(control, owner, command, prose.map_or(argument, |(_, rest)| rest.trim()));
    } else if is_menu
        && overview.catalog.split_entry(text).is_none()
        && let Some(is_read) = crate::console::menu::input::type_value(control, text)
    {
        if !is_read {
            control.with_context(|cx| cx.complain(text, Message::NotAValue));
        }
    } else if let Some(choice) =
        situation.answer(&control.overview().answers(port, &situation), text)
    {
        choose(control, &situation, choice);
    } else {
        play(control, &situation, text);
    }
}

pub(super) fn send(control: &mut Controller, input: Input) {
    control.send(Event::Input(input));
}

fn play(control: &mut Controller, situation: &Situation, text: &str) {
    let (port, overview) = (control.port, control.overview());
    let has_turn =
        || overview.slot.game().is_some_and(|it| overview.seats().holds(port, it.turn()));
    let complaint = match *situation {
        Situation::Menu if overview.catalog.split_entry(text).is_some() => {
            return dispatch::run_named(control, "new", text);
        }
        Situation::Ask(Dialog::Setup(question, plan)) => match plan.answer_in_words(question, text)
        {
            Some(plan) => return menu::follow(control, plan),
            None => Message::NotAChoice,
        },
        Situation::App(..) => return send(control, Input::Line(text)),
        // As over the board, a move declines an offer.
        Situation::Consent(_) if overview.is_active(port) && has_turn() => {
            return send(control, Input::Line(text));
        }
        Situation::Over(_) => Message::GameIsOver,
        Situation::Wait(..) => Message::NotYourTurn,
        _ if situation.wants_yes_or_no() => Message::AnswerYesOrNo,
        _ => Message::NotAChoice,
    };
    control.with_context(|cx| cx.complain(text, complaint));
}

pub(super) fn choose(control: &mut Controller, situation: &Situation, choice: Choice) {
    if choice.has_number() {
        control.parts.state.dialogs[control.port as usize] = None;
    }
    match (choice, *situation) {
        (Choice::Command(owner, command), _) => dispatch::run(control, owner, command, ""),
        (Choice::Entry(entry), _) => menu::ask_about(control, entry),
        (Choice::Saved(index), _) => {
            let place = Place::Unfinished(control.parts.state.saved[index].slot);
            resume::resume_place(control, place);
        }
        (Choice::Answer(index), Situation::Ask(Dialog::Setup(question, plan))) => {
            plan.answer(question, index).into_iter().for_each(|plan| menu::follow(control, plan));
        }
        (Choice::Answer(index), Situation::Ask(Dialog::Settings(row))) => {
            crate::console::control::settings::answer(control, row, index);
        }
        (Choice::Answer(index), _) => send(control, Input::Answer(index)),
        (Choice::Proceed, _) => send(control, Input::Enter),
        (Choice::Language(it), _) => control.with_context(|cx| settings::set_language(it, cx)),
        (Choice::Style(it), _) => control.with_context(|cx| settings::set_style(it, cx)),
        (_, Situation::Consent(offer)) => {
            control.with_game(|game, cx| {
                offers::answer(offer, matches!(choice, Choice::Yes), game, cx)
            });
        }
        (Choice::Yes, Situation::Over(_)) => _ = control.with_game(offers::offer_rematch),
        (Choice::No, Situation::Over(_)) => seating::leave(control),
        (Choice::Yes, Situation::Ask(Dialog::Resign)) => _ = control.with_game(conduct::resign),
        (Choice::Yes, Situation::Ask(Dialog::Quit)) => seating::quit(control),
        (Choice::Yes, _) => match control.parts.state.staged.take_if(|it| it.0 == control.port) {
            Some((_, Staged::Spare(slot))) => seating::take_up(control, slot, false),
            Some((_, Staged::Slot(slot))) => autosave::assign(control, Some(slot), false),
            Some((_, Staged::File(path))) => _ = export::export(control, &path, true),
            None => {}
        },
        (Choice::No, _) => {}
    }
}
