//! What the console remembers about one port.

use super::abilities::Abilities;
use super::input::{Decoder, Editor};
use super::screen::{Palette, Theme};
use super::{Link, PortConfig, Style};
use crate::console::HAS_FULL_SCREEN;
use crate::console::table::{Port, Seats};
use crate::console::text::Localizer;
use crate::player::Player;
use crate::registry::Preference;

/// No person sends two lines this close together, and no paste has a longer gap, even on a Pico.
const BURST_MS: u64 = 250;

/// The least that the full-screen view needs.
pub(crate) const MIN_SIZE: Size = Size { columns: 80, rows: 24 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) columns: u16,
    pub(crate) rows: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Closed,
    Open,
    /// No more input is taken, but there may be output left.
    Leaving,
}

/// Whether to ask a serial terminal for its size, which only an ANSI one answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Probe {
    Unasked,
    Due,
    Asked,
}

/// What the arrow keys point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    /// A column and a row of the board as it is drawn.
    Cell(u8, u8),
    /// An index into the prompt's choices.
    Choice(usize),
}

/// A mouse button that went down on a cell of the board, and is still down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drag {
    pub(crate) from: (u8, u8),
    pub(crate) at: (u8, u8),
    /// Whether the piece there had been picked up before.
    pub(crate) was_held: bool,
    /// Whether it is the other button, which draws.
    pub(crate) is_secondary: bool,
}

#[derive(Debug)]
pub(crate) struct Client {
    pub(crate) config: PortConfig,
    pub(crate) presence: Presence,
    pub(crate) decoder: Decoder,
    pub(crate) editor: Editor,
    pub(crate) last_input_ms: u64,
    /// When the last line or pick was obeyed. What follows within [`BURST_MS`] is part of a paste.
    pub(crate) last_act_ms: u64,
    /// How many lines and picks have been obeyed.
    pub(crate) acts: u32,
    /// The first of them that belongs to the present paste, or else the last.
    pub(crate) burst_start: u32,
    /// Whether a pasted game has just ended, whose trailing empty lines are not presses of Enter.
    pub(crate) is_after_paste: bool,
    /// Known only for a terminal that understands ANSI.
    pub(crate) size: Option<Size>,
    /// Those of its full screen, which a small canvas makes fewer than the terminal's.
    pub(crate) screen_rows: u8,
    pub(crate) probe: Probe,
    pub(crate) abilities: Abilities,
    pub(crate) wants_screen: bool,
    /// Whether the full screen has stepped aside for a long text.
    pub(crate) is_reading: bool,
    pub(crate) diversion: Option<Diversion>,
    pub(crate) is_seated: bool,
    /// On a shared screen, the player who has it alone.
    pub(crate) private: Option<Player>,
    pub(crate) focus: Option<Focus>,
    pub(crate) drag: Option<Drag>,
}

/// The port's bytes go past the line editor, to a service.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Diversion {
    pub(crate) service: usize,
    /// Whether a program is at the other end, which must get no boards or prompts.
    pub(crate) is_protocol: bool,
}

impl Client {
    pub(crate) const CLOSED: Self = Self::new(PortConfig::new(Link::Pipe), Presence::Closed);

    pub(crate) const fn new(config: PortConfig, presence: Presence) -> Self {
        Self {
            config,
            presence,
            decoder: Decoder::new(),
            editor: Editor::new(),
            last_input_ms: 0,
            last_act_ms: 0,
            acts: 0,
            burst_start: 0,
            is_after_paste: false,
            size: match config.link {
                Link::Terminal { columns, rows } => Some(Size { columns, rows }),
                Link::Pipe | Link::Lines | Link::Serial => None,
            },
            screen_rows: 0,
            probe: Probe::Unasked,
            abilities: Abilities::UNKNOWN,
            wants_screen: true,
            is_reading: false,
            diversion: None,
            is_seated: false,
            private: None,
            focus: None,
            drag: None,
        }
    }

    /// Whether a script is typing, which is never paused or asked to confirm.
    pub(crate) fn is_script(&self) -> bool {
        self.config.link == Link::Pipe
    }

    /// Whether it is a port of a microcontroller.
    pub(crate) fn is_on_board(&self) -> bool {
        self.config.link == Link::Serial
    }

    /// Whether its choices are kept. A script must not depend on them.
    pub(crate) fn is_remembered(&self) -> bool {
        !self.is_script()
    }

    /// Whether input at this moment follows the last too closely to have been typed.
    pub(crate) const fn is_pasting(&self, now_ms: u64) -> bool {
        now_ms < self.last_act_ms + BURST_MS
    }

    /// At the menu, messages speak of nobody. A script is never "you", so that its output names
    /// the winner.
    pub(crate) fn localizer<'a>(&self, port: Port, players: &'a Seats) -> Localizer<'a> {
        let is_alone = |&it: &Player| players.holds(port, it) && !players.holds(port, !it);
        let you =
            Player::BOTH.into_iter().find(is_alone).filter(|_| self.is_seated && !self.is_script());
        Localizer::new(self.config.language, self.is_seated.then_some(players), you)
    }

    pub(crate) const fn palette(&self) -> Palette {
        let theme = Theme::numbered(self.config.preferences[Preference::Theme as usize]);
        Palette {
            colors: self.config.colors,
            backdrop: self.abilities.backdrop,
            theme,
            selects_emoji: self.abilities.selects_emoji(),
        }
    }

    pub(crate) fn speaks_protocol(&self) -> bool {
        self.diversion.is_some_and(|it| it.is_protocol)
    }

    /// The terminal's size, if the game is drawn in place on it now.
    #[cfg_attr(not(feature = "full-screen"), inline(always))]
    pub(crate) fn screen(&self) -> Option<Size> {
        let is_wanted = HAS_FULL_SCREEN
            && self.wants_screen
            && !self.is_reading
            && self.presence == Presence::Open
            && !self.speaks_protocol()
            && self.config.style != Some(Style::Text);
        let fits = |size: &Size| size.columns >= MIN_SIZE.columns && size.rows >= MIN_SIZE.rows;
        self.size.filter(|size| is_wanted && fits(size))
    }
}
