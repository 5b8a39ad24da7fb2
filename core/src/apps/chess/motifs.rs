//! Tactics in words. The Russian and Greek are model-made translations.

use core::fmt::{self, Formatter};

use crate::chess::Role;
use crate::chess::tactics::{Means, Motif, Pieces, Theme};
use crate::console::Language;
use crate::console::app::{Localize, Localizer, Words};

/// What a move does, to follow it in a sentence: "wins a rook for a knight with a fork".
#[derive(Clone, Copy, Debug)]
pub(crate) struct Does(pub(crate) Motif);

/// What a move lets the other side do: "loses a rook to a fork".
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allows(pub(crate) Motif);

impl Localize for Does {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let verbs = Verbs {
            mate: Words::new("mates in", "даёт мат в", "κάνει ματ σε"),
            promotion: Words::new("promotes a pawn", "проводит пешку", "προάγει στρατιώτη"),
            gain: Words::new("wins", "выигрывает", "κερδίζει"),
            by: "with",
        };
        verbs.write(self.0, localizer.language, f)
    }
}

impl Localize for Allows {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let verbs = Verbs {
            mate: Words::new("allows mate in", "допускает мат в", "επιτρέπει ματ σε"),
            promotion: Words::new(
                "lets a pawn promote",
                "позволяет провести пешку",
                "επιτρέπει προαγωγή",
            ),
            gain: Words::new("loses", "теряет", "χάνει"),
            by: "to",
        };
        verbs.write(self.0, localizer.language, f)
    }
}

struct Verbs {
    mate: Words,
    promotion: Words,
    gain: Words,
    /// What brings the theme in, in English.
    by: &'static str,
}

impl Verbs {
    fn write(&self, motif: Motif, language: Language, f: &mut Formatter<'_>) -> fmt::Result {
        match motif {
            Motif::Mate(moves) => {
                write!(f, "{} {moves}", self.mate.get(language))?;
                if language == Language::Russian {
                    f.write_str(russian_moves(moves))
                } else {
                    Ok(())
                }
            }
            Motif::Promotes => f.write_str(self.promotion.get(language)),
            Motif::Material { means, .. } => {
                write!(f, "{} {}", self.gain.get(language), MATERIAL.get(language))?;
                self.write_means(means, language, f)
            }
            Motif::Wins { trade, means, .. } => {
                write_pieces(self.gain.get(language), trade.won, language, f)?;
                write_pieces(FOR.get(language), trade.given, language, f)?;
                self.write_means(means, language, f)
            }
        }
    }

    fn write_means(
        &self,
        means: Option<Means>,
        language: Language,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let name = match means {
            None => return Ok(()),
            Some(Means::Trap) => return f.write_str(TRAPPED.get(language)),
            Some(Means::Tactic(Theme::HangingPiece)) => {
                return f.write_str(UNDEFENDED.get(language));
            }
            Some(Means::Tactic(theme)) => theme_name(theme).get(language),
        };
        match language {
            Language::English => write!(f, " {} a {name}", self.by),
            Language::Russian => write!(f, " ({name})"),
            Language::Greek => write!(f, " με {name}"),
        }
    }
}

const MATERIAL: Words = Words::new("material", "материал", "υλικό");
const FOR: Words = Words::new(" for", " за", " για");
const AND: Words = Words::new(" and", " и", " και");
const TRAPPED: Words =
    Words::new(", as a piece is trapped", " (фигура в ловушке)", ", γιατί παγιδεύεται ένα κομμάτι");
const UNDEFENDED: Words = Words::new(" that nothing defends", " без защиты", " χωρίς προστασία");

/// Nothing, not even the `opening` word, if there are none.
fn write_pieces(
    opening: &str,
    pieces: Pieces,
    language: Language,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let mut named = pieces.iter().zip([opening, AND.get(language)]);
    named.try_for_each(|((role, count), word)| {
        write!(f, "{word} {}", object(role, count).get(language))
    })
}

const fn russian_moves(count: u8) -> &'static str {
    match (count % 10, count / 10 % 10) {
        (_, 1) | (0 | 5.., _) => " ходов",
        (1, _) => " ход",
        _ => " хода",
    }
}

/// One piece or two, in the accusative.
pub(super) const fn object(role: Role, count: u8) -> Words {
    match (role, count) {
        (Role::Pawn, 1) => Words::new("a pawn", "пешку", "στρατιώτη"),
        (Role::Pawn, _) => Words::new("two pawns", "две пешки", "δύο στρατιώτες"),
        (Role::Knight, 1) => Words::new("a knight", "коня", "ίππο"),
        (Role::Knight, _) => Words::new("two knights", "двух коней", "δύο ίππους"),
        (Role::Bishop, 1) => Words::new("a bishop", "слона", "αξιωματικό"),
        (Role::Bishop, _) => Words::new("two bishops", "двух слонов", "δύο αξιωματικούς"),
        (Role::Rook, 1) => Words::new("a rook", "ладью", "πύργο"),
        (Role::Rook, _) => Words::new("two rooks", "две ладьи", "δύο πύργους"),
        (_, 1) => Words::new("the queen", "ферзя", "τη βασίλισσα"),
        _ => Words::new("two queens", "двух ферзей", "δύο βασίλισσες"),
    }
}

pub(crate) const fn theme_name(theme: Theme) -> Words {
    match theme {
        Theme::MateInOne => Words::new("mate in one", "мат в один ход", "ματ σε μία"),
        Theme::MateInTwo => Words::new("mate in two", "мат в два хода", "ματ σε δύο"),
        Theme::MateInThree => Words::new("mate in three", "мат в три хода", "ματ σε τρεις"),
        Theme::Mate => Words::new("mate", "мат", "ματ"),
        Theme::BackRank => Words::new("back rank", "последняя горизонталь", "τελευταία γραμμή"),
        Theme::HangingPiece => {
            Words::new("hanging piece", "незащищённая фигура", "αφύλακτο κομμάτι")
        }
        Theme::Fork => Words::new("fork", "вилка", "πιρούνι"),
        Theme::Skewer => Words::new("skewer", "сквозной удар", "σούβλα"),
        Theme::DiscoveredAttack => {
            Words::new("discovered attack", "вскрытое нападение", "αποκάλυψη")
        }
        Theme::Pin => Words::new("pin", "связка", "κάρφωμα"),
        Theme::Deflection => Words::new("deflection", "отвлечение", "εκτροπή"),
        Theme::Attraction => Words::new("attraction", "завлечение", "έλξη"),
        Theme::Promotion => Words::new("promotion", "превращение", "προαγωγή"),
        Theme::Sacrifice => Words::new("sacrifice", "жертва", "θυσία"),
        Theme::Endgame => Words::new("endgame", "эндшпиль", "φινάλε"),
    }
}
