//! How a game went, by its evaluations.

use super::{Moment, Verdict, moments};
use crate::chess::tree::Tree;
use crate::chess::{Color, Move, Position};

/// With these chances, in percent, a side is clearly ahead.
const AHEAD: u8 = 70;

/// Who was clearly ahead, and the number of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    /// Nobody, ever.
    Level,
    /// From this move to the end, and the other side never.
    Led(Color, u32),
    /// From this move to the end, though the other side had been.
    Turned(Color, u32),
    /// Until this move, and nobody since.
    Slipped(Color, u32),
}

/// A reviewed game in brief. [`explain`](crate::apps::explain) tells it in two sentences.
#[derive(Clone, Copy, Debug)]
pub struct Story {
    pub(crate) course: Course,
    /// The mistake or blunder that cost most, and where it was made.
    pub(crate) costliest: Option<(Position, Move)>,
}

impl Story {
    /// Unless the game has no move, or one without an evaluation.
    pub fn of(tree: Tree<&[u8]>) -> Option<Self> {
        let plies = tree.main_line().count();
        if plies == 0 || moments(tree).count() <= plies {
            return None;
        }
        let chance = |it: &Moment, side: Color| side.pick(it.chance, !it.chance);
        let (mut course, mut has_led) = (Course::Level, [false; 2]);
        let mut number = tree.start().fullmove_number();
        for (ply, moment) in moments(tree).enumerate() {
            number += u32::from(ply > 1 && moment.mover == Color::White);
            let leader = Color::ALL.into_iter().find(|&it| chance(&moment, it).percent() >= AHEAD);
            course = match (course, leader) {
                (Course::Led(side, _) | Course::Turned(side, _), None) => {
                    Course::Slipped(side, number)
                }
                (Course::Led(side, _) | Course::Turned(side, _), _) if leader == Some(side) => {
                    course
                }
                (_, Some(side)) if has_led[!side as usize] => Course::Turned(side, number),
                (_, Some(side)) => Course::Led(side, number),
                (_, None) => course,
            };
            leader.into_iter().for_each(|side| has_led[side as usize] = true);
        }
        let moves = moments(tree).zip(moments(tree).skip(1));
        let worst = moves
            .filter(|(_, it)| it.verdict > Some(Verdict::Inaccuracy))
            .max_by_key(|(last, it)| chance(last, it.mover).drop_to(chance(it, it.mover)));
        let costliest =
            worst.and_then(|(last, it)| Some((tree.position(last.node), tree.mv(it.node)?)));
        Some(Self { course, costliest })
    }
}
