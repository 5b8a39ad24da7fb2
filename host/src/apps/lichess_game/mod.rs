//! A game on Lichess: the usual board, under the site as its arbiter.
//!
//! Only the commands that are in its own table reach the board, and none of its searches is run. So no
//! help gets in, in a correspondence game either.

mod commands;

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;

use parlour_core::apps::Chess;
use parlour_core::chess::{Move, Outcome};
use parlour_core::console::Port;
use parlour_core::console::app::{
    Action, App, Command, Context, Document, Entry, Event, Game, GameKind, Job, Launch, Listed,
    Player, Prompt, Refusal, Reset, SaveFull, SaveReader, SaveWriter, Scene, Show, Status,
    Supplies, Table, Terms, Verbatim, Words,
};
use parlour_core::console::widgets::{Form, Page, Surface};
use parlour_core::start::{Source, Start};

use crate::http::Error;
use crate::lichess::{Act, Id, Message};

const ENTRY: Entry = Entry {
    notation: Chess::ENTRIES[0].notation,
    ..Entry::new(
        GameKind::LichessGame,
        Words::same(""),
        Words::same("Lichess"),
        &Words::new(
            "Lichess keeps the clocks and decides the result. \"draw\" and \"undo\" ask your opponent, \"say\" chats, \"abort\" calls off a game that has hardly begun, and \"claim\" wins against an opponent who has left. There is no help until the game is over.",
            "Часы и результат ведёт Lichess. «ничья» и «вернуть» спрашивают соперника, «сказать» пишет в чат, «прервать» отменяет едва начатую партию, «потребовать» даёт победу, если соперник ушёл. До конца партии подсказок нет.",
            "Το Lichess κρατά τα ρολόγια και ορίζει το αποτέλεσμα. Τα «ισοπαλία» και «αναίρεση» ρωτούν τον αντίπαλο, το «πες» γράφει στη συνομιλία, το «ματαίωση» ακυρώνει παρτίδα που μόλις άρχισε και το «διεκδίκηση» κερδίζει αν ο αντίπαλος έφυγε. Ως το τέλος δεν δίνεται βοήθεια.",
        ),
        |_| Start::Lichess(()),
    )
};

const CANCEL: &[&str] = &["cancel"];

/// What the site has to tell the board.
#[derive(Debug)]
pub(crate) enum News {
    Begin {
        id: Id,
        about: Box<Message>,
        tags: Vec<(&'static str, String)>,
        is_real_time: bool,
    },
    Moves(Vec<Move>),
    /// Whatever was offered no longer is.
    NoOffer,
    Notice(Notice),
    Verdict(Verdict),
}

/// What stays on the screen for as long as it is true.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) trouble: Option<Error>,
    pub(crate) may_claim: bool,
    pub(crate) is_signed_out: bool,
    /// The seconds that the site allows for the player's first move.
    pub(crate) first_move_seconds: Option<u32>,
}

