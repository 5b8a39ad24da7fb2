//! Choosing apps by type, so that the linker drops those that a board leaves out.

use core::fmt::{self, Formatter};

use super::{
    App, Context, Document, Game, GameKind, Glance, Group, HelpTopic, Listed, Localize, Localizer,
    Plan, Poster, Question, Refusal, SaveReader, Services, Setting, Specs, Supplies, Words,
    is_name, split_word,
};
use crate::console::text::Message;
use crate::console::{Language, Style, settings};
use crate::start::Start;

/// One entry of the menu.
#[derive(Clone, Copy)]
pub struct Entry {
    pub kind: GameKind,
    /// What `new` and `help` call it. Without a word it is not in the menu, and others open it.
    pub words: Words,
    pub title: Words,
    pub poster: Poster,
    pub rules: &'static dyn Localize,
    /// How moves are typed.
    pub notation: &'static dyn Localize,
    /// What the menu asks first, if anything, when the entry is typed by its number or its name.
    pub question: Option<Question>,
    /// Applies a word of `new` that is not a level's name.
    pub read_option: fn(Plan, &str) -> Option<Plan>,
    /// Such words, for Tab.
    pub options: &'static [&'static str],
    /// Such words that are a game's name as well, like `chess960`.
    pub variants: &'static [Words],
    /// What it starts from, once the plan is whole.
    pub start: fn(&Plan) -> Start<'static>,
    /// The style for a player who has chosen none.
    pub usual_style: fn(&super::Scene) -> Style,
    /// If a save is of its app, which entry's it is and how far it has come.
    pub summarize: fn(SaveReader) -> Option<(GameKind, u32)>,
    /// Words that progress.
    pub progress: fn(u32, Localizer, &mut Formatter<'_>) -> fmt::Result,
}

impl Entry {
    /// One with no choices to make, and no saves.
    pub const fn new(
        kind: GameKind,
        words: Words,
        title: Words,
        rules: &'static dyn Localize,
        start: fn(&Plan) -> Start<'static>,
    ) -> Self {
        Self {
            kind,
            words,
            title,
            poster: Poster::new(Group::Play, Words::same("")),
            rules,
            notation: &const { Words::same("") },
            question: None,
            read_option: |_, _| None,
            options: &[],
            variants: &[],
            start,
            usual_style: |_| Style::Unicode,
            summarize: |_| None,
            progress: |moves, localizer, f| Message::MoveNumber(moves).write(localizer, f),
        }
    }

    /// Whether a player has typed its word or its title, in any language.
    pub(crate) fn is_called(&self, typed: &str) -> bool {
        let names = Language::ALL.iter().flat_map(|&it| [self.words.get(it), self.title.get(it)]);
        names.into_iter().any(|name| is_name(typed, name))
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry").field("kind", &self.kind).finish_non_exhaustive()
    }
}

/// A [`Listed`] type as a value.
#[derive(Debug)]
pub struct AppSpec {
    entries: &'static [Entry],
    pub(in crate::console) commands: Specs,
    pub(in crate::console) settings: &'static [Setting],
    pub(in crate::console) topics: &'static [HelpTopic],
}

impl AppSpec {
    pub const fn of<A: Listed>() -> Self {
        Self {
            entries: A::ENTRIES,
            commands: |row| A::COMMANDS.get(row).map(|it| &it.spec),
            settings: A::SETTINGS,
            topics: A::TOPICS,
        }
    }

    pub fn has(&self, kind: GameKind) -> bool {
        self.entries.iter().any(|entry| entry.kind == kind)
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
    /// One line on what to do next.
    pub advice: Option<Glance>,
}

/// Everything about a list of apps that is known before any is opened.
#[derive(Debug)]
pub struct Catalog {
    pub(crate) banner: &'static Banner,
    pub(super) apps: &'static [AppSpec],
    pub(super) services: fn(usize) -> Option<Specs>,
}

impl Catalog {
    pub const fn new<S: Services>(banner: &'static Banner, apps: &'static [AppSpec]) -> Self {
        Self { banner, apps, services: S::commands }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &'static Entry> + Clone + use<> {
        self.apps.iter().flat_map(|app| app.entries).filter(|it| !it.words.english.is_empty())
    }

