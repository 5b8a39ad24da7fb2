//! The console's own table of commands, and running a command of any table.

use super::Controller;
use crate::console::prompt::Dialog;
use crate::mode::{Argument, CommandSpec, Needs, Owner, Reset};
use crate::player::Player;
use crate::session::Name;
use crate::terminal::input::split_word;
use crate::terminal::output::Due;
use crate::text::{Message, Words};

/// One row of the console's table. Its handler returns `None` for an argument that it cannot read.
pub(in crate::console) struct BuiltIn {
    pub(in crate::console) spec: CommandSpec,
    run: fn(&mut Controller, &str) -> Option<()>,
}

/// Makes a handler of an action that takes no argument.
macro_rules! plain {
    ($action:ident) => {
        |controller, _| {
            controller.$action();
            Some(())
        }
    };
}

pub(in crate::console) const BUILT_IN: &[BuiltIn] = &[
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("help", "помощь", "βοήθεια"),
            Words::new(
                "the rules; or \"help commands\", \"help chess\", \"help undo\"",
                "правила; ещё «помощь команды», «помощь шахматы»",
                "οι κανόνες· επίσης «βοήθεια εντολές», «βοήθεια σκάκι»",
            ),
        )
        .aliases(&["?", "справка"])
        .takes(Argument::Topic),
        run: |it, topic| it.help(topic),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("new", "играть", "νέο"),
            Words::new(
                "GAME [LEVEL] [SIDE] [CLOCK], as in \"new chess easy black 5+3\"",
                "ИГРА [УРОВЕНЬ] [ЦВЕТ] [ЧАСЫ]: «играть шахматы лёгкий чёрные 5+3»",
                "ΠΑΙΧΝΙΔΙ [ΕΠΙΠΕΔΟ] [ΧΡΩΜΑ] [ΡΟΛΟΪ]: «νέο σκάκι εύκολο μαύρα 5+3»",
            ),
        )
        .aliases(&["новая", "новый", "новые", "νέα"])
        .takes(Argument::Game)
        .for_host(),
        run: |it, text| it.new_game(text),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("resume", "продолжить", "συνέχεια"),
            Words::new(
                "continues the latest game, or that of a GAME or a FILE",
                "вернуться к последней игре, к названной ИГРЕ или открыть ФАЙЛ",
                "συνεχίζει το τελευταίο παιχνίδι, ένα ΠΑΙΧΝΙΔΙ ή ένα ΑΡΧΕΙΟ",
            ),
        )
        .takes(Argument::Game)
        .for_host(),
        run: |it, text| it.resume(text),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("join", "войти", "σύνδεση"),
            Words::new(
                "takes the free seat of another port's game",
                "занять свободное место в игре другого порта",
                "παίρνει την ελεύθερη θέση σε παιχνίδι άλλης θύρας",
            ),
        )
        .for_host(),
        run: plain!(join),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("lang", "язык", "γλώσσα"),
            Words::new("en, ru or el", "en, ru или el", "en, ru ή el"),
        )
        .aliases(&["language"])
        .takes(Argument::OneOf(&["en", "ru", "el"])),
        run: |it, name| it.set_language(name),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("style", "стиль", "στυλ"),
            Words::new(
                "classic, unicode, ascii or text",
                "classic, unicode, ascii или text",
                "classic, unicode, ascii ή text",
            ),
        )
        .takes(Argument::OneOf(&["classic", "unicode", "ascii", "text"])),
        run: |it, name| it.set_style(name),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("screen", "экран", "οθόνη"),
            Words::new(
                "on draws the game in place, and off scrolls",
                "вкл — полный экран, выкл — строки",
                "on για πλήρη οθόνη, off για γραμμές",
            ),
        )
        .takes(Argument::Text),
        run: |it, word| it.set_screen(word),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("color", "цвет", "χρώμα"),
            Words::new("off, 16 or 256", "off, 16 или 256", "off, 16 ή 256"),
        )
        .aliases(&["colour"])
        .takes(Argument::Text),
        run: |it, name| it.set_colors(name),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("quit", "выход", "έξοδος"),
            Words::new("leaves Parlour", "выйти из Parlour", "κλείνει το Parlour"),
        )
        .aliases(&["exit"]),
        run: plain!(quit),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("menu", "меню", "μενού"),
            Words::new("goes back to the menu", "вернуться в меню", "γυρίζει στο μενού"),
        )
        .for_host(),
        run: plain!(leave),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("board", "поле", "ταμπλό"),
            Words::new("shows the board", "показать поле или доску", "δείχνει το ταμπλό"),
        )
        .aliases(&["доска", "σκακιέρα"])
        .needs(Needs::Game),
        run: plain!(show_board),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("resign", "сдаться", "εγκατάλειψη"),
            Words::new("gives the game up", "признать поражение", "εγκαταλείπει το παιχνίδι"),
        )
        .aliases(&["παραίτηση"])
        .needs(Needs::UnfinishedGame),
        run: plain!(ask_to_resign),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("rematch", "реванш", "ρεβάνς"),
            Words::new(
                "plays again once the game is over",
                "сыграть ещё раз, когда игра окончена",
                "νέο παιχνίδι μετά το τέλος",
            ),
        )
        .needs(Needs::Game),
        run: plain!(offer_rematch),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("name", "имя", "όνομα"),
            Words::new(
                "[1 or 2] NAME, of at most 64 bytes",
                "[1 или 2] ИМЯ, до 64 байт",
                "[1 ή 2] ΟΝΟΜΑ, έως 64 byte",
            ),
        )
        .takes(Argument::Text)
        .needs(Needs::Game),
        run: |it, text| it.rename(text),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("save", "сохранить", "αποθήκευση"),
            Words::new(
                "FILE, to resume elsewhere; FILE.pgn writes chess as PGN",
                "ФАЙЛ с игрой; ФАЙЛ.pgn — партия в PGN",
                "ΑΡΧΕΙΟ για συνέχεια αλλού· ΑΡΧΕΙΟ.pgn για PGN",
            ),
        )
        .takes(Argument::Text)
        .needs(Needs::Game)
        .for_host(),
        run: |it, path| it.export(path, false),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("cancel", "отмена", "άκυρο"),
            Words::new(
                "drops the question being asked",
                "отменить текущий вопрос",
                "ακυρώνει την ερώτηση",
            ),
        ),
        run: plain!(cancel),
    },
];

