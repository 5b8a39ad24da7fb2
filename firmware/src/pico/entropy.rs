//! Randomness that differs from boot to boot. Good for games, not for secrets.

use embedded_hal::delay::DelayNs;
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;
use rp2040_hal::rosc::{Enabled, RingOscillator};

/// The oscillator's bits are biased and correlated, so 512 of them make a seed of 64.
const SAMPLE_WORDS: u32 = 8;
/// Several of the oscillator's periods.
const SAMPLE_GAP_US: u32 = 2;

pub(super) struct Entropy(Xoshiro128PlusPlus);

impl Entropy {
    /// Takes a fixed number of samples, so that a stuck oscillator cannot stop the boot.
    pub(super) fn gather(oscillator: &RingOscillator<Enabled>, delay: &mut impl DelayNs) -> Self {
        let mut entropy = Self(Xoshiro128PlusPlus::seed_from_u64(0));
        for _ in 0..SAMPLE_WORDS {
            entropy.stir((0..u64::BITS).fold(0, |word, _| {
                delay.delay_us(SAMPLE_GAP_US);
                word << 1 | u64::from(oscillator.get_random_bit())
            }));
        }
        entropy
    }

    /// Mixes in a value that is hard to repeat, such as the microsecond of a key press.
    pub(super) fn stir(&mut self, noise: u64) {
        self.0 = Xoshiro128PlusPlus::seed_from_u64(self.0.next_u64() ^ noise);
    }

    pub(super) fn rng(&mut self) -> &mut dyn RngCore {
        &mut self.0
    }
}
