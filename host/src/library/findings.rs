//! What is kept of a review, for the insights.
//!
//! It is stored. Whatever sorts mistakes into kinds is therefore a word, which no enum's order can
//! change, and which a search can name: `mistake:endgame`.

use parlour_core::chess::Color;
use serde::{Deserialize, Serialize};

/// The label that every mistake has.
pub(crate) const ANY: &str = "any";

/// White's and Black's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Findings(pub(crate) [Play; 2]);

/// How one side played.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Play {
    /// In hundredths of a percent.
    pub(crate) accuracy: Option<u16>,
    /// How many of its moves had each label of a phase, or of the time left.
    pub(crate) moves: Vec<(String, u32)>,
    /// Blunders too, but no inaccuracies.
    pub(crate) mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// How many plies came before it.
    pub(crate) ply: u32,
    /// The key of the position that it was made in.
    pub(crate) position: u64,
    /// Its phase, and its theme and time left if they are known.
    pub(crate) labels: Vec<String>,
    /// The better line, in the codes of a save.
    pub(crate) better: Vec<u16>,
    /// Whether it has been offered to the player's puzzles.
    pub(crate) is_dealt: bool,
}

impl Findings {
    /// The first mistake of a side that has this label, or this key of a position in hexadecimal.
    pub(super) fn first(&self, side: Color, label: &str) -> Option<&Mistake> {
        let position = u64::from_str_radix(label, 16).ok();
        self.0[side as usize].mistakes.iter().find(|it| {
            label == ANY
                || position == Some(it.position)
                || it.labels.iter().any(|it| it.eq_ignore_ascii_case(label))
        })
    }
}
