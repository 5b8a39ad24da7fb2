//! Makes text from files and arguments safe to print.

/// Whether a terminal would act on the character rather than show it.
pub(crate) fn is_control(character: char) -> bool {
    // Line and paragraph separators, and the marks that reorder the text around them.
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with control characters spelled out as `\n` or `\u{1b}`.
pub(crate) fn line(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// The text as a TSV field. Backslashes are doubled, so that the escapes can be undone. One goes
/// before a start that a spreadsheet would take for a formula or a quotation, even after spaces.
pub(crate) fn field(text: &str) -> String {
    let field = line(&text.replace('\\', r"\\"));
    let is_active = field.trim_start().starts_with(['=', '+', '-', '@', '"']);
    if is_active { format!("\\{field}") } else { field }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(line("a\x1b[2J\u{9b}\u{202e}\n"), r"a\u{1b}[2J\u{9b}\u{202e}\n");
    }

    #[test]
    fn letters_and_windows_paths_are_kept() {
        assert_eq!(line(r"C:\Партии\σκάκι.pgn"), r"C:\Партии\σκάκι.pgn");
    }

    #[test]
    fn a_field_tells_a_tab_from_a_backslash_and_a_t() {
        assert_eq!(field("a\tb\\t"), r"a\tb\\t");
    }
}
