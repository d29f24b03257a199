//! Text from outside, made safe to show.

/// The text on one line and trimmed, without the characters that command a terminal or turn the
/// direction of writing round.
pub(crate) fn printable(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                if !clean.ends_with(' ') {
                    clean.push(' ');
                }
            }
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ if symbol.is_control() => {}
            _ => clean.push(symbol),
        }
    }
    if clean.trim().len() == clean.len() { clean } else { clean.trim().to_owned() }
}

/// As much of a text as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    start_of(text, 40, "...")
}

/// As much of a text as a frame has room for. To look at more would slow every key.
pub(crate) fn preview(text: &str) -> String {
    start_of(text, 400, "…")
}

fn start_of(text: &str, characters: usize, ellipsis: &str) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => printable(&text[..end]) + ellipsis,
        None => printable(text),
    }
}
