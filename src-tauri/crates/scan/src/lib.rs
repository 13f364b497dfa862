//! Finds a QR code in a camera's picture. The web app loads it as a module of its own, when the first
//! picture comes.

use rqrr::PreparedImage;

/// Twice what a camera's frame is cut to, so that a whole poster fits.
const MAX_SIDE: usize = 1440;

/// The text of a QR code in a square picture with a byte to a pixel, mirrored or not.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen(js_name = readQr))]
pub fn read_qr(grey: &[u8]) -> Option<String> {
    let side = grey.len().isqrt();
    if !(21..=MAX_SIDE).contains(&side) {
        return None;
    }
    // The decoder takes any pixel a little darker than its row for black, so grain and blur defeat it.
    let fine = blurred(grey, side, 1);
    let coarse = blurred(&fine, side, side / 160 + 1);
    let around = blurred(grey, side, side / 16);
    [0, 2].into_iter().find_map(|sharpening| {
        let is_dark = |x, y| {
            let [fine, coarse, around] =
                [&fine, &coarse, &around].map(|it| i32::from(it[y * side + x]));
            16 * (fine + sharpening * (fine - coarse)) < 15 * around
        };
        let mut picture = PreparedImage::prepare_from_bitmap(side, side, is_dark);
        picture.detect_grids().iter().find_map(|grid| grid.decode().ok()).map(|(_, text)| text)
    })
}

/// Each pixel becomes the mean of those within `radius` of it.
fn blurred(grey: &[u8], side: usize, radius: usize) -> Vec<u8> {
    // It blurs the rows and turns them into columns, so twice does both.
    let blur_and_turn = |picture: &[u8]| {
        let (mut turned, mut sums) = (vec![0; side * side], vec![0; side + 1]);
        for (y, row) in picture.chunks_exact(side).take(side).enumerate() {
            row.iter().enumerate().for_each(|(x, it)| sums[x + 1] = sums[x] + u32::from(*it));
            for x in 0..side {
                let (from, to) = (x.saturating_sub(radius), side.min(x + radius + 1));
                turned[x * side + y] = ((sums[to] - sums[from]) / (to - from) as u32) as u8;
            }
        }
        turned
    };
    blur_and_turn(&blur_and_turn(grey))
}
