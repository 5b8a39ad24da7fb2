//! The Lichess lobby: ratings, games and challenges, and the ways to ask for a game.
//!
//! It shows the hall that it is given, and leaves orders for the link to take.

mod commands;
mod items;
mod screen;

use parlour_core::console::Language;
use parlour_core::console::app::{
    App, Command, Context, Direction, Entry, Event, Expects, GameKind, Group, Input, Job, Key,
    Listed, Pointer, Poster, Prompt, Refusal, Scene, Show, Supplies, Words,
};
use parlour_core::console::widgets::{Form, Page, Surface};
use parlour_core::start::Start;

use crate::lichess::terms::{Opponent, Terms, Wish};
use crate::lichess::{Hall, Matter, Message, Standing};
use items::Pick;

const ENTRY: Entry = Entry {
    poster: Poster {
        preview: Some(parlour_core::apps::chessboard::preview::START),
        ..Poster::new(
            Group::Play,
            Words::new(
                "Play people on lichess.org, rated or casual.",
                "Играйте с людьми на lichess.org: на рейтинг или просто так.",
                "Παίξτε με ανθρώπους στο lichess.org, για βαθμούς ή φιλικά.",
            ),
        )
    },
    notation: &Words::new(
        "Or type it: \"seek 10+5 rated\", \"challenge NAME 5+3 black 960\", \"challenge ai 3\". \"3d\" is three days a move. \"decline\" or Delete turns a challenge down, and \"cancel\" ends your seek.",
        "Или командой: «искать 10+5 рейтинговая», «вызвать ИМЯ 5+3 чёрные 960», «вызвать ai 3». «3д» — три дня на ход. «отклонить» или Delete отклоняет вызов, «отмена» прекращает поиск.",
        "Ή με εντολή: «ζήτηση 10+5 βαθμολογημένη», «πρόκληση ΟΝΟΜΑ 5+3 μαύρα 960», «πρόκληση ai 3». Το «3η» είναι τρεις ημέρες ανά κίνηση. Το «απόρριψη» ή το Delete απορρίπτει πρόκληση, και το «άκυρο» σταματά την αναζήτηση.",
    ),
    ..Entry::new(
        GameKind::Lichess,
        Words::new("lichess", "личесс", "lichess"),
        Words::same("Lichess"),
        &Words::new(
            "Pick a row by its number, the arrows or the mouse. A game opens by itself when it begins, and until a real-time one is over, the rest of Parlour is shut.",
            "Выберите строку номером, стрелками или мышью. Начавшаяся партия открывается сама, и пока идёт партия с часами, остальной Parlour закрыт.",
            "Διαλέξτε γραμμή με τον αριθμό της, τα βέλη ή το ποντίκι. Μια παρτίδα ανοίγει μόνη της μόλις αρχίσει, και όσο διαρκεί παρτίδα με ρολόι, το υπόλοιπο Parlour είναι κλειστό.",
        ),
        |_| Start::Lichess(()),
    )
};

/// What the player wants of the site.
#[derive(Debug)]
pub(crate) enum Order {
    /// To see how things stand.
    Enter,
    /// The browser's last page is in this language.
    SignIn(Language),
    Wish(Wish),
    TakeUp(Matter),
    TurnDown(Matter),
}

/// What the lobby is asking.
#[derive(Clone, Debug, Default)]
enum Step {
    #[default]
    Hall,
    Name,
    Terms(Wish),
}

#[derive(Debug, Default)]
pub(crate) struct Lobby {
    hall: Hall,
    has_news: bool,
    step: Step,
    /// The number of the row that Enter picks. It stays put as rows come and go.
    pointed: Option<usize>,
    orders: Vec<Order>,
}

impl Lobby {
    /// True if it is news, which the next job shows.
    pub(crate) fn receive(&mut self, hall: &Hall) -> bool {
        let is_connecting = |it: &Hall| it.standing == Standing::Connecting;
        if self.hall != *hall && !(is_connecting(hall) && is_connecting(&self.hall)) {
            self.hall.clone_from(hall);
            self.has_news = true;
        }
        self.has_news
    }

    pub(crate) fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    fn go_to(&mut self, step: Step, cx: &mut Context) {
        (self.step, self.pointed) = (step, Some(1));
        cx.show(Show::Board);
    }

    fn wish(&mut self, wish: Wish, cx: &mut Context) {
        if let Some(objection) = wish.objection() {
            return cx.say(objection);
        }
        self.orders.push(Order::Wish(wish));
        if !matches!(self.step, Step::Hall) {
            self.go_to(Step::Hall, cx);
        }
    }

