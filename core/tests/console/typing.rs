//! The line editor, the menu and the help.

use parlour_core::console::{GameKind, Language, Link, Port, PortConfig};

use crate::rig::{NORTH, Rig, has, lacks};

fn serial() -> Rig {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    rig.enter("new chess");
    rig
}

fn input_line(rig: &Rig) -> (String, u16) {
    let (row, column) = rig.terminals[0].screen().cursor_position();
    (rig.screen().split('\n').nth(row.into()).unwrap().to_owned(), column)
}

#[test]
fn case_spaces_a_semicolon_a_byte_order_mark_and_look_alikes_change_nothing() {
    for line in
        ["e2 e4\r", "E2E4\r\n", "  e2 - e4 ;\n", "\u{feff}e2e4\n", "е2\tΕ4\n", "e2\u{a0}e4\n"]
    {
        let mut rig = Rig::pipe();
        rig.enter("NEW  Chess;");
        let answer = rig.keys(line);
        has(&answer, "plays e4");
        assert_eq!(answer.matches("your move").count(), 1, "{line:?}");
    }
}

#[test]
fn both_backspace_codes_erase_a_whole_character() {
    let mut rig = serial();
    rig.keys("e2жж\x7f\x08e4");
    assert_eq!(input_line(&rig), ("> e2e4".into(), 6));
    has(&rig.keys("\r"), "plays e4");
}

#[test]
fn arrows_move_within_the_line_with_no_escape_code_sent() {
    let mut rig = serial();
    for (keys, line, column) in [
        ("ёe4", "> ёe4", 5),
        ("\x1b[D\x1b[D", "> ёe4", 3),
        ("e2", "> ёe2e4", 5),
        ("\x1b[H", "> ёe2e4", 2),
        ("\x1b[C", "> ёe2e4", 3),
        ("\x1b[D\x1b[3~", "> e2e4", 2),
        ("\x1b[F", "> e2e4", 6),
        ("\x15", ">", 2),
    ] {
        lacks(&rig.keys(keys), "\x1b");
        assert_eq!(input_line(&rig), (line.into(), column), "{keys:?}");
    }
}

#[test]
fn the_history_recalls_earlier_lines() {
    let mut rig = serial();
    rig.enter("Nf3\nNf6\nundo");
    rig.keys("\x1b[A\x1b[A\x1b[A\x1b[B");
    assert_eq!(input_line(&rig).0, "> Nf6");
    has(&rig.keys("\r"), "plays Nf6");
}

#[test]
fn a_pasted_fleet_is_placed_with_any_line_ends() {
    for end in ["\r", "\n", "\r\n", " "] {
        let mut rig = Rig::on(PortConfig::new(Link::Serial));
        rig.enter("new battleship\n");
        has(&rig.keys(&format!("{}\r", NORTH.replace(' ', end))), "hide your fleet");
    }
}

#[test]
fn a_line_past_the_limit_is_refused_whole() {
    let mut rig = serial();
    has(&rig.enter(&format!("e4{}", " ".repeat(254))), "longer than 255 bytes");
    has(&rig.enter(&format!("e4{}", " ".repeat(253))), "plays e4");
}

#[test]
fn a_line_that_lost_bytes_is_refused_whole() {
    let mut rig = serial();
    rig.keys("e");
    rig.console.handle_overrun(Port::First);
    has(&rig.keys("4\r"), "was lost");
    has(&rig.fen(), "PPPPPPPP");
}

#[test]
fn malformed_utf8_spoils_a_line_unless_it_came_before_it() {
    let mut rig = serial();
    has(&rig.send(Port::First, b"e\xff4\r"), "not valid UTF-8");
    has(&rig.send(Port::First, b"\xff\x00\xc3e4\r"), "plays e4");
}

#[test]
fn an_empty_line_shows_the_prompt_again() {
    let mut rig = Rig::pipe();
    has(&rig.enter(""), "4  Simple chess");
    rig.enter("new chess");
    assert_eq!(rig.enter(""), "Player 1 (White), your move:\n");
}

