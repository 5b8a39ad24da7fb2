//! "Join a friend", which takes a code, and the command `invite`.

use parlour_core::console::Port;
use parlour_core::console::app::{
    App, Command, CommandSpec, Context, Entry, Event, Expects, GameKind, Group, INVITE, Input, Job,
    Listed, Needs, Poster, Prompt, Refusal, Reset, Scene, Service, Show, Supplies, Words,
};
use parlour_core::console::widgets::{Form, MARGIN, Page, Paint, Surface};
use parlour_core::start::Start;

use crate::net::{Address, Code, Target};

const TITLE: Words = Words::new("Join a friend", "Войти к другу", "Σύνδεση με φίλο");
const ABOUT: [Words; 2] = [
    Words::new(
        "Your friend picks a game and \"Friend online\", and tells you its code.",
        "Друг выбирает игру и «Друг по сети», а потом сообщает вам код.",
        "Ο φίλος σας διαλέγει παιχνίδι και «Φίλος online», και σας λέει τον κωδικό.",
    ),
    Words::new(
        "If your friend's screen shows an address, type that first.",
        "Если у друга на экране есть адрес, сначала введите его.",
        "Αν η οθόνη του δείχνει διεύθυνση, γράψτε πρώτα αυτήν.",
    ),
];
const ASK: Words = Words::new(
    "Type the code, such as 7-042-718-365.",
    "Введите код, например 7-042-718-365.",
    "Γράψτε τον κωδικό, όπως 7-042-718-365.",
);
const ASK_DIRECT: Words = Words::new(
    "Type the code of the game there, such as 042-718-365.",
    "Введите код той игры, например 042-718-365.",
    "Γράψτε τον κωδικό εκείνου του παιχνιδιού, όπως 042-718-365.",
);
const NOT_A_CODE: Words = Words::new(
    "That is not a code. A code has ten digits or more, or nine after an address.",
    "Это не код. В коде не меньше десяти цифр, а после адреса — девять.",
    "Αυτό δεν είναι κωδικός. Έχει δέκα ψηφία ή περισσότερα, ή εννέα μετά από διεύθυνση.",
);
const WAIT: Words =
    Words::new("Looking for your friend.", "Ищем вашего друга.", "Αναζήτηση του φίλου σας.");

/// All that it takes to join a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    /// Without one, the two meet at the relay.
    pub(crate) address: Option<Address>,
    pub(crate) code: Code,
}

impl Attempt {
    /// `None` unless the text is the nine digits that a listening game shows.
    pub(crate) fn direct(address: &Address, text: &str) -> Option<Self> {
        let code = Code::parse(text).filter(Code::is_direct)?;
        Some(Self { address: Some(address.clone()), code })
    }
}

#[derive(Debug, Default)]
pub(crate) struct Join {
    /// One whose code is being asked for.
    address: Option<Address>,
    attempt: Option<Attempt>,
    has_failed: bool,
    /// What came with the command `join`, which is read once the port has sat down.
    typed: String,
}

impl Join {
    /// What the event loop is to try, for as long as this gives it.
    pub(crate) const fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// After a wrong code, only the code is asked for again.
    pub(crate) fn fail(&mut self, is_code_wrong: bool) {
        self.address = self.attempt.take().and_then(|it| it.address).filter(|_| is_code_wrong);
        self.has_failed = true;
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let direct = self.address.as_ref().and_then(|it| Attempt::direct(it, text));
        (self.address, self.attempt) = match Target::parse(text) {
            _ if direct.is_some() => (None, direct),
            target => match target? {
                Target::Relay(code) if self.address.is_none() => {
                    (None, Some(Attempt { address: None, code }))
                }
                Target::Direct(address) if self.address.is_none() => (Some(address), None),
                _ => return None,
            },
        };
        Some(())
    }
}

impl Listed for Join {
    /// What has been typed already.
    type Start<'a> = &'a str;

    const ENTRIES: &[Entry] = &[Entry {
        poster: Poster::new(
            Group::Play,
            Words::new(
                "Type the code from a friend's screen, and play from anywhere.",
                "Введите код с экрана друга и играйте откуда угодно.",
                "Γράψτε τον κωδικό από την οθόνη ενός φίλου και παίξτε από παντού.",
            ),
        ),
        notation: &ABOUT[1],
        ..Entry::new(
            GameKind::Join,
            Words::new("friend", "друг", "φίλος"),
            TITLE,
            &ABOUT[0],
            |_| Start::Join(""),
        )
    }];
    const COMMANDS: &[Command<Self>] = &[];

    fn open(&mut self, typed: &str, _: &mut Supplies) -> Result<(), Refusal> {
        typed.clone_into(&mut self.typed);
        Ok(())
    }
}

impl App for Join {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, _: &Scene, form: &mut Form) -> Prompt {
        form.ask(match self {
            Self { attempt: Some(_), .. } => WAIT,
            Self { address: Some(_), .. } => ASK_DIRECT,
            _ => ASK,
        });
        let has_begun = self.attempt.is_some() || self.address.is_some();
        Prompt::new(Expects::Line, if has_begun { &["cancel"] } else { &[] })
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Input(Input::Line(text)) => {
                self.read(text).unwrap_or_else(|| cx.complain(text, NOT_A_CODE))
            }
            Event::Seated if !self.typed.is_empty() => {
                let typed = std::mem::take(&mut self.typed);
                self.read(&typed).unwrap_or_else(|| cx.say(NOT_A_CODE));
            }
            Event::Step => self.has_failed = false,
            _ => return false,
        }
        cx.show(Show::Prompt);
        true
    }

    fn reset(&mut self, _: Port, reset: Reset) {
        if reset != Reset::Dialog {
            (self.address, self.attempt) = (None, None);
        }
    }

    fn draw(&self, surface: &mut Surface) {
        let top = surface.height.saturating_sub(5) / 2;
        surface.say(MARGIN, top, TITLE, Paint::Strong);
        surface.say(MARGIN, top + 2, ABOUT[0], Paint::Plain);
        surface.say(MARGIN, top + 3, ABOUT[1], Paint::Faint);
    }

    fn print(&self, page: &mut Page) {
        ABOUT.iter().for_each(|it| page.say(it));
    }

    fn job(&self, _: &Scene) -> Option<Job> {
        self.has_failed.then_some(Job::Step)
    }
}

/// The command that offers a game's other seat. The menu has "Friend online" where it exists.
#[derive(Debug)]
pub(crate) struct Invite;

impl Invite {
    pub(crate) const IDLE: Self = Self;
}

impl Service for Invite {
    fn commands() -> &'static [Command<Self>] {
        const SPEC: CommandSpec = CommandSpec::new(
            Words::new(INVITE, "пригласить", "πρόσκληση"),
            Words::new(
                "gives the other seat to a friend online, by a new code",
                "отдать второе место другу по сети, по новому коду",
                "δίνει την άλλη θέση σε φίλο online, με νέο κωδικό",
            ),
        )
        .needs(Needs::Game)
        .until_over();
        &[Command { spec: SPEC, run: |_, _, cx| cx.next.invite() }]
    }
}
