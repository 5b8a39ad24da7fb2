//! The trainer on the full screen and in lines: the board with its panel, or the list of gaps.

use std::fmt::Write;

use parlour_core::apps::chessboard::{Board, MoveList, notation};
use parlour_core::chess::opening::Opening;
use parlour_core::chess::tree::{Node, Tree};
use parlour_core::chess::{Color, Move, Position};
use parlour_core::console::app::{Context, Scene, Verbatim, Words};
use parlour_core::console::widgets::{Card, Page, Paint, Surface, width};

use super::book::{Line, after};
use super::gaps::{self, Gap, Kind};
use super::text::{self, Message};
use super::{Repertoire, Stage, count};

/// The links from this one on are of [`moves`]. Those below are the plies of the line.
pub(super) const MOVE_LINKS: usize = 1 << 24;

/// The most moves that are listed for a position.
const MOVES: usize = 6;

/// So much of a comment, and so many plies of a line, fit a message.
const COMMENT_LETTERS: usize = 140;
const PLIES: usize = 24;

/// The columns of a gap's number and of its games.
const NUMBER_WIDTH: usize = 4;
const GAMES_WIDTH: usize = 20;

/// A move that the repertoire or the library has in the position on the board.
pub(super) struct Row {
    pub(super) mv: Move,
    is_kept: bool,
    /// How many games of the library have it, and their share in percent.
    played: Option<(u32, u8)>,
}

/// The repertoire's own, and then the commonest that it lacks.
pub(super) fn moves(trainer: &Repertoire) -> impl Iterator<Item = Row> {
    let choices = trainer.book.choices(&trainer.line.end());
    let is_kept = move |mv| choices.iter().any(|it| it.mv == mv);
    let lacking = trainer.replies.iter().map(|it| it.mv).filter(move |&mv| !is_kept(mv));
    let all = choices.iter().map(|it| it.mv).chain(lacking).take(MOVES.max(choices.len() + 2));
    all.map(move |mv| {
        let share = gaps::shares(&trainer.replies).find(|it| it.0.mv == mv);
        Row { mv, is_kept: is_kept(mv), played: share.map(|(it, percent)| (it.games, percent)) }
    })
}

/// The last plies of a line, with their numbers.
fn numbered(line: &Line, plies: usize, scene: &Scene) -> String {
    let (mut text, mut position) = (String::new(), line.start);
    let first = line.moves.len().saturating_sub(plies);
    for (ply, &mv) in line.moves.iter().enumerate() {
        let (number, san) = (position.fullmove_number(), notation::san(scene, &position, mv));
        _ = match position.turn() {
            _ if ply < first => Ok(()),
            Color::White => write!(text, " {number}. {san}"),
            Color::Black if ply == first => write!(text, " {number}... {san}"),
            Color::Black => write!(text, " {san}"),
        };
        position = after(&position, mv);
    }
    text.trim_start().into()
}

impl Repertoire {
    /// The comment on the last move, at the root of a tree that can read it.
    fn comment(&self) -> Option<Tree<Vec<u8>>> {
        let (before, mv) = self.line.last()?;
        let comment = &self.book.choice(&before, mv)?.comment;
        let mut tree = Tree::reopen(vec![0; 3 * comment.len() + 256]);
        tree.set_comment(Node::ROOT, comment).ok().map(|()| tree)
    }

    pub(super) fn say_comment(&self, cx: &mut Context) {
        let Some(prose) = self.comment().and_then(|it| Some(it.prose(Node::ROOT)?.to_string()))
        else {
            return;
        };
        let most = if cx.scene().is_full_screen() { COMMENT_LETTERS } else { 2 * COMMENT_LETTERS };
        match prose.char_indices().nth(most) {
            Some((end, _)) => cx.say(Verbatim(format_args!("{}...", &prose[..end]))),
            None => cx.say(Verbatim(prose)),
        }
    }

    /// The full screen has the moves in its panel.
    pub(super) fn say_line(&self, cx: &mut Context) {
        if !cx.scene().is_full_screen() && !self.line.moves.is_empty() {
            cx.say(Verbatim(numbered(&self.line, PLIES, &cx.scene())));
        }
    }

    /// A study's arrows could give away the move that is asked for.
    fn board<'a>(&self, position: &'a Position, scene: &Scene) -> Board<'a> {
        let comment = self.comment().filter(|_| self.stage != Stage::Ask);
        Board { last: self.line.moves.last().copied(), ..Board::new(position, self.facing(scene)) }
            .with_arrows(comment.iter().flat_map(|it| it.arrows(Node::ROOT)))
            .marked(self.marks)
            .during(self.dialog)
    }
}

pub(super) fn say_moves(trainer: &Repertoire, cx: &mut Context) {
    let position = trainer.line.end();
    for (is_kept, label) in [(true, text::KEPT), (false, text::LACKING)] {
        let (scene, rows) = (cx.scene(), moves(trainer).filter(|it| it.is_kept == is_kept));
        let names: Vec<_> =
            rows.map(|it| notation::san(&scene, &position, it.mv).to_string()).collect();
        if !names.is_empty() {
            let label = label.get(scene.localizer.language);
            cx.say(Verbatim(format!("{label}: {}.", names.join(", "))));
        }
    }
}

