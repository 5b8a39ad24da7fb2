//! The network's inner loops in the Cortex-M33's DSP instructions, which work on the two halves of a
//! word. They give the same sums as the portable loops.

use core::arch::naked_asm;

use parlour_core::chess::engine::pico2::{BLANK, Kernel, Layer, Row, Sums, WORDS};

pub(super) struct Dsp;

impl Kernel<WORDS> for Dsp {
    #[inline(always)]
    fn swap(layer: &mut Layer<WORDS>, old: &Row<WORDS>, new: &Row<WORDS>) {
        let layer = &raw mut *layer;
        // SAFETY: both pointers are to a layer that is borrowed for writing.
        unsafe { exchange(layer, layer, old, new) }
    }

    #[inline(always)]
    fn subtract(layer: &mut Layer<WORDS>, row: &Row<WORDS>) {
        #[unsafe(link_section = ".data.blank_row")]
        static BLANK_ROW: Row<WORDS> = [BLANK; _];
        Self::swap(layer, row, &BLANK_ROW);
    }

    #[inline(always)]
    fn follow(layer: &mut Layer<WORDS>, before: &Layer<WORDS>, old: &Row<WORDS>, new: &Row<WORDS>) {
        // SAFETY: both pointers come from references.
        unsafe { exchange(layer, before, old, new) }
    }

    #[inline(always)]
    fn activate(sums: &[Sums], weights: &[[i16; 4]]) -> i32 {
        let (count, first) = (sums.len(), weights.as_ptr().cast::<u32>());
        assert!(
            count > 0 && count.is_multiple_of(2) && weights.len() == count && first.is_aligned()
        );
        // SAFETY: that has been checked.
        unsafe { activate(sums.as_ptr(), sums.as_ptr_range().end, first) }
    }
}

/// Eight neurons at a time.
///
/// # Safety
///
/// `to` must be valid for writing and `from` for reading. They may be the same.
#[unsafe(naked)]
#[unsafe(link_section = ".data.dsp_exchange")]
unsafe extern "C" fn exchange(
    to: *mut Layer<WORDS>,
    from: *const Layer<WORDS>,
    old: &Row<WORDS>,
    new: &Row<WORDS>,
) {
    naked_asm!(
        ".cpu cortex-m33",
        ".macro exchange_two sums, old, new, rotation",
        "uxtb16 r12, \\new, ror #\\rotation",
        "add \\sums, r12",
        "uxtb16 r12, \\old, ror #\\rotation",
        "sub \\sums, \\sums, r12",
        ".endm",
        "push {{r4-r11, lr}}",
        "add lr, r0, #{bytes}",
        "2: ldm r1!, {{r4-r7}}",
        "ldm r2!, {{r8, r9}}",
        "ldm r3!, {{r10, r11}}",
        "exchange_two r4, r8, r10, 0",
        "exchange_two r5, r8, r10, 8",
        "exchange_two r6, r9, r11, 0",
        "exchange_two r7, r9, r11, 8",
        "stm r0!, {{r4-r7}}",
        "cmp r0, lr",
        "bne 2b",
        "pop {{r4-r11, pc}}",
        bytes = const size_of::<[[Sums; 2]; WORDS / 2]>(),
    )
}

/// Eight neurons at a time.
///
/// # Safety
///
/// From `sums` to `end` there must be a positive multiple of eight neurons, and as many `weights`.
#[unsafe(naked)]
#[unsafe(link_section = ".data.dsp_activate")]
unsafe extern "C" fn activate(sums: *const Sums, end: *const Sums, weights: *const u32) -> i32 {
    naked_asm!(
        ".cpu cortex-m33",
        ".macro activate_four even, odd, low_weights, high_weights",
        "usat16 \\even, #7, \\even",
        "usat16 \\odd, #7, \\odd",
        "smulbb r12, \\even, \\even",
        "smlabb r3, r12, \\low_weights, r3",
        "smulbb r12, \\odd, \\odd",
        "smlabt r3, r12, \\low_weights, r3",
        "smultt r12, \\even, \\even",
        "smlabb r3, r12, \\high_weights, r3",
        "smultt r12, \\odd, \\odd",
        "smlabt r3, r12, \\high_weights, r3",
        ".endm",
        "push {{r4-r11, lr}}",
        "movs r3, #0",
        "2: ldm r0!, {{r4-r7}}",
        "ldm r2!, {{r8-r11}}",
        "activate_four r4, r5, r8, r9",
        "activate_four r6, r7, r10, r11",
        "cmp r0, r1",
        "bne 2b",
        "mov r0, r3",
        "pop {{r4-r11, pc}}",
    )
}
