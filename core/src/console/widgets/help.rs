//! A page of help. The full screen steps aside for it, so that it can be scrolled and copied.

use crate::console::app::Context;
use crate::console::text::{Message, joined};

pub(in crate::console) struct HelpPage;

impl HelpPage {
    /// Shows what `body` says, and then the keys and the commands that the port has now.
    pub(in crate::console) fn show(cx: &mut Context, body: impl FnOnce(&mut Context)) {
        cx.terminals.open_page(cx.port);
        body(cx);
        if cx.scene().has_keys() {
            cx.say(Message::Keys);
        }
        let (usable, language) = (cx.commands.usable(), cx.scene().localizer.language);
        let words = usable.iter().map(|command| command.words.get(language));
        cx.say(Message::CommandsAre(&joined(words, ", ")));
    }
}
