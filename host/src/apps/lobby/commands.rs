//! What can be typed in the lobby.

use parlour_core::console::app::{Argument, Command, CommandSpec, Context, Words};

use super::items::USUAL_LEVEL;
use super::{Lobby, Order, Step};
use crate::lichess::terms::{LEVELS, Opponent, Terms, Wish};
use crate::lichess::{Matter, Message};

pub(super) const COMMANDS: &[Command<Lobby>] = &[
    Command {
        spec: CommandSpec::new(
            Words::new("seek", "искать", "ζήτηση"),
            Words::new(
                "finds an opponent, as in \"seek 10+5 rated\" or \"seek 3d 960\"",
                "найти соперника: «искать 10+5 рейтинговая», «искать 3д 960»",
                "βρίσκει αντίπαλο: «ζήτηση 10+5 βαθμολογημένη», «ζήτηση 3η 960»",
            ),
        )
        .takes(Argument::Text),
        run: |it, words, cx| it.ask_for(Opponent::Anyone, words, cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("challenge", "вызвать", "πρόκληση"),
            Words::new(
                "NAME or \"ai LEVEL\", and terms such as \"5+3 rated black\"",
                "ИМЯ или «ai УРОВЕНЬ» и условия: «5+3 рейтинговая чёрные»",
                "ΟΝΟΜΑ ή «ai ΕΠΙΠΕΔΟ», και όροι όπως «5+3 βαθμολογημένη μαύρα»",
            ),
        )
        .takes(Argument::Text),
        run: Lobby::challenge,
    },
    Command {
        spec: CommandSpec::new(
            Words::new("accept", "принять", "αποδοχή"),
            Words::new(
                "accepts the challenge, or the one with this NUMBER",
                "принять вызов, можно по НОМЕРУ",
                "δέχεται την πρόκληση, ή εκείνη με τον ΑΡΙΘΜΟ",
            ),
        )
        .takes(Argument::Text),
        run: |it, number, cx| match it.challenge_at(number) {
            Some(matter @ Matter::Incoming(_)) => it.orders.push(Order::TakeUp(matter)),
            _ => cx.say(Message::WhichChallenge),
        },
    },
    Command {
        spec: CommandSpec::new(
            Words::new("decline", "отклонить", "απόρριψη"),
            Words::new(
                "declines the challenge, or the one with this NUMBER",
                "отклонить вызов, можно по НОМЕРУ",
                "απορρίπτει την πρόκληση, ή εκείνη με τον ΑΡΙΘΜΟ",
            ),
        )
        .takes(Argument::Text),
        run: Lobby::decline,
    },
    Command {
        spec: CommandSpec::new(
            Words::new("cancel", "отмена", "άκυρο"),
            Words::new(
                "drops the question, or else your seek or challenge",
                "отменить вопрос, а если его нет — поиск или вызов",
                "ακυρώνει την ερώτηση, αλλιώς την αναζήτηση ή την πρόκλησή σας",
            ),
        ),
        run: |it, _, cx| {
            cx.drop_question();
            cx.point_at(None);
            match it.step {
                Step::Hall => it.orders.extend(it.waiting().cloned().map(Order::TurnDown)),
                Step::Name | Step::Terms(_) => it.go_to(Step::Hall, cx),
            }
        },
    },
];

impl Lobby {
    /// Without words, it asks for the terms.
    fn ask_for(&mut self, opponent: Opponent, words: &str, cx: &mut Context) {
        let wish = Wish { opponent, terms: Terms::USUAL };
        if words.is_empty() {
            self.go_to(Step::Terms(wish), cx);
        } else {
            self.wish_in_words(wish, words, cx);
        }
    }

    fn challenge(&mut self, argument: &str, cx: &mut Context) {
        let (name, words) = first_word(argument);
        if name.is_empty() {
            self.go_to(Step::Name, cx);
        } else if name.eq_ignore_ascii_case("ai") {
            match first_word(words) {
                ("", _) => self.ask_for(Opponent::Computer(USUAL_LEVEL), "", cx),
                (level, words) => match level.parse().ok().filter(|it| LEVELS.contains(it)) {
                    Some(level) => self.ask_for(Opponent::Computer(level), words, cx),
                    None => cx.say(Message::NoSuchLevel),
                },
            }
        } else if let Some(opponent) = Opponent::named(name) {
            self.ask_for(opponent, words, cx);
        } else {
            cx.say(Message::NotAName);
        }
    }

    pub(super) fn decline(&mut self, number: &str, cx: &mut Context) {
        match self.challenge_at(number) {
            Some(Matter::Game(_)) | None => cx.say(Message::WhichChallenge),
            Some(matter) => self.orders.push(Order::TurnDown(matter)),
        }
    }

    /// Without a number it is the only challenge, or else the one that is pointed at.
    fn challenge_at(&self, number: &str) -> Option<Matter> {
        let number = match (number, &self.incoming().collect::<Vec<_>>()[..]) {
            ("", &[only]) => only,
            ("", _) => self.pointed?,
            _ => number.parse().ok()?,
        };
        self.hall.rows.iter().find(|it| it.number == number).map(|it| it.matter.clone())
    }

    /// The numbers of the challenges to the player.
    pub(super) fn incoming(&self) -> impl Iterator<Item = usize> {
        let rows = self.hall.rows.iter();
        rows.filter(|it| matches!(it.matter, Matter::Incoming(_))).map(|it| it.number)
    }

    /// The player's own real-time seek or challenge.
    pub(super) fn waiting(&self) -> Option<&Matter> {
        self.hall.rows.iter().map(|it| &it.matter).rfind(|it| match it {
            Matter::Outgoing(challenge) => challenge.terms().pace.is_real_time(),
            matter => matches!(matter, Matter::Seek(_)),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
