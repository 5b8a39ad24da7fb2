//! Storing what an import has read: only the games that are new.

use std::collections::{BTreeSet, HashMap};

use redb::WriteTransaction;

use super::Counts;
use crate::library::game::Record;
use crate::library::store::{self, Bookmark, CLAIMS, IMPORTS, Import};
use crate::library::{GameId, Library, Result, View, segment, write_notes};

/// A game that the library has: where, and the low bits of its text's length.
#[derive(Clone, Copy)]
struct Known {
    segment: u32,
    index: u16,
    length: u16,
}

pub(super) struct Intake {
    source: String,
    name: Option<String>,
    /// By their identities, the games of the segments that have been `seen`.
    known: HashMap<u64, Known>,
    seen: BTreeSet<u32>,
    pub(super) counts: Counts,
}

/// Stands for the segment that is being made.
const NEXT: u32 = u32::MAX;

impl Intake {
    pub(super) fn new(source: String, name: Option<String>) -> Self {
        Self {
            source,
            name,
            known: HashMap::new(),
            seen: BTreeSet::new(),
            counts: Counts::default(),
        }
    }

    /// Stores the new ones among at most a segment's games, and the bookmark after them, as one.
    pub(super) fn store(
        &mut self,
        library: &mut Library,
        records: Vec<Record>,
        bookmark: Option<Bookmark>,
    ) -> Result<()> {
        // From here on no other copy can add a game.
        let writing = library.store.write()?;
        let view = library.view()?;
        self.catch_up(&view)?;
        let number = self.write_import(&view, &writing, bookmark)?;
        let (mut new, mut known) = (Vec::<Record>::with_capacity(records.len()), Vec::new());
        let mut counts = self.counts;
        for record in records {
            let fresh =
                Known { segment: NEXT, index: new.len() as u16, length: record.text.len() as u16 };
            match *self.known.entry(record.identity).or_insert(fresh) {
                Known { segment: NEXT, index, .. } if index == fresh.index => new.push(record),
                Known { segment: NEXT, index, .. } => {
                    let first = &mut new[usize::from(index)].text;
                    if counts.note_repeat(compare(first, &record.text)) {
                        *first = record.text;
                    }
                }
                old => known.push((old, record)),
            }
        }

        let mut claims = Vec::new();
        known.sort_by_key(|(old, _)| (old.segment, old.index));
        for same in known.chunk_by(|a, b| a.0.segment == b.0.segment) {
            let segment = view.segment(same[0].0.segment)?;
            let is_imported = GameId { segment: segment.number, index: 0 }.is_imported();
            if is_imported && segment.label.import != number {
                claims.extend(same.iter().map(|it| it.1.identity));
            }
            let mut texts = segment.texts();
            for (old, Record { identity, text, .. }) in same {
                let notes = match () {
                    () if old.length == text.len() as u16 => Notes::NoMore,
                    () if !is_imported => compare(texts.get(old.index)?, text).min(Notes::Other),
                    () => match view.notes(*identity)? {
                        Some(noted) => compare(&noted, text),
                        None => compare(texts.get(old.index)?, text),
                    },
                };
                if counts.note_repeat(notes) {
                    write_notes(&writing, *identity, text)?;
                }
            }
        }
        if !claims.is_empty() {
            let key = (number, store::new_number(&writing)?);
            writing.open_table(CLAIMS)?.insert(key, &*store::encode(&claims))?;
        }
        if !new.is_empty() {
            let segment = segment::store(&writing, number, &new)?;
            for (index, it) in (0..=u16::MAX).zip(&new) {
                self.known
                    .insert(it.identity, Known { segment, index, length: it.text.len() as u16 });
            }
            self.seen.insert(segment);
        }
        drop(view);
        writing.commit()?;
        self.counts = Counts { added: counts.added + new.len(), ..counts };
        Ok(())
    }

    /// Learns of the games that other copies have added or removed.
    fn catch_up(&mut self, view: &View) -> Result<()> {
        if self.seen.iter().any(|&it| view.segment(it).is_err()) {
            (self.known, self.seen) = Default::default();
        }
        for segment in view.segments().filter(|it| self.seen.insert(it.number)) {
            let games = (0..=u16::MAX).zip(segment.identities()?).filter(|it| segment.has(it.0));
            for (index, (identity, length)) in games {
                self.known.entry(identity).or_insert(Known {
                    segment: segment.number,
                    index,
                    length,
                });
            }
        }
        Ok(())
    }

    /// Returns its number.
    fn write_import(
        &self,
        view: &View,
        writing: &WriteTransaction,
        bookmark: Option<Bookmark>,
    ) -> Result<u32> {
        let old = view.imports.iter().find(|it| it.1.source == self.source);
        let number = old.map_or_else(|| store::new_number(writing), |it| Ok(*it.0))?;
        let import = Import {
            source: self.source.clone(),
            name: self.name.clone().or_else(|| old?.1.name.clone()),
            bookmark: bookmark.or(old.map(|it| it.1.bookmark)).unwrap_or(Bookmark::Start),
        };
        writing.open_table(IMPORTS)?.insert(number, &*store::encode(&import))?;
        Ok(number)
    }
}

/// What a second text of a game has, beside the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Notes {
    NoMore,
    /// Each has some that the other lacks.
    Other,
    /// All of the first one's, and more.
    More,
}

impl Counts {
    /// Returns whether the second text is to replace the first.
    fn note_repeat(&mut self, notes: Notes) -> bool {
        self.known += 1;
        self.enriched += usize::from(notes == Notes::More);
        self.conflicting += usize::from(notes == Notes::Other);
        notes == Notes::More
    }
}

fn compare(first: &str, second: &str) -> Notes {
    let is_within = |part, whole| {
        let mut whole = notes(whole);
        notes(part).all(|it| whole.any(|other| other == it))
    };
    if is_within(second, first) {
        Notes::NoMore
    } else if is_within(first, second) {
        Notes::More
    } else {
        Notes::Other
    }
}

/// The words of a game's comments and variations, and its glyphs.
fn notes(text: &str) -> impl Iterator<Item = &str> {
    let is_tag =
        |line: &&str| line.trim_start().starts_with('[') && line.trim_end().ends_with("\"]");
    let (mut depth, mut in_braces) = (0_u32, false);
    text.lines().skip_while(is_tag).flat_map(move |line| {
        let (mut words, mut is_remark) = (Vec::new(), false);
        for piece in line.split_inclusive([' ', '\t', '{', '}', '(', ')', ';']) {
            let word = piece.trim_end_matches([' ', '\t', '{', '}', '(', ')', ';']);
            if in_braces || is_remark || depth > 0 || word.starts_with('$') {
                words.push(word);
            } else {
                words.push(&word[word.trim_end_matches(['!', '?']).len()..]);
            }
            match piece.as_bytes().last() {
                _ if is_remark => {}
                Some(b'}') => in_braces = false,
                _ if in_braces => {}
                Some(b'{') => in_braces = true,
                Some(b';') => is_remark = true,
                Some(b'(') => depth += 1,
                Some(b')') => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        words.into_iter().filter(|it| !it.is_empty())
    })
}
