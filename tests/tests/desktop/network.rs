//! A second player over loopback TCP.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::{
    AFTER_E4, AFTER_E4_E5, FLEET, Home, MATED, Running, Talk, Terminal, cells, eventually,
};

/// What the host's screen tells the guest.
#[derive(Debug, PartialEq, Eq)]
struct Invitation {
    address: String,
    code: String,
}

impl Invitation {
    #[track_caller]
    fn read(screen: &str) -> Self {
        let after = |label| {
            let (_, rest) = screen.split_once(label).unwrap_or_else(|| panic!("{screen}"));
            rest.split_whitespace().next().unwrap().to_owned()
        };
        Self { address: after("parlour join "), code: after("Join code: ") }
    }

    /// Takes the seat as a person on `nc` would.
    #[track_caller]
    fn nc(&self) -> Talk {
        let mut guest = Talk::connect(&self.address);
        guest.expect("join code");
        guest.say(&self.code);
        guest.expect("You are Player");
        guest
    }

    /// Takes the seat with a socket that nobody reads.
    fn socket(&self) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        writeln!(stream, "{}", self.code).unwrap();
        stream
    }

    #[track_caller]
    fn join(&self, home: &Home, options: &str) -> Terminal {
        let mut guest = home.terminal(&format!("join {} {options}", self.address));
        guest.wait_until("the question", |screen| screen.contents().contains(':'));
        guest.enter(&self.code);
        guest.wait_until("the game", |screen| screen.alternate_screen());
        guest
    }
}

#[track_caller]
fn host(home: &Home, arguments: &str) -> (Running, Invitation) {
    let mut host = home.start(arguments);
    let invitation = Invitation::read(&host.talk.expect("Join code"));
    (host, invitation)
}

/// A game of chess in which it is the guest's turn, after 1. e4.
fn after_e4(home: &Home, address: &str) -> (Running, Invitation, Talk) {
    let (mut host, invitation) = host(home, &format!("chess --listen {address}"));
    let mut guest = invitation.nc();
    host.talk.expect("has joined");
    host.talk.say("e4");
    guest.expect("(Black), your move");
    (host, invitation, guest)
}

#[track_caller]
fn assert_position(player: &mut Talk, fen: &str) {
    player.say("fen");
    let said = player.expect(" KQkq ");
    assert!(said.contains(fen), "{said}");
}

#[test]
fn two_terminals_play_chess_to_its_end_each_in_its_own_language() {
    let (here, there) = (Home::new(), Home::new());
    let mut host = here.terminal("chess --listen 0");
    host.expect("Join code");
    host.expect(">");
    let invitation = Invitation::read(&host.screen().contents());
    assert!(invitation.address.starts_with("127.0.0.1:"));
    let mut guest = invitation.join(&there, "--lang ru");

    host.expect("has joined");
    host.enter("f3");
    guest.expect("f2-f3");
    guest.enter("e5");
    host.expect("e7-e5");
    // The host's move arrives in the middle of the guest's typing.
    guest.press("Qh");
    guest.expect("> Qh");
    host.enter("g4");
    guest.expect("g2-g4");
    guest.enter("4");
    host.expect("Player 2 wins!");
    guest.expect("Победил Игрок 2!");

    host.enter("quit");
    for terminal in [&mut host, &mut guest] {
        assert!(terminal.wait().success());
        terminal.assert_restored();
    }
    assert!(!there.path("data").exists());
}

#[test]
fn nc_plays_battleship_to_its_end_without_seeing_the_hosts_fleet() {
    let hosts_fleet =
        "9,9;9,8;9,7;9,6 7,9;7,8;7,7 5,9;5,8;5,7 3,9;3,8 1,9;1,8 9,4;9,3 7,4 5,4 3,4 1,4";
    let home = Home::new();
    let (mut host, invitation) = host(&home, "battleship --listen 0");
    let mut guest = invitation.nc();
    host.talk.say(hosts_fleet);
    host.talk.expect("still placing");
    guest.say(FLEET);
    let mut seen = guest.expect("shoots first");
    if seen.contains("Player 1 shoots first") {
        host.talk.expect("shoots first");
        host.talk.say("9,9");
    }
    seen += &guest.expect("Player 2, your shot");
    assert!(!seen.contains("9,7") && !seen.contains('\x1b'), "{seen}");

    cells(hosts_fleet).for_each(|cell| guest.say(cell));
    guest.expect("Player 2 wins!");
    host.talk.expect("Player 2 wins!");
}

#[test]
fn join_plays_from_a_pipe_and_ends_with_its_input() {
    let home = Home::new();
    let (mut host, invitation, mut guest) = after_e4(&home, "0");
    guest.finish();
    let input = format!("\n{}\ne5\nfen", invitation.code);
    let output = home.run(&format!("join {}", invitation.address), input).success();
    assert!(output.contains(AFTER_E4_E5) && !output.contains(['\x1b', '\x04']), "{output}");
    assert_position(&mut host.talk, AFTER_E4_E5);
}

