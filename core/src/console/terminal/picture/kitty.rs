//! Kitty's graphics protocol: RGB pixels in a zlib stream, in chunks of Base64.
//!
//! The deflate libraries need a heap. A drawing is mostly runs of one colour, and for those the
//! fixed codes of RFC 1951 with one distance do well.

use adler2::Adler32;
use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD;
use heapless::Vec;

use super::{Drawing, MAX_SIDE, Rgb, TERMINATOR};
use crate::console::terminal::print::queue::Queue;

/// Offers one pixel, which a terminal that knows the protocol answers with [`YES`].
pub(crate) const QUESTION: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub(crate) const YES: &[u8] = b"Gi=31;OK";

pub(crate) const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// As Base64 and with its keys, a chunk fits an empty queue.
const CHUNK_BYTES: usize = 2700;
/// The bits left over, the end of the block, and the checksum.
const END_BYTES: usize = 8;
/// A row without a single run, at nine bits a byte, and the end of the stream.
const LONGEST_ROW: usize = MAX_SIDE * 3 * 9 / 8 + END_BYTES;

/// The most pixels that one match repeats, short of the length that has a code of its own.
const LONGEST_RUN: usize = 85;
const END_OF_BLOCK: u32 = 256;

#[derive(Debug)]
pub(super) struct Encoder {
    id: u16,
    columns: u8,
    rows: u8,
    y: u16,
    checksum: u32,
    /// What the last chunk left over: Base64 takes three bytes at a time.
    bits: Bits,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bits {
    value: u32,
    count: u8,
}

impl Encoder {
    pub(super) fn new(id: u16, columns: u8, rows: u8) -> Self {
        Self { id, columns, rows, y: 0, checksum: 1, bits: Bits::default() }
    }

    pub(super) fn advance(&mut self, drawing: &Drawing, queue: &mut Queue) -> bool {
        let (Self { id, columns, rows, .. }, Drawing { width, height, .. }) = (&*self, drawing);
        let mut stream = Deflate::<CHUNK_BYTES> { bytes: Vec::new(), bits: self.bits };
        queue.push_codes("\x1b_G");
        if self.y == 0 {
            // iTerm2 keeps one placement of an id, even among different pictures.
            queue.print(format_args!("a=T,i={id},p={id},f=24,o=z,s={width},v={height},"));
            queue.print(format_args!("c={columns},r={rows},C=1,"));
            stream.begin();
        }
        let mut checksum = Adler32::from_checksum(self.checksum);
        let mut buffer = [drawing.ground; MAX_SIDE];
        while usize::from(self.y) < *height && stream.bytes.len() + LONGEST_ROW <= CHUNK_BYTES {
            let row = drawing.row(self.y.into(), &mut buffer);
            row.chunk_by(Rgb::eq).for_each(|run| stream.run(run[0], run.len()));
            let mut bytes = [[0; 3]; MAX_SIDE];
            bytes.iter_mut().zip(row).for_each(|(bytes, pixel)| *bytes = pixel.0);
            checksum.write_slice(bytes[..row.len()].as_flattened());
            self.y += 1;
        }
        let is_whole = usize::from(self.y) == *height;
        if is_whole {
            stream.end(checksum.checksum());
        }
        (self.checksum, self.bits) = (checksum.checksum(), stream.bits);
        let (more, data) = (u8::from(!is_whole), Base64Display::new(&stream.bytes, &STANDARD));
        queue.print(format_args!("q=2,m={more};{data}{TERMINATOR}"));
        is_whole
    }

    /// Ends the stream where it is, which makes a picture too short to be shown. iTerm2 would wait
    /// for ever for the end of one that was only cut off.
    pub(super) fn abort(self, queue: &mut Queue) {
        let mut stream = Deflate::<END_BYTES> { bytes: Vec::new(), bits: self.bits };
        stream.end(self.checksum);
        let data = Base64Display::new(&stream.bytes, &STANDARD);
        queue.print(format_args!("\x1b_Gq=2,m=0;{data}{TERMINATOR}"));
    }
}

struct Deflate<const BYTES: usize> {
    bytes: Vec<u8, BYTES>,
    bits: Bits,
}

impl<const BYTES: usize> Deflate<BYTES> {
    /// Zlib's header, and that of a last block with fixed codes.
    fn begin(&mut self) {
        self.put(0x78, 8);
        self.put(0x01, 8);
        self.put(0b011, 3);
    }

    fn run(&mut self, color: Rgb, length: usize) {
        color.0.into_iter().for_each(|byte| self.symbol(byte.into()));
        for done in (1..length).step_by(LONGEST_RUN) {
            let excess = 3 * LONGEST_RUN.min(length - done) as u32 - 3;
            let extra_bits = (excess | 4).ilog2() - 2;
            self.symbol(257 + 4 * extra_bits + (excess >> extra_bits));
            self.put(excess & ((1 << extra_bits) - 1), extra_bits);
            // A distance of three bytes: the pixel before.
            self.code(2, 5);
        }
    }

    fn end(&mut self, checksum: u32) {
        self.symbol(END_OF_BLOCK);
        self.put(0, u32::from(self.bits.count.wrapping_neg() % 8));
        checksum.to_be_bytes().into_iter().for_each(|byte| self.put(byte.into(), 8));
        self.bytes
            .extend(self.bits.value.to_le_bytes().into_iter().take((self.bits.count / 8).into()));
    }

    fn symbol(&mut self, symbol: u32) {
        match symbol {
            ..144 => self.code(0x30 + symbol, 8),
            144..256 => self.code(0x190 + symbol - 144, 9),
            256..280 => self.code(symbol - 256, 7),
            280.. => self.code(0xc0 + symbol - 280, 8),
        }
    }

    /// Huffman codes go in from their highest bit.
    fn code(&mut self, code: u32, length: u32) {
        self.put(code.reverse_bits() >> (32 - length), length);
    }

    fn put(&mut self, value: u32, length: u32) {
        let bits = &mut self.bits;
        bits.value |= value << bits.count;
        bits.count += length as u8;
        if bits.count >= 24 {
            self.bytes.extend(bits.value.to_le_bytes().into_iter().take(3));
            (bits.value, bits.count) = (bits.value >> 24, bits.count - 24);
        }
    }
}
