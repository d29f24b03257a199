//! A clock for each side, as a record's tags hold them.

use super::Record;
use super::pdn::{read_control, write_control};
use crate::game::TimeControl;
use crate::rules::{BySide, Side};

/// The standard's tags for a clock each. They stand in [`Record::tags`].
const CLOCK_TAGS: BySide<&str> = BySide { white: "TimeControlWhite", black: "TimeControlBlack" };

impl Record {
    /// Each side's time limits, if both have some. A side's `TimeControlWhite` or
    /// `TimeControlBlack` tag comes before the shared [`Record::time_control`].
    pub fn time_controls(&self) -> Option<BySide<TimeControl>> {
        time_controls(self.time_control, |name| self.tag(name))
    }

    /// Sets [`Record::time_control`] if both sides have the same limits, and else a tag for each.
    pub fn set_time_controls(&mut self, controls: Option<BySide<TimeControl>>) {
        let is_clock =
            |name: &str| Side::BOTH.iter().any(|&it| name.eq_ignore_ascii_case(CLOCK_TAGS[it]));
        self.tags.retain(|(name, _)| !is_clock(name));
        self.time_control = controls.filter(|it| it.white == it.black).map(|it| it.white);
        if let (Some(controls), None) = (controls, self.time_control) {
            let tag = |side: Side| (CLOCK_TAGS[side].to_owned(), write_control(controls[side]));
            self.tags.extend(Side::BOTH.map(tag));
        }
    }
}

/// The clocks of a game with these tags.
pub(super) fn time_controls<'a>(
    shared: Option<TimeControl>,
    tag: impl Fn(&'static str) -> Option<&'a str>,
) -> Option<BySide<TimeControl>> {
    let of = |side: Side| tag(CLOCK_TAGS[side]).and_then(read_control).or(shared);
    Some(BySide { white: of(Side::White)?, black: of(Side::Black)? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::rules::Variant;

    #[test]
    fn equal_clocks_are_the_shared_one_and_a_side_may_override_it() {
        let [short, long]: [TimeControl; 2] = ["1+0", "5+3"].map(|it| it.parse().unwrap());
        let mut record = Record::new(Game::new(Variant::BOX.start()));
        record.set_time_controls(Some(BySide { white: short, black: long }));
        record.set_time_controls(Some(BySide { white: long, black: long }));
        assert_eq!((record.time_control, record.tags.len()), (Some(long), 0));

        record.tags.push(("TimeControlBlack".into(), "60".into()));
        assert_eq!(record.time_controls(), Some(BySide { white: long, black: short }));
    }
}
