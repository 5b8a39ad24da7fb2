//! A reader that answers once, when one chosen game ends.

use super::{Error, Event, Reader, Summary, Visitor};

pub(super) type Answer = Result<Summary, Error>;

#[derive(Clone, Debug)]
pub(super) struct Picker {
    pub(super) reader: Reader,
    pub(super) wanted: u32,
    /// A fault waits here until its game is over.
    fault: Option<Error>,
    has_answered: bool,
}

impl Picker {
    pub(super) fn nth(wanted: u32) -> Self {
        Self { reader: Reader::new(), wanted, fault: None, has_answered: false }
    }

    pub(super) fn next_game(&mut self) {
        (self.wanted, self.fault, self.has_answered) = (self.wanted.saturating_add(1), None, false);
    }

    /// Takes a byte, or `None` for the file's end.
    pub(super) fn read(&mut self, byte: Option<u8>, visitor: &mut dyn Visitor) -> Option<Answer> {
        match byte {
            Some(byte) => self.push(byte, visitor),
            None => self.finish(visitor),
        }
    }

    pub(super) fn push(&mut self, byte: u8, visitor: &mut dyn Visitor) -> Option<Answer> {
        if self.has_answered {
            return None;
        }
        let game = self.reader.visit(byte, visitor).and_then(|event| self.note(event));
        let fault = || self.fault.filter(|_| !self.reader.is_in_game(self.wanted));
        let answer = game.map(Ok).or_else(|| fault().map(Err));
        self.has_answered = answer.is_some();
        answer
    }

    pub(super) fn finish(&mut self, visitor: &mut dyn Visitor) -> Option<Answer> {
        if core::mem::replace(&mut self.has_answered, true) {
            return None;
        }
        while self.fault.is_none() {
            let event = self.reader.finish_visit(visitor)?;
            if let Some(game) = self.note(event) {
                return Some(Ok(game));
            }
        }
        self.fault.map(Err)
    }

    fn note(&mut self, event: Event) -> Option<Summary> {
        match event {
            Event::Game(summary) if summary.number == self.wanted => return Some(summary),
            Event::Error(error) if error.game() == self.wanted => self.fault = Some(error),
            _ => {}
        }
        None
    }
}
