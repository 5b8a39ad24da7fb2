//! Chess in the menu, and the questions that lead to a game of it.

use super::{computer, form};
use crate::apps::chess::options::{self, Options, SIDES, read_side};
use crate::apps::chess::player_of;
use crate::apps::chess::text::Message;
use crate::apps::lessons::path;
use crate::chess::{Color, Rules};
use crate::console::app::{
    Entry, GameKind, Localize, Menu, Plan, Poster, Scene, Verbatim, Words, phrase, read_tier,
    read_yes_or_no,
};
use crate::console::table::{Strength, Tier};
use crate::console::{Difficulty, Language, Style, TimeControl, text};

pub(super) const ENTRIES: &[Entry] = &[
    chess(Entry {
        variants: &[options::CHESS960],
        poster: Poster {
            badge: Some(path::RATING),
            ..form::poster(Words::new(
                "The full game by the FIDE laws, or Chess960.",
                "Полные правила ФИДЕ или шахматы-960.",
                "Το πλήρες παιχνίδι με τους κανόνες της FIDE, ή Σκάκι960.",
            ))
        },
        ..Entry::new(
            GameKind::Chess,
            Words::new("chess", "шахматы", "σκάκι"),
            Words::new("Chess", "Шахматы", "Σκάκι"),
            &Message::Rules(Rules::Fide),
            options::start,
        )
    }),
    chess(Entry {
        poster: form::poster(Words::new(
            "No check and no castling: take the king to win.",
            "Без шаха и рокировки: побеждает тот, кто взял короля.",
            "Χωρίς σαχ και ροκέ: κερδίζει όποιος πάρει τον βασιλιά.",
        )),
        ..Entry::new(
            GameKind::SimpleChess,
            Words::new("simple-chess", "простые-шахматы", "απλό-σκάκι"),
            Words::new("Simple chess", "Простые шахматы", "Απλό σκάκι"),
            &Message::Rules(Rules::Simple),
            options::start,
        )
    }),
];

const fn chess(game: Entry) -> Entry {
    Entry {
        notation: &Message::Notation,
        question: Some(opponent),
        summarize: super::save::summarize,
        read_option: options::read,
        options: &["white", "black", "random", "max", "rating", "960"],
        usual_style: match game.kind {
            GameKind::SimpleChess => |it| classic_if(!it.is_script() || is_greek(it)),
            _ => |it| classic_if(is_greek(it) && !it.is_full_screen()),
        },
        ..game
    }
}

fn is_greek(scene: &Scene) -> bool {
    scene.localizer.language == Language::Greek
}

const fn classic_if(is_classic: bool) -> Style {
    if is_classic { Style::Classic } else { Style::Unicode }
}

const RATINGS: [u16; 9] = [600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200];

const CLOCKS: [TimeControl; 4] = [
    TimeControl::minutes(3, 2),
    TimeControl::minutes(5, 3),
    TimeControl::minutes(10, 5),
    TimeControl::minutes(15, 10),
];

/// Sets the opponent, and goes on to the side if that is the computer.
fn against(plan: Plan, computer: Option<Difficulty>) -> Plan {
    plan.against(computer).then(if computer.is_some() { side } else { clock })
}

fn offer_levels(levels: impl Iterator<Item = Difficulty>, plan: Plan, menu: &mut Menu) {
    for level in levels {
        let label = phrase(|localizer, f| {
            text::Message::Computer(level).write(localizer, f)?;
            computer::rating_of(level, plan.kind)
                .map_or(Ok(()), |it| Message::About(it).write(localizer, f))
        });
        let short = phrase(|localizer, f| match level.0 {
            Strength::Level(number) => write!(f, "{number}"),
            _ => options::MAX.write(localizer, f),
        });
        menu.offer_as(short, label, against(plan, Some(level)));
    }
    menu.read(|typed| {
        Some(against(plan, Some(read_tier(typed).or_else(|| options::read_strength(typed))?)))
    });
}

fn opponent(plan: Plan, menu: &mut Menu) {
    if plan.options::<Options>().is_chess960 {
        menu.ask(phrase(|localizer, f| write!(f, "{}. ", localizer.say(Message::Chess960))));
    }
    menu.ask(text::Message::AskOpponent);
    let shuffled = options::shuffle(plan).map(|plan| plan.then(opponent));
    menu.read(|typed| shuffled.filter(|_| typed == "960"));
    menu.offer(text::Message::TwoPeople, against(plan, None));
    offer_levels(Tier::ALL.into_iter().map(Difficulty::named), plan, menu);
    menu.offer(Message::AnyLevel, plan.then(level));
    menu.offer(Message::AnyRating, plan.then(rating));
    shuffled.into_iter().for_each(|plan| menu.offer(Message::AnyStart, plan));
}

pub(super) fn level(plan: Plan, menu: &mut Menu) {
    menu.ask(Message::AskLevel);
    offer_levels(Difficulty::levels(), plan, menu);
}

pub(super) fn rating(plan: Plan, menu: &mut Menu) {
    menu.ask(Message::AskRating);
    let own = match plan.computer {
        Some(Difficulty(Strength::Rating(own))) if !RATINGS.contains(&own) => Some(own),
        _ => None,
    };
    let (lower, higher) = RATINGS.split_at(RATINGS.partition_point(|&it| Some(it) < own));
    for &rating in lower.iter().chain(&own).chain(higher) {
        menu.offer(Verbatim(rating), against(plan, Difficulty::rated(rating)));
    }
    offer_levels(None.into_iter(), plan, menu);
}

pub(super) fn side(plan: Plan, menu: &mut Menu) {
    let taking = |side: Option<Color>| plan.taking(side.map(player_of)).then(clock);
    menu.ask(Message::AskSide);
    SIDES.iter().for_each(|&(side, _)| menu.offer(Message::Side(side), taking(side)));
    menu.read(|typed| read_side(typed).map(taking));
}

pub(super) fn clock(plan: Plan, menu: &mut Menu) {
    menu.ask(Message::AskClock);
    menu.offer(Message::NoClock, plan.timed(None));
    let own = plan.clock.filter(|it| !CLOCKS.contains(it));
    CLOCKS.into_iter().chain(own).for_each(|it| menu.offer(Verbatim(it), plan.timed(Some(it))));
    menu.read(|typed| match read_yes_or_no(typed) {
        Some(false) => Some(plan.timed(None)),
        _ => Some(plan.timed(Some(typed.parse().ok()?))),
    });
}
