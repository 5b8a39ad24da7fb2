//! The command that opens the trainer from anywhere, and its own.

use parlour_core::apps::Chess;
use parlour_core::chess::Color;
use parlour_core::console::app::{
    Argument, Command, CommandSpec, Context, Launch, Listed, Service, Show, Verbatim, Words,
};
use parlour_core::start::Start;

use super::text::{self, SIDES};
use super::{Repertoire, Stage};

/// A command that has the words of the chess board's, and here this purpose.
const fn like(word: &str, purpose: Words) -> CommandSpec {
    CommandSpec::new(shared(word).words(), purpose)
}

const fn shared(word: &str) -> CommandSpec {
    Command::find(Chess::COMMANDS, word).expect("the board has this command").spec
}

const OPENINGS: CommandSpec = CommandSpec::new(
    text::NAME,
    Words::new("trains your openings", "тренировать свои дебюты", "εξάσκηση στα ανοίγματά σας"),
)
.aliases(&["repertoire", "репертуар", "ρεπερτόριο"])
.takes(Argument::OneOf(&["white", "black"]))
.unlisted();

const SIDE: CommandSpec = CommandSpec::new(
    Words::new("side", "сторона", "πλευρά"),
    Words::new(
        "goes to the other side's repertoire, or to that of white or black",
        "репертуар за другой цвет; можно назвать: белые или чёрные",
        "πάει στο ρεπερτόριο του άλλου χρώματος, ή σε λευκά ή μαύρα",
    ),
)
.takes(Argument::OneOf(&["white", "black"]));

const ADD: CommandSpec = CommandSpec::new(
    Words::new("add", "добавить", "προσθήκη"),
    Words::new(
        "FILE: adds the games and variations of a PGN file",
        "ФАЙЛ: добавить партии и варианты из файла PGN",
        "ΑΡΧΕΙΟ: προσθέτει τις παρτίδες και τις βαριάντες ενός PGN",
    ),
)
.takes(Argument::Text);

pub(super) const COMMANDS: &[Command<Repertoire>] = &[
    Command {
        spec: CommandSpec::new(
            Words::new("train", "учить", "εξάσκηση"),
            Words::new(
                "asks for the moves that are due",
                "повторить ходы, которым пришёл срок",
                "ρωτά τις κινήσεις που έχουν σειρά",
            ),
        ),
        run: |it, _, cx| if it.stage == Stage::Ask { cx.show(Show::Board) } else { it.go_on(cx) },
    },
    Command {
        spec: like(
            "hint",
            Words::new(
                "shows the move, which counts as missed",
                "показать ход; он считается забытым",
                "δείχνει την κίνηση, που μετρά ως λάθος",
            ),
        ),
        run: |it, _, cx| it.show_move(cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("build", "строить", "σύνθεση"),
            Words::new(
                "adds the moves that you make for both sides",
                "добавлять ходы, делая их за обе стороны",
                "προσθέτει τις κινήσεις που παίζετε και για τους δύο",
            ),
        ),
        run: |it, _, cx| it.browse(usize::MAX, None, cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("gaps", "пробелы", "κενά"),
            Words::new(
                "shows where your games left it, and the common replies that it lacks",
                "где ваши партии ушли от репертуара и каких частых ответов в нём нет",
                "πού ξέφυγαν οι παρτίδες σας, και ποιες συχνές απαντήσεις λείπουν",
            ),
        ),
        run: |it, _, cx| it.find_gaps(cx),
    },
    Command { spec: SIDE, run: switch },
    Command {
        spec: ADD,
        run: |it, path, cx| {
            if path.is_empty() { cx.say(ADD.purpose()) } else { it.add_file(path, cx) }
        },
    },
    Command { spec: shared("back"), run: |it, _, cx| it.step_back(cx) },
    Command { spec: shared("next"), run: |it, _, cx| it.step_on(cx) },
    Command { spec: shared("start"), run: |it, _, cx| it.browse(0, None, cx) },
    Command {
        spec: CommandSpec::new(
            Words::new("delete", "удалить", "διαγραφή"),
            Words::new(
                "takes out the last move and all after it",
                "убрать последний ход и всё после него",
                "αφαιρεί την τελευταία κίνηση και ό,τι ακολουθεί",
            ),
        ),
        run: |it, _, cx| it.delete(cx),
    },
    Command {
        spec: like(
            "undo",
            Words::new(
                "brings back what was deleted last",
                "вернуть удалённое",
                "επαναφέρει ό,τι διαγράφηκε τελευταίο",
            ),
        ),
        run: |it, _, cx| it.undelete(cx),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("games", "партии", "παρτίδες"),
            Words::new(
                "lists your games that reached this position",
                "ваши партии с этой позицией",
                "οι παρτίδες σας που έφτασαν σε αυτή τη θέση",
            ),
        ),
        run: |it, _, cx| it.open_games(cx),
    },
    Command { spec: shared("analyse"), run: |it, _, cx| it.analyse(cx) },
    Command {
        spec: shared("flip"),
        run: |it, _, cx| {
            it.is_flipped ^= true;
            cx.show(Show::Change);
        },
    },
    Command {
        spec: like(
            "fen",
            Words::new("prints the position", "показать позицию в FEN", "δείχνει τη θέση σε FEN"),
        ),
        run: |it, _, cx| cx.say_unbroken(Verbatim(it.line.end().fen())),
    },
    Command {
        spec: like(
            "pgn",
            Words::new(
                "prints the whole repertoire",
                "показать весь репертуар в PGN",
                "δείχνει όλο το ρεπερτόριο σε PGN",
            ),
        ),
        run: |it, _, cx| it.show_pgn(cx),
    },
];

/// The inner `None` is for no word at all.
fn read_side(word: &str) -> Option<Option<Color>> {
    let named = Color::ALL.into_iter().find(|&it| SIDES[it as usize].matches(word));
    (named.is_some() || word.is_empty()).then_some(named)
}

fn switch(trainer: &mut Repertoire, word: &str, cx: &mut Context) {
    match read_side(word) {
        Some(side) => _ = cx.open(Launch::new(Start::Repertoire(side.or(Some(!trainer.side()))))),
        None => cx.say(SIDE.purpose()),
    }
}

/// Offers `openings` wherever a port is.
#[derive(Debug)]
pub(crate) struct RepertoireCommand;

impl RepertoireCommand {
    pub(crate) const IDLE: Self = Self;
}

impl Service for RepertoireCommand {
    fn commands() -> &'static [Command<Self>] {
        &[Command {
            spec: OPENINGS,
            run: |_, word, cx| match read_side(word) {
                Some(side) => _ = cx.open(Launch::new(Start::Repertoire(side))),
                None => cx.say(SIDE.purpose()),
            },
        }]
    }
}
