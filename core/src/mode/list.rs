//! Choosing modes by type, so that the linker drops those that a board leaves out.

use core::fmt::{self, Formatter};

use super::command::Table;
use super::{Context, Mode, Plan, Question, SaveReader, Scene, Services, plan};
use crate::kind::GameKind;
use crate::session::{Port, Session};
use crate::terminal::input::{is_name, split_word};
use crate::terminal::{Client, Language, Style};
use crate::text::{Localize, Localizer, Message, Words};

/// One entry of the menu.
#[derive(Clone, Copy)]
pub struct GameSpec {
    pub kind: GameKind,
    /// What `new` and `help` call it.
    pub words: Words,
    pub title: Words,
    pub rules: &'static dyn Localize,
    /// How moves are typed.
    pub notation: &'static dyn Localize,
    /// What the menu asks first, if anything.
    pub question: Option<&'static dyn Question>,
    /// Applies a word of `new` that is not a level's name.
    pub read_option: fn(Plan, &str) -> Option<Plan>,
    /// Such words, for Tab.
    pub options: &'static [&'static str],
    /// Such words that are a game's name as well, like `chess960`.
    pub variants: &'static [Words],
    /// The style for a player who has chosen none.
    pub usual_style: fn(Language) -> Style,
    /// How far a saved game has come, from the number that [`Mode::summarize`] gave.
    pub progress: fn(u32, Localizer, &mut Formatter<'_>) -> fmt::Result,
}

impl GameSpec {
    /// A game for two people or the computer, with no other choices.
    pub const fn new(
        kind: GameKind,
        words: Words,
        title: Words,
        rules: &'static dyn Localize,
    ) -> Self {
        Self {
            kind,
            words,
            title,
            rules,
            notation: &const { Words::same("") },
            question: Some(plan::OPPONENT),
            read_option: |_, _| None,
            options: &[],
            variants: &[],
            usual_style: |_| Style::Unicode,
            progress: |moves, localizer, f| Message::MoveNumber(moves).write(localizer, f),
        }
    }

    /// Whether a player has typed its word or its title, in any language.
    pub(crate) fn is_called(&self, typed: &str) -> bool {
        let names = Language::ALL.iter().flat_map(|&it| [self.words.get(it), self.title.get(it)]);
        names.into_iter().any(|name| is_name(typed, name))
    }

    /// Where the menu begins.
    pub(crate) const fn plan(&self) -> Plan {
        let mut plan = Plan::new(self.kind);
        plan.next = self.question;
        plan
    }
}

impl fmt::Debug for GameSpec {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameSpec").field("kind", &self.kind).finish_non_exhaustive()
    }
}

/// What can be asked of a mode's type when no game of it is being played.
#[derive(Debug)]
pub struct ModeSpec {
    games: fn() -> &'static [GameSpec],
    pub(super) commands: Table,
    summarize: fn(SaveReader) -> Option<(GameKind, u32)>,
}

impl ModeSpec {
    pub const fn of<M: Mode>() -> Self {
        Self {
            games: M::games,
            commands: |row| M::commands().get(row).map(|command| &command.spec),
            summarize: M::summarize,
        }
    }
}

/// What the menu says of the whole collection.
#[derive(Debug)]
pub struct Banner {
    /// Above the menu in scrolling lines.
    pub tagline: Words,
    /// Beside the title of the full screen, and under it.
    pub emblem: &'static str,
    pub subtitle: Words,
    /// The help where no game is being played.
    pub about: Words,
}

/// Everything about a list of modes that is known before any is played.
#[derive(Debug)]
pub struct Catalog {
    pub(crate) banner: &'static Banner,
    pub(super) modes: &'static [ModeSpec],
    pub(super) services: fn(usize) -> Option<Table>,
}

impl Catalog {
    pub const fn new<S: Services>(banner: &'static Banner, modes: &'static [ModeSpec]) -> Self {
        Self { banner, modes, services: S::commands }
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &'static GameSpec> + Clone + use<> {
        self.modes.iter().flat_map(|mode| (mode.games)())
    }

