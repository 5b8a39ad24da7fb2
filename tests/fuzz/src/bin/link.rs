//! Whatever a friend's program sends, with the key or without, nothing panics and the game resumes.
//!
//! The input's first byte picks a game. Each message is a kind, a length, and that many bytes.

#![no_main]

#[path = "../../../../host/src/net/protocol/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the rest is the program's")]
mod protocol;

use std::time::Instant;

use crc::{CRC_32_ISO_HDLC, Crc};
use fuzz::Rig;
use parlour_core::console::{Link, Peer, Port, RemoteEvent};
use protocol::{Channel, Fault, Heard, Journal, Key, Message, Way, Wire};

const KEY: Key = Key([7; 32]);

/// Each game as it is when the friend is invited, and what the player does after each message.
const GAMES: [(&str, &str); 5] = [
    ("new chess 5+3\ne4\n", "yes\nNf3\n"),
    ("new battleship\n", "auto\n0,0\n"),
    ("new battleship\nauto\nauto\n0,0\n5,5\n", "1,1\n2,2\n3,3\n"),
    ("new battleship salvo\nauto\nauto\n0,0 1,0 2,0 3,0 4,0\n", "0,1 1,1 2,1 3,1 4,1\nhint\n"),
    ("new battleship8\nauto\nauto\nA1\n", "resign\nback\n"),
];

/// A stranger who sends the same bytes in each phase of the handshake.
struct Stranger<'a>(&'a [u8], std::array::IntoIter<&'static str, 2>);

impl Wire for Stranger<'_> {
    fn send(&mut self, _: &Message) -> Result<(), Fault> {
        Ok(())
    }

    fn receive(&mut self) -> Result<Message, Fault> {
        let phase = self.1.next().ok_or(Fault::Nobody)?.to_owned();
        Ok(Message { side: "guest".to_owned(), phase, body: self.0.to_vec() })
    }
}

/// The first letter, with some of its bits flipped and its checksum put right.
fn join(game: &[u8], flips: &[u8]) {
    let mut game = game[..game.len() - 4].to_vec();
    game.iter_mut().rev().zip(flips).for_each(|(byte, flip)| *byte ^= flip);
    game.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&game).to_le_bytes());
    let mut rig = Rig::new(Link::Pipe, None);
    if rig.console.join(Port::First, Peer(0), &game, &mut rig.machine).is_ok() {
        rig.send(Port::First, b"board\nauto\n7,7\ne5\n");
    }
    rig.assert_save_resumes();
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choice, mut rest)) = input.split_first() else { return };
    let (setup, reply) = GAMES[usize::from(*choice) % GAMES.len()];
    let mut rig = Rig::new(Link::Pipe, None);
    rig.send(Port::First, setup.as_bytes());
    assert!(rig.console.invite(Port::First, &mut rig.machine));

    let (mut journal, now) =
        (Journal::new("042718365".into(), Way::Listen(String::new())), Instant::now());
    journal.write(RemoteEvent::Game(&rig.machine.game));
    let (mut channel, mut letters) = (Channel::new(KEY, true, &journal, now), 0);
    while let [kind, length, more @ ..] = rest {
        let bytes;
        (bytes, rest) = more.split_at(usize::from(*length).min(more.len()));
        let message = match kind % 8 {
            0 => KEY.seal("guest", "beat", bytes),
            1 => match postcard::from_bytes(bytes) {
                Ok(message) => message,
                Err(_) => return drop(Journal::load(bytes)),
            },
            2 => {
                let mut stranger = Stranger(bytes, ["pake", "version"].into_iter());
                let met =
                    protocol::meet_as_host(&mut stranger, "1", "host", journal.greeting(), |_| {
                        Ok(())
                    });
                return assert!(met.is_err());
            }
            3 => return join(&rig.machine.game, bytes),
            _ => KEY.seal("guest", &letters.to_string(), bytes),
        };
        if let Ok(Heard::Letter(letter, _)) = channel.read(&message, &mut journal, now) {
            letters += 1;
            rig.settle();
            let before = rig.machine.save.clone();
            if rig.console.handle_remote(letter.event(), &mut rig.machine).is_err() {
                assert_eq!(rig.machine.save, before);
            }
            rig.send(Port::First, reply.as_bytes());
        }
        while channel.poll(&journal, now).is_some() {}
    }
    rig.assert_save_resumes();
});
