//! Help: on the full screen a page that scrolls, and in lines the same without its headings.

use super::Port;
use super::app::{Argument, CommandSpec, Entry, HelpTopic, Localize, Verbatim, Words};
use super::control::Controller;
use super::menu::draw::{BACK, ENTER, Layout, UP_DOWN};
use super::menu::input::Target;
use super::menu::{self, Overlay};
use super::overview::Overview;
use super::situation::Choice;
use super::terminal::output::Listing;
use super::text::{Message, capitalized, joined};
use super::widgets::{Area, Paint, Surface, width, wrap};
use crate::console::Style;

/// The topic that lists the commands.
pub(super) const COMMANDS: Words = Words::new("commands", "команды", "εντολές");

const TITLE: Words = Words::new("Help", "Помощь", "Βοήθεια");
const NOW: Words = Words::new("On the screen now", "Сейчас на экране", "Τώρα στην οθόνη");
const TYPING: Words = Words::new("What to type", "Что вводить", "Τι να γράψετε");
const KEYS: Words = Words::new("Keys and mouse", "Клавиши и мышь", "Πλήκτρα και ποντίκι");
const MORE: Words = Words::new("More help on", "Ещё помощь", "Περισσότερη βοήθεια");
const POINTING: Words = Words::new(
    "The arrows with Enter, or the mouse, pick squares and buttons. Esc cancels.",
    "Клетки и кнопки выбираются стрелками с Enter или мышью. Esc отменяет.",
    "Διαλέγετε τετράγωνα και κουμπιά με βέλη και Enter ή με το ποντίκι. Το Esc ακυρώνει.",
);
const AT_MENU: Words = Words::new(
    "Pick an entry with Up and Down, or click it. Right goes to its options, and Enter starts \
     it. In a row of options you can also type a value, such as a clock of 7+2.",
    "Выберите пункт стрелками или мышью. Стрелка вправо ведёт к параметрам, Enter начинает. В \
     строке параметров значение можно и ввести, например часы 7+2.",
    "Διαλέξτε με τα βέλη ή το ποντίκι. Το δεξί βέλος πάει στις επιλογές, και το Enter ξεκινά. Σε \
     μια γραμμή επιλογών μπορείτε και να γράψετε τιμή, όπως ρολόι 7+2.",
);

/// The widest that is easy to read.
const COLUMNS: usize = 90;

