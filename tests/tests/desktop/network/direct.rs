//! `--listen` and `join ADDR`. Nothing here needs Python.

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{
    Friends, Invitation, assert_position, expect_closed, expect_late_hit, invite, kill,
    start_with_errors,
};
use crate::support::{AFTER_E4, AFTER_E4_E5, Home, Talk, eventually};

#[test]
fn two_terminals_play_chess_to_its_end_each_in_its_own_language() {
    let (here, there) = (Home::new(), Home::new());
    let mut host = here.terminal("chess --listen 0");
    host.expect("Join code");
    host.expect(">");
    let invitation = Invitation::read(&host.screen().contents());
    assert!(invitation.target.starts_with("127.0.0.1:"));
    let mut guest = there.terminal(&format!("join {} --lang ru", invitation.target));
    guest.expect(":");
    guest.enter(&invitation.code.replace('-', " "));

    host.expect("has joined");
    host.enter("f3");
    guest.expect("f3");
    guest.enter("e5");
    host.expect("e5");
    // The host's move arrives in the middle of the guest's typing.
    guest.press("Qh");
    guest.expect("> Qh");
    host.enter("g4");
    guest.expect("g4");
    guest.enter("4");
    host.expect("You lose.");

    for (terminal, home) in [(&mut host, &here), (&mut guest, &there)] {
        eventually("the game to be put away", || home.saves().is_empty().then_some(()));
        terminal.enter("quit");
        assert!(terminal.wait().success());
        terminal.assert_restored();
        assert_eq!(home.files("data/games", "pgn").len(), 1);
    }
}

#[test]
fn friends_play_battleship_to_its_end_and_again() {
    let mut friends = Friends::direct("battleship");
    for _ in 0..2 {
        friends.begin_battle();
        friends.end_battle(0);
        friends.host.talk.say("rematch");
        friends.guest.talk.expect("offers a rematch");
        friends.guest.talk.say("yes");
        friends.host.talk.expect("The score is");
    }
}

#[test]
fn the_seed_reaches_neither_the_code_nor_the_fleet() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| {
        let (mut host, invitation) = invite(&home, "battleship --listen 0 --seed 1 --style text");
        host.talk.say("auto");
        let said = host.talk.finish();
        (
            invitation.code,
            said.lines()
                .find(|it| it.contains("Ship"))
                .unwrap_or_else(|| panic!("{said}"))
                .to_owned(),
        )
    });
    assert!(first.0 != second.0 && first.1 != second.1, "{first:?}");
}

#[test]
fn join_plays_from_a_pipe_and_ends_with_its_input() {
    let (here, there) = (Home::new(), Home::new());
    let (mut host, invitation) = invite(&here, "chess --listen 0");
    host.talk.say("e4");
    host.talk.expect("Waiting for");
    let input = format!("\n{}\ne5\nfen", invitation.code);
    let output = there.run(&format!("join {}", invitation.target), input).success();
    assert!(output.contains(AFTER_E4_E5) && !output.contains('\x1b'), "{output}");
    host.talk.expect("Player 2 has quit.");
    assert_position(&mut host.talk, AFTER_E4_E5);
}

#[test]
fn a_killed_guest_resumes_with_no_code_and_gets_the_move_it_missed() {
    let mut friends = Friends::direct("chess");
    kill(&mut friends.guest);
    friends.host.talk.expect("Player 2 is away");
    friends.host.talk.say("e4");
    friends.guest = friends.homes[1].start("resume");
    friends.guest.talk.expect("plays e4");
    friends.guest.talk.say("e5");
    friends.host.talk.expect("plays e5");
}

#[test]
fn a_killed_host_listens_again_and_the_guest_finds_it() {
    let mut friends = Friends::direct("battleship");
    friends.begin_battle();
    for (hits, (arguments, typed)) in [("resume", ""), ("", "resume\n")].into_iter().enumerate() {
        kill(&mut friends.host);
        friends.guest.talk.expect("Player 1 is away");
        friends.guest.talk.say(&format!("9,{}", 9 - hits));
        friends.host = friends.homes[0].start(arguments);
        friends.host.talk.send(typed);
        expect_late_hit(&mut friends.guest.talk);
    }
    friends.end_battle(2);
}

#[test]
fn a_mate_that_the_friend_has_not_seen_waits_in_the_save() {
    let mut friends = Friends::direct("chess");
    friends.play("f3 e5 g4");
    kill(&mut friends.host);
    friends.guest.talk.expect("Player 1 is away");
    friends.guest.talk.say("Qh4");
    assert!(friends.guest.talk.finish().contains("Player 2 wins!"));
    friends.guest.process.wait();

    let mut players = friends.homes.each_ref().map(|home| home.start("resume"));
    players[0].talk.expect("Player 2 wins!");
    for home in &friends.homes {
        eventually("the save to go", || home.saves().is_empty().then_some(()));
        assert_eq!(home.files("data/games", "pgn").len(), 1);
    }
}

