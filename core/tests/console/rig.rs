//! A front end for tests: storage in memory, virtual time, and a terminal emulator on each port.

use std::collections::BTreeMap;
use std::fmt;

use parlour_core::apps::AllApps;
use parlour_core::chess::engine::{
    Engine, Entry, PICO_TABLE_ENTRIES, Report, Search, Searcher, Signal,
};
use parlour_core::chess::{Position, Rules};
use parlour_core::console::{
    Archived, Content, Exported, Files, GameKind, Guess, Language, Launch, Link, MEMORY_BYTES,
    Origin, Platform, Port, PortConfig, Record, Slot, Storage, StorageError, Stored, WINDOW_CANVAS,
};
use parlour_core::start::{Source, Start, Waters};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

type Console = parlour_core::console::Console<AllApps, [u8; MEMORY_BYTES], 3, WINDOW_CANVAS>;

pub(crate) const TERMINAL: Link = Link::Terminal { columns: 80, rows: 24 };

/// All ships in rows 0, 2 and 4.
pub(crate) const NORTH: &str =
    "0,0;1,0;2,0;3,0 5,0;6,0;7,0 0,2;1,2;2,2 4,2;5,2 7,2;8,2 0,4;1,4 3,4 5,4 7,4 9,4";
/// All ships in rows 5, 7 and 9.
pub(crate) const SOUTH: &str =
    "0,9;1,9;2,9;3,9 5,9;6,9;7,9 0,7;1,7;2,7 4,7;5,7 7,7;8,7 0,5;1,5 3,5 5,5 7,5 9,5";

pub(crate) fn cells(fleet: &str) -> impl Iterator<Item = &str> {
    fleet.split([' ', ';'])
}

pub(crate) fn chess(rules: Rules) -> Launch<'static> {
    Launch::new(Start::Chess(Source::Position(Position::new(rules))))
}

pub(crate) fn sea(waters: Waters) -> Launch<'static> {
    Launch::new(Start::Battleship(waters))
}

pub(crate) fn fresh_terminal() -> vt100::Parser {
    vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 1000)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory {
    /// Newest last.
    pub(crate) games: Vec<(Slot, Vec<u8>)>,
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    pub(crate) archive: Vec<String>,
    pub(crate) settings: Option<Vec<u8>>,
    pub(crate) records: BTreeMap<u8, Vec<u8>>,
    /// One slot for each kind of game, as in the Pico's flash.
    pub(crate) is_flash: bool,
    pub(crate) fault: Option<StorageError>,
    pub(crate) allocated: u32,
}

fn copy(from: Option<&Vec<u8>>, to: &mut [u8]) -> Result<usize, StorageError> {
    let from = from.ok_or(StorageError::NotFound)?;
    let length = from.len().min(to.len());
    to[..length].copy_from_slice(&from[..length]);
    Ok(length)
}

fn bytes_of(content: Content<'_>) -> Vec<u8> {
    match content {
        Content::Save(bytes) => bytes.to_vec(),
        Content::Text(text) => text.to_string().into_bytes(),
    }
}

/// The place among the records for any that is set aside.
const DAMAGED: u8 = 5;

impl Storage for Memory {
    fn allocate(&mut self, kind: GameKind) -> Slot {
        self.allocated += 1;
        Slot(if self.is_flash { kind as u32 } else { self.allocated })
    }

    fn list(&mut self, index: usize) -> Option<Slot> {
        self.games.iter().rev().nth(index).map(|(slot, _)| *slot)
    }

    fn read(&mut self, what: Stored, buffer: &mut [u8]) -> Result<usize, StorageError> {
        let bytes = match what {
            Stored::Game(slot) => self.games.iter().find(|it| it.0 == slot).map(|it| &it.1),
            Stored::Record(Record::Settings) => self.settings.as_ref(),
            Stored::Record(record) => self.records.get(&(record as u8)),
            Stored::Damaged(_) => self.records.get(&DAMAGED),
        };
        copy(bytes, buffer)
    }

    fn write(&mut self, what: Stored, bytes: &[u8]) -> Result<(), StorageError> {
        match what {
            Stored::Game(slot) => {
                self.remove(slot)?;
                self.games.push((slot, bytes.to_vec()));
            }
            Stored::Record(Record::Settings) => {
                self.settings = self.is_flash.then(|| bytes.to_vec())
            }
            Stored::Record(record) => _ = self.records.insert(record as u8, bytes.to_vec()),
            Stored::Damaged(_) => _ = self.records.insert(DAMAGED, bytes.to_vec()),
        }
        Ok(())
    }

