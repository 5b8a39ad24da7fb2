//! Two consoles that play as friends: one invites, and the other joins.

use parlour_core::battleship::{self, Reveal, Turns};
use parlour_core::chess::Rules;
use parlour_core::console::{Attendance, Launch, Link, Peer, Port, PortConfig, RemoteEvent};
use parlour_core::start::Waters;
use proptest::prelude::*;

use crate::remote::{Pair, encode};
use crate::rig::{Memory, NORTH, Rig, SOUTH, cells, chess, has, lacks, sea};
use crate::saves::{golden, latest};

const HOST: usize = 0;
const GUEST: usize = 1;

fn console(seed: u64, memory: Memory) -> Rig {
    let mut rig = Rig::with(seed, memory);
    rig.machine.post.seed(seed);
    rig.open(Port::First, PortConfig::new(Link::Pipe));
    rig
}

fn arrive(rig: &mut Rig) {
    rig.console.set_attendance(Attendance::Present, &mut rig.machine);
    rig.settle();
}

impl Pair {
    fn friends(launch: Launch, seed: u64) -> Self {
        let mut host = console(seed, Memory::default());
        host.launch(launch.invite());
        Self::joining(host, seed)
    }

    fn joining(mut host: Rig, seed: u64) -> Self {
        let mut guest = console(!seed, Memory::default());
        let (_, first) = host.machine.post.letters.pop_front().unwrap();
        let Ok(RemoteEvent::Game(game)) = postcard::from_bytes(&first) else { panic!() };
        guest.console.join(Port::First, Peer(0), game, &mut guest.machine).unwrap();
        let mut pair = Self([host, guest]);
        pair.0.iter_mut().for_each(arrive);
        pair.deliver();
        pair
    }

    fn chess() -> Self {
        Self::friends(chess(Rules::Fide), 1)
    }

    /// The guest is to shoot at `NORTH`. `forge` sees what the host sends.
    fn battle(forge: &mut dyn FnMut(&mut Vec<u8>)) -> Self {
        let mut pair = Self::friends(sea(Waters::Duel(battleship::Rules::Classic)), 1);
        pair.0[HOST].enter(NORTH);
        pair.0[GUEST].enter(SOUTH);
        pair.deliver_forged(forge);
        pair.enter(HOST, "0,0");
        pair
    }

    /// Delivers all, and lets `forge` change each call that the host's game makes.
    fn deliver_forged(&mut self, forge: &mut dyn FnMut(&mut Vec<u8>)) {
        while self.0.iter().any(|it| !it.machine.post.letters.is_empty()) {
            // A forger's own console may be lost, and that is no matter.
            let moved_at = std::mem::replace(&mut self.0[HOST].machine.post.moved_at, u32::MAX);
            self.step(GUEST);
            self.0[HOST].machine.post.moved_at = moved_at;
            if let Some((_, letter)) = self.0[HOST].machine.post.letters.front_mut()
                && let Ok(RemoteEvent::Data(call)) = postcard::from_bytes(letter)
            {
                let mut call = call.to_vec();
                forge(&mut call);
                *letter = encode(RemoteEvent::Data(&call));
            }
            self.step(HOST);
        }
    }

    /// Kills a console, and resumes its game. The link keeps what was on its way.
    fn restart(&mut self, at: usize) {
        let mut rig = console(7, self.0[at].machine.memory.clone());
        rig.machine.post = std::mem::take(&mut self.0[at].machine.post);
        rig.enter("resume");
        arrive(&mut rig);
        self.0[at] = rig;
    }

    fn said(&self, at: usize) -> String {
        self.0[at].since(Port::First, 0)
    }
}

#[test]
fn the_guest_gets_the_moves_and_the_clock_but_not_the_hosts_notes() {
    let mut host = console(1, Memory::default());
    host.machine.memory.files.insert("a.pgn".into(), b"1. e4 {my secret plan} e5 *".into());
    host.enter("resume a.pgn");
    assert!(host.console.invite(Port::First, &mut host.machine));
    let mut pair = Pair::joining(host, 1);
    let game = pair.0[GUEST].enter("pgn");
    has(&game, "1. e4 e5");
    lacks(&game, "secret");
    has(&pair.enter(HOST, "Nf3"), "Nf3");
}

