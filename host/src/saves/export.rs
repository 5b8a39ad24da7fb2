//! Writing a game to a file that the player named, or to the archive, without destroying anything.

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
        let mark = match content {
            Content::Save(bytes) => Mark::of_save(bytes),
            Content::Text(_) => parse(&bytes)?.0,
        };
        files::sweep(files::folder_of(path), files::DRAFT_SUFFIX);
        let (update, backup) = (Update::begin(path, access)?, path.with_added_extension("bak"));
        let mut done = Exported { is_unlinked: update.has_hard_links(), ..Exported::default() };

        if update.exists() {
            let file = GameFile::at(path, self.encoding)?;
            let origin = file.own(origins);
            if let Content::Text(_) = content {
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
                    let number = old.map_or(u32::MAX, |it| it.number);
                    let mark = Mark { number, span: Some(splice.span), ..mark };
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

/// Gives the game a file named by the time, unless it only adds to one that has its file.
pub(super) fn archive(folder: &Path, pgn: &[u8], origins: &[Option<Origin>]) -> io::Result<Origin> {
    files::create_private_folder(folder)?;
    files::sweep(folder, "");
    let (mark, game) = parse(pgn)?;
    let kept = fs::read_dir(folder)?.flatten().take_while(|_| origins.iter().any(Option::is_some));
    for file in kept.filter_map(|entry| GameFile::at(&entry.path(), None).ok()) {
        if let Some(origin) = file.own(origins)
            && let Ok(update) = Update::begin(&file.path, Access::Private)
            && holds_only_start_of(&file, origin, &game)?
        {
            return update.commit(pgn).map(|()| file.origin(&mark));
        }
    }
    let time = chrono::Local::now().format("%Y-%m-%d-%H%M%S");
    let mut path = folder.join(format!("{time}.pgn"));
    for number in 2_u32.. {
        let update = Update::begin(&path, Access::Private)?;
        if !update.exists() {
            update.commit(pgn)?;
            break;
        }
        path = folder.join(format!("{time}_{number}.pgn"));
    }
    Ok(GameFile::at(&path, None)?.origin(&mark))
}

fn parse(pgn: &[u8]) -> io::Result<(Mark, Game)> {
    let mut text = text::decode(Cursor::new(pgn.to_vec()), Some(encoding_rs::UTF_8));
    games::first(&mut text)?.ok_or(ErrorKind::Other.into())
}

/// Whether the file is still the game of `origin` alone, and `new` has all the moves played there.
fn holds_only_start_of(file: &GameFile, origin: Origin, new: &Game) -> io::Result<bool> {
    let (mut text, mut is_so) = (file.text()?, false);
    games::read(&mut text, |mark, old| {
        is_so = (mark.number, mark.checksum) == (1, origin.content)
            && old.start == new.start
            && new.main_line.starts_with(&old.main_line);
        is_so
    })?;
    Ok(is_so && text.guess().is_none())
}
