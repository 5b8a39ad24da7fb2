//! The job of `parlour pgn`, done with pgn-reader and shakmaty.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

use crate::Outcome;

pub(crate) fn list(file: &Path) -> Outcome<()> {
    let (mut reader, mut tags) = (Reader::new(File::open(file)?), Tags::default());
    let (mut out, mut number) = (BufWriter::with_capacity(1 << 16, io::stdout().lock()), 0);
    while let Some(game) = reader.read_game(&mut tags)? {
        let (position, plies) = game.ok_or("a game is refused")?;
        let [white, black, result] = tags.0.each_ref().map(|it| String::from_utf8_lossy(it));
        let fen = Fen::from_position(&position, EnPassantMode::Legal);
        number += 1;
        writeln!(out, "{number}\t{white}\t{black}\t{result}\t{plies}\t{fen}")?;
    }
    Ok(out.flush()?)
}

/// `White`, `Black` and `Result`.
#[derive(Default)]
struct Tags([Vec<u8>; 3]);

impl Visitor for Tags {
    type Tags = Option<Chess>;
    type Movetext = (Chess, u32);
    type Output = Option<(Chess, u32)>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, Self::Tags> {
        ControlFlow::Continue(None)
    }

    fn tag(
        &mut self,
        start: &mut Self::Tags,
        name: &[u8],
        value: RawTag,
    ) -> ControlFlow<Self::Output> {
        let index = match name {
            b"White" => 0,
            b"Black" => 1,
            b"Result" => 2,
            b"FEN" => {
                let fen = Fen::from_ascii(value.as_bytes()).ok();
                *start = fen.and_then(|fen| fen.into_position(CastlingMode::Standard).ok());
                return ControlFlow::Continue(());
            }
            _ => return ControlFlow::Continue(()),
        };
        self.0[index].clear();
        self.0[index].extend_from_slice(&value.decode());
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<Self::Output, Self::Movetext> {
        ControlFlow::Continue((start.unwrap_or_default(), 0))
    }

    fn san(
        &mut self,
        (position, plies): &mut Self::Movetext,
        san: SanPlus,
    ) -> ControlFlow<Self::Output> {
        let Ok(mv) = san.san.to_move(position) else { return ControlFlow::Break(None) };
        position.play_unchecked(mv);
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, game: Self::Movetext) -> Self::Output {
        Some(game)
    }
}