#[test]
fn a_guests_screen_follows_a_resize_and_ctrl_c_leaves() {
    let home = Home::new();
    let (mut host, invitation) = host(&home, "chess --listen 0 --side black");
    let mut guest = invitation.join(&home, "");
    guest.expect("your move");
    guest.resize(45, 140);
    guest.wait_until("a prompt below the old screen", |screen| {
        screen.contents().lines().skip(24).any(|line| line.contains("your move"))
    });
    guest.press("\x03");
    assert!(guest.wait().success());
    guest.assert_restored();
    host.talk.expect("is not at the table");
}

#[test]
fn join_tells_a_lost_host_from_a_goodbye() {
    let home = Home::new();
    let (host, invitation) = host(&home, "chess --listen 0");
    let mut guest = invitation.join(&home, "");
    guest.expect("Waiting for");
    drop(host);
    assert_eq!(guest.wait().code(), Some(1));
    guest.assert_restored();
    guest.expect("the connection was lost");
}

#[test]
fn a_taken_port_and_an_absent_host_are_explained() {
    let home = Home::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    assert!(home.run(&format!("chess --listen {port}"), "").failure(1).contains("in use"));
    // A client's own port is certain to have no listener.
    let client = TcpStream::connect(taken.local_addr().unwrap()).unwrap();
    let port = client.local_addr().unwrap().port();
    assert!(home.run(&format!("join {port}"), "1\n").failure(1).contains("no game is waiting"));
}

#[test]
fn the_seed_does_not_decide_the_code() {
    let home = Home::new();
    let codes = [(); 2].map(|()| host(&home, "chess --listen 0 --seed 1").1.code);
    assert_ne!(codes[0], codes[1]);
}

#[test]
fn a_wrong_code_is_slow_shows_nothing_and_disturbs_nobody() {
    let home = Home::new();
    let (_host, invitation, mut guest) = after_e4(&home, "0");
    let started = Instant::now();
    let mut stranger = Talk::connect(&invitation.address);
    stranger.say(&format!("1\n2\n{}0", invitation.code));
    let joined = home.run(&format!("join {}", invitation.address), "3\n");
    assert_eq!((joined.status, joined.errors.as_str()), (Some(1), "Wrong code.\n"));

    let heard = stranger.expect_end();
    assert!(started.elapsed() >= Duration::from_secs(3));
    assert_eq!((heard.matches("Wrong code.").count(), heard.lines().count()), (3, 6), "{heard}");
    assert_position(&mut guest, AFTER_E4);
}

#[test]
fn a_crowd_of_idle_strangers_cannot_keep_the_guest_out() {
    let home = Home::new();
    let (mut host, invitation) = host(&home, "chess --listen 0");
    let crowd: Vec<_> =
        (0..150).map(|_| TcpStream::connect(&invitation.address).unwrap()).collect();
    invitation.nc();
    host.talk.expect("has joined");
    drop(crowd);
}

#[test]
fn a_guest_who_drops_mid_line_plays_none_of_it_and_rejoins() {
    let home = Home::new();
    let (mut host, invitation, mut guest) = after_e4(&home, "0");
    guest.send("d5");
    guest.finish();
    host.talk.expect("is not at the table");

    let mut guest = invitation.nc();
    assert_position(&mut guest, AFTER_E4);
    guest.say("e5");
    assert_position(&mut guest, AFTER_E4_E5);
}

#[test]
fn the_code_takes_the_seat_from_a_connection_that_went_silent() {
    let home = Home::new();
    let (_host, invitation, mut silent) = after_e4(&home, "0");
    silent.send("d");
    let mut guest = invitation.nc();
    silent.expect_end();
    guest.say("e5");
    assert_position(&mut guest, AFTER_E4_E5);
}

#[test]
fn a_resumed_game_listens_again_with_the_same_code() {
    let home = Home::new();
    let (first, invitation, mut guest) = after_e4(&home, "0");
    drop(first);
    guest.expect_end();

    for (arguments, typed) in [("resume", ""), ("", "resume\n")] {
        let mut host = home.start(arguments);
        host.talk.send(typed);
        assert_eq!(Invitation::read(&host.talk.expect("Join code")), invitation);
        assert_position(&mut invitation.nc(), AFTER_E4);
    }
}

