//! Zstandard, as far as the decoder leaves it to its caller: a file is any number of frames.

use std::io::{self, BufRead, Read};

use parlour_core::console::app::Words;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// What [`io::ErrorKind::InvalidData`] means here.
pub(crate) const DAMAGED: Words = Words::new(
    "the compressed file is damaged or cut short",
    "сжатый файл повреждён или обрезан",
    "το συμπιεσμένο αρχείο έχει βλάβη ή είναι κομμένο",
);

/// The bytes of `file`, decompressed if they begin as a frame does.
pub(crate) fn open(mut file: impl BufRead + Send + 'static) -> io::Result<Box<dyn Read + Send>> {
    Ok(match file.fill_buf()? {
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(Frames { file, decoder: FrameDecoder::new() })
        }
        _ => Box::new(file),
    })
}

struct Frames<R> {
    file: R,
    decoder: FrameDecoder,
}

impl<R: BufRead> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoder.can_collect() == 0 {
            let step = if !self.decoder.is_finished() {
                let strategy = BlockDecodingStrategy::UptoBlocks(1);
                self.decoder.decode_blocks(&mut self.file, strategy).map(drop)
            } else if self.file.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                self.decoder.reset(&mut self.file)
            };
            match step {
                // A parallel compressor puts one of these before each frame.
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => _ = io::copy(&mut (&mut self.file).take(length.into()), &mut io::sink())?,
                step => step.map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?,
            }
        }
        self.decoder.read(buffer)
    }
}
