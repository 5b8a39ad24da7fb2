//! The end of a game, as a card under the board: who won, why, and the score.

use super::Frame;
use crate::console::Style;
use crate::console::app::{Player, Words};
use crate::console::terminal::screen::{FOOTER_ROWS, Screen};
use crate::console::text::{Localize, Message, clip, phrase};
use crate::console::widgets::{Canvas, Paint, width};

/// All of the footer but the input and the buttons.
const ROWS: usize = FOOTER_ROWS - 2;

const OVER: Words = Words::new("Game over", "Игра окончена", "Τέλος παιχνιδιού");

#[inline(never)] // Keeps the texts out of the caller's stack frame.
pub(super) fn draw(screen: &Screen, canvas: &mut Canvas, frame: &Frame, top: usize) {
    let Some(game) = frame.overview.slot.game() else { return };
    let (scene, table, winner) = (&frame.scene, game.table(), game.winner());
    let (localizer, is_you) = (scene.localizer, |it| scene.localizer.is_you(it));
    let (result, score) =
        (winner.map_or(Message::Drawn, Message::Won), Message::Score(table.score_after(winner)));
    let (verdict, paint): (&dyn Localize, _) = match winner {
        Some(Player::One) if table.is_solo => (&Message::YouWin, Paint::Good),
        _ if table.is_solo => (&OVER, Paint::Doubtful),
        Some(winner) if is_you(!winner) => (&Message::YouLose, Paint::Bad),
        Some(winner) if is_you(winner) => (&Message::YouWin, Paint::Good),
        Some(_) => (&result, Paint::Good),
        None => (&result, Paint::Doubtful),
    };
    let (x, right) =
        (screen.margin, canvas.width - screen.margin.min(canvas.width - screen.margin - 78));
    let bar = if scene.style == Style::Ascii { '|' } else { '▌' };
    // A ground that has no colour would still be sent, cell by cell.
    let ground = Paint::Card.color(scene.client.palette()).map_or(Paint::Plain, |_| Paint::Card);
    for y in top..top + ROWS {
        canvas.put(x - 1, y, bar, paint.on(ground));
        if ground != Paint::Plain {
            canvas.fill(x..right + 1, y, ' ', Paint::Plain.on(ground));
        }
    }
    let line = |message: &dyn Localize| clip::<192>(&localizer.say(message), usize::MAX);
    let (result, score) = (line(&result), line(&score));
    let end = canvas.text(x, top, localizer.say(verdict), Paint::Strong.on(ground));
    let tally = phrase(|it, f| {
        let [one, two] = Player::BOTH.map(|player| it.label(player));
        let [first, second] = table.score_after(winner).map(|halves| it.points(halves));
        write!(f, "{one}  {first} : {second}  {two}")
    });
    let tally = line(&tally);
    if !table.is_solo && end + 2 + width(&tally) <= right {
        canvas.text(right - width(&tally), top, &tally, Paint::Plain.on(ground));
    }
    // Scrolling lines need these two said, and the card has them already. Between two people at two
    // screens, the winner is named as well.
    let is_named = winner.is_some() && table.seats.has_rival(scene.port);
    let known = [score.as_str(), &result];
    let known = &known[..if is_named { 1 } else { 2 }];
    let mut y = top;
    screen.notes.lay_out(right - x, &frame.notice(), known, &mut |text, paint, _| {
        y += 1;
        canvas.text(x, y, text, paint.on(ground));
    });
}
