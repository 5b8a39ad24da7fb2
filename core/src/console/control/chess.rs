//! Moving, the clock, and looking at a game of chess.

use core::fmt;

use super::Control;
use crate::chess::engine::Report;
use crate::chess::{self, Bitboard, IllegalMove, Move, Position, ReadMoveError, Rules, Square};
use crate::console::Style;
use crate::console::client::Request;
use crate::console::input::Command;
use crate::console::output::Due;
use crate::console::prompt::Dialog;
use crate::console::text::{Message, joined};
use crate::table::{Game, Table, Terms, color_of, player_of};

/// So many moves in SAN fit one message.
const MOVES_PER_MESSAGE: usize = 100;

impl Control<'_> {
    fn position(&self) -> Option<Position> {
        self.table()?.chess().map(|game| *game.position())
    }

    /// The position on the port's screen, which is an earlier one during a review.
    pub(super) fn shown_position(&self) -> Option<Position> {
        match self.room().client(self.port).look.review {
            Some(ply) => self.table()?.chess()?.position_at(ply),
            None => self.position(),
        }
    }

    fn selected(&self) -> Option<Square> {
        match self.room().client(self.port).dialog {
            Some(Dialog::Target(square)) => Some(square),
            _ => None,
        }
    }

    pub(super) fn move_typed(&mut self, text: &str) {
        let Some(position) = self.position() else { return };
        if let Ok(square) = text.parse::<Square>()
            && (self.selected().is_some() || position.by_color(position.turn()).contains(square))
        {
            return self.pick_square(square);
        }
        match position.read_move(text) {
            Ok(mv) => self.make_move(mv),
            Err(ReadMoveError::PromotionNeeded { from, to }) => {
                self.ask(Dialog::Promotion(from, to))
            }
            Err(ReadMoveError::Ambiguous(one, other)) => self.ask(Dialog::Which(one, other)),
            Err(error @ ReadMoveError::Unreadable) => self.complain(text, Message::BadMove(error)),
            Err(error) => self.say(Message::BadMove(error)),
        }
    }

    /// Selects a piece, puts it down again, or moves the selected one.
    pub(super) fn pick_square(&mut self, square: Square) {
        let Some(position) = self.position() else { return };
        if self.end_review() {
            return;
        }
        match (self.selected(), position.piece_at(square)) {
            (Some(from), _) if from == square => self.client().dialog = None,
            (_, Some(piece)) if piece.color == position.turn() => {
                let can_move = self.say_targets(&position, square);
                self.client().dialog = can_move.then_some(Dialog::Target(square));
            }
            (Some(from), _) => self.make_move(Move::new(from, square, None)),
            (None, Some(_)) => self.refuse(IllegalMove::OpponentsPiece),
            (None, None) => self.refuse(IllegalMove::EmptySquare),
        }
    }

    fn refuse(&mut self, reason: IllegalMove) {
        self.say(Message::BadMove(ReadMoveError::Illegal(reason)));
    }

    /// Returns whether there are any.
    fn say_targets(&mut self, position: &Position, from: Square) -> bool {
        let targets = position.targets(from);
        if targets.is_empty() {
            self.say(Message::Stuck(from));
        } else {
            self.say(Message::Targets(
                from,
                &fmt::from_fn(|f| {
                    targets.into_iter().try_for_each(|square| write!(f, " {square}"))
                }),
            ));
        }
        !targets.is_empty()
    }

    /// A move must not be made by someone who is looking at an earlier position.
    fn end_review(&mut self) -> bool {
        let was_reviewing = self.client().look.review.take().is_some();
        if was_reviewing {
            self.say(Message::BackToPresent);
            self.show_change();
        }
        was_reviewing
    }

    pub(super) fn make_move(&mut self, mv: Move) {
        let Some(before) = self.position() else { return };
        if self.end_review() {
            return;
        }
        match self.table_mut().map(|table| table.play(mv)) {
            Some(Ok(())) => self.announce_move(&before, mv),
            Some(Err(IllegalMove::PromotionNeeded)) => {
                self.ask(Dialog::Promotion(mv.from(), mv.to()))
            }
            Some(Err(reason)) => self.refuse(reason),
            None => {}
        }
    }

    fn announce_move(&mut self, before: &Position, mv: Move) {
        self.changed();
        for port in self.room().seated_ports() {
            self.at(port).say_move(before, mv);
        }
        let Some(game) = self.table().and_then(Table::chess) else { return };
        let is_check = game.position().in_check() && game.outcome().is_none();
        let claim = game.claimable_draw().map(Message::MayClaimDraw);
        for message in is_check.then_some(Message::Check).into_iter().chain(claim) {
            self.announce(message);
        }
        self.announce_end();
    }

    pub(super) fn say_move(&mut self, before: &Position, mv: Move) {
        let player = player_of(before.turn());
        match before.piece_at(mv.from()) {
            Some(piece) if self.room().style(self.port) == Style::Text => {
                let (role, taken) = (piece.role, before.captured_by(mv));
                self.say(Message::PlayedInWords { player, role, mv, taken });
            }
            _ => self.say(Message::Played(player, mv, &before.san(mv))),
        }
    }

    pub(super) fn request_hint(&mut self) {
        if self.table().is_some_and(|table| table.holds(self.port, table.turn())) {
            self.end_review();
            let client = self.client();
            (client.dialog, client.request) = (None, Some(Request::Hint));
        } else {
            self.say(Message::HintOnYourTurn);
        }
    }

    /// Acts on a finished search: the computer's move, a hint, or the answer to a draw offer.
    pub(in crate::console) fn use_search(&mut self, report: &Report) {
        let request = self.client().request.take();
        self.output().invalidate(Due::Prompt);
        self.run_clock();
        let Some(game) = self.table().and_then(Table::chess) else { return };
        let position = *game.position();
        let Some(best) = report.best().filter(|_| game.outcome().is_none()) else { return };
        match request {
            None => {
                self.client().look.review = None;
                self.make_move(best);
            }
            Some(Request::Hint) => {
                self.client().look.marks = Bitboard::from(best.from()) | Bitboard::from(best.to());
                self.say(Message::BestMove(best, &position.san(best)));
            }
            Some(Request::Draw) => {
                let is_accepted = report.accepts_draw(game, !position.turn());
                self.settle_draw(!player_of(position.turn()), is_accepted);
            }
        }
    }

    /// Charges the time since the last reading. It stands still while a player is away.
    pub(in crate::console) fn run_clock(&mut self) {
        let now = self.platform.now_ms();
        let passed = now.saturating_sub(core::mem::replace(&mut self.console.pace.clock_ms, now));
        let room = &mut self.console.room;
        let Some(table) = room.table.as_mut().filter(|table| table.clock.is_some()) else { return };
        let mut ports = table.seats.iter().filter_map(|seat| seat.port());
        if !ports.all(|port| room.clients[port as usize].is_seated) || table.is_over() {
            return;
        }
        let player = table.turn();
        let Some(clock) = &mut table.clock else { return };
        let before = clock.seconds_left(player);
        clock.spend(player, passed.try_into().unwrap_or(u32::MAX));
        let after = clock.seconds_left(player);
        if after == 0
            && let Some(game) = table.chess_mut()
        {
            game.flag(color_of(player));
            self.changed();
            self.announce_end();
        } else if after != before {
            self.redraw_seats();
        }
    }

    pub(super) fn list_moves(&mut self, argument: &str) {
        let Some(position) = self.shown_position() else { return };
        if argument.is_empty() {
            let count = position.legal_moves().count();
            self.say(Message::MoveCount(count as u32));
            for first in (0..count).step_by(MOVES_PER_MESSAGE) {
                let moves = position.legal_moves().skip(first).take(MOVES_PER_MESSAGE);
                self.say(Message::Verbatim(&joined(moves.map(|it| position.san(it)), " ")));
            }
            return;
        }
        match argument.parse().map(|square| (square, position.piece_at(square))) {
            Err(_) => self.say(Message::Usage(Command::Moves)),
            Ok((_, None)) => self.refuse(IllegalMove::EmptySquare),
            Ok((_, Some(piece))) if piece.color != position.turn() => {
                self.refuse(IllegalMove::OpponentsPiece);
            }
            Ok((square, Some(_))) => {
                self.client().look.marks = position.targets(square);
                self.say_targets(&position, square);
            }
        }
    }

    pub(super) fn flip(&mut self) {
        self.client().look.is_flipped ^= true;
        self.show_change();
    }

    /// Steps through the game without changing it.
    pub(super) fn step(&mut self, command: Command) {
        let Some(last) = self.table().and_then(Table::chess).map(|game| game.moves().len()) else {
            return;
        };
        let client = self.client();
        let shown = client.look.review.unwrap_or(last);
        let ply = match command {
            Command::Back => shown.saturating_sub(1),
            Command::Next => last.min(shown + 1),
            Command::Start => 0,
            _ => last,
        };
        client.dialog = None;
        client.look.forget_position();
        client.look.review = (ply < last).then_some(ply);
        self.output().clear_notes();
        self.describe(Command::Last, "");
        self.show_change();
    }

    pub(super) fn show_fen(&mut self) {
        if let Some(position) = self.shown_position() {
            let text = self.room().voice(self.port).render(Message::Verbatim(&position.fen()));
            self.output().say_unbroken(&text);
        }
    }

    pub(super) fn show_pgn(&mut self) {
        self.open_page();
        let console = &mut *self.console;
        if let Some(game) = console.room.table_at(self.port).and_then(Table::chess) {
            console.outputs[self.port as usize].print_pgn(game, console.room.revision);
        }
    }

    /// Starts from a FEN, with the same players if they were playing chess.
    pub(super) fn set_position(&mut self, fen: &str) {
        if self.client().config.is_guest {
            return self.say(Message::NotForGuests);
        }
        let rules = self.position().map_or(Rules::Fide, |position| position.rules());
        let position = match Position::from_fen(fen, rules) {
            Ok(position) => position,
            Err(error) => return self.say(Message::BadFen(error)),
        };
        self.propose(|it, table| {
            table.game = Game::Chess(chess::Game::new(position));
            match it.table().filter(|last| last.kind().is_chess()) {
                Some(last) => table.follow(last),
                None => Terms::new().seat(table, it.port),
            }
            true
        });
    }
}
