//! Stable sorts that share one copy of the standard library's.
//!
//! Each direct use of that adds some kilobytes to the web app, so only the hottest loops make one.

use std::cmp::Ordering;

/// Up to here the standard library sorts by insertion too.
const FEW: usize = 20;

pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() <= FEW {
        for mut at in 1..items.len() {
            while at > 0 && compare(&items[at], &items[at - 1]).is_lt() {
                items.swap(at, at - 1);
                at -= 1;
            }
        }
        return;
    }
    let swaps = swaps(items.len(), &|a, b| compare(&items[a], &items[b]));
    swaps.into_iter().enumerate().for_each(|(at, from)| items.swap(at, from));
}

/// Works each key out once.
pub fn sort_by_key<T: Copy, Key: Ord>(items: &mut [T], key: impl Fn(T) -> Key) {
    let mut keyed: Vec<_> = items.iter().map(|&item| (key(item), item)).collect();
    sort_by(&mut keyed, |a, b| a.0.cmp(&b.0));
    items.iter_mut().zip(keyed).for_each(|(place, (_, item))| *place = item);
}

/// For each place in turn, the place to swap it with.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    for at in 0..count {
        // An item whose place has had its turn was swapped away from there.
        while places[at] < at {
            places[at] = places[places[at]];
        }
    }
    places
}
