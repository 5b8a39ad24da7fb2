//! Arbitrary bytes, at every kind of prompt and on every kind of link.

use parlour_core::console::{Link, Port, PortConfig};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rig::{Memory, NORTH, Rig, TERMINAL};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..Default::default()
    }
}

fn link() -> impl Strategy<Value = Link> {
    prop::sample::select(vec![Link::Pipe, Link::Lines, Link::Serial, TERMINAL])
}

fn opening() -> impl Strategy<Value = String> {
    prop::sample::select(vec![
        "3".to_owned(),
        "new chess\ne4\ne5".to_owned(),
        "new simple-chess\ne3\ne7".to_owned(),
        "fen 7k/P7/8/8/8/8/7P/K7 w - - 0 1\na7a8".to_owned(),
        "new battleship\n0,0-3,0".to_owned(),
        format!("new battleship easy\n{NORTH}\nready"),
        "new battleship8 solo".to_owned(),
        "new battleship salvo easy\nauto\nready\nb2".to_owned(),
    ])
}

/// Bytes with no letter or digit among them, so that they cannot spell a move.
fn meaningless() -> impl Strategy<Value = Vec<u8>> {
    let is_harmless =
        |byte: &u8| !byte.is_ascii_alphanumeric() && !matches!(byte, 3 | 4 | 0x10 | 0xce..=0xd1);
    let piece = prop_oneof![
        8 => any::<u8>().prop_filter("could be a command", is_harmless).prop_map(|byte| vec![byte]),
        1 => "\x1b\\[[?>]?[0-9;]{0,12}[a-ln-s]".prop_map(String::into_bytes),
        1 => Just(b"\r".to_vec()),
    ];
    prop::collection::vec(piece, 0..400).prop_map(|pieces| pieces.concat())
}

/// Real commands, keys and reports in any order, with raw bytes between them.
fn plausible() -> impl Strategy<Value = Vec<u8>> {
    let lines = "new chess|new chess 1|new chess 1 black 0.02+0|new simple-chess|new battleship|\
        new battleship8 easy|new battleship8 solo|join|resume|resume x|save x|save x.pgn|menu|quit|\
        new battleship salvo hard|new battleship size=5 5,5,4 american|ready|shuffle|clear|swap|fire|axes|forget|\
        yes|no|1|2|5|auto|undo|fleet|rotate|draw|resign|rematch|flip|back|next|start|pgn|fen|moves|\
        board|help|help commands|lang ru|lang el|lang|style text|style ascii|style classic|style|\
        screen|color off|color 256|name 漢字漢字漢字漢字漢字漢字漢字漢字漢字漢字|last|rank 3|file b|pieces|cancel|load|\
        new analysis|analyse|review|setup|done|play|delete|close|puzzles|solution|retry|coach|games|open 1|\
        e2|e4|e5|Nf3|e7|A1|B2|3,3|0,0-3,0|[White \"x\"]|1. e4 *|fen 7k/P7/8/8/8/8/8/K7 w - -||";
    let keys = "\x1b[A|\x1b[B|\x1b[C|\x1b[D|\r| |\t|\x1b|\x0c|\x7f|\x1b[5~|\x1b[24;80R|\x1b[8;40;120t|\x1b[8;0;0t";
    prop_oneof![
        10 => prop::sample::select(lines.split('|').collect::<Vec<_>>()).prop_map(|it| format!("{it}\r").into_bytes()),
        5 => prop::sample::select(keys.split('|').collect::<Vec<_>>()).prop_map(|it| it.as_bytes().to_vec()),
        2 => (1..100, 1..34).prop_map(|(x, y)| format!("\x1b[<0;{x};{y}M").into_bytes()),
        1 => (1..40, 1..16).prop_map(|(x, y)| format!("\x1b[<32;{x};{y}M\x1b[<0;{x};{y}m").into_bytes()),
        1 => prop::collection::vec(any::<u8>(), 0..8),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn noise_leaves_the_game_as_it_was(link in link(), opening in opening(), noise in meaningless()) {
        let mut rig = Rig::on(PortConfig::new(link));
        rig.enter(&opening);
        // Enter is a key of the fleet editor.
        prop_assume!(!rig.screen().contains("[rotate]"));
        rig.wait(10_000);
        let before = rig.machine.memory.games.clone();
        rig.send(Port::First, &noise);
        rig.wait(1000);
        prop_assert!(rig.console.is_open(Port::First));
        prop_assert_eq!(&rig.machine.memory.games, &before);
    }

    #[test]
    fn any_bytes_are_taken_and_answered_in_utf8(
        link in link(),
        opening in opening(),
        bytes in prop::collection::vec(any::<u8>(), 0..2000),
    ) {
        let mut rig = Rig::on(PortConfig::new(link));
        rig.enter(&opening);
        let answer = rig.send(Port::First, &bytes);
        let is_drawing = |c| c == '\n' || link != Link::Pipe && link != Link::Lines && "\r\x08\x1b".contains(c);
        prop_assert!(answer.chars().all(|c| !c.is_control() || is_drawing(c)));
    }

    #[test]
    fn three_ports_doing_anything_never_jam_and_every_save_loads(
        steps in prop::collection::vec((0..3_usize, plausible(), 0..12_u64), 0..120),
        first in link(),
    ) {
        let mut rig = Rig::pico(Memory::default());
        rig.nodes = Some(500);
        rig.console.close(Port::First);
        rig.open(Port::First, PortConfig::new(first));
        for (port, bytes, ticks) in steps {
            rig.send(Port::ALL[port], &bytes);
            rig.wait(ticks * 50);
        }
        for (_, bytes) in rig.machine.memory.games {
            let mut reader = Rig::pipe();
            reader.machine.memory.files.insert("game".into(), bytes);
            let answer = reader.enter("resume game");
            prop_assert!(answer.contains("Type \"help\"") || answer.contains("two other ports"), "{}", answer);
        }
    }
}
