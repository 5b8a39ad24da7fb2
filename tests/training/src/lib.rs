//! What the trainers share.

/// The settings of the Adam optimiser.
#[derive(Clone, Copy, Debug)]
pub struct Adam {
    /// How fast the running mean of the gradient's square follows it: one less β₂.
    pub square_rate: f32,
    /// Bounds the step where the gradient has been small.
    pub epsilon: f32,
    /// Added to each gradient, to keep an unused weight out of the slow subnormal range.
    pub offset: f32,
}

impl Adam {
    /// Updates one weight's running means, and returns how far it should descend at this `rate`.
    #[inline(always)]
    pub fn step(self, mean: &mut f32, square: &mut f32, gradient: f32, rate: f32) -> f32 {
        let gradient = gradient + self.offset;
        *mean += 0.1 * (gradient - *mean);
        *square += self.square_rate * (gradient * gradient - *square);
        rate * *mean / (square.sqrt() + self.epsilon)
    }
}
