//! Taking an import out again. A game that another import had too stays, as that one's.

use std::collections::{BTreeMap, HashMap};

use super::reading::{self, Place};
use crate::library::damage::guarded;
use crate::library::game::Record;
use crate::library::segment::{self, Segment};
use crate::library::store::{self, Bookmark, CLAIMS, IMPORTS, Import, SEGMENTS};
use crate::library::{Error, Library, Result, parts};

/// How many games went, and how many stayed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Removed {
    pub(crate) gone: usize,
    pub(crate) shared: usize,
}

/// `None` if there is no such import. It goes a segment at a time, so that little memory is needed.
/// If that is interrupted, the import is one that has fewer games, and can be removed or repeated.
pub(crate) fn remove(library: &mut Library, source: &str) -> Result<Option<Removed>> {
    guarded(|| remove_segments(library, source))
}

fn remove_segments(library: &mut Library, source: &str) -> Result<Option<Removed>> {
    let find = |imports: &BTreeMap<u32, Import>| {
        imports.iter().find(|it| it.1.source == source).map(|(&number, it)| (number, it.clone()))
    };
    if find(&library.view()?.imports).is_none() {
        return Ok(None);
    }
    let (mut removed, mut heirs, mut read_claims) = (Removed::default(), HashMap::new(), None);
    loop {
        let writing = library.store.write()?;
        let view = library.view()?;
        let Some((number, import)) = find(&view.imports) else { break };
        let mut claims = writing.open_table(CLAIMS)?;
        claims.retain_in((number, 0)..=(number, u32::MAX), |_, _| false)?;
        let keys = store::keys(&claims)?;
        if read_claims.as_ref() != Some(&keys) {
            let all = store::all::<(u32, u32), Vec<u64>>(&claims)?.into_iter();
            heirs = all
                .flat_map(|((heir, _), games)| games.into_iter().map(move |it| (it, heir)))
                .collect();
            read_claims = Some(keys);
        }
        drop(claims);
        let is_own = |it: &Segment| view.is_stored(it.number) && it.label.import == number;
        if let Some(segment) = view.segments().find(is_own) {
            let mut shared = 0;
            for (heir, records) in bequests(segment, &heirs)? {
                segment::store(&writing, heir, &records)?;
                shared += records.len();
            }
            parts::erase(&writing, segment.number)?;
            writing.open_table(SEGMENTS)?.remove(segment.number)?;
            let import = Import { bookmark: Bookmark::Start, ..import };
            writing.open_table(IMPORTS)?.insert(number, &*store::encode(&import))?;
            removed.gone += segment.games().count() - shared;
            removed.shared += shared;
        } else {
            writing.open_table(IMPORTS)?.remove(number)?;
        }
        drop(view);
        writing.commit()?;
    }
    library.store.shrink();
    Ok(Some(removed))
}

/// The games of a segment that other imports have a claim to, by those imports' numbers.
fn bequests(segment: Segment, heirs: &HashMap<u64, u32>) -> Result<BTreeMap<u32, Vec<Record>>> {
    let (identities, mut texts) = (segment.identities()?, segment.texts());
    let mut bequests = BTreeMap::<u32, Vec<Record>>::new();
    for game in segment.games() {
        let Some(&heir) = heirs.get(&identities[usize::from(game)].0) else { continue };
        let mut found = None;
        reading::read(&mut texts.get(game)?.as_bytes(), Place::default(), |piece, _| {
            found = piece.records.into_iter().next();
            found.is_none()
        })?;
        bequests.entry(heir).or_default().push(found.ok_or(Error::Damaged)?);
    }
    Ok(bequests)
}
