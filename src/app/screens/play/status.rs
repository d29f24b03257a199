//! What is said under the board of a game in play.

use super::engine::HintState;
use super::{Greeting, PlayScreen};
use crate::app::view::{Message, Tone};
use crate::club;
use crate::rules::{Move, Piece, Position, Route, Side};
use crate::text::{Lang, Phrase, consolation, lots, odds, outcome, paragraph, play};

impl PlayScreen {
    pub(super) fn status(&self, lang: Lang) -> Message {
        let (record, game) = (self.game.record(), self.game.game());
        if let Some(end) = game.outcome() {
            let was_huffed = game.turns().last().is_some_and(|it| it.as_move().huffed().is_some());
            let huffed =
                play::move_explanation(record, game.turns().len(), lang).filter(|_| was_huffed);
            let score =
                club::running_score(record).map(|halves| outcome::score(halves, record, lang));
            let verdict = Some(outcome::verdict(end, record, lang));
            let tone = if huffed.is_some() { Tone::Banner } else { Tone::Verdict };
            return tone.says(paragraph([huffed, verdict, consolation(end, record, lang), score]));
        }
        let message = self.progress(lang);
        match (self.game.is_paused(), message.tone) {
            (false, _) => message,
            (true, Tone::Plain) => Tone::Banner.says(play::PAUSED.of(lang)),
            (true, _) => Tone::Banner.says(format!("{} {}", play::PAUSE.of(lang), message.text)),
        }
    }

    /// What there is to say of a game that goes on.
    fn progress(&self, lang: Lang) -> Message {
        if self.requests.hint == HintState::Awaited {
            return Tone::Plain.says(play::SEEKING_HINT.of(lang));
        }
        if let Some(guidance) = self.input.guidance(lang) {
            return guidance;
        }
        if let Some(hint) = self.hint_text(lang) {
            return Tone::News.says(hint);
        }
        if let Some(greeting) = self.greeting {
            return Tone::News
                .says(paragraph([Some(self.greet(greeting, lang)), self.capture_notice(lang)]));
        }
        let (news, capture) = (self.news(lang), self.capture_notice(lang));
        let last = self.game.game().turns().last().map(|turn| turn.as_move());
        let is_news = !news.is_empty() || capture.is_some() || last.is_some_and(Move::is_capture);
        let next = self.what_is_due(lang);
        let tone = if is_news { Tone::News } else { Tone::Plain };
        Message {
            last_move: self.last_move_text(lang),
            ..tone.says(paragraph([Some(news), Some(next)]))
        }
    }

    /// Who made the last move, and what it did.
    fn last_move_text(&self, lang: Lang) -> Option<String> {
        let game = self.game.game();
        let mv = game.turns().last()?.as_move();
        let before = game.position_at(game.turns().len() - 1);
        Some(play::last_move(self.game.record(), before, mv, lang))
    }

    /// Who must capture, or else whose turn it is.
    pub(super) fn what_is_due(&self, lang: Lang) -> String {
        self.capture_notice(lang).unwrap_or_else(|| self.whose_turn(lang))
    }

    fn whose_turn(&self, lang: Lang) -> String {
        if self.game.awaits_computer() || self.requests.draw_offered {
            return play::thinking(
                &self.game.record().players[self.game.person().opponent()],
                lang,
            );
        }
        play::to_move(self.game.record(), self.game.turn(), lang)
    }

    /// Who must capture, and with what.
    fn capture_notice(&self, lang: Lang) -> Option<String> {
        let (pieces, turn) = (self.input.obliged(), self.game.turn());
        if pieces.is_empty() || self.game.awaits_computer() {
            return None;
        }
        let position = self.game.game().position();
        let is_backward = position.all_routes().iter().all(|it| is_mans_jump_back(position, it));
        Some(paragraph([
            Some(play::must_capture(pieces, self.game.record(), turn, lang)),
            is_backward.then(|| play::CAPTURES_BACKWARD.say(lang)),
        ]))
    }

    /// All that the mover should know, and might not see.
    fn news(&self, lang: Lang) -> String {
        let plies = self.game.game().turns().len();
        // The computer answers too soon for the person to have read of their own move.
        let own = self.game.computer().filter(|&side| side != self.game.turn());
        paragraph([
            own.and_then(|_| {
                play::move_explanation(self.game.record(), plies.checked_sub(1)?, lang)
            }),
            play::move_explanation(self.game.record(), plies, lang),
            self.dead_draw_text(lang)
                .or_else(|| self.game.game().draw_ahead().map(|draw| draw.say(lang))),
        ])
    }

    fn greet(&self, greeting: Greeting, lang: Lang) -> String {
        let white = &self.game.record().players.white;
        let sides = match greeting {
            Greeting::Odds => String::new(),
            Greeting::Rematch => lots::SIDES_SWAPPED.say(lang),
            Greeting::Lots => lots::drawn(self.game.party(Side::White), white, lang),
        };
        let odds = odds::announcement(&self.game.record().lineup(), lang);
        paragraph([Some(sides), odds, Some(lots::starts(self.game.party(self.game.turn()), lang))])
    }
}

fn is_mans_jump_back(position: &Position, route: &Route) -> bool {
    let &[from, to, ..] = route.squares() else { return false };
    match position.piece_at(from) {
        Some(Piece::Man(side)) => (to.rank() < from.rank()) == (side == Side::White),
        _ => false,
    }
}