    /// The entries by their numbers in the menu, which a new entry does not move.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = &'static Entry> + use<> {
        let entries = self.entries();
        let after = move |last: Option<u8>| {
            entries.clone().filter(|it| Some(it.kind as u8) > last).min_by_key(|it| it.kind as u8)
        };
        core::iter::successors(after(None), move |last| after(Some(last.kind as u8)))
    }

    pub(crate) fn apps(&self) -> impl Iterator<Item = &'static AppSpec> + use<> {
        self.apps.iter()
    }

    /// A row of the settings page: the console's own come first.
    pub(crate) fn setting(&self, index: usize) -> Option<&'static Setting> {
        settings::SETTINGS.iter().chain(self.apps().flat_map(|app| app.settings)).nth(index)
    }

    pub(crate) fn topics(&self) -> impl Iterator<Item = &'static HelpTopic> + use<> {
        self.apps().flat_map(|app| app.topics)
    }

    pub(crate) fn entry(&self, kind: GameKind) -> Option<&'static Entry> {
        self.entries().find(|entry| entry.kind == kind)
    }

    pub(crate) fn entry_called(&self, typed: &str) -> Option<&'static Entry> {
        self.entries().find(|entry| entry.is_called(typed))
    }

    /// The entry whose name begins the line, and the rest. The longest name wins. The name of a
    /// variant stays in the rest, since it is also a choice.
    pub(crate) fn split_entry<'a>(&self, line: &'a str) -> Option<(&'static Entry, &'a str)> {
        let ends = line.rmatch_indices(' ').map(|(at, _)| at);
        let mut ends = [line.len()].into_iter().chain(ends);
        ends.find_map(|end| Some((self.entry_called(&line[..end])?, &line[end..]))).or_else(|| {
            let (word, _) = split_word(line);
            let entry = self.entries().find(|it| it.variants.iter().any(|it| it.matches(word)));
            Some((entry?, line))
        })
    }

    pub(crate) fn app(&self, kind: GameKind) -> Option<&'static AppSpec> {
        self.apps.iter().find(|app| app.has(kind))
    }

    pub(crate) fn summarize(&self, saved: SaveReader) -> Option<(GameKind, u32)> {
        self.entries().find_map(|entry| (entry.summarize)(saved))
    }
}

