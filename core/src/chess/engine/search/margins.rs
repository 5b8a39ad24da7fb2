//! The numbers that steer pruning, reductions and extensions.
//!
//! They are constants. With the feature `tuning` each search carries its own, for `tune-search`.

/// Declares each margin as `name = value, step`. The step is how far tuning moves it to see an effect.
macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $step:literal;)*) => {
        /// The margins of one search.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(not(feature = "tuning"), expect(unreachable_pub))]
        pub struct Margins(#[cfg(feature = "tuning")] pub &'static [i32; Self::ALL.len()]);

        #[cfg(not(feature = "tuning"))]
        impl Margins {
            pub(crate) const USUAL: Self = Self();

            $($(#[$doc])* #[inline(always)] pub(crate) const fn $name(self) -> i32 { $value })*
        }

        #[cfg(feature = "tuning")]
        #[expect(non_camel_case_types)]
        enum Index { $($name),* }

        #[cfg(feature = "tuning")]
        impl Margins {
            /// Each one's name and step.
            pub const ALL: &[(&str, i32)] = &[$((stringify!($name), $step)),*];
            /// Those that the product has.
            pub const USUAL: Self = Self(&[$($value),*]);

            $($(#[$doc])* pub(crate) const fn $name(self) -> i32 { self.0[Index::$name as usize] })*
        }
    };
}

// Scores are in centipawns, and reductions in 256ths of a ply.
margins! {
    reverse_futility_base = 10, 20;
    reverse_futility_depth = 55, 14;
    reverse_futility_improving = 40, 25;
    reverse_futility_worsening = 10, 12;
    reverse_futility_was_pv = 30, 30;
    /// In 16ths of the correction that the evaluation has had.
    reverse_futility_correction = 10, 10;

    null_move_margin = 8, 25;
    null_move_all_node = 26, 40;
    null_move_reduction = 1006, 200;

    futility_base = 22, 30;
    futility_depth = 85, 25;
    late_futility_base = 44, 35;
    late_futility_depth = 87, 25;
    /// In 256ths of a move.
    late_moves_base = 1240, 450;
    late_moves_depth = 274, 80;
    see_quiet = 31, 12;
    see_capture = 151, 45;
    losing_capture_futility = 138, 70;
    table_probcut = 211, 90;

    reduction_base = 81, 70;
    reduction_slope = 72, 14;
    reduction_cut_node = 179, 100;
    reduction_not_improving = 292, 100;
    reduction_cutoffs = 228, 110;
    reduction_in_check = 194, 140;
    reduction_pv = 124, 120;
    reduction_was_pv = 130, 120;
    reduction_tt_capture = 196, 130;
    /// For each 16 centipawns of correction.
    reduction_correction = 42, 40;
    /// For each 16 centipawns by which the evaluation falls short of alpha.
    reduction_deficit = 6, 10;
    reduction_good_capture = 495, 220;
    /// For each 1,024 points of history.
    reduction_history = 32, 12;
    root_reduction = 200, 130;
    hindsight_deeper = 10, 50;
    hindsight_shallower = 84, 45;
    research_deeper = 44, 30;
    research_shallower = 6, 8;

    /// For each 16 plies.
    singular_margin = 16, 8;
    singular_double = 14, 10;
    singular_triple = 76, 45;

    bonus_depth = 624, 200;
    /// In 16ths of the bonus.
    malus = 16, 5;

    /// The most that a capture is expected to gain beyond the piece that it takes.
    delta = 186, 60;
    /// And beyond what the exchange wins.
    exchange_delta = 132, 60;
    /// In 16ths: how much of a lead over beta is not counted when standing pat.
    stand_pat_blend = 4, 5;
    aspiration = 10, 5;
}
