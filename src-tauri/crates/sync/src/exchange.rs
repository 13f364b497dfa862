//! Finds what each side lacks, and sends just that. The sides take turns, so neither can block
//! the other by writing.

use std::collections::BTreeSet;

use ninelives_play::{Added, BackupFault, Batch, Error, Key};
use sha2::{Digest, Sha256};

use crate::{
    channel::{Channel, Kind},
    protocol::{
        Result,
        SyncFailure::{self, BadData},
    },
    replica::Replica,
};

const BUCKETS: usize = 256;
const DIGEST_BYTES: usize = 16;
/// Small enough that one side checks a batch while the other packs the next.
const BATCH_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Transferred {
    pub added: Added,
    pub sent: BTreeSet<Key>,
}

pub struct Exchange<'a> {
    pub channel: &'a mut Channel,
    pub replica: &'a dyn Replica,
    /// Called before the first batch, if there is any to send or to receive.
    pub on_difference: &'a mut dyn FnMut(),
}

impl Exchange<'_> {
    pub fn run_as_caller(mut self) -> Result<Transferred> {
        let buckets = self.buckets()?;
        self.channel.send(Kind::Digests, &buckets.iter().flat_map(digest).collect::<Vec<_>>())?;
        let differing: BTreeSet<u8> = self.channel.receive(Kind::Buckets)?.into_iter().collect();
        let theirs = self.receive_keys()?;
        let ours = keys_in(&buckets, differing.iter());
        self.send_keys(&(&theirs - &ours))?;
        if !differing.is_empty() {
            (self.on_difference)();
        }
        let sent = &ours - &theirs;
        self.send_batches(&sent)?;
        let added = self.receive_batches()?;
        self.finish(Transferred { added, sent })
    }

    pub fn run_as_answerer(mut self) -> Result<Transferred> {
        let buckets = self.buckets()?;
        let theirs = self.channel.receive(Kind::Digests)?;
        let (theirs, []) = theirs.as_chunks::<DIGEST_BYTES>() else { return Err(BadData) };
        let differs = |&index: &u8| {
            theirs.get(usize::from(index)) != Some(&digest(&buckets[usize::from(index)]))
        };
        let differing: Vec<u8> = (0..=u8::MAX).filter(differs).collect();
        self.channel.send(Kind::Buckets, &differing)?;
        self.send_keys(&keys_in(&buckets, differing.iter()))?;
        let sent = self.receive_keys()?;
        if !differing.is_empty() {
            (self.on_difference)();
        }
        let added = self.receive_batches()?;
        self.send_batches(&sent)?;
        self.finish(Transferred { added, sent })
    }

    /// Sorts this device's keys into buckets. It saves first, so that a crash cannot lose an item
    /// here that the peer has been sent.
    fn buckets(&self) -> Result<Vec<Vec<Key>>> {
        let mut buckets = vec![Vec::new(); BUCKETS];
        for key in self.replica.inventory() {
            let index = key.to_be_bytes().into_iter().fold(0, |all, byte| all ^ byte);
            buckets[usize::from(index)].push(key);
        }
        self.save().map(|()| buckets)
    }

    fn send_keys(&mut self, keys: &BTreeSet<Key>) -> Result<()> {
        let bytes: Vec<u8> = keys.iter().flat_map(|key| key.to_be_bytes()).collect();
        self.channel.send(Kind::Keys, &bytes)
    }

    fn receive_keys(&mut self) -> Result<BTreeSet<Key>> {
        let bytes = self.channel.receive(Kind::Keys)?;
        let (keys, []) = bytes.as_chunks() else { return Err(BadData) };
        Ok(keys.iter().copied().map(Key::from_be_bytes).collect())
    }

    /// An empty message follows the last batch.
    fn send_batches(&mut self, keys: &BTreeSet<Key>) -> Result<()> {
        let keys: Vec<Key> = keys.iter().copied().collect();
        let mut left = &keys[..];
        while !left.is_empty() {
            let (batch, taken) = self.replica.batch(left, BATCH_BYTES);
            self.channel.send(Kind::Batch, &batch)?;
            left = &left[taken.clamp(1, left.len())..];
        }
        self.channel.send(Kind::Batch, &[])
    }

    fn receive_batches(&mut self) -> Result<Added> {
        let mut added = Added::default();
        loop {
            let bytes = self.channel.receive(Kind::Batch)?;
            if bytes.is_empty() {
                return Ok(added);
            }
            added += self.replica.merge(Batch::read(&bytes).map_err(cause_of)?);
        }
    }

    fn finish(&mut self, transferred: Transferred) -> Result<Transferred> {
        self.save()?;
        self.channel.send(Kind::Saved, &[])?;
        self.channel.receive(Kind::Saved).map(|_| transferred)
    }

    fn save(&self) -> Result<()> {
        if self.replica.save() { Ok(()) } else { Err(SyncFailure::Storage) }
    }
}

fn keys_in<'a>(buckets: &[Vec<Key>], chosen: impl Iterator<Item = &'a u8>) -> BTreeSet<Key> {
    chosen.flat_map(|index| &buckets[usize::from(*index)]).copied().collect()
}

fn digest(keys: impl AsRef<[Key]>) -> [u8; DIGEST_BYTES] {
    let bytes: Vec<u8> = keys.as_ref().iter().flat_map(|key| key.to_be_bytes()).collect();
    let hash = Sha256::digest(bytes);
    std::array::from_fn(|index| hash[index])
}

fn cause_of(error: Error) -> SyncFailure {
    match error {
        Error::BadBackup(BackupFault::Newer) => SyncFailure::NewerPeer,
        _ => BadData,
    }
}
