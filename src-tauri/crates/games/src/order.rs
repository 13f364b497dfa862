//! One sort for every kind of item. The standard one is compiled anew for each use, at about 2 KB of
//! the web app's download each, so it is kept for the solvers' inner loops and the longest lists.

use std::cmp::Ordering;

/// Stable sorts.
///
/// ```
/// use ninelives_games::Order;
///
/// let mut words = vec!["snake", "cat", "mines"];
/// words.order_by_key(|word| word.len());
/// assert_eq!(words, ["cat", "snake", "mines"]);
/// ```
pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Works each key out once.
    fn order_by_key<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key);
}

impl<T> Order<T> for Vec<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let places = sorted_places(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(self, places);
    }

    fn order_by_key<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key) {
        let keys: Vec<_> = self.iter().map(key).collect();
        rearrange(self, sorted_places(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
    }
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Moves the item at `places[n]` to `n`, a cycle at a time.
fn rearrange<T>(items: &mut [T], mut places: Vec<usize>) {
    for start in 0..items.len() {
        let mut place = start;
        while places[place] != start {
            let from = std::mem::replace(&mut places[place], place);
            items.swap(place, from);
            place = from;
        }
        places[place] = place;
    }
}

#[test]
fn it_orders_as_the_standard_sort_does() {
    let mut random = crate::Random::new(crate::Seed(1));
    for count in 0..50 {
        let mut items = Vec::from_iter((0..count).map(|place| (random.below(9), place)));
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        items.order_by_key(|item| item.0);
        assert_eq!(items, expected);
    }
}
