//! Records with the program's words added, for the screens and the command line alike.

use std::path::Path;

use crate::record::{GameError, GameText, Note, Record, Variation};
use crate::rules::Move;
use crate::text::{Commentary, Lang, storage, variants};

/// A game of someone's file, replayed, with what there is to say about its text.
#[derive(Debug)]
pub(crate) struct OpenedGame {
    pub(crate) record: Record,
    /// Each reads `FILE:LINE: …`.
    pub(crate) warnings: Vec<String>,
    /// Which rules were assumed, if the text names none.
    pub(crate) assumption: Option<String>,
}

impl OpenedGame {
    pub(crate) fn new(text: &GameText<'_>, file: &Path, lang: Lang) -> Result<Self, GameError> {
        let (record, warnings) = text.replay_with_warnings();
        let record = record?;
        Ok(Self {
            warnings: warnings.iter().map(|it| storage::located_warning(file, it, lang)).collect(),
            assumption: variants::assumed(text, &record, lang),
            record,
        })
    }
}

/// `record` with the review's marks, remarks, variations and summary.
pub(crate) fn annotated(mut record: Record, commentary: Commentary<'_>) -> Record {
    let review = commentary.review();
    if record.tag("Annotator").is_none() {
        record.tags.push(("Annotator".into(), "plansza".into()));
    }
    let Record { game, notes, players, .. } = &mut record;
    add_new_comment(notes.entry(0).or_default(), &commentary.course_of_game());
    for mistake in review.mistakes() {
        let note = notes.entry(mistake.ply + 1).or_default();
        note.mark = Some(mistake.mark);
        add_new_comment(note, &commentary.remark(mistake));
        // The refutation starts with the move itself, so that it has a place after the last move too.
        let refutation = review.refutation(mistake);
        let played = game.turns()[mistake.ply].as_move();
        if !refutation.is_empty() {
            add_new_variation(note, [&[played], refutation].concat());
        }
        add_new_variation(note, review.better_line(mistake).to_vec());
    }
    add_new_comment(notes.entry(game.turns().len()).or_default(), &commentary.summaries(players));
    record
}

fn add_new_comment(note: &mut Note, comment: &str) {
    if !note.comment.contains(comment) {
        note.add_comment(comment);
    }
}

fn add_new_variation(note: &mut Note, moves: Vec<Move>) {
    if note.variations.iter().all(|known| known.moves != moves) {
        note.variations.push(Variation::new(moves));
    }
}
