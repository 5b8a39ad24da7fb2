//! A player's games from Lichess and from chess.com, oldest first and one request at a time.

use chrono::NaiveDate;
use serde::Deserialize;

use super::Feed;
use super::reading::{self, Piece, Place};
use crate::http::{self, Body, Error, Site};
use crate::library::facts::{Facts, Score};
use crate::library::store::Bookmark;
use crate::text;

/// The keenest players have some 10,000 games in a month, of 4 KB each.
const MAX_MONTH_BYTES: u64 = 100 << 20;
const MAX_LIST_BYTES: u64 = 1 << 20;

/// How Lichess marks a game that is being played.
const GOING_ON: &str = "[Termination \"Unterminated\"]";

const fn since(bookmark: Bookmark) -> u64 {
    if let Bookmark::Since(time) = bookmark { time } else { 0 }
}

/// Its bookmark is the start of a game, in milliseconds. That is the last one to have come, or else
/// the first that is still being played, which a later import must ask for again.
pub(super) fn lichess(site: &Site, name: &str, from: Bookmark, feed: &Feed) -> Result<(), Error> {
    let mut request = site.get(&format!("/api/games/user/{}", http::segment(name)));
    request = request.header("Accept", "application/x-chess-pgn").query("sort", "dateAsc");
    for wanted in ["clocks", "evals", "opening", "ongoing"] {
        request = request.query(wanted, "true");
    }
    if since(from) > 0 {
        request = request.query("since", since(from).to_string());
    }
    let body = feed.bar.wrap_read(Body::of(request.call())?);
    let (mut latest, mut unfinished) = (since(from), u64::MAX);
    let mut text = text::decode(body, Some(encoding_rs::UTF_8));
    reading::read(&mut text, Place::default(), |mut piece, _| {
        piece.records.retain(|record| {
            let facts = &record.caption.facts;
            let is_over = facts.score != Score::Unknown || !record.text.contains(GOING_ON);
            match began(facts) {
                Some(time) if is_over => latest = latest.max(time),
                Some(time) => unfinished = unfinished.min(time),
                None => {}
            }
            is_over
        });
        feed.send(Piece { bookmark: Some(Bookmark::Since(latest.min(unfinished))), ..piece })
    })?;
    Ok(())
}

fn began(&Facts { date, time, .. }: &Facts) -> Option<u64> {
    let day = NaiveDate::from_ymd_opt((date / 10_000) as i32, date / 100 % 100, date % 100)?;
    let midnight = u64::try_from(day.and_hms_opt(0, 0, 0)?.and_utc().timestamp()).ok()?;
    Some(1000 * (midnight + u64::from(time)))
}

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Month {
    games: Vec<MonthsGame>,
}

#[derive(Deserialize)]
struct MonthsGame {
    /// Bughouse has none.
    pgn: Option<String>,
}

/// Its bookmark is the last month that was read, such as 202403, which may have more games since.
pub(super) fn chess_com(site: &Site, name: &str, from: Bookmark, feed: &Feed) -> Result<(), Error> {
    let path = format!("/pub/player/{}/games", http::segment(&name.to_lowercase()));
    let list: Archives =
        Body::of(site.get(&format!("{path}/archives")).call())?.json(MAX_LIST_BYTES)?;
    // Only the month is taken from each address, so that no answer can send a request elsewhere.
    let months = list.archives.iter().map(|address| {
        let mut numbers = address.trim_end_matches('/').rsplit('/').map(str::parse::<u16>);
        let (month, year) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        (1..=12).contains(&month).then_some(u64::from(year) * 100 + u64::from(month))
    });
    let mut months: Vec<u64> = months.collect::<Option<_>>().ok_or(Error::Garbled)?;
    months.retain(|&month| month >= since(from));
    months.sort_unstable();
    months.dedup();
    feed.measure(months.len() as u64);
    let mut games = 0;
    for month in months {
        let request = site.get(&format!("{path}/{}/{:02}", month / 100, month % 100));
        let answer: Month = Body::of(request.call())?.json(MAX_MONTH_BYTES)?;
        for pgn in answer.games.into_iter().filter_map(|it| it.pgn) {
            if !reading::read(&mut pgn.as_bytes(), Place { offset: 0, games }, |piece, _| {
                feed.send(piece)
            })? {
                return Ok(());
            }
            games += 1;
        }
        feed.send(Piece { bookmark: Some(Bookmark::Since(month)), ..Piece::default() });
        feed.bar.inc(1);
    }
    Ok(())
}
