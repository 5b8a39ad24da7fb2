//! No bytes upset a port that speaks UCI, and every search that they start can be stopped.

#![no_main]

use fuzz::Rig;
use parlour_core::console::{Link, Port};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut rig = Rig::new(Link::Pipe, None);
    rig.console.dedicate(Port::First, "uci", &mut rig.machine);
    rig.send(Port::First, input);
    rig.send(Port::First, b"\nstop\nquit\n");
    assert!(!rig.console.is_open(Port::First));
});
