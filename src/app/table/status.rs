//! What the table shows and says.

use std::time::Duration;

use super::play::{Advice, Greeting, Table};
use super::typed::candidates;
use crate::app::message::{Message, Tone};
use crate::app::scene::{Highlight, Scene};
use crate::app::series;
use crate::rules::{Move, Piece, Position, Route, RuleSet, Side, Warcaby};
use crate::text::{Lang, Party, Phrase, lots, outcome, play};

impl Table {
    /// Whether the last rank is at the bottom.
    pub(in crate::app) fn is_flipped(&self, flip_each_turn: bool, now: Duration) -> bool {
        let flight = self.flight.as_ref().filter(|flight| !flight.time_to_land(now).is_zero());
        let shown = flight.map_or(self.game().position(), |flight| flight.before());
        let faces_away = shown.turn() != shown.rules().opener();
        self.flipped ^ (flip_each_turn && self.computer().is_none() && faces_away)
    }

    /// The board, with the candidates of a move that is being `typed`.
    pub(in crate::app) fn scene(&self, typed: Option<&str>, now: Duration) -> Scene {
        if let Some(scene) = self.flight.as_ref().and_then(|flight| flight.scene(now)) {
            return scene;
        }
        let mut scene = Scene::after_last_move(self.game());
        match typed {
            _ if self.ensure_persons_turn().is_err() => {}
            None => self.hand.show(&mut scene),
            Some(text) => show_candidates(&candidates(text, self.game().position()), &mut scene),
        }
        scene
    }

    pub(in crate::app) fn status(&self, lang: Lang) -> Message {
        if let Some(end) = self.game().outcome() {
            let huffed = self.surprise(self.game().turns().len(), lang).filter(|_| {
                self.game().turns().last().is_some_and(|turn| turn.as_move().huffed().is_some())
            });
            let score = series::score(&self.record)
                .map(|halves| outcome::score(halves, &self.record, lang));
            let verdict = Some(outcome::verdict(end, &self.record, lang));
            return Tone::Banner.says(joined([huffed, verdict, score]));
        }
        let message = self.progress(lang);
        match (self.is_paused(), message.tone) {
            (false, _) => message,
            (true, Tone::Plain) => Tone::Banner.says(play::PAUSED.of(lang)),
            (true, _) => Tone::Banner.says(format!("{} {}", play::PAUSE.of(lang), message.text)),
        }
    }

    /// What there is to say of a game that goes on.
    fn progress(&self, lang: Lang) -> Message {
        if self.asked.hint == Advice::Awaited {
            return Tone::Plain.says(play::SEEKING_HINT.of(lang));
        }
        if self.hand.is_holding() {
            return self.guidance(lang);
        }
        if let Advice::Given(hint) = self.asked.hint {
            let route = self.game().position().route(hint.mv);
            return Tone::News.says(play::hint(&route, hint.gain, lang));
        }
        match self.news(lang) {
            news if news.is_empty() => Tone::Plain.says(self.whose_turn(lang)),
            news => Tone::News.says(news),
        }
    }

    fn whose_turn(&self, lang: Lang) -> String {
        if self.awaits_computer() || self.asked.draw_offered {
            return play::THINKING.say(lang);
        }
        play::to_move(self.party(self.turn()), &self.record.players[self.turn()], lang)
    }

    /// What to do with the piece in hand.
    fn guidance(&self, lang: Lang) -> Message {
        let entry = &self.hand.entry;
        let preview = match self.hand.aimed_captures()[..] {
            [] => None,
            [route] => Some(play::would_take(route, self.game().rules(), lang)),
            ref routes => {
                let ends = routes.iter().map(|route| route.as_move().to()).collect();
                Some(play::may_end_on(ends, lang))
            }
        };
        match *entry.path() {
            _ if entry.stop().is_some() => Tone::News.says(play::JUMP_OR_STOP.of(lang)),
            [_, .., at] => {
                Tone::News.says(joined([Some(play::capture_goes_on(at, lang)), preview]))
            }
            [from] => Tone::Plain.says(preview.unwrap_or_else(|| play::choose_landing(from, lang))),
            [] => Message::default(),
        }
    }

    /// All that the mover should know, and might not see.
    fn news(&self, lang: Lang) -> String {
        let plies = self.game().turns().len();
        // The computer answers too soon for the person to have read of their own move.
        let own = self.computer().filter(|&side| side != self.turn());
        let obliged =
            Some(self.hand.obliged()).filter(|it| !it.is_empty() && !self.awaits_computer());
        joined([
            self.greeting.map(|greeting| self.greet(greeting, lang)),
            own.and_then(|_| self.surprise(plies.checked_sub(1)?, lang)),
            self.surprise(plies, lang),
            self.may_claim().then(|| play::MAY_CLAIM.say(lang)),
            self.game().draw_ahead().map(|draw| draw.say(lang)),
            obliged.map(|pieces| play::must_capture(pieces, self.party(self.turn()), lang)),
        ])
    }

    fn greet(&self, greeting: Greeting, lang: Lang) -> String {
        let white = &self.record.players.white;
        let sides = match (greeting, self.game().rules()) {
            (Greeting::Rematch, _) => lots::SIDES_SWAPPED.say(lang),
            (Greeting::Lots, RuleSet::Lis) => lots::fox_counted_out(white, lang),
            (Greeting::Lots, RuleSet::Warcaby(_)) => lots::white_drawn(white, lang),
        };
        format!("{sides} {}", lots::starts(self.party(self.turn()), lang))
    }

    /// What needs explaining about the move that made the game so many plies long.
    fn surprise(&self, plies: usize, lang: Lang) -> Option<String> {
        let turn = self.game().turns().get(plies.checked_sub(1)?)?;
        let (before, mv) = (self.game().position_at(plies - 1), turn.as_move());
        if let Some(square) = mv.huffed() {
            return Some(play::huffed(self.party(before.turn()), square, lang));
        }
        let Some(Piece::Man(side)) = before.piece_at(mv.from()) else { return None };
        if turn.position().kings().contains(mv.to()) {
            Some(play::crowned(mv.to(), lang))
        } else {
            touches_last_row(before, mv, side).then(|| play::passed_uncrowned(mv.to(), lang))
        }
    }

    pub(in crate::app) const fn party(&self, side: Side) -> Party {
        Party::of(self.game().rules(), side)
    }
}

fn touches_last_row(position: &Position, mv: Move, side: Side) -> bool {
    position.route(mv).squares().iter().any(|&square| Warcaby::crowning_row(side).contains(square))
}

fn show_candidates(routes: &[Route], scene: &mut Scene) {
    let pieces = || routes.iter().map(|route| route.as_move().from());
    if pieces().min() != pieces().max() {
        return scene.mark(pieces(), Highlight::Movable);
    }
    for route in routes {
        scene.preview(route, 1);
    }
    scene.mark(
        routes.iter().filter_map(|route| route.squares().get(1).copied()),
        Highlight::Landing,
    );
    scene.mark(pieces(), Highlight::InHand);
}

fn joined<const N: usize>(sentences: [Option<String>; N]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
