//! The letters that name the pieces, language by language.

use crate::chess::Role;

/// A set of letters for the pieces. Files are written `a` to `h` with all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Letters {
    /// `K Q R B N`, which PGN and FEN use.
    #[default]
    English,
    /// `K D T L S`.
    German,
    /// `Кр Ф Л С К`.
    Russian,
    /// `Ρ Β Π Α Ι`.
    Greek,
    /// `Β β Π Α Ι`, the Greek letters of the classic board, where the king and the queen differ
    /// only in case.
    Classic,
    /// `♔ ♕ ♖ ♗ ♘`.
    Figurines,
}

/// What a letter names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Meaning {
    pub(super) role: Role,
    /// The set that has it for that role. `None` for a letter that tells no set from another.
    pub(super) letters: Option<Letters>,
    pub(super) rival: Option<Rival>,
}

/// Another role that the same letter may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rival {
    /// It is as likely, so that two legal readings are ambiguous.
    Equal(Role),
    /// It is meant only if the first role has no such move.
    Fallback(Role),
}

impl Letters {
    /// The letter of a role, which in Russian is two for the king.
    pub const fn name(self, role: Role) -> &'static str {
        let names = match self {
            Self::English => &["P", "N", "B", "R", "Q", "K"],
            Self::German => &["B", "S", "L", "T", "D", "K"],
            Self::Russian => &["п", "К", "С", "Л", "Ф", "Кр"],
            Self::Greek => &["Σ", "Ι", "Α", "Π", "Β", "Ρ"],
            Self::Classic => &["Σ", "Ι", "Α", "Π", "β", "Β"],
            Self::Figurines => &["♙", "♘", "♗", "♖", "♕", "♔"],
        };
        names[role as usize]
    }

    /// The role that a letter standing alone names to someone who uses this set.
    pub(crate) fn read_role(self, name: &str) -> Option<Role> {
        let mut letters = name.chars().map(|letter| (letter, capital(letter)));
        match [letters.next()?, letters.next().unwrap_or_default()] {
            [(letter, _), ('\0', _)] => self.meaning(letter).map(|meaning| meaning.role),
            [(_, 'К'), (_, 'Р')] if letters.next().is_none() => Some(Role::King),
            _ => None,
        }
    }

    /// What a letter of any set, in either case, names to someone who uses this set.
    pub(super) fn meaning(self, letter: char) -> Option<Meaning> {
        use Letters::{Classic, English, Figurines, German, Greek, Russian};
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let of = |letters, role| Meaning { role, letters: Some(letters), rival: None };
        let shared = |role| Meaning { role, letters: None, rival: None };
        let or = |meaning, rival| Meaning { rival: Some(rival), ..meaning };
        Some(match (capital(letter), self) {
            ('Β', Classic) => of(Classic, if letter == 'β' { Queen } else { King }),
            ('Β', Greek) => of(Greek, Queen),
            ('Β', _) => or(of(Greek, Queen), Rival::Equal(Bishop)),
            ('К', _) => or(of(Russian, Knight), Rival::Fallback(King)),
            ('N', _) => of(English, Knight),
            ('B', _) => of(English, Bishop),
            ('R', _) => of(English, Rook),
            ('Q', _) => of(English, Queen),
            ('P', _) => shared(Pawn),
            // The second of each is Greek or Cyrillic, and only looks like the English letter.
            ('K' | 'Κ', _) => shared(King),
            ('Ν', _) => shared(Knight),
            ('В', _) => shared(Bishop),
            ('S', _) => of(German, Knight),
            ('L', _) => of(German, Bishop),
            ('T', _) => of(German, Rook),
            ('D', _) => of(German, Queen),
            ('П', _) => of(Russian, Pawn),
            ('С', _) => of(Russian, Bishop),
            ('Л', _) => of(Russian, Rook),
            ('Ф', _) => of(Russian, Queen),
            (RUSSIAN_KING, _) => of(Russian, King),
            ('Σ', _) => of(Greek, Pawn),
            ('Ι', _) => of(Greek, Knight),
            ('Α', _) => of(Greek, Bishop),
            ('Π', _) => of(Greek, Rook),
            ('Ρ', _) => of(Greek, King),
            ('♙' | '♟', _) => of(Figurines, Pawn),
            ('♘' | '♞', _) => of(Figurines, Knight),
            ('♗' | '♝', _) => of(Figurines, Bishop),
            ('♖' | '♜', _) => of(Figurines, Rook),
            ('♕' | '♛', _) => of(Figurines, Queen),
            ('♔' | '♚', _) => of(Figurines, King),
            _ => return None,
        })
    }

    /// As [`meaning`](Self::meaning), in a record that is written in this set.
    ///
    /// Russian and Greek records are typed on two keyboard layouts, so a Latin capital may stand for
    /// the letter that it looks like. And a wrong move must be reported, so nothing is a fallback.
    pub(super) fn recorded_meaning(self, letter: char) -> Option<Meaning> {
        let own = |role, rival| Some(Meaning { role, letters: Some(self), rival });
        match (letter, self) {
            ('K', Self::Russian) => own(Role::Knight, Some(Rival::Equal(Role::King))),
            ('C', Self::Russian) => own(Role::Bishop, None),
            ('К', Self::Russian) => own(Role::Knight, None),
            ('К', _) => own(Role::Knight, Some(Rival::Equal(Role::King))),
            ('B', Self::Greek) => own(Role::Queen, Some(Rival::Equal(Role::Bishop))),
            ('P', Self::Greek) => own(Role::King, Some(Rival::Equal(Role::Pawn))),
            ('A', Self::Greek) => own(Role::Bishop, None),
            ('I', Self::Greek) => own(Role::Knight, None),
            _ => self.meaning(letter),
        }
    }

    /// Whether someone who uses this set expects the letters of `other`.
    pub(super) fn knows(self, other: Self) -> bool {
        self == other
            || matches!(other, Self::English | Self::Figurines)
            || (self, other) == (Self::Classic, Self::Greek)
    }
}

/// Stands for the two letters `Кр` once they are read. It is a noncharacter, which no text holds.
pub(super) const RUSSIAN_KING: char = '\u{fdd0}';

/// The capital of a Latin, Greek or Russian letter. `char::to_uppercase` would cost its tables.
pub(super) fn capital(letter: char) -> char {
    match letter {
        'a'..='z' | 'α'..='ρ' | 'σ'..='ω' | 'а'..='я' => {
            char::from_u32(letter as u32 - 0x20).unwrap_or(letter)
        }
        _ => letter,
    }
}
