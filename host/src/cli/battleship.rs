//! The flags that choose Battleship's rules and axes.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches};
use parlour_core::battleship::{Reveal, Rules, RulesError, Turns};

use super::grammar::Grammar;
use super::value;
use super::values::{checked, number};
use crate::message::Message;

impl Grammar {
    /// `sink` prints single shots, so it has no use for the rules of turns, nor for Salvo.
    pub(super) fn rule_options(self, has_turns: bool) -> impl Iterator<Item = Arg> {
        let (presets, help) = match has_turns {
            true => (Rules::NAMED, Message::HelpRules),
            false => (&Rules::NAMED[..2], Message::HelpSinkRules),
        };
        let fleet = |text: &str| Rules::read_lengths(text).collect::<Option<Vec<u8>>>();
        let turns = self.option("turns", "TURNS", Message::HelpTurns);
        [
            self.option("rules", "RULES", help).value_parser(named(presets)),
            self.option("fleet", "LENGTHS", Message::HelpFleet)
                .value_parser(checked(fleet, self.say(Message::ExpectedFleet))),
            self.option("size", "N", Message::HelpSize).value_parser(number(
                Rules::MIN_SIZE,
                Rules::MAX_SIZE,
                self.0,
            )),
            self.option("touch", "yes|no", Message::HelpTouch)
                .value_parser(named(&[("yes", true), ("no", false)])),
            self.option("reveal", "WHAT", Message::HelpReveal).value_parser(named(Reveal::NAMED)),
        ]
        .into_iter()
        .chain(has_turns.then(|| turns.value_parser(named(Turns::NAMED))))
    }

    /// Its value is whether the axes have letters.
    pub(super) fn axes(self) -> Arg {
        self.option("axes", "AXES", Message::HelpAxes)
            .value_parser(named(&[("numbers", false), ("letters", true)]))
    }
}

/// One of these values by its name, in any letter case.
fn named<T: Copy + Send + Sync>(all: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&(name, _)| name)).try_map(move |name| {
        all.iter().find(|it| it.0.eq_ignore_ascii_case(&name)).map(|it| it.1).ok_or(name)
    })
}

/// The preset, with the house rules that the flags make of it.
pub(super) fn rules(matches: &ArgMatches) -> Result<Rules, RulesError> {
    let preset = value(matches, "rules").unwrap_or(Rules::Classic);
    preset
        .with_turns(value(matches, "turns").unwrap_or(preset.turns()))
        .with_reveal(value(matches, "reveal").unwrap_or(preset.reveal()))
        .with_layout(
            value(matches, "size").unwrap_or(preset.size()),
            &value(matches, "fleet").unwrap_or_else(|| preset.fleet().to_vec()),
            value(matches, "touch").unwrap_or(preset.may_touch()),
        )
}
