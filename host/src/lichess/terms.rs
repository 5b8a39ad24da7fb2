//! What a game is played by, and which games the site lets a program like this one play.

use parlour_core::chess::Color;
use parlour_core::console::TimeControl;
use parlour_core::console::app::Words;

use super::text::Message;
use super::wire::Text;

/// The site's measure of a clock is the seconds of a game of forty moves.
const BLITZ_SECONDS: u32 = 180;
const RAPID_SECONDS: u32 = 480;

const MAX_BASE_SECONDS: u32 = 3 * 3600;
const DAYS: [u32; 7] = [1, 2, 3, 5, 7, 10, 14];

pub(crate) const LEVELS: std::ops::RangeInclusive<u8> = 1..=8;

pub(crate) const RATED: Words = Words::new("rated", "рейтинговая", "βαθμολογημένη");
pub(crate) const CASUAL: Words = Words::new("casual", "товарищеская", "φιλική");
pub(crate) const WHITE: Words = Words::new("white", "белые", "λευκά");
pub(crate) const BLACK: Words = Words::new("black", "чёрные", "μαύρα");
const CHESS960: Words = Words::new("chess960", "шахматы960", "σκάκι960");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    RealTime(TimeControl),
    /// For each move.
    Days(u32),
    Unlimited,
}

impl Pace {
    pub(crate) const fn minutes(minutes: u32, increment: u32) -> Self {
        Self::RealTime(TimeControl::of_seconds(minutes * 60, increment))
    }

    /// `10+5`, or `3d`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.strip_suffix(['d', 'D', 'д', 'Д', 'η', 'Η']) {
            Some(days) => days.parse().ok().map(Self::Days),
            None => text.parse().ok().map(Self::RealTime),
        }
    }

    pub(crate) const fn is_real_time(self) -> bool {
        matches!(self, Self::RealTime(_))
    }

    pub(super) const fn is_bullet(self) -> bool {
        self.is_faster_than(BLITZ_SECONDS)
    }

    const fn is_faster_than(self, seconds: u32) -> bool {
        let Self::RealTime(clock) = self else { return false };
        let (base, increment) = clock.seconds();
        base.saturating_add(increment.saturating_mul(40)) < seconds
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) pace: Pace,
    pub(crate) is_rated: bool,
    pub(crate) is_chess960: bool,
    /// The player's own. `None` leaves it to the site.
    pub(crate) color: Option<Color>,
}

impl Terms {
    pub(crate) const USUAL: Self =
        Self { pace: Pace::minutes(10, 5), is_rated: false, is_chess960: false, color: None };

    /// Applies words such as `5+3 rated black 960`, or returns the one that means nothing.
    pub(crate) fn read(mut self, words: &str) -> Result<Self, Text> {
        for word in words.split_whitespace() {
            match word {
                _ if word == "960" || CHESS960.matches(word) => self.is_chess960 = true,
                _ if RATED.matches(word) => self.is_rated = true,
                _ if CASUAL.matches(word) => self.is_rated = false,
                _ if WHITE.matches(word) => self.color = Some(Color::White),
                _ if BLACK.matches(word) => self.color = Some(Color::Black),
                _ => self.pace = Pace::parse(word).ok_or(word)?,
            }
        }
        Ok(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Anyone,
    Named(Text),
    /// The site's, by its level.
    Computer(u8),
}

impl Opponent {
    /// The site's names are of Latin letters, digits, `-` and `_`. A few are calls of its own.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.strip_prefix('@').unwrap_or(name);
        let is_plain = name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
        let is_call = ["ai", "open"].iter().any(|it| name.eq_ignore_ascii_case(it));
        (is_plain && !is_call && (2..=30).contains(&name.len())).then(|| Self::Named(name.into()))
    }
}

/// A game that the player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wish {
    pub(crate) opponent: Opponent,
    pub(crate) terms: Terms,
}

