//! What the status LED shows.

#[derive(Clone, Copy)]
pub(crate) enum Activity {
    /// No game: a short flash every second.
    Waiting,
    /// Steady light.
    Playing,
    /// Four blinks a second.
    Thinking,
}

impl Activity {
    pub(crate) fn is_lit(self, now_us: u64) -> bool {
        // Of 131 ms each, which takes no division.
        let beats = now_us >> 17;
        match self {
            Self::Waiting => beats.is_multiple_of(8),
            Self::Playing => true,
            Self::Thinking => beats.is_multiple_of(2),
        }
    }
}
