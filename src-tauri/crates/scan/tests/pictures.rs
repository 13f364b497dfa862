//! Codes as a camera sees them on another screen.
#![cfg(test)]

use ninelives_games::{Random, Seed};
use ninelives_scan::read_qr;

const SIDE: usize = 640;
const PICTURES: u64 = 20;

#[derive(Clone, Copy)]
struct View {
    /// The code's width, as a share of the picture's.
    size: f64,
    /// How much nearer one edge is than the middle.
    tilt: f64,
    /// In pixels.
    blur: usize,
    dark: f64,
    light: f64,
    grain: f64,
    /// How much of the light is left at one edge.
    shade: f64,
    is_mirrored: bool,
}

const CLEAR: View = View {
    size: 0.55,
    tilt: 0.0,
    blur: 0,
    dark: 20.0,
    light: 235.0,
    grain: 3.0,
    shade: 1.0,
    is_mirrored: false,
};

/// Turned by any angle, and a little off the middle.
fn photograph(text: &str, view: View, random: &mut Random) -> Vec<u8> {
    let rows = ninelives_play::qr_rows(text).unwrap();
    let mut between = |low: f64, high: f64| low + (high - low) * random.below(1000) as f64 / 1000.0;
    let (sin, cos) = between(0.0, std::f64::consts::TAU).sin_cos();
    let (middle_x, middle_y) = (between(0.47, 0.53), between(0.47, 0.53));
    let brightness = |x: f64, y: f64| {
        let (x, y) = ((x - middle_x) / view.size, (y - middle_y) / view.size);
        let x = if view.is_mirrored { -x } else { x };
        let depth = 1.0 + 2.0 * view.tilt * y;
        let module = |at: f64| ((at / depth + 0.5) * rows.len() as f64).floor() as isize;
        let (col, row) = (module(x * cos - y * sin), module(x * sin + y * cos));
        let is_on_screen = [col, row].iter().all(|it| (-4..rows.len() as isize + 4).contains(it));
        match rows.get(row as usize).and_then(|row| row.as_bytes().get(col as usize)) {
            Some(b'#') => view.dark,
            _ if is_on_screen => view.light,
            _ => view.dark + 0.2 * (view.light - view.dark),
        }
    };
    let place = |at: usize| ((at % SIDE) as f64 / SIDE as f64, (at / SIDE) as f64 / SIDE as f64);
    let mut picture = Vec::from_iter(
        (0..SIDE * SIDE)
            .map(place)
            .map(|(x, y)| brightness(x, y) * (view.shade + (1.0 - view.shade) * x)),
    );
    for step in [1, SIDE].repeat(view.blur + 1) {
        let near = |at: usize| {
            picture[at.saturating_sub(step)] + picture[(at + step).min(SIDE * SIDE - 1)]
        };
        picture = (0..SIDE * SIDE).map(|at| (picture[at] + near(at)) / 3.0).collect();
    }
    picture.into_iter().map(|it| (it + between(-view.grain, view.grain)) as u8).collect()
}

/// How many of the pictures are read. Each holds a text as long as a browser's code.
fn read_count(view: View) -> u64 {
    let is_read = |seed: &u64| {
        let mut random = Random::new(Seed(*seed));
        let code = String::from_iter((0..144).map(|_| char::from(b'A' + random.below(26) as u8)));
        let text = format!("https://example.org/nine-lives/#pair/9LVM{code}");
        let read = read_qr(&photograph(&text, view, &mut random));
        read.inspect(|read| assert_eq!(*read, text)).is_some()
    };
    (0..PICTURES).filter(is_read).count() as u64
}

/// A camera gives several pictures a second, so most need be read, not all.
#[test]
fn a_code_is_read_when_tilted_blurred_dim_or_mirrored() {
    let views = [
        ("clear", CLEAR),
        ("far", View { size: 0.3, ..CLEAR }),
        ("tilted", View { tilt: 0.15, ..CLEAR }),
        ("blurred", View { blur: 10, ..CLEAR }),
        ("dim", View { dark: 12.0, light: 50.0, grain: 10.0, ..CLEAR }),
        ("glaring", View { dark: 150.0, light: 255.0, ..CLEAR }),
        ("shaded", View { shade: 0.2, ..CLEAR }),
        ("mirrored", View { is_mirrored: true, ..CLEAR }),
        (
            "all at once",
            View { tilt: 0.08, blur: 4, light: 90.0, grain: 8.0, is_mirrored: true, ..CLEAR },
        ),
    ];
    let counts = views.map(|(name, view)| (name, read_count(view)));
    println!("{counts:?}");
    assert!(counts.iter().all(|(_, count)| *count >= PICTURES * 4 / 5), "{counts:?}");
}

#[test]
fn a_picture_without_a_code_gives_none() {
    let mut random = Random::new(Seed(1));
    let noise = Vec::from_iter((0..SIDE * SIDE).map(|_| random.below(256) as u8));
    for picture in [&[][..], &[0; 500], &vec![255; SIDE * SIDE], &noise, &vec![9; 1 << 22]] {
        assert_eq!(read_qr(picture), None);
    }
}
