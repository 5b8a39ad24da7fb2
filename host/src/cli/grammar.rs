//! The commands and their arguments, with help in the user's language.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use clap_complete::Shell;
use parlour_core::apps::lessons::Lesson;
use parlour_core::battleship::Battleship8x8;
use parlour_core::chess::Position;
use parlour_core::chess::puzzle::Topic;
use parlour_core::chess::review::Review;
use parlour_core::console::{Difficulty, GameKind, Language, Style, TimeControl};

use super::Side;
use super::values::{self, checked, number, one_of};
use crate::message::Message;
use crate::net::{Address, RelayUrl};

const SKILLS: [&str; 3] = ["easy", "medium", "hard"];
const CHESS_LEVELS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "max"];

/// Far deeper than a count can finish, and shallow enough for any stack.
const MAX_PERFT_DEPTH: u8 = 32;

/// A quarter of an hour for each position.
const MAX_REVIEW_NODES: u64 = 1_000_000_000;

/// The whole command line.
pub(super) fn parlour(language: Language) -> Command {
    let grammar = Grammar(language);
    let parlour = grammar
        .command("parlour", Message::About)
        .bin_name("parlour")
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .subcommand_help_heading(grammar.say(Message::Commands))
        .args(grammar.common_options())
        .subcommands(grammar.games())
        .subcommand(grammar.learn())
        .subcommand(super::lichess::command(grammar))
        .subcommand(grammar.puzzles())
        .subcommands(grammar.analysis())
        .subcommands(grammar.library())
        .subcommand(grammar.repertoire())
        .subcommands(grammar.tools());
    // The parser's own `help` command is in English, and takes no `--lang`.
    let names = parlour.get_subcommands().map(|command| command.get_name().to_owned());
    let topic = grammar.positional("topic", "COMMAND", Message::HelpTopic).required(false);
    let topic = topic.value_parser(PossibleValuesParser::new(names));
    parlour.subcommand(grammar.command("help", Message::HelpHelp).arg(topic))
}

#[derive(Clone, Copy)]
pub(super) struct Grammar(pub(super) Language);

impl Grammar {
    fn common_options(self) -> impl Iterator<Item = Arg> {
        let global = [
            self.option("lang", "LANG", Message::HelpLang)
                .value_parser(one_of::<Language>(Language::ALL.iter().map(|it| it.name()))),
            self.option("style", "STYLE", Message::HelpStyle)
                .value_parser(one_of::<Style>(Style::ALL.iter().map(|it| it.name()))),
            self.option("seed", "N", Message::HelpSeed).value_parser(number(0, u64::MAX, self.0)),
            self.flag("no-save", Message::HelpNoSave),
            self.option("encoding", "NAME", Message::HelpEncoding)
                .value_parser(checked(values::encoding, self.say(Message::ExpectedEncoding))),
            self.option("relay", "URL", Message::HelpRelay)
                .value_parser(checked(RelayUrl::parse, self.say(Message::ExpectedRelay))),
            self.flag("help", Message::HelpHelp).short('h').action(ArgAction::Help),
        ];
        let version = self.flag("version", Message::HelpVersion).short('V');
        (global.into_iter().map(|option| option.global(true)))
            .chain([version.action(ArgAction::Version)])
            .map(move |option| option.help_heading(self.say(Message::CommonOptions)))
    }

    fn games(self) -> [Command; 4] {
        let battleship = |kind: GameKind, about| {
            self.command(kind.name(), about)
                .arg(self.vs(Message::HelpVsBattleship, SKILLS))
                .args(self.routes().map(|it| it.conflicts_with("vs")))
        };
        let chess = |kind: GameKind, about| {
            self.command(kind.name(), about)
                .arg(self.vs(Message::HelpVsChess, SKILLS.into_iter().chain(CHESS_LEVELS)))
                .args(self.routes().map(|it| it.conflicts_with("vs")))
                .args(self.chess_options())
        };
        [
            battleship(GameKind::Battleship, Message::AboutBattleship)
                .args(self.rule_options(true))
                .arg(self.axes()),
            battleship(GameKind::Battleship8, Message::AboutBattleship8).args(self.hunt_options()),
            chess(GameKind::Chess, Message::AboutChess)
                .arg(self.chess960())
                .arg(self.engine().conflicts_with_all(["vs", "rating", "listen", "invite"])),
            chess(GameKind::SimpleChess, Message::AboutSimpleChess),
        ]
    }