pub(super) fn print(trainer: &Repertoire, page: &mut Page) {
    if trainer.stage != Stage::Gaps {
        return trainer.board(&trainer.line.end(), page.scene).print(page);
    }
    for (index, gap) in trainer.gaps.iter().enumerate() {
        heading(&trainer.gaps, index).into_iter().for_each(|it| page.say(it));
        let games = games(gap).text(page.scene.localizer.language);
        page.paragraph(format_args!(
            "{}. {} ({games})",
            index + 1,
            describe(trainer, gap, 6, page.scene)
        ));
    }
}

pub(super) fn draw(trainer: &Repertoire, surface: &mut Surface) {
    match trainer.stage {
        Stage::Load => {}
        Stage::Gaps => draw_gaps(trainer, surface),
        _ => draw_board(trainer, surface),
    }
}

fn draw_board(trainer: &Repertoire, surface: &mut Surface) {
    let (position, Repertoire { line, session, .. }) = (trainer.line.end(), trainer);
    let mut card = Card::new(trainer.board(&position, surface.scene).draw(surface));
    card.line(surface, &Message::Title(trainer.side()), Paint::Strong);
    card.line(
        surface,
        &Message::Count(count(&trainer.book, trainer.side(), session.today)),
        Paint::Faint,
    );
    if trainer.stage != Stage::Build {
        card.line(surface, &Message::Tally(session.found, session.missed), Paint::Faint);
    }
    card.rows(1);
    match Opening::reached(&line.start, line.moves.iter().copied()) {
        Some(opening) => card.line(surface, &Verbatim(opening), Paint::Faint),
        None => _ = card.rows(1),
    }
    let below = if trainer.stage == Stage::Build { MOVES + 2 } else { 0 };
    let length = line.moves.len();
    let list = MoveList { start: &line.start, length, current: length, note: &|_| None };
    list.draw(surface, card.rows(card.rest.height - below), line.moves.iter().copied());
    card.rows(1);
    for (index, row) in moves(trainer).take(card.rest.height).enumerate() {
        let area = card.rows(1);
        let (sign, paint) = if row.is_kept { (' ', Paint::Good) } else { ('+', Paint::Faint) };
        let san = notation::san(surface.scene, &position, row.mv);
        surface.say(area.x, area.y, Verbatim(format_args!("{sign} {san}")), paint);
        if let Some((games, percent)) = row.played {
            surface.say(area.x + 10, area.y, Message::Share(games, percent), Paint::Faint);
        }
        surface.link(area.x..area.right(), area.y, MOVE_LINKS + index);
    }
}

/// As many as fit, with a heading for each of the two and a row between.
pub(super) fn gaps_per_list(scene: &Scene) -> usize {
    scene.height().map_or(8, |height| (height - 3) / 2)
}

/// The heading that stands before a gap, if it is the first of its list.
fn heading(gaps: &[Gap], index: usize) -> Option<Words> {
    let title = |gap: &Gap| if let Kind::Common(_) = gap.kind { text::LACKING } else { text::LEFT };
    Some(title(&gaps[index])).filter(|&it| gaps[..index].last().map(title) != Some(it))
}

const fn games(gap: &Gap) -> Message<'static> {
    match gap.kind {
        Kind::Common(percent) => Message::Share(gap.games, percent),
        Kind::Strayed | Kind::Surprised => Message::Games(gap.games),
    }
}

fn describe(trainer: &Repertoire, gap: &Gap, plies: usize, scene: &Scene) -> String {
    let position = gap.line.end();
    let line = numbered(
        &Line { moves: [&gap.line.moves[..], &[gap.mv]].concat(), ..gap.line },
        plies,
        scene,
    );
    match trainer.book.choices(&position).first().filter(|_| gap.kind == Kind::Strayed) {
        Some(own) => Message::Instead(&line, &notation::san(scene, &position, own.mv))
            .text(scene.localizer.language),
        None => line,
    }
}

fn draw_gaps(trainer: &Repertoire, surface: &mut Surface) {
    let mut card = Card::new(surface.area());
    for (index, gap) in trainer.gaps.iter().enumerate() {
        if let Some(heading) = heading(&trainer.gaps, index) {
            card.rows(usize::from(index > 0));
            card.line(surface, &heading, Paint::Strong);
        }
        if card.rest.height == 0 {
            break;
        }
        let row = card.rows(1);
        let x = row.x + NUMBER_WIDTH + GAMES_WIDTH;
        let mut texts = (1..=PLIES).rev().map(|plies| describe(trainer, gap, plies, surface.scene));
        let text = texts.find(|it| x + width(it) + 2 <= row.right()).unwrap_or_default();
        surface.say(row.x, row.y, Verbatim(format_args!("{:>2}", index + 1)), Paint::Accent);
        surface.say(row.x + NUMBER_WIDTH, row.y, games(gap), Paint::Faint);
        let paint = if gap.kind == Kind::Strayed { Paint::Doubtful } else { Paint::Plain };
        surface.canvas.text_cut(x, row.y, row.right(), text, paint.alone());
        surface.link(row.x..row.right(), row.y, index);
    }
}
