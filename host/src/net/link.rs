//! The link of one game: what comes from the friend goes to the console, and the other way.

use std::time::{Duration, Instant};

use parlour_core::console::{Attendance, Invitation, Peer, Port, RemoteEvent};

use super::Code;
use super::connection::{Connection, Parting};
use super::line::{Line, News, direct_code};
use super::protocol::{Channel, Fault, Greeting, Heard, Journal, Key, Letter, Refusal, Way};
use super::text::Notice;
use crate::play::{Console, Desktop};

/// So that a flood cannot keep the player here waiting.
const MESSAGES_PER_TURN: usize = 64;
/// How long a script waits for a friend who is expected, or for the relay to give a code.
const FRIEND_TIME: Duration = Duration::from_secs(3);
const RELAY_TIME: Duration = Duration::from_secs(30);
/// How long the game may take to come, once the code has been shown.
const GAME_TIME: Duration = Duration::from_secs(20);

#[derive(Debug)]
pub(super) struct Link {
    pub(super) peer: Peer,
    line: Line,
    open: Option<(Connection, Channel)>,
    /// Until then a script waits for the link to come up.
    rising_until: Option<Instant>,
    /// While a guest who has shown the code waits for the game.
    game_due: Option<Instant>,
    is_answer_due: bool,
    /// Whether a letter has been taken and not yet saved. Nothing is sent until it is.
    is_unsaved: bool,
    /// Whether a fault that does not end the link has been named since it last worked.
    has_complained: bool,
}

impl Link {
    pub(super) fn new(peer: Peer, line: Line, journal: &Journal) -> Self {
        let wait = match &journal.way {
            Way::Relay(place) if place.nameplate.is_none() => Some(RELAY_TIME),
            _ => journal.rival.map(|_| FRIEND_TIME),
        };
        let rising_until = wait.map(|it| Instant::now() + it);
        Self {
            peer,
            line,
            open: None,
            rising_until,
            game_due: None,
            is_answer_due: false,
            is_unsaved: false,
            has_complained: false,
        }
    }

    /// True if anything moved. After a fault the link is to be dropped.
    pub(super) fn turn(
        &mut self,
        console: &mut Console,
        desktop: &mut Desktop,
    ) -> Result<bool, Fault> {
        let now = Instant::now();
        let has_risen = self.rising_until.take_if(|at| *at <= now).is_some();
        if self.game_due.is_some_and(|at| at <= now) {
            return Err(Fault::Io(std::io::ErrorKind::TimedOut.into()));
        }
        // What the old connection has brought comes before news of another.
        let mut is_busy = self.read(console, desktop, now)?;
        if let Some(news) = self.line.news() {
            self.take_news(news, console, desktop)?;
            is_busy = true;
        }
        let journal = desktop.network.journal(self.peer);
        self.write(journal);
        self.is_answer_due = self.open.as_ref().is_some_and(|it| it.1.awaits_answer(journal));
        let invitation = invitation(journal);
        // The code stays on the screen until the friend who has used it is there.
        let is_there = console.remote_seat().is_some_and(|it| it.attendance == Attendance::Present);
        if self.is_seated(console) && (invitation.is_some() || is_there) {
            console.set_invitation(invitation, desktop);
        }
        Ok(is_busy || has_risen)
    }

    /// Saves the letter that has just been shown, and only then tells the friend that it has come.
    pub(super) fn confirm(&mut self, console: &mut Console, desktop: &mut Desktop) {
        if std::mem::take(&mut self.is_unsaved) {
            console.save_link(desktop);
            self.write(desktop.network.journal(self.peer));
        }
    }

    pub(super) fn wake_at(&self) -> Option<Instant> {
        let channel = self.open.as_ref().map(|it| it.1.poll_at());
        [channel, self.rising_until, self.game_due].into_iter().flatten().min()
    }

    /// Whether something is about to come that a script's next line may depend on.
    pub(super) fn is_expecting(&self) -> bool {
        self.rising_until.is_some() || self.is_answer_due
    }

    /// Sends what is left, and a goodbye.
    pub(super) fn leave(mut self, journal: &Journal) -> Option<Parting> {
        self.write(journal);
        let (connection, mut channel) = self.open?;
        connection.send(channel.beat(journal, true, Instant::now()));
        Some(connection.hang_up())
    }

    fn is_seated(&self, console: &Console) -> bool {
        console.remote_seat().is_some_and(|it| it.peer == Some(self.peer))
    }

