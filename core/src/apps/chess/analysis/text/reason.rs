//! A review's reasons and its story, in words. The Russian and Greek are model-made translations.

use core::fmt::{self, Display, Formatter};

use super::{Message, numbered};
use crate::chess::review::{Course, Fault, Flaw, Story};
use crate::chess::tactics::{Point, Target};
use crate::chess::{Letters, Position, Role};
use crate::console::Language;
use crate::console::app::{Localize, Localizer, Words};

pub(crate) const HARD_TO_FIND: Words = Words::new(
    "The best move, and hard to find.",
    "Лучший ход, и найти его трудно.",
    "Η καλύτερη κίνηση, και δύσκολη να βρεθεί.",
);

/// Puts the `parts` in order where the words have `{}`.
fn fill(
    words: Words,
    language: Language,
    parts: &[&dyn Display],
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let mut parts = parts.iter();
    words.get(language).split("{}").try_for_each(|text| {
        f.write_str(text)?;
        parts.next().map_or(Ok(()), |part| part.fmt(f))
    })
}

/// Why a move is bad: what it allows, and what it misses. Nothing, if that is unsure.
pub(crate) struct Reason<'a>(pub(crate) &'a Fault, pub(crate) Letters);

impl Localize for Reason<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(fault, letters) = *self;
        let mut after: Position = fault.before;
        after.replay(fault.played).map_err(|_| fmt::Error)?;
        let (san, reply) = (|mv| fault.before.san_in(mv, letters), |mv| after.san_in(mv, letters));
        let (played, language) = (san(fault.played), localizer.language);
        match (fault.allowed, fault.flaw) {
            (Some(motif), _) => Message::Allows(&played, motif).write(localizer, f)?,
            (_, Some(flaw @ Flaw::Allows(mv, point))) => {
                fill(sentence(flaw), language, &[&played, &reply(mv), &localizer.say(point)], f)?;
            }
            (_, Some(flaw @ Flaw::Misses(mv, point))) => {
                fill(sentence(flaw), language, &[&san(mv), &localizer.say(point)], f)?;
            }
            (_, Some(flaw)) => fill(sentence(flaw), language, &[&played], f)?,
            (None, None) => {}
        }
        if let Some(mv) = fault.threat {
            fill(IGNORES, language, &[&reply(mv)], f)?;
        }
        if let Some((motif, best)) = fault.missed.zip(fault.best) {
            f.write_str(if fault.allowed.is_some() || fault.flaw.is_some() { " " } else { "" })?;
            Message::Misses(&san(best), motif).write(localizer, f)?;
        }
        Ok(())
    }
}

const IGNORES: Words = Words::new(
    " It ignores the threat of {}.",
    " Не отражена угроза {}.",
    " Αγνοεί την απειλή {}.",
);

const fn sentence(flaw: Flaw) -> Words {
    match flaw {
        Flaw::Stalemates => {
            Words::new("{} is stalemate.", "После {} пат.", "Μετά το {} είναι πατ.")
        }
        Flaw::AllowsDraw => Words::new(
            "{} allows a draw to be claimed.",
            "Ход {} позволяет потребовать ничью.",
            "Η κίνηση {} επιτρέπει να ζητηθεί ισοπαλία.",
        ),
        Flaw::AllowsPerpetual => Words::new(
            "{} allows perpetual check.",
            "Ход {} допускает вечный шах.",
            "Η κίνηση {} επιτρέπει διαρκές σαχ.",
        ),
        Flaw::TradesIntoDraw => Words::new(
            "{} trades a winning position for a level ending.",
            "Ход {} ведёт к размену: вместо выигрыша равный эндшпиль.",
            "Η κίνηση {} αλλάζει μια κερδισμένη θέση με ισόπαλο φινάλε.",
        ),
        Flaw::WeakensKing => Words::new(
            "{} takes a pawn from the king's shelter.",
            "Ход {} уводит пешку из прикрытия короля.",
            "Η κίνηση {} παίρνει έναν στρατιώτη από την κάλυψη του βασιλιά.",
        ),
        Flaw::Allows(..) => Words::new(
            "{} allows {}, which {}.",
            "Ход {} допускает ответ {}: он {}.",
            "Η κίνηση {} επιτρέπει {}, που {}.",
        ),
        Flaw::Misses(..) => Words::new(
            "It misses {}, which {}.",
            "Упущен ход {}: он {}.",
            "Χάθηκε η κίνηση {}, που {}.",
        ),
    }
}

