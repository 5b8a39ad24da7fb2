//! A whole new game for the console: take one to three matches, and win by taking the last.
//!
//! `cargo run --example nim` gives it a menu, three languages, help and a computer opponent. The
//! module `mode` is not a stable interface.

use std::fmt::{self, Formatter};
use std::io::{self, Read, Write};

use parlour_core::console::{Console, Link, Platform, Port, PortConfig, Storage};
use parlour_core::mode::{
    Banner, Command, CommandSpec, Context, Draft, Expects, GameKind, GameSpec, Input, Localize,
    Mode, Needs, Page, Plan, Player, Prompt, SaveFull, SaveReader, SaveWriter, Scene, Surface,
    Verbatim, Words,
};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

const TITLE: Words = Words::new("Nim", "Ним", "Νιμ");
const RULES: Words = Words::new(
    "Take 1, 2 or 3 matches. Whoever takes the last one wins.",
    "Берите 1, 2 или 3 спички. Побеждает тот, кто возьмёт последнюю.",
    "Πάρτε 1, 2 ή 3 σπίρτα. Κερδίζει όποιος πάρει το τελευταίο.",
);
const HOW_MANY: Words = Words::new("how many?", "сколько?", "πόσα;");
const HINT: CommandSpec = CommandSpec::new(
    Words::new("hint", "подсказка", "υπόδειξη"),
    Words::new("how many to take", "сколько взять", "πόσα να πάρετε"),
);

/// The first byte of a save tells one mode's from another's.
const FORM: u8 = GameKind::Custom as u8;

#[derive(Debug, Default)]
struct Nim {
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
        cx.changed();
    }

    fn row(&self) -> String {
        "| ".repeat(self.matches.into())
    }
}

impl Mode for Nim {
    fn games() -> &'static [GameSpec] {
        const { &[GameSpec::new(GameKind::Custom, Words::new("nim", "ним", "νιμ"), TITLE, &RULES)] }
    }

    fn commands() -> &'static [Command<Self>] {
        const {
            &[Command {
                spec: HINT.needs(Needs::UnfinishedGame),
                run: |nim: &mut Self, _, cx| cx.say(Verbatim(nim.best())),
            }]
        }
    }

    fn summarize(mut saved: SaveReader) -> Option<(GameKind, u32)> {
        let [form, _, turns] = saved.take::<[u8; 3]>()?;
        (form == FORM).then_some((GameKind::Custom, u32::from(turns) / 2 + 1))
    }

    fn start(&mut self, _: &Plan, _: &mut Draft) {
        self.matches = 21;
    }

    fn load(&mut self, mut saved: SaveReader, _: &mut Draft) -> Option<()> {
        [_, self.matches, self.turns] = saved.take::<[u8; 3]>()?;
        (self.matches.checked_add(self.turns)? <= 22).then_some(())
    }

    fn save(&self, _: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        out.put(&[FORM, self.matches, self.turns])
    }

    fn turn(&self) -> Player {
        if self.turns.is_multiple_of(2) { Player::One } else { Player::Two }
    }

    fn is_over(&self) -> bool {
        self.matches == 0
    }

    fn winner(&self) -> Option<Player> {
        self.is_over().then(|| !self.turn())
    }

    fn has_acted(&self, player: Player) -> bool {
        self.turns > player as u8
    }

    fn prompt(&self, _: &Scene) -> Prompt {
        Prompt::new(Expects::Move, &["hint"])
    }

    fn question(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", scene.localizer.who(self.turn()))?;
        HOW_MANY.write(scene.localizer, f)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Input::Line(text) = input else { return };
        match text.parse() {
            Ok(count @ 1..=3) if count <= self.matches => self.take(count, cx),
            _ => cx.complain(text, RULES),
        }
    }

    fn resign(&mut self, player: Player, cx: &mut Context) {
        self.turns += u8::from(player != self.turn());
        self.matches = 0;
        cx.changed();
    }

    fn print(&self, page: &mut Page) {
        page.paragraph(self.row());
    }

    fn draw(&self, surface: &mut Surface) {
        surface.text(2, 2, self.row());
    }

    fn play_computer(&mut self, cx: &mut Context) {
        self.take(self.best(), cx);
    }
}

parlour_core::modes! {
    enum OnlyNim { Nim }
    banner: &Banner { tagline: TITLE, emblem: "| | |", subtitle: TITLE, about: RULES },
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
        } else if console.wants_to_think().is_some() {
            console.think_without_engine(&mut platform);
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
