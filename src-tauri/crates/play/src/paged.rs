use std::collections::BTreeMap;

use crate::record::RoundId;

pub(crate) trait Line {
    /// How many lines close a page.
    const PER_PAGE: usize;

    fn id(&self) -> &RoundId;

    /// The part of its size that varies.
    fn bytes(&self) -> usize {
        0
    }
}

/// How far a page is filled, as a multiple of the usual size.
#[derive(Clone, Copy)]
pub(crate) enum Fill {
    Small = 1,
    /// For many lines at once, where each page costs several waits for the disk.
    Large = 10,
}

/// A set that only grows, in pages: adding a line rewrites only the last, however many there are.
pub(crate) struct Paged<T> {
    pages: BTreeMap<u32, Vec<T>>,
    /// By [`RoundId::digest`].
    places: BTreeMap<u64, (u32, usize)>,
    /// The last page that has a line, and the bytes on it.
    last: (u32, usize),
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { pages: BTreeMap::new(), places: BTreeMap::new(), last: (0, 0) }
    }
}

impl<T: Line> Paged<T> {
    const PAGE_BYTES: usize = 128 * 1024;

    pub fn load_page(&mut self, page: u32, lines: Vec<T>) {
        self.pages.entry(page).or_default();
        lines.into_iter().for_each(|line| self.put(page, line));
    }

    pub fn page(&self, page: u32) -> &[T] {
        self.pages.get(&page).map_or(&[], Vec::as_slice)
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.pages.values().flatten()
    }

    pub fn digests(&self) -> impl Iterator<Item = u64> {
        self.places.keys().copied()
    }

    pub fn get(&self, digest: u64) -> Option<&T> {
        self.places.get(&digest).and_then(|&(page, line)| self.page(page).get(line))
    }

    /// Returns the page that must be saved.
    pub fn add(&mut self, line: T, fill: Fill) -> u32 {
        let (last, bytes) = self.last;
        let is_full = self.page(last).len() >= T::PER_PAGE * fill as usize
            || bytes >= Self::PAGE_BYTES * fill as usize;
        let page = last.saturating_add(u32::from(is_full));
        self.put(page, line);
        page
    }

    /// Returns the pages that must be saved, now empty.
    pub fn clear(&mut self) -> impl Iterator<Item = u32> + use<T> {
        std::mem::take(self).pages.into_keys()
    }

    fn put(&mut self, page: u32, line: T) {
        let digest = line.id().digest();
        if self.places.contains_key(&digest) {
            return;
        }
        if page > self.last.0 {
            self.last = (page, 0);
        }
        if page == self.last.0 {
            self.last.1 += line.bytes();
        }
        let lines = self.pages.entry(page).or_default();
        self.places.insert(digest, (page, lines.len()));
        lines.push(line);
    }
}