    fn hunt_options(self) -> [Arg; 3] {
        [
            self.option("map", "N", Message::HelpMap)
                .value_parser(checked(Battleship8x8::read_map, self.say(Message::ExpectedMap)))
                .allow_hyphen_values(true)
                .conflicts_with_all(["vs", "listen", "invite"]),
            self.option("shots", "CELLS", Message::HelpShots)
                .num_args(1..)
                .action(ArgAction::Append)
                .requires("map")
                .conflicts_with_all(["vs", "listen", "invite", "solo"]),
            self.flag("solo", Message::HelpSolo)
                .conflicts_with_all(["vs", "listen", "invite", "map"]),
        ]
    }

    fn chess_options(self) -> [Arg; 6] {
        let side = PossibleValuesParser::new(["white", "black", "random"]).map(|name| {
            match name.to_lowercase().as_str() {
                "white" => Side::White,
                "black" => Side::Black,
                _ => Side::Random,
            }
        });
        let clock = |text: &str| text.parse::<TimeControl>().ok();
        let (least, most) = Difficulty::RATINGS.into_inner();
        [
            self.option("rating", "N", Message::HelpRating { least, most })
                .value_parser(number(least, most, self.0))
                .conflicts_with_all(["vs", "listen", "invite"]),
            self.option("fen", "FEN", Message::HelpFen).conflicts_with_all(["pgn", "game"]),
            path(self.option("pgn", "FILE", Message::HelpPgn)),
            self.option("game", "N", Message::HelpGame)
                .value_parser(number(1, u32::MAX, self.0))
                .requires("pgn"),
            self.option("side", "SIDE", Message::HelpSide).value_parser(side),
            self.option("clock", "M+S", Message::HelpClock)
                .value_parser(checked(clock, self.say(Message::ExpectedClock))),
        ]
    }

    fn engine(self) -> Arg {
        path(self.option("engine", "PROGRAM", Message::HelpEngine))
            .value_hint(ValueHint::CommandName)
    }

    fn chess960(self) -> Arg {
        self.option("960", "N", Message::HelpChess960)
            .value_parser(number(0, Position::CHESS960_STARTS - 1, self.0))
            .num_args(0..=1)
            .conflicts_with_all(["fen", "pgn", "game"])
    }

    fn learn(self) -> Command {
        let keys: Vec<_> = Lesson::all().map(|it| it.key).collect();
        let expected = format!("1-{}, {}", keys.len(), keys.join(", "));
        let lesson = checked(|name| Some(name.parse::<&Lesson>().ok()?.number), expected);
        let lesson = self.positional("lesson", "LESSON", Message::HelpLesson).value_parser(lesson);
        self.command("learn", Message::AboutLearn).arg(lesson.required(false))
    }

    fn puzzles(self) -> Command {
        let (least, most) = Topic::RATINGS.into_inner();
        self.command("puzzles", Message::AboutPuzzles).args([
            path(self.positional("file", "FILE", Message::HelpPuzzleFile)).required(false),
            self.option("theme", "THEME", Message::HelpTheme),
            self.option("rating", "N", Message::HelpPuzzleRating)
                .value_parser(number(least, most, self.0)),
            self.flag("export", Message::HelpExport).conflicts_with_all(["file", "rating"]),
        ])
    }

