//! What a port is being asked, and the answers that it can pick from.

use heapless::Vec;

use super::input::{Command, Word, is_word};
use super::{Difficulty, GameKind, Language, Style, TimeControl};
use crate::battleship::{Player, Skill};
use crate::chess::{Color, Move, Role, Square};
use crate::typing;

/// The main menu is the longest list: four games, five saved ones and four commands.
pub(super) const MAX_CHOICES: usize = 13;

pub(super) type Choices = Vec<Choice, MAX_CHOICES>;

/// The choices made so far for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) kind: GameKind,
    pub(super) computer: Option<Difficulty>,
    pub(super) is_solo: bool,
    /// `None` leaves it to chance.
    pub(super) side: Option<Color>,
    pub(super) clock: Option<TimeControl>,
}

impl Plan {
    pub(super) const fn new(kind: GameKind) -> Self {
        Self { kind, computer: None, is_solo: false, side: Some(Color::White), clock: None }
    }
}

/// A question that the port's own input raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Opponent(Plan),
    Level(Plan),
    Side(Plan),
    Clock(Plan),
    Language,
    Style,
    Replace,
    Overwrite,
    Resign,
    Target(Square),
    Promotion(Square, Square),
    Which(Move, Move),
    /// `fleet` on a shared screen waits for the other player to look away.
    Peek,
    /// A resumed battle waits for this player to take the keys.
    Ready(Player),
}

