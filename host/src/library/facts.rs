//! What a game's tags say in numbers: when, how fast, between whom, and how it ended.

use parlour_core::chess::Color;
use parlour_core::console::Language;
use parlour_core::console::app::Words;

/// What is not known is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts {
    /// Such as 19990304.
    pub(crate) date: u32,
    /// Seconds since midnight.
    pub(crate) time: u32,
    /// White's and Black's.
    pub(crate) ratings: [u16; 2],
    pub(crate) score: Score,
    pub(crate) speed: Option<Speed>,
    /// The side that played against a program.
    pub(crate) person: Option<Color>,
}

const TIME_BITS: u32 = 17;

impl Facts {
    /// Later games have greater numbers.
    pub(crate) const fn when(&self) -> u64 {
        (self.date as u64) << TIME_BITS | self.time as u64
    }

    pub(super) fn pack(&self) -> [u32; 3] {
        let (speed, person) = (self.speed.map(|it| it as u32), self.person.map(|it| it as u32));
        let [speed, person] = [speed, person].map(|it| it.map_or(0, |it| it + 1));
        let flags = self.score as u32 | speed << 2 | person << 5;
        let [white, black] = self.ratings.map(u32::from);
        [self.date, self.time | flags << TIME_BITS, white | black << 16]
    }

    pub(super) fn unpack([date, time, ratings]: [u32; 3]) -> Self {
        let flags = (time >> TIME_BITS) as usize;
        Self {
            date,
            time: time % (1 << TIME_BITS),
            ratings: [ratings as u16, (ratings >> 16) as u16],
            score: Score::ALL[flags & 3],
            speed: Speed::ALL.get((flags >> 2 & 7).wrapping_sub(1)).copied(),
            person: Color::ALL.get((flags >> 5 & 3).wrapping_sub(1)).copied(),
        }
    }
}

/// How a game ended. The numbers are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Score {
    WhiteWins = 0,
    Draw = 1,
    BlackWins = 2,
    #[default]
    Unknown = 3,
}

impl Score {
    pub(super) const ALL: [Self; 4] = [Self::WhiteWins, Self::Draw, Self::BlackWins, Self::Unknown];

    pub(super) fn of(result: &str) -> Self {
        match result {
            "1-0" => Self::WhiteWins,
            "1/2-1/2" => Self::Draw,
            "0-1" => Self::BlackWins,
            _ => Self::Unknown,
        }
    }

    /// 0 if `side` won, 1 for a draw, and 2 if it lost.
    pub(crate) fn rank_for(self, side: Color) -> Option<usize> {
        let rank = self as usize;
        (self != Self::Unknown).then(|| side.pick(rank, 2 - rank))
    }
}

/// How fast a game was, as Lichess divides them. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Speed {
    Bullet = 0,
    Blitz = 1,
    Rapid = 2,
    Classical = 3,
    Daily = 4,
}

impl Speed {
    pub(crate) const ALL: [Self; 5] =
        [Self::Bullet, Self::Blitz, Self::Rapid, Self::Classical, Self::Daily];

    pub(crate) const fn words(self) -> Words {
        match self {
            Self::Bullet => Words::new("bullet", "пуля", "μπούλετ"),
            Self::Blitz => Words::new("blitz", "блиц", "μπλιτς"),
            Self::Rapid => Words::new("rapid", "рапид", "ράπιντ"),
            Self::Classical => Words::new("classical", "классика", "κλασικό"),
            Self::Daily => Words::new("daily", "заочные", "αλληλογραφίας"),
        }
    }

    /// As a search has it.
    pub(crate) const fn word(self) -> &'static str {
        self.words().get(Language::English)
    }

    /// By the time that forty moves may take.
    pub(crate) fn of(time_control: &str) -> Option<Self> {
        let (base, increment) = seconds(time_control)?;
        Some(match base.saturating_add(increment.saturating_mul(40)) {
            ..180 => Self::Bullet,
            180..480 => Self::Blitz,
            480..1500 => Self::Rapid,
            1500..86_400 => Self::Classical,
            _ => Self::Daily,
        })
    }
}

/// The first period of a `TimeControl` tag, and its increment.
pub(crate) fn seconds(time_control: &str) -> Option<(u32, u32)> {
    let period = time_control.split(':').next()?.rsplit('/').next()?;
    let (base, increment) = period.split_once('+').unwrap_or((period, "0"));
    Some((base.parse().ok()?, increment.split('.').next()?.parse().ok()?))
}

/// Reads `1999.03.04` or `1999.??.??`, and the same with dashes or slashes.
pub(super) fn date(text: &str) -> u32 {
    let mut parts = text.split(['.', '-', '/']).map(|it| it.parse().unwrap_or(0));
    match [(); 3].map(|()| parts.next().unwrap_or(0)) {
        [year @ 1000..=9999, month @ 0..=12, day @ 0..=31]
        | [day @ 1..=31, month @ 1..=12, year @ 1000..=9999] => year * 10_000 + month * 100 + day,
        _ => 0,
    }
}

pub(super) fn time(text: &str) -> u32 {
    let mut parts = text.split(':').map(|it| it.parse().unwrap_or(0));
    match [(); 3].map(|()| parts.next().unwrap_or(0)) {
        [hour @ 0..24, minute @ 0..60, second @ 0..60] => hour * 3600 + minute * 60 + second,
        _ => 0,
    }
}

/// The seconds of a `[%clk 1:02:03.4]`.
pub(crate) fn clock(text: &str) -> Option<u32> {
    let mut parts = text.split('.').next()?.split(':');
    parts.try_fold(0_u32, |seconds, part| seconds.checked_mul(60)?.checked_add(part.parse().ok()?))
}