/// To follow a move in a sentence: "attacks the queen on d8".
impl Localize for Point {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let w = Words::new;
        let (words, targets): (_, &[Target]) = match *self {
            Self::Takes(it) => (w("takes {}", "забирает {}", "παίρνει {}"), &[it]),
            Self::ThreatensMate => (w("threatens mate", "грозит матом", "απειλεί ματ"), &[]),
            Self::AttacksBoth(one, other) => (
                w("attacks both {} and {}", "атакует и {}, и {}", "απειλεί και {} και {}"),
                &[one, other],
            ),
            Self::OpensKing => {
                (w("lays the king open", "вскрывает позицию короля", "εκθέτει τον βασιλιά"), &[])
            }
            Self::StopsCastling => {
                (w("stops castling", "лишает короля рокировки", "στερεί το ροκέ"), &[])
            }
            Self::PushesPassedPawn => (
                w("advances a passed pawn", "продвигает проходную", "προωθεί ελεύθερο στρατιώτη"),
                &[],
            ),
            Self::MakesPassedPawn => (
                w("makes a passed pawn", "создаёт проходную", "δημιουργεί ελεύθερο στρατιώτη"),
                &[],
            ),
            Self::Attacks(it) => (w("attacks {}", "атакует {}", "απειλεί {}"), &[it]),
            Self::Pins(it) => (w("pins {}", "связывает {}", "καρφώνει {}"), &[it]),
            Self::DoublesPawns => {
                (w("doubles the pawns", "сдваивает пешки", "διπλώνει τους στρατιώτες"), &[])
            }
            Self::Saves(it) => (w("saves {}", "спасает {}", "σώζει {}"), &[it]),
            Self::Castles => (
                w(
                    "takes the king out of the centre",
                    "уводит короля из центра",
                    "βγάζει τον βασιλιά από το κέντρο",
                ),
                &[],
            ),
            Self::Develops => {
                (w("develops a piece", "развивает фигуру", "αναπτύσσει ένα κομμάτι"), &[])
            }
        };
        let [one, other] = [0, 1].map(|at| {
            fmt::from_fn(move |f| targets.get(at).map_or(Ok(()), |it| it.write(localizer, f)))
        });
        fill(words, localizer.language, &[&one, &other], f)
    }
}

/// In the accusative.
impl Localize for Target {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let (Self(role, square), language) = (*self, localizer.language);
        let name = match role {
            Role::Pawn => Words::new("the pawn", "пешку", "τον στρατιώτη"),
            Role::Knight => Words::new("the knight", "коня", "τον ίππο"),
            Role::Bishop => Words::new("the bishop", "слона", "τον αξιωματικό"),
            Role::Rook => Words::new("the rook", "ладью", "τον πύργο"),
            Role::Queen => Words::new("the queen", "ферзя", "τη βασίλισσα"),
            Role::King => Words::new("the king", "короля", "τον βασιλιά"),
        };
        write!(f, "{} {} {square}", name.get(language), Words::new("on", "на", "στο").get(language))
    }
}

/// A game in two sentences: who was ahead, and what cost most.
pub(crate) struct Told<'a>(pub(crate) &'a Story, pub(crate) Letters);

impl Localize for Told<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        let (&Self(story, letters), language) = (self, localizer.language);
        let (words, lead) = match story.course {
            Course::Level => (LEVEL, None),
            Course::Led(side, number) => (LED, Some((side, number))),
            Course::Turned(side, number) => (TURNED, Some((side, number))),
            Course::Slipped(side, number) => (SLIPPED, Some((side, number))),
        };
        match lead {
            Some((side, number)) => {
                fill(words, language, &[&side.pick(WHITE, BLACK).get(language), &number], f)?;
            }
            None => words.write(localizer, f)?,
        }
        match story.costliest {
            Some((before, mv)) => {
                fill(COSTLIEST, language, &[&numbered(letters, before, [mv].into_iter())], f)
            }
            None => FAULTLESS.write(localizer, f),
        }
    }
}

const WHITE: Words = Words::new("White", "Белые", "Τα λευκά");
const BLACK: Words = Words::new("Black", "Чёрные", "Τα μαύρα");
const LEVEL: Words = Words::new(
    "Neither side was ever clearly ahead.",
    "Явного перевеса не было ни у кого.",
    "Καμία πλευρά δεν είχε ποτέ σαφή υπεροχή.",
);
const LED: Words = Words::new(
    "{} was clearly ahead from move {} on.",
    "{} имели явный перевес с {}-го хода.",
    "{} είχαν σαφή υπεροχή από την κίνηση {}.",
);
const TURNED: Words = Words::new(
    "{} came from behind, and led from move {} on.",
    "{} отыгрались и вели с {}-го хода.",
    "{} γύρισαν την παρτίδα, και υπερείχαν από την κίνηση {}.",
);
const SLIPPED: Words = Words::new(
    "{} was clearly ahead, but let it slip at move {}.",
    "{} имели явный перевес, но упустили его на {}-м ходу.",
    "{} είχαν σαφή υπεροχή, αλλά την έχασαν στην κίνηση {}.",
);
const COSTLIEST: Words = Words::new(
    " The costliest move was {}.",
    " Дороже всего обошёлся ход {}.",
    " Η κίνηση που κόστισε πιο πολύ ήταν {}.",
);
const FAULTLESS: Words = Words::new(
    " Nobody made a mistake or a blunder.",
    " Ошибок и зевков не было.",
    " Δεν έγινε κανένα λάθος ή γκάφα.",
);
