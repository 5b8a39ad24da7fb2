//! What scripts see: whole piped games, pinned in every language and style.

use parlour_core::console::{Language, Link, PortConfig, Style};

use crate::rig::{NORTH, Rig, SOUTH};

fn transcript(script: &str) -> String {
    let configs = [
        PortConfig::new(Link::Pipe),
        PortConfig::new(Link::Pipe).language(Language::Russian).style(Style::Text),
        PortConfig::new(Link::Pipe).language(Language::Greek),
    ];
    let mut text = String::new();
    for config in configs {
        let mut rig = Rig::on(config);
        for line in script.split('|') {
            text += &format!(">>> {line}\n{}", rig.enter(line));
        }
    }
    text
}

#[test]
fn battleship() {
    let script = format!("new battleship|0,0;1,1|{NORTH}|{SOUTH}|3,4|3,5|3,5|last|fleet|resign");
    insta::assert_snapshot!(transcript(&script));
}

#[test]
fn battleship8() {
    insta::assert_snapshot!(transcript("new battleship8 solo|A1|a1|Z9|rank 1|resign"));
}

#[test]
fn chess() {
    let script = "new chess|f2|f3|e5|e2 e5|moves g1|g4|draw|no|Qh4|a3|fen";
    insta::assert_snapshot!(transcript(script));
}

#[test]
fn simple_chess() {
    insta::assert_snapshot!(transcript("new simple-chess|e4|e3|undo|square e2|resign"));
}
