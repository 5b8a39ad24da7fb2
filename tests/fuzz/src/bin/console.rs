//! No bytes on any port, and no accident on the line, upset the console or spoil its save.

#![no_main]

use fuzz::Rig;
use parlour_core::console::{Link, Port, PortConfig};

const LINKS: [Link; 4] =
    [Link::Pipe, Link::Serial, Link::Terminal { columns: 80, rows: 24 }, Link::Lines];

/// This byte is in no UTF-8 text. The one after it picks something that happens to the console.
const EVENT: u8 = 0xff;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&link, input)) = input.split_first() else { return };
    let mut rig = Rig::new(LINKS[usize::from(link) % LINKS.len()], None);
    let mut port = Port::First;
    let mut bytes = input.iter().copied();
    while let Some(byte) = bytes.next() {
        let Some(event) = (byte == EVENT).then(|| bytes.next()).flatten() else {
            rig.send(port, &[byte]);
            continue;
        };
        let (kind, amount) = (event % 8, event / 8);
        let config = PortConfig::new(LINKS[usize::from(amount) % LINKS.len()]);
        match kind {
            0 => port = Port::ALL[usize::from(amount) % Port::ALL.len()],
            1 => rig.console.open(port, config, &mut rig.machine),
            2 => rig.console.open(port, config, &mut rig.machine),
            3 => rig.console.close(port),
            4 => rig.console.handle_overrun(port),
            5 => rig.console.handle_resize(port, 7 * u16::from(amount), 2 * u16::from(amount)),
            6 => {
                rig.machine.now_ms += 1 << amount;
                rig.console.handle_time(&mut rig.machine);
            }
            _ => rig.send(port, &[EVENT]),
        }
    }
    rig.assert_save_resumes();
});
