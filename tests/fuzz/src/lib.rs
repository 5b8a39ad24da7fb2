//! A console on a make-believe machine, for the targets that go through it.

use std::fmt;

use parlour_core::chess::engine::{Engine, Entry, PICO_TABLE_ENTRIES};
use parlour_core::console::{
    Console, GameKind, Invitation, Link, Network, Peer, Platform, Port, PortConfig, RemoteEvent,
    Slot, Storage, StorageError, Stored,
};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// More than any one screen or the longest export. Past it, the output is taken to be endless.
const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// More than a turn of the computer takes. Live analysis begins again after every line, for ever.
const MAX_JOBS: usize = 4;

/// A clock that moves when told, seeded chance, and one slot for a saved game.
pub struct Machine {
    pub now_ms: u64,
    pub save: Option<Vec<u8>>,
    /// What a friend who is invited is sent first.
    pub game: Vec<u8>,
    rng: Xoshiro256PlusPlus,
}

impl Platform for Machine {
    fn now_ms(&self) -> u64 {
        self.now_ms
    }

    fn rng(&mut self) -> &mut dyn RngCore {
        &mut self.rng
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(self)
    }

    fn network(&mut self) -> Option<&mut dyn Network> {
        Some(self)
    }
}

/// Every hash is zero, so that a fuzzer can keep any pledge.
impl Network for Machine {
    fn send(&mut self, _: Option<Peer>, event: RemoteEvent) {
        if let RemoteEvent::Game(game) = event {
            self.game = game.to_vec();
        }
    }

    fn invite(&mut self, _: Option<&Invitation>) -> Peer {
        Peer(0)
    }

    fn save(&mut self, _: Peer) -> &[u8] {
        &[]
    }

    fn load(&mut self, _: &[u8]) -> Option<Peer> {
        Some(Peer(0))
    }

    fn owes_ending(&self, _: Peer) -> bool {
        false
    }

    fn digest(&self, _: &[u8]) -> [u8; 32] {
        [0; 32]
    }

    fn secret_rng(&mut self) -> &mut dyn RngCore {
        &mut self.rng
    }
}

impl Storage for Machine {
    fn allocate(&mut self, _: GameKind) -> Slot {
        Slot(0)
    }

    fn list(&mut self, index: usize) -> Option<Slot> {
        (index == 0 && self.save.is_some()).then_some(Slot(0))
    }

    fn read(&mut self, what: Stored, buffer: &mut [u8]) -> Result<usize, StorageError> {
        let save = self
            .save
            .as_ref()
            .filter(|_| matches!(what, Stored::Game(_)))
            .ok_or(StorageError::NotFound)?;
        buffer.get_mut(..save.len()).ok_or(StorageError::Other)?.copy_from_slice(save);
        Ok(save.len())
    }

    fn write(&mut self, what: Stored, bytes: &[u8]) -> Result<(), StorageError> {
        if let Stored::Game(_) = what {
            self.save = Some(bytes.to_vec());
        }
        Ok(())
    }

    fn remove(&mut self, _: Slot) -> Result<(), StorageError> {
        self.save = None;
        Ok(())
    }

    fn describe(&mut self, _: Slot, out: &mut dyn fmt::Write) -> fmt::Result {
        out.write_str("memory")
    }
}

/// A console with all that a front end keeps beside it.
pub struct Rig {
    pub console: Box<Console>,
    pub machine: Machine,
    engine: Box<Engine>,
    table: Vec<Entry>,
}

impl Rig {
    /// A console whose first port is open on `link`, with `save` in its storage.
    pub fn new(link: Link, save: Option<Vec<u8>>) -> Self {
        let mut rig = Self {
            console: Box::new(Console::new()),
            machine: Machine {
                now_ms: 0,
                save,
                game: Vec::new(),
                rng: Xoshiro256PlusPlus::seed_from_u64(1),
            },
            engine: Box::new(Engine::new()),
            table: vec![Entry::EMPTY; PICO_TABLE_ENTRIES],
        };
        rig.console.open(Port::First, PortConfig::new(link), &mut rig.machine);
        rig
    }

    /// Types `bytes` one at a time, and lets the console finish with each.
    pub fn send(&mut self, port: Port, bytes: &[u8]) {
        for &byte in bytes {
            self.settle();
            self.console.handle_input(port, &[byte], &mut self.machine);
        }
        self.settle();
    }

    /// Takes the output, and lets the computer move, telling it from every port to be quick.
    pub fn settle(&mut self) {
        drain(&mut self.console);
        for _ in 0..MAX_JOBS {
            if !self.console.has_job() {
                break;
            }
            let hurry = |console: &mut Console, machine: &mut Machine| {
                machine.now_ms += 100;
                console.handle_time(machine);
                drain(console);
                for port in Port::ALL {
                    console.handle_input(port, b"stop\n", machine);
                }
            };
            self.console.think(
                &mut self.engine.with_table(&mut self.table),
                &mut self.machine,
                hurry,
            );
            drain(&mut self.console);
        }
    }

    /// Whatever the console saved, a fresh one must resume.
    pub fn assert_save_resumes(self) {
        if self.machine.save.is_some() {
            let mut fresh = Self::new(Link::Serial, self.machine.save);
            assert_eq!(fresh.console.resume(Port::First, None, &mut fresh.machine), Ok(()));
            fresh.settle();
        }
    }
}

/// Takes every port's output, which must come to an end and be UTF-8.
fn drain(console: &mut Console) {
    for port in Port::ALL {
        let (mut output, mut piece) = (Vec::new(), [0; 256]);
        while let length @ 1.. = console.poll_output(port, &mut piece) {
            output.extend_from_slice(&piece[..length]);
            assert!(output.len() < MAX_OUTPUT_BYTES, "the output never ends");
        }
        assert!(str::from_utf8(&output).is_ok(), "the output is not UTF-8");
    }
}
