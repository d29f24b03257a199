//! Clock readings and time controls as text.

use std::time::Duration;

use crate::game::TimeControl;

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
pub(in crate::record) fn write_control(control: TimeControl) -> String {
    format!("{}+{}", control.base().as_secs(), control.increment().as_secs())
}

pub(in crate::record) fn read_control(text: &str) -> Option<TimeControl> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    TimeControl::from_seconds(base.trim().parse().ok()?, increment.trim().parse().ok()?).ok()
}
