//! Pictures: who gets them, what they show, and that none is left behind.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlour_core::console::{Colors, Link, Port, PortConfig};

use crate::rig::{Rig, TERMINAL, has, lacks};

/// What terminals answer, with characters of 9 by 19 pixels.
pub(crate) const SIXEL: &str = "\x1b[?63;1;2;4;6;9;15;16;22;28c\x1b[6;19;9t";
pub(crate) const KITTY: &str = "\x1b[?62;c\x1b_Gi=31;OK\x1b\\\x1b[6;19;9t";

pub(crate) const REMOVE_ALL: &str = "\x1b_Ga=d,d=A";

#[derive(Debug)]
pub(crate) struct Image {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<[u8; 3]>,
}

pub(crate) fn answering(answers: &str) -> Rig {
    let mut rig = Rig::on(PortConfig::new(TERMINAL).colors(Colors::Extended));
    rig.keys(answers);
    rig
}

pub(crate) fn count(sent: &str) -> usize {
    sent.matches("\x1bP").count() + sent.matches("a=T").count()
}

pub(crate) fn strings<'a>(sent: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    sent.split(start).skip(1).map(|it| it.split_once("\x1b\\").expect("a string ends").0)
}

pub(crate) fn kitty_images(sent: &str) -> Vec<Image> {
    let (mut images, mut width, mut data) = (Vec::new(), 0, String::new());
    for (keys, chunk) in strings(sent, "\x1b_G").filter_map(|it| it.split_once(';')) {
        assert!(chunk.len() <= 4096);
        let told = keys.split(',').find_map(|key| key.strip_prefix("s=")?.parse().ok());
        (width, data) = (told.unwrap_or(width), data + chunk);
        if keys.ends_with("m=0") {
            let mut packed = vec![0; data.len()];
            let length = STANDARD.decode_slice(std::mem::take(&mut data), &mut packed).unwrap();
            let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&packed[..length]).unwrap();
            images.push(Image { width, pixels: bytes.as_chunks().0.to_vec() });
        }
    }
    images
}

pub(crate) fn sixel_image(body: &str) -> Image {
    let mut image = Image { width: 0, pixels: Vec::new() };
    let (mut registers, mut color, mut x, mut top, mut repeat) = ([[0; 3]; 16], 0, 0, 0, 1);
    for (at, command) in body.match_indices(|c| !matches!(c, '0'..='9' | ';')) {
        let numbers = body[at + 1..].split(|c| !matches!(c, '0'..='9' | ';')).next().unwrap();
        let numbers: Vec<usize> = numbers.split(';').flat_map(str::parse).collect();
        match (command.as_bytes()[0], &numbers[..]) {
            (b'"', &[1, 1, width, height]) => {
                image = Image { width, pixels: vec![[0; 3]; width * height] };
            }
            (b'#', &[register, 2, red, green, blue]) => {
                registers[register] = [red, green, blue].map(|it| (it * 255 / 100) as u8);
            }
            (b'#', &[register]) => color = register,
            (b'!', &[count]) => repeat = count,
            (b'$', []) => x = 0,
            (b'-', []) => (x, top) = (0, top + 6),
            (sixel @ b'?'..=b'~', []) => {
                for _ in 0..std::mem::replace(&mut repeat, 1) {
                    for bit in (0..6).filter(|bit| (sixel - b'?') >> bit & 1 == 1) {
                        image.pixels[(top + bit) * image.width + x] = registers[color];
                    }
                    x += 1;
                }
            }
            other => panic!("{other:?}"),
        }
    }
    image
}

#[test]
fn no_picture_goes_to_a_terminal_that_has_not_said_yes() {
    let silent = "";
    let plain_xterm = "\x1b[?64;1;2;6;9;15;16;17;18;21;22;28c\x1b[6;19;9t";
    let tmux = "\x1b[?1;2;4c\x1b[6;19;9t";
    let without_pixels = "\x1b[?62;4c\x1b[6;0;0t";
    let refusing = "\x1b[?62;c\x1b_Gi=31;ENOTSUPPORTED\x1b\\\x1b[6;19;9t";
    for answers in [silent, plain_xterm, tmux, without_pixels, refusing] {
        let mut rig = answering(answers);
        rig.enter("new chess\ngraphics pictures");
        has(&rig.screen(), "has not said that it shows pictures");
        assert_eq!(count(&rig.since(Port::First, 0)), 0, "{answers:?}");
    }
    // It would become the title of tmux's pane.
    lacks(&answering(tmux).since(Port::First, 0), "\x1b_G");
}

#[test]
fn nor_to_a_serial_line_or_a_player_who_wants_none() {
    let mut serial = Rig::on(PortConfig::new(Link::Serial));
    assert_eq!(count(&serial.enter(&format!("screen on\n{SIXEL}new chess"))), 0);
    for choice in ["graphics blocks", "graphics glyphs", "color off", "style ascii", "screen off"] {
        assert_eq!(count(&answering(KITTY).enter(&format!("{choice}\nnew chess"))), 0, "{choice}");
    }
}

#[test]
fn only_the_squares_that_change_are_sent() {
    for answers in [SIXEL, KITTY] {
        let mut rig = answering(answers);
        let sent = ["new chess", "e4", "e5", "board", "g1"].map(|line| count(&rig.enter(line)));
        assert_eq!(sent, [64, 2, 4, 0, 4]);
    }
}