#[test]
fn help_needs_consent_in_every_game_and_the_engine_waits_for_the_end() {
    let mut pair = Pair::battle(&mut |_| {});
    has(&pair.enter(GUEST, "hint"), "asks to use \"hint\"");
    lacks(&pair.said(GUEST), "best");
    has(&pair.enter(HOST, "yes"), "best");

    let mut pair = Pair::chess();
    has(&pair.enter(HOST, "hint"), "asks to use \"hint\"");
    has(&pair.enter(GUEST, "no"), "declines");
    has(&pair.0[HOST].enter("analyse"), "not over yet");
    has(&pair.0[HOST].enter("fen k7/8/8/8/8/8/7P/K7 w - -"), "no use for that");
}

#[test]
fn the_clock_waits_for_a_friend_who_cannot_give_themselves_time() {
    let mut pair = Pair::friends(chess(Rules::Fide).clock("1+0".parse().unwrap()), 1);
    pair.enter(HOST, "e4");
    let host = &mut pair.0[HOST];
    let greedy = RemoteEvent::Move { word: "e7e5", left_ms: Some(600_000) };
    host.console.handle_remote(greedy, &mut host.machine).unwrap();
    host.console.set_attendance(Attendance::Away, &mut host.machine);
    host.wait(5000);
    has(&host.enter("clock"), "Player 1 1:00, Player 2 1:00");
}

/// The result that each console has once what the two did at the same moment has been delivered.
fn crossed(mut pair: Pair, resigner: usize, other: impl FnOnce(&mut Rig)) -> [String; 2] {
    pair.0[resigner].enter("resign");
    other(&mut pair.0[1 - resigner]);
    pair.deliver();
    pair.0.each_mut().map(|rig| rig.enter("pgn").split("[Result ").nth(1).unwrap()[..5].into())
}

#[test]
fn a_resignation_that_crosses_another_end_gives_both_consoles_one_result() {
    let begun = |moves| {
        let mut pair = Pair::friends(chess(Rules::Fide).clock("1+0".parse().unwrap()), 1);
        pair.play(moves);
        pair
    };
    assert_eq!(crossed(begun("e4 e5"), HOST, |rig| drop(rig.enter("resign"))), ["\"0-1\""; 2]);
    assert_eq!(crossed(begun("e4 e5"), GUEST, |rig| rig.wait(61_000)), ["\"1-0\""; 2]);

    let mut offered = begun("e4 e5");
    offered.enter(GUEST, "draw");
    assert_eq!(crossed(offered, GUEST, |rig| drop(rig.enter("yes"))), ["\"1-0\""; 2]);

    let before_stalemate =
        "e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7+ Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6";
    let stalemate = |rig: &mut Rig| drop(rig.enter("Qe6"));
    assert_eq!(crossed(begun(before_stalemate), GUEST, stalemate), ["\"1-0\""; 2]);
}

#[test]
fn offers_that_cross_agree_and_a_restart_keeps_an_offer() {
    let mut pair = Pair::chess();
    pair.play("e4 e5");
    for (word, outcome) in [("draw", "The game is drawn."), ("rematch", "The score is")] {
        pair.0.iter_mut().for_each(|rig| drop(rig.enter(word)));
        pair.deliver().iter().for_each(|said| has(said, outcome));
    }
    pair.enter(GUEST, "d4");
    pair.enter(GUEST, "undo");
    pair.restart(GUEST);
    pair.restart(HOST);
    has(&pair.enter(HOST, "yes"), "Taken back");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Whatever crosses whatever, no honest letter is refused, and both end at the same game.
    #[test]
    fn two_consoles_never_part(acts in prop::collection::vec((0..2_usize, 0..12_usize), 60)) {
        let mut pair = Pair::chess();
        for (at, act) in acts {
            match act {
                0..4 => pair.step(at),
                4..7 => {
                    let files = "abcdefgh".chars().flat_map(|it| [3, 4, 6, 5].map(|rank| format!("{it}{rank}")));
                    let before = pair.0[at].fen();
                    files.into_iter().find(|mv| pair.0[at].enter(mv).contains("plays") || pair.0[at].fen() != before);
                }
                7 if !pair.0[at].machine.memory.games.is_empty() && pair.0[at].console.is_playing() => pair.restart(at),
                _ if !pair.0[at].console.is_playing() => drop(pair.0[at].enter("rematch")),
                _ => drop(pair.0[at].enter(["undo", "yes", "draw", "yes", "undo", "no"][(act + at) % 6])),
            }
        }
        pair.deliver();
        let [one, other] = pair.fens();
        prop_assert_eq!(one, other);
        prop_assert_eq!(pair.0[HOST].console.is_playing(), pair.0[GUEST].console.is_playing());
    }
}

