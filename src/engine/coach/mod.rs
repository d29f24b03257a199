//! Hints, reviews and the judging of puzzles, and the reasons that they give.

mod attempt;
mod by_game;
mod comparison;
mod forecast;
mod gain;
mod game_coach;
mod hint;
mod lis;
mod material;
mod reason;
mod review;
mod safety_net;
mod warcaby;

pub use gain::Gain;
pub use hint::Hint;
pub use material::Material;
pub use review::{Mistake, Review};

pub(crate) use attempt::{Criterion, Judgement};
pub(crate) use reason::{Reason, Trade};
pub(crate) use safety_net::PlainLoss;
