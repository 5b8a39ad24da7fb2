//! Sends a finished line to the answer, command or move that it is.

use super::{Control, Staged};
use crate::battleship::Player;
use crate::chess::Move;
use crate::console::input::{Command, Scope, split_word};
use crate::console::output::Due;
use crate::console::prompt::{Choice, Dialog, Prompt};
use crate::console::text::Message;
use crate::table::Name;

impl Control<'_> {
    pub(super) fn obey(&mut self, text: &str) {
        let prompt = self.room().prompt(self.port);
        let (word, argument) = split_word(text);
        if text.is_empty() {
            if let Prompt::HandOver(_) | Prompt::Hide(_) | Prompt::Ask(Dialog::Ready(_)) = prompt {
                self.choose(prompt, Choice::Proceed);
            }
        } else if let Some(command) = Command::read(word) {
            self.run(command, argument);
        } else if let Some(choice) = prompt.answer(&self.room().choices(self.port), text) {
            self.choose(prompt, choice);
        } else {
            self.play(prompt, text);
        }
    }

    fn play(&mut self, prompt: Prompt, text: &str) {
        use Dialog::{Overwrite, Promotion, Replace, Resign, Target, Which};
        let may_move = self.room().is_playing(self.port)
            && self.table().is_some_and(|it| it.holds(self.port, it.turn()));
        match prompt {
            Prompt::Menu if self.names_game(text) => self.new_game(text),
            Prompt::Place { .. } => self.place_typed(text),
            Prompt::HandOver(_) if self.client().dialog.is_none() => self.place_typed(text),
            Prompt::Shoot(_) | Prompt::Ask(Dialog::Ready(_)) => self.shoot_typed(text),
            Prompt::Move(_) | Prompt::Ask(Target(_) | Promotion(..) | Which(..)) => {
                self.move_typed(text)
            }
            // As over the board, a move declines an offer.
            Prompt::Consent(_) if may_move => self.move_typed(text),
            Prompt::Consent(_) | Prompt::Ask(Replace | Overwrite | Resign) => {
                self.complain(text, Message::AnswerYesOrNo);
            }
            Prompt::HandOver(_) | Prompt::Hide(_) => self.complain(text, Message::PressEnterFirst),
            Prompt::Over => self.complain(text, Message::GameIsOver),
            Prompt::Wait(_) | Prompt::WaitForFleet(_) => self.complain(text, Message::NotYourTurn),
            _ => self.complain(text, Message::NotAChoice),
        }
    }

    pub(super) fn choose(&mut self, prompt: Prompt, choice: Choice) {
        let dialog = match choice {
            Choice::Command(_) => None,
            _ => self.client().dialog.take(),
        };
        match (choice, prompt) {
            (Choice::Command(command), _) => self.run(command, ""),
            (Choice::Saved(index), _) => self.resume_listed(index),
            (Choice::Language(_) | Choice::Style(_), _) => self.prefer(choice),
            (Choice::Move(mv), _) => self.make_move(mv),
            (Choice::Promote(role), Prompt::Ask(Dialog::Promotion(from, to))) => {
                self.make_move(Move::new(from, to, Some(role)));
            }
            (Choice::Proceed, Prompt::HandOver(player)) => {
                self.begin_privacy(player);
                self.client().look.is_peek = dialog == Some(Dialog::Peek);
            }
            (Choice::Proceed, Prompt::Hide(_)) => self.hide_fleet(),
            (Choice::Yes | Choice::No, Prompt::Consent(offer)) => {
                self.answer_offer(offer, choice == Choice::Yes);
            }
            (Choice::Yes, Prompt::Over) => self.offer_rematch(),
            (Choice::No, Prompt::Over) => self.leave(),
            (Choice::Yes, Prompt::Ask(Dialog::Resign)) => self.resign(),
            (Choice::Yes, _) => match self.console.staged.take_if(|(port, _)| *port == self.port) {
                Some((_, Staged::Draft(slot))) => self.replace_table(slot),
                Some((_, Staged::File(path))) => self.export(&path, true),
                None => {}
            },
            (Choice::No | Choice::Proceed, _) => {}
            _ => self.plan_game(dialog, choice),
        }
    }

    /// Whether the command has a meaning for this port in its present game.
    pub(super) fn is_in_scope(&self, command: Command) -> bool {
        self.objection(command).is_none()
    }

    fn objection(&self, command: Command) -> Option<Message<'static>> {
        use Command::{Join, Load, Menu, New, Resume, Save, Uci};
        let is_for_host = matches!(command, New | Resume | Join | Load | Uci | Save | Menu);
        if is_for_host && self.room().client(self.port).config.is_guest {
            return Some(Message::NotForGuests);
        }
        match (command.scope(), self.table().map(|table| table.kind().is_chess())) {
            (Scope::Anywhere, _) => None,
            (_, None) => Some(Message::NoGame),
            (Scope::Chess, Some(false)) | (Scope::Battleship, Some(true)) => {
                Some(Message::NotInThisGame)
            }
            _ => None,
        }
    }

    pub(super) fn run(&mut self, command: Command, argument: &str) {
        use Command::*;
        if command == Fen && !argument.is_empty() {
            return self.set_position(argument);
        } else if let Some(objection) = self.objection(command) {
            return self.say(objection);
        } else if !argument.is_empty() && !command.takes_argument() {
            return self.say(Message::Usage(command));
        } else if matches!(command, Undo | Hint | Resign | Draw | Auto | Rotate)
            && !self.room().is_playing(self.port)
        {
            return self.say(Message::GameIsOver);
        }
        self.client().dialog.take_if(|it| {
            matches!(it, Dialog::Ready(_)) && matches!(command, Hint | Fleet | Pieces)
        });
        let is_chess = self.room().is_at_chess(self.port);
        match command {
            Help => self.help(argument),
            New => self.new_game(argument),
            Resume => self.resume(argument),
            Join => self.join(),
            Load => drop(self.begin_paste("")),
            Lang | Style | Screen | Color => self.set_preference(command, argument),
            Uci => self.switch_to_uci(),
            Quit => self.quit(),
            Menu => self.leave(),
            Board => self.output().invalidate(Due::Board),
            Undo if is_chess => self.offer_undo(),
            Undo => self.take_ship_back(),
            Hint if is_chess => self.request_hint(),
            Hint => self.show_heat(),
            Resign if self.client().is_script() => self.resign(),
            Resign => self.ask(Dialog::Resign),
            Rematch => self.offer_rematch(),
            Name => self.rename(argument),
            Save => self.export(argument, false),
            Cancel => self.cancel(),
            Pieces if !is_chess => self.show_fleet(),
            Last | Rank | File | Square | Pieces => self.describe(command, argument),
            Auto => self.place_rest(),
            Rotate => self.rotate(),
            Fleet => self.show_fleet(),
            Moves => self.list_moves(argument),
            Draw => self.offer_draw(),
            Flip => self.flip(),
            Fen => self.show_fen(),
            Pgn => self.show_pgn(),
            Back | Next | Start | End => self.step(command),
        }
    }

    fn cancel(&mut self) {
        let client = self.client();
        (client.dialog, client.look.focus, client.is_reading) = (None, None, false);
        client.look.forget_position();
    }

    fn resign(&mut self) {
        let Some(player) = self.room().player_at_keys(self.port) else { return };
        let Some(table) = self.table_mut() else { return };
        table.resign(player);
        self.changed();
        self.announce_end();
    }

    /// `name Anna` names the player at the keys, and `name 2 Anna` player 2.
    fn rename(&mut self, argument: &str) {
        let port = self.port;
        let Some(typist) = self.room().player_at_keys(port) else { return };
        let Some(table) = self.table_mut() else { return };
        let (player, text) = match split_word(argument) {
            ("1", text) => (Player::One, text),
            ("2", text) => (Player::Two, text),
            _ => (typist, argument),
        };
        if text.is_empty() || text.len() > Name::MAX_BYTES {
            return self.say(Message::Usage(Command::Name));
        } else if table.seat(player).port().is_some_and(|owner| owner != port) {
            return self.say(Message::NotYourSeat);
        }
        table.seats[player as usize].name = Name::new(text);
        self.save();
        self.say(Message::Renamed(player));
        self.redraw_seats();
    }
}
