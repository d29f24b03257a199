//! What the timing of keys shows: a held Enter, and keys that came too fast for fingers.

use std::ops::Range;
use std::time::Duration;

use crate::app::{Event, Key};
use crate::shell::mail::Mail;

const fn millis(range: Range<u64>) -> Range<Duration> {
    Duration::from_millis(range.start)..Duration::from_millis(range.end)
}

/// A held key gives one press, a pause of 250 to 660 ms, and then a press every 30 to 40 ms.
const FIRST_PAUSE: Range<Duration> = millis(200..1000);
const REPEAT: Range<Duration> = millis(10..55);
/// So many presses at that pace are a held key, whatever came before them.
const REPEATS_IN_A_HOLD: u8 = 3;
/// A busy machine or a slow link can delay a repeat by this much.
const LONGEST_GAP_IN_A_HOLD: Duration = Duration::from_millis(150);
/// No finger follows another key this closely, and nor does a script that waits for the screen.
const BURST_GAP: Duration = Duration::from_millis(1);

#[derive(Debug, Default)]
pub(super) struct KeyTiming {
    last: Option<(Key, Duration)>,
    state: Repeating,
}

/// How the presses of one key have followed each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Repeating {
    #[default]
    No,
    /// The last press came after the pause that begins a hold.
    Paused,
    /// So many have come at the pace of a hold, but with no pause before them.
    Fast(u8),
    Held,
}

impl KeyTiming {
    /// Drops the repeats of a held Enter or Space from one read, and joins its keys into bursts.
    pub(super) fn sort(&mut self, arrived: Vec<Mail>, now: Duration) -> Vec<Mail> {
        let mut sorted = Vec::new();
        for mail in arrived {
            let Mail::App(Event::Key(key)) = mail else {
                sorted.push(mail);
                continue;
            };
            let is_rushed = self.last.is_some_and(|(_, then)| now - then < BURST_GAP);
            if self.is_held(key, now) && matches!(key, Key::Enter | Key::Char(' ')) {
                continue;
            }
            let mut keys = Vec::new();
            match sorted.pop() {
                Some(Mail::App(Event::Burst(earlier))) => keys = earlier,
                Some(Mail::App(Event::Key(earlier))) => keys.push(earlier),
                other => sorted.extend(other),
            }
            keys.push(key);
            sorted.push(if is_rushed { Mail::App(Event::Burst(keys)) } else { mail });
        }
        sorted
    }

    fn is_held(&mut self, key: Key, now: Duration) -> bool {
        let same = self.last.replace((key, now)).filter(|&(last, _)| last == key);
        self.state = match (same.map(|(_, then)| now - then), self.state) {
            (None, _) => Repeating::No,
            (Some(gap), Repeating::Held) if gap <= LONGEST_GAP_IN_A_HOLD => Repeating::Held,
            (Some(gap), _) if FIRST_PAUSE.contains(&gap) => Repeating::Paused,
            (Some(gap), _) if !REPEAT.contains(&gap) => Repeating::No,
            (_, Repeating::Fast(count)) if count + 1 < REPEATS_IN_A_HOLD => {
                Repeating::Fast(count + 1)
            }
            (_, Repeating::No) => Repeating::Fast(1),
            (_, Repeating::Paused | Repeating::Fast(_) | Repeating::Held) => Repeating::Held,
        };
        self.state == Repeating::Held
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::input::parser::press;

    /// How many presses count, of reads that come after so many milliseconds with so many Enters.
    fn counted(reads: impl IntoIterator<Item = (u64, usize)>) -> usize {
        let (mut timing, mut now) = (KeyTiming::default(), Duration::ZERO);
        let sorted = reads.into_iter().flat_map(|(gap, presses)| {
            now += Duration::from_millis(gap);
            timing.sort((0..presses).map(|_| press(Key::Enter)).collect(), now)
        });
        sorted.map(|it| if let Mail::App(Event::Burst(keys)) = it { keys.len() } else { 1 }).sum()
    }

    #[test]
    fn a_held_enter_counts_twice_which_is_one_move_at_most() {
        for (pause, repeat) in [(250, 30), (500, 33), (660, 40)] {
            let hold = || [(5000, 1), (pause, 1)].into_iter().chain([(repeat, 1); 50]);
            assert_eq!(counted(hold()), 2);
            assert_eq!(counted(hold().chain([(120, 4), (repeat, 1)])), 2, "despite a stall");
            assert_eq!(counted(hold().chain([(400, 1), (100, 1)])), 4, "taps after it count");
        }
        assert_eq!(counted([(30, 1); 50]), 3, "the fourth would play the other person's move");
    }

    #[test]
    fn quick_taps_and_several_keys_in_one_read_all_count() {
        assert_eq!(counted([(70, 1); 20]), 20);
        assert_eq!(counted([(400, 1), (90, 1)].repeat(10)), 20);
        assert_eq!(counted([(300, 2); 10]), 20);
        assert_eq!(counted([(2, 1); 20]), 20);
    }
}