    fn pick(&mut self, number: usize, cx: &mut Context) {
        match self.items().into_iter().find(|it| it.number == number).map(|it| it.pick) {
            Some(Pick::SignIn) => self.orders.push(Order::SignIn(cx.scene().localizer.language)),
            Some(Pick::Step(step)) => self.go_to(step, cx),
            Some(Pick::Change(wish)) => {
                (self.step, self.pointed) = (Step::Terms(wish), Some(number));
                cx.show(Show::Board);
            }
            Some(Pick::Wish(wish)) => self.wish(wish, cx),
            Some(Pick::Matter(matter @ (Matter::Game(_) | Matter::Incoming(_)))) => {
                self.orders.push(Order::TakeUp(matter));
            }
            Some(Pick::Matter(matter)) => self.orders.push(Order::TurnDown(matter)),
            None => cx.say(Message::NoSuchRow),
        }
    }

    fn read_line(&mut self, line: &str, cx: &mut Context) {
        match (self.step.clone(), line.trim_end_matches('.').parse()) {
            (Step::Name, _) => match Opponent::named(line) {
                Some(opponent) => {
                    self.go_to(Step::Terms(Wish { opponent, terms: Terms::USUAL }), cx)
                }
                None => cx.say(Message::NotAName),
            },
            (_, Ok(number)) => self.pick(number, cx),
            (Step::Terms(wish), _) => self.wish_in_words(wish, line, cx),
            (Step::Hall, _) => cx.complain(line, Message::NoSuchRow),
        }
    }

    fn wish_in_words(&mut self, wish: Wish, words: &str, cx: &mut Context) {
        match wish.terms.read(words) {
            Ok(terms) => self.wish(Wish { terms, ..wish }, cx),
            Err(word) => cx.say(Message::UnknownTerm(word)),
        }
    }

    /// False past the last row, where the arrows go on to the buttons.
    fn point(&mut self, direction: Direction, cx: &mut Context) -> bool {
        let numbers: Vec<_> = self.items().iter().map(|it| it.number).collect();
        let at = numbers.iter().position(|&it| Some(it) == self.pointed);
        let step = if direction == Direction::Up { -1 } else { 1 };
        let Some(&next) = numbers.get(at.map_or(0, |at| at.saturating_add_signed(step))) else {
            return false;
        };
        self.pointed = Some(next);
        cx.show(Show::Detail);
        true
    }
}

impl Listed for Lobby {
    type Start<'a> = ();

    const ENTRIES: &[Entry] = &[ENTRY];
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;

    fn open(&mut self, (): (), _: &mut Supplies) -> Result<(), Refusal> {
        self.pointed = Some(1);
        Ok(())
    }
}

impl App for Lobby {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, _: &Scene, form: &mut Form) -> Prompt {
        let (question, buttons): (_, &[&str]) = match self.step {
            Step::Hall if self.waiting().is_some() => (Message::AskRow, &["cancel"]),
            Step::Hall if self.incoming().next().is_some() => {
                (Message::AskRow, &["accept", "decline"])
            }
            Step::Hall => (Message::AskRow, &[]),
            Step::Name => (Message::AskName, &["cancel"]),
            Step::Terms(_) => (Message::AskClock, &["cancel"]),
        };
        form.ask(question);
        Prompt::new(Expects::Line, buttons)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match (event, self.pointed) {
            (Event::Seated, _) => self.orders.push(Order::Enter),
            (Event::Step, _) => {
                self.has_news = false;
                cx.show(if matches!(self.step, Step::Hall) { Show::Board } else { Show::Detail });
            }
            (Event::Input(Input::Line(line)), _) => self.read_line(line, cx),
            (Event::Pointer(Pointer::Link(number)), _) => self.pick(number, cx),
            (Event::Pointer(Pointer::Wheel(direction)), _) => _ = self.point(direction, cx),
            _ if cx.scene().is_on_buttons() || matches!(self.step, Step::Name) => return false,
            (Event::Key(Key::Arrow(way @ (Direction::Up | Direction::Down))), _) => {
                return self.point(way, cx);
            }
            (Event::Key(Key::Enter), Some(number)) => self.pick(number, cx),
            (Event::Key(Key::Delete), Some(number)) => self.decline(&number.to_string(), cx),
            _ => return false,
        }
        true
    }

    fn draw(&self, surface: &mut Surface) {
        screen::draw(self, surface);
    }

    fn print(&self, page: &mut Page) {
        screen::print(self, page);
    }

    fn job(&self, _: &Scene) -> Option<Job> {
        self.has_news.then_some(Job::Step)
    }
}