#[derive(Clone, Copy, Debug)]
pub(super) enum Subject {
    /// What the port is doing.
    Now,
    Entry(&'static Entry),
    Topic(&'static HelpTopic),
    Commands,
}

/// The command. `None` if there is no such topic.
pub(super) fn help(control: &mut Controller, typed: &str) -> Option<()> {
    let (catalog, commands) = (control.parts.catalog, control.overview().commands(control.port));
    let topic = || catalog.topics().find(|it| it.is_called(typed)).map(Subject::Topic);
    let subject = match catalog.entry_called(typed).map(Subject::Entry).or_else(topic) {
        Some(subject) => subject,
        None if typed.is_empty() => Subject::Now,
        None if COMMANDS.matches(typed) => Subject::Commands,
        None => return commands.find(typed).map(|(_, command)| control.say(command.usage())),
    };
    match subject {
        _ if control.client().screen().is_some() => {
            menu::cover(control, Some(Overlay::Help(subject)))
        }
        Subject::Commands => {
            control.parts.terminals.begin_listing(control.port, Listing::Commands(0))
        }
        Subject::Topic(topic) => control.parts.say(control.port, &topic.text),
        Subject::Now | Subject::Entry(_) => print(control, subject),
    }
    Some(())
}

/// Shows `show` an entry's title, rules and notation. False if the subject has none.
fn explain(
    overview: &Overview,
    port: Port,
    subject: Subject,
    show: &mut dyn FnMut(&Words, [&dyn Localize; 2]),
) -> bool {
    match (subject, overview.app_at(port)) {
        (Subject::Entry(entry), _) => show(&entry.title, [entry.rules, entry.notation]),
        (Subject::Now, Some(app)) => {
            app.explain(&overview.scene(port), &mut |texts| show(&app.entry().title, texts));
        }
        _ => return false,
    }
    true
}

/// Each fits a screen of 24 lines.
#[inline(never)] // Keeps the texts out of the caller's stack frame.
fn print(control: &mut Controller, subject: Subject) {
    let port = control.port;
    let (overview, output, _) = control.parts.split(port);
    let scene = overview.scene(port);
    let mut say = |text: &dyn Localize| output.say(&scene.localizer.render(text), false);
    if !explain(&overview, port, subject, &mut |_, texts| texts.into_iter().for_each(&mut say)) {
        say(&overview.catalog.banner.about);
    } else if scene.has_keys() {
        say(&Message::Keys);
    }
    let (usable, language) = (overview.commands(port).usable(), scene.localizer.language);
    say(&Message::CommandsAre(&joined(usable.iter().map(|it| it.words.get(language)), ", ")));
    if matches!(subject, Subject::Entry(_)) && topics(&overview, port, subject).next().is_some() {
        let words =
            joined(topics(&overview, port, subject).map(|it| it.1.words.get(language)), ", ");
        say(&Verbatim(format_args!("{}: {words}.", MORE.get(language))));
    }
}

/// Those of the subject's app, each with its place among the catalog's.
fn topics(
    overview: &Overview,
    port: Port,
    subject: Subject,
) -> impl Iterator<Item = (u8, &'static HelpTopic)> + use<> {
    let catalog = overview.catalog;
    let own = match subject {
        Subject::Entry(entry) => catalog.app(entry.kind),
        Subject::Topic(topic) => catalog.apps().find(|app| app.topics.contains(topic)),
        Subject::Now => overview.app_at(port).and_then(|it| catalog.app(it.entry().kind)),
        Subject::Commands => None,
    };
    (0..).zip(catalog.topics()).filter(move |it| own.is_some_and(|app| app.topics.contains(it.1)))
}

/// Lines of a page, of which those in sight are drawn.
struct Scroller<'a, 'b> {
    surface: &'a mut Surface<'b>,
    area: Area,
    top: usize,
    line: usize,
}

impl Scroller<'_, '_> {
    /// The row of the screen that the present line has, if any.
    fn row(&self) -> Option<usize> {
        self.line
            .checked_sub(self.top)
            .filter(|&it| it < self.area.height)
            .map(|it| self.area.y + it)
    }

    fn heading(&mut self, words: &Words) {
        self.line += usize::from(self.line > 0);
        if let Some(y) = self.row() {
            let text = capitalized(self.surface.scene.localizer.say(words));
            self.surface.canvas.text(self.area.x, y, text, Paint::Accent.alone());
        }
        self.line += 1;
    }

    fn text(&mut self, indent: usize, text: &str) {
        for line in
            wrap(text.trim_matches('\n'), self.area.width - indent - usize::from(indent > 0))
        {
            if let Some(y) = self.row() {
                self.surface.text(self.area.x + indent, y, line.trim_end());
            }
            self.line += 1;
        }
    }

    /// Nothing is drawn of a section without a text.
    #[inline(never)] // Keeps the text out of the caller's stack frame.
    fn section(&mut self, heading: &Words, text: &dyn Localize) {
        let text = self.surface.scene.localizer.render(text);
        if !text.is_empty() {
            self.heading(heading);
            self.text(2, &text);
        }
    }

    fn command(&mut self, command: &CommandSpec) {
        let language = self.surface.scene.localizer.language;
        if let Some(y) = self.row() {
            self.surface.say(self.area.x + 2, y, command.words, Paint::Strong);
        }
        self.text(16, command.purpose.get(language));
    }

    fn topics(&mut self, topics: &mut dyn Iterator<Item = (u8, &HelpTopic)>) {
        let (language, mut x) = (self.surface.scene.localizer.language, None);
        for (index, topic) in topics {
            let word = topic.words.get(language);
            let at = x.unwrap_or_else(|| {
                self.heading(&MORE);
                2
            });
            let at = if at + width(word) > self.area.width {
                self.line += 1;
                2
            } else {
                at
            };
            if let Some(y) = self.row() {
                let end =
                    self.surface.canvas.text(self.area.x + at, y, word, Paint::Strong.alone());
                self.surface.link(self.area.x + at..end, y, Target::Topic(index).link());
            }
            x = Some(at + width(word) + 3);
        }
        self.line += usize::from(x.is_some());
    }

    fn write(&mut self, overview: &Overview, subject: Subject, question: &dyn Localize) {
        let port = self.surface.scene.port;
        let is_now = matches!(subject, Subject::Now);
        match subject {
            Subject::Now if overview.app_at(port).is_none() => {
                self.section(&NOW, &AT_MENU);
                self.heading(&TYPING);
                self.text(
                    0,
                    overview.catalog.banner.about.get(self.surface.scene.localizer.language),
                );
            }
            Subject::Now => {
                self.section(&NOW, question);
                for choice in overview.choices(port, &overview.situation(port)) {
                    match choice {
                        Choice::Command(_, it) if it.argument != Argument::Topic => {
                            self.command(it)
                        }
                        _ => {}
                    }
                }
            }
            Subject::Topic(topic) => self.section(&topic.words, &topic.text),
            Subject::Entry(_) | Subject::Commands => {}
        }
        explain(overview, port, subject, &mut |title, [rules, notation]| {
            self.section(title, rules);
            self.section(&TYPING, notation);
        });
        self.topics(&mut topics(overview, port, subject));
        if is_now {
            self.section(&KEYS, &Message::Keys);
            self.text(2, POINTING.get(self.surface.scene.localizer.language));
        }
        if is_now || matches!(subject, Subject::Commands) {
            self.heading(&COMMANDS);
            overview.commands(port).usable().into_iter().for_each(|it| self.command(it));
        }
    }
}

/// `question` is what the port is being asked under the page.
pub(super) fn draw(
    surface: &mut Surface,
    overview: &Overview,
    subject: Subject,
    question: &dyn Localize,
) -> Layout {
    let layout = Layout::new(surface, COLUMNS);
    layout.draw_header(surface, &TITLE);
    // It has the rows of the messages too, but for one.
    let area = Area { height: layout.body.height + 2, ..layout.body };
    let mut page = Scroller { surface, area, top: usize::MAX, line: 0 };
    page.write(overview, subject, question);
    let lines = page.line;
    let top = page.surface.scroll.top.min(lines.saturating_sub(area.height));
    (page.top, page.line, page.surface.scroll.top) = (top, 0, top);
    page.write(overview, subject, question);
    if lines > area.height {
        let is_ascii = surface.scene.style == Style::Ascii;
        let thumb = top * area.height / lines..((top + area.height) * area.height).div_ceil(lines);
        for row in 0..area.height {
            let (signs, paint) = if thumb.contains(&row) {
                (['┃', '#'], Paint::Accent)
            } else {
                (['│', '|'], Paint::Faint)
            };
            surface.canvas.put(
                area.right(),
                area.y + row,
                signs[usize::from(is_ascii)],
                paint.alone(),
            );
        }
    }
    let (scroll, turn) =
        (Words::new("scroll", "листать", "κύλιση"), Words::new("page", "страница", "σελίδα"));
    layout.draw_keys(
        surface,
        &[(UP_DOWN, &scroll), (["PgUp PgDn"; 2], &turn), (ENTER, BACK.1)],
        true,
    );
    layout
}
