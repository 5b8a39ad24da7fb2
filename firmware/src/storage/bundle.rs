//! Small records that share one region: each is its number, its length and its bytes.

use core::iter;
use core::ops::Range;

use heapless::Vec;

const HEADER_BYTES: usize = 3;

/// Where the record lies in a bundle, with its header.
fn locate(bundle: &[u8], number: u8) -> Option<Range<usize>> {
    let at = |start: usize| {
        let &[_, low, high] = bundle.get(start..)?.first_chunk()?;
        let end = start + HEADER_BYTES + usize::from(u16::from_le_bytes([low, high]));
        (end <= bundle.len()).then_some(start..end)
    };
    iter::successors(at(0), |last| at(last.end)).find(|it| bundle[it.start] == number)
}

pub(super) fn get(bundle: &[u8], number: u8) -> Option<&[u8]> {
    locate(bundle, number).map(|it| &bundle[it][HEADER_BYTES..])
}

/// Replaces a record of the bundle that may fill this range. `None`, and no change, if it is full.
pub(super) fn put<const N: usize>(
    buffer: &mut Vec<u8, N>,
    Range { start, end }: Range<usize>,
    number: u8,
    bytes: &[u8],
) -> Option<()> {
    let old = locate(&buffer[start..], number).unwrap_or_default();
    if buffer.len() - old.len() + HEADER_BYTES + bytes.len() > end.min(N) {
        return None;
    }
    buffer.copy_within(start + old.end.., start + old.start);
    buffer.truncate(buffer.len() - old.len());
    let [low, high] = u16::try_from(bytes.len()).ok()?.to_le_bytes();
    buffer.extend_from_slice(&[number, low, high]).and(buffer.extend_from_slice(bytes)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_is_replaced_and_the_others_stay() {
        let mut buffer = Vec::<u8, 99>::from_array([9]);
        for (number, bytes) in [(3, &b"abc"[..]), (4, b"de"), (3, b"fghi")] {
            put(&mut buffer, 1..17, number, bytes).unwrap();
        }
        assert_eq!(buffer, *b"\x09\x04\x02\0de\x03\x04\0fghi");
        assert_eq!(put(&mut buffer, 1..17, 4, b"toolong"), None);
        let records = [3, 4, 5].map(|number| get(&buffer[1..], number));
        assert_eq!(records, [Some(&b"fghi"[..]), Some(b"de"), None]);
    }
}
