//! The table of Battleship commands, and the buttons of each phase.

use super::debrief::Seek;
use super::map::STATE;
use super::text::{Message, preferences};
use super::{Battleship, memory};
use crate::apps::common::{FILE, HINT, LAST, PIECES, RANK, SQUARE, UNDO};
use crate::apps::look::{self, LOOK};
use crate::console::app::{Argument, Command, CommandSpec, Context, Service, Show, Words};

pub(super) const PLACING: &[&str] = &["rotate", "swap", "undo", "auto", "clear", "look"];
pub(super) const ARRANGED: &[&str] = &["ready", "shuffle", "undo", "clear", "look"];
pub(super) const WAITING: &[&str] = &["undo", "look"];
pub(super) const HANDING_OVER: &[&str] = &["look"];
pub(super) const SHOOTING: &[&str] = &["hint", "fleet", "look", "resign"];
pub(super) const HUNTING: &[&str] = &["hint", "state", "look", "resign"];
pub(super) const AIMING: &[&str] = &["fire", "undo", "hint", "fleet", "look", "resign"];
pub(super) const STEPPING: &[&str] = &["start", "back", "next", "end"];

type Texts = [&'static str; 3];

const fn spec([en, ru, el]: Texts, [english, russian, greek]: Texts) -> CommandSpec {
    CommandSpec::new(Words::new(en, ru, el), Words::new(english, russian, greek))
}

const fn in_play(words: Texts, purpose: Texts) -> CommandSpec {
    spec(words, purpose).until_over()
}

const AUTO: CommandSpec = in_play(
    ["auto", "авто", "αυτόματα"],
    [
        "places the remaining ships at random",
        "расставить остальные корабли случайно",
        "βάζει τυχαία τα υπόλοιπα πλοία",
    ],
);
const SHUFFLE: CommandSpec = in_play(
    ["shuffle", "перемешать", "ανακάτεμα"],
    [
        "places the whole fleet anew, at random",
        "расставить весь флот заново, случайно",
        "ξαναβάζει τυχαία όλο τον στόλο",
    ],
);
const CLEAR: CommandSpec = in_play(
    ["clear", "очистить", "άδειασμα"],
    [
        "takes all your ships off the board",
        "убрать с поля все свои корабли",
        "βγάζει όλα τα πλοία σας από το ταμπλό",
    ],
);
const ROTATE: CommandSpec = in_play(
    ["rotate", "поворот", "περιστροφή"],
    [
        "turns the ship under the cursor",
        "повернуть корабль под курсором",
        "περιστρέφει το πλοίο στον δρομέα",
    ],
)
.aliases(&["στροφή"]);
const SWAP: CommandSpec = in_play(
    ["swap", "другой", "άλλο"],
    [
        "places another ship first",
        "поставить сначала другой корабль",
        "διαλέγει άλλο πλοίο για τοποθέτηση",
    ],
);
const READY: CommandSpec = in_play(
    ["ready", "готово", "έτοιμο"],
    ["ends the placing of your fleet", "закончить расстановку", "ολοκληρώνει την τοποθέτηση"],
);
const FIRE: CommandSpec = in_play(
    ["fire", "огонь", "πυρ"],
    [
        "fires the salvo that is aimed, or at the CELLS after it",
        "дать залп по выбранным или по указанным КЛЕТКАМ",
        "ρίχνει την ομοβροντία, ή στα ΤΕΤΡΑΓΩΝΑ που ακολουθούν",
    ],
)
.takes(Argument::Text);
const FLEET: CommandSpec = spec(
    ["fleet", "флот", "στόλος"],
    ["shows your own ships", "показать свои корабли", "δείχνει τα πλοία σας"],
);
const START: CommandSpec = spec(
    ["start", "начало", "αρχή"],
    ["after the battle, shows its start", "после боя: его начало", "μετά τη μάχη: η αρχή της"],
);
const BACK: CommandSpec = spec(
    ["back", "назад", "πίσω"],
    [
        "after the battle, goes one shot back",
        "после боя: на выстрел назад",
        "μετά τη μάχη: μία βολή πίσω",
    ],
);
const NEXT: CommandSpec = spec(
    ["next", "вперёд", "μπροστά"],
    [
        "after the battle, goes one shot on",
        "после боя: на выстрел вперёд",
        "μετά τη μάχη: μία βολή μπροστά",
    ],
);
const END: CommandSpec = spec(
    ["end", "конец", "τέλος"],
    ["after the battle, shows its end", "после боя: его конец", "μετά τη μάχη: το τέλος της"],
);
const AXES: CommandSpec = spec(
    ["axes", "оси", "άξονες"],
    [
        "numbers (3,7) or letters (D8)",
        "цифры (3,7) или буквы (Г8)",
        "αριθμοί (3,7) ή γράμματα (D8)",
    ],
)
.takes(Argument::OneOf(&["numbers", "letters"]));
const CALLS: CommandSpec = spec(
    ["calls", "ответы", "απαντήσεις"],
    [
        "in Russian, full (Попадание, Утопил) or short (Ранил, Убил)",
        "полные («Попадание», «Утопил») или краткие («Ранил», «Убил»)",
        "στα ρωσικά: full (Попадание, Утопил) ή short (Ранил, Убил)",
    ],
)
.takes(Argument::OneOf(&["full", "short"]));
const FORGET: CommandSpec = spec(
    ["forget", "забыть", "ξέχνα"],
    [
        "[NAME] clears what hard has learnt of a player",
        "[ИМЯ] стереть то, что сложный уровень узнал об игроке",
        "[ΟΝΟΜΑ] σβήνει όσα έμαθε το δύσκολο επίπεδο για τον παίκτη",
    ],
)
.takes(Argument::Text);

pub(super) const COMMANDS: &[Command<Battleship>] = &[
    Command { spec: UNDO.until_over(), run: |it, _, cx| it.take_back(cx) },
    Command { spec: HINT, run: |it, _, cx| it.show_heat(cx) },
    Command { spec: LAST, run: |it, _, cx| it.describe_last(cx) },
    Command { spec: RANK, run: Battleship::describe_row },
    Command { spec: FILE, run: Battleship::describe_column },
    Command { spec: SQUARE, run: Battleship::describe_cell },
    Command { spec: PIECES, run: |it, _, cx| it.show_fleet(cx) },
    Command { spec: AUTO, run: |it, _, cx| it.place_rest(cx) },
    Command { spec: ROTATE, run: |it, _, cx| it.rotate(cx) },
    Command { spec: SWAP, run: |it, _, cx| it.swap_ship(cx) },
    Command { spec: SHUFFLE, run: |it, _, cx| it.shuffle(cx) },
    Command { spec: CLEAR, run: |it, _, cx| it.clear(cx) },
    Command { spec: READY, run: |it, _, cx| it.declare_ready(cx) },
    Command { spec: FIRE, run: Battleship::fire_typed },
    Command { spec: FLEET, run: |it, _, cx| it.show_fleet(cx) },
    Command { spec: STATE, run: |it, _, cx| it.show_map(cx) },
    Command { spec: START, run: |it, _, cx| it.step(Seek::Start, cx) },
    Command { spec: BACK, run: |it, _, cx| it.step(Seek::Back, cx) },
    Command { spec: NEXT, run: |it, _, cx| it.step(Seek::Next, cx) },
    Command { spec: END, run: |it, _, cx| it.step(Seek::End, cx) },
    Command {
        spec: AXES,
        run: |it, word, cx| set_axes(word, it.dialect(&cx.scene()).has_letters(), cx),
    },
    Command { spec: LOOK, run: |it, word, cx| look::switch(word, it.style(&cx.scene()), cx) },
    Command { spec: CALLS, run: |_, word, cx| set_calls(word, cx) },
    Command { spec: FORGET, run: Battleship::forget },
];

/// The commands that also work outside a game of Battleship. Only its help lists them.
#[derive(Debug)]
pub struct Anywhere;

impl Anywhere {
    pub const IDLE: Self = Self;
}

impl Service for Anywhere {
    fn commands() -> &'static [Command<Self>] {
        const COMMANDS: &[Command<Anywhere>] = &[
            Command {
                spec: AXES.unlisted(),
                run: |_, word, cx| {
                    set_axes(word, preferences::wants_letters(&cx.scene()) == Some(true), cx)
                },
            },
            Command { spec: CALLS.unlisted(), run: |_, word, cx| set_calls(word, cx) },
            Command {
                spec: FORGET.unlisted(),
                run: |_, name, cx| {
                    if !memory::forget(name, cx) {
                        cx.say(Message::ForgetWhom.anywhere());
                    }
                },
            },
        ];
        COMMANDS
    }
}

/// Whether `word` is the second of two. With no word, it is the one that is not in use.
fn choose(word: &str, words: [Words; 2], is_second: bool) -> Option<bool> {
    let position = words.iter().position(|it| it.matches(word));
    if word.is_empty() { Some(!is_second) } else { position.map(|at| at == 1) }
}

fn set_axes(word: &str, has_letters: bool, cx: &mut Context) {
    let words = [preferences::AXES[1], preferences::AXES[2]];
    let Some(has_letters) = choose(word, words, has_letters) else { return cx.say(AXES.usage()) };
    preferences::set_letters(has_letters, cx);
    cx.say(Message::AxesAre { has_letters }.anywhere());
    cx.show(Show::Change);
}

fn set_calls(word: &str, cx: &mut Context) {
    let words = preferences::CALLS;
    let Some(is_short) = choose(word, words, preferences::wants_short_calls(&cx.scene())) else {
        return cx.say(CALLS.usage());
    };
    preferences::set_short_calls(is_short, cx);
    cx.say(Message::CallsAre { is_short }.anywhere());
}
