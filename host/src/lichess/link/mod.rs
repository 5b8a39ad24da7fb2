//! Lichess in the event loop. It makes no connection until the lobby is opened.

mod board;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use parlour_core::console::app::{Verbatim, Words};
use parlour_core::console::{Confinement, Content, GameKind, Language, Platform, Port};

use super::account::{Folder, Token};
use super::call::Call;
use super::client::Client;
use super::hall::{Hall, Standing};
use super::login::Login;
use super::online::{Online, Output};
use super::round::Round;
use super::terms::Wish;
use super::text::Message;
use super::wire::Id;
use crate::apps::DesktopApps;
use crate::apps::lobby::Order;
use crate::failure::{self, Failure};
use crate::http::Site;
use crate::options::Options;
use crate::play::{Console, Desktop, Outside};
use crate::waker::Waker;

const PORT: Port = Port::First;

/// While a real-time game is on, the console runs these and nothing else.
static FAIR_PLAY: Confinement = Confinement {
    apps: &[GameKind::Lichess, GameKind::LichessGame],
    reason: Words::new(
        "Fair play: not while your game on Lichess is on.",
        "Честная игра: нельзя, пока идёт ваша партия на Lichess.",
        "Τίμιο παιχνίδι: όχι όσο διαρκεί η παρτίδα σας στο Lichess.",
    ),
};

/// How long a last move may take to arrive, when the program ends.
const LAST_WORDS: Duration = Duration::from_secs(5);

/// The site does not tell of moves in games that are not open.
const REFRESH: Duration = Duration::from_secs(60);

/// A sign-in that waits for the browser.
type Attempt = (Arc<Login>, Receiver<Result<Token, Failure>>);

pub(crate) struct Link {
    options: Options,
    is_script: bool,
    /// From the command line.
    first_wish: Option<Wish>,
    /// `None` until the lobby is opened.
    site: Option<Site>,
    online: Option<Online>,
    attempt: Option<Attempt>,
    /// When the lobby's list is next asked for, while that has the screen.
    refresh_at: Option<Instant>,
    last_turn: Instant,
}

impl Link {
    pub(crate) fn new(options: Options, is_script: bool) -> Self {
        Self {
            options,
            is_script,
            first_wish: None,
            site: None,
            online: None,
            attempt: None,
            refresh_at: None,
            last_turn: Instant::now(),
        }
    }

    /// Connects with the token that there is. A script must have one.
    pub(crate) fn begin(&mut self, wish: Option<Wish>) -> Result<(), Failure> {
        self.first_wish = wish;
        let language = self.options.language;
        let site = self.site.insert(Site::lichess(language)?);
        let token = match (Token::given(), Folder::of(site)) {
            (None, Some(folder)) => folder
                .token()
                .map_err(|error| Failure::io(folder.token_path().display(), &error, language))?,
            (token, _) => token,
        };
        match token {
            Some(token) => self.connect(token),
            None if self.is_script => return Err(Message::NotSignedIn.failure(language)),
            None => {}
        }
        Ok(())
    }

    fn connect(&mut self, token: Token) {
        let Some(site) = &self.site else { return };
        let journals =
            Folder::of(site).filter(|_| !self.options.no_save).map(|it| it.0.join("games"));
        let client = Client::new(site, token, Waker::for_this_thread());
        self.online = Some(Online::new(client, journals, Instant::now()));
    }

    /// Opens the browser, again if need be, and waits for it on another thread.
    fn sign_in(&mut self, language: Language) -> Result<(), Failure> {
        if self.attempt.is_none() {
            let login =
                Arc::new(Login::begin(self.site.insert(Site::lichess(language)?), language)?);
            let ((sender, tokens), waker) = (mpsc::channel(), Waker::for_this_thread());
            self.attempt = Some((login.clone(), tokens));
            thread::spawn(move || {
                // Nobody listens after the player has left.
                let _ = sender.send(login.finish(login.wait()));
                waker.wake();
            });
        }
        self.attempt.iter().for_each(|(login, _)| login.open_browser());
        Ok(())
    }

    /// A script ends at a failure, and a player is told.
    fn bear(&self, result: Result<(), Failure>, console: &mut Console) -> Result<(), Failure> {
        if let (Err(Failure::Error(text)), false) = (&result, self.is_script) {
            console.say(PORT, &Verbatim(text));
            return Ok(());
        }
        result
    }

    fn take_orders(&mut self, console: &mut Console, now: Instant) -> Result<(), Failure> {
        let is_seated = console.is_playing();
        let DesktopApps::Lichess(lobby) = console.app_mut() else {
            self.refresh_at = None;
            return Ok(());
        };
        for order in lobby.take_orders() {
            let online = self.online.as_mut().filter(|it| it.hall.standing != Standing::SignedOut);
            match (order, online) {
                (Order::Enter, None) if self.site.is_none() => {
                    let begun = self.begin(None);
                    self.bear(begun, console)?;
                }
                (Order::Enter, Some(online)) if online.is_listed() => self.refresh_at = Some(now),
                (Order::Enter, _) => {}
                (Order::SignIn(language), _) => {
                    let begun = self.sign_in(language);
                    if begun.is_ok() {
                        console.say(PORT, &Message::SeeBrowser);
                    }
                    self.bear(begun, console)?;
                }
                (_, None) => console.say(PORT, &Message::NotSignedIn),
                (Order::Wish(wish), Some(online)) => online.wish(wish),
                (Order::TakeUp(matter), Some(online)) => online.take_up(&matter, now),
                (Order::TurnDown(matter), Some(online)) => online.turn_down(&matter),
            }
        }
        if let Some(online) = self.online.as_mut().filter(|it| it.hall.standing == Standing::Online)
        {
            if self.refresh_at.take_if(|at| *at <= now || !is_seated).is_some() && is_seated {
                online.client.call(Call::Playing);
            }
            self.refresh_at = is_seated.then(|| self.refresh_at.unwrap_or(now + REFRESH));
        }
        Ok(())
    }

