//! The lobby on the full screen, and in lines.

use parlour_core::console::widgets::{Area, Card, MARGIN, Page, Paint, Sheet, Surface};

use super::{Lobby, Step};
use crate::lichess::{Message, Standing};

const MAX_WIDTH: usize = 76;

/// The longest page with its heading.
const USUAL_HEIGHT: usize = 17;

/// The title, and a line under it.
fn heading(lobby: &Lobby) -> [Option<(Message, Paint)>; 2] {
    let account = lobby.hall.account.clone();
    let title = match &lobby.step {
        Step::Hall => account.as_ref().map(|it| Message::SignedIn(it.username.clone())),
        Step::Name => Some(Message::ChallengeFriend),
        Step::Terms(wish) => Some(Message::Against(wish.opponent.clone())),
    };
    let line = match &lobby.hall.standing {
        Standing::SignedOut => return [Some((Message::SignedOutHere, Paint::Strong)), None],
        Standing::Connecting => Some((Message::Connecting, Paint::Faint)),
        Standing::Offline(error) => Some((Message::Retrying(error.clone()), Paint::Bad)),
        Standing::Online => account.map(|it| (Message::Ratings(it), Paint::Faint)),
    };
    [title.map(|it| (it, Paint::Strong)), line]
}

pub(super) fn print(lobby: &Lobby, page: &mut Page) {
    // One list is easier to follow than one before the site's answer too.
    if lobby.hall.standing == Standing::Connecting && matches!(lobby.step, Step::Hall) {
        return page.say(Message::Connecting);
    }
    heading(lobby).into_iter().flatten().for_each(|(text, _)| page.say(text));
    for item in lobby.items() {
        page.paragraph(format_args!("{}. {}", item.number, page.scene.localizer.say(item.label)));
    }
}

pub(super) fn draw(lobby: &Lobby, surface: &mut Surface) {
    let width = (surface.canvas.width - 2 * MARGIN).min(MAX_WIDTH);
    let (x, y) =
        ((surface.canvas.width - width) / 2, surface.height.saturating_sub(USUAL_HEIGHT) / 2);
    let mut card = Card::new(Area { x, y, width, height: surface.height - y });
    surface.margin = x;
    for line in heading(lobby) {
        match line {
            Some((text, paint)) => card.line(surface, &text, paint),
            None => _ = card.rows(1),
        }
    }
    card.rows(1);

    let (items, sheet) = (lobby.items(), Sheet { x, widths: [7, width - 7] });
    let room = card.rest.height.saturating_sub(1).max(1);
    let pointed = items.iter().position(|it| Some(it.number) == lobby.pointed);
    let first = pointed.map_or(0, |at| (at + 1).saturating_sub(room));
    for (at, item) in items.iter().enumerate().skip(first).take(room) {
        if at > first && item.is_secondary() && !items[at - 1].is_secondary() {
            card.rows(1);
        }
        let paint = match item {
            _ if pointed == Some(at) && !surface.scene.is_on_buttons() => Paint::Inverse,
            item if item.awaits_player() => Paint::Accent,
            _ => Paint::Plain,
        };
        let (number, label) =
            (format!("{:>2}", item.number), surface.scene.localizer.say(&item.label));
        sheet.draw_row(surface, card.rows(1).y, [&number, &label], paint, Some(item.number));
    }
}
