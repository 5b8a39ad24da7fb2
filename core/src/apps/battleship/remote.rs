//! A duel with a friend's console, which keeps the other fleet to itself.

use core::fmt::{self, Formatter};

use super::Battleship;
use super::game::Battle;
use super::text::Dialect;
use crate::HAS_NETWORK;
use crate::battleship::sealed::{Call, Courier, Lie, Seal, Verdict};
use crate::battleship::{Cell, Cells, Duel, Player, SalvoError};
use crate::console::app::{Context, Localize, Localizer, Show, Table, Words};
use crate::console::{Attendance, Language, RemoteEvent};

pub(super) const PLEDGED: Words = Words::new(
    "Your fleet is sealed, and can no longer change.",
    "Ваш флот запечатан, менять его уже нельзя.",
    "Ο στόλος σας σφραγίστηκε και δεν αλλάζει πια.",
);
const SEEN: Words = Words::new(
    "This game began on your friend's machine, which has held your fleet.",
    "Игра началась на компьютере соперника, и ваш флот хранился там.",
    "Το παιχνίδι άρχισε στον υπολογιστή του φίλου σας, που είχε και τον στόλο σας.",
);

struct Wire<'a, 'b> {
    table: &'a mut Table,
    cx: &'a mut Context<'b>,
}

impl Courier for Wire<'_, '_> {
    fn send(&mut self, call: Call) {
        let mut room = [0; Call::MAX_BYTES];
        let bytes = postcard::to_slice(&call, &mut room);
        debug_assert!(bytes.is_ok(), "no call is longer than a pledge");
        self.table.tell(RemoteEvent::Data(bytes.unwrap_or_default()), self.cx);
    }

    fn digest(&mut self, bytes: &[u8]) -> [u8; 32] {
        self.cx.platform.network().map(|it| it.digest(bytes)).unwrap_or_default()
    }

    fn nonce(&mut self) -> [u8; 16] {
        let mut nonce = [0; _];
        self.cx.secret_rng().fill_bytes(&mut nonce);
        nonce
    }
}

impl Battleship {
    /// `None` unless the duel is with another console.
    fn with_seal<R>(
        &mut self,
        cx: &mut Context,
        action: impl FnOnce(&mut Seal, &mut Duel, &mut dyn Courier) -> R,
    ) -> Option<R> {
        let (true, Battle::Duel { duel, seal: Some(seal), .. }) = (HAS_NETWORK, &mut self.game)
        else {
            return None;
        };
        Some(action(seal, duel, &mut Wire { table: &mut self.table, cx }))
    }

    /// The other seat has become a friend's. A battle that is under way is pledged at once.
    pub(super) fn link_up(&mut self, has_joined: bool, cx: &mut Context) {
        let Some(rival) = self.table.seats.remote() else { return };
        let has_ships = self.game.duel().is_some_and(|it| !it.fleet(!rival).ships().is_empty());
        if has_joined && has_ships {
            cx.say(SEEN);
        }
        self.game.seal(rival);
        self.ports = Default::default();
        if self.game.is_ready(!rival) {
            self.pledge(cx);
        }
        cx.next.save();
    }

    pub(super) fn pledge(&mut self, cx: &mut Context) {
        self.with_seal(cx, |seal, duel, wire| seal.pledge(duel, wire));
    }

    /// Sends the shots off. `None` if the other fleet is here, and answers them itself.
    pub(super) fn send_shots(
        &mut self,
        salvo: Cells,
        cx: &mut Context,
    ) -> Option<Result<(), SalvoError>> {
        let sent = self.with_seal(cx, |seal, duel, wire| seal.fire(duel, salvo, wire))?;
        Some(sent.inspect(|()| {
            self.ports = Default::default();
            cx.show(Show::Prompt);
        }))
    }

    /// A duel that is decided ends when the other fleet has been checked. To resign then, or while
    /// the friend is away, ends it without that.
    pub(super) fn resign(&mut self, player: Player, cx: &mut Context) {
        let was_decided = self.game.duel().is_some_and(|it| it.winner().is_some());
        let is_theirs = self.table.seats.remote() == Some(player);
        let is_patient =
            is_theirs || !was_decided && self.table.remote.attendance == Attendance::Present;
        self.game.resign(player);
        self.with_seal(cx, |seal, duel, wire| {
            // A friend who has not shown the fleet yet knew of no other end, and has kept this one.
            if is_theirs && (duel.resigned().is_none() || player == Player::One) {
                duel.forfeit(player);
            }
            seal.conclude(duel, is_patient, wire);
        });
        self.moved_on(cx);
    }

