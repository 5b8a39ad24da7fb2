//! What a review says of a move, and its verdicts at the edges of the rules.

use parlour_core::console::{Link, PortConfig};

use crate::rig::{Rig, has, lacks};

/// The reviewed game's PGN, on one line.
fn reviewed(fen: &str, moves: &str) -> String {
    let mut rig = Rig::pipe();
    let start = if fen.is_empty() { String::new() } else { format!("[FEN \"{fen}\"]\n") };
    rig.enter(&format!("[Event \"?\"]\n{start}\n{moves} *\nanalyse\nreview"));
    rig.enter("pgn").replace('\n', " ")
}

#[test]
fn a_reason_counts_both_sides_and_names_the_tactic_that_wins() {
    let pgn = reviewed("rn2kb1r/ppp1pp2/5p1p/5b2/3qN3/3B4/PPP2PPP/R2QK1NR w KQkq - 0 1", "1. Be2");
    has(&pgn, "{Be2 loses a knight. It misses Bb5+, which wins the queen for a bishop with a disc");
    let pgn = reviewed("3rk2r/pp4bp/3q4/4ppp1/2PB4/4P3/2Q2PPP/R2R2K1 b k - 0 1", "1... f4");
    has(&pgn, "{f4 loses a pawn.");
}

#[test]
fn the_third_occurrence_of_a_won_position_throws_it_away() {
    let moves =
        "1. e4 e5 2. Nf3 Qg5 3. Nxg5 Nf6 4. Nf3 Ng8 5. Ng1 Nf6 6. Nf3 Ng8 7. Ng1 Nf6 8. Nf3 Ng8";
    let pgn = reviewed("", moves);
    has(&pgn, "8. Nf3 $4 {[%eval 0.00]}");
    has(&pgn, "8... Ng8 {[%eval 0.00]}");
    has(&pgn, "6. Nf3 {");
}

#[test]
fn the_fiftieth_move_draws() {
    let pgn = reviewed("8/8/4k3/8/8/8/P7/R3K3 w - - 96 80", "80. Rb1 Kd6 81. Rc1 Ke6");
    has(&pgn, "81. Rc1 $4 {[%eval 0.00]}");
    has(&pgn, "81... Ke6 {[%eval 0.00]}");
}

#[test]
fn a_move_has_one_glyph_and_the_authors_stays_in_the_comment() {
    let pgn = reviewed("", "1. e4! e5 2. Qh5 Nc6 3. Bc4 Nf6!? $13 {bold} 4. Qxf7#");
    has(&pgn, "Nf6 $13 $4 {bold [%eval #1] (!?)}");
    has(&pgn, "1. e4 $1 {");
}

#[test]
fn the_review_of_an_imported_game_asks_whose_mistakes_to_keep() {
    let mut rig = Rig::on(PortConfig::new(Link::Lines));
    let game = "[FEN \"r3k3/6pp/8/3N4/8/8/4P2P/4K3 b - - 0 1\"]\n\n1... h6 2. h3 *";
    has(&rig.enter(&format!("{game}\nanalyse\nreview")), "Which side was yours");
    has(&rig.enter("white"), "under the theme \"mistakes\": 1.");
    lacks(&rig.enter("review"), "Which side");
    has(&rig.enter("new puzzles mistakes"), "From one of your games.");
}

#[test]
fn a_reason_that_is_not_material_says_what_the_board_shows() {
    for (fen, moves, reason) in [
        ("7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "1. Qg6", "Qg6 is stalemate."),
        ("8/8/4k3/8/8/8/P7/R3K3 w - - 99 80", "80. Rb1", "Rb1 allows a draw to be claimed."),
        ("", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6", "It ignores the threat of Qxf7#."),
    ] {
        has(&reviewed(fen, moves), reason);
    }
}

#[test]
fn a_sacrifice_that_alone_wins_is_hard_to_find_and_a_capture_is_not() {
    let fen = "r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 0 1";
    has(&reviewed(fen, "1. Qd8+ Bxd8 2. Re8#"), "1. Qd8+ $1 {");
    lacks(&reviewed("", "1. e4 e5 2. Nf3 Qg5 3. Nxg5"), "$1 ");
}

#[test]
fn a_game_is_summed_up_in_two_sentences() {
    for (moves, story) in [
        ("1. e4 e5", "Neither side was ever clearly ahead. Nobody made a mistake or a blunder."),
        (
            "1. e4 e5 2. Nf3 Qg5 3. Nxg5",
            "White was clearly ahead from move 2 on. The costliest move was 2... Qg5.",
        ),
        ("1. e4 e5 2. Nf3 Qg5 3. Nc3 Qd8", "White was clearly ahead, but let it slip at move 3."),
        ("1. e4 e5 2. Ba6 Nxa6", "Black was clearly ahead from move 2 on."),
        (
            "1. e4 e5 2. Nf3 Qg5 3. Nd4 Qe3+ 4. Qe2 Qxd4",
            "Black came from behind, and led from move 4 on.",
        ),
    ] {
        let said = Rig::pipe().enter(&format!("[Event \"?\"]\n\n{moves} *\nanalyse\nreview"));
        has(&said.replace('\n', " "), story);
    }
}
