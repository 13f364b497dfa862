//! How sync reaches this device's progress.

use ninelives_play::{Added, Batch, Key};

/// This device's progress. The first three are the methods of [`ninelives_play::App`].
pub trait Replica: Send + Sync {
    fn inventory(&self) -> Vec<Key>;
    fn batch(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize);
    fn merge(&self, batch: Batch) -> Added;
    /// Returns once every change so far is on the disk, or `false` if it cannot be.
    fn save(&self) -> bool;
}