    fn report(&mut self, console: &mut Console, desktop: &mut Desktop) -> Result<(), Failure> {
        let Some(online) = &mut self.online else { return Ok(()) };
        let language = self.options.language;
        if let (Standing::Offline(error), true) =
            (&online.hall.standing, self.is_script && !online.is_listed())
        {
            return Err(Message::Fault(error.clone()).failure(language));
        }
        for output in std::mem::take(&mut online.output) {
            match output {
                Output::Fail(message) if self.is_script => return Err(message.failure(language)),
                Output::Say(message) | Output::Fail(message) => console.say(PORT, &message),
                Output::Keep(id, pgn) => keep(&id, &pgn, online, console, desktop),
            }
        }
        Ok(())
    }

    fn show_hall(&self, console: &mut Console, desktop: &mut Desktop) {
        let signed_out = Hall::signed_out();
        let hall = self.online.as_ref().map_or(&signed_out, |it| &it.hall);
        if console.is_playing()
            && let DesktopApps::Lichess(lobby) = console.app_mut()
            && lobby.receive(hall)
        {
            console.poll_job(desktop);
        }
    }
}

/// Puts a game that ended away from the board among the player's. An aborted one has no result.
fn keep(id: &Id, pgn: &str, online: &Online, console: &mut Console, desktop: &mut Desktop) {
    let has_result = ["1-0", "0-1", "1/2-1/2"].iter().any(|it| pgn.trim_end().ends_with(it));
    if online.journal.end(id) && has_result {
        let text = Content::Text(&format_args!("{}\n", pgn.trim_end()));
        match desktop.storage().map(|it| it.archive(GameKind::Chess, text, &[])) {
            Some(Ok(_)) => console.say(PORT, &Message::Kept),
            _ => _ = online.journal.begin(id),
        }
    }
}

impl Outside for Link {
    fn turn(&mut self, console: &mut Console, desktop: &mut Desktop) -> Result<bool, Failure> {
        let now = Instant::now();
        self.last_turn = now;
        self.take_orders(console, now)?;
        if let Some(token) = self.attempt.as_ref().and_then(|it| it.1.try_recv().ok()) {
            self.attempt = None;
            let connected = token.map(|token| self.connect(token));
            self.bear(connected, console)?;
        }
        let mut is_busy = false;
        if let Some((online, site)) = self.online.as_mut().zip(self.site.as_ref()) {
            board::listen(online, console, desktop, now);
            is_busy = online.receive(now);
            if let Some(wish) = self.first_wish.take_if(|_| online.is_listed()) {
                online.wish(wish);
            }
            let is_signed_in = online.hall.standing != Standing::SignedOut;
            if is_signed_in {
                online.proceed(now);
            }
            console.confine(online.has_real_time_game().then_some(&FAIR_PLAY), desktop);
            is_busy |= board::show(online, site, console, desktop, now);
        }
        self.show_hall(console, desktop);
        self.report(console, desktop)?;
        Ok(is_busy)
    }

    fn wake_at(&self) -> Option<Instant> {
        let online = self.online.as_ref()?.wake_at(self.last_turn);
        online.into_iter().chain(self.refresh_at.filter(|&at| at > self.last_turn)).min()
    }

    /// Every line waits for the answer to the last, and a move for its turn.
    fn holds_input(&self, line: &[u8]) -> bool {
        let Some(online) = &self.online else { return false };
        let is_waiting =
            online.awaits_game() || online.rounds.iter().any(|it| it.awaits_opponent());
        !online.is_listed() || online.is_busy() || is_waiting && is_move(line)
    }

    /// Waits a little for what is still on its way, and says so if a move has not arrived.
    fn finish(&mut self, _: &mut Console, _: &mut Desktop) -> Result<(), Failure> {
        let Some(online) = &mut self.online else { return Ok(()) };
        online.withdraw();
        let deadline = Instant::now() + LAST_WORDS;
        while let now = Instant::now()
            && now < deadline
            && online.owes_the_site()
        {
            online.proceed(now);
            if !online.receive(now) {
                thread::park_timeout(online.wake_at(now).unwrap_or(deadline).min(deadline) - now);
            }
        }
        if !self.is_script && online.hall.games().any(|it| it.is_real_time() && it.is_playable()) {
            failure::tell(&Message::GoesOn.text(self.options.language));
        }
        match online.rounds.iter().any(Round::has_pending_move) {
            true => Err(Message::MoveUnconfirmed.failure(self.options.language)),
            false => Ok(()),
        }
    }
}

/// No command has a digit in its word, and every move but castling has one after a letter.
fn is_move(line: &[u8]) -> bool {
    let word = line.split(u8::is_ascii_whitespace).find(|it| !it.is_empty()).unwrap_or_default();
    let is_number = word.iter().all(u8::is_ascii_digit);
    !is_number && word.iter().any(|it| it.is_ascii_digit() || *it == b'-')
}
