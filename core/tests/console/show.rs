//! `show`: a warning, a threat or a review's reason, played out on the board.

use crate::rig::{Rig, has, lacks};

const BEFORE_QXE5: &str = "new chess\ne4\ne5\nQh5\nNc6\ncoach on";
const BACK_RANK: &str =
    "[Event \"?\"]\n[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1\"]\n\n1. Rb7 h6 *";

fn reviewed(mut rig: Rig) -> Rig {
    rig.enter(&format!("{BACK_RANK}\nanalyse\nengine off\nreview white"));
    rig
}

#[test]
fn a_warning_is_played_out_and_taken_back_and_its_question_stays() {
    let mut rig = Rig::pipe();
    has(&rig.enter(&format!("{BEFORE_QXE5}\nshow")), "no warning or mistake here");
    let before = rig.fen();
    rig.enter("Qxe5");
    has(&rig.enter("show"), "3. Qxe5+");
    has(&rig.enter("show"), "3... Nxe5");
    has(&rig.enter("square e5"), "knight");
    has(&rig.enter("show"), "Take it back?");
    assert_eq!(rig.fen(), before);
    has(&rig.enter("show\nno"), "plays Qxe5+");
    has(&rig.enter("square e5"), "queen");
}

#[test]
fn enter_alone_does_it_on_the_full_screen() {
    let mut rig = Rig::terminal();
    rig.enter(&format!("{BEFORE_QXE5}\nQxe5"));
    for seen in ["Enter shows the next move", "3... Nxe5", "Take it back?"] {
        rig.keys("\r");
        has(&rig.screen(), seen);
    }
    let mut rig = Rig::terminal();
    rig.nodes = Some(2_000);
    let mut rig = reviewed(rig);
    rig.keys(" ");
    for seen in ["1... Rd1#", "allows mate in 1"] {
        rig.keys("\r");
        has(&rig.screen(), seen);
    }
}

#[test]
fn a_move_that_is_typed_meanwhile_only_ends_it() {
    let mut rig = Rig::pipe();
    rig.enter("new chess\ne4\ne5\nQh5\nNc6\nBc4\nthreat");
    let before = rig.fen();
    has(&rig.enter("show"), "Qxf7#");
    has(&rig.enter("g6"), "The position is as it was.");
    assert_eq!(rig.fen(), before);
    has(&rig.enter("g6\nshow"), "no warning or mistake here");
}

#[test]
fn a_review_shows_what_a_move_allows_or_else_what_it_misses_and_changes_nothing() {
    let mut rig = reviewed(Rig::pipe());
    let pgn = rig.enter("pgn");
    has(&rig.enter("goto 1\nshow"), "1... Rd1#");
    has(&rig.enter("show"), "Rb7 allows mate in 1");
    has(&rig.enter("next\nshow"), "1... Rd1#");
    has(&rig.enter("square h7"), "pawn");
    lacks(&rig.enter("Kh2"), "Kh2");
    assert_eq!(rig.enter("pgn"), pgn);
}

#[test]
fn a_wrong_try_can_be_shown_in_each_language_and_in_words() {
    for (setting, shown, back) in [
        ("lang ru", "Вот к чему это ведёт", "Позиция снова прежняя"),
        ("lang el", "Εδώ οδηγεί", "Η θέση είναι όπως πριν"),
        ("style text", "rook", "Find a better move"),
    ] {
        let mut rig = reviewed(Rig::pipe());
        rig.enter(&format!("goto 1\nretry\n{setting}\nb1b6\nshow"));
        has(&rig.enter("show"), shown);
        has(&rig.enter("show"), back);
    }
}
