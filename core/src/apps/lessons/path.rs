//! The player's path: a rating from games, the opponent that suits it, and what to do next.

use super::Lesson;
use super::course::Practice;
use super::student::Student;
use super::text::Message;
use crate::chess::human::Rating;
use crate::chess::lapse::{Lapse, Lapses};
use crate::chess::puzzle::progress;
use crate::console::Difficulty;
use crate::console::app::{Context, Glance, Localize};
use crate::console::table::Strength;

/// What a game adds to a lapse that it shows. Each later game takes a quarter off.
const WEIGHT: u8 = 63;
/// One lapse is forgotten after three games without it.
const NOTICEABLE: u8 = 32;
/// The rated opponents that are offered stand so far apart.
const STEP: u16 = 100;

/// The menu's line on what to do next.
pub(crate) const ADVICE: Glance = Glance {
    read: |cx| {
        let student = Student::glance(cx);
        let [kind, number] = match advise(&student) {
            Advice::Begin => [0, 0],
            Advice::Continue(lesson) => [1, lesson.number.into()],
            Advice::Study(lesson) => [2, lesson.number.into()],
            Advice::Practise(lesson) => [3, lesson.number.into()],
            Advice::Play(rating) => [4, rating],
        };
        Some([kind, number].map(u32::from))
    },
    write: |[kind, number], localizer, f| {
        let lesson = Lesson::numbered(number as u8).unwrap_or(Lesson::FIRST);
        let advice = match kind {
            0 => Advice::Begin,
            1 => Advice::Continue(lesson),
            2 => Advice::Study(lesson),
            3 => Advice::Practise(lesson),
            _ => Advice::Play(number as u16),
        };
        Message::Advice(advice).write(localizer, f)
    },
};

/// The player's rating, once a game has been rated.
pub(crate) const RATING: Glance = Glance {
    read: |cx| {
        let rating = Student::glance(cx).rating;
        (rating.tried > 0).then_some([rating.points.into(), 0])
    },
    write: |[points, _], _, f| write!(f, "{points}"),
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Advice {
    Begin,
    /// With the course.
    Continue(&'static Lesson),
    /// The lesson about the player's commonest lapse.
    Study(&'static Lesson),
    /// The puzzles or the drill of that lesson, which is done.
    Practise(&'static Lesson),
    /// Against this rating.
    Play(u16),
}

fn advise(student: &Student) -> Advice {
    let weight = |&lapse: &Lapse| student.lapses[lapse as usize];
    // Of two that weigh the same, the earlier is the more basic.
    let worst = Lapse::ALL.into_iter().rev().max_by_key(weight);
    let remedy = worst.filter(|it| weight(it) >= NOTICEABLE).and_then(remedy);
    let has_practice =
        |it: &Lesson| matches!(it.practice, Some(Practice::Theme(_) | Practice::Drill(_)));
    let latest = Lesson::all().filter(|it| student.done.count(it) > 0).last();
    let open =
        latest.and_then(|it| Lesson::all().skip(it.index()).find(|it| !student.done.has(it)));
    match (remedy, open, student.rating.tried) {
        (Some(lesson), ..) if !student.done.has(lesson) => Advice::Study(lesson),
        (Some(lesson), ..) if has_practice(lesson) => Advice::Practise(lesson),
        (_, Some(lesson), games) if games > 0 || lesson.is_basic() => Advice::Continue(lesson),
        (_, _, 0) if latest.is_none() => Advice::Begin,
        _ => Advice::Play(suited(student)),
    }
}

fn remedy(lapse: Lapse) -> Option<&'static Lesson> {
    let key = match lapse {
        Lapse::HungPiece => "safety",
        Lapse::EarlyMate => "threats",
        Lapse::MissedMate => "mate",
        Lapse::Stalemate => "stalemate",
        Lapse::QueenEnding => "queen-mate",
        Lapse::RookEnding => "rook-mate",
        Lapse::BackRank => "back-rank",
        Lapse::Fork => "fork",
        Lapse::Pin => "pin",
        Lapse::Skewer => "skewer",
        Lapse::Discovery => "discovery",
    };
    Lesson::all().find(|it| it.key == key)
}

/// The lesson that the list points at.
pub(super) fn next_lesson(student: &Student) -> &'static Lesson {
    match advise(student) {
        Advice::Continue(lesson) | Advice::Study(lesson) => lesson,
        _ => Lesson::all().find(|it| !student.done.has(it)).unwrap_or(Lesson::FIRST),
    }
}

fn suited(student: &Student) -> u16 {
    Rating::nearest(student.rating.points.saturating_add(STEP / 2) / STEP * STEP).get()
}

/// The rated opponent that is nearest to the player.
pub(crate) fn opponent(cx: &mut Context) -> Difficulty {
    Difficulty(Strength::Rating(suited(&Student::glance(cx))))
}

/// A beginner's own rating, since a new player's puzzles would be too hard.
pub(super) fn puzzle_rating(cx: &mut Context) -> Option<u16> {
    Some(suited(&Student::glance(cx))).filter(|&it| it < progress::FIRST_RATING)
}

/// Whether the player took that opponent for the last game, and so will want the next one too.
pub(crate) fn is_followed(cx: &mut Context) -> bool {
    Student::glance(cx).follows_path
}

/// A game begins against an opponent of this rating.
pub(crate) fn begin_game(opponent: u16, is_rated: bool, cx: &mut Context) {
    Student::edit(cx, &mut |it| {
        (it.is_game_rated, it.follows_path) = (is_rated, opponent == suited(it))
    });
}

/// The player has had help.
pub(crate) fn unrate_game(cx: &mut Context) {
    Student::edit(cx, &mut |it| it.is_game_rated = false);
}

/// Notes a game against an opponent of this rating, in which the player scored so many percent.
pub(crate) fn end_game(opponent: u16, score: u8, lapses: Lapses, cx: &mut Context) {
    let mut before = None;
    let student = Student::edit(cx, &mut |it| {
        for lapse in Lapse::ALL {
            let weight = &mut it.lapses[lapse as usize];
            *weight =
                (*weight - *weight / 4).saturating_add(WEIGHT * u8::from(lapses.contains(lapse)));
        }
        if core::mem::take(&mut it.is_game_rated) {
            before = Some(it.rating.points);
            it.rating.update(opponent, score);
        }
    });
    let points = student.rating.points;
    cx.say(match before {
        Some(before) => Message::NewRating(points, points.wrapping_sub(before).cast_signed()),
        None => Message::Unrated,
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lapse_has_a_lesson() {
        assert_eq!(Lapse::ALL.into_iter().find(|&it| remedy(it).is_none()), None);
    }
}
