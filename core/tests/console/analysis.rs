//! The analysis board and the review, as players meet them.

use parlour_core::console::{Port, PortConfig};

use crate::rig::{Memory, Rig, has, lacks};

const SCHOLARS_MATE: &str = "e4\ne5\nBc4\nNc6\nQh5\nNf6\nQxf7";
const FORK: &str = "r3k3/7p/8/3N4/8/8/4P2P/4K3 w - - 0 1";

fn board(moves: &str) -> Rig {
    let mut rig = Rig::pipe();
    rig.enter(&format!("new analysis\n{moves}"));
    rig
}

/// The moves of the PGN, on one line.
fn movetext(rig: &mut Rig) -> String {
    let pgn = rig.enter("pgn");
    pgn.split("\n\n").nth(1).unwrap().replace('\n', " ")
}

/// A mate in one is missed, so that little is searched.
fn reviewed(lines: &str) -> (Rig, String) {
    let mut rig = board(&format!("{lines}\nfen 6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1\nRb7\nRa1"));
    let report = rig.enter("review white");
    (rig, report)
}

/// Clicks the first cell of `text`, where it last appears above the messages.
fn click(rig: &mut Rig, text: &str) {
    let screen = rig.screen();
    let rows = screen.lines().take(18).enumerate();
    let found =
        rows.filter_map(|(y, row)| Some((row[..row.rfind(text)?].chars().count(), y))).last();
    let (x, y) = found.unwrap_or_else(|| panic!("no {text} in\n{screen}"));
    rig.keys(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
}

#[test]
fn a_move_in_the_middle_of_a_line_starts_a_variation() {
    let mut rig = board("e4\ne5\nNf3\ngoto 1\nc5\nNf3\nback\nNc3");
    assert_eq!(movetext(&mut rig), "1. e4 e5 (1... c5 2. Nf3 (2. Nc3)) 2. Nf3 *");
    rig.enter("promote");
    assert_eq!(movetext(&mut rig), "1. e4 e5 (1... c5 2. Nc3 (2. Nf3)) 2. Nf3 *");
    has(&rig.enter("promote"), "This is the main line.");
    has(&rig.enter("back\nvariation"), "1... e5");
    has(&rig.enter("delete"), "Deleted 1... e5");
    assert_eq!(movetext(&mut rig), "1. e4 c5 2. Nc3 (2. Nf3) *");
}

#[test]
fn goto_counts_moves_as_the_game_numbers_them() {
    let mut rig = board("fen 4k3/7p/8/8/8/8/P7/4K3 b - - 0 22\nKd7\nKd2\nKd6");
    has(&rig.enter("goto 23"), "23. Kd2");
    has(&rig.enter("goto 22..."), "22... Kd7");
    has(&rig.enter("goto 23 black"), "23... Kd6");
    for missing in ["21", "24", "4294967295"] {
        has(&rig.enter(&format!("goto {missing}")), "no such move");
    }
    has(&rig.enter("goto 0"), "starting position");
}

#[test]
fn comments_glyphs_and_tags_reach_the_pgn() {
    let mut rig = board("e4\ncomment Τι είναι;\nnag ?\nnag !\nnag +=\ntag white \"Ann\"\n--");
    assert_eq!(movetext(&mut rig), "1. e4 $1 $14 {Τι είναι;} 1... -- *");
    has(&rig.enter("pgn"), "[White \"Ann\"]");
    has(&rig.enter("back"), "Τι είναι;");
    has(&rig.enter("tag FEN x"), "follows from");
    has(&rig.enter("tag Result won"), "1-0, 0-1");
    rig.enter("comment -\nnag $14\nnag !");
    assert_eq!(movetext(&mut rig), "1. e4 -- *");
}

#[test]
fn the_best_three_lines_begin_with_the_mate() {
    let answer = board("fen 6k1/5ppp/8/8/8/8/8/R3K3 w").enter("lines");
    has(&answer, "#1  1. Ra8#");
    assert_eq!(answer.matches("  1. ").count(), 3);
}

#[test]
fn a_finished_game_is_reviewed_with_its_blunder_explained() {
    let mut rig = Rig::pipe();
    let report = rig.enter(&format!("new chess\n{SCHOLARS_MATE}\nreview"));
    has(&report, "3... Nf6?? Blunder: Black's chances fall from");
    has(&report, "Nf6 allows mate in 1. It ignores the threat of Qxf7#. Better is 3... ");
    let pgn = rig.enter("pgn").replace('\n', " ");
    for part in ["[ECO \"C23\"]", "[WhiteAccuracy \"", "Nf6 $4 {[%eval #1]} (", "Qxf7# 1-0"] {
        has(&pgn, part);
    }
}

#[test]
fn a_missed_fork_is_named_with_the_knight_that_is_then_trapped() {
    let report = board(&format!("fen {FORK}\nh3")).enter("review");
    has(&report, "It misses Nc7+, which wins a rook for a knight with a fork.");
}

#[test]
fn a_review_speaks_every_language_and_draws_nothing_for_a_screen_reader() {
    has(&reviewed("lang ru").1, "Упущен ход Rb8#: он даёт мат в 1 ход.");
    has(&reviewed("lang el").1, "Χάθηκε η κίνηση Rb8#, που κάνει ματ σε 1.");
    let (_, report) = reviewed("style text");
    has(&report, "White's chances: ");
    assert!(report.is_ascii() && !report.contains('|'), "{report}");
}

#[test]
fn a_mistake_is_tried_again_until_a_sound_move_is_found() {
    let (mut rig, _) = reviewed("");
    let question = rig.enter("retry");
    has(&question, "Find a better move for White.");
    lacks(&question, "Rb8");
    has(&rig.enter("Rb7"), "the move of the game");
    let before = movetext(&mut rig);
    has(&rig.enter("Ra1"), "Ra1 allows mate in 1.");
    assert_eq!(movetext(&mut rig), before);
    has(&rig.enter("Rb8"), "the best move");
}

#[test]
fn evaluations_from_elsewhere_need_no_review() {
    let mut rig = Rig::pipe();
    rig.enter("[Event \"x\"]\n\n1. e4 {[%eval 0.3,20]} f6 {[%eval +1.5]} 2. Qh5+ {[%eval #-3]} *\nanalyse");
    has(&rig.enter("mistake"), "1... f6\nMistake: Black's chances fall from 47% to 37%.");
    has(&rig.enter("previous"), "from 63% to 2%");
}

#[test]
fn a_position_is_set_up_by_typing_and_checked_before_it_is_used() {
    let mut rig = board("clear\nwhite Ke1 Rh1 e2 d2");
    has(&rig.enter("done"), "king");
    has(&rig.enter("black Ke8 Za1"), "\"Za1\" is not");
    has(&rig.enter("next"), "being set up");
    rig.enter("чёрные Крe8 ФD8 -d2\nturn black\ndone");
    assert_eq!(rig.fen(), "3qk3/8/8/8/8/8/4P3/4K2R b K - 0 1");
}

#[test]
fn a_position_is_set_up_with_the_mouse() {
    let mut rig = Rig::terminal();
    rig.enter("style ascii\nnew analysis\nengine off\nclear\nKa1 black Kh8");
    click(&mut rig, "Q");
    click(&mut rig, "k");
    rig.enter("black Kc3\nturn\ndone");
    assert!(rig.fen().contains("/2k5/8/K7 b"), "{}", rig.screen());
}

#[test]
fn the_full_screen_steps_by_keys_and_clicks() {
    let mut rig = Rig::terminal();
    rig.enter("new analysis\nengine off\ne4\ne5\nback\nc5\nNf3");
    has(&rig.screen(), "B27 Sicilian");
    rig.keys("\x1b[D");
    click(&mut rig, "1... e5");
    has(&rig.screen(), "C20 King's Pawn");
    rig.keys("\x1b[H");
    has(&rig.screen(), "starting position");
    rig.keys("\x1b[F");
    click(&mut rig, "e4");
    has(&rig.screen(), "Black to move.");
}

#[test]
fn play_goes_on_against_the_computer_from_a_variation() {
    let mut rig = board("e4\ne5\nback\nc5");
    has(&rig.enter("play 1 black"), "Computer plays");
    assert!(movetext(&mut rig).starts_with("1. e4 c5"));
    has(&board(SCHOLARS_MATE).enter("play"), "over in this position");
}

#[test]
fn work_is_saved_at_its_place_until_it_is_closed() {
    let mut rig = board("e4\ne5\nback\nc5\ncomment sharp");
    let (pgn, fen) = (movetext(&mut rig), rig.fen());
    let mut again = Rig::with(1, rig.machine.memory.clone());
    again.open(Port::First, PortConfig::new(parlour_core::console::Link::Pipe));
    again.enter("resume");
    assert_eq!((movetext(&mut again), again.fen()), (pgn, fen));
    again.enter("close");
    assert!(again.machine.memory.games.is_empty());
    has(&again.machine.memory.archive[0], "{sharp}");
    assert!(board("flip").machine.memory.games.is_empty());
}

#[test]
fn a_saved_analysis_keeps_opening() {
    let mut memory = Memory::default();
    let golden = include_bytes!("../golden/v2-analysis.parlour");
    memory.files.insert("old".into(), golden.to_vec());
    let mut rig = Rig::pipe();
    rig.machine.memory = memory;
    has(&rig.enter("resume old"), "1... c5");
    assert_eq!(movetext(&mut rig), "1. e4 e5 (1... c5 $1 {sharp}) *");
}

#[test]
fn every_edit_is_undone_and_redone() {
    let edits = "e4|comment mine|e5|nag !|nag ?|back\nc5|Nf3|promote|tag White Ann|tag White -|\
                 goto 1\ncomment -|delete|f3|e5|g4|Qh4|comment mate";
    for mut rig in [Rig::pipe(), Rig::pico(Memory::default())] {
        rig.enter("new analysis");
        let pgn = |rig: &mut Rig| {
            rig.enter("pgn").replace('\r', "").split("\n\n").take(2).collect::<String>()
        };
        let mut states = vec![pgn(&mut rig)];
        for edit in edits.split('|') {
            rig.enter(edit);
            states.push(pgn(&mut rig));
        }
        has(&states[17], "[Result \"0-1\"]");
        for state in states.iter().rev().skip(1) {
            has(&rig.enter("undo"), "Undone: ");
            assert_eq!(&pgn(&mut rig), state);
        }
        has(&rig.enter("undo"), "nothing to undo");
        for state in &states[1..] {
            has(&rig.enter("redo"), "Redone: ");
            assert_eq!(&pgn(&mut rig), state);
        }
        has(&rig.enter("undo\nundo\nd6\nredo"), "nothing to redo");
    }
}

#[test]
fn undo_brings_back_a_deleted_line_in_every_language() {
    let mut rig = board("e4\ncomment mine\ne5\ngoto 1\ndelete\nundo");
    assert_eq!(movetext(&mut rig), "1. e4 {mine} 1... e5 *");
    has(&rig.enter("lang ru\nповторить"), "Повторено: удаление.");
    has(&rig.enter("lang el\nundo"), "Αναιρέθηκε η διαγραφή.");
}

#[test]
fn undoing_a_comment_keeps_the_evaluation_of_a_later_review() {
    let mut rig = board(&format!("fen {FORK}\nh3\ncomment mine\nreview\nundo"));
    let moves = movetext(&mut rig);
    lacks(&moves, "mine");
    assert_eq!(moves.matches("[%eval").count(), 2, "{moves}");
}

#[test]
fn a_full_tree_asks_before_it_forgets_and_keeps_what_it_has() {
    let mut rig = Rig::pico(Memory::default());
    rig.enter("new analysis");
    let note = format!("comment {}", "x".repeat(100));
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(400);
    let (mut kept, mut questions) = (0, 0);
    for edit in moves.flat_map(|mv| [mv, &note]) {
        let mut answer = rig.enter(edit);
        if answer.contains("forgetting the undo history?") {
            if questions == 0 {
                has(&rig.enter("no\nundo"), "Undone");
                has(&rig.enter(&format!("redo\n{edit}")), "undo history?");
            }
            (answer, questions) = (rig.enter("yes"), questions + 1);
        }
        if answer.contains("no room") {
            break;
        }
        kept += usize::from(edit == note);
    }
    assert!((30..400).contains(&kept) && questions > 0, "{kept} {questions}");
    assert_eq!(rig.enter("pgn").matches("{x").count(), kept);
    // The room of a deleted line comes back with the player's leave.
    has(&rig.enter(&format!("goto 2\ndelete\n{note}{}", "y".repeat(100))), "undo history?");
    rig.enter("yes");
    assert_eq!(rig.enter("pgn").matches("{x").count(), 2);
}

#[test]
fn a_pasted_game_keeps_the_comment_after_its_result() {
    for gap in [" ", "\n"] {
        let mut rig = Rig::pipe();
        rig.enter(&format!("[Event \"x\"]\n\n1. e4 e5 1-0{gap}{{Black left.}}\nanalyse"));
        assert_eq!(movetext(&mut rig), "1. e4 e5 {Black left.} 1-0");
    }
}

#[test]
fn a_studys_diagram_is_shown_and_kept_but_not_played() {
    let tag = "[FEN \"8/8/8/3P4/8/8/8/8 w - - 0 1\"]";
    for mut rig in [Rig::pipe(), Rig::pico(Memory::default()), Rig::terminal()] {
        rig.enter(&format!("{tag} {{A pawn}} *"));
        let mut shown = |line: &str| rig.enter(line) + &rig.screen();
        has(&shown("last"), "A pawn");
        has(&shown("pieces white"), "d5");
        for line in ["d6", "--", "lines", "moves", "play"] {
            has(&shown(&format!("last\n{line}")), "only a diagram");
        }
        has(&shown("comment Alone\npgn"), tag);
    }
    has(&Rig::pipe().enter(&format!("{tag} 1. d6 *")), "one king");
}

#[test]
fn a_termination_tag_of_the_users_stays() {
    let mut rig = Rig::pipe();
    rig.enter("[Result \"*\"]\n[Termination \"mate in 2\"]\n\n1. f3 e5 2. g4 Qh4# *");
    has(&rig.enter("pgn"), "[Termination \"mate in 2\"]");
}

#[test]
fn where_the_game_is_over_the_prompt_says_how() {
    for (start, moves, end) in [
        ("new chess", "f3 e5 g4 Qh4", "Checkmate."),
        ("fen 7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "Stalemate"),
        ("fen 7k/8/8/8/8/8/2r5/1K6 w - - 0 1", "Kxc2", "mate"),
        ("fen 7k/8/8/8/8/8/8/KR6 w - - 149 90", "Rb2", "move"),
        ("new chess", &"Nf3 Nf6 Ng1 Ng8 ".repeat(4), "Fivefold repetition."),
    ] {
        let mut rig = Rig::pipe();
        rig.enter(&format!("{start}\nanalyse"));
        let answer = rig.enter(&moves.trim().replace(' ', "\n"));
        let prompt = answer.lines().last().unwrap();
        has(prompt, end);
        lacks(prompt, "to move");
        has(rig.enter("back").lines().last().unwrap(), "to move.");
    }
}
