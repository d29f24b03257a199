//! The fox's claim of the win, and a player's claim of a draw by the federation's limits.

use super::keys::{Meaning, meaning};
use super::outcome::limit_reached;
use super::{Lang, Words, sentence};
use crate::game::DrawLimit;
use crate::rules::{GameKind, Variant};

/// What is said of the claim that a game has.
pub(crate) struct ClaimWords {
    pub(crate) key: Meaning,
    pub(crate) row: Words,
    /// Why it cannot be made yet.
    pub(crate) too_soon: Words,
}

/// The claim that `variant` has, if any.
pub(crate) fn of(variant: Variant) -> Option<&'static ClaimWords> {
    match variant.kind() {
        GameKind::Warcaby => DrawLimit::applies_to(variant).then_some(&DRAW),
        GameKind::Lis => Some(&FOX_WIN),
    }
}

pub(crate) const FOX_WIN: ClaimWords = ClaimWords {
    key: meaning(["claim", "claim the fox's win"], ["ogłoś wygraną", "ogłoś wygraną lisa"]),
    row: Words("Claim the fox's win", "Ogłoś wygraną lisa"),
    too_soon: Words(
        "The fox may claim the win only when six geese or fewer cannot force a block.",
        "Lis może ogłosić wygraną, gdy gęsi jest najwyżej sześć i nie wymuszą blokady.",
    ),
};

pub(crate) const DRAW: ClaimWords = ClaimWords {
    key: Meaning {
        brief: Words("claim draw", "ogłoś remis"),
        full: Words("claim a draw in a long ending", "ogłoś remis w długiej końcówce"),
    },
    row: Words("Claim a draw", "Ogłoś remis"),
    too_soon: Words(
        "A draw may be claimed only when an ending with kings has run to its limit of moves.",
        "Remis można ogłosić dopiero wtedy, gdy w końcówce z damkami minie limit ruchów.",
    ),
};

pub(crate) const ASK_FOX_WIN: Words = Words(
    "These geese cannot trap a careful fox any more. Stop here, with a win for the fox?",
    "Te gęsi nie złapią już uważnego lisa. Kończymy wygraną lisa?",
);
pub(crate) const PLAY_ON: Words = Words(
    "Play on. If you change your mind, it is in the menu.",
    "Gramy dalej. Wynik można ogłosić później w menu.",
);

pub(crate) fn ask_draw(limit: DrawLimit, lang: Lang) -> String {
    let reason = sentence(&limit_reached(limit, lang));
    say!(
        lang,
        "{reason} In a tournament either player may now claim a draw. Claim it?",
        "{reason} Na turnieju każdy z graczy może teraz ogłosić remis. Ogłaszamy?"
    )
}