#[test]
fn a_resumed_game_moves_to_a_free_port_if_its_own_is_taken() {
    let home = Home::new();
    let (first, old, _) = after_e4(&home, "0");
    drop(first);
    let _squatter = TcpListener::bind(&old.address).unwrap();
    for (arguments, typed) in [("resume --no-save", ""), ("--no-save", "resume\n")] {
        let mut host = home.start(arguments);
        host.talk.send(typed);
        let new = Invitation::read(&host.talk.expect("Join code"));
        assert!(new.address != old.address && new.code == old.code, "{new:?}");
        assert_position(&mut new.nc(), AFTER_E4);
    }
}

#[test]
fn a_saved_game_listens_wider_than_loopback_only_when_told_again() {
    let home = Home::new();
    let (mut first, wide) = host(&home, "chess --listen 0.0.0.0:0");
    let narrow = Invitation {
        address: wide.address.replace("0.0.0.0", "127.0.0.1"),
        code: wide.code.clone(),
    };
    let _guest = narrow.nc();
    first.talk.expect("has joined");
    first.talk.say("e4");
    first.talk.finish();
    drop(first);

    assert_eq!(host(&home, "resume").1, narrow);
    assert_eq!(host(&home, &format!("resume --listen {}", wide.address)).1, wide);
}

#[test]
fn a_game_begun_on_one_screen_goes_on_over_the_network_unless_the_computer_plays() {
    let home = Home::new();
    home.run("chess", "e4\n").success();
    let (host, invitation) = host(&home, "resume --listen 0");
    let mut guest = invitation.nc();
    guest.say("e5");
    assert_position(&mut guest, AFTER_E4_E5);
    drop(host);

    home.run("chess --vs 1", "e4\n").success();
    assert!(home.run("resume --listen 0", "").failure(1).contains("no seat"));
}

#[test]
fn a_guest_can_only_play() {
    let home = Home::new();
    home.run("chess", "d4\nsave old\n").success();
    let (mut host, _, mut guest) = after_e4(&home, "0");
    for command in ["save stolen", "resume old", "resume", "new battleship", "uci", "load"] {
        guest.say(command);
        guest.expect("Only the host can do that.");
    }
    guest.say(&format!("fen {MATED}\nquit"));
    guest.expect_end();
    assert!(!home.path("stolen").exists());
    assert_position(&mut host.talk, AFTER_E4);
}

#[test]
fn another_game_sends_the_guest_home_and_closes_the_port() {
    let home = Home::new();
    let (mut host, invitation, mut guest) = after_e4(&home, "0");
    host.talk.say("resign\nnew battleship");
    assert!(!guest.expect_end().contains("Battleship"));
    eventually("the port to be free", || TcpListener::bind(&invitation.address).ok());
}

/// Lets a guest who never reads send `line` over and over, and checks that the host plays on.
#[cfg(target_os = "linux")]
fn survive(line: &'static str) {
    let home = Home::new();
    let (mut host, invitation) = host(&home, "chess --listen 0");
    let before = host.process.peak_memory();
    let mut stream = invitation.socket();
    host.talk.expect("has joined");

    // The flood goes on for 30 MB, or until every buffer between the two is full.
    stream.set_write_timeout(Some(Duration::from_millis(500))).unwrap();
    let megabyte = line.repeat(1_000_000 / line.len());
    let flood = thread::spawn(move || {
        let _ = (0..30).try_for_each(|_| stream.write_all(megabyte.as_bytes()));
        stream
    });
    host.talk.say("e4");
    assert_position(&mut host.talk, AFTER_E4);
    let _stalled = flood.join().unwrap();
    assert_position(&mut host.talk, AFTER_E4);
    assert!(host.process.peak_memory() < before + 4000);

    assert_position(&mut invitation.nc(), AFTER_E4);
    host.talk.finish();
    assert!(host.process.wait().success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_guest_who_floods_costs_no_memory_and_stops_no_play() {
    survive("x");
}

#[test]
#[cfg(target_os = "linux")]
fn a_guest_who_never_reads_costs_no_memory_and_stops_no_play() {
    survive("help\n");
}

#[test]
fn a_false_host_cannot_command_the_guests_terminal() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let home = Home::new();
    let mut guest = home.terminal(&format!("join {}", listener.local_addr().unwrap()));
    let (mut stream, _) = listener.accept().unwrap();
    stream.write_all(b"Parlour. \x1b]0;greeting\x07\n").unwrap();
    guest.expect("join code");
    guest.enter("123");
    BufReader::new(&stream).skip_until(b'\n').unwrap();
    stream.write_all(b"ok\n\x1b]52;c;aGk=\x07\x1b[6n\x1b[?25l\x1b[?1000h\x1b[41mred").unwrap();
    guest.expect("red");
    drop(stream);

    guest.wait();
    guest.assert_restored();
    let shown = String::from_utf8_lossy(&guest.transcript);
    assert!(!shown.contains("\x1b]") && !shown.contains("\x1b[6n") && !shown.contains('\x07'));
}
