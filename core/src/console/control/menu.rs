//! Choosing a game, step by step or in one line, and the help.

use core::fmt;

use super::Control;
use crate::battleship::Hunt;
use crate::console::input::{Command, Word, split_word};
use crate::console::prompt::{Choice, Dialog, Plan};
use crate::console::text::{Message, joined};
use crate::console::{Difficulty, GameKind};
use crate::random;
use crate::table::{Game, PLAYERS, Terms, color_of, new_game};

impl Control<'_> {
    /// Takes one more choice for a new game, and asks for the next or starts it.
    pub(super) fn plan_game(&mut self, dialog: Option<Dialog>, choice: Choice) {
        match (dialog, choice) {
            (_, Choice::Game(kind)) => self.ask(Dialog::Opponent(Plan::new(kind))),
            (Some(Dialog::Opponent(plan)), Choice::Solo) => {
                self.launch(Plan { is_solo: true, ..plan })
            }
            (Some(Dialog::Opponent(plan)), Choice::AnyLevel) => self.ask(Dialog::Level(plan)),
            (Some(Dialog::Opponent(plan) | Dialog::Level(plan)), Choice::Opponent(computer)) => {
                let plan = Plan { computer, ..plan };
                match computer {
                    _ if !plan.kind.is_chess() => self.launch(plan),
                    Some(_) => self.ask(Dialog::Side(plan)),
                    None => self.ask(Dialog::Clock(plan)),
                }
            }
            (Some(Dialog::Side(plan)), Choice::Side(side)) => {
                self.ask(Dialog::Clock(Plan { side, ..plan }))
            }
            (Some(Dialog::Clock(plan)), Choice::Clock(clock)) => {
                self.launch(Plan { clock, ..plan })
            }
            _ => {}
        }
    }

    pub(super) fn names_game(&self, text: &str) -> bool {
        matches!(Word::read(split_word(text).0), Some(Word::Game(_)))
    }

    pub(super) fn new_game(&mut self, argument: &str) {
        match read_plan(argument) {
            Some(plan) => self.launch(plan),
            None => self.say(Message::Usage(Command::New)),
        }
    }

    fn launch(&mut self, plan: Plan) {
        self.propose(|it, table| {
            let rng = it.platform.rng();
            let mut terms = Terms::new();
            (terms.computer, terms.clock) = (plan.computer, plan.clock);
            terms.side =
                plan.side.unwrap_or_else(|| color_of(PLAYERS[random::below(rng, 2) as usize]));
            table.game = if plan.is_solo {
                Game::Hunt { hunt: Hunt::random(rng), given_up: false }
            } else {
                new_game(plan.kind, rng)
            };
            terms.seat(table, it.port);
            true
        });
    }

    /// The rules of a game, or the commands. Each fits a screen of 24 lines.
    pub(super) fn help(&mut self, topic: &str) {
        let kind = match (Word::read(topic), Command::read(topic)) {
            (Some(Word::Game(kind)), _) => Some(kind),
            (Some(Word::Commands), _) => return self.list_commands(),
            (_, Some(command)) => return self.say(Message::Usage(command)),
            _ if topic.is_empty() => self.table().map(|table| table.kind()),
            _ => return self.say(Message::Usage(Command::Help)),
        };
        self.open_page();
        match kind {
            Some(kind) => {
                self.say(Message::Rules(kind));
                self.say(Message::Notation(kind));
            }
            None => self.say(Message::About),
        }
        if self.client().config.link.is_raw() {
            self.say(Message::Keys);
        }
        let (language, commands) = (self.client().config.language, self.usable_commands());
        self.say(Message::CommandsAre(&joined(commands.iter().map(|it| it.word(language)), ", ")));
    }

    fn list_commands(&mut self) {
        self.open_page();
        let language = self.client().config.language;
        for command in self.usable_commands() {
            let text = self.room().voice(self.port).render(Message::Purpose(command));
            let line = fmt::from_fn(|f| write!(f, "{:<11}{text}", command.word(language)));
            self.say(Message::Verbatim(&line));
        }
    }

    fn usable_commands(&self) -> heapless::Vec<Command, { Command::COUNT }> {
        Command::all().filter(|&command| self.is_in_scope(command)).collect()
    }

    /// Lets the full screen step aside, so that long text can be scrolled and copied.
    pub(super) fn open_page(&mut self) {
        let client = self.client();
        client.is_reading |= client.screen().is_some();
        self.console.adapt(self.port);
    }
}

/// A game's name, then in any order a level, a side, a clock or `solo`.
fn read_plan(text: &str) -> Option<Plan> {
    let mut words = text.split_whitespace();
    let Word::Game(kind) = Word::read(words.next()?)? else { return None };
    let mut plan = Plan::new(kind);
    for word in words {
        match Word::read(word) {
            Some(Word::Skill(skill)) => plan.computer = Some(Difficulty::named(skill)),
            Some(Word::Solo) if kind == GameKind::Battleship8 => plan.is_solo = true,
            _ if !kind.is_chess() => return None,
            Some(Word::Side(side)) => plan.side = side,
            _ if word.contains('+') => plan.clock = Some(word.parse().ok()?),
            _ => plan.computer = Some(word.parse().ok()?),
        }
    }
    Some(plan)
}
