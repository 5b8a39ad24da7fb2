//! What an opponent can see never depends on where the unhit ships are.

use parlour_core::battleship::{Cell, Fleet, Rules};
use parlour_core::console::{Link, Port, PortConfig};
use proptest::prelude::*;
use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::noise::seeded;
use crate::rig::{Memory, NORTH, Rig, SOUTH, TERMINAL, has, lacks};

/// Two different fleets with the same longest ship, and shots that both answer alike: all of that
/// ship, and water of both.
fn twins(seed: u64) -> ([Fleet; 2], Vec<Cell>) {
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(seed);
    let mut first = Fleet::new(Rules::Classic);
    first.complete_at_random(&mut rng).unwrap();
    let mut second = Fleet::new(Rules::Classic);
    second.place(first.ships()[0]).unwrap();
    second.complete_at_random(&mut rng).unwrap();
    let water = Rules::Classic.board() - first.cells() - second.cells();
    let shots = water.into_iter().step_by(9).chain(first.ships()[0].cells()).collect();
    ([first, second], shots)
}

fn style() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec!["classic", "unicode", "ascii", "text"])
}

/// All that the onlooker tries, to learn something.
const PRYING: &str =
    "board\nhint\nlast\nrow 3\ncolumn 4\ncell 5,5\nundo\n\x1b[5~\x1b[5~\x1b[5~\x1b[5~\x15";

/// The screen with its colours, its cursor and all of its scrollback.
fn everything_visible(rig: &mut Rig) -> String {
    let screen = rig.terminals[0].screen_mut();
    let mut seen = screen.state_formatted();
    for back in (0..1000).step_by(24) {
        screen.set_scrollback(back);
        seen += &screen.contents();
    }
    screen.set_scrollback(0);
    seen
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_ports_bytes_do_not_depend_on_the_others_unhit_ships(seed: u64, style in style(), is_ansi: bool) {
        let (fleets, shots) = twins(seed);
        let [one, other] = fleets.map(|fleet| {
            let mut rig = Rig::pico(Memory::default());
            rig.enter("new battleship");
            rig.enter_at(Port::Third, &format!("style {style}\nscreen {}\njoin", if is_ansi { "on" } else { "off" }));
            for ship in fleet.to_string().split(' ') {
                rig.enter(ship);
                rig.enter_at(Port::Third, "board\nfleet");
            }
            rig.enter_at(Port::Third, &format!("{SOUTH}\nready"));
            for (turn, shot) in shots.iter().enumerate() {
                rig.enter(&format!("{},{}", turn % 10, turn / 10));
                rig.enter_at(Port::Third, &format!("{PRYING}fleet\n{shot}"));
                rig.enter_at(Port::Second, "join\nboard\nfleet\nresume\nresume battleship\n5\n");
            }
            [rig.since(Port::Second, 0), rig.since(Port::Third, 0)]
        });
        prop_assert!(one[1].contains("Sunk!"));
        prop_assert_eq!(one, other);
    }

    #[test]
    fn a_shared_screen_keeps_no_trace_of_a_fleet(seed: u64, style in style(), is_full: bool) {
        let (fleets, shots) = twins(seed);
        let [one, other] = fleets.map(|fleet| {
            let mut rig = Rig::on(PortConfig::new(TERMINAL));
            let mut seen = Vec::new();
            rig.enter(&format!("style {style}\nscreen {}\nnew battleship\n", if is_full { "on" } else { "off" }));
            rig.enter(&format!("{}\n", fleet.to_string().replace(' ', "\n")));
            seen.push(everything_visible(&mut rig));
            rig.keys("\n\x1b[5~\x1b[5~");
            seen.push(everything_visible(&mut rig));
            rig.enter(&format!("\x15{SOUTH}\n"));
            for (turn, shot) in shots.iter().enumerate() {
                if rig.screen().trim_end().lines().rev().take(3).any(|it| it.contains("Player 1, your shot")) {
                    rig.enter(&format!("fleet\n\n\n{},{}", turn % 10, turn / 10));
                }
                rig.enter(&format!("{PRYING}{shot}"));
                seen.push(everything_visible(&mut rig));
            }
            seen
        });
        prop_assert_eq!(one.iter().zip(&other).find(|(one, other)| one != other), None);
    }
}

#[test]
fn the_other_player_is_told_to_look_away_before_each_fleet() {
    let mut rig = Rig::terminal();
    rig.enter("style classic\nlang ru\nnew battleship");
    has(&rig.screen(), "Игрок 2, отвернитесь");
    rig.enter(&format!("\n{NORTH}"));
    has(&rig.screen(), "🛥");
    rig.enter("");
    has(&rig.screen(), "Игрок 1, отвернитесь");
    lacks(&rig.screen(), "🛥");
}

#[test]
fn an_unknown_serial_terminal_gets_the_fleet_both_scrolled_off_and_cleared() {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    rig.enter("new battleship\n\nauto");
    let wipe = rig.enter("");
    has(&wipe, &"\r\n".repeat(60));
    has(&wipe, "\x1b[3J");
    lacks(&wipe, "🛥");
}

#[test]
fn quitting_or_resuming_shows_no_half_placed_fleet() {
    let mut rig = Rig::terminal();
    rig.enter("style classic\nnew battleship\n\n0,0-3,0\nmenu\nresume");
    has(&rig.screen(), "look away");
    lacks(&rig.screen(), "🛥");
    rig.keys("\r\x03");
    lacks(&everything_visible(&mut rig), "🛥");
}

/// PuTTY can be set to ignore `CSI 3 J`, as the emulator here does. Neither keeps what scrolls off
/// the alternate screen.
#[test]
fn a_serial_terminal_that_keeps_its_scrollback_has_no_fleet_in_it() {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    rig.enter(&format!("style classic\nnew battleship\n\n{}", NORTH.replace(' ', "\n")));
    has(&rig.screen(), "🛥");
    rig.enter("");
    let seen = everything_visible(&mut rig);
    lacks(&seen, "🛥");
    lacks(&seen, "5,0;6,0;7,0");
}