#[test]
fn every_rule_set_is_played_to_an_honest_end_across_restarts() {
    let mut firsts = Vec::new();
    for (touch, turns, reveal) in [false, true].into_iter().flat_map(|touch| {
        let turns = [Turns::UntilMiss, Turns::Alternate, Turns::Salvo].into_iter();
        turns.flat_map(move |it| {
            [Reveal::Wreck, Reveal::NameOnSinking, Reveal::NameOnHit]
                .map(|reveal| (touch, it, reveal))
        })
    }) {
        let rules = battleship::Rules::Classic.with_layout(6, &[3, 2, 2, 1], touch).unwrap();
        let seed = firsts.len() as u64;
        let mut pair =
            Pair::friends(sea(Waters::Duel(rules.with_turns(turns).with_reveal(reveal))), seed);
        pair.enter(GUEST, "auto");
        pair.restart(GUEST);
        has(&pair.0[GUEST].enter("shuffle"), "sealed");
        firsts.push(pair.enter(HOST, "auto").contains("Player 1 shoots first"));
        for shot in (0..).map(|it: u64| (it * 7 + seed) % 36).take(3000) {
            let at = usize::from(pair.0[HOST].enter("").contains("Waiting"));
            pair.0[at].enter(&format!("{},{}", shot % 6, shot / 6));
            if shot == 5 && !pair.0[at].machine.post.letters.is_empty() {
                pair.restart(at);
            }
            pair.deliver();
            if !pair.0[HOST].console.is_playing() {
                break;
            }
        }
        let ends = [HOST, GUEST].map(|at| {
            pair.said(at)
                .split("every answer was true")
                .nth(1)
                .map(|it| it.contains("Player 1 wins!"))
        });
        assert!(
            ends[0].is_some() && ends[0] == ends[1],
            "{touch} {turns:?} {reveal:?}\n{}",
            pair.said(HOST)
        );
    }
    assert!(firsts.contains(&true) && firsts.contains(&false));
}

#[test]
fn no_fleet_is_sent_or_saved_elsewhere_before_the_end() {
    let wire = |fleet| {
        let mut pair = Pair::friends(sea(Waters::Duel(battleship::Rules::Classic)), 1);
        pair.0[HOST].enter(fleet);
        pair.0[GUEST].enter(SOUTH);
        let mut calls = Vec::new();
        pair.deliver_forged(&mut |call| calls.push(call.clone()));
        (calls.concat(), latest(&pair.0[GUEST]))
    };
    // Two fleets differ on the wire, and in the other's save, only by one hash and the checksum.
    let (north, south) = (wire(NORTH), wire(SOUTH));
    let differences = |one: &[u8], other: &[u8]| {
        assert_eq!(one.len(), other.len());
        (0..one.len()).filter(|&at| one[at] != other[at]).collect::<Vec<_>>()
    };
    assert!(differences(&north.0, &south.0).iter().all(|at| (1..=32).contains(at)));
    assert!(differences(&north.1, &south.1).len() <= 32 + 4);
}

const PLEDGE: u8 = 0;
const TOSS: u8 = 1;
const ANSWERS: u8 = 3;
const SHOW: u8 = 4;

/// What the guest is told after these shots and a resignation.
fn verdict(shots: &str, mut forge: impl FnMut(&mut Vec<u8>)) -> String {
    let mut pair = Pair::battle(&mut forge);
    for line in cells(shots).chain(["resign"]) {
        pair.0[GUEST].enter(line);
        pair.deliver_forged(&mut forge);
    }
    pair.said(GUEST)
}

