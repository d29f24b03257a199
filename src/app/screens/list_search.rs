//! The line that narrows a list of games, and the entries that match it.

use deunicode::deunicode;

use crate::app::view::{Listing, Origin};
use crate::app::widgets::text_input::TextInput;
use crate::text::game_list::{self, Listed};
use crate::text::{Lang, storage};

#[derive(Default)]
pub(super) struct ListSearch {
    pub(super) line: TextInput,
    pub(super) is_typing: bool,
    /// The indices of the entries that have every word of the line.
    matches: Vec<usize>,
    /// The line and the number of entries that `matches` was made for.
    matched: (String, usize),
    /// Each entry's text, from the first search on.
    texts: Vec<String>,
}

impl ListSearch {
    pub(super) fn text(&self) -> &str {
        self.line.text().trim()
    }

    pub(super) fn matches(&self) -> &[usize] {
        &self.matches
    }

    /// Brings the matches up to date with the line and the entries.
    pub(super) fn update(&mut self, listings: &[Listing], listed: Listed, lang: Lang) {
        if (self.text(), listings.len()) == (&self.matched.0, self.matched.1) {
            return;
        }
        self.matched = (self.text().to_owned(), listings.len());
        let wanted = folded(self.text());
        if !wanted.is_empty() && self.texts.len() != listings.len() {
            self.texts = listings.iter().map(|it| folded(&text_of(it, listed, lang))).collect();
        }
        let is_match =
            |&index: &usize| wanted.split_whitespace().all(|word| self.texts[index].contains(word));
        self.matches = (0..listings.len()).filter(is_match).collect();
    }
}

fn text_of(listing: &Listing, listed: Listed, lang: Lang) -> String {
    let name = match &listing.origin {
        Origin::InFolder { path, .. } => storage::file_name(path),
        Origin::Numbered(number) => format!("{number}."),
        Origin::Saved(_) => String::new(),
    };
    let game = listing.summary.as_ref().map(|summary| game_list::searched(summary, listed, lang));
    format!("{name} {}", game.unwrap_or_default())
}

/// In small Latin letters, so that "lodz" finds Łódź.
fn folded(text: &str) -> String {
    deunicode(text).to_lowercase()
}
