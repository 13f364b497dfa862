//! The outlines of the levels: nine small ones, nine of middle size and nine large ones.

use ninelives_games::Size;

pub struct Shape {
    pub size: Size,
    pub cells: Vec<bool>,
}

impl Shape {
    /// Each chapter has three of each size, and no two chapters the same three.
    pub fn drawn(chapter: usize, place: usize) -> Self {
        let (band, turn) = (place / 3, place % 3);
        let number = 9 * band + (3 * chapter + turn * (1 + chapter / 3)) % 9;
        let drawing = include_str!("shapes.txt").split("\n\n").nth(number).expect("27 shapes");
        let rows = Vec::from_iter(drawing.lines().skip(1));
        let mirrored = |row: &&str| {
            let mut cells = Vec::from_iter(row.chars().map(|it| it == '#'));
            if chapter % 2 == 1 {
                cells.reverse();
            }
            cells
        };
        Self {
            size: Size::new(rows.len(), rows[0].len()),
            cells: rows.iter().flat_map(mirrored).collect(),
        }
    }

    /// Figures of hexagons, by the three distances from the middle that always add up to 0.
    pub fn of_hexagons(place: usize) -> Self {
        let is_inside = |axes: [i32; 3]| {
            let [least, most] =
                [axes.into_iter().min(), axes.into_iter().max()].map(|it| it.unwrap_or(0));
            let (ring, is_on_spoke) = (most.max(-least), axes.contains(&0));
            let [q, r, s] = axes;
            match place {
                0 => ring <= 2,
                1 => most <= 2,
                2 => ring <= 3,
                3 => most <= 2 || least >= -2,
                4 => q.abs() <= 3 && s.abs() <= 3,
                5 => (2..=4).contains(&ring),
                6 => ring <= 4 && !(ring == 4 && is_on_spoke),
                7 => ring <= 4 && !(ring == 2 && is_on_spoke),
                _ => r.abs() <= 6 && (q - s).abs() <= 9 && q.abs().max(s.abs()) <= 6 && ring > 1,
            }
        };
        let at = |row: i32, col: i32| {
            let q = col - row.div_euclid(2);
            is_inside([q, row, -q - row])
        };
        let places = || (-8..=8).flat_map(|row| (-8..=8).map(move |col| (row, col)));
        let cells = Vec::from_iter(places().filter(|&(row, col)| at(row, col)));
        let span = |side: fn(&(i32, i32)) -> i32| {
            cells.iter().map(side).min().unwrap_or(0)..cells.iter().map(side).max().unwrap_or(0) + 1
        };
        let (rows, cols) = (span(|it| it.0), span(|it| it.1));
        // If the top row is an odd one, the rows trade their shifts, and so the figure is mirrored.
        let row_of = |row: i32| {
            let mut cells = Vec::from_iter(cols.clone().map(|col| at(row, col)));
            if rows.start % 2 != 0 {
                cells.reverse();
            }
            cells
        };
        Self {
            size: Size::new(rows.len(), cols.len()),
            cells: rows.clone().flat_map(row_of).collect(),
        }
    }
}