#[test]
fn a_cheat_is_named_and_loses() {
    has(&verdict("0,0", |_| {}), "every answer was true");
    let miss = |call: &mut Vec<u8>| call.splice(2.., [0x0f, 0]).for_each(drop);
    let wreck = |call: &mut Vec<u8>| call.splice(2.., [0x20, 0]).for_each(drop);
    type Forgery<'a> = &'a dyn Fn(&mut Vec<u8>);
    let cheats: [(u8, Forgery, &str); 4] = [
        (TOSS, &|call| call[1] ^= 2, "the toss for the first shot was changed"),
        (ANSWERS, &miss, "a false answer to the shot at 0,0"),
        (ANSWERS, &wreck, "no fleet could give these answers"),
        (SHOW, &|call| *call.last_mut().unwrap() = 99, "a ship was moved"),
    ];
    for (kind, forge, finding) in cheats {
        let said =
            verdict("0,0", |call| [call].into_iter().filter(|it| it[0] == kind).for_each(forge));
        has(&said, &format!("Player 1 has cheated: {finding}"));
        has(&said, "Player 2 wins!");
    }

    // Ten ships in one corner, honestly pledged with a salt of zeros.
    let pledge = crate::remote::digest(&[0; 1 + 16 + 10]);
    let said = verdict("9,9", |call| match call[0] {
        PLEDGE => call[1..33].copy_from_slice(&pledge),
        SHOW => (1..call.len()).filter(|&at| at != 17).for_each(|at| call[at] = 0),
        _ => {}
    });
    has(&said, "the fleet breaks the rules");
}

#[test]
fn a_fleet_that_is_never_shown_is_not_waited_for_for_ever() {
    let mut pair = Pair::battle(&mut |_| {});
    pair.enter(GUEST, "0,0");
    lacks(&pair.0[GUEST].enter("resign"), "wins");
    has(&pair.0[GUEST].enter("resign"), "its answers are unchecked");
    has(&pair.deliver()[HOST], "Player 1 wins!");
}

#[test]
fn a_resignation_that_crosses_the_end_of_a_battle_gives_both_consoles_one_winner() {
    let mut pair = Pair::battle(&mut |_| {});
    pair.0.iter_mut().for_each(|rig| drop(rig.enter("resign")));
    pair.deliver().iter().for_each(|said| has(said, "Player 2 wins!"));

    let mut pair = Pair::battle(&mut |_| {});
    let ships: Vec<_> = cells(NORTH).collect();
    let (last, others) = ships.split_last().unwrap();
    others.iter().for_each(|cell| drop(pair.enter(GUEST, cell)));
    pair.0[GUEST].enter(&format!("{last}\nresign"));
    pair.deliver().iter().for_each(|said| has(said, "Player 1 wins!"));
}

#[test]
fn a_battle_moves_from_one_screen_and_the_host_forgets_the_other_fleet() {
    let mut host = console(1, Memory::default());
    host.battle();
    host.enter("0,9\n9,9\n0,0");
    let whole = latest(&host);
    assert!(host.console.invite(Port::First, &mut host.machine));
    let south = [0, 9, 5, 9, 0, 7];
    assert!(
        whole.windows(6).any(|it| it == south) && !latest(&host).windows(6).any(|it| it == south)
    );
    let mut pair = Pair::joining(host, 1);
    has(&pair.said(GUEST), "has held your fleet");
    cells(NORTH).for_each(|cell| drop(pair.enter(GUEST, cell)));
    has(&pair.said(HOST), "every answer was true");
    assert!(!pair.0[HOST].console.invite(Port::First, &mut pair.0[HOST].machine));
}

#[test]
fn the_golden_file_of_a_sealed_duel_is_what_is_written_and_opens() {
    let mut pair = Pair::battle(&mut |_| {});
    ["9,4", "0,0"].into_iter().for_each(|cell| drop(pair.enter(GUEST, cell)));
    pair.0[GUEST].enter("1,0");
    assert_eq!(latest(&pair.0[GUEST]), golden("v2-sealed.parlour"));
    pair.restart(GUEST);
    has(&pair.deliver()[GUEST], "Hit!");
}
