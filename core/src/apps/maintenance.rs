//! The commands of a board, which a desktop has no use for.

use core::fmt::Write;

use crate::console::app::{Command, CommandSpec, Context, Service, Verbatim, Words};
use crate::console::text::Text;

const LEAVING: Words = Words::new(
    "Starting the boot loader. Copy a UF2 file to its drive.",
    "Запускается загрузчик. Скопируйте файл UF2 на его диск.",
    "Ξεκινά ο φορτωτής εκκίνησης. Αντιγράψτε ένα αρχείο UF2 στον δίσκο του.",
);
const PASSED: Words = Words::new(
    "The self-test found no fault.",
    "Самопроверка не нашла неисправностей.",
    "Ο αυτοέλεγχος δεν βρήκε βλάβη.",
);
const FAILED: Words = Words::new(
    "The self-test found a fault: see the lines marked FAIL.",
    "Самопроверка нашла неисправность: см. строки с пометкой FAIL.",
    "Ο αυτοέλεγχος βρήκε βλάβη: δείτε τις γραμμές με την ένδειξη FAIL.",
);

/// `version`, `selftest` and `bootsel`, for a platform that has a [`Device`](crate::console::Device).
#[derive(Debug)]
pub struct Maintenance;

impl Maintenance {
    pub const IDLE: Self = Self;

    fn version(&mut self, _: &str, cx: &mut Context) {
        let mut text = Text::new();
        if cx.platform.device().is_some_and(|device| device.identify(&mut text).is_ok()) {
            cx.say(Verbatim(text));
        }
    }

    fn self_test(&mut self, _: &str, cx: &mut Context) {
        if cx.is_taken() {
            return cx.next.refuse();
        }
        let Some(device) = cx.platform.device() else { return };
        let mut report = Text::new();
        let _ = device.identify(&mut report).and_then(|()| report.write_char('\n'));
        let is_sound = device.self_test(&mut report);
        let verdict = if is_sound { PASSED } else { FAILED }.get(cx.scene().localizer.language);
        cx.say(Verbatim(format_args!("{report}{verdict}")));
    }

    fn boot_loader(&mut self, _: &str, cx: &mut Context) {
        if cx.is_taken() {
            cx.next.refuse();
        } else if let Some(device) = cx.platform.device() {
            device.request_bootloader();
            cx.say(LEAVING);
        }
    }
}

impl Service for Maintenance {
    fn commands() -> &'static [Command<Self>] {
        const VERSION: CommandSpec = CommandSpec::new(
            Words::new("version", "версия", "έκδοση"),
            Words::new(
                "names the program and the board",
                "версия программы и название платы",
                "η έκδοση του προγράμματος και η πλακέτα",
            ),
        );
        const SELF_TEST: CommandSpec = CommandSpec::new(
            Words::new("selftest", "самопроверка", "αυτοέλεγχος"),
            Words::new(
                "checks the board's flash, clocks and ports",
                "проверить флеш-память, частоты и порты",
                "ελέγχει τη μνήμη flash, τα ρολόγια και τις θύρες",
            ),
        );
        const BOOT_LOADER: CommandSpec = CommandSpec::new(
            Words::same("bootsel"),
            Words::new(
                "saves, and restarts as a drive that takes a new image",
                "сохранить игру и запустить загрузчик для новой прошивки",
                "αποθηκεύει και ξεκινά τον φορτωτή για νέο υλικολογισμικό",
            ),
        );
        &[
            Command { spec: VERSION, run: Self::version },
            Command { spec: SELF_TEST, run: Self::self_test },
            Command { spec: BOOT_LOADER, run: Self::boot_loader },
        ]
    }
}
