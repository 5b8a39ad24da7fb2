//! A question with its numbered answers.

use core::fmt::{self, Write};

use crate::console::app::{Expects, Prompt};
use crate::console::text::{Localize, Localizer, Message};

/// One of a form's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::console) enum Part {
    Question,
    Answer(usize),
    Notice,
}

/// It is filled in afresh for each text that is wanted, so it stores none.
#[expect(missing_debug_implementations, reason = "a writer need not have one")]
pub struct Form<'a> {
    answers: usize,
    wanted: Option<(Part, Localizer<'a>, &'a mut dyn Write)>,
    written: fmt::Result,
}

impl<'a> Form<'a> {
    /// One that only counts its answers.
    pub(in crate::console) const fn silent() -> Self {
        Self { answers: 0, wanted: None, written: Ok(()) }
    }

    /// Writes one part of what `fill` puts on a form.
    pub(in crate::console) fn write(
        part: Part,
        localizer: Localizer<'a>,
        out: &'a mut dyn Write,
        fill: &dyn Fn(&mut Form),
    ) -> fmt::Result {
        let mut form = Self { wanted: Some((part, localizer, out)), ..Self::silent() };
        fill(&mut form);
        form.written
    }

    pub(in crate::console) const fn answers(&self) -> usize {
        self.answers
    }

    pub fn ask(&mut self, question: impl Localize) {
        self.put(Part::Question, &question);
    }

    /// Adds the next numbered answer.
    pub fn answer(&mut self, label: impl Localize) {
        self.put(Part::Answer(self.answers), &label);
        self.answers += 1;
    }

    /// Offers a yes and a no, which [`Input::yes_or_no`](crate::console::app::Input::yes_or_no) reads.
    pub fn yes_or_no(&mut self) -> Prompt {
        self.answer(Message::Yes);
        self.answer(Message::No);
        Prompt::dialog(Expects::Answer)
    }

    /// Adds to a line that stays on the screen for as long as it is true.
    pub fn notice(&mut self, notice: impl Localize) {
        self.put(Part::Notice, &notice);
    }

    fn put(&mut self, part: Part, text: &dyn Localize) {
        if let Some((_, localizer, out)) = self.wanted.as_mut().filter(|it| it.0 == part) {
            self.written = self.written.and_then(|()| write!(out, "{}", localizer.say(text)));
        }
    }
}
