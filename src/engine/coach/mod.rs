//! Hints and reviews, and the reasons that they give.

mod exchange;
mod fault;
mod hint;
mod review;

pub use exchange::Material;
pub use hint::{Gain, Hint};
pub use review::{Mistake, Review};

pub(crate) use fault::Fault;