    fn remove(&mut self, slot: Slot) -> Result<(), StorageError> {
        self.fault.map_or(Ok(()), Err)?;
        self.games.retain(|it| it.0 != slot);
        Ok(())
    }

    fn describe(&mut self, slot: Slot, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "slot-{}", slot.0)
    }

    fn archive(
        &mut self,
        _: GameKind,
        content: Content<'_>,
        _: &[Option<Origin>],
    ) -> Result<Archived, StorageError> {
        self.fault.map_or(Ok(()), Err)?;
        self.archive.push(String::from_utf8_lossy(&bytes_of(content)).into_owned());
        Ok(Archived::default())
    }
}

impl Files for Memory {
    fn export(
        &mut self,
        path: &str,
        content: Content<'_>,
        _: &[Option<Origin>],
        replace: bool,
    ) -> Result<Exported, StorageError> {
        if !replace && self.files.contains_key(path) {
            return Err(StorageError::Exists);
        }
        self.files.insert(path.to_owned(), bytes_of(content));
        Ok(Exported::default())
    }

    fn import(&mut self, path: &str, buffer: &mut [u8]) -> Result<usize, StorageError> {
        copy(self.files.get(path), buffer)
    }

    fn import_text(
        &mut self,
        path: &str,
        take: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<Option<Guess>, StorageError> {
        _ = self.files.get(path).ok_or(StorageError::NotFound)?.chunks(1000).all(take);
        Ok(None)
    }

    fn origin(&mut self, _: &str, _: u32) -> Option<Origin> {
        None
    }
}

pub(crate) struct Machine {
    pub(crate) now_ms: u64,
    pub(crate) memory: Memory,
    pub(crate) post: crate::remote::Post,
    rng: Xoshiro128PlusPlus,
}

impl Platform for Machine {
    fn now_ms(&self) -> u64 {
        self.now_ms
    }

    fn rng(&mut self) -> &mut dyn RngCore {
        &mut self.rng
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.memory)
    }

    fn files(&mut self) -> Option<&mut dyn Files> {
        Some(&mut self.memory)
    }

    fn network(&mut self) -> Option<&mut dyn parlour_core::console::Network> {
        Some(&mut self.post)
    }

    fn date(&self) -> Option<(u16, u8, u8)> {
        Some((2026, 1, 2))
    }
}

struct Limited<S>(S, Option<u64>);

impl<S: Searcher> Searcher for Limited<S> {
    fn search(&mut self, search: &Search, watch: &mut dyn FnMut(&Report) -> Signal) -> Report {
        self.0.search(&self.1.map_or(search.clone(), |nodes| search.clone().nodes(nodes)), watch)
    }
}

pub(crate) struct Rig {
    pub(crate) console: Box<Console>,
    pub(crate) machine: Machine,
    /// All that each port has been sent.
    pub(crate) sent: [Vec<u8>; 3],
    pub(crate) terminals: [vt100::Parser; 3],
    /// A port whose output is not being read.
    pub(crate) stalled: Option<Port>,
    pub(crate) engine: Box<Engine>,
    pub(crate) table: Vec<Entry>,
    /// What every search is cut to, where only its answer matters and not its quality.
    pub(crate) nodes: Option<u64>,
}

impl Rig {
    pub(crate) fn with(seed: u64, memory: Memory) -> Self {
        Self {
            console: Box::new(Console::with_memory([0; _])),
            machine: Machine {
                now_ms: 1000,
                memory,
                post: Default::default(),
                rng: SeedableRng::seed_from_u64(seed),
            },
            sent: Default::default(),
            terminals: Port::ALL.map(|_| fresh_terminal()),
            stalled: None,
            engine: Box::new(Engine::new()),
            table: vec![Entry::EMPTY; PICO_TABLE_ENTRIES],
            nodes: None,
        }
    }

    pub(crate) fn on(config: PortConfig) -> Self {
        let mut rig = Self::with(1, Memory::default());
        rig.open(Port::First, config);
        rig
    }

    pub(crate) fn pipe() -> Self {
        Self::on(PortConfig::new(Link::Pipe))
    }

