//! What the console remembers about one port.

use super::input::{Decoder, Editor};
use super::prompt::Dialog;
use super::{Link, PortConfig, Style};
use crate::battleship::{Heat, PlacementError, Player};
use crate::chess::Bitboard;

/// No person sends two lines this close together, and no paste has a longer gap, even on a Pico.
pub(super) const BURST_MS: u64 = 250;

/// The least that the full-screen view needs.
pub(super) const MIN_SIZE: Size = Size { columns: 80, rows: 24 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) columns: u16,
    pub(super) rows: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Closed,
    Open,
    /// No more input is taken, but there may be output left.
    Leaving,
}

/// Whether to ask a serial terminal for its size, which only an ANSI one answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Probe {
    Unasked,
    Due,
    Asked,
}

/// What the arrow keys point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    /// A column and a row of the board as it is drawn.
    Cell(u8, u8),
    /// An index into the prompt's choices.
    Choice(usize),
}

/// A question for the chess engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Hint,
    Draw,
}

/// How a port looks at the present game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) focus: Option<Focus>,
    pub(super) is_flipped: bool,
    /// Whether the ship being placed points down.
    pub(super) is_vertical: bool,
    /// The earlier ply being shown instead of the present position.
    pub(super) review: Option<usize>,
    /// Squares that `hint` or `moves` pointed out.
    pub(super) marks: Bitboard,
    pub(super) heat: Option<Heat>,
    /// The first refused ship of a pasted fleet, and whether later lines have pushed it off screen.
    pub(super) refusal: Option<(PlacementError, bool)>,
    /// Whether the fleet on a shared screen is only being looked at, after the battle has begun.
    pub(super) is_peek: bool,
}

impl Look {
    pub(super) const FRESH: Self = Self {
        focus: None,
        is_flipped: false,
        is_vertical: false,
        review: None,
        marks: Bitboard::EMPTY,
        heat: None,
        refusal: None,
        is_peek: false,
    };

    /// Drops what was about the position before.
    pub(super) fn forget_position(&mut self) {
        *self = Self { review: None, marks: Bitboard::EMPTY, heat: None, ..*self };
    }
}

#[derive(Debug)]
pub(super) struct Client {
    pub(super) config: PortConfig,
    pub(super) presence: Presence,
    pub(super) decoder: Decoder,
    pub(super) editor: Editor,
    pub(super) last_input_ms: u64,
    /// When the last line or pick was obeyed. What follows within [`BURST_MS`] is part of a paste.
    pub(super) last_act_ms: u64,
    /// Whether a pasted game has just ended, whose trailing empty lines are not presses of Enter.
    pub(super) is_after_paste: bool,
    /// Known only for a terminal that understands ANSI.
    pub(super) size: Option<Size>,
    pub(super) probe: Probe,
    pub(super) wants_screen: bool,
    /// Whether the full screen has stepped aside for a long text.
    pub(super) is_reading: bool,
    /// Whether the port's bytes go to the PGN reader or to UCI.
    pub(super) diversion: Option<Diversion>,
    pub(super) is_seated: bool,
    /// On a shared screen, the player who has it alone.
    pub(super) private: Option<Player>,
    pub(super) dialog: Option<Dialog>,
    pub(super) request: Option<Request>,
    pub(super) look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Diversion {
    Paste,
    Uci,
}

impl Client {
    pub(super) const CLOSED: Self = Self::new(PortConfig::new(Link::Pipe), Presence::Closed);

    pub(super) const fn new(config: PortConfig, presence: Presence) -> Self {
        Self {
            config,
            presence,
            decoder: Decoder::new(),
            editor: Editor::new(),
            last_input_ms: 0,
            last_act_ms: 0,
            is_after_paste: false,
            size: match config.link {
                Link::Terminal { columns, rows } => Some(Size { columns, rows }),
                Link::Pipe | Link::Lines | Link::Serial => None,
            },
            probe: Probe::Unasked,
            wants_screen: true,
            is_reading: false,
            diversion: None,
            is_seated: false,
            private: None,
            dialog: None,
            request: None,
            look: Look::FRESH,
        }
    }

    /// Whether a script is typing, which is never paused or asked to confirm.
    pub(super) fn is_script(&self) -> bool {
        self.config.link == Link::Pipe
    }

    /// The terminal's size, if the game is drawn in place on it now.
    pub(super) fn screen(&self) -> Option<Size> {
        let is_wanted = self.wants_screen
            && !self.is_reading
            && self.presence == Presence::Open
            && self.diversion != Some(Diversion::Uci)
            && self.config.style != Some(Style::Text);
        let fits = |size: &Size| size.columns >= MIN_SIZE.columns && size.rows >= MIN_SIZE.rows;
        self.size.filter(|size| is_wanted && fits(size))
    }
}
