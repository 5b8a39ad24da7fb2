use super::*;

#[test]
fn readyok_follows_a_new_hash_size_once_and_before_the_next_answer() {
    let out = reply("setoption name Hash value 64\nisready\nisready\ngo depth 1\n");
    assert!(out.starts_with("readyok\nreadyok\ninfo depth 1") && answers(&out).len() == 1, "{out}");
}

#[test]
fn the_pico_option_and_threads_are_offered_where_there_is_more_than_a_pico() {
    for (machine, threads) in [
        (Machine::Desktop, "1 min 1 max 255"),
        (Machine::Pico, "1 min 1 max 1"),
        (Machine::Pico2, "2 min 1 max 2"),
    ] {
        let out = talk(&mut Uci::new(machine), b"\xEF\xBB\xBFuci\r\n\n  ISREADY \r", 0);
        assert!(out.starts_with("id name Parlour") && out.ends_with("uciok\nreadyok\n"), "{out}");
        assert!(out.contains("option name Hash") && out.contains("option name Level"));
        assert_eq!(out.contains("option name Pico"), machine != Machine::Pico);
        assert!(out.contains(&format!("Threads type spin default {threads}\n")), "{out}");
    }
}

#[test]
fn the_clock_does_not_run_out_on_a_pondering_search() {
    let ponder = "setoption name Ponder value true\ngo ponder wtime 1000 btime 1000\n";
    let out = reply(&format!("{ponder}{}ponderhit\n", "\0".repeat(50)));
    assert!((500..=520).contains(&last(&out, "time")), "{out}");
    let line: Vec<_> = out.rsplit_once(" pv ").unwrap().1.split_whitespace().collect();
    assert_eq!(answers(&out), [format!("{} ponder {}", line[0], line[1])]);
}

#[test]
fn the_move_overhead_comes_off_the_clock() {
    let time = |overhead| {
        let option = format!("setoption name Move Overhead value {overhead}");
        last(&reply(&format!("{option}\ngo wtime 1000 movestogo 1\n")), "time")
    };
    assert!(time(0) > 300 && time(800) < 100);
}

#[test]
fn multipv_lists_different_moves_with_their_chances() {
    let options = "setoption name MultiPV value 3\nsetoption name UCI_ShowWDL value true\n";
    let out = reply(&format!("{options}{MATE_IN_ONE}go depth 4\n"));
    let lines: Vec<_> = out.lines().rev().skip(1).take(3).collect();
    assert!(lines[2].contains("depth 4 multipv 1 score mate 1 wdl 1000 0 0 "), "{out}");
    for (line, rank) in lines[..2].iter().zip([3, 2]) {
        let wdl = line.split_once(" wdl ").unwrap().1.split(' ').take(3);
        assert_eq!(wdl.map(|it| it.parse::<u32>().unwrap()).sum::<u32>(), 1000);
        assert!(last(line, "multipv") == rank && !line.contains("pv a1a8"), "{line}");
    }
}

#[test]
fn in_chess960_the_king_castles_onto_its_rook() {
    let (on, moves) = ("setoption name UCI_Chess960 value true\n", "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5");
    let go = format!("position startpos moves {moves}\ngo depth 1 searchmoves e1g1 e1h1\n");
    assert_eq!(answers(&reply(&go)), ["e1g1"]);
    assert_eq!(answers(&reply(&format!("{on}{go}"))), ["e1h1"]);
    let mate = "position fen 2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1\ngo depth 2\n";
    assert_eq!(answers(&reply(&format!("{on}{mate}"))), ["b1a1"]);
}

#[test]
fn a_limited_strength_opens_as_people_do() {
    let limit = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1200\n";
    let out = reply(&format!("{limit}{}", "ucinewgame\ngo\n".repeat(30)));
    let count = |mv| answers(&out).iter().filter(|&&it| it == mv).count();
    assert!(answers(&out).len() == 30 && (10..28).contains(&count("e2e4")), "{out}");
}

#[test]
fn with_the_pico_option_searches_of_other_games_make_no_difference() {
    let go = "position startpos moves d2d4\ngo nodes 4000\n";
    let firmware = talk(&mut Uci::new(Machine::Pico), go.as_bytes(), 20_000);
    assert!(
        reply(&format!(
            "setoption name Pico value true\nposition startpos moves e2e4\ngo depth 6\n{go}"
        ))
        .ends_with(&firmware)
    );
}
