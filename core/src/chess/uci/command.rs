//! Reading UCI commands a byte at a time, so that a line of any length needs no buffer.

use core::mem;

use heapless::{String, Vec};

use crate::chess::engine::{Line, Search};
use crate::chess::{FenError, IllegalMove, Move, Position, Rules};

/// The longest word is a FEN's board, at 71 bytes.
type Word = String<72>;
/// The longest FEN has 93 bytes.
type Fen = String<96>;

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
    Position(Line),
    Go(Go),
    Set(Setting),
}

/// The limits that follow `go`.
#[derive(Clone, Debug, Default)]
pub(super) struct Go {
    /// In the order of [`Limit`].
    limits: [Option<u64>; Limit::NAMES.len()],
    pub(super) infinite: bool,
    pub(super) ponder: bool,
    pub(super) only: Vec<Move, { Search::ONLY }>,
}

impl Go {
    pub(super) fn get(&self, limit: Limit) -> Option<u64> {
        self.limits[limit as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Limit {
    WhiteTime,
    BlackTime,
    WhiteIncrement,
    BlackIncrement,
    MovesToGo,
    MoveTime,
    Depth,
    Nodes,
    Mate,
}

impl Limit {
    const NAMES: [(&str, Self); 9] = [
        ("wtime", Self::WhiteTime),
        ("btime", Self::BlackTime),
        ("winc", Self::WhiteIncrement),
        ("binc", Self::BlackIncrement),
        ("movestogo", Self::MovesToGo),
        ("movetime", Self::MoveTime),
        ("depth", Self::Depth),
        ("nodes", Self::Nodes),
        ("mate", Self::Mate),
    ];
}

/// An option and its new value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Setting {
    Hash(i64),
    Level(i64),
    Pico(bool),
}

/// Why a line was refused.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("unknown command {0}")]
    UnknownCommand(Word),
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
    OutOfRange(&'static str, i64, i64),
    #[error("the Pico option is for the desktop")]
    NoPicoOption,
    #[error("a search is waiting for stop")]
    Searching,
}

/// How much of a line has been read.
#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    Start,
    /// Nothing more may follow.
    Complete(Command),
    /// The rest of the line means nothing to this engine.
    Skipping,
    Refused(Fault),
    Position,
    Fen(Fen),
    StartPosition,
    Moves(Line),
    Go(Go),
    GoNumber(Go, Limit),
    GoMoves(Go),
    SetOption,
    OptionName,
    OptionNamed(Setting),
    OptionValue(Setting),
}

impl State {
    /// What the next word must be.
    fn expects(&self) -> &'static str {
        match self {
            Self::Position => "startpos or fen",
            Self::StartPosition => "moves",
            Self::Moves(_) => "a move such as e2e4",
            Self::Go(_) | Self::GoMoves(_) => "a limit such as depth or movetime",
            Self::SetOption => "name",
            Self::OptionName => "the name of an option",
            Self::OptionNamed(_) => "value",
            Self::OptionValue(Setting::Pico(_)) => "true or false",
            Self::OptionValue(_) | Self::GoNumber(..) => "a number",
            _ => "the end of the line",
        }
    }