    fn write(&mut self, journal: &Journal) {
        if let Some((connection, channel)) = self.open.as_mut().filter(|_| !self.is_unsaved) {
            while let Some(message) = channel.poll(journal, Instant::now()) {
                connection.send(message);
            }
        }
    }

    /// Stops after a letter, whose output must be taken before the next.
    fn read(
        &mut self,
        console: &mut Console,
        desktop: &mut Desktop,
        now: Instant,
    ) -> Result<bool, Fault> {
        for count in 0..MESSAGES_PER_TURN {
            let Some((connection, channel)) = &mut self.open else { return Ok(count > 0) };
            let journal = desktop.network.journal(self.peer);
            let owed_ending = journal.owes_ending();
            let heard = match connection.receive() {
                Ok(Some(message)) => channel.read(&message, journal, now),
                Ok(None) if !channel.has_fallen_silent(now) => return Ok(count > 0),
                lost => {
                    self.hang_up(console, desktop);
                    if let Err(fault @ (Fault::Oversized | Fault::Malformed | Fault::Relay(_))) =
                        lost
                    {
                        self.complain(fault, console, desktop)?;
                    }
                    return Ok(true);
                }
            };
            let is_ending_heard = owed_ending && !journal.owes_ending();
            match heard {
                Ok(Heard::Nothing) => {}
                Ok(Heard::Beat) => self.attend(Attendance::Present, console, desktop),
                Ok(Heard::Goodbye) => self.attend(Attendance::Gone, console, desktop),
                Ok(Heard::Letter(letter, has_crossed)) => {
                    let taken = self.deliver(&letter, has_crossed, console, desktop);
                    taken.inspect_err(|_| desktop.network.journal(self.peer).put_back())?;
                    return Ok(true);
                }
                Err(Fault::Tampered) => {
                    channel.count_idle(now)?;
                    if !std::mem::replace(&mut self.has_complained, true) {
                        console.say(Port::First, &Notice::Ignored(&Fault::Tampered));
                    }
                }
                Err(fault) => return Err(fault),
            }
            if is_ending_heard && !console.is_playing() {
                console.save_link(desktop);
            }
        }
        Ok(true)
    }

    fn deliver(
        &mut self,
        letter: &Letter,
        has_crossed: bool,
        console: &mut Console,
        desktop: &mut Desktop,
    ) -> Result<(), Fault> {
        let event = letter.event();
        if !self.is_seated(console) {
            let RemoteEvent::Game(game) = event else { return Err(Fault::Malformed) };
            (self.game_due, self.rising_until) = (None, Some(Instant::now() + FRIEND_TIME));
            console.join(Port::First, self.peer, game, desktop).map_err(|_| Fault::Malformed)?;
            // The two have only just met.
            self.open.iter_mut().for_each(|it| it.1.hear(Instant::now()));
            console.set_attendance(Attendance::Present, desktop);
            return Ok(());
        }
        if console.remote_seat().is_some_and(|it| it.attendance != Attendance::Present) {
            // A beat is likely to follow.
            self.rising_until = Some(Instant::now() + FRIEND_TIME);
        }
        let was_playing = console.is_playing();
        let is_taken = !(has_crossed && event.can_lapse())
            && console.handle_remote_unsaved(event, desktop).is_ok();
        if !is_taken && !has_crossed {
            return Err(Fault::Illegal);
        }
        self.is_unsaved = true;
        // Whatever it says, it moves no game on that is over.
        self.open
            .iter_mut()
            .filter(|_| !was_playing)
            .try_for_each(|it| it.1.count_idle(Instant::now()))
    }

    fn attend(&mut self, attendance: Attendance, console: &mut Console, desktop: &mut Desktop) {
        if self.is_seated(console) {
            self.rising_until = None;
            console.set_attendance(attendance, desktop);
        }
    }

    fn hang_up(&mut self, console: &mut Console, desktop: &mut Desktop) {
        self.open = None;
        if console.remote_seat().is_some_and(|it| it.attendance == Attendance::Present) {
            self.has_complained = false;
            self.attend(Attendance::Away, console, desktop);
        }
    }

