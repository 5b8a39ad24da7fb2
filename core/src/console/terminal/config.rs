//! What is at the other end of a port, and how its player wants to be addressed.

use core::str::FromStr;

use crate::registry::{ParseNameError, Preference, find_by_name};

/// The kind of connection on a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Link {
    /// A script: no echo, escape codes, pauses or confirmations.
    Pipe,
    /// A person whose program edits whole lines itself, such as `nc`: no echo or escape codes.
    Lines,
    /// A serial terminal: plain lines, until it shows that it understands ANSI.
    Serial,
    /// An ANSI terminal in raw mode.
    Terminal {
        /// Its width in characters.
        columns: u16,
        /// Its height in lines.
        rows: u16,
    },
}

impl Link {
    /// Whether keys arrive one by one, for the console to edit and echo.
    pub(crate) const fn is_raw(self) -> bool {
        matches!(self, Self::Serial | Self::Terminal { .. })
    }
}

/// The language of a port. Settings store its number, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English = 0,
    /// `ru`
    Russian = 1,
    /// `el`
    Greek = 2,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Russian, Self::Greek];

    /// The ISO 639-1 code.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
            Self::Greek => "el",
        }
    }

    /// What the language calls itself.
    pub(crate) const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Russian => "Русский",
            Self::Greek => "Ελληνικά",
        }
    }
}

impl FromStr for Language {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        find_by_name(Self::ALL, Self::name, text)
    }
}

/// How boards are shown. Settings store its number, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Style {
    /// Each game's original glyphs: emoji, `.×☐☒`, or Greek letters.
    Classic = 0,
    /// Figurines and geometric shapes.
    Unicode = 1,
    /// ASCII letters and signs.
    Ascii = 2,
    /// Sentences, for screen readers.
    Text = 3,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Classic, Self::Unicode, Self::Ascii, Self::Text];

    /// The name that commands use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Unicode => "unicode",
            Self::Ascii => "ascii",
            Self::Text => "text",
        }
    }
}

impl FromStr for Style {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        find_by_name(Self::ALL, Self::name, text)
    }
}

/// The colours that a terminal has. Settings store its number, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Colors {
    /// None, or none wanted.
    None = 0,
    /// The 16 ANSI colours.
    Basic = 1,
    /// The 256 colours of xterm.
    Extended = 2,
}

impl Colors {
    pub(crate) const ALL: &[Self] = &[Self::None, Self::Basic, Self::Extended];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::None => "off",
            Self::Basic => "16",
            Self::Extended => "256",
        }
    }
}

/// How many options of the apps a port remembers.
pub(crate) const PREFERENCES: usize = 7;

/// Which of a port's settings hold against remembered ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pinned {
    pub(crate) language: bool,
    pub(crate) style: bool,
    pub(crate) colors: bool,
}

/// How finely shapes are drawn, the finest first. Settings store its number, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Pictures = 0,
    Blocks = 1,
    /// One character for a shape.
    Glyphs = 2,
}

impl Detail {
    pub(crate) const ALL: &[Self] = &[Self::Pictures, Self::Blocks, Self::Glyphs];
}

/// How a port starts out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct PortConfig {
    pub(crate) link: Link,
    pub(crate) language: Language,
    pub(crate) style: Option<Style>,
    pub(crate) has_symbols: bool,
    pub(crate) colors: Colors,
    pub(crate) pinned: Pinned,
    /// The apps' own options.
    pub(crate) preferences: [u8; PREFERENCES],
}

impl PortConfig {
    /// English, each game's usual style, and 16 colours where the link can carry them.
    pub const fn new(link: Link) -> Self {
        Self {
            link,
            language: Language::English,
            style: None,
            has_symbols: true,
            colors: Colors::Basic,
            pinned: Pinned { language: false, style: false, colors: false },
            preferences: [0; _],
        }
    }

    /// Speaks this language.
    pub const fn language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Uses this style for every game.
    pub const fn style(mut self, style: Style) -> Self {
        self.style = Some(style);
        self
    }

    /// Says whether the font has figurines and shapes. If not, `ascii` is usual where `unicode` was.
    pub const fn symbols(mut self, has_symbols: bool) -> Self {
        self.has_symbols = has_symbols;
        self
    }

    /// The chosen style, or else the `usual` one as far as the font allows.
    pub(crate) const fn style_or(&self, usual: Style) -> Style {
        match (self.style, usual) {
            (Some(chosen), _) => chosen,
            (None, Style::Unicode) if !self.has_symbols => Style::Ascii,
            (None, _) => usual,
        }
    }

    /// Uses these colours.
    pub const fn colors(mut self, colors: Colors) -> Self {
        self.colors = colors;
        self
    }

    /// Sets an option of an app, in place of the remembered one.
    #[doc(hidden)]
    pub const fn prefer(mut self, preference: Preference, value: u8) -> Self {
        self.preferences[preference as usize] = value;
        self
    }

    /// Says which settings the player has asked for in this run, over any that are remembered.
    #[doc(hidden)]
    pub const fn pin(mut self, language: bool, style: bool, colors: bool) -> Self {
        self.pinned = Pinned { language, style, colors };
        self
    }
}
