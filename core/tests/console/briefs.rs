//! The three original games in their own looks, and the switch to the drawn one.

use parlour_core::console::{Language, Port, PortConfig, Style};

use crate::rig::{Memory, Rig, TERMINAL, has, lacks};
use crate::screen::{DOWN, RIGHT, battle, click, click_on};

const MAP: &str = "-1150950973573693440";
const STATE: &str =
    "☒☐☐☐....\n.×...☐☐☐\n..×.....\n..☐☒....\n......☐.\n.☐......\n........\n........\n";

const GREEK_BOARD: [&str; 10] = [
    "   a  b  c  d  e  f  g  h",
    "   -- -- -- -- -- -- -- --",
    "1| Π1 Ι1 Α1 β1 Β1 Α1 Ι1 Π1",
    "2| Σ1 Σ1 Σ1 Σ1 Σ1 Σ1 Σ1 Σ1",
    "3| -- -- -- -- -- -- -- --",
    "4| -- -- -- -- -- -- -- --",
    "5| -- -- -- -- -- -- -- --",
    "6| -- -- -- -- -- -- -- --",
    "7| Σ2 Σ2 Σ2 Σ2 Σ2 Σ2 Σ2 Σ2",
    "8| Π2 Ι2 Α2 β2 Β2 Α2 Ι2 Π2",
];

/// The column and the row where these lines stand, one under another.
#[track_caller]
fn locate(rig: &Rig, block: &[&str]) -> (usize, usize) {
    let screen = rig.screen();
    let lines: Vec<Vec<char>> = screen.lines().map(|it| it.chars().collect()).collect();
    let is_at = |&(x, y): &(usize, usize)| {
        block.iter().enumerate().all(|(row, part)| {
            let rest = lines.get(y + row).and_then(|it| it.get(x..));
            rest.is_some_and(|it| it.starts_with(&part.chars().collect::<Vec<_>>()))
        })
    };
    let mut places = (0..lines.len()).flat_map(|y| (0..200).map(move |x| (x, y)));
    places.find(is_at).unwrap_or_else(|| panic!("no {block:#?} in\n{screen}"))
}

fn terminal_with(memory: Memory, config: PortConfig) -> Rig {
    let mut rig = Rig::with(1, Memory { is_flash: true, ..memory });
    rig.open(Port::First, config);
    rig
}

#[test]
fn two_people_get_the_four_emoji_with_nothing_between_them() {
    let mut rig = Rig::terminal();
    rig.enter("new battleship\n\n1,8-4,8");
    locate(&rig, &["7 🟦🟦🟦🟦🟦🟦⬜⬜⬜⬜", "8 🟦🛥 🛥 🛥 🛥 🟦⬜⬜⬜⬜", "9 🟦🟦🟦🟦🟦🟦⬜⬜⬜⬜"]);
    let mut rig = Rig::terminal();
    battle(&mut rig);
    click(&mut rig, 44 + 2 * 3 + 1, 3 + 5);
    rig.keys(&[DOWN, DOWN, RIGHT, RIGHT, "\r"].concat());
    for row in ["4 ⬜⬜🟦🟦🟦⬜⬜⬜⬜⬜", "5 ⬜⬜🟦🟥🟦⬜⬜⬜⬜⬜", "6 ⬜⬜🟦🟦🟦⚫⬜⬜⬜⬜"]
    {
        has(&rig.screen(), row);
    }
}

#[test]
fn other_games_of_battleship_are_drawn_and_so_is_a_font_without_symbols() {
    for (game, has_symbols) in [("easy", true), ("american", true), ("size=9", true), ("", false)] {
        let mut rig = Rig::on(PortConfig::new(TERMINAL).symbols(has_symbols));
        rig.enter(&format!("new battleship {game}\n"));
        has(&rig.screen(), "[look]");
        lacks(&rig.screen(), "⬜");
    }
}

#[test]
fn the_small_map_has_a_character_a_cell_and_is_clicked() {
    let mut rig = Rig::terminal();
    rig.enter(&format!("new battleship8 {MAP}"));
    let (x, y) = locate(&rig, &["  ABCDEFGH", " ┌────────", "1│........"]);
    (0..4).for_each(|step| click(&mut rig, x + 2 + step, y + 2 + step));
    rig.enter("resign\nyes");
    locate(&rig, &STATE.lines().collect::<Vec<_>>());
}

#[test]
fn simple_chess_has_the_greek_board_with_a_legend_in_every_language() {
    for (language, legend) in [
        (Language::English, "Π rook"),
        (Language::Russian, "Π ладья"),
        (Language::Greek, "Π Πύργος"),
    ] {
        for (columns, rows) in [(80, 24), (190, 60)] {
            let mut rig = Rig::on(PortConfig::new(TERMINAL).language(language));
            rig.resize(columns, rows);
            rig.enter("new simple-chess");
            has(&rig.screen(), legend);
            let (x, y) = locate(&rig, &GREEK_BOARD);
            click(&mut rig, x + 15, y + 3);
            click(&mut rig, x + 16, y + 4);
            locate(&rig, &["2| Σ1 Σ1 Σ1 Σ1 -- Σ1 Σ1 Σ1", "3| -- -- -- -- Σ1 -- -- --"]);
        }
    }
}

