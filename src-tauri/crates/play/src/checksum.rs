//! The checksum of codes and backups.

use crc::{CRC_32_ISO_HDLC, Crc};

/// The CRC-32 of zip and PNG.
pub(crate) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
