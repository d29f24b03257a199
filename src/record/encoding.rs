//! From the bytes of a file to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// How many bytes the detector reads beyond the first that is not UTF-8. It is slow, and more
/// would tell it nothing new.
const SAMPLE: usize = 32 << 10;
/// How much of a file's start tells text from other data.
const HEAD: usize = 4096;

/// The text without its byte order mark, or `None` for a picture, an archive or the like. It takes
/// the bytes, so that UTF-8 needs no copy.
pub(crate) fn decode(bytes: Vec<u8>) -> Option<String> {
    let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        let end = bytes.len().min(error.utf8_error().valid_up_to() + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(None, Utf8Detection::Deny).decode(bytes).0.into_owned()
    });
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    is_plain_text(&text).then_some(text)
}

fn is_plain_text(text: &str) -> bool {
    // A crash or a DOS program may have padded the end.
    let head = || text.trim_end_matches(['\0', '\u{1a}']).bytes().take(HEAD);
    let controls = head().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let is_binary = head().any(|byte| byte == 0) && controls.count() > 16 + head().count() / 20;
    !is_binary && !["{\\rtf", "%PDF-", "PK\u{3}\u{4}"].iter().any(|magic| text.starts_with(magic))
}
