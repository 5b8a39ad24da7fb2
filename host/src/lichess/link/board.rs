//! Between a game on the site and the board.

use std::time::Instant;

use parlour_core::chess::Color;
use parlour_core::console::app::Player;
use parlour_core::console::{Deal, Launch, RemoteEvent};
use parlour_core::start::{Source, Start};

use super::PORT;
use crate::apps::DesktopApps;
use crate::apps::lichess_game::{LichessGame, News, Notice, Verdict};
use crate::http::Site;
use crate::lichess::call::{Act, Call};
use crate::lichess::hall::Standing;
use crate::lichess::negotiation::{Change, Negotiation};
use crate::lichess::online::{Online, Output};
use crate::lichess::round::{Round, Stage};
use crate::lichess::scoresheet::{End, Scoresheet};
use crate::lichess::terms::{Opponent, Pace, Terms, Wish};
use crate::lichess::text::Message;
use crate::play::{Console, Desktop};

/// The game, while the player sits at it.
fn game(console: &mut Console) -> Option<&mut LichessGame> {
    console.remote_seat()?;
    if let DesktopApps::LichessGame(game) = console.app_mut() { Some(game) } else { None }
}

fn tell(news: News, console: &mut Console, desktop: &mut Desktop) {
    if let Some(game) = game(console) {
        game.receive(news);
        console.poll_job(desktop);
    }
}

/// Takes what the player has done at the board.
pub(super) fn listen(
    online: &mut Online,
    console: &mut Console,
    desktop: &mut Desktop,
    now: Instant,
) {
    let letters: Vec<_> = std::iter::from_fn(|| desktop.network.poll_site()).collect();
    let Some(round) = online.shown() else { return };
    let (mut acts, mut rematch) =
        (game(console).map(LichessGame::take_acts).unwrap_or_default(), None);
    for letter in letters {
        match letter.event() {
            RemoteEvent::Move { word, .. } => {
                word.parse().into_iter().for_each(|mv| round.play(mv, now))
            }
            RemoteEvent::Offer(Deal::Draw) => acts.push(round.negotiation.offer(Deal::Draw)),
            RemoteEvent::Offer(Deal::Undo) => acts.push(round.negotiation.offer(Deal::Undo)),
            RemoteEvent::Offer(Deal::Rematch) => rematch = round.sheet.as_ref().map(rematch_of),
            RemoteEvent::Answer(agrees) => acts.extend(round.negotiation.answer(agrees)),
            RemoteEvent::Resign => acts.push(Act::Resign),
            RemoteEvent::Chat(text) => acts.push(Act::Chat(text.to_owned())),
            // The site judges the clock, and knows the names.
            _ => {}
        }
    }
    let id = round.id.clone();
    if game(console).is_none_or(|it| it.id() != Some(&id)) {
        round.stage = Stage::Left;
    } else if rematch.is_some() {
        round.negotiation = Negotiation::Sent(Deal::Rematch);
    }
    acts.into_iter().for_each(|act| online.client.call(Call::Act(id.clone(), act)));
    rematch.into_iter().for_each(|wish| online.rematch(wish, now));
}

fn rematch_of(sheet: &Scoresheet) -> Wish {
    let other = sheet.player(!sheet.own);
    let opponent = other.level.map_or(Opponent::Named(other.name()), Opponent::Computer);
    Wish { opponent, terms: Terms { color: Some(!sheet.own), ..sheet.terms() } }
}

/// Brings the board up to date. True if it has opened or ended a game.
pub(super) fn show(
    online: &mut Online,
    site: &Site,
    console: &mut Console,
    desktop: &mut Desktop,
    now: Instant,
) -> bool {
    let has_launched = open(online, site, console, desktop);
    let (is_asking, is_signed_out) =
        (online.is_asking(), online.hall.standing == Standing::SignedOut);
    let Some(round) = online.rounds.iter_mut().find(|it| it.stage == Stage::Shown) else {
        return has_launched;
    };
    let Some(sheet) = &round.sheet else { return has_launched };
    let is_open = game(console).is_some_and(|it| !it.is_over());
    if !is_open {
        online
            .output
            .extend(round.rating_change.take().map(Message::RatingChange).map(Output::Say));
        if round.negotiation.take_rematch_if(!is_asking) {
            tell(News::NoOffer, console, desktop);
        }
        return has_launched;
    }
    let (end, is_due) = (sheet.end(), sheet.has_turn() && !round.has_pending_move());
    let first_move_seconds =
        sheet.state().expiration.filter(|_| is_due).map(|it| it.millis_to_move / 1000);
    if std::mem::take(&mut round.has_news) {
        catch_up(round, console, desktop, now);
    }
    let notice = Notice {
        trouble: round.trouble.clone(),
        may_claim: round.claim_at.is_some_and(|at| at <= now),
        is_signed_out,
        first_move_seconds,
    };
    if game(console).is_some_and(|it| *it.notice() != notice) {
        tell(News::Notice(notice), console, desktop);
    }
    let (Some(end), Some(sheet)) = (end, &round.sheet) else { return has_launched };
    if let End::Result(outcome) = end {
        let (seconds, was_abandoned) = (sheet.seconds.clone(), sheet.was_abandoned());
        tell(News::Verdict(Verdict { outcome, seconds, was_abandoned }), console, desktop);
        online.journal.end(&round.id);
        return true;
    }
    round.stage = Stage::Left;
    let status = sheet.state().status.clone();
    online.output.push(Output::Say(if end == End::Aborted {
        Message::Aborted
    } else {
        Message::EndedAs(status)
    }));
    let opened = console.launch(PORT, Launch::new(Start::Lichess(())), desktop);
    debug_assert!(opened.is_ok(), "the lobby needs nothing to open");
    true
}

