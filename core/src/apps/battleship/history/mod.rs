//! What the finished battles add up to. It is worked out from their saves, and stores nothing.

mod tally;
mod text;

use core::cmp::Reverse;
use core::fmt;

use heapless::Vec;

use super::text::Dialect;
use super::{lines, screen};
use crate::battleship::{Cell, Rules};
use crate::console::app::{
    App, Command, Context, Entry, Event, Expects, GameKind, Group, Input, Launch, Line, Listed,
    Poster, Prompt, Refusal, Scene, Service, Show, Supplies, inert, joined,
};
use crate::console::widgets::{Card, Form, Page, Paint, Sheet, Surface};
use crate::console::{Platform, Storage, Style};
use crate::start::{Shelf, Start};
use tally::{Score, Tally};

/// The cells that a screen reader is told of, in place of the map.
const FAVOURITES: usize = 8;
/// The columns of a count, with room for its heading.
const COUNT_COLUMNS: usize = 9;

const ENTRY: Entry = Entry {
    poster: Poster::new(Group::GetBetter, text::SUMMARY),
    ..Entry::new(GameKind::History, text::HISTORY.words, text::TITLE, &text::HELP, |_| {
        Start::History("")
    })
};

#[derive(Debug, Default)]
pub struct History {
    /// Whose battles they are. Without a name, those of whoever sat here.
    name: Line,
    tally: Tally,
}

impl History {
    fn count(&mut self, size: Option<u8>, platform: &mut dyn Platform) {
        self.tally = Tally::default();
        if let Some(library) = platform.storage().and_then(Storage::library) {
            library.each_save(&mut |bytes| _ = self.tally.add(bytes, &self.name, size));
        }
    }

    fn turn_to(&mut self, name: &str, cx: &mut Context) {
        self.name = name.try_into().unwrap_or_default();
        self.count(None, cx.platform);
        cx.show(Show::Board);
    }

    fn next_size(&mut self, cx: &mut Context) {
        let now = self.tally.berths.rules.size();
        let mut sizes = (now + 1..=Rules::MAX_SIZE).chain(0..now);
        self.count(sizes.find(|size| self.tally.sizes >> size & 1 == 1), cx.platform);
        cx.show(Show::Board);
    }

    fn heading<'a>(&'a self, scene: &Scene<'a>) -> impl fmt::Display + use<'a> {
        let title = scene.localizer.say(text::TITLE);
        let colon = if self.name.is_empty() { "" } else { ": " };
        fmt::from_fn(move |f| write!(f, "{title}{colon}{}", inert(&self.name)))
    }

    fn say_favourites(&self, dialect: Dialect, page: &mut Page) {
        let (berths, localizer) = (&self.tally.berths, dialect.localizer(page.scene.localizer));
        let (mut left, mut favourites) = (berths.rules.board(), Vec::<Cell, FAVOURITES>::new());
        while let Some(cell) = left.into_iter().min_by_key(|&it| Reverse(berths.count(it)))
            && berths.count(cell) > 0
            && favourites.push(cell).is_ok()
        {
            left = left - cell.into();
        }
        let cells = favourites.iter().map(|&cell| {
            fmt::from_fn(move |f| {
                write!(f, "{}: {}/{}", localizer.cell(cell), berths.count(cell), berths.fleets)
            })
        });
        page.paragraph(format_args!(
            "{}: {}.",
            localizer.base.say(text::MOST_USED),
            joined(cells, "; ")
        ));
    }
}

impl Listed for History {
    type Start<'a> = &'a str;

    const ENTRIES: &[Entry] = &[ENTRY];
    const COMMANDS: &[Command<Self>] = &[
        Command { spec: text::SIZE, run: |it, _, cx| it.next_size(cx) },
        Command {
            spec: text::REPLAY,
            run: |_, _, cx| {
                _ = cx.open(Launch::new(Start::Games(Shelf::Kept(GameKind::Battleship.name()))))
            },
        },
    ];

    fn open(&mut self, name: &str, supplies: &mut Supplies) -> Result<(), Refusal> {
        self.name = name.try_into().unwrap_or_default();
        self.count(None, supplies.platform);
        Ok(())
    }
}

impl App for History {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, _: &Scene, form: &mut Form) -> Prompt {
        form.ask(text::ASK);
        let has_other_size = self.tally.sizes.count_ones() > 1;
        Prompt::new(Expects::Line, if has_other_size { &["replay", "size"] } else { &["replay"] })
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let Event::Input(Input::Line(name)) = event else { return false };
        self.turn_to(name, cx);
        true
    }

    fn draw(&self, surface: &mut Surface) {
        let (scene, berths) = (surface.scene, &self.tally.berths);
        let (dialect, caption) =
            (Dialect::of(berths.rules, scene), text::caption(berths, scene.localizer));
        let heat = (berths.fleets > 0).then(|| berths.heat());
        let mut card =
            Card::new(screen::draw_heat(surface, dialect, heat, &self.heading(scene), &caption));
        if self.tally.scores.is_empty() {
            return card.line(surface, &text::NO_BATTLES, Paint::Plain);
        }
        let names = card.rest.width.saturating_sub(2 * COUNT_COLUMNS).max(2);
        let sheet = Sheet { x: card.rest.x, widths: [names, COUNT_COLUMNS, COUNT_COLUMNS] };
        let [against, won, lost] = text::COLUMNS.map(|it| it.get(scene.localizer.language));
        sheet.draw_row(surface, card.rows(1).y, [&against, &won, &lost], Paint::Faint, None);
        for Score { rival, won, lost } in &self.tally.scores {
            let rival = text::rival(rival, scene.localizer);
            sheet.draw_row(surface, card.rows(1).y, [&rival, won, lost], Paint::Plain, None);
        }
    }

    fn print(&self, page: &mut Page) {
        let (scene, berths) = (page.scene, &self.tally.berths);
        page.paragraph(self.heading(scene));
        for Score { rival, won, lost } in &self.tally.scores {
            page.paragraph(format_args!("{}: {won}:{lost}", text::rival(rival, scene.localizer)));
        }
        let dialect = Dialect::of(berths.rules, scene);
        match berths.fleets {
            _ if self.tally.scores.is_empty() => page.say(text::NO_BATTLES),
            0 => {}
            _ if scene.style == Style::Text => self.say_favourites(dialect, page),
            _ => lines::heat(page, dialect, berths.heat(), &text::caption(berths, scene.localizer)),
        }
    }
}

/// Offers `history` wherever a port is.
#[derive(Debug)]
pub struct HistoryCommand;

impl HistoryCommand {
    pub const IDLE: Self = Self;
}

impl Service for HistoryCommand {
    fn commands() -> &'static [Command<Self>] {
        const {
            &[Command {
                spec: text::HISTORY.unlisted(),
                run: |_, name, cx| _ = cx.open(Launch::new(Start::History(name))),
            }]
        }
    }
}
