//! Randomness that differs from boot to boot. Good for games, not for secrets.

use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

/// An oscillator's bits are biased and correlated, so 512 of them make a seed of 64.
const SAMPLE_WORDS: u32 = 8;

pub(crate) struct Entropy(Xoshiro128PlusPlus);

impl Entropy {
    /// Takes a fixed number of samples, so that a stuck oscillator cannot stop the boot.
    pub(crate) fn gather(mut noise: impl FnMut() -> bool) -> Self {
        let mut entropy = Self(Xoshiro128PlusPlus::seed_from_u64(0));
        for _ in 0..SAMPLE_WORDS {
            entropy.stir((0..u64::BITS).fold(0, |word, _| word << 1 | u64::from(noise())));
        }
        entropy
    }

    /// Mixes in a value that is hard to repeat, such as the microsecond of a key press.
    pub(crate) fn stir(&mut self, noise: u64) {
        self.0 = Xoshiro128PlusPlus::seed_from_u64(self.0.next_u64() ^ noise);
    }

    pub(crate) fn rng(&mut self) -> &mut dyn RngCore {
        &mut self.0
    }
}
