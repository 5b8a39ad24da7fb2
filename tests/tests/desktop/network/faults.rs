//! A bad network, and a friend's program that breaks the rules.

use std::io::Write;
use std::net::TcpListener;
use std::thread;
use std::time::Duration;

use super::proxy::{Framing, Proxy};
use super::{
    Friends, assert_position, expect_closed, expect_late_hit, invite, kill, script,
    start_with_errors,
};
use crate::support::{AFTER_E4, Home};

fn through_proxy(game: &str, prepare: impl FnOnce(&Proxy)) -> (Friends, Proxy) {
    let mut proxy = None;
    let friends = Friends::by(&format!("{game} --listen 0"), |invitation| {
        let proxy = proxy.insert(Proxy::to(&invitation.target, Framing::Direct));
        prepare(proxy);
        (invitation.at(&proxy.address), String::new())
    });
    (friends, proxy.unwrap())
}

#[test]
fn a_battle_survives_delays_repeats_and_a_cut() {
    let (mut friends, proxy) = through_proxy("battleship", |proxy| {
        proxy.weather().repeats = true;
        proxy.weather().delay = Duration::from_millis(3);
    });
    friends.begin_battle();
    // A script's line is obeyed once all before it is confirmed.
    friends.guest.talk.say("clock");
    friends.guest.talk.expect("no use for that");
    // The answer is on its way when the cable is pulled.
    proxy.weather().losses = usize::MAX;
    friends.guest.talk.say("9,9");
    friends.host.talk.expect("Hit!");
    proxy.cut();
    friends.guest.talk.expect("is away");
    friends.host.talk.expect("is away");
    proxy.weather().losses = 0;
    proxy.weather().is_down = false;
    expect_late_hit(&mut friends.guest.talk);
    friends.end_battle(1);
}

#[test]
fn a_listener_learns_nothing_and_a_change_is_noticed_and_mended() {
    let (mut friends, proxy) = through_proxy("chess", |_| {});
    friends.host.talk.say("name Anastasia\nsay rendezvous");
    friends.guest.talk.expect("Anastasia says: rendezvous");
    proxy.weather().tampers = true;
    friends.host.talk.say("e4");
    friends.guest.talk.expect("a message was changed on its way");
    assert_position(&mut friends.host.talk, AFTER_E4);
    assert_position(&mut friends.guest.talk, AFTER_E4);

    let overheard = String::from_utf8_lossy(&proxy.weather().overheard).into_owned();
    assert!(overheard.contains("pake_v1"));
    for secret in ["Anastasia", "rendezvous", "rnbqkbnr", "\x04e2e4", &friends.invitation.code] {
        assert!(!overheard.contains(secret), "{secret}");
    }
}

#[test]
fn an_older_copy_of_a_save_is_named_and_changes_nothing() {
    let mut friends = Friends::direct("chess");
    friends.guest.talk.say("save old");
    friends.guest.talk.expect("Saved as");
    let mut friends = friends.after_e4();
    assert_position(&mut friends.host.talk, AFTER_E4);
    kill(&mut friends.guest);
    let older = start_with_errors(&friends.homes[1], "resume old");
    expect_closed(&friends.homes[1], older, "an older copy of the game");
    friends.guest = friends.invitation.join(&friends.homes[1], "");
    friends.guest.talk.say("e5");
    friends.host.talk.expect("plays e5");
}

#[test]
fn another_version_and_another_program_are_named() {
    for (greeting, reason) in [
        ("Parlour. Type the join code from the host's screen:\n", "another version of Parlour"),
        ("parlour/3 \n", "another version of Parlour"),
        ("\x1b]0;SSH-2.0\x07\n", "not a Parlour game"),
        ("parlour/2 \n\x7f\x7f\x7f\x7f", "too long"),
        ("parlour/2 \n\0\0\0\x01\x7f", "could not be understood"),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let command = format!("join {}", listener.local_addr().unwrap());
        let host = thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            stream.write_all(greeting.as_bytes()).map(|()| stream)
        });
        let said = Home::new().run(&command, "042-718-365\n").failure(1);
        assert!(said.contains(reason) && !said.contains('\x1b'), "{said}");
        host.join().unwrap().unwrap();
    }
}

/// Each letter is the number of letters seen, and then an event.
#[test]
fn what_a_friend_must_not_send_closes_the_link_and_leaves_the_game_whole() {
    let flood: String = (0..2000).map(|it| format!("{it} 020502686f\n")).collect();
    let cases = [
        // The move e7e4.
        ("0 0200046537653400\n", "the rules do not allow"),
        // A draw that nobody has offered is settled.
        ("0 0207\n", "the rules do not allow"),
        ("0 02ff\n", "could not be understood"),
        ("0 6403\n", "older copy"),
        (&flood, "flood"),
    ];
    thread::scope(|scope| {
        for (letters, reason) in cases {
            scope.spawn(move || {
                let home = Home::new();
                let mut host = start_with_errors(&home, "chess --listen 0");
                let invitation = super::Invitation::read(&host.talk.expect("Join code"));
                host.talk.say("e4");
                host.talk.expect("Waiting for");
                let mut peer =
                    script("peer.py", &format!("direct {} {}", invitation.target, invitation.code));
                peer.talk.expect("\"parlour\":2");
                peer.talk.send(letters);
                expect_closed(&home, host, reason);
                assert!(home.run("resume --no-save", "fen\n").success().contains(AFTER_E4));
            });
        }
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_stranger_who_floods_costs_no_memory_and_stops_no_play() {
    let home = Home::new();
    let (mut host, invitation) = invite(&home, "chess --listen 0");
    host.talk.say("e4");
    assert_position(&mut host.talk, AFTER_E4);
    let before = host.process.peak_memory();
    for _ in 0..30 {
        let mut stream = std::net::TcpStream::connect(&invitation.target).unwrap();
        let _ = stream.write_all(&[b'x'; 1_000_000]);
    }
    assert_position(&mut host.talk, AFTER_E4);
    assert!(host.process.peak_memory() < before + 4000);
    assert_position(&mut invitation.join(&Home::new(), "").talk, AFTER_E4);
}
