//! Which coach serves which game.

use super::game_coach::GameCoach;
use super::lis::LisCoach;
use super::warcaby::WarcabyCoach;
use crate::rules::{GameKind, Variant};

pub(super) const fn coach_of(variant: Variant) -> &'static dyn GameCoach {
    match variant.kind() {
        GameKind::Warcaby => &WarcabyCoach,
        GameKind::Lis => &LisCoach,
    }
}
