//! Two consoles that play chess through a queue. Each has the other's player in a remote seat.

use std::collections::VecDeque;

use parlour_core::chess::Rules;
use parlour_core::console::app::Player;
use parlour_core::console::{
    Attendance, Deal, Invitation, Link, Network, Peer, PortConfig, RemoteEvent, Unexpected,
};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::rig::{Rig, chess, has};

const WHITE: usize = 0;
const BLACK: usize = 1;

/// One end of a link that loses nothing.
#[derive(Default)]
pub(crate) struct Post {
    /// Each after the number of letters that had been received.
    pub(crate) letters: VecDeque<(u32, Vec<u8>)>,
    /// How many had been sent when the game last moved on by one of them.
    pub(crate) moved_at: u32,
    sent: u32,
    received: u32,
    rng: Option<Xoshiro128PlusPlus>,
}

impl Post {
    pub(crate) fn seed(&mut self, seed: u64) {
        self.rng = Some(SeedableRng::seed_from_u64(seed));
    }
}

pub(crate) fn encode(event: RemoteEvent) -> Vec<u8> {
    postcard::to_slice(&event, &mut [0; 1024]).unwrap().to_vec()
}

/// No cheat here looks for collisions.
pub(crate) fn digest(bytes: &[u8]) -> [u8; 32] {
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes).to_le_bytes();
    std::array::from_fn(|at| sum[at % 4])
}

impl Network for Post {
    fn send(&mut self, _: Option<Peer>, event: RemoteEvent) {
        self.letters.push_back((self.received, encode(event)));
        self.sent += u32::from(!matches!(event, RemoteEvent::Game(_)));
        if event.moves_on() {
            self.moved_at = self.sent;
        }
    }

    fn invite(&mut self, _: Option<&Invitation>) -> Peer {
        Peer(0)
    }

    fn save(&mut self, _: Peer) -> &[u8] {
        b"link"
    }

    fn load(&mut self, saved: &[u8]) -> Option<Peer> {
        (saved == b"link").then_some(Peer(0))
    }

    fn owes_ending(&self, _: Peer) -> bool {
        false
    }

    fn digest(&self, bytes: &[u8]) -> [u8; 32] {
        digest(bytes)
    }

    fn secret_rng(&mut self) -> &mut dyn RngCore {
        self.rng.get_or_insert(SeedableRng::seed_from_u64(0))
    }
}

pub(crate) struct Pair(pub(crate) [Rig; 2]);

impl Pair {
    fn new(clock: &str) -> Self {
        Self([Player::One, Player::Two].map(|own| {
            let mut rig = Rig::on(PortConfig::new(Link::Lines));
            rig.launch(
                chess(Rules::Fide).against_remote().taking(own).clock(clock.parse().unwrap()),
            );
            rig.settle();
            rig
        }))
    }

    /// Carries one console's next event across. Only one that has crossed a move may be refused.
    pub(crate) fn step(&mut self, from: usize) {
        let Some((seen, letter)) = self.0[from].machine.post.letters.pop_front() else { return };
        let (event, rig) =
            (postcard::from_bytes::<RemoteEvent>(&letter).unwrap(), &mut self.0[1 - from]);
        let has_crossed = seen < rig.machine.post.moved_at;
        rig.machine.post.received += 1;
        if !(has_crossed && event.can_lapse()) {
            assert!(
                rig.console.handle_remote(event, &mut rig.machine).is_ok() || has_crossed,
                "{event:?}"
            );
        }
        rig.settle();
    }

    /// Carries every event across, and returns what each console has said of them.
    pub(crate) fn deliver(&mut self) -> [String; 2] {
        let starts = self.0.each_ref().map(|rig| rig.sent[0].len());
        while let Some(from) = self.0.iter().position(|it| !it.machine.post.letters.is_empty()) {
            self.step(from);
        }
        [WHITE, BLACK].map(|it| String::from_utf8_lossy(&self.0[it].sent[0][starts[it]..]).into())
    }

    /// Types a line at one console, and returns what the other says.
    pub(crate) fn enter(&mut self, at: usize, line: &str) -> String {
        self.0[at].enter(line);
        self.deliver()[1 - at].clone()
    }

    pub(crate) fn play(&mut self, moves: &str) -> String {
        moves.split(' ').enumerate().map(|(ply, mv)| self.enter(ply % 2, mv)).last().unwrap()
    }

    pub(crate) fn fens(&mut self) -> [String; 2] {
        self.0.each_mut().map(Rig::fen)
    }
}

