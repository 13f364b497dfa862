use ninelives_games::{
    Cell, Outcome, Random, Seed,
    mines::{Action, Answer, Grade, Options, Question},
};

use crate::{hints::check_claim, slow::Seen, table::Table};

#[test]
fn a_loss_shows_a_safe_cell_exactly_when_there_was_one() {
    let mut verdicts = [0, 0];
    for seed in 0..200 {
        let mut table = Table::deal(&Options::classic(5, 5, 7), seed);
        let (mut random, mut before) = (Random::new(Seed(!seed)), Vec::new());
        while table.outcome().is_none() {
            let cell = Cell::new(random.below(5), random.below(5));
            if table.symbol(cell) == '.' {
                before = table.cells();
                table.act(Action::Dig(cell));
            }
        }
        let Answer::Loss { back_to, cells, hit, mine_chance, least_chance, missed } =
            table.ask(Question::Review)
        else {
            continue;
        };
        assert_eq!((back_to + 1, &cells, table.symbol(hit)), (table.0.moves.len(), &before, 'X'));
        let seen = Seen::read(&cells, 7);
        let certain = seen.certain(&seen.facts(), Grade::Hard);
        assert_eq!(missed.is_some(), certain.iter().any(|&(_, mine)| !mine));
        assert!(mine_chance >= least_chance && (least_chance == 0.0) == missed.is_some());
        verdicts[usize::from(missed.is_some())] += 1;
        if let Some(missed) = missed {
            check_claim(&seen, &missed);
            assert!(
                missed.found.iter().all(|&cell| certain.contains(&(seen.size.index(cell), true)))
            );
        }
    }
    assert!(verdicts.iter().all(|&count| count > 0));
}

#[test]
fn a_win_is_measured_in_3bv() {
    // One region of zeros, and two numbers that it does not reach.
    let mut table = Table::load("...*. ...*.");
    for (row, col) in [(0, 2), (0, 0), (0, 4), (1, 4)] {
        table.dig(row, col);
    }
    assert_eq!(table.outcome(), Some(Outcome::Won));
    let win = Answer::Win { bbbv: 3, bbbv_per_second: 1.5, efficiency: 0.75 };
    assert_eq!(table.ask(Question::Review), win);
}
