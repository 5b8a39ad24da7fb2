//! Whose job comes next, and keeping track of a search while the front end runs it.

use super::Port;
use super::app::{Event, Job, Traffic};
use super::control::Controller;
use super::overview::Overview;
use super::terminal::Presence;
use super::terminal::output::Due;
use crate::job::{Finding, Report, Request, Signal, Work};

const PROGRESS_EVERY_MS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Owner {
    App(Job),
    /// The service that is reading the port.
    Service(usize),
}

/// Stands for a [`Request`] that is under way, and knows what it was made for.
#[derive(Debug)]
pub struct Ticket {
    pub(super) port: Port,
    owner: Owner,
    revision: u32,
    app_calls: u32,
    started_ms: u64,
    /// When its progress was last shown.
    shown_ms: u32,
}

/// A game at the table has the first call on the one engine, and the background the last.
fn next(overview: &Overview) -> Option<(Port, Owner)> {
    let jobs = Port::ALL.map(|port| overview.job(port).map(|job| (port, job)));
    let job = |is_background| {
        let mut jobs = jobs.into_iter().flatten();
        let (port, job) =
            jobs.find(|&(_, job)| matches!(job, Job::Chore | Job::Background) == is_background)?;
        Some((port, Owner::App(job)))
    };
    let service = |port| {
        overview.service_at(port)?.job().filter(|&job| job == Job::Search)?;
        Some((port, Owner::Service(overview.client(port).diversion?.service)))
    };
    job(false)
        .or_else(|| Port::ALL.into_iter().find_map(service))
        .or_else(|| job(true).filter(|&(port, _)| overview.client(port).presence == Presence::Open))
}

/// The moment from which the next job may be done, if there is one.
pub(super) fn due_at(overview: &Overview) -> Option<u64> {
    let timers = &overview.state.timers;
    let is_held = matches!(next(overview)?.1, Owner::App(_)) && !timers.is_hurried;
    Some(if is_held { timers.resume_at_ms } else { 0 })
}

/// Has an app take its step, or else puts the next search in `request`.
pub(super) fn begin(control: &mut Controller, request: &mut Option<Request>) -> Option<Ticket> {
    let owner;
    (control.port, owner) = next(&control.overview())?;
    if let Owner::App(Job::Step | Job::Chore) = owner {
        control.send(Event::Step);
        return None;
    }
    let (port, started_ms) = (control.port, control.platform.now_ms());
    tell(control, owner, Work::Ask(request));
    let (revision, app_calls) = (control.parts.state.revision, control.parts.state.app_calls);
    Some(Ticket { port, owner, revision, app_calls, started_ms, shown_ms: 0 })
}

pub(super) fn watch(control: &mut Controller, ticket: &mut Ticket, report: &Report) -> Signal {
    if !is_wanted(control, ticket) {
        return Signal::Stop;
    }
    let elapsed_ms = elapsed_ms(control, ticket);
    let mut signal = Signal::Continue { elapsed_ms };
    tell(control, ticket.owner, Work::Progress(report, elapsed_ms, &mut signal));
    let overview = control.overview();
    let gives_way = match ticket.owner {
        Owner::App(Job::Background) => next(&overview) != Some((ticket.port, ticket.owner)),
        Owner::App(_) => overview.state.timers.is_hurried,
        Owner::Service(_) => Port::ALL.into_iter().any(|it| overview.waits_for_job(it)),
    };
    if ticket.owner == Owner::App(Job::Search) && elapsed_ms >= ticket.shown_ms + PROGRESS_EVERY_MS
    {
        ticket.shown_ms = elapsed_ms;
        control.parts.state.progress = Some(report.percent());
        control.output().invalidate(Due::Status);
    }
    if gives_way { Signal::Stop } else { signal }
}

pub(super) fn finish(control: &mut Controller, ticket: &Ticket, finding: &Finding) {
    let is_awaited = ticket.owner == Owner::App(Job::Search);
    if is_awaited {
        (control.parts.state.progress, control.parts.state.timers.is_hurried) = (None, false);
        control.run_clock();
    }
    if is_wanted(control, ticket) {
        if is_awaited {
            control.output().invalidate(Due::Prompt);
        }
        tell(control, ticket.owner, Work::Found(finding, elapsed_ms(control, ticket)));
    }
}

/// Whether what the search was begun for still stands.
fn is_wanted(control: &Controller, ticket: &Ticket) -> bool {
    let (state, client) = (&control.parts.state, control.parts.terminals.client(ticket.port));
    match ticket.owner {
        Owner::Service(index) => client.diversion.is_some_and(|it| it.service == index),
        Owner::App(job) => {
            client.is_seated
                && state.revision == ticket.revision
                && (job != Job::Background || state.app_calls == ticket.app_calls)
        }
    }
}

fn elapsed_ms(control: &Controller, ticket: &Ticket) -> u32 {
    u32::try_from(control.platform.now_ms() - ticket.started_ms).unwrap_or(u32::MAX)
}

fn tell(control: &mut Controller, owner: Owner, work: Work) {
    match owner {
        Owner::App(_) => {
            _ = control.call(0, |slot, _, cx| Some(slot.app_mut()?.handle(Event::Work(work), cx)))
        }
        Owner::Service(index) => _ = control.send_to_service(index, Traffic::Work(work)),
    }
}
