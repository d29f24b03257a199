//! From the bytes of a file to its text.
//!
//! A record often has only one or two letters beyond ASCII, too few for a statistical detector.
//! So each old encoding is scored by how much its reading looks like words of its languages.

use std::borrow::Cow;
use std::collections::VecDeque;

use encoding_rs::{
    Encoding, IBM866, ISO_8859_2, KOI8_R, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252,
};
use yore::code_pages::CP852;

use super::error::FileError;

type Decoder = fn(&[u8]) -> Cow<'_, str>;

/// Each with the letters that speak most for it. The first one wins a tie.
const OLD_ENCODINGS: [(Decoder, &str); 7] = [
    (|bytes| WINDOWS_1250.decode_without_bom_handling(bytes).0, POLISH),
    (|bytes| ISO_8859_2.decode_without_bom_handling(bytes).0, POLISH),
    (|bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0, PORTUGUESE),
    (|bytes| CP852.decode(bytes), POLISH),
    (|bytes| WINDOWS_1251.decode_without_bom_handling(bytes).0, COMMON_RUSSIAN),
    (|bytes| KOI8_R.decode_without_bom_handling(bytes).0, COMMON_RUSSIAN),
    (|bytes| IBM866.decode_without_bom_handling(bytes).0, COMMON_RUSSIAN),
];
const POLISH: &str = "ąćęłńóśźż";
const PORTUGUESE: &str = "ãõçàêó";
const COMMON_RUSSIAN: &str = "оеаинтсрвлкм";
/// The letters of many languages, which several encodings put in the same place.
const WIDESPREAD: &str = "áâäéíôöúüß";
const TYPOGRAPHY: &str = "–—„“”‘«»…×№";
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
    let decoder = likeliest(&old_lines.flatten().copied().take(SAMPLE).collect::<Vec<_>>());

    let mut text = String::with_capacity(bytes.len());
    for line in lines() {
        match as_utf8(line) {
            Some(line) => text.push_str(line),
            None => text.push_str(&decoder(line)),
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

fn likeliest(sample: &[u8]) -> Decoder {
    let score = |&(decoder, letters): &(Decoder, &str)| -> i32 {
        let text = decoder(sample);
        let symbols: Vec<char> = format!(" {text} ").chars().collect();
        let by_letters = symbols.windows(3).map(|it| plausibility([it[0], it[1], it[2]], letters));
        let words = text.split(|symbol: char| !symbol.is_alphabetic());
        by_letters.chain(words.map(word_penalty)).sum()
    };
    OLD_ENCODINGS.into_iter().rev().max_by_key(score).unwrap_or(OLD_ENCODINGS[0]).0
}

const fn is_cyrillic(symbol: char) -> bool {
    matches!(symbol, '\u{400}'..='\u{4ff}')
}

/// How much a character speaks for a reading, between its neighbours.
fn plausibility([before, symbol, after]: [char; 3], letters: &str) -> i32 {
    let small = symbol.to_lowercase().next().unwrap_or(symbol);
    let is_inside_word = before.is_alphabetic() && after.is_alphabetic();
    match small {
        _ if symbol.is_ascii() => 0,
        // Typed or scanned in a move for the letters and digits that they look like.
        'х' if before.is_ascii_digit() => 4,
        'а' | 'с' | 'е' if after.is_ascii_digit() => 4,
        'з' | 'б' if matches!(before, 'a'..='h') && !after.is_alphabetic() => 4,
        _ if is_cyrillic(symbol) => match (is_cyrillic(before) || is_cyrillic(after), small) {
            _ if before.is_ascii_alphabetic() || after.is_ascii_alphabetic() => -6,
            (true, 'а'..='я' | 'ё') => 4 + 2 * i32::from(letters.contains(small)),
            // An initial, or the г. of a town or a year.
            (false, 'а'..='я') if after == '.' => 6,
            (_, 'а'..='я' | 'ё' | 'і' | 'ї' | 'є' | 'ў') => 2,
            _ => -2,
        },
        // Polish has ń only after a vowel and before no o.
        'ñ' if after == 'o' => 6,
        'ń' if after == 'o' => 0,
        'ń' if before.is_alphabetic() && !"aeioóuyAEIOÓUY".contains(before) => 0,
        'º' | 'ª' if before.is_ascii_digit() => 6,
        _ if letters.contains(small) => 6,
        _ if WIDESPREAD.contains(small) => 4,
        '’' => 4,
        '\u{a0}' => 4 * i32::from(after != '"'),
        '–' | '—' if before.is_alphanumeric() != after.is_alphanumeric() => 4,
        _ if TYPOGRAPHY.contains(symbol) => {
            if is_inside_word {
                0
            } else {
                6
            }
        }
        _ if symbol.is_lowercase() || symbol.is_uppercase() => 2,
        _ => -6,
    }
}

/// A wrong reading gives capitals inside a word, Latin words without a plain letter, or Inęs.
/// KOI8-R and Windows-1251 also swap the cases, and words in capitals are the rarer.
fn word_penalty(word: &str) -> i32 {
    let length = word.chars().count();
    let is_name_like = length > 3 || !word.starts_with(|it: char| it.is_ascii_lowercase());
    let has_inner_capital = word.chars().skip(1).any(|it| it.is_uppercase() && !it.is_ascii());
    if is_name_like && has_inner_capital && word.contains(char::is_lowercase) {
        -8
    } else if length > 1 && !word.contains(|it: char| it.is_ascii() || is_cyrillic(it)) {
        let is_polish = word.to_lowercase().chars().all(|letter| POLISH.contains(letter));
        if is_polish { 0 } else { -6 }
    } else {
        -i32::from(word.ends_with("ęs") || has_inner_capital && word.contains(is_cyrillic))
    }
}

fn is_plain(text: &str) -> bool {
    // A crash or a DOS program may have padded the end.
    let head = || text.trim_end_matches(['\0', '\u{1a}']).bytes().take(HEAD);
    let controls = head().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let is_binary = head().any(|byte| byte == 0) && controls.count() > 16 + head().count() / 20;
    !is_binary && !["{\\rtf", "%PDF-", "PK\u{3}\u{4}"].iter().any(|magic| text.starts_with(magic))
}
