//! Reading UCI commands a byte at a time, so that a line of any length needs no buffer.

use core::mem;

use heapless::String;

use super::go::Go;
use super::options::Name;
use crate::chess::engine::GameLine;
use crate::chess::{FenError, IllegalMove, Move, Position, Rules};

/// The longest word is a FEN's board, at 71 bytes.
type Word = String<72>;
/// A FEN, of at most 93 bytes, or the name of an option. A space follows each word.
type Phrase = String<96>;

/// The number of the usual start among Chess960's.
const USUAL_START: u16 = 518;

/// A whole line, understood.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to box the position on")]
pub(super) enum Command {
    Nothing,
    Uci,
    IsReady,
    NewGame,
    Stop,
    PonderHit,
    Quit,
    Position(GameLine),
    /// The GUI has a position that we could not read.
    BadPosition(Fault),
    Go(Go),
    Set(Name, Word),
    Refused(Fault),
}

/// Why a line was refused.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("unknown command {0}")]
    UnknownCommand(Word),
    #[error("unknown option {}", .0.trim_end())]
    UnknownOption(Phrase),
    #[error("expected {0}, found {1}")]
    Expected(&'static str, Word),
    #[error("expected {0}, found the end of the line")]
    Missing(&'static str),
    #[error("bad FEN: {0}")]
    Fen(FenError),
    #[error("illegal move {0}: {1}")]
    Illegal(Move, IllegalMove),
    #[error("{0} is too long")]
    TooLong(&'static str),
    #[error("part of the line was lost")]
    Lost,
    #[error("{0} goes from {1} to {2}")]
    OutOfRange(&'static str, u16, u16),
    #[error("expected true or false for {0}")]
    NotTrueOrFalse(&'static str),
    #[error("the Pico option is for the desktop")]
    NoPicoOption,
    #[error("there is no position to search")]
    NoPosition,
}

/// How much of a line has been read.
#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    Start,
    /// The line began with this word, which is passed over if a command follows.
    Unknown(Word),
    /// Bytes are missing. So may the end of the line be, and then a command follows.
    Lost,
    /// The rest of the line is passed over.
    Complete(Command),
    Position,
    Fen(Phrase),
    StartPosition,
    Moves(GameLine),
    Go(Go),
    SetOption,
    OptionName(Phrase),
    OptionValue(Name),
}

impl State {
    /// What the next word must be.
    fn expects(&self) -> &'static str {
        match self {
            Self::Position => "startpos or fen",
            Self::StartPosition => "moves",
            Self::Moves(_) => "a move such as e2e4",
            Self::SetOption => "name",
            _ => "a value",
        }
    }

    /// What a fault makes of this line.
    fn refusal(&self) -> fn(Fault) -> Command {
        match self {
            Self::Position | Self::Fen(_) | Self::StartPosition | Self::Moves(_) => {
                Command::BadPosition
            }
            _ => Command::Refused,
        }
    }

    /// It changes in place, since a line is large, and every move of one is code.
    fn read(&mut self, word: &Word, is_chess960: bool) -> Result<(), Fault> {
        let expected = Fault::Expected(self.expects(), word.clone());
        let mut lower = word.clone();
        lower.make_ascii_lowercase();
        match (&mut *self, lower.as_str()) {
            (Self::Complete(_), _) => {}
            (Self::Unknown(first), "startpos" | "fen") => {
                *self = Self::Complete(Command::BadPosition(Fault::UnknownCommand(first.clone())));
            }
            (Self::Start | Self::Unknown(_) | Self::Lost, text) => match Self::begin(text) {
                Some(begun) => *self = begun,
                None if matches!(self, Self::Start) => *self = Self::Unknown(word.clone()),
                None => {}
            },

            (Self::Position, "startpos") => *self = Self::StartPosition,
            (Self::Position, "fen") => *self = Self::Fen(Phrase::new()),
            (Self::StartPosition, "moves") => *self = Self::Moves(start(is_chess960)),
            (Self::Fen(fen), "moves") => *self = Self::Moves(set_up(fen, is_chess960)?),
            (Self::Fen(fen), _) => extend(fen, word).ok_or(Fault::TooLong("the FEN"))?,
            (Self::Moves(line), text) => {
                let mv =
                    if text == "0000" { Move::NULL } else { text.parse().or(Err(expected))? };
                line.play(mv).map_err(|reason| Fault::Illegal(mv, reason))?;
            }

            (Self::Go(go), text) => go.read(text),

            (Self::SetOption, "name") => *self = Self::OptionName(Phrase::new()),
            (Self::OptionName(name), "value") => *self = Self::OptionValue(find_option(name)?),
            (Self::OptionName(name), _) => extend(name, word).ok_or(Fault::TooLong("the name"))?,
            (Self::OptionValue(name), _) => *self = Self::Complete(Command::Set(*name, lower)),
            _ => return Err(expected),
        }
        Ok(())
    }

    fn begin(word: &str) -> Option<Self> {
        Some(Self::Complete(match word {
            "uci" => Command::Uci,
            "isready" => Command::IsReady,
            "ucinewgame" => Command::NewGame,
            "stop" => Command::Stop,
            "ponderhit" => Command::PonderHit,
            "quit" => Command::Quit,
            "debug" | "register" => Command::Nothing,
            "position" => return Some(Self::Position),
            "go" => return Some(Self::Go(Go::default())),
            "setoption" => return Some(Self::SetOption),
            _ => return None,
        }))
    }

    fn finish(self, is_chess960: bool) -> Result<Command, Fault> {
        let missing = Fault::Missing(self.expects());
        match self {
            Self::Start => Ok(Command::Nothing),
            Self::Unknown(word) => Err(Fault::UnknownCommand(word)),
            Self::Lost => Err(Fault::Lost),
            Self::Complete(command) => Ok(command),
            Self::StartPosition => Ok(Command::Position(start(is_chess960))),
            Self::Fen(fen) => set_up(&fen, is_chess960).map(Command::Position),
            Self::Moves(line) => Ok(Command::Position(line)),
            Self::Go(go) => Ok(Command::Go(go)),
            Self::OptionName(name) => find_option(&name).and(Err(missing)),
            Self::Position | Self::SetOption | Self::OptionValue(_) => Err(missing),
        }
    }
}

fn extend(phrase: &mut Phrase, word: &str) -> Option<()> {
    phrase.push_str(word).and_then(|()| phrase.push(' ')).ok()
}

fn find_option(name: &Phrase) -> Result<Name, Fault> {
    Name::find(name.trim_end()).ok_or_else(|| Fault::UnknownOption(name.clone()))
}

pub(super) fn start(is_chess960: bool) -> GameLine {
    let shuffled = Position::chess960(USUAL_START).filter(|_| is_chess960);
    GameLine::new(shuffled.unwrap_or(Position::new(Rules::Fide)))
}

fn set_up(fen: &str, is_chess960: bool) -> Result<GameLine, Fault> {
    let position = match is_chess960 {
        true => Position::from_chess960_fen(fen),
        false => Position::from_fen(fen, Rules::Fide),
    };
    position.map(GameLine::new).map_err(Fault::Fen)
}

/// Splits bytes into words and lines. Nothing takes effect before its line has ended.
#[derive(Clone, Debug, Default)]
pub(super) struct Reader {
    word: Word,
    state: State,
}

impl Reader {
    /// The line's meaning, when `byte` ends it.
    pub(super) fn push(&mut self, byte: u8, is_chess960: bool) -> Option<Command> {
        match byte {
            b'\n' | b'\r' => {
                self.end_word(is_chess960);
                let refusal = self.state.refusal();
                return Some(
                    mem::take(&mut self.state).finish(is_chess960).unwrap_or_else(refusal),
                );
            }
            // With the two bytes of a no-break space, which a line pasted from the web may have.
            b' ' | b'\t' | 0xC2 | 0xA0 => self.end_word(is_chess960),
            // A byte-order mark.
            0xEF | 0xBB | 0xBF if self.word.is_empty() && matches!(self.state, State::Start) => {}
            _ => {
                // Words are quoted in replies, so they must hold no control codes. What is left of
                // one that is too long means nothing either.
                let _ = self.word.push(if byte.is_ascii_graphic() { byte.into() } else { '?' });
            }
        }
        None
    }

    /// Spoils the current line, unless it is a `go`, which must still be answered.
    pub(super) fn lose_bytes(&mut self) {
        self.word.clear();
        if !matches!(self.state, State::Go(_)) {
            self.state = State::Lost;
        }
    }

    fn end_word(&mut self, is_chess960: bool) {
        if !self.word.is_empty()
            && let Err(fault) = self.state.read(&self.word, is_chess960)
        {
            self.state = State::Complete(self.state.refusal()(fault));
        }
        self.word.clear();
    }
}
