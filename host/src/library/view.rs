//! The library at one moment, and all that can be asked of it.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use parlour_core::chess::{Color, Move, Position};
use parlour_core::console::Origin;
use parlour_core::job::Reply;
use redb::{ReadTransaction, ReadableTable};

use super::captions::Captions;
use super::damage::guarded;
use super::findings::Findings;
use super::folder::{self, Folder};
use super::index::Tallies;
use super::line;
use super::parts::{Chunks, Home};
use super::query::{Query, Sieve};
use super::segment::Segment;
use super::store::{self, CHUNKS, FINDINGS, IMPORTS, Import, Label, NOTES, REVIEWED, SEGMENTS};
use super::{Error, GameId, Result};

/// The captions of stored segments, which never change, by their numbers.
pub(super) type Cache = BTreeMap<u32, OnceCell<Rc<Captions>>>;

/// A game that a search has found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub(crate) game: GameId,
    /// That of the user, or of the player whom the search names.
    pub(crate) side: Option<Color>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub(crate) ply: usize,
    /// The user's side.
    pub(crate) own: Option<Color>,
    /// Whether it was found by a mistake, and its text has no review to show that.
    pub(crate) wants_review: bool,
}

/// What a view has of the database.
#[derive(Default)]
pub(super) struct Stored {
    tables: Option<(ReadTransaction, Chunks)>,
    labels: BTreeMap<u32, Label>,
    imports: BTreeMap<u32, Import>,
}

impl Stored {
    pub(super) fn read(reading: Option<ReadTransaction>) -> Result<Self> {
        let Some(reading) = reading else { return Ok(Self::default()) };
        let labels = store::all(&reading.open_table(SEGMENTS)?)?.into_iter().collect();
        let imports = store::all(&reading.open_table(IMPORTS)?)?.into_iter().collect();
        let chunks = reading.open_table(CHUNKS)?;
        Ok(Self { tables: Some((reading, chunks)), labels, imports })
    }
}

/// While one is kept, the database cannot use the room of anything that is removed.
pub(crate) struct View<'a> {
    stored: Option<(ReadTransaction, Chunks)>,
    labels: BTreeMap<u32, Label>,
    pub(super) imports: BTreeMap<u32, Import>,
    /// The user's, in any import.
    pub(crate) names: Vec<String>,
    folder: &'a Folder,
    cache: &'a Cache,
}

impl<'a> View<'a> {
    pub(super) fn new(stored: Stored, folder: &'a Folder, cache: &'a mut Cache) -> Self {
        let Stored { tables: stored, labels, imports } = stored;
        cache.retain(|number, _| labels.contains_key(number));
        labels.keys().for_each(|&number| _ = cache.entry(number).or_default());
        let mut names: Vec<_> = imports.values().filter_map(|it| it.name.clone()).collect();
        names.sort_unstable();
        names.dedup();
        Self { stored, labels, imports, names, folder, cache }
    }