    pub(crate) fn game(&self, kind: GameKind) -> Option<&'static GameSpec> {
        self.games().find(|game| game.kind == kind)
    }

    pub(crate) fn game_called(&self, typed: &str) -> Option<&'static GameSpec> {
        self.games().find(|game| game.is_called(typed))
    }

    /// The game whose name begins the line, and the rest. The longest name wins. The name of a
    /// variant stays in the rest, since it is also a choice.
    pub(crate) fn split_game<'a>(&self, line: &'a str) -> Option<(&'static GameSpec, &'a str)> {
        let ends = line.rmatch_indices(' ').map(|(at, _)| at);
        let mut ends = [line.len()].into_iter().chain(ends);
        ends.find_map(|end| Some((self.game_called(&line[..end])?, &line[end..]))).or_else(|| {
            let (word, _) = split_word(line);
            let game = self.games().find(|game| game.variants.iter().any(|it| it.matches(word)));
            Some((game?, line))
        })
    }

    pub(crate) fn mode(&self, kind: GameKind) -> Option<&'static ModeSpec> {
        self.modes.iter().find(|mode| (mode.games)().iter().any(|game| game.kind == kind))
    }

    pub(crate) fn scene<'a>(
        &self,
        port: Port,
        client: &'a Client,
        session: &'a Session,
        workspace: &'a [u8],
    ) -> Scene<'a> {
        let usual = || {
            let game = self.game(session.kind).filter(|_| client.is_seated);
            game.map_or(Style::Unicode, |game| (game.usual_style)(client.config.language))
        };
        let style = client.config.style_or(usual());
        let localizer = Localizer::new(client, session);
        Scene { port, session, workspace, localizer, style, is_asked: true, cursor: None, client }
    }

    pub(crate) fn summarize(&self, saved: SaveReader) -> Option<(GameKind, u32)> {
        self.modes.iter().find_map(|mode| (mode.summarize)(saved))
    }
}

/// Room for one game of any mode in a list.
pub trait ModeSlot {
    fn mode(&self) -> Option<&dyn Mode>;

    fn mode_mut(&mut self) -> Option<&mut dyn Mode>;

    /// Holds the default value of the mode that plays `kind`, or nothing if the list has none.
    fn select(&mut self, kind: GameKind);

    /// Runs a row of the mode's table of commands.
    fn run(&mut self, row: usize, argument: &str, cx: &mut Context);
}

/// The modes that a console plays. [`modes!`](crate::modes!) implements it.
pub trait ModeList: ModeSlot + Sized + 'static {
    type Services: Services;

    const EMPTY: Self;
    const SERVICES: Self::Services;
    const CATALOG: &'static Catalog;
}

pub fn run_command<M: Mode>(mode: &mut M, row: usize, argument: &str, cx: &mut Context) {
    if let Some(command) = M::commands().get(row) {
        (command.run)(mode, argument, cx);
    }
}

/// Declares a [`ModeList`]: an enum of modes in the menu's order, its banner and its services.
#[doc(hidden)]
#[macro_export]
macro_rules! modes {
    (
        $(#[$meta:meta])*
        $vis:vis enum $list:ident { $($mode:ident),+ $(,)? }
        banner: $banner:expr,
        services: ($($service:ident),*) $(,)?
    ) => {
        $(#[$meta])*
        #[derive(Debug)]
        #[allow(clippy::large_enum_variant, reason = "there is no heap to move a game to")]
        #[repr(u8)] // An empty one is all zero bits, so a `static` takes no room in flash.
        $vis enum $list {
            Empty,
            $($mode($mode)),+
        }

        impl $crate::mode::ModeSlot for $list {
            fn mode(&self) -> Option<&dyn $crate::mode::Mode> {
                match self {
                    Self::Empty => None,
                    $(Self::$mode(mode) => Some(mode)),+
                }
            }

            fn mode_mut(&mut self) -> Option<&mut dyn $crate::mode::Mode> {
                match self {
                    Self::Empty => None,
                    $(Self::$mode(mode) => Some(mode)),+
                }
            }

            fn select(&mut self, kind: $crate::mode::GameKind) {
                $(if <$mode as $crate::mode::Mode>::games().iter().any(|game| game.kind == kind) {
                    return *self = Self::$mode($mode::default());
                })+
                *self = Self::Empty;
            }

            fn run(&mut self, row: usize, argument: &str, cx: &mut $crate::mode::Context) {
                match self {
                    Self::Empty => {}
                    $(Self::$mode(mode) => $crate::mode::run_command(mode, row, argument, cx)),+
                }
            }
        }

        impl $crate::mode::ModeList for $list {
            type Services = $crate::modes!(@nest $($service)*);

            const EMPTY: Self = Self::Empty;
            const SERVICES: Self::Services = $crate::modes!(@idle $($service)*);
            const CATALOG: &'static $crate::mode::Catalog =
                &$crate::mode::Catalog::new::<Self::Services>(
                    $banner,
                    &[$($crate::mode::ModeSpec::of::<$mode>()),+],
                );
        }
    };
    (@nest) => { () };
    (@nest $first:ident $($rest:ident)*) => { ($first, $crate::modes!(@nest $($rest)*)) };
    (@idle) => { () };
    (@idle $first:ident $($rest:ident)*) => { ($first::IDLE, $crate::modes!(@idle $($rest)*)) };
}
