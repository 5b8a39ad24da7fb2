//! Insights: a player's results and mistakes as charts, with their games reviewed meanwhile.
//!
//! A review is an ordinary job of the console. It therefore gives way to every key, and never runs
//! beside a game.

mod career;
mod charts;
mod commands;
mod labels;
mod reviewing;
mod screen;
mod text;

use std::cell::RefCell;

use parlour_core::console::GameKind;
use parlour_core::console::app::{
    App, Command, Context, Direction, Entry, Event, Expects, Group, Input, Job, Key, Launch,
    Listed, Pointer, Poster, Prompt, Refusal, Scene, Show, Supplies, Verbatim,
};
use parlour_core::console::widgets::{Form, Page, Surface};
use parlour_core::job::Work;
use parlour_core::start::{Shelf, Start};

pub(crate) use commands::InsightsCommand;

use super::DesktopApps;
use crate::failure::Failure;
use crate::library::{self, Library, Query};
use crate::options::Options;
use crate::play::{Console, Desktop, Outside};
use career::Career;
use charts::{Body, Chart};
use reviewing::Reviewing;
use text::Message;

const ENTRY: Entry = Entry {
    notation: &text::KEYS,
    poster: Poster::new(Group::GetBetter, text::SUMMARY),
    ..Entry::new(GameKind::Insights, text::NAME, text::TITLE, &text::HELP, |_| Start::Insights(""))
};

#[derive(Debug, Default)]
pub(crate) struct Insights {
    /// The [`Librarian`] hands it in.
    library: Option<Library>,
    /// Whose games they are. It is empty for the user.
    name: String,
    is_loaded: bool,
    /// Why the library could not be read.
    fault: Option<String>,
    career: Career,
    charts: [Vec<Chart>; 2],
    /// The games that wait for a review, by their places in the career. The next is the last.
    waiting: Vec<usize>,
    reviewing: Option<(usize, Reviewing)>,
    /// How many more games are to be reviewed.
    quota: usize,
    new_puzzles: usize,
    /// The number of the finding that the arrows point at, and of those on the screen.
    pointed: Option<usize>,
    drawn: RefCell<Vec<usize>>,
    /// The chart that scrolling lines get next.
    listed: usize,
}

impl Insights {
    fn count(&self) -> Message<'_> {
        Message::Count(&self.name, self.career.games.len(), self.career.reviewed().count())
    }

    fn load(&mut self, cx: &mut Context) {
        let Some(library) = &mut self.library else { return };
        self.is_loaded = true;
        let query =
            if self.name.is_empty() { Query::parse("mine") } else { Query::of_player(&self.name) };
        let loaded =
            library.view().and_then(|view| Career::read(&view, &query)).and_then(|career| {
                let is_waiting =
                    |&index: &usize| !career.findings.contains_key(&career.games[index].identity);
                self.waiting = (0..career.games.len()).filter(is_waiting).collect();
                self.career = career;
                self.take_stock(cx)
            });
        // A script says when it wants to wait for reviews.
        self.quota = if cx.scene().is_script() { 0 } else { usize::MAX };
        self.settle(loaded, cx);
        self.report(cx);
    }

    /// Brings the charts and the puzzles up to date, and takes up the next game.
    fn take_stock(&mut self, cx: &mut Context) -> library::Result<()> {
        let Some(library) = &mut self.library else { return Ok(()) };
        let view = library.view()?;
        self.charts = charts::all(&self.career, &view)?;
        while self.reviewing.is_none()
            && let Some(index) = self.waiting.pop()
        {
            self.reviewing =
                Reviewing::begin(view.text(self.career.games[index].game)?).map(|it| (index, it));
        }
        drop(view);
        // A script's puzzles are not remembered.
        if self.name.is_empty() && !cx.scene().is_script() && library.is_writable() {
            self.new_puzzles += self.career.deal(library, cx)?;
        }
        Ok(())
    }

    /// After a failure the reviews stop, and the player hears why.
    fn settle(&mut self, result: library::Result<()>, cx: &mut Context) {
        if let (Err(error), Some(library)) = (result, &self.library) {
            let fault = format!(
                "{}: {}",
                library.path().display(),
                error.text(cx.scene().localizer.language)
            );
            self.quota = 0;
            cx.report(Verbatim(self.fault.insert(crate::escape::line(&fault))));
        }
    }

    fn report(&mut self, cx: &mut Context) {
        if cx.scene().is_full_screen() {
            cx.show(Show::Board);
        } else {
            self.listed = 0;
            cx.begin_listing();
        }
    }

    fn is_reviewing(&self) -> bool {
        self.quota > 0 && self.reviewing.is_some()
    }

    fn work(&mut self, work: Work, cx: &mut Context) {
        let Some((_, reviewing)) = &mut self.reviewing else { return };
        match work {
            Work::Ask(request) => *request = reviewing.search().map(Into::into),
            Work::Progress(..) => return,
            Work::Found(finding, _) => {
                reviewing.record(&finding.report, cx.scene().localizer.language)
            }
        }
        if reviewing.search().is_some() {
            return;
        }
        let kept = self.keep_review().and_then(|()| self.take_stock(cx));
        self.settle(kept, cx);
        if cx.scene().is_full_screen() {
            cx.show(Show::Detail);
        } else if !self.is_reviewing() {
            self.report(cx);
        }
    }

    fn keep_review(&mut self) -> library::Result<()> {
        let Some((index, reviewing)) = self.reviewing.take() else { return Ok(()) };
        let (played, findings) = (&self.career.games[index], reviewing.findings());
        self.quota -= 1;
        let findings =
            self.career.findings.entry(played.identity).insert_entry(findings).into_mut();
        match self.library.as_mut().filter(|it| it.is_writable()) {
            Some(library) => {
                library.keep_review(played.game, findings, [&reviewing.original, &reviewing.pgn()])
            }
            None => Ok(()),
        }
    }

    /// The words that keep a search to this player's games of real chess.
    fn whose(&self) -> String {
        if self.name.is_empty() {
            "mine".into()
        } else {
            format!("player:{}", self.name.replace(' ', "_"))
        }
    }

    fn list_games(&self, words: &str, cx: &mut Context) {
        let search = format!("{} {words}", self.whose());
        // The list of what is kept always opens.
        _ = cx.open(Launch::new(Start::Games(Shelf::Kept(&search))));
    }

    /// False if there is no finding with this number.
    fn open_finding(&self, number: usize, cx: &mut Context) -> bool {
        let rows = self
            .charts
            .iter()
            .flatten()
            .filter_map(|it| if let Body::Rows(rows) = &it.body { Some(rows) } else { None });
        rows.flatten()
            .find(|it| it.number == number)
            .map(|it| self.list_games(&it.search, cx))
            .is_some()
    }

    /// Up and down go through the findings, and left and right to the other column.
    fn step(&mut self, direction: Direction) {
        let drawn = self.drawn.borrow();
        let right = self.charts[1]
            .iter()
            .find_map(|it| if let Body::Rows(rows) = &it.body { rows.first() } else { None });
        let next = match (drawn.iter().position(|&it| Some(it) == self.pointed), direction) {
            (None, _) | (_, Direction::Left) => drawn.first(),
            (_, Direction::Right) => right.map(|it| &it.number),
            (Some(at), Direction::Up) => drawn.get(at.saturating_sub(1)),
            (Some(at), Direction::Down) => drawn.get(at + 1),
        };
        self.pointed = next.copied().or(self.pointed);
    }
}

