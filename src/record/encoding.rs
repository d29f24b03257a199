//! From the bytes of a file to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::error::FileError;

/// How many bytes the detector reads beyond the first that is not UTF-8. It is slow, and more
/// would tell it nothing new.
const SAMPLE: usize = 32 << 10;
/// How much of a file's start tells text from other data.
const HEAD: usize = 4096;

/// The text without its byte order mark. It takes the bytes, so that UTF-8 needs no copy.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, FileError> {
    let mut text = String::from_utf8(bytes)
        .or_else(|error| decode_detected(error.as_bytes(), error.utf8_error().valid_up_to()))?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if is_plain_text(&text) { Ok(text) } else { Err(FileError::NotText) }
}

fn decode_detected(bytes: &[u8], first_odd: usize) -> Result<String, FileError> {
    let end = bytes.len().min(first_odd + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let mut decoder = detector.guess(None, Utf8Detection::Deny).new_decoder();
    let mut text = String::new();
    let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX);
    text.try_reserve_exact(room).map_err(|_| FileError::OutOfMemory)?;
    // With room for the worst case, all is read.
    let _ = decoder.decode_to_string(bytes, &mut text, true);
    Ok(text)
}

fn is_plain_text(text: &str) -> bool {
    // A crash or a DOS program may have padded the end.
    let head = || text.trim_end_matches(['\0', '\u{1a}']).bytes().take(HEAD);
    let controls = head().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let is_binary = head().any(|byte| byte == 0) && controls.count() > 16 + head().count() / 20;
    !is_binary && !["{\\rtf", "%PDF-", "PK\u{3}\u{4}"].iter().any(|magic| text.starts_with(magic))
}