/// Puts a game on the board once the site has told of it. A real-time one takes the screen from
/// any app.
fn open(online: &mut Online, site: &Site, console: &mut Console, desktop: &mut Desktop) -> bool {
    let is_here = game(console).is_some()
        || console.is_playing() && matches!(console.app_mut(), DesktopApps::Lichess(_));
    let is_due =
        |it: &Round| matches!(it.stage, Stage::Opening | Stage::Launched) && it.sheet.is_some();
    let Some(index) = online.rounds.iter().position(is_due) else { return false };
    let round = &mut online.rounds[index];
    let Some(sheet) = &round.sheet else { return false };
    let is_launching = round.stage == Stage::Opening;
    if is_launching && (is_here || round.is_real_time_and_on()) {
        round.stage = Stage::Launched;
        let opened = console.launch(PORT, launch(sheet), desktop);
        debug_assert!(opened.is_ok(), "a position can always be opened");
        if game(console).is_none() {
            online.output.push(Output::Say(Message::HasBegun(sheet.player(!sheet.own).clone())));
        }
    } else if is_launching || round.is_over() && !is_here {
        round.stage = Stage::Left;
    }
    if round.stage == Stage::Launched && game(console).is_some_and(|it| it.id().is_none()) {
        let players = [sheet.own, !sheet.own].map(|it| sheet.player(it).clone());
        let about = Box::new(Message::About(sheet.terms(), players));
        let is_real_time = sheet.terms().pace.is_real_time();
        let tags = sheet.tags(format!("{}/{}", site.address(), round.id.segment()));
        tell(News::Begin { id: round.id.clone(), about, tags, is_real_time }, console, desktop);
        if matches!(sheet.terms().pace, Pace::Days(_)) && sheet.clocks_run() && sheet.has_turn() {
            let hours = sheet.state().left_ms()[sheet.own as usize] / 3_600_000;
            online.output.push(Output::Say(Message::HoursLeft(hours)));
        }
        (round.negotiation, round.has_news) = (Negotiation::None, true);
        online.shown().into_iter().for_each(|it| it.stage = Stage::Left);
        online.rounds[index].stage = Stage::Shown;
    }
    is_launching
}

fn launch(sheet: &Scoresheet) -> Launch<'static> {
    let [white, black] = [Color::White, Color::Black].map(|it| sheet.player(it).name());
    let launch = Launch::new(Start::LichessGame(Source::Position(sheet.start)))
        .against_remote()
        .taking(if sheet.own == Color::White { Player::One } else { Player::Two })
        .names(white.as_str(), black.as_str());
    if let Pace::RealTime(clock) = sheet.terms().pace { launch.clock(clock) } else { launch }
}

fn catch_up(round: &mut Round, console: &mut Console, desktop: &mut Desktop, now: Instant) {
    let (moves, Some(sheet)) = (round.moves(), &round.sheet) else { return };
    // Until the site has the player's move, its clocks and offers are those of before.
    let is_level = !round.has_pending_move();
    if is_level || !sheet.clocks_run() {
        console.set_clocks(sheet.left_ms(now), sheet.clocks_run(), desktop);
    }
    if game(console).is_some_and(|it| it.moves() != moves) {
        // The table drops its offer with the position.
        round.negotiation = Negotiation::None;
        tell(News::Moves(moves), console, desktop);
    }
    while is_level
        && !sheet.state().is_over()
        && let Some(change) = round.negotiation.step(sheet.state(), sheet.own)
    {
        match change {
            Change::Withdraw => tell(News::NoOffer, console, desktop),
            // The table refuses only an answer to an offer that has lapsed there.
            Change::Tell(event) => _ = console.handle_remote(event, desktop),
        }
    }
}