    fn read(self, word: &Word) -> Result<Self, Fault> {
        let expected = Fault::Expected(self.expects(), word.clone());
        let mut lower = word.clone();
        lower.make_ascii_lowercase();
        Ok(match (self, lower.as_str()) {
            (Self::Skipping, _) => Self::Skipping,
            (Self::Start, "uci") => Self::Complete(Command::Uci),
            (Self::Start, "isready") => Self::Complete(Command::IsReady),
            (Self::Start, "ucinewgame") => Self::Complete(Command::NewGame),
            (Self::Start, "stop") => Self::Complete(Command::Stop),
            (Self::Start, "ponderhit") => Self::Complete(Command::PonderHit),
            (Self::Start, "quit") => Self::Complete(Command::Quit),
            (Self::Start, "debug" | "register") => Self::Skipping,
            (Self::Start, "position") => Self::Position,
            (Self::Start, "go") => Self::Go(Go::default()),
            (Self::Start, "setoption") => Self::SetOption,
            (Self::Start, _) => return Err(Fault::UnknownCommand(word.clone())),

            (Self::Position, "startpos") => Self::StartPosition,
            (Self::Position, "fen") => Self::Fen(Fen::new()),
            (Self::StartPosition, "moves") => Self::Moves(start()),
            (Self::Fen(fen), "moves") => Self::Moves(set_up(&fen)?),
            (Self::Fen(mut fen), _) => {
                fen.push_str(word)
                    .and_then(|()| fen.push(' '))
                    .or(Err(Fault::TooLong("the FEN")))?;
                Self::Fen(fen)
            }
            (Self::Moves(mut line), text) => {
                let mv = text.parse().or(Err(expected))?;
                line.play(mv).map_err(|reason| Fault::Illegal(mv, reason))?;
                Self::Moves(line)
            }

            (Self::GoMoves(mut go), text) if let Ok(mv) = text.parse() => {
                go.only.push(mv).or(Err(Fault::TooLong("the list of moves")))?;
                Self::GoMoves(go)
            }
            (Self::Go(go) | Self::GoMoves(go), text) => match text {
                "infinite" => Self::Go(Go { infinite: true, ..go }),
                "ponder" => Self::Go(Go { ponder: true, ..go }),
                "searchmoves" => Self::GoMoves(go),
                _ => Self::GoNumber(
                    go,
                    Limit::NAMES.iter().find(|(name, _)| *name == text).ok_or(expected)?.1,
                ),
            },
            (Self::GoNumber(mut go, limit), text) => {
                // A clock that has run out is sent as a negative time.
                let number: i64 = text.parse().or(Err(expected))?;
                go.limits[limit as usize] = Some(number.try_into().unwrap_or(0));
                Self::Go(go)
            }

            (Self::SetOption, "name") => Self::OptionName,
            (Self::OptionName, "hash") => Self::OptionNamed(Setting::Hash(0)),
            (Self::OptionName, "level") => Self::OptionNamed(Setting::Level(0)),
            (Self::OptionName, "pico") => Self::OptionNamed(Setting::Pico(false)),
            (Self::OptionNamed(setting), "value") => Self::OptionValue(setting),
            (Self::OptionValue(setting), text) => Self::Complete(Command::Set(match setting {
                Setting::Hash(_) => Setting::Hash(text.parse().or(Err(expected))?),
                Setting::Level(_) => Setting::Level(text.parse().or(Err(expected))?),
                Setting::Pico(_) => Setting::Pico(text.parse().or(Err(expected))?),
            })),
            _ => return Err(expected),
        })
    }

    fn finish(self) -> Result<Command, Fault> {
        match self {
            Self::Start | Self::Skipping => Ok(Command::Nothing),
            Self::Complete(command) => Ok(command),
            Self::Refused(fault) => Err(fault),
            Self::StartPosition => Ok(Command::Position(start())),
            Self::Fen(fen) => set_up(&fen).map(Command::Position),
            Self::Moves(line) => Ok(Command::Position(line)),
            Self::Go(go) | Self::GoMoves(go) => Ok(Command::Go(go)),
            unfinished => Err(Fault::Missing(unfinished.expects())),
        }
    }
}

pub(super) fn start() -> Line {
    Line::new(Position::new(Rules::Fide))
}

fn set_up(fen: &str) -> Result<Line, Fault> {
    Position::from_fen(fen, Rules::Fide).map(Line::new).map_err(Fault::Fen)
}

/// Splits bytes into words and lines. Nothing takes effect before its line has ended well.
#[derive(Clone, Debug, Default)]
pub(super) struct Reader {
    word: Word,
    state: State,
}

impl Reader {
    /// The line's meaning, when `byte` ends it.
    pub(super) fn push(&mut self, byte: u8) -> Option<Result<Command, Fault>> {
        match byte {
            b'\n' | b'\r' => {
                self.end_word();
                return Some(mem::take(&mut self.state).finish());
            }
            b' ' | b'\t' => self.end_word(),
            // A byte-order mark.
            0xEF | 0xBB | 0xBF if self.word.is_empty() && matches!(self.state, State::Start) => {}
            _ => {
                // Words are quoted in replies, so they must hold no control codes.
                let shown = if byte.is_ascii_graphic() { byte.into() } else { '?' };
                if self.word.push(shown).is_err() {
                    self.refuse(Fault::TooLong("a word"));
                }
            }
        }
        None
    }

    /// Refuses the current line, for the first fault found in it.
    pub(super) fn refuse(&mut self, fault: Fault) {
        if !matches!(self.state, State::Refused(_)) {
            self.state = State::Refused(fault);
        }
    }

    fn end_word(&mut self) {
        if !self.word.is_empty() && !matches!(self.state, State::Refused(_)) {
            self.state = mem::take(&mut self.state).read(&self.word).unwrap_or_else(State::Refused);
        }
        self.word.clear();
    }
}
