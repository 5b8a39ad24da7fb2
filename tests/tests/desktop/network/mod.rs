//! Two copies of Parlour that play each other on loopback.

mod direct;
mod faults;
mod proxy;
mod relay;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::support::{AFTER_E4, FLEET, Home, Running, Talk, cells, eventually};

const OTHER_FLEET: &str =
    "9,9;9,8;9,7;9,6 7,9;7,8;7,7 5,9;5,8;5,7 3,9;3,8 1,9;1,8 9,4;9,3 7,4 5,4 3,4 1,4";

/// What the inviter's screen tells the friend.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Invitation {
    /// An address, or the code again.
    target: String,
    code: String,
}

impl Invitation {
    #[track_caller]
    fn read(screen: &str) -> Self {
        let after = |label| {
            let (_, rest) = screen.rsplit_once(label).unwrap_or_else(|| panic!("{screen}"));
            rest.split_whitespace().next().unwrap().to_owned()
        };
        Self { target: after("parlour join "), code: after("Join code: ") }
    }

    fn at(&self, target: &str) -> Self {
        Self { target: target.to_owned(), code: self.code.clone() }
    }

    #[track_caller]
    fn join(&self, home: &Home, options: &str) -> Running {
        let mut guest = home.start(&format!("join {} {options}", self.target));
        if self.target != self.code {
            guest.talk.say(&self.code);
        }
        guest.talk.expect("has joined");
        guest
    }
}

#[track_caller]
fn invite(home: &Home, arguments: &str) -> (Running, Invitation) {
    let mut host = home.start(arguments);
    let invitation = Invitation::read(&host.talk.expect("Join code"));
    (host, invitation)
}

/// Two players, each with a data folder of their own.
struct Friends {
    host: Running,
    guest: Running,
    invitation: Invitation,
    homes: [Home; 2],
}

impl Friends {
    /// `route` gives the guest's invitation and options.
    #[track_caller]
    fn by(arguments: &str, route: impl FnOnce(&Invitation) -> (Invitation, String)) -> Self {
        let homes = [Home::new(), Home::new()];
        let (mut host, invitation) = invite(&homes[0], arguments);
        let (theirs, options) = route(&invitation);
        let guest = theirs.join(&homes[1], &options);
        host.talk.expect("has joined");
        Self { host, guest, invitation, homes }
    }

    #[track_caller]
    fn direct(game: &str) -> Self {
        Self::by(&format!("{game} --listen 0"), |it| (it.clone(), String::new()))
    }

    /// White is the host. Each move is waited for at the other side.
    #[track_caller]
    fn play(&mut self, moves: &str) {
        for (ply, mv) in moves.split(' ').enumerate() {
            let [mut mover, mut other] = [&mut self.host, &mut self.guest];
            if ply % 2 == 1 {
                (mover, other) = (other, mover);
            }
            mover.talk.say(mv);
            other.talk.expect(&format!("Player {} plays {mv}", ply % 2 + 1));
        }
    }

    #[track_caller]
    fn after_e4(mut self) -> Self {
        self.play("e4");
        assert_position(&mut self.guest.talk, AFTER_E4);
        self
    }

    /// Both place their fleets, and the host misses if that one shoots first.
    #[track_caller]
    fn begin_battle(&mut self) {
        self.host.talk.say(OTHER_FLEET);
        self.guest.talk.say(FLEET);
        let [first, same] = [&mut self.host, &mut self.guest]
            .map(|it| it.talk.expect("shoots first").contains("Player 1 shoots first"));
        assert_eq!(first, same);
        if first {
            self.host.talk.say("9,9");
        }
        self.guest.talk.expect("Player 2, your shot");
    }

    /// The guest sinks the host's fleet, less the cells that are hit already.
    #[track_caller]
    fn end_battle(&mut self, hits: usize) {
        cells(OTHER_FLEET).skip(hits).for_each(|cell| self.guest.talk.say(cell));
        for player in [&mut self.host, &mut self.guest] {
            player.talk.expect("every answer was true");
            player.talk.expect("Player 2 wins!");
        }
    }
}

#[track_caller]
fn assert_position(player: &mut Talk, fen: &str) {
    player.say("fen");
    let said = player.expect(" KQkq ");
    assert!(said.contains(fen), "{said}");
}

/// Waits for the answer to a shot that was fired while the link was down, and for the link.
#[track_caller]
fn expect_late_hit(player: &mut Talk) -> String {
    let said = player.expect("Hit!");
    if said.contains("has joined") { said } else { said + &player.expect("has joined") }
}

/// A player whose standard error goes to a file.
fn start_with_errors(home: &Home, arguments: &str) -> Running {
    Running::start(home.command(arguments).stderr(File::create(home.path("errors")).unwrap()))
}

/// Waits for such a player's link to close, and then ends the input.
#[track_caller]
fn expect_closed(home: &Home, mut player: Running, reason: &str) {
    let read = || fs::read_to_string(home.path("errors")).ok().filter(|it| it.ends_with('\n'));
    let said = eventually("the link to close", read);
    assert!(said.contains("The link is closed") && said.contains(reason), "{said}");
    player.talk.finish();
    assert_eq!(player.process.wait().code(), Some(1));
}

fn kill(player: &mut Running) {
    player.process.0.kill().unwrap();
    player.process.wait();
}

/// One of the scripts in `tests/relay`.
fn script(name: &str, arguments: &str) -> Running {
    let mut python = Command::new("python3");
    python.arg("-B").arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("relay").join(name));
    Running::start(python.args(arguments.split_whitespace()))
}