/// Gives the insights their library, which the console knows nothing of.
pub(crate) struct Librarian(pub(crate) Options);

impl Outside for Librarian {
    fn turn(&mut self, console: &mut Console, _: &mut Desktop) -> Result<bool, Failure> {
        match console.app_mut() {
            DesktopApps::Insights(insights) => {
                insights.library.get_or_insert_with(|| Library::open(self.0));
            }
            DesktopApps::Repertoire(trainer) => trainer.equip(self.0),
            _ => {}
        }
        Ok(false)
    }
}

impl Listed for Insights {
    type Start<'a> = &'a str;

    const ENTRIES: &[Entry] = &[ENTRY];
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;

    fn open(&mut self, name: &str, _: &mut Supplies) -> Result<(), Refusal> {
        self.name = name.trim().trim_matches('"').into();
        Ok(())
    }
}

impl App for Insights {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt {
        if self.new_puzzles > 0 && scene.is_full_screen() {
            form.notice(Message::NewPuzzles(self.new_puzzles));
        }
        form.ask(text::ASK);
        let buttons: &[&str] = match self.reviewing {
            None => &["practise"],
            Some(_) if self.quota > 0 => &["pause", "practise"],
            Some(_) => &["review", "practise"],
        };
        Prompt::new(Expects::Line, buttons)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Step => self.load(cx),
            Event::Work(work) => self.work(work, cx),
            Event::Input(Input::Line(line)) => {
                if !line
                    .trim_end_matches('.')
                    .parse()
                    .is_ok_and(|number| self.open_finding(number, cx))
                {
                    cx.complain(line, text::KEYS);
                }
            }
            Event::Key(Key::Arrow(direction)) => self.step(direction),
            Event::Key(Key::Enter) => {
                return self.pointed.is_some_and(|it| self.open_finding(it, cx));
            }
            Event::Pointer(Pointer::Link(number)) => return self.open_finding(number, cx),
            _ => return false,
        }
        true
    }

    fn draw(&self, surface: &mut Surface) {
        self.drawn.replace(screen::draw(self, surface));
    }

    /// The charts are too long for one piece, and come as a listing.
    fn print(&self, page: &mut Page) {
        screen::print_count(self, page);
    }

    fn list(&mut self, page: &mut Page) -> bool {
        if self.listed == 0 {
            screen::print_count(self, page);
        }
        let chart = self.charts.iter().flatten().nth(self.listed);
        match chart {
            Some(chart) => screen::print(chart, page),
            None if self.reviewing.is_some() && self.quota == 0 => page.say(text::TO_REVIEW),
            None if self.new_puzzles > 0 => page.say(Message::NewPuzzles(self.new_puzzles)),
            None => {}
        }
        self.listed += 1;
        chart.is_some()
    }

    /// A terminal goes on while games are reviewed. A script waits.
    fn job(&self, scene: &Scene) -> Option<Job> {
        match self.is_reviewing() {
            _ if !self.is_loaded => Some(Job::Step),
            true if scene.is_script() => Some(Job::Search),
            true => Some(Job::Background),
            false => None,
        }
    }
}
