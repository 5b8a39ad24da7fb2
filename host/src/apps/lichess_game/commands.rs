//! The commands of a game on Lichess: its own, and those of the board that are no help.

use parlour_core::apps::Chess;
use parlour_core::console::Deal;
use parlour_core::console::app::{Argument, Command, CommandSpec, Context, Launch, Listed, Words};
use parlour_core::start::Start;

use super::LichessGame;
use crate::lichess::{Act, Message};

/// A command of the board's, by its English word.
const fn own(word: &str) -> &'static Command<Chess> {
    Command::find(Chess::COMMANDS, word).expect("the board has this command")
}

macro_rules! always {
    ($word:literal) => {
        Command {
            spec: own($word).spec,
            run: |it, text, cx| (const { own($word) }.run)(&mut it.chess, text, cx),
        }
    };
}

macro_rules! afterwards {
    ($word:literal) => {
        Command {
            spec: own($word).spec,
            run: |it, text, cx| match it.is_over() {
                true => (const { own($word) }.run)(&mut it.chess, text, cx),
                false => cx.say(Message::NoHelp),
            },
        }
    };
}

const fn never(word: &str) -> Command<LichessGame> {
    let spec = &own(word).spec;
    let spec = CommandSpec::new(spec.words(), spec.purpose()).takes(Argument::Text).until_over();
    Command { spec: spec.unlisted(), run: |_, _, cx| cx.say(Message::NoHelp) }
}

const DRAW: CommandSpec = CommandSpec::new(
    own("draw").spec.words(),
    Words::new(
        "offers a draw, or claims one",
        "предложить или потребовать ничью",
        "προτείνει ή ζητά ισοπαλία",
    ),
)
.until_over();

const CLAIM: CommandSpec = CommandSpec::new(
    Words::new("claim", "потребовать", "διεκδίκηση"),
    Words::new(
        "takes the win from an opponent who has left; \"claim draw\" a draw",
        "победа, если соперник ушёл; «потребовать ничья» — ничья",
        "νίκη αν ο αντίπαλος έφυγε· «διεκδίκηση ισοπαλία» για ισοπαλία",
    ),
)
.takes(Argument::Text)
.until_over();

pub(super) const COMMANDS: &[Command<LichessGame>] = &[
    Command { spec: DRAW, run: |_, _, cx| cx.next.offer(Deal::Draw) },
    always!("undo"),
    Command {
        spec: CommandSpec::new(
            Words::new("abort", "прервать", "ματαίωση"),
            Words::new(
                "calls the game off, until both sides have moved",
                "отменить партию, пока обе стороны не сделали ход",
                "ακυρώνει την παρτίδα, ώσπου να παίξουν και οι δύο",
            ),
        )
        .until_over(),
        run: |it, _, cx| match it.moves().len() {
            ..2 => it.acts.push(Act::Abort),
            _ => cx.say(Message::TooLateToAbort),
        },
    },
    Command { spec: CLAIM, run: LichessGame::claim },
    Command {
        spec: CommandSpec::new(
            Words::new("lobby", "лобби", "αίθουσα"),
            Words::new(
                "goes to the Lichess lobby",
                "в лобби Lichess",
                "πάει στην αίθουσα του Lichess",
            ),
        ),
        run: |_, _, cx| _ = cx.open(Launch::new(Start::Lichess(()))),
    },
    Command {
        spec: CommandSpec::new(
            Words::new("menu", "меню", "μενού"),
            Words::new("goes back to the menu", "вернуться в меню", "γυρίζει στο μενού"),
        ),
        run: |it, _, cx| match it.is_real_time && !it.is_over() {
            true => cx.say(Message::ClockRuns),
            false => cx.next.leave(),
        },
    },
    always!("last"),
    always!("rank"),
    always!("file"),
    always!("square"),
    always!("pieces"),
    always!("moves"),
    always!("clock"),
    always!("letters"),
    always!("flip"),
    always!("arrow"),
    always!("theme"),
    always!("look"),
    Command {
        spec: CommandSpec::new(
            own("fen").spec.words(),
            Words::new("prints the position", "показать позицию в FEN", "δείχνει τη θέση σε FEN"),
        ),
        run: |it, _, cx| (const { own("fen") }.run)(&mut it.chess, "", cx),
    },
    always!("pgn"),
    always!("back"),
    always!("next"),
    always!("start"),
    always!("end"),
    afterwards!("review"),
    afterwards!("analyse"),
    never("hint"),
    never("threat"),
    never("coach"),
];

impl LichessGame {
    fn claim(&mut self, what: &str, cx: &mut Context) {
        match what {
            _ if !self.notice.may_claim => cx.say(Message::NothingToClaim),
            "" => self.acts.push(Act::ClaimVictory),
            _ if DRAW.words().matches(what) => self.acts.push(Act::ClaimDraw),
            _ => cx.say(CLAIM.purpose()),
        }
    }
}
