//! Packs the opening names that `esca` carries into tables that fit a microcontroller's flash.

#[path = "src/chess/study/opening/key.rs"]
mod key;

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::path::Path;
use std::{env, fs, str};

use esca::{Colour, MoveKind, Position, Role};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");

    // `esca` looks a position up, but cannot list its openings. Its rows are linked into this
    // program as text, so they are read from there, and it is asked whether any is missing.
    let program = fs::read(env::current_exe()?)?;
    let lines = program.split(|&byte| byte == b'\n').filter_map(|line| str::from_utf8(line).ok());
    let (mut openings, mut names) = (BTreeMap::new(), Names::new());
    for position in lines.filter_map(position_of_row) {
        let Some(esca::openings::Opening { eco, name }) = esca::openings::lookup(&position) else {
            continue;
        };
        let code = 100 * u16::from(eco.as_bytes()[0] - b'A') + eco[1..].parse::<u16>()?;
        openings.insert(key_of(&position), (code, names.add(name)?));
    }
    assert_eq!(openings.len(), esca::openings::count(), "every opening has a key of its own");

    let (keys, openings): (Vec<_>, Vec<_>) = openings.into_iter().unzip();
    let Names { names, words, .. } = names;
    let tables = format!(
        "static KEYS: &[u32] = &{keys:?};
        static OPENINGS: &[(u16, u16)] = &{openings:?};
        static NAMES: &[(u16, u16)] = &{names:?};
        static WORDS: &str = {words:?};"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("openings.rs"), tables)?)
}

/// The position that a row of code, name and moves leads to.
fn position_of_row(line: &str) -> Option<Position> {
    let moves = line.splitn(3, '\t').nth(2).filter(|moves| moves.starts_with("1. "))?;
    let mut game = esca::Game::new(esca::classic());
    for san in moves.split_whitespace().filter(|word| !word.ends_with('.')) {
        game.play_san(san).ok()?;
    }
    Some(game.position().clone())
}

fn key_of(position: &Position) -> u32 {
    let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    let white = position.by_colour(Colour::White).bits();
    let is_whites_turn = position.side_to_move() == Colour::White;
    let en_passant = position.en_passant().is_some()
        && position.legal_moves(&esca::CLASSIC).iter().any(|mv| mv.kind() == MoveKind::EnPassant);
    key::key(roles.map(|role| position.by_role(role).bits()), white, is_whites_turn, en_passant)
}

/// Names that begin alike share their beginning, and each word is kept once.
struct Names {
    /// An earlier name, and where the next word starts in `words`.
    names: Vec<(u16, u16)>,
    words: String,
    name_numbers: HashMap<(u16, u16), usize>,
    word_starts: HashMap<&'static str, usize>,
}

impl Names {
    fn new() -> Self {
        let (name_numbers, word_starts) = Default::default();
        Self { names: vec![(0, 0)], words: String::new(), name_numbers, word_starts }
    }

    fn add(&mut self, name: &'static str) -> Result<u16, Box<dyn Error>> {
        name.split(' ').try_fold(0, |earlier, word| {
            let start = *self.word_starts.entry(word).or_insert_with(|| {
                let start = self.words.len();
                self.words.extend([word, " "]);
                start
            });
            let longer = (earlier, start.try_into()?);
            let number = *self.name_numbers.entry(longer).or_insert_with(|| {
                self.names.push(longer);
                self.names.len() - 1
            });
            Ok(number.try_into()?)
        })
    }
}
