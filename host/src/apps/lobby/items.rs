//! The numbered rows of each of the lobby's pages.

use parlour_core::chess::Color;

use super::{Lobby, Step};
use crate::lichess::terms::{LEVELS, Opponent, Pace, Terms, Wish};
use crate::lichess::{FIXED_ROWS, Matter, Message, Standing};

pub(super) const USUAL_LEVEL: u8 = 3;

/// The site's usual clocks. Each page has those that the site allows there.
const PACES: [Pace; 9] = [
    Pace::minutes(3, 2),
    Pace::minutes(5, 0),
    Pace::minutes(5, 3),
    Pace::minutes(10, 0),
    Pace::minutes(10, 5),
    Pace::minutes(15, 10),
    Pace::minutes(30, 0),
    Pace::Days(1),
    Pace::Days(3),
];

pub(super) struct Item {
    pub(super) number: usize,
    pub(super) label: Message,
    pub(super) pick: Pick,
}

pub(super) enum Pick {
    SignIn,
    Step(Step),
    /// The same page, with one of its terms changed.
    Change(Wish),
    Wish(Wish),
    Matter(Matter),
}

impl Item {
    /// Rows of one kind stand together.
    pub(super) const fn is_secondary(&self) -> bool {
        matches!(self.pick, Pick::Change(_) | Pick::Matter(_))
    }

    pub(super) const fn awaits_player(&self) -> bool {
        match &self.pick {
            Pick::Matter(Matter::Game(game)) => game.is_my_turn,
            pick => matches!(pick, Pick::Matter(Matter::Incoming(_))),
        }
    }
}

impl Lobby {
    pub(super) fn items(&self) -> Vec<Item> {
        let terms = |opponent| Pick::Step(Step::Terms(Wish { opponent, terms: Terms::USUAL }));
        match &self.step {
            _ if self.hall.standing == Standing::SignedOut => {
                numbered([(Message::SignIn, Pick::SignIn)])
            }
            Step::Hall => {
                let own: [_; FIXED_ROWS] = [
                    (Message::FindOpponent, terms(Opponent::Anyone)),
                    (Message::ChallengeFriend, Pick::Step(Step::Name)),
                    (Message::PlayComputer, terms(Opponent::Computer(USUAL_LEVEL))),
                ];
                let rows = self.hall.rows.iter().map(|row| Item {
                    number: row.number,
                    label: Message::Row(row.matter.clone()),
                    pick: Pick::Matter(row.matter.clone()),
                });
                numbered(own).into_iter().chain(rows).collect()
            }
            Step::Name => Vec::new(),
            Step::Terms(wish) => numbered(clocks(wish).chain(changes(wish))),
        }
    }
}

fn numbered(items: impl IntoIterator<Item = (Message, Pick)>) -> Vec<Item> {
    (1..).zip(items).map(|(number, (label, pick))| Item { number, label, pick }).collect()
}

fn with(wish: &Wish, terms: Terms) -> Wish {
    Wish { opponent: wish.opponent.clone(), terms }
}

fn clocks(wish: &Wish) -> impl Iterator<Item = (Message, Pick)> {
    let wishes = PACES.into_iter().map(|pace| with(wish, Terms { pace, ..wish.terms }));
    wishes
        .filter(|it| it.objection().is_none())
        .map(|it| (Message::Pace(it.terms.pace), Pick::Wish(it)))
}

fn changes(wish: &Wish) -> impl Iterator<Item = (Message, Pick)> {
    let terms = wish.terms;
    let first = match wish.opponent {
        Opponent::Computer(level) => {
            let next = Some(level + 1).filter(|it| LEVELS.contains(it)).unwrap_or(*LEVELS.start());
            (Message::Level(level), Wish { opponent: Opponent::Computer(next), terms })
        }
        _ => (
            Message::Rated(terms.is_rated),
            with(wish, Terms { is_rated: !terms.is_rated, ..terms }),
        ),
    };
    let variant = with(wish, Terms { is_chess960: !terms.is_chess960, ..terms });
    let color = match terms.color {
        None => Some(Color::White),
        Some(Color::White) => Some(Color::Black),
        Some(Color::Black) => None,
    };
    let changes = [
        first,
        (Message::Chess960(terms.is_chess960), variant),
        (Message::Color(terms.color), with(wish, Terms { color, ..terms })),
    ];
    changes.into_iter().map(|(label, wish)| (label, Pick::Change(wish)))
}