    fn take_news(
        &mut self,
        news: News,
        console: &mut Console,
        desktop: &mut Desktop,
    ) -> Result<(), Fault> {
        match news {
            News::Waiting(place) => {
                (self.rising_until, self.has_complained) = (None, false);
                self.update(console, desktop, |journal| journal.way = Way::Relay(place));
            }
            News::Met(meeting) => {
                self.admit(meeting.theirs, console, desktop).map_err(Fault::Refused)?;
                self.update(console, desktop, |journal| {
                    if let Way::Relay(place) = &mut journal.way {
                        place.key = Some(meeting.key);
                    }
                });
            }
            News::Connected(connection, key, theirs) => {
                let admitted = theirs.map_or(Ok(()), |it| self.admit(it, console, desktop));
                let mut channel = channel(key, desktop.network.journal(self.peer));
                if theirs.is_some() {
                    channel.hear(Instant::now());
                }
                match admitted {
                    // A connection that died silently looks alive, so the newer one counts.
                    Ok(()) => self.open = Some((connection, channel)),
                    Err(refusal) => connection.send(channel.refusal(refusal)),
                }
            }
            News::Fault(fault) => self.complain(fault, console, desktop)?,
        }
        Ok(())
    }

    /// Decides about someone who has shown the code. One who lacks the game is sent it afresh.
    fn admit(
        &mut self,
        theirs: Greeting,
        console: &mut Console,
        desktop: &mut Desktop,
    ) -> Result<(), Refusal> {
        let journal = desktop.network.journal(self.peer);
        let is_other = is_host(journal) && journal.rival.is_some_and(|it| it != theirs.id);
        if !journal.greeting().has_game {
            self.game_due.get_or_insert(Instant::now() + GAME_TIME);
        } else if is_other && theirs.has_game {
            return Err(Refusal::SeatTaken);
        } else if is_other {
            let same = (journal.way.clone(), Some(journal.secret.clone()));
            desktop.network.planned = Some(same);
            let is_invited = console.invite(Port::First, desktop);
            desktop.network.planned = None;
            self.peer = console
                .remote_seat()
                .and_then(|it| it.peer)
                .filter(|_| is_invited)
                .ok_or(Refusal::Begun)?;
        }
        if desktop.network.journal(self.peer).rival != Some(theirs.id) {
            self.update(console, desktop, |journal| journal.rival = Some(theirs.id));
        }
        Ok(())
    }

    fn update(
        &self,
        console: &mut Console,
        desktop: &mut Desktop,
        change: impl FnOnce(&mut Journal),
    ) {
        change(desktop.network.journal(self.peer));
        if self.is_seated(console) {
            console.save_link(desktop);
        }
    }

    /// Names a fault of the line, or gives it back if trying again cannot help.
    fn complain(
        &mut self,
        fault: Fault,
        console: &mut Console,
        desktop: &mut Desktop,
    ) -> Result<(), Fault> {
        let journal = desktop.network.journal(self.peer);
        let is_wrong_party = matches!(
            fault,
            Fault::WrongCode | Fault::OtherVersion | Fault::NotParlour | Fault::Nobody
        );
        match (&journal.way, &fault) {
            _ if !self.is_seated(console) && self.game_due.is_none() => return Err(fault),
            _ if is_wrong_party && !is_host(journal) => return Err(fault),
            (_, Fault::WrongCode) => console.say(Port::First, &Notice::WrongGuess),
            // The friend has not started the game again yet.
            (Way::Dial(_), Fault::Io(_)) => {}
            _ if std::mem::replace(&mut self.has_complained, true) => {}
            (Way::Relay(place), _) if !is_wrong_party => {
                self.rising_until = None;
                console.say(Port::First, &Notice::Retrying(&place.url, &fault));
            }
            _ => console.say(Port::First, &Notice::Ignored(&fault)),
        }
        Ok(())
    }
}

pub(super) const fn is_host(journal: &Journal) -> bool {
    match &journal.way {
        Way::Listen(_) => true,
        Way::Dial(_) => false,
        Way::Relay(place) => place.is_host,
    }
}

fn channel(key: Key, journal: &Journal) -> Channel {
    Channel::new(key, is_host(journal), journal, Instant::now())
}

/// What the player is to tell a friend who is not there.
pub(super) fn invitation(journal: &Journal) -> Option<Invitation> {
    match &journal.way {
        Way::Listen(address) => Invitation::new(&direct_code(journal).to_string(), address),
        Way::Relay(place) if place.is_host && place.key.is_none() => {
            let code = Code { nameplate: Some(place.nameplate?), ..direct_code(journal) };
            Invitation::new(&code.to_string(), "")
        }
        Way::Relay(_) | Way::Dial(_) => None,
    }
}
