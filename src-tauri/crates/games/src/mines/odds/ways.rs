use std::ops::{AddAssign, Mul};

/// 2⁵⁰⁰: the product of two smaller numbers still fits a float.
const STEP: f64 = f64::from_bits((1023 + 500) << 52);

/// A number of layouts, as `digits × STEP ^ steps`.
///
/// A large board has up to 2¹⁰⁰⁰⁰ of them. This type neither overflows nor underflows, so a count
/// is zero only when there is truly no way, which is what makes a certain cell certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ways {
    digits: f64,
    steps: i32,
}

impl Ways {
    pub const NONE: Self = Self { digits: 0.0, steps: 0 };
    pub const ONE: Self = Self { digits: 1.0, steps: 0 };

    fn new(digits: f64, steps: i32) -> Self {
        if digits >= STEP {
            Self { digits: digits / STEP, steps: steps + 1 }
        } else if digits >= 1.0 || steps == 0 {
            Self { digits, steps }
        } else if digits == 0.0 {
            Self::NONE
        } else {
            Self { digits: digits * STEP, steps: steps - 1 }
        }
    }

    pub fn is_none(self) -> bool {
        self.digits == 0.0
    }

    pub fn times(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.steps)
    }

    /// The ratio as a plain float, which may round to zero or infinity.
    pub fn over(self, whole: Self) -> f64 {
        let ratio = self.digits / whole.digits;
        match self.steps - whole.steps {
            0 => ratio,
            apart => ratio * STEP.powi(apart),
        }
    }

    /// The chance of a mine: exactly 0 or 1 only if one side has no way at all.
    pub fn chance(mined: Self, safe: Self) -> f64 {
        if mined.is_none() || safe.is_none() {
            return if mined.is_none() { 0.0 } else { 1.0 };
        }
        let mut all = mined;
        all += safe;
        mined.over(all).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    }
}

impl Mul for Ways {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.steps + other.steps)
    }
}

impl AddAssign for Ways {
    fn add_assign(&mut self, other: Self) {
        *self = match self.steps - other.steps {
            0 => Self::new(self.digits + other.digits, self.steps),
            1 => Self::new(self.digits + other.digits / STEP, self.steps),
            -1 => Self::new(self.digits / STEP + other.digits, other.steps),
            2.. => *self,
            _ => other,
        };
    }
}

/// The sum of the products of two rows, as far as the shorter one goes.
pub fn dot(left: &[Ways], right: &[Ways]) -> Ways {
    let mut sum = Ways::NONE;
    left.iter().zip(right).for_each(|(&left, &right)| sum += left * right);
    sum
}

/// The ways to put `0..=most` mines in `cells` cells.
pub fn binomials(cells: usize, most: usize) -> Vec<Ways> {
    let mut row = vec![Ways::NONE; most + 1];
    row[0] = Ways::ONE;
    for mines in 1..=most.min(cells) {
        row[mines] = row[mines - 1].times((cells + 1 - mines) as f64 / mines as f64);
    }
    row
}

#[cfg(test)]
mod tests {
    use super::{Ways, binomials};

    #[test]
    fn one_way_among_too_many_for_a_float_is_still_not_certain() {
        let row = binomials(10_000, 10_000);
        assert!((row[10_000].over(Ways::ONE) - 1.0).abs() < 1e-9);
        assert!(Ways::chance(Ways::ONE, row[5000]) > 0.0);
        assert!(Ways::chance(row[5000], Ways::ONE) < 1.0);
        assert_eq!(Ways::chance(row[5000] * Ways::NONE, Ways::ONE), 0.0);
    }
}
