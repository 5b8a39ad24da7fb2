//! The console's own table of commands.

use super::Controller;
use crate::mode::{Argument, CommandSpec, Needs};
use crate::text::Words;

/// One row of the console's table. Its handler returns `None` for an argument that it cannot read.
pub(in crate::console) struct BuiltIn {
    pub(in crate::console) spec: CommandSpec,
    pub(super) run: fn(&mut Controller, &str) -> Option<()>,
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
            Words::new("graphics", "графика", "γραφικά"),
            Words::new(
                "pieces as pictures, blocks or glyphs",
                "вид фигур: картинки, блоки или символы",
                "κομμάτια ως εικόνες, μπλοκ ή σύμβολα",
            ),
        )
        .takes(Argument::OneOf(&["pictures", "blocks", "glyphs"])),
        run: |it, name| it.set_detail(name),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("quit", "выход", "έξοδος"),
            Words::new(
                "leaves Parlour; on a serial port, goes to the menu",
                "выйти из Parlour, а на последовательном порту — в меню",
                "κλείνει το Parlour· σε σειριακή θύρα, γυρίζει στο μενού",
            ),
        )
        .aliases(&["exit"]),
        run: plain!(ask_to_quit),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("menu", "меню", "μενού"),
            Words::new("goes back to the menu", "вернуться в меню", "γυρίζει στο μενού"),
        )
        .for_host()
        .needs_leave(),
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
                "[1 or 2] NAME, of at most 64 bytes; \"name -\" drops it",
                "[1 или 2] ИМЯ, до 64 байт; «имя -» убирает его",
                "[1 ή 2] ΟΝΟΜΑ, έως 64 byte· το «όνομα -» το σβήνει",
            ),
        )
        .takes(Argument::Text)
        .needs(Needs::Game),
        run: |it, text| it.rename(text),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("say", "сказать", "πες"),
            Words::new(
                "sends TEXT of up to 100 characters to the other port",
                "отправить сопернику ТЕКСТ длиной до 100 знаков",
                "στέλνει στον αντίπαλο ΚΕΙΜΕΝΟ έως 100 χαρακτήρες",
            ),
        )
        .takes(Argument::Prose)
        .needs(Needs::Game),
        run: |it, text| it.chat(text),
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
