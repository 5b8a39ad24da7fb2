//! Matching, completing and correcting typed words.

use heapless::Vec;

use crate::typing;

/// Longer than any command, and so the bound on what is worth correcting.
const MAX_WORD_LETTERS: usize = 16;

const YES: [&str; 8] = ["yes", "y", "on", "да", "д", "вкл", "ναι", "ν"];
const NO: [&str; 8] = ["no", "n", "off", "нет", "н", "выкл", "όχι", "ο"];

pub(crate) fn read_yes_or_no(typed: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| is_word(typed, word));
    is_among(&YES).then_some(true).or_else(|| is_among(&NO).then_some(false))
}

/// The first word of a line, and the rest.
pub(crate) fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    (word, typing::trim(rest))
}

/// Whether two words are the same, whatever their case and accents.
pub(crate) fn is_word(typed: &str, word: &str) -> bool {
    // Neither changes the length of a letter in UTF-8, so most words differ at a glance.
    typed.len() == word.len() && folded(typed).eq(folded(word))
}

/// Whether the word is anywhere in the text, as [`is_word`] compares them.
pub(crate) fn contains_word(text: &str, word: &str) -> bool {
    (0..text.len()).any(|at| text.get(at..at + word.len()).is_some_and(|it| is_word(it, word)))
}

/// Whether two names are the same, whatever also their spaces, hyphens and sign for "by".
pub(crate) fn is_name(typed: &str, name: &str) -> bool {
    let plain = |text| {
        let signs = folded(text).filter(|&c| c != '-' && !c.is_whitespace());
        signs.map(|c| if matches!(c, '×' | 'х' | 'χ') { 'x' } else { c })
    };
    plain(typed).eq(plain(name))
}

/// The letters of a text as words are compared: small, and without accents.
pub fn folded(word: &str) -> impl Iterator<Item = char> {
    word.chars().map(|c| match typing::small(c) {
        'ё' | 'Ё' => 'е',
        'ά' | 'Ά' => 'α',
        'έ' | 'Έ' => 'ε',
        'ή' | 'Ή' => 'η',
        'ί' | 'Ί' => 'ι',
        'ό' | 'Ό' => 'ο',
        'ύ' | 'Ύ' => 'υ',
        'ώ' | 'Ώ' => 'ω',
        'ς' => 'σ',
        other => other,
    })
}

/// The longest start that all the `words` beginning with `typed` share, and whether they are one.
pub(crate) fn complete(typed: &str, words: &[&'static str]) -> Option<(&'static str, bool)> {
    let count = typed.chars().count();
    let mut matching =
        words.iter().copied().filter(|word| folded(word).take(count).eq(folded(typed)));
    let first = matching.next()?;
    Some(matching.fold((first, true), |(shared, is_only), word| {
        let same = shared.chars().zip(folded(word)).zip(folded(shared));
        let bytes = same.take_while(|((_, a), b)| a == b).map(|((c, _), _)| c.len_utf8()).sum();
        (&shared[..bytes], is_only && word == first)
    }))
}

/// The one of `words` that `typed` is most likely a slip for.
pub(crate) fn suggest(typed: &str, words: &[&'static str]) -> Option<&'static str> {
    let count = typed.chars().count();
    if !(3..=MAX_WORD_LETTERS).contains(&count) || typed.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let typed: Vec<char, MAX_WORD_LETTERS> = folded(typed).collect();
    let allowed = if count < 5 { 1 } else { 2 };
    let scored = words.iter().map(|&word| (distance(&typed, word), word));
    scored.filter(|&(slips, _)| slips <= allowed).min_by_key(|&(slips, _)| slips).map(|(_, it)| it)
}

/// Edit distance, where swapping two neighbours is one slip.
fn distance(typed: &[char], word: &str) -> u8 {
    let mut row: [u8; MAX_WORD_LETTERS + 1] = core::array::from_fn(|i| i as u8);
    let (mut above, mut previous) = (row, None);
    for letter in folded(word) {
        let two_above = core::mem::replace(&mut above, row);
        row[0] += 1;
        for (i, &c) in typed.iter().enumerate() {
            row[i + 1] = (above[i] + u8::from(c != letter)).min(above[i + 1] + 1).min(row[i] + 1);
            if i > 0 && previous == Some(c) && typed[i - 1] == letter {
                row[i + 1] = row[i + 1].min(two_above[i - 1] + 1);
            }
        }
        previous = Some(letter);
    }
    row[typed.len()]
}
