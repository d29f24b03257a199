//! A file of games.

use super::game_text::GameText;
use super::lexer::Lexer;
use super::rules::Reading;
use super::shapes::head;
use super::split;
use super::tag::Form;
use super::token::Token;
use crate::record::encoding::decode;
use crate::record::error::{FileError, Limit};
use crate::rules::Variant;

/// How many bytes a file may have before its first game.
const NEAR_START: usize = 1 << 20;
/// How many of a file's first games are asked which rules the file is of.
const GAMES_ASKED: usize = 100;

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
    given_rules: Option<Variant>,
}

impl RecordFile {
    /// Takes UTF-8, UTF-16 with a byte order mark, or an old encoding, which it detects.
    ///
    /// # Errors
    /// The file is too large, is not text, or holds no game.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Result<Self, FileError> {
        let bytes = bytes.into();
        if bytes.len() > Limit::FileSize.most() {
            return Err(FileError::TooLarge);
        }
        let text = decode(bytes)?;
        check_for_game(&text)?;
        Ok(Self { text, given_rules: None })
    }

    /// Reads the games that name no rules under these.
    #[must_use]
    pub fn with_rules(self, rules: impl Into<Option<Variant>>) -> Self {
        Self { given_rules: rules.into(), ..self }
    }

    /// The games in their order, good and bad.
    pub fn games(&self) -> impl Iterator<Item = GameText<'_>> {
        let mut likeliest = None;
        split::games(&self.text, usize::MAX).map(move |mut game| {
            game.given_rules = self.given_rules;
            if game.is_numbered_problem() && game.rules_are_assumed() {
                game.likeliest_rules =
                    Some(*likeliest.get_or_insert_with(|| self.likeliest_rules()));
            }
            game
        })
    }

    /// English, unless more of the first games rule it out than rule out all else.
    fn likeliest_rules(&self) -> Variant {
        let is_english = |reading: &Reading| reading.rules().set() == Variant::ENGLISH.set();
        let (mut english, mut others) = (0, Vec::new());
        for game in split::games(&self.text, usize::MAX).take(GAMES_ASKED) {
            let mut legal = game.readings().unwrap_or_default();
            legal.retain(|&reading| game.line(reading).error.is_none());
            english += usize::from(!legal.is_empty() && legal.iter().all(is_english));
            others.extend(legal.first().filter(|_| !legal.iter().any(is_english)).copied());
        }
        if others.len() > english { others[0].rules() } else { Variant::ENGLISH }
    }
}

/// A long file must show a tag or a clean game near its start, so that other data is refused quickly.
fn check_for_game(text: &str) -> Result<(), FileError> {
    // A single word may fill the whole file.
    let text = head(text, NEAR_START + Limit::GameSize.most());
    let first = Lexer::new(text, 0).next().map(|first| first.token);
    if matches!(first, Some(Token::Tag(tag)) if tag.form == Form::Standard) {
        return Ok(());
    }
    let mut games = split::games(text, NEAR_START);
    // A table of numbers has a legal move somewhere, but never without warnings.
    let is_good = |game: GameText<'_>| {
        !game.tags.is_empty()
            || matches!(game.replay_with_warnings(), (Ok(it), warnings)
                if warnings.is_empty() && !it.game.turns().is_empty())
    };
    match text.len() > NEAR_START {
        true => games.any(is_good).then_some(()).ok_or(FileError::NoGameNearStart),
        false => games.next().map(drop).ok_or(FileError::NoGame),
    }
}
