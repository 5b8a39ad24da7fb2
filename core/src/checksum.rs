//! The checksum of every stored format.

use crc::{CRC_32_ISO_HDLC, Crc};

pub(crate) static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
