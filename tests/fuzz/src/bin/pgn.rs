//! Each game of a file has one event, and a game that loads survives being exported.

#![no_main]

use parlour_core::chess::pgn::{Event, Loader, Reader, Tags, Writer};

fn load(number: u32, file: &[u8]) -> Option<Loader> {
    let mut loader = Loader::nth(number);
    let answer = file.iter().find_map(|&byte| loader.push(byte)).or_else(|| loader.finish());
    answer.expect("the reader found this game").ok().map(|()| loader)
}

fn export(loader: &Loader) -> String {
    let tags = Tags { white: loader.white(), black: loader.black(), ..Tags::default() };
    let (mut writer, mut text) = (Writer::new(loader.game()), String::new());
    while writer.write_line(loader.game(), &tags, &mut text).expect("a string has room") {}
    text
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut reader = Reader::new();
    let mut events: Vec<_> = file.iter().filter_map(|&byte| reader.push(byte)).collect();
    events.extend(std::iter::from_fn(|| reader.finish()));

    // Loading starts from the top of the file each time, so only a few games are tried.
    for (number, event) in (1..=4).zip(events) {
        match event {
            Event::Error(error) => {
                assert_eq!(error.game(), number);
                assert!(!error.token().contains(char::is_control));
                assert!(load(number, file).is_none());
            }
            Event::Game(summary) => {
                let loader = load(number, file).expect("the reader took this game");
                assert_eq!((summary.number, summary.position), (number, *loader.game().position()));
                let exported = export(&loader);
                let again = load(1, exported.as_bytes()).expect("an export loads");
                assert_eq!(again.game(), loader.game());
                assert_eq!(export(&again), exported);
            }
        }
    }
});
