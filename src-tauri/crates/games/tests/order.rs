use ninelives_games::{Random, Seed, order};

#[test]
fn sorts_as_the_standard_library_does_ties_included() {
    let mut random = Random::new(Seed(1));
    for count in (0..60).chain([1000]) {
        let mut items: Vec<_> = (0..count).map(|place| (random.below(12), place)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        order::sort_by_key(&mut items, |item| item.0);
        assert_eq!(items, expected);
    }
}
