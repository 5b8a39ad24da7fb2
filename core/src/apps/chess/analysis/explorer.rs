//! The explorer: what was played in the position on the board, in the front end's library.

use core::fmt::{self, Formatter};

use heapless::{String, Vec};

use super::{Analysis, tree};
use crate::apps::chess::board::notation;
use crate::chess::Position;
use crate::console::Language;
use crate::console::app::{
    Argument, CommandSpec, Context, Launch, Line, Localize, Localizer, Show, Words, read_yes_or_no,
};
use crate::job::Reply;
use crate::start::{Shelf, Start};

/// Only a desktop has a library, and a board spends no memory on one.
pub(super) const IS_BUILT: bool = cfg!(feature = "desktop");
pub(super) const ROWS: usize = if IS_BUILT { 12 } else { 0 };
const WORDS_BYTES: usize = if IS_BUILT { 200 } else { 0 };

pub(super) const EXPLORE: CommandSpec = CommandSpec::new(
    Words::new("explore", "статистика", "εξερεύνηση"),
    Words::new(
        "shows the moves played here: in all, white, black or NAME's games; \"explore games\" lists them",
        "ходы, сыгранные здесь: «все», «белые», «чёрные» или ИМЯ; «статистика партии» — их список",
        "οι κινήσεις που παίχτηκαν εδώ: «όλες», «λευκά», «μαύρα» ή ΟΝΟΜΑ· με «παρτίδες», ο κατάλογός τους",
    ),
)
.aliases(&["explorer"])
.takes(Argument::OneOf(&["all", "mine", "white", "black", "games", "off"]));

const ALL: Words = Words::new("all", "все", "όλες");
pub(super) const GAMES: Words = Words::new("games", "партии", "παρτίδες");

/// What a click can choose: each one's label, and its words.
pub(super) const CHOICES: [(Words, &str); 3] = [
    (Words::new("All", "Все", "Όλες"), ""),
    (Words::new("As White", "Белыми", "Με λευκά"), "white"),
    (Words::new("As Black", "Чёрными", "Με μαύρα"), "black"),
];

pub(super) const NONE: Words = Words::new(
    "No game went on from here.",
    "Отсюда не продолжалась ни одна партия.",
    "Καμία παρτίδα δεν συνέχισε από εδώ.",
);
const NO_LIBRARY: Words = Words::new(
    "The explorer needs the desktop's library of games.",
    "Для статистики нужна библиотека партий на компьютере.",
    "Η εξερεύνηση χρειάζεται τη βιβλιοθήκη παρτίδων του υπολογιστή.",
);

#[derive(Debug, Default)]
pub(super) struct Explorer {
    /// Whether the front end has a library.
    pub(super) is_offered: bool,
    is_on: bool,
    /// The words that choose the games.
    pub(super) words: String<WORDS_BYTES>,
    /// The commonest moves, in the position with this hash.
    pub(super) replies: Vec<Reply, ROWS>,
    hash: u64,
}

impl Explorer {
    /// Whether it has its place on the full screen.
    pub(super) fn is_shown(&self, position: &Position) -> bool {
        IS_BUILT && self.is_on && self.hash == position.zobrist_hash()
    }
}

impl Analysis {
    /// On the full screen it stays until it is turned off. Scrolling lines get one answer.
    pub(super) fn explore(&mut self, words: &str, cx: &mut Context) {
        if !IS_BUILT || cx.platform.explorer().is_none() {
            return cx.say(NO_LIBRARY);
        } else if !self.is_playable(cx) {
            return;
        } else if GAMES.matches(words) {
            return self.list_explored(cx);
        }
        let (explorer, is_full_screen) = (&mut self.explorer, cx.scene().is_full_screen());
        let switch = read_yes_or_no(words).filter(|_| words.chars().count() > 1);
        explorer.is_on = switch.unwrap_or(!(words.is_empty() && explorer.is_on && is_full_screen));
        if ALL.matches(words) {
            explorer.words.clear();
        } else if switch.is_none() && !words.is_empty() {
            let Ok(words) = words.try_into() else { return cx.say(EXPLORE.usage()) };
            explorer.words = words;
        }
        self.look_up(cx);
        if is_full_screen {
            cx.show(Show::Detail);
        } else if core::mem::take(&mut self.explorer.is_on) {
            self.say_replies(cx);
        }
    }

    /// Brings the explorer to the position on the board, if it is on.
    pub(super) fn look_up(&mut self, cx: &mut Context) {
        if !IS_BUILT || !self.explorer.is_on {
            return;
        }
        let (position, explorer) = (tree(&cx.scene()).position(self.node), &mut self.explorer);
        explorer.hash = position.zobrist_hash();
        explorer.replies.clear();
        let Some(library) = cx.platform.explorer() else { return };
        let is_read = library
            .replies(&position, &explorer.words, &mut |reply| _ = explorer.replies.push(reply));
        if !is_read {
            explorer.is_on = false;
            cx.report(crate::apps::library::UNREADABLE);
        }
    }

    fn say_replies(&self, cx: &mut Context) {
        let (position, letters) = (self.shown(&cx.scene()), notation::shown_letters(&cx.scene()));
        if self.explorer.replies.is_empty() {
            cx.say(NONE);
        }
        for reply in &self.explorer.replies {
            cx.say(Spoken(&position.san_in(reply.mv, letters), reply));
        }
    }

    /// Opens the list of the games that have reached the position.
    fn list_explored(&self, cx: &mut Context) {
        let position = self.shown(&cx.scene());
        let Some(key) = cx.platform.explorer().map(|it| it.key(&position)) else { return };
        let search: Result<Line, fmt::Error> =
            heapless::format!("position:{key:x} {}", self.explorer.words);
        // The list of what is kept always opens.
        if let Ok(search) = search {
            _ = cx.open(Launch::new(Start::Games(Shelf::Kept(&search))));
        }
    }

    /// The panel's links are its choices, its games, and then its moves.
    pub(super) fn follow_explorer(&mut self, link: usize, cx: &mut Context) {
        match link.checked_sub(CHOICES.len() + 1) {
            _ if !IS_BUILT => {}
            Some(row) => self
                .explorer
                .replies
                .get(row)
                .copied()
                .into_iter()
                .for_each(|it| self.play(it.mv, cx)),
            None if link == 0 => self.explore(ALL.english, cx),
            None => self.explore(CHOICES.get(link).map_or(GAMES.english, |it| it.1), cx),
        }
    }
}

/// White's, the drawn and Black's share of the finished games, so that they add up to `whole`.
pub(super) fn shares(results: [u32; 3], whole: usize) -> [usize; 3] {
    let [white, draws, black] = results.map(u64::from);
    let total = white + draws + black;
    let edge =
        |games: u64| (games * whole as u64 + total / 2).checked_div(total).unwrap_or(0) as usize;
    [edge(white), edge(white + draws) - edge(white), edge(total) - edge(white + draws)]
}

struct Spoken<'a>(&'a dyn fmt::Display, &'a Reply);

impl Localize for Spoken<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(mv, &Reply { games, results: [white, draws, black], .. }) = *self;
        match localizer.language {
            Language::English => write!(
                f,
                "{mv}: played {games}, White won {white}, drawn {draws}, Black won {black}."
            ),
            Language::Russian => write!(
                f,
                "{mv}: партий {games}, побед белых {white}, ничьих {draws}, побед чёрных {black}."
            ),
            Language::Greek => write!(
                f,
                "{mv}: παρτίδες {games}, νίκες λευκών {white}, ισοπαλίες {draws}, νίκες μαύρων {black}."
            ),
        }
    }
}