    fn analysis(self) -> [Command; 3] {
        let file = |id| path(self.positional(id, "FILE", Message::HelpPgnFile));
        let game = |help| self.option("game", "N", help).value_parser(number(1, u32::MAX, self.0));
        let nodes = self.option("nodes", "N", Message::HelpNodes(Review::NODES));
        let threads = self.option("threads", "N", Message::HelpThreads);
        [
            self.command("analyse", Message::AboutAnalyse)
                .aliases(["analyze", "analysis"])
                .arg(file("pgn").required(false))
                .arg(self.engine())
                .arg(game(Message::HelpGame).requires("pgn"))
                .arg(
                    self.option("fen", "FEN", Message::HelpFen).conflicts_with_all(["pgn", "game"]),
                ),
            self.command("games", Message::AboutGames).arg(
                self.positional("words", "WORD", Message::HelpWords).required(false).num_args(1..),
            ),
            self.command("review", Message::AboutReview)
                .arg(file("file"))
                .arg(game(Message::HelpOnlyGame))
                .arg(self.engine())
                .arg(nodes.value_parser(number(1, MAX_REVIEW_NODES, self.0)))
                .arg(threads.value_parser(number(1, u8::MAX, self.0))),
        ]
    }

    fn tools(self) -> [Command; 8] {
        let target = self.positional("target", "CODE", Message::HelpTarget).num_args(1..);
        let depth = self.positional("depth", "DEPTH", Message::HelpDepth);
        let shell = self.positional("shell", "SHELL", Message::AboutCompletions);
        let file = |help| path(self.positional("file", "FILE", help));
        [
            self.command("resume", Message::AboutResume)
                .arg(file(Message::HelpSavedFile).required(false))
                .arg(self.engine())
                .args(self.routes()),
            self.command("join", Message::AboutJoin).arg(target),
            self.command("pgn", Message::AboutPgn).arg(file(Message::HelpPgnFile)),
            self.command("sink", Message::AboutSink)
                .arg(file(Message::HelpFleetFile))
                .arg(self.vs(Message::HelpVsSink, SKILLS))
                .args(self.rule_options(false))
                .arg(self.flag("learn", Message::HelpLearn)),
            self.command("perft", Message::AboutPerft)
                .arg(depth.value_parser(number(0, MAX_PERFT_DEPTH, self.0)))
                .arg(self.option("fen", "FEN", Message::HelpFen)),
            self.command("uci", Message::AboutUci),
            self.command("completions", Message::AboutCompletions)
                .arg(shell.value_parser(value_parser!(Shell))),
            self.command("man", Message::AboutMan).arg(path(self.positional(
                "folder",
                "FOLDER",
                Message::AboutMan,
            ))),
        ]
    }

    fn vs(self, help: Message<'_>, levels: impl IntoIterator<Item = &'static str>) -> Arg {
        self.option("vs", "LEVEL", help).value_parser(one_of::<Difficulty>(levels))
    }

    fn routes(self) -> [Arg; 2] {
        let address = checked(Address::parse, self.say(Message::ExpectedAddress));
        [
            self.flag("invite", Message::HelpInvite).conflicts_with("listen"),
            self.option("listen", "ADDR", Message::HelpListen).value_parser(address),
        ]
    }

    pub(super) fn command(self, name: &'static str, about: Message<'_>) -> Command {
        let usage = self.say(Message::Usage);
        Command::new(name)
            .about(self.say(about))
            .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}"))
    }

    pub(super) fn flag(self, name: &'static str, help: Message<'_>) -> Arg {
        Arg::new(name)
            .long(name)
            .action(ArgAction::SetTrue)
            .help(self.say(help))
            .help_heading(self.say(Message::Options))
    }

    pub(super) fn option(self, name: &'static str, value: &'static str, help: Message<'_>) -> Arg {
        self.positional(name, value, help)
            .long(name)
            .required(false)
            .help_heading(self.say(Message::Options))
    }

    pub(super) fn positional(
        self,
        id: &'static str,
        value: &'static str,
        help: Message<'_>,
    ) -> Arg {
        Arg::new(id)
            .value_name(value)
            .value_hint(ValueHint::Other)
            .required(true)
            .ignore_case(true)
            .allow_negative_numbers(true)
            .help(self.say(help))
            .help_heading(self.say(Message::Arguments))
            // The translated help names the values; the parser's own list would be in English.
            .hide_possible_values(true)
    }

    pub(super) fn say(self, message: Message<'_>) -> String {
        message.text(self.0)
    }
}

pub(super) fn path(argument: Arg) -> Arg {
    argument.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_is_consistent_in_every_language() {
        for &language in Language::ALL {
            parlour(language).debug_assert();
        }
    }
}
