//! What the solver tells the player. It sees only the numbers that the player sees.

mod answer;

pub use answer::{Answer, Deduction, Question, Reason};
