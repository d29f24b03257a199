//! How the odds of each game are measured.

use std::ops::RangeInclusive;

use plansza::game::Level::{Beginner, Casual, Club};
use plansza::rules::{Side, Variant};

use super::players::Player::{self, Computer};

pub(super) struct Method {
    /// The sides that the giver takes in turn. Pieces are named as those of the first.
    pub(super) sides: [Side; 2],
    pub(super) odds: RangeInclusive<i64>,
    /// The giver comes first.
    pub(super) pairs: &'static [[Player; 2]],
}

impl Method {
    pub(super) fn of(variant: Variant) -> Self {
        match variant.set() {
            Some(_) => Self {
                sides: Side::BOTH,
                odds: 0..=8,
                pairs: &[
                    [Computer(Casual), Player::Beginner],
                    [Computer(Club), Player::Beginner],
                    [Computer(Club), Computer(Beginner)],
                    [Computer(Casual), Computer(Beginner)],
                ],
            },
            None => Self {
                sides: [Side::GEESE; 2],
                odds: -4..=4,
                pairs: &[
                    [Computer(Casual), Computer(Beginner)],
                    [Computer(Club), Computer(Beginner)],
                    [Computer(Club), Computer(Casual)],
                ],
            },
        }
    }
}
