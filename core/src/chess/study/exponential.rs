//! The exponential function in fixed point, for odds and win chances.

/// 1.0, in arguments and results.
pub(super) const ONE: u32 = 1 << 16;

/// `e` to the power of `-x`, to within one unit.
pub(super) const fn decay(x: u32) -> u32 {
    const UNIT: u64 = 1 << 30;
    if x >= 12 * ONE {
        return 0;
    }
    // Four terms of the series for x / 256, squared eight times.
    let small = (x as u64) << 6;
    let square = small * small / UNIT;
    let mut power = UNIT - small + square / 2 - (square * small / UNIT) / 6;
    let mut squarings = 0;
    while squarings < 8 {
        power = power * power / UNIT;
        squarings += 1;
    }
    ((power + (1 << 13)) >> 14) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_floating_point() {
        for x in (0..20 * ONE).step_by(97) {
            let exact = (-f64::from(x) / f64::from(ONE)).exp() * f64::from(ONE);
            assert!((f64::from(decay(x)) - exact).abs() <= 1.0, "{x}");
        }
    }
}
