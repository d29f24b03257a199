//! Time controls and clock readings, as a record holds them.

use std::time::Duration;

use super::game_record::Record;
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

/// `h:mm:ss`, with the fraction of a second if there is one.
pub(super) fn write_time(time: Duration) -> String {
    let seconds = time.as_secs();
    let fraction = format!(".{:09}", time.subsec_nanos());
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Also takes `m:ss` and bare seconds.
pub(super) fn read_time(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let seconds = whole.splitn(3, ':').try_fold(0_u64, |sum, part| {
        sum.checked_mul(60)?.checked_add(part.parse::<u32>().ok()?.into())
    })?;
    let digits = fraction.chars().chain(std::iter::repeat('0')).take(9);
    let nanos =
        digits.map(|digit| digit.to_digit(10)).try_fold(0, |sum, it| Some(sum * 10 + it?))?;
    // Longer times could not be written back.
    (seconds <= u32::MAX.into()).then(|| Duration::new(seconds, nanos))
}

/// The standard counts both parts in seconds.
pub(super) fn write_control(control: TimeControl) -> String {
    format!("{}+{}", control.base().as_secs(), control.increment().as_secs())
}

pub(super) fn read_control(text: &str) -> Option<TimeControl> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    TimeControl::from_seconds(base.trim().parse().ok()?, increment.trim().parse().ok()?).ok()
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
