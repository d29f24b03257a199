//! A file of games.

use super::encoding::decode;
use super::error::{FileError, Limit};
use super::game_text::GameText;
use super::split::Split;

/// The text of a PDN file that holds at least one game.
///
/// Its games are found one at a time, and replayed only on demand. A bad one does not hide the
/// rest.
///
/// ```
/// use plansza::record::RecordFile;
///
/// let file = RecordFile::new("1. c3-d4 f6-e5 2. a3-b4 *\n1. C3:D4 2-0")?;
/// let games: Vec<_> = file.games().map(|game| game.replay()).collect();
///
/// let error = games[0].as_ref().unwrap_err();
/// assert_eq!(error.to_string(), "game 1, move 2: a3-b4: d4 must capture");
/// assert_eq!(games[1].as_ref().unwrap().game.result().to_string(), "1-0");
/// # Ok::<(), plansza::record::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordFile {
    text: String,
}

impl RecordFile {
    /// Takes UTF-8, UTF-16, Windows-1250, ISO-8859-2 or Windows-1251, and tells them apart itself.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Result<Self, FileError> {
        let bytes = bytes.into();
        if bytes.len() > Limit::FileSize.most() {
            return Err(FileError::TooLarge);
        }
        let file = Self { text: decode(bytes)? };
        if file.games().next().is_none() {
            return Err(FileError::NoGame);
        }
        Ok(file)
    }

    /// The games in their order, good and bad.
    pub fn games(&self) -> impl Iterator<Item = GameText<'_>> {
        Split::new(&self.text)
    }
}
