//! Reads from the terminal, with their times, turned into mail. It has no clock of its own.

use std::time::Duration;

use super::parser::Parser;
use super::timing::KeyTiming;
use crate::shell::mail::Mail;

#[derive(Default)]
pub(in crate::shell) struct Decoder {
    parser: Parser,
    timing: KeyTiming,
    last_read: Duration,
}

impl Decoder {
    pub(in crate::shell) fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Mail> {
        let is_late = self.due().is_some_and(|due| due <= now);
        // Esc keeps its own time, or it would look like part of a paste with the key after it.
        let mut mail =
            if is_late || self.parser.is_esc_before(bytes) { self.give_up() } else { Vec::new() };
        self.last_read = now;
        mail.extend(self.timing.sort(self.parser.feed(bytes), now));
        mail
    }

    /// Until when to wait for the rest of a sequence, if one has begun.
    pub(in crate::shell) fn due(&self) -> Option<Duration> {
        Some(self.last_read + self.parser.timeout()?)
    }

    /// That time has passed with no read.
    pub(in crate::shell) fn give_up(&mut self) -> Vec<Mail> {
        self.timing.sort(self.parser.give_up(), self.last_read)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::input::parser::tests::describe;

    /// Each read comes so many milliseconds after the one before.
    fn decoded<'a>(reads: impl IntoIterator<Item = (u64, &'a [u8])>) -> String {
        let (mut decoder, mut now, mut mail) = (Decoder::default(), Duration::ZERO, Vec::new());
        for (gap, bytes) in reads.into_iter().chain([(5000, &[][..])]) {
            now += Duration::from_millis(gap);
            mail.extend(decoder.feed(bytes, now));
        }
        mail.into_iter().map(describe).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn keys_clicks_and_replies_survive_gaps_of_30_ms_at_any_bytes() {
        let sequences: [(&[u8], &str); 15] = [
            ("ż".as_bytes(), "ż"),
            (b"\x1b[A", "Arrow(Up)"),
            (b"\x1bOD", "Arrow(Left)"),
            (b"\x1b[1;5C", "Arrow(Right)"),
            (b"\x1b[5~", "PageUp"),
            (b"\r\n", "Enter"),
            (b"\x1b[<0;3;5M", "press(2,4)"),
            (b"\x1b[M #%", "press(2,4)"),
            (b"\x1b[200~x\r\x1bt\x1b[201~", "paste(x\r\x1bt)"),
            (b"\x1b[?62;4c", "Attributes([62, 4])"),
            (b"\x1b[>0;10;1c", "SecondaryAttributes([0, 10, 1])"),
            (b"\x1b[6;20;10t", "CellSize { width: 10, height: 20 }"),
            (b"\x1b[?1;0;256S", "SixelColours(256)"),
            (b"\x1b_Gi=1;OK\x1b\\", "Graphics(\"i=1;OK\")"),
            (b"\x1bP>|foot(1.2)\x1b\\", "Name(\"foot(1.2)\")"),
        ];
        for (bytes, expected) in sequences {
            for gap in 0..=30 {
                for cut in 1..bytes.len() {
                    let reads = [(100, &bytes[..cut]), (gap, &bytes[cut..])];
                    assert_eq!(decoded(reads), expected, "{gap} ms after byte {cut}");
                }
                assert_eq!(decoded(bytes.chunks(1).map(|byte| (gap, byte))), expected);
            }
        }
    }

    #[test]
    fn esc_is_a_key_of_its_own_however_soon_the_next_one_follows() {
        for gap in [2, 30, 500] {
            let keys: [&[u8]; 6] = [b"\x1b", b"q", b"\x1b", b"\x1b[B", b"\x1b", b"\x1b"];
            assert_eq!(decoded(keys.map(|key| (gap, key))), "Esc q Esc Arrow(Down) Esc Esc");
        }
    }

    #[test]
    fn a_line_feed_long_after_a_return_is_another_enter() {
        assert_eq!(decoded([(0, &b"\r"[..]), (100, b"\n")]), "Enter Enter");
    }
}
