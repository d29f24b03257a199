//! Standard output, a frame at a time.

use std::io::{self, Write};

use crate::ui::Colours;

/// Sends the frame in one write, and empties it.
pub(super) fn send(frame: &mut Vec<u8>, colours: Colours) -> io::Result<()> {
    if colours == Colours::Sixteen {
        *frame = with_basic_colours(&String::from_utf8_lossy(frame)).into_bytes();
    }
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(frame).and_then(|()| stdout.flush());
    frame.clear();
    written
}

/// crossterm sends even the 16 named colours as 256-colour codes, which such a terminal lacks.
fn with_basic_colours(frame: &str) -> String {
    let restyle = |piece: &str| {
        let (codes, text) = piece.split_once('m')?;
        let codes = codes.split(';').map(str::parse::<u8>).collect::<Result<Vec<_>, _>>().ok()?;
        Some(format!("{}m{text}", basic_codes(&codes).join(";")))
    };
    let mut pieces = frame.split("\x1b[");
    let text = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(text, |frame, piece| frame + "\x1b[" + restyle(piece).as_deref().unwrap_or(piece))
}

fn basic_codes(mut codes: &[u8]) -> Vec<String> {
    let mut basic = Vec::new();
    loop {
        let code;
        (code, codes) = match *codes {
            [layer @ (38 | 48), 5, dim @ 0..8, ref rest @ ..] => (layer - 8 + dim, rest),
            [layer @ (38 | 48), 5, bright @ 8..16, ref rest @ ..] => (layer + 44 + bright, rest),
            [other, ref rest @ ..] => (other, rest),
            [] => return basic,
        };
        basic.push(code.to_string());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_colours_get_their_own_codes_and_text_is_left_alone() {
        assert_eq!(
            with_basic_colours("\x1b[38;5;15;48;5;4m38;5;1m\x1b[2;3Hm\x1b[39;48;5;8m"),
            "\x1b[97;44m38;5;1m\x1b[2;3Hm\x1b[39;100m"
        );
    }
}