/// Something that needs the other seat's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offer {
    pub(super) from: Player,
    pub(super) deal: Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deal {
    Undo,
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prompt {
    Menu,
    Ask(Dialog),
    Consent(Offer),
    /// The screen is about to be this player's alone.
    HandOver(Player),
    /// This player's fleet is on a shared screen, to be hidden.
    Hide(Player),
    Place {
        player: Player,
        length: u8,
    },
    Shoot(Player),
    Move(Player),
    WaitForFleet(Player),
    Wait(Player),
    Thinking,
    Over,
    Pasting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Game(GameKind),
    /// An index into the menu's saved games.
    Saved(usize),
    Opponent(Option<Difficulty>),
    /// Leads to the numbered levels.
    AnyLevel,
    Solo,
    Side(Option<Color>),
    Clock(Option<TimeControl>),
    Language(Language),
    Style(Style),
    Promote(Role),
    Move(Move),
    Yes,
    No,
    Proceed,
    Command(Command),
}

const CLOCKS: [TimeControl; 4] = [
    TimeControl::minutes(3, 2),
    TimeControl::minutes(5, 3),
    TimeControl::minutes(10, 5),
    TimeControl::minutes(15, 10),
];

impl Prompt {
    /// Whether the choices are a list on a page of their own, rather than a row under the board.
    pub(super) const fn is_list(self) -> bool {
        use Dialog::{Clock, Language, Level, Opponent, Side, Style};
        matches!(
            self,
            Self::Menu | Self::Ask(Opponent(_) | Level(_) | Side(_) | Clock(_) | Language | Style)
        )
    }

    /// Whether a choice can be typed as its number.
    pub(super) const fn is_numbered(self) -> bool {
        self.is_list() || matches!(self, Self::Ask(Dialog::Promotion(..) | Dialog::Which(..)))
    }

    /// Whether a cell of the board is an answer.
    pub(super) const fn takes_cell(self) -> bool {
        matches!(
            self,
            Self::Place { .. } | Self::Shoot(_) | Self::Move(_) | Self::Ask(Dialog::Target(_))
        )
    }

    /// `saved` counts the menu's saved games, and `leave` is the command that gets the port out.
    pub(super) fn choices(self, is_chess: bool, saved: usize, leave: Option<Command>) -> Choices {
        use Command::{
            Auto, Back, Cancel, Draw, Fleet, Flip, Help, Hint, Next, Resign, Rotate, Undo,
        };
        let mut choices = Choices::new();
        let leave = leave.as_slice();
        let commands: [&[Command]; 2] = match self {
            Self::Menu => {
                choices.extend(GameKind::ALL.iter().map(|&kind| Choice::Game(kind)));
                choices.extend((0..saved).map(Choice::Saved));
                [&[Command::Lang, Command::Style, Help], leave]
            }
            Self::Ask(dialog) => {
                choices = dialog.answers();
                let has_exit = matches!(choices.last(), Some(Choice::No | Choice::Proceed));
                [if has_exit { &[] } else { &[Cancel] }, &[]]
            }
            Self::Consent(_) => {
                choices.extend([Choice::Yes, Choice::No]);
                [&[], &[]]
            }
            Self::Over => {
                choices.extend([Choice::Yes, Choice::No]);
                [if is_chess { &[Back, Next, Flip, Command::Pgn] } else { &[] }, &[]]
            }
            Self::HandOver(_) | Self::Hide(_) => {
                choices.extend([Choice::Proceed]);
                [&[Help], leave]
            }
            Self::Place { .. } => [&[Rotate, Undo, Auto, Help], leave],
            Self::WaitForFleet(_) => [&[Undo, Help], leave],
            Self::Pasting => [&[], &[]],
            _ if is_chess => [&[Hint, Undo, Draw, Flip, Resign, Help], leave],
            _ => [&[Hint, Fleet, Resign, Help], leave],
        };
        choices.extend(commands.into_iter().flatten().map(|&command| Choice::Command(command)));
        choices
    }

    /// The choice that `text` names, by its number or in words.
    pub(super) fn answer(self, choices: &[Choice], text: &str) -> Option<Choice> {
        let by_number = || {
            let index = text.trim_end_matches('.').parse::<usize>().ok()?.checked_sub(1)?;
            choices.get(index).copied().filter(|it| self.is_numbered() && it.has_number())
        };
        let unlisted = || match self {
            Self::Ask(Dialog::Clock(_)) => text.parse().ok().map(|it| Choice::Clock(Some(it))),
            _ => None,
        };
        let by_name = || choices.iter().copied().find(|choice| choice.is_called(text));
        by_number().or_else(by_name).or_else(unlisted)
    }
}

impl Dialog {
    fn answers(self) -> Choices {
        match self {
            Self::Opponent(plan) => {
                let levels = [Skill::Easy, Skill::Medium, Skill::Hard].map(Difficulty::named);
                let more = match plan.kind {
                    GameKind::Battleship => None,
                    GameKind::Battleship8 => Some(Choice::Solo),
                    GameKind::Chess | GameKind::SimpleChess => Some(Choice::AnyLevel),
                };
                [None]
                    .into_iter()
                    .chain(levels.map(Some))
                    .map(Choice::Opponent)
                    .chain(more)
                    .collect()
            }
            Self::Level(_) => {
                (1..).map_while(Difficulty::numbered).map(Some).map(Choice::Opponent).collect()
            }
            Self::Side(_) => {
                Vec::from_array([Some(Color::White), Some(Color::Black), None].map(Choice::Side))
            }
            Self::Clock(_) => {
                [None].into_iter().chain(CLOCKS.map(Some)).map(Choice::Clock).collect()
            }
            Self::Language => Language::ALL.iter().map(|&it| Choice::Language(it)).collect(),
            Self::Style => Style::ALL.iter().map(|&it| Choice::Style(it)).collect(),
            Self::Replace | Self::Overwrite | Self::Resign => {
                Vec::from_array([Choice::Yes, Choice::No])
            }
            Self::Promotion(..) => Vec::from_array(
                [Role::Queen, Role::Rook, Role::Bishop, Role::Knight].map(Choice::Promote),
            ),
            Self::Which(one, other) => Vec::from_array([one, other].map(Choice::Move)),
            Self::Ready(_) => Vec::from_array([Choice::Proceed]),
            Self::Target(_) | Self::Peek => Vec::new(),
        }
    }
}

impl Choice {
    /// Commands go by their words, so that no number moves when saved games come and go.
    pub(super) const fn has_number(self) -> bool {
        !matches!(self, Self::Command(_))
    }

    pub(super) fn is_called(self, text: &str) -> bool {
        let word = Word::read(text);
        match self {
            Self::Game(kind) => word == Some(Word::Game(kind)),
            Self::Opponent(level) => level
                .and_then(Difficulty::skill)
                .is_some_and(|skill| word == Some(Word::Skill(skill))),
            Self::Solo => word == Some(Word::Solo),
            Self::Side(side) => word == Some(Word::Side(side)),
            Self::Yes => word == Some(Word::Yes),
            Self::No | Self::Clock(None) => word == Some(Word::No),
            Self::Language(it) => is_word(text, it.name()) || is_word(text, it.own_name()),
            Self::Style(style) => is_word(text, style.name()),
            // On the classic board the small beta is the queen, but the capital looks like B.
            Self::Promote(role) if text == "β" => role == Role::Queen,
            Self::Promote(role) => {
                let letters = text.trim_start_matches('=').chars().map(typing::latin);
                word == Some(Word::Role(role))
                    || letters.map(|it| it.to_ascii_uppercase()).eq([role.letter()])
            }
            Self::Saved(_)
            | Self::AnyLevel
            | Self::Clock(_)
            | Self::Move(_)
            | Self::Proceed
            | Self::Command(_) => false,
        }
    }
}