/// An app, by the most that it is.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "a game may hold secrets")]
pub enum Running<'a> {
    App(&'a dyn App),
    Document(&'a dyn Document),
    Game(&'a dyn Game),
}

#[expect(missing_debug_implementations, reason = "a game may hold secrets")]
pub enum RunningMut<'a> {
    App(&'a mut dyn App),
    Document(&'a mut dyn Document),
    Game(&'a mut dyn Game),
}

/// Room for one app of a list.
pub trait AppSlot {
    fn running(&self) -> Option<Running<'_>>;

    fn running_mut(&mut self) -> Option<RunningMut<'_>>;

    /// Holds the default value of the app that has this entry, or nothing if the list has none.
    fn select(&mut self, kind: GameKind);

    /// [`Listed::open`], of the app that it holds.
    fn open(&mut self, start: Start, supplies: &mut Supplies) -> Result<(), Refusal>;

    /// Runs a row of the app's table of commands.
    fn run(&mut self, row: usize, argument: &str, cx: &mut Context);
}

impl dyn AppSlot + '_ {
    pub(crate) fn app(&self) -> Option<&dyn App> {
        Some(match self.running()? {
            Running::App(it) => it,
            Running::Document(it) => it,
            Running::Game(it) => it,
        })
    }

    pub(crate) fn app_mut(&mut self) -> Option<&mut dyn App> {
        Some(match self.running_mut()? {
            RunningMut::App(it) => it,
            RunningMut::Document(it) => it,
            RunningMut::Game(it) => it,
        })
    }

    pub(crate) fn document(&self) -> Option<&dyn Document> {
        match self.running()? {
            Running::App(_) => None,
            Running::Document(it) => Some(it),
            Running::Game(it) => Some(it),
        }
    }

    pub(crate) fn document_mut(&mut self) -> Option<&mut dyn Document> {
        match self.running_mut()? {
            RunningMut::App(_) => None,
            RunningMut::Document(it) => Some(it),
            RunningMut::Game(it) => Some(it),
        }
    }

    pub(crate) fn game(&self) -> Option<&dyn Game> {
        if let Running::Game(it) = self.running()? { Some(it) } else { None }
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut dyn Game> {
        if let RunningMut::Game(it) = self.running_mut()? { Some(it) } else { None }
    }
}

/// The apps of a console. [`apps!`](crate::apps!) implements it.
pub trait AppList: AppSlot + Sized + 'static {
    type Services: Services;

    const EMPTY: Self;
    const SERVICES: Self::Services;
    const CATALOG: &'static Catalog;
}

/// Declares an [`AppList`]: an enum of apps in the menu's order, its banner and its services.
///
/// Each variant is named after the app's [`Start`], and says whether it is an `App`, a `Document`
/// or a `Game`.
#[macro_export]
macro_rules! apps {
    (
        $(#[$meta:meta])*
        $vis:vis enum $list:ident { $($start:ident($app:ty): $role:ident),+ $(,)? }
        banner: $banner:expr,
        services: ($($service:ty),*) $(,)?
    ) => {
        $(#[$meta])*
        #[derive(Debug)]
        #[allow(missing_docs, clippy::large_enum_variant, reason = "there is no heap")]
        // An empty one is all zero bits, so a `static` takes no room in flash. With no padding after
        // the tag, an app is built in its place and not on the stack.
        #[repr(u64)]
        $vis enum $list {
            Empty,
            $($start($app)),+
        }

        const _: () = {
            use $crate::console::app::*;
            use $crate::start::Start;

            impl AppSlot for $list {
                fn running(&self) -> Option<Running<'_>> {
                    match self {
                        Self::Empty => None,
                        $(Self::$start(app) => Some(Running::$role(app))),+
                    }
                }

                fn running_mut(&mut self) -> Option<RunningMut<'_>> {
                    match self {
                        Self::Empty => None,
                        $(Self::$start(app) => Some(RunningMut::$role(app))),+
                    }
                }

                fn select(&mut self, kind: GameKind) {
                    $(if AppSpec::of::<$app>().has(kind) {
                        #[inline(never)] // Or all the apps would lie in one stack frame.
                        fn hold(slot: &mut $list) {
                            #[inline(never)] // Or the app would be put together in a second place.
                            fn blank<A: Default>() -> A {
                                A::default()
                            }
                            *slot = $list::$start(blank());
                        }
                        return hold(self);
                    })+
                    *self = Self::Empty;
                }

                fn open(&mut self, start: Start, supplies: &mut Supplies) -> Result<(), Refusal> {
                    #[inline(never)] // Or each app would have all the others' frames under its own.
                    fn open<A: Listed>(
                        app: &mut A,
                        start: A::Start<'_>,
                        supplies: &mut Supplies,
                    ) -> Result<(), Refusal> {
                        app.open(start, supplies)
                    }
                    match (self, start) {
                        $((Self::$start(app), Start::$start(it)) => open(app, it, supplies),)+
                        _ => Err(Refusal::UNSUPPORTED),
                    }
                }

                fn run(&mut self, row: usize, argument: &str, cx: &mut Context) {
                    match self {
                        Self::Empty => {}
                        $(Self::$start(app) => (<$app>::COMMANDS[row].run)(app, argument, cx)),+
                    }
                }
            }

            impl AppList for $list {
                type Services = $crate::apps!(@nest $($service,)*);

                const EMPTY: Self = Self::Empty;
                const SERVICES: Self::Services = $crate::apps!(@idle $($service,)*);
                const CATALOG: &'static Catalog =
                    &Catalog::new::<Self::Services>($banner, &[$(AppSpec::of::<$app>()),+]);
            }
        };
    };
    (@nest) => { () };
    (@nest $first:ty, $($rest:ty,)*) => { ($first, $crate::apps!(@nest $($rest,)*)) };
    (@idle) => { () };
    (@idle $first:ty, $($rest:ty,)*) => { (<$first>::IDLE, $crate::apps!(@idle $($rest,)*)) };
}
