//! `--invite` and `join CODE`, by Magic Wormhole's own mailbox server.

use std::process::Command;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use super::proxy::{Framing, Proxy};
use super::{Friends, Invitation, assert_position, expect_late_hit, invite, kill, script};
use crate::support::{AFTER_E4_E5, Home, Run, Running};

/// One server for all the tests. It ends with its input, when they do.
fn url() -> &'static str {
    static SERVER: LazyLock<(String, Mutex<Running>)> = LazyLock::new(|| {
        let mut server = script("server.py", "");
        (server.talk.expect("\n").trim().to_owned(), Mutex::new(server))
    });
    &SERVER.0
}

fn friends(game: &str, guests_url: &str) -> Friends {
    let arguments = format!("{game} --invite --relay {}", url());
    Friends::by(&arguments, |it| (it.clone(), format!("--relay {guests_url}")))
}

#[test]
fn one_friend_invites_from_the_menu_and_the_other_joins_there() {
    let homes = [Home::new(), Home::new()];
    let [mut host, mut guest] =
        homes.each_ref().map(|it| it.terminal(&format!("--relay {}", url())));
    host.enter("new chess");
    host.enter("invite");
    host.expect(&format!("Connecting to the relay {}", url()));
    host.wait_until("the code", |screen| {
        screen.contents().matches('-').count() >= 6 && screen.contents().contains("Join code")
    });
    host.enter("e4");
    let code = Invitation::read(&host.expect("Waiting for")).code;

    guest.expect("Join a friend");
    guest.enter("join a friend");
    guest.expect("Type the code");
    guest.enter("12345678");
    guest.expect("That is not a code.");
    guest.enter(&code.replace('-', " "));
    guest.expect("Your move (Black)");
    guest.enter("e5");
    host.expect("e5");
    guest.press("\x03");
    host.expect("Player 2 has quit.");
}

#[test]
fn both_are_killed_and_resume_with_no_code() {
    let mut friends = friends("chess", url()).after_e4();
    kill(&mut friends.host);
    friends.guest.talk.say("e5");
    friends.guest.talk.expect("Waiting for");
    kill(&mut friends.guest);
    let [mut host, mut guest] = friends.homes.each_ref().map(|home| home.start("resume"));
    host.talk.expect("plays e5");
    guest.talk.expect("has joined");
    assert_position(&mut host.talk, AFTER_E4_E5);
    host.talk.say("Nf3");
    guest.talk.expect("plays Nf3");
}

#[test]
fn a_battle_survives_a_bad_line_to_the_relay_which_learns_nothing() {
    let proxy = Proxy::to(&url()["ws://".len()..].replace("/v1", ""), Framing::WebSocket);
    proxy.weather().repeats = true;
    proxy.weather().delay = Duration::from_millis(1);
    let mut friends = friends("battleship", &format!("ws://{}/v1", proxy.address));
    friends.guest.talk.say("say rendezvous");
    friends.begin_battle();
    proxy.cut();
    friends.guest.talk.expect("is away");
    friends.guest.talk.say("9,9");
    proxy.weather().is_down = false;
    // The relay sends the whole mailbox again, and none of it counts twice.
    assert!(!expect_late_hit(&mut friends.guest.talk).contains("rendezvous"));
    friends.end_battle(1);

    let overheard = String::from_utf8_lossy(&proxy.weather().overheard).into_owned();
    let hex: String = "rendezvous".bytes().map(|it| format!("{it:02x}")).collect();
    assert!(overheard.contains("nameplate") && !overheard.contains(&hex));
    assert!(!overheard.contains(friends.invitation.code.split_once('-').unwrap().1));
}

#[test]
fn after_a_wrong_code_the_right_one_still_works() {
    let homes = [Home::new(), Home::new()];
    // A server of its own, since the number is free for a moment.
    let mut server = script("server.py", "");
    let relay = format!("--relay {}", server.talk.expect("\n").trim());
    let (mut host, invitation) = invite(&homes[0], &format!("chess --invite {relay}"));
    let (start, last) = invitation.code.split_at(invitation.code.len() - 1);
    let wrong = homes[1].run(&format!("join {start}{} {relay}", u8::from(last == "0")), "");
    assert!(wrong.errors.ends_with("\nWrong code.\n") && wrong.status == Some(1), "{wrong:?}");
    host.talk.expect("Someone has tried a wrong code.");
    let spaced = invitation.code.replace('-', " ");
    Invitation { target: spaced.clone(), code: spaced }.join(&homes[1], &relay);
}

#[test]
fn the_python_client_agrees_on_the_key_as_guest_and_as_host() {
    let home = Home::new();
    let (mut host, invitation) = invite(&home, &format!("chess --invite --relay {}", url()));
    let mut guest = script("peer.py", &format!("join {} {} 3", url(), invitation.code));
    let mut inviter = script("peer.py", &format!("invite {} 3", url()));
    guest.talk.expect("\"parlour\": 2");
    host.talk.expect("another version of Parlour");

    let joined = home.run(&format!("join {} --relay {}", inviter.talk.expect("\n"), url()), "");
    assert!(joined.errors.contains("another version of Parlour"), "{joined:?}");
    inviter.talk.expect("\"parlour\": 2");
}

#[test]
fn a_relay_is_named_first_and_one_out_of_reach_changes_nothing() {
    let home = Home::new();
    for command in ["chess --invite", "join 7-042-718-365"] {
        let run = home.run(command, "");
        assert!(
            run.errors.starts_with("Connecting to the relay ws://127.0.0.1:9/v1\nparlour: "),
            "{run:?}"
        );
        assert!(run.status == Some(1) && run.output.is_empty() && home.saves().is_empty());
    }
    assert!(home.run("chess --invite --relay http://127.0.0.1:9", "").failure(2).contains("ws://"));
    assert!(home.run("chess", "invite\ne4\n").success().contains("Trying again."));
}

#[test]
fn wss_needs_a_trusted_certificate() {
    let homes = [Home::new(), Home::new()];
    let [certificate, key] = ["pem", "key"].map(|it| homes[0].path(it).display().to_string());
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=relay \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    let mut openssl = Command::new("openssl");
    openssl.args(request.split(' ')).args(["-out", &certificate, "-keyout", &key]);
    assert!(openssl.output().unwrap().status.success());
    let mut server = script("server.py", &format!("{certificate} {key}"));
    let url = server.talk.expect("\n");
    let command = |home: &Home, arguments: &str| {
        let mut command = home.command(&format!("{arguments} --relay {url}"));
        command.env("SSL_CERT_FILE", &certificate);
        command
    };
    assert!(
        homes[0].run(&format!("chess --invite --relay {url}"), "").errors.contains("certificate")
    );

    let mut host = Running::start(&mut command(&homes[0], "chess --invite --side black"));
    let code = Invitation::read(&host.talk.expect("Join code")).code;
    assert_eq!(Run::of(&mut command(&homes[1], &format!("join {code}")), "e4\n").status, Some(0));
    host.talk.expect("plays e4");
}
