//! A file reads the same however it is sliced, and a game that loads survives being exported.

#![no_main]

use parlour_core::chess::pgn::{self, Error, Summary, TreeLoader};
use parlour_core::chess::tree::Tree;

/// Each game's summary and export.
fn load(file: &[u8], chunk: usize) -> Vec<Result<(Summary, String), Error>> {
    let (mut loader, mut tree, mut games) = (TreeLoader::nth(1), Tree::reopen([0; 30_000]), vec![]);
    for mut text in file.chunks(chunk).map(Some).chain([None]) {
        while let Some(answer) = match &mut text {
            Some(text) => loader.read(text, &mut tree),
            None => loader.finish(&mut tree),
        } {
            games.push(answer.map(|summary| (summary, tree.pgn().to_string())));
        }
    }
    games
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let games = load(file, usize::MAX);
    assert_eq!(games, load(file, 1 + file.len() % 23));
    assert_eq!(games.len(), pgn::games(file).count());
    for (number, game) in (1..).zip(games) {
        match game {
            Err(error) => {
                assert_eq!(error.game(), number);
                assert!(!error.token().contains(char::is_control));
            }
            Ok((summary, exported)) => {
                let again = pgn::games(&exported).next().expect("an export has a game");
                // A name that grows as it is escaped may pass the limit.
                if !again.as_ref().is_err_and(|it| it.kind() == pgn::ErrorKind::TooLong) {
                    assert_eq!(*again.expect("an export loads").game.position(), summary.position);
                }
            }
        }
    }
});