#[test]
fn the_arrows_move_a_piece_on_the_greek_board() {
    let mut rig = Rig::terminal();
    rig.enter("new simple-chess");
    let up = crate::screen::UP.repeat(9);
    rig.keys(&[&up, DOWN, "\r", DOWN, "\r"].concat());
    has(&rig.screen(), "3| -- -- -- -- Σ1 -- -- --");
}

#[test]
fn the_button_switches_one_game_and_is_remembered_until_a_style_is_chosen() {
    let shows = |rig: &Rig, config: PortConfig| {
        [("battleship", "⬜"), ("battleship8", "┌────────"), ("simple-chess", "Π1")].map(
            |(game, part)| {
                let mut rig = terminal_with(rig.machine.memory.clone(), config);
                rig.enter(&format!("new {game}"));
                rig.screen().contains(part)
            },
        )
    };
    let config = PortConfig::new(TERMINAL);
    let mut rig = terminal_with(Memory::default(), config);
    assert_eq!(shows(&rig, config), [true; 3]);
    rig.enter("new simple-chess");
    click_on(&mut rig, "[look]");
    has(&rig.screen(), "♜");
    assert_eq!(shows(&rig, config), [true, true, false]);
    rig.enter("new battleship");
    click_on(&mut rig, "[look]");
    assert_eq!(shows(&rig, config), [false, true, false]);
    assert_eq!(shows(&rig, config.style(Style::Classic).pin(false, true, false)), [true; 3]);
    rig.enter("style ascii");
    click_on(&mut rig, "[look]");
    assert_eq!(shows(&rig, config), [true, false, false]);
    rig.enter("style default");
    assert_eq!(shows(&rig, config), [true; 3]);
}

#[test]
fn a_screen_reader_keeps_its_sentences_and_a_bad_look_changes_nothing() {
    let mut rig = Rig::pipe();
    has(&rig.enter("new simple-chess\nlook purple"), "switches this game");
    lacks(&rig.enter("board"), "Π1");
    has(&rig.enter("look classic"), &GREEK_BOARD.join("\n"));
    lacks(&rig.enter("style text\nlook classic"), "Π1");
}

#[test]
fn the_menu_takes_a_map_as_a_number_and_state_prints_it() {
    let starts = [
        format!("new battleship8 {MAP}"),
        format!("2\n{MAP}L"),
        "2\n6\n0xF007_0030_0240_0000".to_owned(),
        "2\n9\n6\n18446744073709551616\n1".to_owned(),
    ];
    for start in starts {
        let mut rig = Rig::pipe();
        rig.enter(&format!("{start}\nA1\nB2\nC3\nD4"));
        assert!(rig.enter("state").starts_with(STATE), "{start}");
    }
}

#[test]
fn state_shows_the_ships_of_a_given_map_after_a_resume_and_never_those_of_a_random_one() {
    let mut rig = Rig::pipe();
    rig.machine
        .memory
        .files
        .insert("given".into(), include_bytes!("../golden/v2-given-hunt.parlour").into());
    has(&rig.enter("resume given\nC3\nD4\nstate"), STATE);
    for start in ["new battleship8 solo\nA1\nB2", "menu\nresume", "new battleship8 easy\nready"] {
        rig.enter(start);
        lacks(&rig.enter("state"), "☐");
    }
}

#[test]
fn in_scrolling_lines_a_person_is_told_the_greek_letters_and_a_script_keeps_its_board() {
    let answer = Rig::pico(Memory::default()).enter("new simple-chess").replace("\r\n", "\n");
    has(&answer, &GREEK_BOARD.join("\n"));
    has(&answer, "Β king, β queen, Π rook, Α bishop, Ι knight, Σ pawn, 1 White, 2 Black.");
    lacks(&Rig::pipe().enter("new simple-chess"), "Π");
}

#[test]
fn the_drawn_menu_takes_a_typed_map() {
    let mut rig = Rig::terminal();
    click_on(&mut rig, "Battleship 8x8");
    rig.enter("0xff00");
    has(&rig.screen(), "65280");
    rig.enter("");
    has(&rig.enter("state"), "........\r\n☐☐☐☐☐☐☐☐\r\n........\r\n");
}

#[test]
fn the_button_and_those_after_it_fit_the_smallest_screen_in_every_language() {
    for (language, look, menu) in [
        (Language::English, "[look]", "[menu]"),
        (Language::Russian, "[вид]", "[меню]"),
        (Language::Greek, "[όψη]", "[μενού]"),
    ] {
        for game in [
            "simple-chess",
            "battleship",
            "battleship\n",
            "battleship8 solo",
            "battleship salvo\n\nauto\n\n\nauto\n",
        ] {
            let mut rig = Rig::on(PortConfig::new(TERMINAL).language(language));
            rig.enter(&format!("new {game}"));
            [look, menu].into_iter().for_each(|it| has(&rig.screen(), it));
        }
    }
}
