//! Choosing a game, step by step or in one line, and the help.

use super::Controller;
use crate::console::prompt::Dialog;
use crate::mode::{GameSpec, Plan, read_tier};
use crate::player::Player;
use crate::random;
use crate::session::Terms;
use crate::terminal::output::Listing;
use crate::text::{Message, Words, joined};

/// The topic of the help that lists the commands.
pub(super) const COMMANDS: Words = Words::new("commands", "команды", "εντολές");

impl Controller<'_> {
    /// Begins the menu's questions about a game.
    pub(super) fn ask_about(&mut self, game: &GameSpec) {
        let mut plan = game.plan();
        plan.last_level = self.last_level(game.kind);
        self.plan_game(plan);
    }

    /// Asks the plan's next question, or starts its game.
    pub(super) fn plan_game(&mut self, mut plan: Plan) {
        self.parts.state.dialogs[self.port as usize] = None;
        match plan.next.take() {
            Some(question) => self.ask(Dialog::Setup(question, plan)),
            None => self.launch(&plan),
        }
    }

    /// A game's name, then in any order a level and the game's own choices.
    pub(super) fn new_game(&mut self, argument: &str) -> Option<()> {
        let (game, choices) = self.parts.catalog.split_game(argument)?;
        let mut words = choices.split_whitespace();
        let plan = words.try_fold(Plan::new(game.kind), |plan, word| match read_tier(word) {
            Some(difficulty) => Some(plan.against(Some(difficulty))),
            None => (game.read_option)(plan, word),
        })?;
        self.plan_game(plan);
        Some(())
    }

    fn launch(&mut self, plan: &Plan) {
        self.propose(plan.kind, &mut |mode, draft| {
            let toss = || Player::BOTH[random::below(draft.platform.rng(), 2) as usize];
            let own = plan.own.unwrap_or_else(toss);
            let terms = Terms { computer: plan.computer, own, clock: plan.clock, ..Terms::NEW };
            draft.session.seat_players(terms, draft.port);
            mode.start(plan, draft);
            true
        });
    }

    /// The rules of a game, or the commands. Each fits a screen of 24 lines.
    pub(super) fn help(&mut self, topic: &str) -> Option<()> {
        let (port, catalog) = (self.port, self.parts.catalog);
        let commands = self.overview().commands(port);
        let game = match catalog.game_called(topic) {
            None if topic.is_empty() => {
                catalog.game(self.session().kind).filter(|_| commands.mode.is_some())
            }
            None if COMMANDS.matches(topic) => {
                self.parts.terminals.begin_listing(port, Listing::Commands(0));
                return Some(());
            }
            None => return commands.find(topic).map(|(_, command)| self.say(command.usage())),
            game => game,
        };
        self.parts.terminals.open_page(port);
        let is_own = topic.is_empty() && game.is_some();
        match game {
            _ if is_own && self.with_mode(|mode, cx| mode.say_rules(cx)) == Some(true) => {}
            Some(game) => {
                [game.rules, game.notation].into_iter().for_each(|it| self.parts.say(port, it))
            }
            None => self.parts.say(port, &catalog.banner.about),
        }
        let config = self.client().config;
        if config.link.is_raw() {
            self.say(Message::Keys);
        }
        let usable = commands.usable();
        let words = usable.iter().map(|command| command.words.get(config.language));
        self.say(Message::CommandsAre(&joined(words, ", ")));
        Some(())
    }
}
