//! A whole new game for the console: take one to three matches, and win by taking the last.
//!
//! `cargo run --example nim` gives it a menu, three languages, help and a computer opponent. The
//! module `console::app` is not a stable interface.

use std::io::{self, Read, Write};

use parlour_core::console::app::{
    Action, App, Command, CommandSpec, Context, Document, Entry, Event, Expects, Field, Game,
    GameKind, Group, Input, Job, Launch, Listed, Menu, Player, Poster, Prompt, Refusal, SaveFull,
    SaveReader, SaveTag, SaveWriter, Scene, Status, Supplies, Table, Terms, Verbatim, Words,
    phrase,
};
use parlour_core::console::widgets::{Form, Page, Surface};
use parlour_core::console::{Console, Link, Platform, Port, PortConfig, Storage};
use parlour_core::start::Start;
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

const TITLE: Words = Words::new("Nim", "Ним", "Νιμ");
const RULES: Words = Words::new(
    "Take 1, 2 or 3 matches. Whoever takes the last one wins.",
    "Берите 1, 2 или 3 спички. Побеждает тот, кто возьмёт последнюю.",
    "Πάρτε 1, 2 ή 3 σπίρτα. Κερδίζει όποιος πάρει το τελευταίο.",
);
const HOW_MANY: Words = Words::new("how many?", "сколько?", "πόσα;");
const WINNER: Words = Words::new("The winner:", "Победитель:", "Νικητής:");
const HINT: CommandSpec = CommandSpec::new(
    Words::new("hint", "подсказка", "υπόδειξη"),
    Words::new("how many to take", "сколько взять", "πόσα να πάρετε"),
);

const TAG: u8 = SaveTag::Custom as u8;

#[derive(Debug, Default)]
struct Nim {
    table: Table,
    matches: u8,
    turns: u8,
}

impl Nim {
    /// Leaves a multiple of four where it can.
    fn best(&self) -> u8 {
        (self.matches % 4).max(1)
    }

    fn take(&mut self, count: u8, cx: &mut Context) {
        (self.matches, self.turns) = (self.matches - count, self.turns + 1);
        cx.next.changed();
    }

    fn row(&self) -> String {
        "| ".repeat(self.matches.into())
    }
}

impl Listed for Nim {
    type Start<'a> = &'a str;

    const ENTRIES: &[Entry] = &[Entry {
        poster: Poster {
            fields: &[Field::AGAINST, Field::LEVEL],
            ..Poster::new(Group::Play, RULES)
        },
        question: Some(Menu::opponents),
        summarize: |mut saved| {
            let [tag, _, turns] = saved.take::<[u8; 3]>()?;
            (tag == TAG).then_some((GameKind::Custom, u32::from(turns) / 2 + 1))
        },
        ..Entry::new(GameKind::Custom, Words::new("nim", "ним", "νιμ"), TITLE, &RULES, |_| {
            Start::Custom("")
        })
    }];

    const COMMANDS: &[Command<Self>] =
        &[Command { spec: HINT.until_over(), run: |nim, _, cx| cx.say(Verbatim(nim.best())) }];

    fn open(&mut self, _: &str, _: &mut Supplies) -> Result<(), Refusal> {
        self.matches = 21;
        Ok(())
    }
}

impl App for Nim {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, _: &Scene, form: &mut Form) -> Prompt {
        form.ask(phrase(|it, f| write!(f, "{}: {}", it.who(self.turn()), it.say(HOW_MANY))));
        Prompt::new(Expects::Move, &["hint"])
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Input(Input::Line(text)) => match text.parse() {
                Ok(count @ 1..=3) if count <= self.matches => self.take(count, cx),
                _ => cx.complain(text, RULES),
            },
            Event::Step => self.take(self.best(), cx),
            _ => return false,
        }
        true
    }

    fn draw(&self, surface: &mut Surface) {
        surface.text(2, 2, self.row());
    }

    fn print(&self, page: &mut Page) {
        page.paragraph(self.row());
    }

    fn job(&self, _: &Scene) -> Option<Job> {
        (self.matches > 0 && self.table.is_computer(self.turn())).then_some(Job::Step)
    }
}

impl Document for Nim {
    fn status(&self) -> Status {
        match (self.matches, self.turns) {
            (0, _) => Status::Discarded,
            (_, 0) => Status::Blank,
            _ => Status::Unfinished,
        }
    }

    fn save(&self, _: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        out.put(&[TAG, self.matches, self.turns])
    }

    fn load(&mut self, mut saved: SaveReader, _: &mut Supplies) -> Option<()> {
        [_, self.matches, self.turns] = saved.take::<[u8; 3]>()?;
        (self.matches.checked_add(self.turns)? <= 22).then_some(())
    }
}

impl Game for Nim {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn turn(&self) -> Player {
        if self.turns.is_multiple_of(2) { Player::One } else { Player::Two }
    }

    fn winner(&self) -> Option<Player> {
        (self.matches == 0).then(|| !self.turn())
    }

    fn has_acted(&self, player: Player) -> bool {
        self.turns > player as u8
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if let Action::Resign(player) | Action::Flag(player) = action {
            self.turns += u8::from(player != self.turn());
            self.matches = 0;
            cx.next.changed();
        } else if action == Action::SayResult {
            cx.say(phrase(|it, f| write!(f, "{} {}", it.say(WINNER), it.who(!self.turn()))));
        }
    }

    fn rematch(&self, terms: Terms) -> Launch<'static> {
        Launch { start: Start::Custom(""), terms: terms.swapped() }
    }
}

parlour_core::apps! {
    enum OnlyNim { Custom(Nim): Game }
    banner: &Banner { tagline: TITLE, emblem: "| | |", subtitle: TITLE, about: RULES, advice: None },
    services: (),
}

/// A machine with no clock and nowhere to save.
struct Bare(Xoshiro128PlusPlus);

impl Platform for Bare {
    fn now_ms(&self) -> u64 {
        0
    }

    fn rng(&mut self) -> &mut dyn RngCore {
        &mut self.0
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        None
    }
}

fn play(input: impl Read, output: &mut impl Write) -> io::Result<()> {
    let mut platform = Bare(SeedableRng::seed_from_u64(1));
    let mut console = Console::<OnlyNim, _, 1>::with_memory([0; 512]);
    let (mut input, mut buffer) = (io::BufReader::new(input).bytes(), [0; 256]);
    console.open(Port::First, PortConfig::new(Link::Lines), &mut platform);
    while console.is_open(Port::First) {
        if let length @ 1.. = console.poll_output(Port::First, &mut buffer) {
            output.write_all(&buffer[..length])?;
            output.flush()?;
        } else if console.has_job() {
            console.poll_job(&mut platform);
        } else if let Some(byte) = input.next() {
            console.handle_input(Port::First, &[byte?], &mut platform);
        } else {
            console.handle_end_of_input(Port::First, &mut platform);
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    play(io::stdin(), &mut io::stdout())
}

#[test]
fn the_console_gives_it_a_menu_help_languages_and_an_opponent() {
    let mut output = Vec::new();
    play(&b"help nim\n1\n4\nhint\n7\n3\n3\n3\n3\nlang ru\n3\n"[..], &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    for part in ["1  Nim", "Whoever takes the last", "Player 1: how many?", "Игрок 1: сколько?"]
    {
        assert!(output.contains(part), "no {part:?} in:\n{output}");
    }
    assert!(output.contains("Сыграть ещё раз?"), "{output}");
}
