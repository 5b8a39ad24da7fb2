//! Saving to a file that the player names.

use super::{Content, Exported, StorageError, autosave};
use crate::console::control::Controller;
use crate::console::situation::Dialog;
use crate::console::state::Staged;
use crate::console::text::Message;
use crate::start::names_text;
use crate::typing::unquote;

pub(in crate::console) fn export(
    control: &mut Controller,
    argument: &str,
    may_replace: bool,
) -> Option<()> {
    let path = Some(unquote(argument)).filter(|path| !path.is_empty())?;
    let replace = may_replace || control.client().is_script();
    match write_file(control, path, replace) {
        None => control.say(Message::NotInThisGame),
        Some(Ok(exported)) => take_note(control, path, exported),
        Some(Err(StorageError::Exists)) if !replace => {
            control.confirm(Dialog::Overwrite, Staged::File(path.try_into().unwrap_or_default()));
        }
        Some(Err(error)) => control.with_context(|cx| cx.report(Message::NotExported(path, error))),
    }
    Some(())
}

fn take_note(control: &mut Controller, path: &str, exported: Exported) {
    let Exported { origin, has_backup, is_added, is_unlinked } = exported;
    if let Some(origin) = origin {
        control.parts.stage.cover.note_origin(origin);
        // If the storage is failing, the player has heard so.
        if control.parts.state.save.is_saved {
            autosave::save(control);
        }
    }
    let state = &mut control.parts.state;
    (state.save.has_warned, state.save.is_at_risk) = (false, false);
    state.dialogs[control.port as usize].take_if(|it| matches!(it, Dialog::Quit));
    control.say(if is_added { Message::Added(path) } else { Message::Exported(path) });
    if has_backup {
        control.say(Message::BackedUp(path));
    }
    if is_unlinked {
        control.say(Message::Unlinked);
    }
}

/// `None` if the name is that of a text, and the document has none.
fn write_file(
    control: &mut Controller,
    path: &str,
    replace: bool,
) -> Option<Result<Exported, StorageError>> {
    let (port, (overview, _, buffer)) = (control.port, control.parts.split(control.port));
    let saved = (!names_text(path))
        .then(|| autosave::encode(&overview, port, buffer, control.platform.network()));
    let mut write = |content: Content| {
        let files = control.platform.files().ok_or(StorageError::Unsupported)?;
        files.export(path, content, &overview.cover.origins, replace)
    };
    if let Some(saved) = saved {
        return Some(saved.and_then(|it| write(Content::Save(it))));
    }
    let (document, mut result) = (overview.slot.document()?, None);
    document.export(&overview.scene(port), &mut |text| result = Some(write(Content::Text(text))));
    result
}
