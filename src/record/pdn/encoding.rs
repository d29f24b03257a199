//! From the bytes of a file to its text.
//!
//! A record often has only one or two letters beyond ASCII, too few for a statistical detector.
//! So each old encoding is scored by how much its reading looks like Polish or Russian.

use std::collections::VecDeque;

use encoding_rs::{Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251};

use super::error::FileError;

const POLISH: &str = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ";
const TYPOGRAPHY: &str = "\u{a0}–—„“”‘’«»…×№";
/// How much of a file's head tells text from other data.
const HEAD: usize = 4096;
/// How much text beyond ASCII is enough to tell the old encodings apart.
const SAMPLE: usize = 64 << 10;

/// Takes the bytes so that UTF-8, the usual case, needs no copy.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, FileError> {
    let text = match Encoding::for_bom(&bytes).map(|(found, _)| found).or_else(|| utf16(&bytes)) {
        Some(encoding) if encoding != UTF_8 => decode_utf16(bytes, encoding),
        _ => match String::from_utf8(bytes) {
            Ok(text) if !is_polish_in_disguise(&text) => text,
            Ok(text) => decode_lines(text.as_bytes()),
            Err(error) => decode_lines(error.as_bytes()),
        },
    };
    if is_plain(&text) { Ok(text) } else { Err(FileError::NotText) }
}

/// Moves are ASCII, so in UTF-16 many units have a zero byte, and always on the same side.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let zeros = |side| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let leads = |side: usize| zeros(side) > head.len() / 16 && zeros(side) > 4 * zeros(1 - side);
    [UTF_16BE, UTF_16LE].into_iter().enumerate().find(|&(side, _)| leads(side)).map(|(_, it)| it)
}

/// Writes the text over the bytes that are already read, so that a large file is held only once.
fn decode_utf16(mut bytes: Vec<u8>, encoding: &'static Encoding) -> String {
    let mut decoder = encoding.new_decoder_with_bom_removal();
    let mut piece = String::with_capacity(2 * HEAD);
    // Some scripts grow in UTF-8, and must then wait for room.
    let mut waiting = VecDeque::new();
    let mut written = 0;
    for start in (0..bytes.len()).step_by(HEAD) {
        let end = bytes.len().min(start + HEAD);
        piece.clear();
        // The piece has room for the worst case, so the whole chunk is always read.
        let _ = decoder.decode_to_string(&bytes[start..end], &mut piece, false);
        waiting.extend(piece.as_bytes());
        for byte in waiting.drain(..waiting.len().min(end - written)) {
            bytes[written] = byte;
            written += 1;
        }
    }
    bytes.truncate(written);
    bytes.extend(waiting);
    bytes.shrink_to_fit();
    // The decoder gives nothing but UTF-8.
    String::from_utf8(bytes).unwrap_or_default()
}

/// Lines that are UTF-8 stay so, since collections get pasted together from many sources.
fn decode_lines(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let as_utf8 = |line| str::from_utf8(line).ok().filter(|line| !is_polish_in_disguise(line));
    let old_lines = lines().filter(|line| as_utf8(line).is_none());
    let encoding = likeliest(&old_lines.flatten().copied().take(SAMPLE).collect::<Vec<_>>());

    let mut text = String::with_capacity(bytes.len());
    for line in lines() {
        match as_utf8(line) {
            Some(line) => text.push_str(line),
            None => text.push_str(&encoding.decode_without_bom_handling(line).0),
        }
    }
    text
}

/// In the old encodings, the capitals of RÓŻA or GĘŚ happen to be valid UTF-8 as well.
fn is_polish_in_disguise(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_disguised = |at: usize| {
        const O_ACUTE_AND_E_OGONEK: [u8; 2] = [0xd3, 0xca];
        O_ACUTE_AND_E_OGONEK.contains(&bytes[at]) && at > 0 && bytes[at - 1].is_ascii_uppercase()
    };
    !text.is_ascii()
        && text.char_indices().all(|(at, symbol)| symbol.is_ascii() || is_disguised(at))
}

fn likeliest(sample: &[u8]) -> &'static Encoding {
    let score = |encoding: &&'static Encoding| -> i32 {
        let text = encoding.decode_without_bom_handling(sample).0;
        let symbols: Vec<char> = format!(" {text} ").chars().collect();
        symbols.windows(3).map(|three| plausibility(three[0], three[1], three[2])).sum()
    };
    // The last one wins a tie.
    [WINDOWS_1251, ISO_8859_2, WINDOWS_1250].into_iter().max_by_key(score).unwrap_or(WINDOWS_1250)
}

fn plausibility(before: char, symbol: char, after: char) -> i32 {
    let is_cyrillic = |symbol| matches!(symbol, '\u{400}'..='\u{4ff}');
    let is_russian = matches!(symbol, 'А'..='я' | 'Ё' | 'ё');
    match symbol {
        _ if symbol.is_ascii() => 0,
        // Typed in a move for the Latin letters that they look like.
        'х' if before.is_ascii_digit() => 2,
        'а' | 'с' | 'е' if after.is_ascii_digit() => 2,
        _ if is_cyrillic(symbol) => {
            if before.is_ascii_alphabetic() || after.is_ascii_alphabetic() {
                -3
            } else if is_russian && (is_cyrillic(before) || is_cyrillic(after)) {
                3
            } else {
                2
            }
        }
        _ if POLISH.contains(symbol) => 3,
        _ if TYPOGRAPHY.contains(symbol) => 3,
        _ if symbol.is_lowercase() || symbol.is_uppercase() => 1,
        _ => -3,
    }
}

fn is_plain(text: &str) -> bool {
    // A crash or a DOS program may have padded the end.
    let head = || text.trim_end_matches(['\0', '\u{1a}']).bytes().take(HEAD);
    let controls = head().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let is_binary = head().any(|byte| byte == 0) && controls.count() > 16 + head().count() / 20;
    !is_binary && !["{\\rtf", "%PDF-", "PK\u{3}\u{4}"].iter().any(|magic| text.starts_with(magic))
}
