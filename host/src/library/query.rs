//! What the words of a search mean, and which rows they find.

use std::ops::RangeInclusive;

use parlour_core::chess::Color;
use parlour_core::console::GameKind;
use parlour_core::console::app::Words;

use super::captions::{Captions, fold};
use super::facts::{self, Facts, Speed};

/// By [`Score::rank_for`](super::facts::Score::rank_for). Words stand here as [`fold`] leaves them.
const RESULTS: [&[&str]; 3] = [
    &["won", "win", "wins", "победа", "победы", "выиграл", "выиграла", "νικη", "νικεσ"],
    &["drawn", "draw", "draws", "drew", "ничья", "ничьи", "ισοπαλια", "ισοπαλιεσ"],
    &["lost", "loss", "losses", "поражение", "поражения", "проиграл", "проиграла", "ηττα", "ηττεσ"],
];
const SIDES: [&[&str]; 2] =
    [&["white", "белые", "белыми", "λευκα"], &["black", "черные", "черными", "μαυρα"]];
const MINE: Words = Words::new("mine", "мои", "δικές");

/// A game is found if all of it holds. Texts are in folded letters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Query {
    /// Each is somewhere in the heading.
    words: Vec<String>,
    /// The player whose side and result are meant, in place of the user.
    player: Option<Name>,
    /// Whether the user, or that player, must be in the game.
    is_own: bool,
    side: Option<Color>,
    result: Option<usize>,
    speed: Option<Speed>,
    ratings: Vec<RangeInclusive<u32>>,
    dates: Vec<RangeInclusive<u32>>,
    /// As [`family`] gives it.
    opening: Option<String>,
    /// The key of a position that the game reached.
    pub(super) position: Option<u64>,
    /// A label of one of the player's mistakes, or `any`.
    pub(super) mistake: Option<String>,
}

#[derive(Clone, Debug)]
enum Name {
    Whole(String),
    /// Each is a whole word of it.
    Words(Vec<String>),
}

impl Query {
    /// With a `position:`, the words that mean nothing else are a player's name.
    pub(crate) fn parse(text: &str) -> Self {
        let mut query = Self::default();
        fold(text).split_whitespace().for_each(|word| query.add(word));
        if query.position.is_some() && query.player.is_none() && !query.words.is_empty() {
            let words = query.words.drain(..).map(|it| it.trim_matches([',', '"']).to_owned());
            (query.player, query.is_own) = (Some(Name::Words(words.collect())), true);
        }
        query
    }

    /// The games of the player with exactly this name.
    pub(crate) fn of_player(name: &str) -> Self {
        Self { player: Some(Name::Whole(name.into())), is_own: true, ..Self::default() }
    }

    /// False if a word names Battleship, of which no game is imported.
    pub(super) fn may_be_chess(&self) -> bool {
        !self
            .words
            .iter()
            .any(|it| matches!(it.parse(), Ok(GameKind::Battleship | GameKind::Battleship8)))
    }

    fn add(&mut self, word: &str) {
        let among = |lists: &[&[&str]]| lists.iter().position(|it| it.contains(&word));
        let key = |text| u64::from_str_radix(text, 16).ok();
        if let Some(result) = among(&RESULTS) {
            // A draw is one for both sides, and so needs no player.
            (self.result, self.is_own) = (Some(result), self.is_own || result != 1);
        } else if let Some(side) = among(&SIDES) {
            (self.side, self.is_own) = (Some(Color::ALL[side]), true);
        } else if MINE.matches(word) {
            self.is_own = true;
        } else if let Some(speed) = Speed::ALL.into_iter().find(|it| it.words().matches(word)) {
            self.speed = Some(speed);
        } else if let Some(ratings) = range(word, "-", rating) {
            self.ratings.push(ratings);
        } else if let Some(dates) = range(word, "..", days) {
            self.dates.push(dates);
        } else if let Some(days) = days(word).filter(|_| word.contains(['-', '/'])) {
            self.dates.push(days);
        } else {
            match word.split_once(':').filter(|it| !it.1.is_empty()) {
                Some(("player", name)) => {
                    (self.player, self.is_own) = (Some(Name::Whole(name.replace('_', " "))), true);
                }
                Some(("opening", name)) => self.opening = Some(name.replace('_', " ")),
                Some(("mistake", label)) => {
                    (self.mistake, self.is_own) = (Some(label.into()), true)
                }
                Some(("position", text)) if key(text).is_some() => self.position = key(text),
                _ => self.words.push(word.into()),
            }
        }
    }

    /// Whether it says nothing that a caption would have to be read for.
    pub(super) fn takes_any_caption(&self) -> bool {
        let has_range = !self.ratings.is_empty() || !self.dates.is_empty();
        let has_text = !self.words.is_empty() || self.opening.is_some();
        !(self.is_own || has_range || has_text || self.result.is_some() || self.speed.is_some())
    }

    /// Whether only a game of the library can be found.
    pub(crate) const fn needs_library(&self) -> bool {
        self.position.is_some() || self.mistake.is_some()
    }