#[test]
fn the_code_finds_the_guests_own_save_at_a_new_address() {
    let mut friends = Friends::direct("battleship");
    friends.begin_battle();
    kill(&mut friends.guest);
    kill(&mut friends.host);
    let _squatter = TcpListener::bind(&friends.invitation.target);
    let (host, moved) = invite(&friends.homes[0], "resume");
    assert!(moved.target != friends.invitation.target && moved.code == friends.invitation.code);

    let stranger = Home::new().run(&format!("join {}", moved.target), &moved.code).failure(1);
    assert!(stranger.contains("the save that has the guest's fleet"), "{stranger}");
    (friends.host, friends.guest) = (host, moved.join(&friends.homes[1], ""));
    friends.end_battle(0);
}

#[test]
fn the_code_takes_a_seat_at_chess_from_an_older_guest() {
    let mut friends = Friends::direct("chess").after_e4();
    let elsewhere = Home::new();
    let mut newcomer = friends.invitation.join(&elsewhere, "");
    friends.guest.talk.expect("is away");
    newcomer.talk.say("e5");
    friends.host.talk.expect("plays e5");
    kill(&mut friends.guest);
    let mut older = start_with_errors(&friends.homes[1], "resume");
    assert_position(&mut older.talk, AFTER_E4);
    expect_closed(&friends.homes[1], older, "the seat has been taken");
}

#[test]
fn a_taken_port_an_absent_host_and_a_mistyped_code_are_explained() {
    let home = Home::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    assert!(home.run(&format!("chess --listen {port}"), "").failure(1).contains("in use"));
    // A client's own port is certain to have no listener.
    let client = TcpStream::connect(taken.local_addr().unwrap()).unwrap();
    let port = client.local_addr().unwrap().port();
    assert!(
        home.run(&format!("join {port}"), "042718365\n").failure(1).contains("no game is waiting")
    );
    assert!(home.run("join 042-718-365", "").failure(2).contains("7-042-718-365"));
    assert!(home.saves().is_empty());
}

#[test]
fn a_wrong_code_is_slow_shows_nothing_and_disturbs_nobody() {
    let mut friends = Friends::direct("chess").after_e4();
    let (started, target) = (Instant::now(), &friends.invitation.target);
    let wrong = if friends.invitation.code.starts_with('1') { "222222222" } else { "111111111" };
    let joined = Home::new().run(&format!("join {target}"), wrong);
    assert_eq!((joined.status, &*joined.output, &*joined.errors), (Some(1), "", "Wrong code.\n"));
    assert!(started.elapsed() >= Duration::from_secs(1));

    let mut netcat = Talk::connect(target);
    netcat.expect("This game is encrypted. Join it with: parlour join");
    friends.guest.talk.say("e5");
    assert!(!friends.host.talk.expect("plays e5").contains("away"));
}

#[test]
fn a_crowd_of_idle_strangers_cannot_keep_the_guest_out() {
    let mut crowd = Vec::new();
    Friends::by("chess --listen 0", |invitation| {
        crowd.extend((0..150).map(|_| TcpStream::connect(&invitation.target).unwrap()));
        (invitation.clone(), String::new())
    })
    .after_e4();
}

#[test]
fn a_saved_game_listens_wider_than_loopback_only_when_told_again() {
    let home = Home::new();
    let (_, wide) = invite(&home, "chess --listen 0.0.0.0:0");
    assert_eq!(invite(&home, "resume").1, wide.at(&wide.target.replace("0.0.0.0", "127.0.0.1")));
    assert_eq!(invite(&home, &format!("resume --listen {}", wide.target)).1, wide);
}

#[test]
fn a_game_begun_on_one_screen_goes_on_over_the_network_unless_the_computer_plays() {
    let homes = [Home::new(), Home::new()];
    homes[0].run("chess", "e4\n").success();
    let (_host, invitation) = invite(&homes[0], "resume --listen 0");
    let mut guest = invitation.join(&homes[1], "");
    guest.talk.say("e5");
    assert_position(&mut guest.talk, AFTER_E4_E5);

    homes[0].run("chess --vs 1", "e4\n").success();
    assert!(homes[0].run("resume --listen 0", "").failure(1).contains("no seat"));
}

/// The release's host saved the first after the guest, with `FLEET`, had hit 9,9 of
/// `OTHER_FLEET`. The other two are that game as its two players have it now.
#[test]
fn the_golden_saves_of_network_games_play_on() {
    let golden =
        |name| Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/desktop/network").join(name);
    for (hosts, guests) in
        [("v1-host.parlour", None), ("v2-host.parlour", Some("v2-guest.parlour"))]
    {
        let homes = [Home::new(), Home::new()];
        std::fs::copy(golden(hosts), homes[0].path("game")).unwrap();
        if let Some(name) = guests {
            std::fs::create_dir_all(homes[1].path("data/saves")).unwrap();
            std::fs::copy(golden(name), homes[1].path("data/saves/d8034c4a.parlour")).unwrap();
        }
        let (host, invitation) = invite(&homes[0], "resume game --listen 0");
        assert_eq!(invitation.code, "975-362-137");
        let guest = invitation.join(&homes[1], "");
        Friends { host, guest, invitation, homes }.end_battle(1);
    }
}

#[test]
fn another_game_tells_the_friend_and_closes_the_port() {
    let mut friends = Friends::direct("chess").after_e4();
    friends.host.talk.say("new battleship");
    friends.guest.talk.expect("Player 1 has quit.");
    eventually("the port to be free", || TcpListener::bind(&friends.invitation.target).ok());
}