    /// The finished games' come last.
    pub(super) fn segments(&self) -> impl Iterator<Item = Segment<'_>> {
        self.labels
            .keys()
            .filter_map(|&number| self.segment(number).ok())
            .chain(self.folder.segments())
    }

    pub(super) fn segment(&self, number: u32) -> Result<Segment<'_>> {
        let stored = || {
            let home = Home::Database(&self.stored.as_ref()?.1, number);
            Some(Segment {
                number,
                label: self.labels.get(&number)?,
                home,
                captions: self.cache.get(&number)?,
            })
        };
        stored()
            .or_else(|| self.folder.segments().find(|it| it.number == number))
            .ok_or(Error::Gone)
    }

    /// The table that has a game's row, at the game's index.
    pub(crate) fn captions(&self, game: GameId) -> Result<&Rc<Captions>> {
        self.segment(game.segment)?.captions()
    }

    /// Each import, with the number of its games.
    pub(crate) fn imports(&self) -> impl Iterator<Item = (&Import, usize)> {
        self.imports.iter().map(|(&number, import)| {
            let own = self.labels.values().filter(|it| it.import == number);
            (import, own.map(|it| it.games as usize - it.deleted.len()).sum())
        })
    }

    /// A finished game's file, or an imported game's source.
    pub(crate) fn source(&self, game: GameId) -> Cow<'_, str> {
        let import = || self.imports.get(&self.labels.get(&game.segment)?.import);
        match self.folder.filed(game) {
            Some(filed) => filed.file.to_string_lossy(),
            None => import().map_or("?", |it| &it.source).into(),
        }
    }

    pub(super) fn is_stored(&self, segment: u32) -> bool {
        self.labels.contains_key(&segment)
    }

    pub(crate) fn len(&self) -> usize {
        self.segments().map(|it| it.label.games as usize - it.label.deleted.len()).sum()
    }

    fn sieve<'s>(&'s self, query: &'s Query, segment: Segment<'s>) -> Result<Sieve<'s>> {
        Ok(query.sieve(segment.captions()?, &self.names, segment.number >= folder::FIRST))
    }

    /// In the order of their ids.
    pub(crate) fn find(&self, query: &Query) -> Result<Vec<Hit>> {
        let reviews = query.mistake.as_ref().map(|_| self.findings()).transpose()?;
        let mut hits = Vec::new();
        for segment in
            self.segments().filter(|it| query.may_be_chess() || !self.is_stored(it.number))
        {
            let (sieve, first) = (self.sieve(query, segment)?, hits.len());
            let hit = |index: u16| {
                let game = GameId { segment: segment.number, index };
                Some(Hit { game, side: sieve.pass(index.into())? })
            };
            match query.position {
                Some(key) => {
                    let games = segment.reaching(key, |it| hit(it).is_some())?;
                    hits.extend(games.into_iter().filter_map(hit));
                }
                None => hits.extend(segment.games().filter_map(hit)),
            }
            if let Some((label, reviews)) = query.mistake.as_ref().zip(reviews.as_ref()) {
                let (identities, found) = (segment.identities()?, hits.split_off(first));
                hits.extend(found.into_iter().filter(|hit| {
                    let findings = reviews.get(&identities[usize::from(hit.game.index)].0);
                    findings.zip(hit.side).is_some_and(|(it, side)| it.first(side, label).is_some())
                }));
            }
        }
        Ok(hits)
    }

    /// How a game that the query has found is best opened.
    pub(crate) fn landing(&self, game: GameId, query: &Query) -> Result<Landing> {
        let segment = self.segment(game.segment)?;
        let mut side = self.sieve(query, segment)?.pass(game.index.into()).flatten();
        let mut ply = None;
        if let Some((label, side)) = query.mistake.as_ref().zip(side) {
            let findings = self.findings_of(self.identity(game)?)?;
            ply = findings.and_then(|it| Some(it.first(side, label)?.ply as usize + 1));
        } else if let Some(key) = query.position {
            ply = segment.lines().find(game.index, key)?.map(|it| it.ply);
        }
        // An opponent's mistakes are not the user's puzzles.
        if side.is_some() {
            side = self.sieve(&Query::default(), segment)?.pass(game.index.into()).flatten();
        }
        let wants_review =
            query.mistake.is_some() && self.row(REVIEWED, self.identity(game)?)?.is_none();
        Ok(Landing { ply: ply.unwrap_or(0), own: side, wants_review })
    }

    /// The moves that were played in a position, the commonest first. `words` choose the games, as
    /// those of a search do, and any that mean nothing else are a player's name.
    pub(crate) fn explore(&self, position: &Position, words: &str) -> Result<Vec<Reply>> {
        let (key, mut sum) = (line::key(position), Tallies::default());
        let query = Query::parse(&format!("{words} position:{key:x}"));
        if query.takes_any_caption() {
            self.segments().try_for_each(|it| it.tally(key, &mut sum))?;
        } else {
            for hits in self.find(&query)?.chunk_by(|a, b| a.game.segment == b.game.segment) {
                let games: Vec<_> = hits.iter().map(|it| it.game.index).collect();
                self.segment(hits[0].game.segment)?.tally_games(key, &games, &mut sum)?;
            }
        }
        // Chess960 spells castling in its own way.
        let mut moves = HashMap::<Move, [u32; 4]>::new();
        for (mv, counts) in sum.0.into_iter().filter_map(|it| Some((Move::from_saved(it.0)?, it.1)))
        {
            let total = moves.entry(position.normalize(mv)).or_default();
            total.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        }
        let reply = |(mv, [white, draws, black, other]): (Move, [u32; 4])| {
            let is_played = white + draws + black + other > 0 && { *position }.replay(mv).is_ok();
            is_played.then_some(Reply {
                mv,
                games: white + draws + black + other,
                results: [white, draws, black],
            })
        };
        let mut replies: Vec<_> = moves.into_iter().filter_map(reply).collect();
        replies.sort_by_cached_key(|it| (u32::MAX - it.games, position.san(it.mv).to_string()));
        Ok(replies)
    }

    /// A game's start and its main line.
    pub(crate) fn main_line(&self, game: GameId) -> Result<(Position, Vec<Move>)> {
        let mut lines = self.segment(game.segment)?.lines();
        let line = lines.get(game.index)?;
        let moves = line.moves.iter().map(|&it| Move::from_saved(u16::from_le_bytes(it))).collect();
        line.start().zip(moves).ok_or(Error::Damaged)
    }

    pub(crate) fn identity(&self, game: GameId) -> Result<u64> {
        Ok(self.identities(&[game])?[0])
    }

    /// Quickest if they are in order.
    pub(crate) fn identities(&self, games: &[GameId]) -> Result<Vec<u64>> {
        let mut identities = Vec::with_capacity(games.len());
        for games in games.chunk_by(|a, b| a.segment == b.segment) {
            let all = self.segment(games[0].segment)?.identities()?;
            for game in games {
                identities.push(all.get(usize::from(game.index)).ok_or(Error::Gone)?.0);
            }
        }
        Ok(identities)
    }

    /// Hands `take` each game's PGN with all its notes, for as long as that returns true.
    pub(crate) fn texts(
        &self,
        games: &[GameId],
        take: &mut dyn FnMut(GameId, &str) -> bool,
    ) -> Result<()> {
        let notes =
            guarded(|| Ok(self.stored.as_ref().map(|it| it.0.open_table(NOTES)).transpose()?))?;
        for games in games.chunk_by(|a, b| a.segment == b.segment) {
            let mut texts = self.segment(games[0].segment)?.texts();
            let notes = notes.as_ref().filter(|_| games[0].is_imported());
            for (&game, identity) in games.iter().zip(self.identities(games)?) {
                let noted = guarded(|| {
                    let packed = notes.map(|it| it.get(identity)).transpose()?.flatten();
                    packed.map(|it| unpack_text(it.value())).transpose()
                });
                let wants_more = match noted? {
                    Some(noted) => take(game, &noted),
                    None => take(game, texts.get(game.index)?),
                };
                if !wants_more {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    pub(crate) fn text(&self, game: GameId) -> Result<String> {
        let mut text = String::new();
        self.texts(&[game], &mut |_, it| {
            it.clone_into(&mut text);
            true
        })?;
        Ok(text)
    }

    /// With its review, if it has had one since its notes last changed.
    pub(crate) fn text_to_study(&self, game: GameId) -> Result<String> {
        let reviewed = self.row(REVIEWED, self.identity(game)?)?;
        reviewed.map_or_else(|| self.text(game), |it| unpack_text(&it))
    }

    /// What to know an imported game by, when an analysis of it is closed.
    pub(crate) fn origin(&self, game: GameId) -> Result<Origin> {
        Ok(game.origin(&self.text(game)?))
    }

    /// The text that stands in for an imported one.
    pub(super) fn notes(&self, identity: u64) -> Result<Option<String>> {
        self.row(NOTES, identity)?.map(|it| unpack_text(&it)).transpose()
    }

    /// Those of every review, by its game's identity.
    pub(crate) fn findings(&self) -> Result<HashMap<u64, Findings>> {
        guarded(|| {
            let Some((reading, _)) = &self.stored else { return Ok(HashMap::new()) };
            Ok(store::all(&reading.open_table(FINDINGS)?)?.into_iter().collect())
        })
    }

    fn findings_of(&self, identity: u64) -> Result<Option<Findings>> {
        self.row(FINDINGS, identity)?.map(|it| store::decode(&it)).transpose()
    }

    fn row(&self, table: store::Table<u64>, identity: u64) -> Result<Option<Vec<u8>>> {
        guarded(|| {
            let Some((reading, _)) = &self.stored else { return Ok(None) };
            Ok(reading.open_table(table)?.get(identity)?.map(|it| it.value().to_vec()))
        })
    }

    /// The newest first.
    pub(crate) fn finished(&self) -> Vec<GameId> {
        self.folder.segments().flat_map(Segment::ids).collect()
    }

    /// The newest first.
    pub(crate) fn imported(&self) -> Result<Vec<GameId>> {
        let mut keys = Vec::with_capacity(self.len());
        for segment in self.segments().filter(|it| self.is_stored(it.number)) {
            let captions = segment.captions()?;
            keys.extend(segment.ids().map(|GameId { segment, index }| {
                let when = captions.facts(index.into()).when();
                u128::from(when) << 64 | u128::from(segment) << 16 | u128::from(index)
            }));
        }
        keys.sort_unstable();
        Ok(keys
            .iter()
            .rev()
            .map(|&it| GameId { segment: (it >> 16) as u32, index: it as u16 })
            .collect())
    }
}

fn unpack_text(packed: &[u8]) -> Result<String> {
    String::from_utf8(store::decompress(packed)?).or(Err(Error::Damaged))
}
