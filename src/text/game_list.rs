//! What a list of games says of each, and the words of its search.

use super::keys::{Meaning, meaning};
use super::tournament::TOURNAMENT;
use super::{Lang, Words, menus, odds, scores, shortened};
use crate::club::Tournament;
use crate::record::Summary;
use crate::rules::GameResult;

pub(crate) const SEARCH_KEY: Meaning = meaning(
    ["search", "narrow the list by a name, a date or any text"],
    ["szukaj", "zawęź listę według imienia, daty lub dowolnego tekstu"],
);
pub(crate) const SHOW_ALL_KEY: Meaning =
    meaning(["show all", "show the whole list"], ["wszystkie", "pokaż całą listę"]);
pub(crate) const SEARCH_PROMPT: Words = Words("Search:", "Szukaj:");
pub(crate) const NO_MATCH: Words = Words("Nothing matches.", "Nic nie pasuje.");

/// What a list holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Listed {
    Games,
    Studies,
}

impl Listed {
    /// A game goes by its players and a study by its name, which is its `Event`. Either does where
    /// the other is missing.
    pub(crate) fn title(self, summary: &Summary, columns: usize, lang: Lang) -> String {
        if self.goes_by_event(summary) {
            shortened(&summary.event, columns)
        } else {
            scores::players(summary, columns, lang)
        }
    }

    fn goes_by_event(self, summary: &Summary) -> bool {
        let has_names = !summary.players.white.is_empty() || !summary.players.black.is_empty();
        !summary.event.is_empty() && (self == Self::Studies || !has_names)
    }

    /// A study need not have an end.
    pub(crate) fn shows_result(self, summary: &Summary) -> bool {
        self == Self::Games || summary.result != GameResult::Unfinished
    }

    pub(crate) fn result(self, summary: &Summary, columns: usize, lang: Lang) -> String {
        if self.shows_result(summary) {
            scores::winner(summary, columns, lang)
        } else {
            String::new()
        }
    }

    /// All that a line of the list has no room for.
    pub(crate) fn about(self, summary: &Summary, lang: Lang) -> String {
        let is_tournament = summary.event.starts_with(Tournament::EVENT_PREFIX);
        let event = if is_tournament { TOURNAMENT.of(lang) } else { &summary.event };
        let mut parts =
            Vec::from_iter((!self.goes_by_event(summary)).then(|| shortened(event, 40)));
        parts.extend(summary.variant.map(|variant| odds::rules(variant, lang)));
        parts.extend(summary.lineup().iter().flat_map(|lineup| odds::terms(lineup, lang)));
        parts.extend([menus::length(summary.plies, lang), self.result(summary, 30, lang)]);
        parts.retain(|part| !part.is_empty());
        parts.join("; ") + "."
    }
}

/// What a search looks through: the game's tags, and what a list shows of it.
pub(crate) fn searched(summary: &Summary, listed: Listed, lang: Lang) -> String {
    let (players, date) = (scores::players(summary, 200, lang), scores::date(&summary.date, lang));
    let game = menus::listed_game(summary.variant, lang);
    format!("{} {players} {date} {game} {}", summary.tag_values, listed.result(summary, 200, lang))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::RecordFile;

    #[test]
    fn the_event_stands_in_for_names_and_a_study_is_not_unfinished() {
        let file =
            RecordFile::new("[Event \"Zima\"] *\n[Event \"Lato\"] [White \"Ola\"] *").unwrap();
        let line = |listed: Listed, index: usize| {
            let summary = file.games().nth(index).unwrap().summary();
            [listed.title(&summary, 20, Lang::En), listed.result(&summary, 20, Lang::En)]
        };
        assert_eq!(line(Listed::Games, 0), ["Zima", "unfinished"]);
        assert_eq!(line(Listed::Games, 1), ["Ola – ?", "unfinished"]);
        assert_eq!(line(Listed::Studies, 1), ["Lato", ""]);
    }

    #[test]
    fn a_tournaments_id_is_not_shown() {
        let file =
            RecordFile::new("[Event \"plansza tournament aa4a\"] [White \"Ola\"] *").unwrap();
        let about = Listed::Games.about(&file.games().next().unwrap().summary(), Lang::Pl);
        assert!(about.starts_with("Turniej; "), "{about}");
    }
}
