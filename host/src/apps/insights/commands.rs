//! The command that opens the insights from anywhere, and their own.

use parlour_core::chess::puzzle::Topic;
use parlour_core::console::app::{
    Argument, Command, CommandSpec, Context, Launch, Service, Show, Words,
};
use parlour_core::start::{Start, Training};

use super::{Insights, text};

const INSIGHTS: CommandSpec = CommandSpec::new(
    text::NAME,
    Words::new(
        "shows your results and mistakes, or those of NAME",
        "ваши результаты и ошибки или игрока ИМЯ",
        "δείχνει τα αποτελέσματα και τα λάθη σας, ή του παίκτη ΟΝΟΜΑ",
    ),
)
.takes(Argument::Text)
.unlisted();

const REVIEW: CommandSpec = CommandSpec::new(
    Words::new("review", "разбор", "ανασκόπηση"),
    Words::new(
        "reviews the games that are left, or the newest N of them",
        "разобрать оставшиеся партии или N самых новых из них",
        "κάνει ανασκόπηση στις υπόλοιπες παρτίδες, ή στις N νεότερες",
    ),
)
.takes(Argument::Text);

const HOW_MANY: Words = Words::new(
    "Give a number of games, or none for all.",
    "Укажите число партий или ничего, чтобы разобрать все.",
    "Δώστε αριθμό παρτίδων, ή τίποτα για όλες.",
);

const PAUSE: CommandSpec = CommandSpec::new(
    Words::new("pause", "пауза", "παύση"),
    Words::new(
        "stops the reviews for now",
        "приостановить разборы",
        "σταματά για τώρα τις ανασκοπήσεις",
    ),
);

const REPORT: CommandSpec = CommandSpec::new(
    Words::new("report", "отчёт", "αναφορά"),
    Words::new(
        "shows the charts as they are now",
        "показать итоги на этот момент",
        "δείχνει τα γραφήματα όπως είναι τώρα",
    ),
);

const PRACTISE: CommandSpec = CommandSpec::new(
    Words::new("practise", "тренировка", "εξάσκηση"),
    Words::new(
        "trains on your own mistakes",
        "решать задачи из своих ошибок",
        "εξάσκηση στα δικά σας λάθη",
    ),
)
.aliases(&["practice"]);

pub(super) const COMMANDS: &[Command<Insights>] = &[
    Command { spec: REVIEW, run: review },
    Command {
        spec: PAUSE,
        run: |it, _, cx| {
            it.quota = 0;
            cx.show(Show::Prompt);
        },
    },
    Command { spec: REPORT, run: |it, _, cx| it.report(cx) },
    Command {
        spec: PRACTISE,
        run: |_, _, cx| {
            _ = cx.open(Launch::new(Start::Puzzles(Training {
                topic: Topic::Mistakes,
                rating: None,
            })))
        },
    },
];

fn review(insights: &mut Insights, count: &str, cx: &mut Context) {
    match if count.is_empty() { Ok(usize::MAX) } else { count.parse() } {
        _ if insights.career.games.is_empty() => insights.report(cx),
        _ if insights.reviewing.is_none() => cx.say(text::REVIEWED),
        Ok(count) => {
            insights.quota = count;
            cx.drop_question();
        }
        Err(_) => cx.say(HOW_MANY),
    }
}

/// Offers `insights` wherever a port is.
#[derive(Debug)]
pub(crate) struct InsightsCommand;

impl InsightsCommand {
    pub(crate) const IDLE: Self = Self;
}

impl Service for InsightsCommand {
    fn commands() -> &'static [Command<Self>] {
        // They always open.
        const {
            &[Command {
                spec: INSIGHTS,
                run: |_, name, cx| _ = cx.open(Launch::new(Start::Insights(name))),
            }]
        }
    }
}
