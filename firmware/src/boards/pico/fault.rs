//! After a panic or a fault the board starts afresh, and `resume` finds the game in flash.

use core::arch::naked_asm;
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicBool, Ordering};

use cortex_m_rt::ExceptionFrame;

use crate::boards::chip::hal;

unsafe extern "C" {
    /// The bottom of the stack, from the linker.
    static _stack_end: u32;
}

/// The texts and places of all panics would take 25 KB of flash, which the image has not got.
#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    log_and_reset(|| defmt::error!("panic"))
}

/// Starts on an empty stack, since the fault may be that there is none left. The second core's
/// limit would keep it off that stack.
#[unsafe(naked)]
#[unsafe(export_name = "HardFault")]
extern "C" fn hard_fault() -> ! {
    naked_asm!(
        "mov r0, sp",
        #[cfg(feature = "rp2350")]
        "ldr r1, =_stack_end",
        #[cfg(feature = "rp2350")]
        "msr msplim, r1",
        "ldr r1, =_stack_start",
        "mov sp, r1",
        "ldr r1, ={report}",
        "bx r1",
        ".ltorg",
        report = sym report_fault,
    )
}

extern "C" fn report_fault(frame: *const ExceptionFrame) -> ! {
    if frame.cast() <= &raw const _stack_end {
        log_and_reset(|| defmt::error!("stack overflow"));
    }
    // SAFETY: the processor has pushed a frame here, within the stack.
    let address = unsafe { (*frame).pc() };
    log_and_reset(|| defmt::error!("hard fault at {=u32:#x}", address))
}

fn log_and_reset(log: impl FnOnce()) -> ! {
    // The logger panics if the trouble began inside it.
    static HAS_TRIED: AtomicBool = AtomicBool::new(false);
    if !HAS_TRIED.load(Ordering::Relaxed) {
        HAS_TRIED.store(true, Ordering::Relaxed);
        log();
    }
    hal::reset()
}
