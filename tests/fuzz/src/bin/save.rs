//! A damaged save with a right checksum is refused and left alone, or gives a game that plays on.
//!
//! The input's first byte picks a real save and the second cuts it; the rest flips its bits.

#![no_main]

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use fuzz::Rig;
use parlour_core::console::{Link, Port};

const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

const GAMES: [&str; 6] = [
    "new chess\ne4\ne5\nNf3\n",
    "new simple-chess 1\ne3\n",
    "new chess\nfen k7/7P/8/8/8/8/8/K7 w - - 140 90\nKb1\n",
    "new battleship\n0,0-0,3\n",
    "new battleship easy\nauto\n0,0\n5,5\n",
    "new battleship8\nauto\nauto\nA1\nC3\n",
];

/// Each game's save, without its checksum.
static SAVES: LazyLock<[Vec<u8>; GAMES.len()]> = LazyLock::new(|| {
    GAMES.map(|script| {
        let mut rig = Rig::new(Link::Pipe, None);
        rig.send(Port::First, script.as_bytes());
        let save = rig.machine.save.expect("a game in progress is saved");
        let (content, checksum) = save.split_last_chunk().expect("a save has a checksum");
        assert_eq!(CHECKSUM.checksum(content).to_le_bytes(), *checksum, "the format has changed");
        content.to_vec()
    })
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, cut, flips @ ..] = input else { return };
    let mut save = SAVES[usize::from(*choice) % SAVES.len()].clone();
    save.resize(save.len().saturating_sub(usize::from(cut % 48)).max(flips.len()), 0);
    for (byte, flip) in save.iter_mut().zip(flips) {
        *byte ^= flip;
    }
    save.extend(CHECKSUM.checksum(&save).to_le_bytes());

    let mut rig = Rig::new(Link::Terminal { columns: 80, rows: 24 }, Some(save.clone()));
    if rig.console.resume(Port::First, None, &mut rig.machine).is_ok() {
        rig.send(Port::First, b"\npgn\nundo\nauto\nB2\nd3\nboard\n");
        rig.assert_save_resumes();
    } else {
        assert_eq!(rig.machine.save, Some(save));
    }
});
