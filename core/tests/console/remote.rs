//! Two consoles that play chess through a queue. Each has the other's player in a remote seat.

use std::collections::VecDeque;

use parlour_core::chess::Rules;
use parlour_core::console::app::Player;
use parlour_core::console::{Attendance, Deal, Link, Network, PortConfig, RemoteEvent, Unexpected};

use crate::rig::{Rig, chess, has};

const WHITE: usize = 0;
const BLACK: usize = 1;

/// What a console has sent, as it would cross a link.
#[derive(Default)]
pub(crate) struct Post(Vec<Vec<u8>>);

impl Network for Post {
    fn send(&mut self, event: RemoteEvent) {
        self.0.push(postcard::to_slice(&event, &mut [0; 1024]).unwrap().to_vec());
    }
}

struct Pair([Rig; 2]);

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

    /// Carries every event across, and returns what each console has said of them.
    fn deliver(&mut self) -> [String; 2] {
        let starts = self.0.each_ref().map(|rig| rig.sent[0].len());
        let mut queue = VecDeque::new();
        loop {
            for (from, rig) in self.0.iter_mut().enumerate() {
                queue.extend(rig.machine.post.0.drain(..).map(|it| (1 - from, it)));
            }
            let Some((to, event)) = queue.pop_front() else { break };
            let rig = &mut self.0[to];
            rig.console
                .handle_remote(postcard::from_bytes(&event).unwrap(), &mut rig.machine)
                .unwrap();
            rig.settle();
        }
        [WHITE, BLACK].map(|it| String::from_utf8_lossy(&self.0[it].sent[0][starts[it]..]).into())
    }

    /// Types a line at one console, and returns what the other says.
    fn enter(&mut self, at: usize, line: &str) -> String {
        self.0[at].enter(line);
        self.deliver()[1 - at].clone()
    }

    fn play(&mut self, moves: &str) -> String {
        moves.split(' ').enumerate().map(|(ply, mv)| self.enter(ply % 2, mv)).last().unwrap()
    }

    fn fens(&mut self) -> [String; 2] {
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