#[test]
fn both_consoles_reach_the_same_mate_and_keep_the_game() {
    let mut pair = Pair::new("5+0");
    has(&pair.0[BLACK].enter("e5"), "It is not your turn.");
    has(&pair.play("f3 e5 g4 Qh4"), "Checkmate.");
    for rig in &pair.0 {
        has(&rig.machine.memory.archive[0].replace('\n', " "), "Qh4# {[%clk 0:05:00]} 0-1");
    }
}

#[test]
fn a_draw_and_a_rematch_need_the_other_consoles_consent() {
    let mut pair = Pair::new("5+0");
    pair.play("e4 e5");
    has(&pair.enter(WHITE, "draw"), "Player 1 offers a draw.");
    has(&pair.enter(BLACK, "no"), "Player 2 declines.");
    pair.enter(BLACK, "draw");
    has(&pair.enter(WHITE, "yes"), "The game is drawn.");
    has(&pair.enter(WHITE, "rematch"), "offers a rematch");
    has(&pair.enter(BLACK, "yes"), "You are Player 2.");
    has(&pair.enter(BLACK, "d4"), "d4");
    let [one, other] = pair.fens();
    assert!(one == other && one.contains("3P4"), "{one}, {other}");
}

#[test]
fn a_move_is_taken_back_at_both_consoles() {
    let mut pair = Pair::new("5+3");
    pair.play("e4 e5 Nf3");
    has(&pair.enter(WHITE, "undo"), "asks to take a move back");
    pair.enter(BLACK, "yes");
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    assert_eq!(pair.fens(), [fen, fen]);
}

#[test]
fn a_claim_and_a_resignation_end_the_game_at_both() {
    let mut pair = Pair::new("5+0");
    pair.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    has(&pair.enter(BLACK, "draw Ng8"), "The game is drawn.");
    let mut pair = Pair::new("5+0");
    pair.0[BLACK].enter("resign");
    has(&pair.enter(BLACK, "yes"), "Player 1 wins!");
}

#[test]
fn each_console_is_the_judge_of_its_own_clock() {
    let mut pair = Pair::new("1+2");
    pair.play("e4 e5");
    pair.0[WHITE].wait(10_000);
    // The move is a long time on its way, and the other console's reading runs out.
    pair.0[BLACK].wait(70_000);
    pair.enter(WHITE, "d4");
    for (rig, times) in
        pair.0.iter_mut().zip(["You 0:54, Player 2 1:02", "Player 1 0:54, You 1:02"])
    {
        has(&rig.enter("clock"), times);
    }
    pair.0[BLACK].wait(63_000);
    has(&pair.deliver()[WHITE], "Player 1 wins!");
}

#[test]
fn what_the_rules_do_not_allow_changes_nothing() {
    let word = |word| RemoteEvent::Move { word, left_ms: Some(1) };
    let mut pair = Pair::new("5+0");
    let (before, [white, black]) = (pair.fens(), &mut pair.0);
    assert_eq!(white.console.handle_remote(word("e2e4"), &mut white.machine), Err(Unexpected));
    let others = [RemoteEvent::Answer(true), RemoteEvent::Offer(Deal::Rematch)];
    for event in ["e2e5", "e7e5", "0000", "draw", "\x1b[2J", ""].map(word).into_iter().chain(others)
    {
        assert_eq!(black.console.handle_remote(event, &mut black.machine), Err(Unexpected));
    }
    has(&black.enter("clock"), "Player 1 5:00, You 5:00");
    assert_eq!(pair.fens(), before);
}

#[test]
fn names_and_chat_cross_the_link_as_plain_text() {
    let mut pair = Pair::new("5+0");
    pair.enter(WHITE, "name Anna");
    has(&pair.enter(WHITE, "say good luck"), "Anna says: good luck");
    has(&pair.0[WHITE].enter("name 2 Fool"), "That seat is not yours.");
    let black = &mut pair.0[BLACK];
    black.console.handle_remote(RemoteEvent::Chat("a\x1b[2J\nb"), &mut black.machine).unwrap();
    black.settle();
    has(&String::from_utf8_lossy(&black.sent[0]), "Anna says: a[2J");
}

#[test]
fn a_server_sets_both_clocks_and_says_who_is_there() {
    let mut pair = Pair::new("5+0");
    pair.play("e4 e5");
    let [white, _] = &mut pair.0;
    white.console.set_clocks([61_000, 9_000], false, &mut white.machine);
    white.wait(5000);
    has(&white.enter("clock"), "You 1:01, Player 2 0:09");
    white.console.set_clocks([61_000, 9_000], true, &mut white.machine);
    white.console.set_attendance(Attendance::Gone, &mut white.machine);
    white.wait(5000);
    has(&String::from_utf8_lossy(&white.sent[0]), "Player 2 has quit.");
    has(&white.enter("clock"), "You 0:56");
}
