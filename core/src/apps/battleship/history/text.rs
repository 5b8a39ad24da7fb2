//! The words of Battleship's history.

use core::fmt::{self, Display};

use super::tally::{Berths, Rival};
use crate::console::app::{Argument, CommandSpec, Localizer, Player, Words};
use crate::console::text::Message as Shared;

pub(super) const HISTORY: CommandSpec = CommandSpec::new(
    Words::new("history", "история", "ιστορικό"),
    Words::new(
        "[NAME] shows the score at Battleship, and where the ships lay",
        "[ИМЯ] счёт в морском бое и места кораблей",
        "[ΟΝΟΜΑ] το σκορ στη ναυμαχία, και πού ήταν τα πλοία",
    ),
)
.takes(Argument::Text);

pub(super) const SIZE: CommandSpec = CommandSpec::new(
    Words::new("size", "размер", "μέγεθος"),
    Words::new(
        "shows the map of another size of board",
        "карта для поля другого размера",
        "ο χάρτης για ταμπλό άλλου μεγέθους",
    ),
);

pub(super) const REPLAY: CommandSpec = CommandSpec::new(
    Words::new("replay", "повтор", "επανάληψη"),
    Words::new(
        "lists the battles, to go through one",
        "список боёв, чтобы просмотреть один из них",
        "δείχνει τις μάχες, για να ξαναδείτε μία",
    ),
);

pub(super) const TITLE: Words =
    Words::new("Battleship history", "История боёв", "Ιστορικό ναυμαχίας");

pub(super) const SUMMARY: Words = Words::new(
    "Your score against each opponent, and where you put your ships.",
    "Ваш счёт с каждым соперником и любимые места кораблей.",
    "Το σκορ σας με κάθε αντίπαλο, και πού βάζετε τα πλοία σας.",
);

pub(super) const HELP: Words = Words::new(
    "A 3 on the map means that a ship lay there in about 3 fleets of 10. Fleets of two people on this machine count only under a name.",
    "Цифра 3 на карте значит, что корабль стоял там примерно в 3 расстановках из 10. Флоты двоих за этим устройством считаются только по имени.",
    "Το 3 στον χάρτη σημαίνει ότι εκεί ήταν πλοίο σε περίπου 3 στόλους στους 10. Οι στόλοι δύο παικτών σε αυτή τη συσκευή μετρούν μόνο με όνομα.",
);

pub(super) const ASK: Words = Words::new(
    "Type a name for that player's battles alone.",
    "Введите имя, чтобы увидеть бои только этого игрока.",
    "Γράψτε ένα όνομα για τις μάχες μόνο αυτού του παίκτη.",
);

pub(super) const NO_BATTLES: Words =
    Words::new("No finished battles.", "Законченных боёв нет.", "Καμία τελειωμένη μάχη.");

pub(super) const COLUMNS: [Words; 3] = [
    Words::new("Against", "Соперник", "Αντίπαλος"),
    Words::new("Won", "Побед", "Νίκες"),
    Words::new("Lost", "Пораж.", "Ήττες"),
];

pub(super) const MOST_USED: Words = Words::new("Most often", "Чаще всего", "Πιο συχνά");

pub(super) fn caption(berths: &Berths, localizer: Localizer) -> impl Display + use<> {
    let words =
        Words::new("Ships, in tenths. Fleets", "Корабли, из 10. Флотов", "Πλοία, στα 10. Στόλοι");
    let (words, fleets) = (words.get(localizer.language), berths.fleets);
    fmt::from_fn(move |f| write!(f, "{words}: {fleets}"))
}

pub(super) fn rival<'a>(rival: &'a Rival, localizer: Localizer<'a>) -> impl Display {
    let name = move |name: &'a str, player| {
        fmt::from_fn(move |f| match name {
            "" => localizer.say(Shared::Player(player)).fmt(f),
            _ => f.write_str(name),
        })
    };
    fmt::from_fn(move |f| match rival {
        Rival::Computer(level) => localizer.say(Shared::Level(*level)).fmt(f),
        Rival::Person(name) if name.is_empty() => {
            localizer.say(Words::new("A friend", "Друг", "Φίλος")).fmt(f)
        }
        Rival::Person(name) => f.write_str(name),
        Rival::Pair([one, two]) => {
            write!(f, "{} - {}", name(one, Player::One), name(two, Player::Two))
        }
        Rival::Others => localizer.say(Words::new("Others", "Остальные", "Άλλοι")).fmt(f),
    })
}
