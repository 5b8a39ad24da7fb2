//! The console's own table of commands.

use super::{Controller, friend, menu, seating};
use crate::console::app::{Argument, CommandSpec, Needs, Reset, Show, Words};
use crate::console::situation::Dialog;
use crate::console::store::{export, resume};
use crate::console::table::{conduct, offers};
use crate::console::{help, settings};

/// One row of the console's table.
pub(in crate::console) struct BuiltIn {
    pub(in crate::console) spec: CommandSpec,
    pub(super) run: Run,
}

pub(super) enum Run {
    Plain(fn(&mut Controller)),
    /// Returns `None` for an argument that it cannot read.
    Reading(fn(&mut Controller, &str) -> Option<()>),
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
        run: Run::Reading(help::help),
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
        .takes(Argument::Game),
        run: Run::Reading(menu::new_game),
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
        .takes(Argument::Game),
        run: Run::Reading(resume::resume),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("join", "войти", "σύνδεση"),
            Words::new(
                "joins a friend's game by its CODE; on a board, another port's game",
                "войти в игру друга по КОДУ, а на плате — в игру другого порта",
                "μπαίνει σε παιχνίδι φίλου με ΚΩΔΙΚΟ· σε πλακέτα, άλλης θύρας",
            ),
        )
        .takes(Argument::Text),
        run: Run::Reading(friend::join_by_code),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("settings", "настройки", "ρυθμίσεις"),
            Words::new(
                "shows every setting, to change it",
                "показать и изменить настройки",
                "δείχνει και αλλάζει τις ρυθμίσεις",
            ),
        ),
        run: Run::Plain(super::settings::open),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("lang", "язык", "γλώσσα"),
            Words::new("en, ru or el", "en, ru или el", "en, ru ή el"),
        )
        .aliases(&["language"])
        .takes(Argument::OneOf(&["en", "ru", "el"])),
        run: Run::Reading(|it, name| match name {
            "" => ask(it, Dialog::Language),
            _ => settings::read_language(name)
                .map(|new| it.with_context(|cx| settings::set_language(new, cx))),
        }),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("style", "стиль", "στυλ"),
            Words::new(
                "classic, unicode, ascii, text or default",
                "classic, unicode, ascii, text или default",
                "classic, unicode, ascii, text ή default",
            ),
        )
        .takes(Argument::OneOf(&["classic", "unicode", "ascii", "text", "default"])),
        run: Run::Reading(|it, name| match name {
            "" => ask(it, Dialog::Style),
            _ => settings::read_style(name)
                .map(|new| it.with_context(|cx| settings::set_style(new, cx))),
        }),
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
        run: Run::Reading(|it, word| it.with_context(|cx| settings::set_screen(word, cx))),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("color", "цвет", "χρώμα"),
            Words::new("off, 16 or 256", "off, 16 или 256", "off, 16 ή 256"),
        )
        .aliases(&["colour"])
        .takes(Argument::Text),
        run: Run::Reading(|it, name| it.with_context(|cx| settings::set_colors(name, cx))),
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
        run: Run::Reading(|it, name| it.with_context(|cx| settings::set_detail(name, cx))),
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
        run: Run::Plain(seating::ask_to_quit),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("menu", "меню", "μενού"),
            Words::new("goes back to the menu", "вернуться в меню", "γυρίζει στο μενού"),
        )
        .needs_leave(),
        run: Run::Plain(seating::leave),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("board", "поле", "ταμπλό"),
            Words::new("shows the board", "показать поле или доску", "δείχνει το ταμπλό"),
        )
        .aliases(&["доска", "σκακιέρα"])
        .needs(Needs::App),
        run: Run::Plain(|it| it.with_context(|cx| cx.show(Show::Board))),
    },
    BuiltIn {
        spec: CommandSpec::new(
            Words::new("resign", "сдаться", "εγκατάλειψη"),
            Words::new("gives the game up", "признать поражение", "εγκαταλείπει το παιχνίδι"),
        )
        .aliases(&["παραίτηση"])
        .needs(Needs::Game)
        .until_over(),
        run: Run::Plain(|it| match it.client().is_script() {
            true => _ = it.with_game(conduct::resign),
            false => it.ask(Dialog::Resign),
        }),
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
        run: Run::Plain(|it| _ = it.with_game(offers::offer_rematch)),
    },
    BuiltIn {
        spec: CommandSpec::new(
            settings::NAME,
            Words::new(
                "[1 or 2] NAME, of at most 64 bytes; \"name -\" drops it",
                "[1 или 2] ИМЯ, до 64 байт; «имя -» убирает его",
                "[1 ή 2] ΟΝΟΜΑ, έως 64 byte· το «όνομα -» το σβήνει",
            ),
        )
        .takes(Argument::Text),
        run: Run::Reading(super::settings::name),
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
        run: Run::Reading(|it, text| it.with_game(|game, cx| conduct::chat(text, game, cx))?),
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
        .needs(Needs::Document),
        run: Run::Reading(|it, path| export::export(it, path, false)),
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
        run: Run::Plain(|it| {
            (it.client().focus, it.client().is_reading) = (None, false);
            it.parts.reset(it.port, Reset::Position, None)
        }),
    },
];

fn ask(control: &mut Controller, dialog: Dialog) -> Option<()> {
    control.ask(dialog);
    Some(())
}