#[test]
fn the_cursor_is_hidden_only_while_pictures_are_sent() {
    let mut rig = answering(SIXEL);
    rig.enter("new chess");
    let sent = rig.enter("e4");
    assert!(sent.find("\x1b[?25l").unwrap() < sent.find("\x1bP").unwrap());
    assert!(sent.ends_with("\x1b[?25h"));
}

#[test]
fn both_protocols_show_the_same_board_at_any_size() {
    for (columns, rows, cell, side) in
        [(80, 24, "19;9", (36, 38)), (190, 60, "19;9", (117, 114)), (250, 90, "64;32", (512, 512))]
    {
        let [sixel, kitty] = [SIXEL, KITTY].map(|answers| {
            let mut rig = answering(&answers.replace("19;9", cell));
            rig.enter("new chess\ne4\nd5\ne4\ngraphics blocks");
            rig.resize(columns, rows);
            rig.enter("graphics pictures")
        });
        let sixels: Vec<_> = strings(&sixel, "\x1bP0;1q").map(sixel_image).collect();
        let kitties = kitty_images(&kitty);
        assert_eq!((sixels.len(), kitties.len()), (64, 64));
        for (sixel, kitty) in sixels.iter().zip(&kitties) {
            for image in [sixel, kitty] {
                assert_eq!((image.width, image.pixels.len() / image.width), side);
            }
            let channels = sixel.pixels.as_flattened().iter().zip(kitty.pixels.as_flattened());
            let error: usize = channels.map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
            assert!(error < 4 * 3 * sixel.pixels.len(), "{error}");
        }
        let foot =
            |square: usize| kitties[square].pixels[side.0 * (side.1 * 5 / 6) + side.0 / 2][0];
        assert!(foot(4) < 100 && foot(60) > 245, "a black king on e8, and a white one on e1");
    }
}

#[test]
fn pictures_are_removed_whenever_the_board_goes_or_moves() {
    for keys in ["menu\r", "pgn\r", "quit\r", "\x03", "graphics blocks\r", "\x0c", "\x1b[8;40;120t"]
    {
        for answers in [SIXEL, KITTY] {
            let mut rig = answering(answers);
            rig.enter("new chess\ne4");
            let sent = rig.keys(keys);
            has(&sent, "\x1b[J");
            assert_eq!(sent.contains(REMOVE_ALL), answers == KITTY, "{keys:?}");
        }
    }
}

#[test]
fn a_resize_in_the_middle_of_a_picture_ends_it_first() {
    let mut rig = answering(SIXEL);
    rig.enter("new chess");
    rig.console.handle_resize(Port::First, 255, 80);
    let (mut sent, mut buffer) = (Vec::new(), [0; 4096]);
    while !sent.ends_with(b"$") {
        let length = rig.console.poll_output(Port::First, &mut buffer);
        assert!(length > 0, "no picture took two polls");
        sent.extend(&buffer[..length]);
    }
    rig.console.handle_resize(Port::First, 80, 24);
    let length = rig.console.poll_output(Port::First, &mut buffer);
    assert!(buffer[..length].starts_with(b"\x1b\\"));
}

#[test]
fn a_rating_is_never_clipped() {
    for language in ["en", "ru", "el"] {
        for (columns, rows) in [(80, 24), (100, 30), (120, 40), (150, 50)] {
            let mut rig = answering(SIXEL);
            rig.resize(columns, rows);
            rig.enter(&format!("lang {language}\nnew chess 1700 10+0"));
            has(&rig.screen(), " 1700 ");
        }
    }
}

/// As iTerm2 does, a placement here replaces any other of its id, whatever picture that shows.
#[test]
fn every_square_has_a_placement_of_its_own() {
    let sent = answering(KITTY).enter("new chess\ne4");
    let mut placements = std::collections::BTreeMap::new();
    for keys in strings(&sent, "\x1b_Ga=T,") {
        let value = |key| keys.split(',').find_map(|it| it.strip_prefix(key)).unwrap();
        placements.insert(value("p="), value("i="));
    }
    assert_eq!(placements.len(), 64);
}

/// iTerm2 inflates until the stream ends, and `kitty_images` fails on one that does not.
#[test]
fn a_picture_that_is_broken_off_is_still_a_whole_zlib_stream() {
    for chunks in 1..=4 {
        let mut rig = answering(&KITTY.replace("19;9", "64;32"));
        rig.enter("new chess");
        let (start, mut buffer) = (rig.sent[0].len(), [0; 8192]);
        rig.console.handle_resize(Port::First, 250, 90);
        while rig.since(Port::First, start).matches("m=1;").count() < chunks {
            let length = rig.console.poll_output(Port::First, &mut buffer);
            assert!(length > 0, "no picture took two chunks");
            rig.sent[0].extend(&buffer[..length]);
        }
        rig.resize(80, 24);
        let images = kitty_images(&rig.since(Port::First, start));
        assert_eq!(
            images.iter().filter(|it| it.width == 512 && it.pixels.len() < 512 * 512).count(),
            1
        );
    }
}

#[test]
fn a_reply_in_two_parts_is_swallowed_wherever_it_is_split() {
    let replies = format!("\x1b]11;rgb:0000/0000/0000\x1b\\{KITTY}");
    for at in 1..replies.len() {
        let mut rig = answering("new chess\r");
        rig.keys(&replies[..at]);
        rig.wait(200);
        rig.keys(&replies[at..]);
        assert!(count(&rig.since(Port::First, 0)) >= 64, "split at {at}");
        rig.enter("e4");
        has(&rig.screen(), "plays e4");
    }
}