impl Notice {
    fn message(&self) -> Option<Message> {
        match self {
            Self { is_signed_out: true, .. } => Some(Message::SignInAgain),
            Self { trouble: Some(_), .. } => Some(Message::Reconnecting),
            Self { may_claim: true, .. } => Some(Message::MayClaim),
            _ => self.first_move_seconds.map(Message::FirstMoveWithin),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Verdict {
    pub(crate) outcome: Outcome,
    /// By ply.
    pub(crate) seconds: BTreeMap<usize, u32>,
    pub(crate) was_abandoned: bool,
}

#[derive(Debug, Default)]
pub(crate) struct LichessGame {
    chess: Chess,
    /// Until the site has said which game this is, these are blank.
    id: Option<Id>,
    is_real_time: bool,
    notice: Notice,
    was_abandoned: bool,
    news: VecDeque<News>,
    acts: Vec<Act>,
}

impl LichessGame {
    pub(crate) const fn id(&self) -> Option<&Id> {
        self.id.as_ref()
    }

    pub(crate) fn moves(&self) -> &[Move] {
        self.chess.game().moves()
    }

    pub(crate) const fn notice(&self) -> &Notice {
        &self.notice
    }

    pub(crate) fn is_over(&self) -> bool {
        self.chess.status().is_over()
    }

    /// It is taken up by the next job.
    pub(crate) fn receive(&mut self, news: News) {
        self.news.push_back(news);
    }

    /// What the player has done that a remote seat has no word for.
    pub(crate) fn take_acts(&mut self) -> Vec<Act> {
        std::mem::take(&mut self.acts)
    }

    fn take_up(&mut self, news: News, cx: &mut Context) {
        match news {
            News::Begin { id, about, tags, is_real_time } => {
                let mut tags = tags.iter().map(|(name, value)| (*name, value.as_str()));
                self.annotate(&mut tags, &BTreeMap::new(), cx);
                cx.clear_notes();
                cx.say(*about);
                if is_real_time {
                    cx.ring();
                }
                (self.id, self.is_real_time) = (Some(id), is_real_time);
            }
            News::Moves(moves) => self.chess.follow(&moves, cx),
            News::NoOffer => self.chess.table_mut().drop_offers(),
            News::Notice(notice) => self.notice = notice,
            News::Verdict(Verdict { outcome, seconds, was_abandoned }) => {
                let reason = was_abandoned.then_some(("Termination", "abandoned"));
                self.annotate(&mut reason.into_iter(), &seconds, cx);
                self.was_abandoned = was_abandoned;
                self.chess.rule(outcome, cx);
            }
        }
        cx.show(Show::Prompt);
    }

    fn annotate(
        &mut self,
        tags: &mut dyn Iterator<Item = (&str, &str)>,
        seconds: &BTreeMap<usize, u32>,
        cx: &mut Context,
    ) {
        let noted = self.chess.annotate(tags, &|ply| seconds.get(&ply).copied(), cx);
        debug_assert!(noted.is_ok(), "the desktop's workspace holds any game");
    }
}

impl Listed for LichessGame {
    type Start<'a> = Source<'a>;

    const ENTRIES: &[Entry] = &[ENTRY];
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;

    fn open(&mut self, source: Source, supplies: &mut Supplies) -> Result<(), Refusal> {
        self.chess.open(source, supplies)?;
        self.chess.submit_to_arbiter();
        Ok(())
    }
}

impl App for LichessGame {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt {
        let prompt = self.chess.prompt(scene, form);
        if let Some(notice) = self.notice.message().filter(|_| !self.is_over()) {
            // The board's own notice is of a premove.
            if prompt.buttons == CANCEL && scene.is_full_screen() {
                form.notice(Verbatim(" "));
            }
            form.notice(notice);
        }
        let buttons: &[&str] = match self.moves().len() {
            _ if prompt.is_dialog || prompt.buttons == CANCEL => prompt.buttons,
            _ if self.is_over() => &["review", "lobby", "back", "next", "flip"],
            _ if self.notice.may_claim => &["claim", "draw", "flip", "resign"],
            ..2 => &["abort", "flip", "lobby"],
            _ if self.is_real_time => &["undo", "draw", "flip", "resign"],
            _ => &["undo", "draw", "flip", "resign", "lobby"],
        };
        Prompt { buttons, ..prompt }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        if matches!(event, Event::Step)
            && let Some(news) = self.news.pop_front()
        {
            self.take_up(news, cx);
            return true;
        }
        self.chess.handle(event, cx)
    }

    fn reset(&mut self, port: Port, reset: Reset) {
        self.chess.reset(port, reset);
    }

    fn draw(&self, surface: &mut Surface) {
        self.chess.draw(surface);
    }

    fn print(&self, page: &mut Page) {
        self.chess.print(page);
    }

    fn list(&mut self, page: &mut Page) -> bool {
        self.chess.list(page)
    }

    fn job(&self, scene: &Scene) -> Option<Job> {
        (!self.news.is_empty() || self.chess.job(scene) == Some(Job::Step)).then_some(Job::Step)
    }
}

impl Document for LichessGame {
    /// While the game is on the site keeps it, so there is nothing here to lose.
    fn status(&self) -> Status {
        if self.is_over() { self.chess.status() } else { Status::Blank }
    }

    fn save(&self, scene: &Scene, out: &mut SaveWriter) -> Result<(), SaveFull> {
        self.chess.save(scene, out)
    }

    /// Its saves are those of chess, which opens them.
    fn load(&mut self, _: SaveReader, _: &mut Supplies) -> Option<()> {
        None
    }

    fn export(&self, scene: &Scene, write: &mut dyn FnMut(&dyn Display)) {
        self.chess.export(scene, write);
    }
}

impl Game for LichessGame {
    fn table(&self) -> &Table {
        self.chess.table()
    }

    fn table_mut(&mut self) -> &mut Table {
        self.chess.table_mut()
    }

    fn turn(&self) -> Player {
        self.chess.turn()
    }

    fn winner(&self) -> Option<Player> {
        self.chess.winner()
    }

    fn has_acted(&self, player: Player) -> bool {
        self.chess.has_acted(player)
    }

    /// A resignation, a flag and an agreement count when the site says so.
    fn act(&mut self, action: Action, cx: &mut Context) {
        if action != Action::SayResult {
            return cx.show(Show::Detail);
        }
        if self.was_abandoned {
            cx.say(Message::Abandoned);
        }
        self.chess.act(action, cx);
    }

    /// The site begins the next game, which then takes the screen.
    fn rematch(&self, _: Terms) -> Launch<'static> {
        Launch::new(Start::Lichess(()))
    }
}