    /// `names` are the user's. If the games were `played_here`, so is the side against a program.
    pub(crate) fn sieve<'a>(
        &'a self,
        captions: &'a Captions,
        names: &[String],
        played_here: bool,
    ) -> Sieve<'a> {
        let called = |name: &str| {
            let name = fold(name).replace('_', " ");
            let longest = name.split(' ').max_by_key(|it| it.len()).unwrap_or_default();
            captions.having(longest, |it| it.len() == name.len() && it.replace('_', " ") == name)
        };
        let subjects = match &self.player {
            Some(Name::Whole(name)) => vec![called(name)],
            Some(Name::Words(words)) => vec![captions.having(&words[0], |name| {
                words.iter().all(|word| name.split([' ', ',']).any(|it| it == word))
            })],
            None => names.iter().map(|it| called(it)).collect(),
        };
        let is_opening =
            |name: &String| captions.having("", |it| family(it).replace('_', " ") == *name);
        Sieve {
            query: self,
            captions,
            words: self
                .words
                .iter()
                .map(|it| (captions.having(it, |_| true), it.parse().ok().filter(|&it| it >= 100)))
                .collect(),
            opening: self.opening.as_ref().map(is_opening),
            subjects,
            has_person: played_here && self.player.is_none(),
        }
    }
}

/// A query, made ready for one table.
pub(crate) struct Sieve<'a> {
    query: &'a Query,
    captions: &'a Captions,
    /// For each word the texts that hold it, and the rating that it may be.
    words: Vec<(Vec<bool>, Option<u16>)>,
    opening: Option<Vec<bool>>,
    subjects: Vec<Vec<bool>>,
    has_person: bool,
}

impl Sieve<'_> {
    /// If the row is found, the side of the player whom the query is about, if it has that player.
    pub(crate) fn pass(&self, row: usize) -> Option<Option<Color>> {
        let (query, texts, facts) =
            (self.query, self.captions.numbers(row), self.captions.facts(row));
        let [_, _, white, black, _, opening] = texts;
        let has_word = |(marks, rating): &(Vec<bool>, Option<u16>)| {
            texts.iter().any(|&it| marks[it])
                || rating.is_some_and(|it| facts.ratings.contains(&it))
        };
        if !self.words.iter().all(has_word)
            || self.opening.as_ref().is_some_and(|marks| !marks[opening])
            || query.speed.is_some_and(|it| facts.speed != Some(it))
            || !query.dates.iter().all(|it| facts.date != 0 && it.contains(&facts.date))
        {
            return None;
        }
        let side_of = |marks: &Vec<bool>| match (marks[white], marks[black]) {
            (true, false) => Some(Color::White),
            (false, true) => Some(Color::Black),
            _ => None,
        };
        let subject =
            self.subjects.iter().find_map(side_of).or(facts.person.filter(|_| self.has_person));
        // In other people's games, `lost` and `black` are about the one whom a word names.
        let is_about_side =
            query.player.is_none() && (query.side.is_some() || query.result.is_some());
        let side = subject
            .or_else(|| self.words.iter().filter(|_| is_about_side).find_map(|it| side_of(&it.0)));
        let is_found = (side.is_some() || !query.is_own)
            && query.side.is_none_or(|it| side == Some(it))
            && query
                .result
                .is_none_or(|it| facts.score.rank_for(side.unwrap_or(Color::White)) == Some(it))
            && query.ratings.iter().all(|it| is_rated(&facts, subject, it));
        is_found.then_some(subject)
    }
}

/// In the subject's games it is the opponent's rating that counts, and in others either player's.
fn is_rated(facts: &Facts, subject: Option<Color>, range: &RangeInclusive<u32>) -> bool {
    let mut others = Color::ALL.into_iter().filter(|&it| subject != Some(it));
    others.any(|side| {
        let rating = facts.ratings[side as usize].into();
        rating != 0 && range.contains(&rating)
    })
}

/// An opening's name without its code and its variation: `Sicilian Defense`.
pub(crate) fn family(opening: &str) -> &str {
    let name = match opening.as_bytes() {
        [_, b'0'..=b'9', b'0'..=b'9', b' ', ..] => &opening[4..],
        _ => opening,
    };
    name.split([':', ',']).next().unwrap_or_default().trim()
}

/// Reads `A+`, `>A`, `<A`, `>=A`, `<=A` and `A-B`, where `read` gives all that `A` covers.
fn range(
    word: &str,
    dash: &str,
    read: fn(&str) -> Option<RangeInclusive<u32>>,
) -> Option<RangeInclusive<u32>> {
    let ends = |text| read(text).map(RangeInclusive::into_inner);
    Some(if let Some(from) = word.strip_suffix('+').or(word.strip_prefix(">=")) {
        ends(from)?.0..=u32::MAX
    } else if let Some(to) = word.strip_prefix("<=") {
        0..=ends(to)?.1
    } else if let Some(after) = word.strip_prefix('>') {
        ends(after)?.1 + 1..=u32::MAX
    } else if let Some(before) = word.strip_prefix('<') {
        0..=ends(before)?.0 - 1
    } else {
        match word.split_once(dash)? {
            (from, "") if dash == ".." => ends(from)?.0..=u32::MAX,
            ("", to) if dash == ".." => 0..=ends(to)?.1,
            (from, to) => ends(from)?.0..=ends(to)?.1,
        }
    })
}

fn rating(text: &str) -> Option<RangeInclusive<u32>> {
    text.parse().ok().filter(|it| (100..=4000).contains(it)).map(|it| it..=it)
}

/// A year, a month or a day.
fn days(text: &str) -> Option<RangeInclusive<u32>> {
    let is_plain = text.split(['.', '-', '/']).all(|it| it.parse::<u16>().is_ok());
    let date = Some(facts::date(text)).filter(|&it| is_plain && it != 0)?;
    let span = match (date % 10_000, date % 100) {
        (0, _) => 9999,
        (_, 0) => 99,
        _ => 0,
    };
    Some(date..=date + span)
}
