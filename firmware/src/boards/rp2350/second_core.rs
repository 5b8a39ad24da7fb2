//! The second core, which helps with the chess search and does nothing else.
//!
//! It takes no interrupt and shares no driver, so a critical section need not keep it out. It must
//! not read flash while that is written, so it is parked in RAM for that, and whenever it is idle.

use core::arch::naked_asm;
use core::hint::spin_loop;
use core::ptr;
use core::sync::atomic::Ordering::SeqCst;
use core::sync::atomic::{AtomicBool, AtomicPtr};

use parlour_core::chess::engine::pico2::{Cores, Task};

use super::hal::multicore::{Multicore, Stack};
use super::hal::pac::{PPB, PSM};
use super::hal::sio::SioFifo;

/// Room for the deepest search.
static STACK: Stack<{ (20 << 10) / size_of::<usize>() }> = Stack::new();

/// Points to a `&mut dyn Task` from when it is handed over until it is done.
static TASK: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());
static MAY_RUN: AtomicBool = AtomicBool::new(false);
static IS_PARKED: AtomicBool = AtomicBool::new(false);

pub(in crate::boards) fn start(psm: &mut PSM, ppb: &mut PPB, fifo: &mut SioFifo) {
    let (mut cores, stack) = (Multicore::new(psm, ppb, fifo), defmt::unwrap!(STACK.take()));
    defmt::unwrap!(cores.cores()[1].spawn(stack, serve).ok());
}

/// Returns once it is parked, which takes a few milliseconds of a search. It stays so until the
/// first core's search goes on.
pub(in crate::boards) fn hold() {
    MAY_RUN.store(false, SeqCst);
    while !IS_PARKED.load(SeqCst) {
        spin_loop();
    }
}

fn release() {
    MAY_RUN.store(true, SeqCst);
    cortex_m::asm::dsb();
    cortex_m::asm::sev();
}

pub(super) struct BothCores;

impl Cores for BothCores {
    fn join(&mut self, ours: &mut dyn Task, mut theirs: &mut (dyn Task + Send)) {
        TASK.store((&raw mut theirs).cast(), SeqCst);
        release();
        ours(&mut release);
        release();
        while !TASK.load(SeqCst).is_null() {
            spin_loop();
        }
        hold();
    }
}

fn serve() {
    loop {
        pause();
        // SAFETY: `join` lends the task, and neither touches it nor returns until it is given back.
        if let Some(task) = unsafe { TASK.load(SeqCst).cast::<&mut (dyn Task + Send)>().as_mut() } {
            task(&mut pause);
            TASK.store(ptr::null_mut(), SeqCst);
        }
    }
}

fn pause() {
    if !MAY_RUN.load(SeqCst) {
        park(&IS_PARKED, &MAY_RUN);
    }
}

/// Sleeps until it may run. It looks again after clearing `is_parked`, since `hold` may just have
/// seen that set. It is in assembly so that no part of it can be a call into flash.
#[unsafe(naked)]
#[unsafe(link_section = ".data.park")]
extern "C" fn park(is_parked: &AtomicBool, may_run: &AtomicBool) {
    naked_asm!(
        "2: movs r2, #1",
        "stlb r2, [r0]",
        "b 4f",
        "3: wfe",
        "4: ldab r2, [r1]",
        "cmp r2, #0",
        "beq 3b",
        "movs r2, #0",
        "stlb r2, [r0]",
        "dmb",
        "ldab r2, [r1]",
        "cmp r2, #0",
        "beq 2b",
        "bx lr",
    )
}
