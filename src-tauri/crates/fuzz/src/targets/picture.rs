//! A camera's picture. Each bit of the input is a module, three pixels wide.

const MODULES: usize = 41;
const SIDE: usize = 3 * MODULES;

pub fn seeds() -> Vec<Vec<u8>> {
    let rows = ninelives_play::qr_rows("ninelives://pair/7H4-008-M94").expect("a code");
    let is_dark = |at: usize| {
        let (row, col) = ((at / MODULES).wrapping_sub(4), (at % MODULES).wrapping_sub(4));
        rows.get(row).and_then(|row| row.as_bytes().get(col)) == Some(&b'#')
    };
    let byte = |index: usize| (0..8).map(|bit| u8::from(is_dark(8 * index + bit)) << bit).sum();
    vec![(0..(MODULES * MODULES).div_ceil(8)).map(byte).collect()]
}

pub fn run(input: &[u8]) {
    let pixel = |at: usize| {
        let module = at / SIDE / 3 * MODULES + at % SIDE / 3;
        if input.get(module / 8).is_some_and(|byte| byte >> (module % 8) & 1 == 1) {
            0
        } else {
            255
        }
    };
    ninelives_scan::read_qr(&Vec::from_iter((0..SIDE * SIDE).map(pixel)));
}