    pub(crate) fn russian() -> Self {
        Self::on(PortConfig::new(Link::Pipe).language(Language::Russian))
    }

    pub(crate) fn terminal() -> Self {
        Self::on(PortConfig::new(TERMINAL))
    }

    /// Three serial ports and flash.
    pub(crate) fn pico(memory: Memory) -> Self {
        let mut rig = Self::with(1, Memory { is_flash: true, ..memory });
        for port in Port::ALL {
            rig.open(port, PortConfig::new(Link::Serial));
        }
        rig
    }

    pub(crate) fn open(&mut self, port: Port, config: PortConfig) {
        self.console.open(port, config, &mut self.machine);
        self.settle();
    }

    pub(crate) fn launch(&mut self, launch: Launch) {
        self.console.launch(Port::First, launch, &mut self.machine).unwrap();
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) {
        self.terminals[0]
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.console.handle_resize(Port::First, columns, rows);
        self.settle();
    }

    pub(crate) fn drain(&mut self) {
        for port in Port::ALL.into_iter().filter(|&port| self.stalled != Some(port)) {
            let (start, mut buffer) = (self.sent[port as usize].len(), [0; 61]);
            while let length @ 1.. = self.console.poll_output(port, &mut buffer) {
                self.sent[port as usize].extend_from_slice(&buffer[..length]);
            }
            // In one piece: the emulator can drop the byte after a character that is split.
            self.terminals[port as usize].process(&self.sent[port as usize][start..]);
        }
    }

    /// Takes all output, and lets the computer do all that it wants to do now.
    pub(crate) fn settle(&mut self) {
        self.drain();
        while self.console.has_job() {
            let mut searcher = Limited(self.engine.with_table(&mut self.table), self.nodes);
            self.console.think(&mut searcher, &mut self.machine, |_, _| {});
            drop(searcher);
            self.drain();
        }
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        for _ in 0..ms / 50 {
            self.machine.now_ms += 50;
            self.console.handle_time(&mut self.machine);
            self.settle();
        }
    }

    /// Sends bytes, and returns what came back on that port.
    pub(crate) fn send(&mut self, port: Port, mut bytes: &[u8]) -> String {
        let start = self.sent[port as usize].len();
        let mut refusals = 0;
        while !bytes.is_empty() && self.console.is_open(port) {
            let taken = self.console.handle_input(port, bytes, &mut self.machine);
            refusals = if taken == 0 { refusals + 1 } else { 0 };
            assert!(refusals < 3, "the console takes no more input");
            bytes = &bytes[taken..];
            self.settle();
        }
        self.since(port, start)
    }

    pub(crate) fn since(&self, port: Port, start: usize) -> String {
        String::from_utf8(self.sent[port as usize][start..].to_vec()).expect("output is UTF-8")
    }

    pub(crate) fn keys(&mut self, keys: &str) -> String {
        self.send(Port::First, keys.as_bytes())
    }

    /// Types lines at the first port.
    pub(crate) fn enter(&mut self, lines: &str) -> String {
        self.enter_at(Port::First, lines)
    }

    pub(crate) fn enter_at(&mut self, port: Port, lines: &str) -> String {
        self.send(port, format!("{lines}\n").as_bytes())
    }

    pub(crate) fn screen(&self) -> String {
        self.screen_at(Port::First)
    }

    pub(crate) fn screen_at(&self, port: Port) -> String {
        let screen = self.terminals[port as usize].screen();
        let rows: Vec<_> =
            screen.rows(0, screen.size().1.get()).map(|it| it.trim_end().to_owned()).collect();
        rows.join("\n")
    }

    /// The position, as a script or a plain terminal gets it.
    pub(crate) fn fen(&mut self) -> String {
        let answer = self.enter("fen");
        answer
            .lines()
            .find(|it| it.contains('/'))
            .unwrap_or_else(|| panic!("{answer}"))
            .trim()
            .to_owned()
    }

    /// Starts Battleship with two known fleets, and lets player 2 miss if that one shoots first.
    pub(crate) fn battle(&mut self) {
        let answer = self.enter(&format!("new battleship\n{NORTH}\n{SOUTH}"));
        if answer.lines().last().unwrap().contains('2') {
            self.enter("9,9");
        }
    }
}

#[track_caller]
pub(crate) fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[track_caller]
pub(crate) fn lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} in:\n{text}");
}
