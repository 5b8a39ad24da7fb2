//! Writing a game to a file that the player named, without destroying anything.

use std::fs;
use std::io::{self, Cursor, ErrorKind};
use std::path::Path;

use parlour_core::console::{Content, Exported, Origin};

use super::Saves;
use super::games::{self, Game, Mark};
use super::origin::GameFile;
use super::splice::Splice;
use crate::files::{self, Access, Update};
use crate::text;

impl Saves {
    /// Puts the game where it came from, or after a PGN file's games. Any other content is replaced
    /// only if `may_replace`, and is then kept beside the file.
    pub(super) fn write_game(
        &mut self,
        path: &Path,
        content: Content,
        origins: &[Option<Origin>],
        may_replace: bool,
    ) -> io::Result<Exported> {
        let (bytes, access) = match content {
            Content::Save(bytes) => (bytes.to_vec(), Access::Private),
            Content::Text(text) => (text.to_string().into_bytes(), Access::Usual),
        };
        let (mark, game) = match content {
            Content::Save(bytes) => (Mark::of_save(bytes), None),
            Content::Text(_) => parse(&bytes).map(|(mark, game)| (mark, Some(game)))?,
        };
        files::sweep(files::folder_of(path), files::DRAFT_SUFFIX);
        let (update, backup) = (Update::begin(path, access)?, path.with_added_extension("bak"));
        let mut done = Exported { is_unlinked: update.has_hard_links(), ..Exported::default() };

        if update.exists() {
            let file = self.game_file(path)?;
            let origin = file.own(origins);
            if let Some(game) = &game {
                let find = |origin| file.find(origin, self.last_seen.as_ref());
                let old = origin.map(find).transpose()?.flatten();
                if old.is_some() || games::first(&mut file.text()?)?.is_some() {
                    let pgn = String::from_utf8_lossy(&bytes);
                    let splice = Splice::new(&file, old.clone().and_then(|it| it.span), &pgn);
                    // A change under it would show as a fault of the encoding.
                    let splice = update.verify().and(splice)?;
                    (done.is_added, done.has_backup) = (old.is_none(), splice.may_lose_letters);
                    if done.has_backup {
                        update.back_up(&backup)?;
                    }
                    update.commit(splice.content(&file.path)?)?;
                    // Counting the games before one that is added would mean parsing them all.
                    let number = old.as_ref().map_or(u32::MAX, |it| it.number);
                    let mut mark = Mark { number, span: Some(splice.span), ..mark };
                    if let Some(listed) = self.shelf.file.as_mut().filter(|_| file.is_charted()) {
                        let old = old.and_then(|it| it.span);
                        mark.number = listed
                            .note_save(old.as_ref(), &mark, game, splice.chart)
                            .unwrap_or(number);
                    }
                    done.origin = Some(file.origin(self.last_seen.insert(mark)));
                    return Ok(done);
                }
            }
            let there = file.nth(0)?.unwrap_or_default();
            if origin != Some(file.origin(&there)) {
                if !may_replace {
                    return Err(ErrorKind::AlreadyExists.into());
                }
                let length = fs::metadata(path)?.len();
                let is_same = length == bytes.len() as u64 && fs::read(path)? == bytes;
                done.has_backup = length > 0 && !is_same;
            }
        }
        if done.has_backup {
            update.back_up(&backup)?;
        }
        update.commit(&bytes[..])?;
        done.origin = GameFile::at(path, self.encoding).ok().map(|file| file.origin(&mark));
        Ok(done)
    }
}

pub(super) fn parse(pgn: &[u8]) -> io::Result<(Mark, Game)> {
    let mut text = text::decode(Cursor::new(pgn.to_vec()), Some(encoding_rs::UTF_8));
    games::first(&mut text)?.ok_or(ErrorKind::Other.into())
}