#[test]
fn tab_completes_a_command_and_its_argument() {
    let mut rig = serial();
    rig.keys("sty\ta\t");
    assert_eq!(input_line(&rig).0, "> style ascii");
    has(&rig.keys("\x15res\t"), "resume resign");
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    has(&serial().enter("udno"), "Did you mean \"undo\"?");
    has(&Rig::russian().enter("new battleship\nафто"), "«авто»");
    has(&Rig::pipe().enter("ches"), "\"chess\"");
}

#[test]
fn english_commands_work_in_every_language_beside_the_translated_ones() {
    let mut rig = Rig::pipe();
    has(&rig.enter("lang el\nΝΕΟ σκάκι\ne4\nundo"), "αναιρέθηκε");
    has(&rig.enter("γλώσσα ru\ne4\nвернуть"), "Ход взят назад");
}

#[test]
fn the_menu_leads_to_a_game_by_numbers() {
    let answer = Rig::pipe().enter("3\n2\n2\n3");
    has(&answer, "Player 1 is the computer: easy.");
    has(&answer, "Player 2 5:00");
    has(&Rig::pipe().enter("4\n5\n7\nwhite\n1"), "Player 2 is the computer: level 7.");
}

#[test]
fn a_pipe_gets_no_echo_escape_code_or_question() {
    let mut rig = Rig::pipe();
    let answer =
        rig.enter("new battleship\nauto\nauto\nfleet\nresign\nnew chess\ne4\nnew chess\nhelp");
    for unwanted in ["\x1b", "\r", "> ", "Enter", "Really", "lost"] {
        lacks(&answer, unwanted);
    }
    rig.keys("d4");
    rig.console.handle_end_of_input(Port::First, &mut rig.machine);
    rig.settle();
    has(&rig.since(Port::First, 0), "plays d4");
    assert!(!rig.console.is_open(Port::First));
}

#[test]
fn every_help_page_is_whole_and_fits_a_plain_terminal() {
    for (&language, &kind) in
        Language::ALL.iter().flat_map(|it| GameKind::ALL.iter().map(move |kind| (it, kind)))
    {
        let mut rig = Rig::on(PortConfig::new(Link::Serial).language(language));
        let pages =
            [rig.enter("help"), rig.enter(&format!("new {}", kind.name())), rig.enter("help")];
        assert!(pages.iter().all(|page| page.lines().count() <= 24), "{pages:#?}");
        has(&pages[2], "Tab");
        let commands = rig.enter("help commands");
        assert!(
            commands.lines().count() >= if kind.name().contains("chess") { 37 } else { 31 },
            "{commands}"
        );
        let all = rig.since(Port::First, 0);
        assert!(all.lines().all(|line| line.trim_end().chars().count() < 80), "{all}");
    }
}

#[test]
fn english_in_the_ascii_style_is_ascii() {
    let mut rig = Rig::terminal();
    rig.enter("style ascii");
    let answer =
        rig.enter("help\n\nnew chess\ne4\nd5\nexd5\nd8\nhelp\n\nnew battleship\n\nauto\nhelp\n");
    assert!(answer.is_ascii());
}

#[test]
fn a_name_cannot_carry_control_codes() {
    let mut rig = serial();
    has(&rig.enter("name 2 Bo\u{202e}ris\u{9b}\u{7}\ne4"), "Boris (Black), your move");
}

#[test]
fn every_example_in_the_menus_help_starts_a_game() {
    for language in ["en", "ru", "el"] {
        let help = Rig::pipe().enter(&format!("lang {language}\nhelp"));
        let is_example =
            |line: &&str| line.starts_with("  ") && !line[2..].starts_with(char::is_numeric);
        let examples: Vec<_> = help.lines().filter(is_example).collect();
        assert_eq!(examples.len(), 5, "{help}");
        for example in examples {
            let mut rig = Rig::pipe();
            rig.enter(example.trim().split("  ").next().unwrap());
            assert!(rig.console.is_playing(), "{example}");
        }
    }
}
