//! The console's commands and their words in each language.

use super::is_word;
use crate::console::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    New,
    Resume,
    Join,
    Load,
    Lang,
    Style,
    Screen,
    Color,
    Uci,
    Quit,
    Menu,
    Board,
    Undo,
    Hint,
    Resign,
    Rematch,
    Name,
    Save,
    Cancel,
    Last,
    Rank,
    File,
    Square,
    Pieces,
    Auto,
    Rotate,
    Fleet,
    Moves,
    Draw,
    Flip,
    Fen,
    Pgn,
    Back,
    Next,
    Start,
    End,
}

/// Where a command has a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Anywhere,
    AnyGame,
    Battleship,
    Chess,
}

/// Each command's English, Russian and Greek word. All three work in every language.
const WORDS: [(Command, Scope, [&str; 3]); 37] = [
    (Command::Help, Scope::Anywhere, ["help", "помощь", "βοήθεια"]),
    (Command::New, Scope::Anywhere, ["new", "новая", "νέο"]),
    (Command::Resume, Scope::Anywhere, ["resume", "продолжить", "συνέχεια"]),
    (Command::Join, Scope::Anywhere, ["join", "войти", "σύνδεση"]),
    (Command::Load, Scope::Anywhere, ["load", "загрузить", "φόρτωση"]),
    (Command::Lang, Scope::Anywhere, ["lang", "язык", "γλώσσα"]),
    (Command::Style, Scope::Anywhere, ["style", "стиль", "στυλ"]),
    (Command::Screen, Scope::Anywhere, ["screen", "экран", "οθόνη"]),
    (Command::Color, Scope::Anywhere, ["color", "цвет", "χρώμα"]),
    (Command::Uci, Scope::Anywhere, ["uci", "uci", "uci"]),
    (Command::Quit, Scope::Anywhere, ["quit", "выход", "έξοδος"]),
    (Command::Menu, Scope::Anywhere, ["menu", "меню", "μενού"]),
    (Command::Board, Scope::AnyGame, ["board", "поле", "ταμπλό"]),
    (Command::Undo, Scope::AnyGame, ["undo", "вернуть", "αναίρεση"]),
    (Command::Hint, Scope::AnyGame, ["hint", "совет", "υπόδειξη"]),
    (Command::Resign, Scope::AnyGame, ["resign", "сдаться", "παραίτηση"]),
    (Command::Rematch, Scope::AnyGame, ["rematch", "реванш", "ρεβάνς"]),
    (Command::Name, Scope::AnyGame, ["name", "имя", "όνομα"]),
    (Command::Save, Scope::AnyGame, ["save", "сохранить", "αποθήκευση"]),
    (Command::Cancel, Scope::Anywhere, ["cancel", "отмена", "άκυρο"]),
    (Command::Last, Scope::AnyGame, ["last", "последний", "τελευταία"]),
    (Command::Rank, Scope::AnyGame, ["rank", "ряд", "γραμμή"]),
    (Command::File, Scope::AnyGame, ["file", "столбец", "στήλη"]),
    (Command::Square, Scope::AnyGame, ["square", "клетка", "τετράγωνο"]),
    (Command::Pieces, Scope::AnyGame, ["pieces", "фигуры", "κομμάτια"]),
    (Command::Auto, Scope::Battleship, ["auto", "авто", "αυτόματα"]),
    (Command::Rotate, Scope::Battleship, ["rotate", "поворот", "στροφή"]),
    (Command::Fleet, Scope::Battleship, ["fleet", "флот", "στόλος"]),
    (Command::Moves, Scope::Chess, ["moves", "ходы", "κινήσεις"]),
    (Command::Draw, Scope::Chess, ["draw", "ничья", "ισοπαλία"]),
    (Command::Flip, Scope::Chess, ["flip", "разворот", "γύρισμα"]),
    (Command::Fen, Scope::Chess, ["fen", "fen", "fen"]),
    (Command::Pgn, Scope::Chess, ["pgn", "pgn", "pgn"]),
    (Command::Back, Scope::Chess, ["back", "назад", "πίσω"]),
    (Command::Next, Scope::Chess, ["next", "вперёд", "μπροστά"]),
    (Command::Start, Scope::Chess, ["start", "начало", "αρχή"]),
    (Command::End, Scope::Chess, ["end", "конец", "τέλος"]),
];

/// Words that people try first.
const ALIASES: [(&str, Command); 12] = [
    ("?", Command::Help),
    ("справка", Command::Help),
    ("exit", Command::Quit),
    ("language", Command::Lang),
    ("colour", Command::Color),
    ("доска", Command::Board),
    ("σκακιέρα", Command::Board),
    ("подсказка", Command::Hint),
    ("row", Command::Rank),
    ("column", Command::File),
    ("cell", Command::Square),
    ("ships", Command::Pieces),
];

impl Command {
    pub(crate) const COUNT: usize = WORDS.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        WORDS.iter().map(|&(command, ..)| command)
    }

    pub(crate) fn read(typed: &str) -> Option<Self> {
        let alias = || ALIASES.iter().find(|(word, _)| is_word(typed, word)).map(|&(_, it)| it);
        Self::all().find(|it| it.words().iter().any(|word| is_word(typed, word))).or_else(alias)
    }

    pub(crate) const fn word(self, language: Language) -> &'static str {
        self.words()[language as usize]
    }

    pub(crate) const fn scope(self) -> Scope {
        WORDS[self as usize].1
    }

    /// Whether any text may follow the word.
    pub(crate) const fn takes_argument(self) -> bool {
        use Command::*;
        matches!(
            self,
            Help | New
                | Resume
                | Lang
                | Style
                | Screen
                | Color
                | Name
                | Save
                | Rank
                | File
                | Square
                | Pieces
                | Moves
                | Fen
        )
    }

    const fn words(self) -> &'static [&'static str; 3] {
        &WORDS[self as usize].2
    }
}

#[cfg(test)]
mod tests {
    use super::{Command, Language, WORDS};

    #[test]
    fn every_word_means_its_own_command() {
        for (index, &(command, ..)) in WORDS.iter().enumerate() {
            assert_eq!(command as usize, index);
            for &language in Language::ALL {
                assert_eq!(Command::read(&command.word(language).to_uppercase()), Some(command));
            }
        }
    }
}