impl Controller<'_> {
    pub(super) fn run(&mut self, owner: Owner, command: &'static CommandSpec, argument: &str) {
        let (port, overview) = (self.port, self.overview());
        if let Some(objection) = overview.commands(port).objection((owner, command)) {
            return self.say(objection);
        } else if !argument.is_empty() && command.argument == Argument::None {
            return self.say(command.usage());
        } else if command.needs == Needs::UnfinishedGame && !overview.is_playing(port) {
            return self.say(Message::GameIsOver);
        }
        match owner {
            Owner::Console(row) if (BUILT_IN[row].run)(self, argument).is_none() => {
                self.say(command.usage())
            }
            Owner::Service(index, row) => {
                self.with_context(|_, services, cx| {
                    services.run(index, row, argument, cx.for_service(index))
                });
            }
            Owner::Mode(row) => self.with_slot(|slot, cx| slot.run(row, argument, cx)),
            Owner::Console(_) | Owner::OtherMode => {}
        }
    }

    /// Gives the port for good to the service that has this command.
    pub(in crate::console) fn dedicate(&mut self, word: &str) {
        if let Some((Owner::Service(index, _), _)) = self.overview().commands(self.port).find(word)
        {
            self.with_service(index, |service, cx| service.dedicate(cx));
        }
    }

    fn show_board(&mut self) {
        self.invalidate(Due::Board);
    }

    pub(super) fn cancel(&mut self) {
        (self.client().focus, self.client().is_reading) = (None, false);
        self.parts.reset(self.port, Reset::Position, None);
    }

    fn ask_to_resign(&mut self) {
        if self.client().is_script() { self.resign() } else { self.ask(Dialog::Resign) }
    }

    pub(super) fn resign(&mut self) {
        self.with_mode(|mode, cx| mode.resign(cx.scene().typist(mode.turn()), cx));
    }

    /// `name Anna` names the player at the keys, and `name 2 Anna` player 2.
    fn rename(&mut self, argument: &str) -> Option<()> {
        let (port, overview) = (self.port, self.overview());
        let (player, text) = match split_word(argument) {
            ("1", text) => (Player::One, text),
            ("2", text) => (Player::Two, text),
            _ => (overview.scene(port).typist(overview.mode?.turn()), argument),
        };
        if text.is_empty() || text.len() > Name::MAX_BYTES {
            return None;
        } else if overview.session.seat(player).port().is_some_and(|owner| owner != port) {
            self.say(Message::NotYourSeat);
        } else {
            self.session().seats[player as usize].name = Name::new(text);
            self.save();
            self.say(Message::Renamed(player));
            self.at_every_seat(|it| it.invalidate(Due::Redraw));
        }
        Some(())
    }
}
