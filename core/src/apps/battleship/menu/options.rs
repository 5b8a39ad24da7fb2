//! Battleship's own part of a plan: rules as they are wished for, which may not fit yet.

use serde::{Deserialize, Serialize};

use crate::battleship::{Reveal, Rules, RulesError, Turns};
use crate::console::app::{Words, is_word, read_yes_or_no};

/// In the order of [`Rules::NAMED`].
const PRESETS: [Words; 3] = [
    Words::new("russian", "русские", "ρωσικοί"),
    Words::new("american", "американские", "αμερικανικοί"),
    Words::new("salvo", "залп", "ομοβροντία"),
];

/// The words of `new` that choose rules, for Tab.
pub(super) const WORDS: &[&str] = &["russian", "american", "salvo"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HouseRules {
    /// 0 until rules are chosen.
    pub(crate) size: u8,
    /// The lengths, and then zeros.
    pub(crate) fleet: [u8; Rules::MAX_SHIPS],
    /// Whether more ships were asked for than that holds.
    pub(crate) has_too_many: bool,
    pub(crate) may_touch: bool,
    /// Places in [`Turns::NAMED`] and [`Reveal::NAMED`].
    pub(crate) turns: u8,
    pub(crate) reveal: u8,
    /// A bit for each rule that a word of `new` has set, which a later preset leaves alone.
    pub(crate) typed: u8,
}

fn place<T>(named: &[(&str, T)], is_it: impl Fn(&(&str, T)) -> bool) -> Option<u8> {
    named.iter().position(is_it).map(|at| at as u8)
}

impl HouseRules {
    pub(crate) fn of(rules: &Rules) -> Self {
        let options = Self {
            size: rules.size(),
            may_touch: rules.may_touch(),
            turns: place(Turns::NAMED, |it| it.1 == rules.turns()).unwrap_or(0),
            reveal: place(Reveal::NAMED, |it| it.1 == rules.reveal()).unwrap_or(0),
            ..Self::default()
        };
        options.with_fleet(rules.fleet())
    }

    pub(super) fn with_fleet(mut self, lengths: &[u8]) -> Self {
        self.fleet = core::array::from_fn(|at| lengths.get(at).copied().unwrap_or(0));
        self.has_too_many = lengths.len() > Rules::MAX_SHIPS;
        self
    }

    pub(super) fn lengths(&self) -> &[u8] {
        self.fleet.split(|&length| length == 0).next().unwrap_or_default()
    }

    /// The rules, or why they do not fit. `None` if no rules are chosen.
    pub(crate) fn rules(&self, preset: Rules) -> Option<Result<Rules, RulesError>> {
        let (_, turns) = *Turns::NAMED.get(usize::from(self.turns)).filter(|_| self.size > 0)?;
        let (_, reveal) = *Reveal::NAMED.get(usize::from(self.reveal))?;
        let rules = preset.with_turns(turns).with_reveal(reveal);
        Some(match self.has_too_many {
            true => Err(RulesError::ShipCount),
            false => rules.with_layout(self.size, self.lengths(), self.may_touch),
        })
    }

    /// These options with a fleet such as `5,4,3`.
    pub(super) fn read_fleet(self, text: &str) -> Option<Self> {
        // A ship of no cells is refused as one that is too long is.
        let lengths =
            Rules::read_lengths(text).map(|it| Some(if it? == 0 { u8::MAX } else { it? }));
        let lengths: heapless::Vec<u8, { Rules::MAX_SHIPS + 1 }> =
            lengths.take(Rules::MAX_SHIPS + 1).collect::<Option<_>>()?;
        (!lengths.is_empty()).then(|| self.with_fleet(&lengths))
    }

    /// These options after a preset's name, a fleet, or `RULE=VALUE` as on the command line.
    pub(super) fn read(self, word: &str) -> Option<Self> {
        let (rule, value) = word
            .split_once('=')
            .unwrap_or((if word.contains(',') { "fleet" } else { "rules" }, word));
        let rules = ["size", "fleet", "touch", "turns", "reveal", "rules"];
        let rule = rules.iter().position(|it| is_word(rule, it))?;
        let options = match rule {
            0 => Self { size: value.parse::<u8>().ok()?.max(1), ..self },
            1 => self.read_fleet(value)?,
            2 => Self { may_touch: read_yes_or_no(value)?, ..self },
            3 => Self { turns: place(Turns::NAMED, |it| is_word(value, it.0))?, ..self },
            4 => Self { reveal: place(Reveal::NAMED, |it| is_word(value, it.0))?, ..self },
            _ => self.over(&Rules::NAMED[PRESETS.iter().position(|it| it.matches(value))?].1),
        };
        Some(Self { typed: self.typed | 1 << rule, ..options })
    }

    /// The `preset`, except for the rules that were typed.
    fn over(self, preset: &Rules) -> Self {
        let preset = Self::of(preset);
        let source = |rule: u8| if self.typed >> rule & 1 != 0 { self } else { preset };
        let Self { fleet, has_too_many, .. } = source(1);
        let (size, may_touch, turns, reveal) =
            (source(0).size, source(2).may_touch, source(3).turns, source(4).reveal);
        Self { size, fleet, has_too_many, may_touch, turns, reveal, ..self }
    }
}