    /// What is out of turn or unreadable changes nothing.
    pub(super) fn take_call(&mut self, bytes: &[u8], cx: &mut Context) {
        let Ok((call, [])) = postcard::take_from_bytes(bytes) else { return };
        let (was_placing, before) = (self.game.is_placing(), self.game.shots());
        if self.with_seal(cx, |seal, duel, wire| seal.receive(call, duel, wire)) != Some(Some(())) {
            return;
        }
        cx.next.save();
        self.game.note_toss();
        if self.game.shots() > before {
            self.say_shots(before, self.game.shots(), cx);
            self.moved_on(cx);
        } else if self.game.is_over() {
            self.moved_on(cx);
        } else if was_placing && !self.game.is_placing() {
            self.begin_if_ready(cx);
        }
    }

    /// Says what the check of the other fleet has found. True if that has decided the duel.
    pub(super) fn say_verdict(&self, cx: &mut Context) -> bool {
        let Battle::Duel { duel, seal: Some(seal), .. } = &self.game else { return false };
        let Some((verdict, player)) = seal.verdict().zip(self.table.seats.remote()) else {
            return false;
        };
        let is_cheated = matches!(verdict, Verdict::Cheated(_));
        if is_cheated || !duel.shots().is_empty() {
            let dialect = self.dialect(&cx.scene());
            cx.say(Finding { verdict, player, shots: duel.shots(), dialect });
        }
        is_cheated
    }
}

struct Finding<'a> {
    verdict: Verdict,
    player: Player,
    shots: &'a [Cell],
    dialect: Dialect,
}

impl Localize for Finding<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let lie = match self.verdict {
            Verdict::Honest => return HONEST.write(localizer, f),
            Verdict::Unchecked => return UNCHECKED.write(localizer, f),
            Verdict::Cheated(lie) => lie,
        };
        let who = localizer.subject(self.player);
        match localizer.language {
            Language::English => write!(f, "{who} has cheated: "),
            Language::Russian => write!(f, "{who} жульничает: "),
            Language::Greek => write!(f, "{who} έκλεψε: "),
        }?;
        name(lie).write(localizer, f)?;
        if let Lie::Answer(shot) = lie
            && let Some(cell) = self.shots.get(usize::from(shot))
        {
            write!(f, " {}", cell.label(self.dialect.axes))?;
        }
        f.write_str(".")
    }
}

const HONEST: Words = Words::new(
    "The other fleet has been checked: every answer was true.",
    "Флот соперника проверен: все ответы были верны.",
    "Ο αντίπαλος στόλος ελέγχθηκε: όλες οι απαντήσεις ήταν αληθινές.",
);
const UNCHECKED: Words = Words::new(
    "The other fleet was not shown, so its answers are unchecked.",
    "Флот соперника не показан, и его ответы не проверены.",
    "Ο αντίπαλος στόλος δεν φανερώθηκε, και οι απαντήσεις δεν ελέγχθηκαν.",
);

const fn name(lie: Lie) -> Words {
    match lie {
        Lie::Toss => Words::new(
            "the toss for the first shot was changed",
            "жребий первого выстрела подменён",
            "η κλήρωση της πρώτης βολής άλλαξε",
        ),
        Lie::Impossible => Words::new(
            "no fleet could give these answers",
            "такие ответы невозможны ни при каком флоте",
            "κανένας στόλος δεν δίνει τέτοιες απαντήσεις",
        ),
        Lie::MovedShip => Words::new(
            "a ship was moved after the fleet was sealed",
            "корабль передвинут после расстановки",
            "ένα πλοίο μετακινήθηκε μετά το σφράγισμα",
        ),
        Lie::IllegalFleet => Words::new(
            "the fleet breaks the rules",
            "флот расставлен не по правилам",
            "ο στόλος παραβαίνει τους κανόνες",
        ),
        Lie::Answer(_) => Words::new(
            "a false answer to the shot at",
            "ложный ответ на выстрел в",
            "ψευδής απάντηση στη βολή στο",
        ),
    }
}
