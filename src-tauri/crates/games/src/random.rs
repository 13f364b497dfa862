use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Fixes every random choice in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(type = "number")]
pub struct Seed(pub u64);

/// Random choices that are the same on every platform and in every release.
///
/// It takes only 64-bit numbers from `rand`, whose ranges and shuffles may change between versions.
///
/// ```
/// use ninelives_games::{Random, Seed};
///
/// let (mut here, mut there) = (Random::new(Seed(7)), Random::new(Seed(7)));
/// let die = here.below(6) + 1;
/// assert!((1..=6).contains(&die));
/// assert_eq!(there.below(6) + 1, die);
/// ```
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// 64 random bits.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias, `bound` in 2⁶⁴, is too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// Moves `count` of the items, chosen uniformly, to the front and returns them.
    ///
    /// ```
    /// use ninelives_games::{Random, Seed};
    ///
    /// let mut cells = [0, 1, 2, 3, 4];
    /// let mines = Random::new(Seed(7)).choose(&mut cells, 2);
    /// assert_ne!(mines[0], mines[1]);
    /// ```
    ///
    /// # Panics
    /// If there are fewer than `count` items.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for next in 0..count {
            items.swap(next, next + self.below(items.len() - next));
        }
        &items[..count]
    }
}