impl Wish {
    /// Why the site would not allow it.
    pub(crate) fn objection(&self) -> Option<Message> {
        let (is_seek, pace) = (self.opponent == Opponent::Anyone, self.terms.pace);
        Some(match pace {
            _ if self.terms.is_rated && matches!(self.opponent, Opponent::Computer(_)) => {
                Message::ComputerIsCasual
            }
            _ if is_seek && pace.is_faster_than(RAPID_SECONDS) => Message::SeekTooFast,
            _ if pace.is_bullet() => Message::NoBullet,
            Pace::RealTime(clock) => {
                let (base, increment) = clock.seconds();
                let is_round = base.is_multiple_of(60) || [15, 30, 45, 90].contains(&base);
                let most = if is_seek { 180 } else { 60 };
                let fits = is_round && base <= MAX_BASE_SECONDS && increment <= most;
                (!fits).then_some(Message::NoSuchClock(most))?
            }
            Pace::Days(days) => (!DAYS.contains(&days)).then_some(Message::NoSuchDays)?,
            Pace::Unlimited => return None,
        })
    }

    /// Whether it stands only while its connection is open.
    pub(super) const fn is_live(&self) -> bool {
        self.terms.pace.is_real_time() && !matches!(self.opponent, Opponent::Computer(_))
    }

    pub(super) fn path(&self) -> String {
        match &self.opponent {
            Opponent::Anyone => "/api/board/seek".to_owned(),
            Opponent::Named(name) => format!("/api/challenge/{}", name.segment()),
            Opponent::Computer(_) => "/api/challenge/ai".to_owned(),
        }
    }

    pub(super) fn form(&self) -> Vec<(&'static str, String)> {
        let Terms { pace, is_rated, is_chess960, color } = self.terms;
        let mut form = match pace {
            Pace::RealTime(clock) => match (clock.seconds(), &self.opponent) {
                ((base, increment), Opponent::Anyone) => vec![
                    ("time", (f64::from(base) / 60.0).to_string()),
                    ("increment", increment.to_string()),
                ],
                ((base, increment), _) => vec![
                    ("clock.limit", base.to_string()),
                    ("clock.increment", increment.to_string()),
                ],
            },
            Pace::Days(days) => vec![("days", days.to_string())],
            Pace::Unlimited => Vec::new(),
        };
        form.push(("variant", if is_chess960 { "chess960" } else { "standard" }.to_owned()));
        form.push(match self.opponent {
            Opponent::Computer(level) => ("level", level.to_string()),
            _ => ("rated", is_rated.to_string()),
        });
        form.extend(
            color
                .map(|it| ("color", if it == Color::White { "white" } else { "black" }.to_owned())),
        );
        if self.is_live() && self.opponent != Opponent::Anyone {
            form.push(("keepAliveStream", true.to_string()));
        }
        form
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_allowed(opponent: &Opponent, words: &str) -> bool {
        let terms = Terms::USUAL.read(words).unwrap();
        Wish { opponent: opponent.clone(), terms }.objection().is_none()
    }

    #[test]
    fn a_seek_is_rapid_or_slower_and_a_challenge_blitz_or_slower() {
        let friend = Opponent::named("@Boris").unwrap();
        for (words, as_seek, as_challenge) in [
            ("8+0", true, true),
            ("6+3", true, true),
            ("7+1", false, true),
            ("3+0", false, true),
            ("2+1", false, false),
            ("10+180", true, false),
            ("181+0", false, false),
            ("10.5+0", false, false),
            ("3d rated 960", true, true),
            ("4d", false, false),
        ] {
            assert_eq!(is_allowed(&Opponent::Anyone, words), as_seek, "{words}");
            assert_eq!(is_allowed(&friend, words), as_challenge, "{words}");
        }
    }

    #[test]
    fn a_name_cannot_be_another_call() {
        for name in ["ai", "Open", "../token", "a b", "Борис", ""] {
            assert_eq!(Opponent::named(name), None, "{name}");
        }
    }
}
