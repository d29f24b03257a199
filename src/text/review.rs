//! What a review says of a game and its mistakes.

use super::coach::{exchange, spelled};
use super::counts::Noun;
use super::people::{Party, short_name};
use super::replay::whose_chances;
use super::{Lang, Phrase, capitalised, paragraph};
use crate::engine::{Gain, Mistake, Reason, Review, Trade};
use crate::game::{Game, Player};
use crate::record::{Mark, write_recorded_route};
use crate::rules::{BySide, Move, Position, Side};

/// A review in words.
#[derive(Clone, Copy)]
pub(crate) struct Commentary<'a> {
    review: &'a Review,
    game: &'a Game,
    lang: Lang,
    write_move: fn(Move, &Position) -> String,
}

impl<'a> Commentary<'a> {
    /// Names squares as the board does, and every landing of a capture.
    pub(crate) fn new(review: &'a Review, game: &'a Game, lang: Lang) -> Self {
        Self { review, game, lang, write_move: |mv, position| position.route(mv).to_string() }
    }

    /// Names squares as the game's PDN does.
    pub(crate) fn for_pdn(self) -> Self {
        Self { write_move: write_recorded_route, ..self }
    }

    pub(crate) const fn review(self) -> &'a Review {
        self.review
    }

    /// The comment that opens a reviewed record: the graph of who stood better, in figures.
    pub(crate) fn course_of_game(self) -> String {
        let after_each_move = self.review.balance().iter().step_by(2);
        let figures: Vec<_> =
            after_each_move.map(|&balance| percent(balance).to_string()).collect();
        let whose = whose_chances(self.game.variant()).of(self.lang);
        say!(
            self.lang,
            "{whose} in percent, move by move: {}.",
            "{whose} w procentach, ruch po ruchu: {}.",
            figures.join(" ")
        )
    }

    /// The comment on a mistake in a reviewed record.
    pub(crate) fn remark(self, mistake: &Mistake) -> String {
        const VISIBLE_FALL: u8 = 5;
        let sign =
            if self.game.position_at(mistake.ply).turn() == Side::White { 1.0 } else { -1.0 };
        let [before, after] =
            [0, 1].map(|later| percent(sign * self.review.balance()[mistake.ply + later]));
        let (reason, advice) = (self.reason(mistake), self.advice(mistake));
        // A slower block, or a gift in a lost game, hardly shows in the chances.
        if before < after + VISIBLE_FALL {
            return format!("{reason} {advice}");
        }
        say!(
            self.lang,
            "Chances fall from {before}% to {after}%. {reason} {advice}",
            "Szanse spadają z {before}% do {after}%. {reason} {advice}"
        )
    }

    /// The note on a marked move on the screen.
    pub(crate) fn note(self, mistake: &Mistake) -> String {
        let verdict = capitalised(verdict(mistake.mark).form(1, self.lang));
        format!("{verdict}: {} {}", self.reason(mistake), self.advice(mistake))
    }

    /// "c3-d4 loses a man to e5xc3."
    pub(crate) fn reason(self, mistake: &Mistake) -> String {
        format!("{} {}.", self.played(mistake.ply), self.clause(mistake))
    }

    /// "Better was c3-d4: wins a man."
    pub(crate) fn advice(self, mistake: &Mistake) -> String {
        let line = self.review.better_line(mistake);
        let better = match self.review.reason(mistake) {
            Reason::MissesPieces(Trade { key_ply, .. })
            | Reason::MissesGeese(Trade { key_ply, .. })
            | Reason::MissesKing(key_ply) => self.leading_to(line, mistake.ply, key_ply),
            _ => self.leading_to(line, mistake.ply, 0) + &self.achieving(mistake.gain),
        };
        say!(self.lang, "Better was {better}.", "Lepiej było zagrać {better}.")
    }

    /// The comment that closes a reviewed record: each player's best move, and then their mistakes.
    pub(crate) fn summaries(self, players: &BySide<Player>) -> String {
        let named = self.named(players);
        let best = named.iter().filter_map(|(name, side)| self.best_move(name, *side));
        let mistakes = named.iter().map(|(name, side)| self.mistakes(name, *side));
        Vec::from_iter(best.chain(mistakes)).join(" ")
    }

    /// For the screen, a line for each player: "Anna: 1 blunder. Best: c3-d4 at move 12."
    pub(crate) fn brief_summaries(self, players: &BySide<Player>) -> String {
        let lines = self.named(players).map(|(name, side)| {
            let best = self.review.best_move(side).map(|(ply, _)| {
                // A line must not break between a move and its number.
                let mv = self.numbered(ply).replace(' ', "\u{a0}");
                say!(self.lang, "Best: {mv}.", "Najlepszy ruch: {mv}.")
            });
            let count = match self.mistakes_of(side).count() {
                0 => say!(self.lang, "no mistakes found", "bez błędów"),
                count => Noun::Mistake.count(count, self.lang),
            };
            paragraph([Some(format!("{name}: {count}.")), best])
        });
        lines.join("\n")
    }

    /// A person comes before the computer.
    fn named(self, players: &BySide<Player>) -> [(String, Side); 2] {
        let (variant, lang) = (self.game.variant(), self.lang);
        let mut sides = [variant.opener(), variant.opener().opponent()];
        sides.sort_by_cached_key(|&side| players[side].computer.is_some());
        sides.map(|side| {
            let name = Some(short_name(&players[side], lang)).filter(|name| !name.is_empty());
            (name.unwrap_or_else(|| Party::of(variant, side).title(lang)), side)
        })
    }

    fn mistakes_of(self, side: Side) -> impl Iterator<Item = &'a Mistake> {
        self.review.mistakes().iter().filter(move |it| self.game.position_at(it.ply).turn() == side)
    }

    /// "Best move by Anna, c3xe5 at move 12: wins a man."
    fn best_move(self, name: &str, side: Side) -> Option<String> {
        let (ply, gain) = self.review.best_move(side)?;
        let (played, gain) = (self.numbered(ply), self.achieving(gain));
        Some(say!(
            self.lang,
            "Best move by {name}, {played}{gain}.",
            "{name} – najlepszy ruch to {played}{gain}."
        ))
    }

    /// "Anna: 1 blunder. Costliest: c3-d4 at move 12."
    fn mistakes(self, name: &str, side: Side) -> String {
        let Self { review, lang, .. } = self;
        let own = Vec::from_iter(self.mistakes_of(side));
        let fall = |ply: usize| (review.balance()[ply] - review.balance()[ply + 1]).abs();
        let Some(worst) = own.iter().max_by(|a, b| fall(a.ply).total_cmp(&fall(b.ply))) else {
            return say!(lang, "{name}: no mistakes found.", "{name}: bez błędów.");
        };
        let counts = [Mark::Blunder, Mark::Mistake, Mark::Dubious].into_iter().filter_map(|mark| {
            let number = own.iter().filter(|mistake| mistake.mark == mark).count();
            (number > 0).then(|| verdict(mark).count(number, lang))
        });
        let counts = counts.collect::<Vec<_>>().join(", ");
        let played = self.numbered(worst.ply);
        say!(
            lang,
            "{name}: {counts}. Costliest: {played}.",
            "{name}: {counts}. Najgorszy ruch: {played}."
        )
    }

    /// What is wrong with the move: "loses two men for one to c3-d4".
    fn clause(self, mistake: &Mistake) -> String {
        let (lang, refutation) = (self.lang, self.review.refutation(mistake));
        let replies = |key_ply: usize| {
            self.leading_to(refutation, mistake.ply + 1, key_ply.saturating_sub(1))
        };
        let after = match refutation {
            [] => String::new(),
            _ => say!(lang, " after {}", " po {}", replies(1)),
        };
        let hedge =
            |trade: Trade| if trade.is_forced { "" } else { lang.pick("probably ", "zapewne ") };
        let loses = |trade: Trade, what: String| {
            let reply = replies(trade.key_ply);
            say!(lang, "{}loses {what} to {reply}", "{}traci {what} po {reply}", hedge(trade))
        };
        let misses = |trade: Trade, what: String| {
            say!(
                lang,
                "{}misses a chance to win {what}",
                "{}przepuszcza okazję, by zdobyć {what}",
                hedge(trade)
            )
        };
        let pieces = |trade: Trade| exchange(trade.taken, trade.given, lang);
        let geese = |trade: Trade| spelled(trade.taken.men, Noun::Goose, lang);
        match self.review.reason(mistake) {
            Reason::LosesGame(..=1) | Reason::LosesDraw(..=1) if refutation.is_empty() => {
                say!(lang, "loses the game", "przegrywa partię")
            }
            Reason::LosesGame(..=1) | Reason::LosesDraw(..=1) => {
                say!(lang, "loses the game to {}", "przegrywa partię po {}", replies(1))
            }
            Reason::LosesGame(moves) => {
                say!(lang, "loses in {moves} moves{after}", "przegrywa w {moves} ruchach{after}")
            }
            Reason::LosesDraw(moves) => say!(
                lang,
                "turns a draw into a loss in {moves} moves{after}",
                "zamienia remis w przegraną w {moves} ruchach{after}"
            ),
            Reason::AllowsBlock(..=1) => {
                say!(lang, "gets the fox blocked{after}", "pozwala zablokować lisa{after}")
            }
            Reason::AllowsBlock(moves) => say!(
                lang,
                "lets the geese block the fox in {moves} moves{after}",
                "pozwala zablokować lisa w {moves} ruchach{after}"
            ),
            Reason::LosesPieces(trade) => loses(trade, pieces(trade)),
            Reason::LosesGeese(trade) => loses(trade, geese(trade)),
            Reason::MissesPieces(trade) => misses(trade, pieces(trade)),
            Reason::MissesGeese(trade) => misses(trade, geese(trade)),
            Reason::Huffed => {
                say!(lang, "loses a piece for not capturing", "traci pionek za brak bicia")
            }
            Reason::DrawsWonGame => {
                say!(lang, "turns a win into a draw{after}", "zamienia wygraną w remis{after}")
            }
            Reason::LeadsToDraw { was_won: true } => say!(
                lang,
                "lets a win slip: the computer finds only a draw{after}",
                "wypuszcza wygraną: komputer widzi{after} już tylko remis"
            ),
            Reason::LeadsToDraw { was_won: false } => say!(
                lang,
                "lets the lead slip: the computer finds only a draw{after}",
                "wypuszcza przewagę: komputer widzi{after} już tylko remis"
            ),
            Reason::MissesWin => say!(lang, "misses a forced win", "przepuszcza pewną wygraną"),
            Reason::AllowsKing(ply) => say!(
                lang,
                "opens the opponent's way to a king: {}",
                "otwiera przeciwnikowi drogę do damki: {}",
                replies(ply)
            ),
            Reason::MissesKing(_) => {
                say!(lang, "passes up a way to a king", "przepuszcza drogę do damki")
            }
            Reason::FreesFox => say!(
                lang,
                "lets the fox escape for good{after}",
                "pozwala lisowi uciec na dobre{after}"
            ),
            Reason::DelaysBlock { moves, fewest } => say!(
                lang,
                "puts the block off: it takes {} instead of {fewest}",
                "opóźnia blokadę: zajmie ona {} zamiast {fewest}",
                Noun::Move.count(moves as usize, lang)
            ),
            Reason::SlowsBlock(moves) => say!(
                lang,
                "gives the fox time: the block looks about {} farther off{after}",
                "daje lisowi czas: blokada oddala się{after} mniej więcej o {}",
                Noun::Move.count(moves as usize, lang)
            ),
            Reason::HastensBlock(moves) => say!(
                lang,
                "lets the geese close in: the block looks about {} nearer{after}",
                "pozwala gęsiom zacieśnić krąg: blokada zbliża się{after} mniej więcej o {}",
                Noun::Move.count(moves as usize, lang)
            ),
            Reason::TurningPoint => say!(
                lang,
                "is the worst of several weak moves",
                "to najgorszy z kilku słabszych ruchów"
            ),
            Reason::Weakens => {
                say!(lang, "leaves a worse position{after}", "pogarsza pozycję{after}")
            }
        }
    }

    /// The first move of `line`, which starts at `ply` of the game, and the later move of the same
    /// side at index `key`: "f4-e3 and then e5xc3xa5".
    fn leading_to(self, line: &[Move], ply: usize, key: usize) -> String {
        let moves = self.game.position_at(ply).along(line);
        let written: Vec<_> =
            moves.map(|(position, mv)| (self.write_move)(mv, &position)).collect();
        let (first, last) = (written.first().map_or("", String::as_str), written.get(key));
        match (key / 2, last) {
            (0, _) | (_, None) => first.to_owned(),
            (1, Some(last)) => {
                say!(self.lang, "{first} and then {last}", "{first}, a potem {last}")
            }
            (moves, Some(last)) => say!(
                self.lang,
                "{first} and, {} later, {last}",
                "{first}, a {} później {last}",
                Noun::Move.count(moves, self.lang)
            ),
        }
    }

    fn achieving(self, gain: Option<Gain>) -> String {
        gain.map(|gain| format!(": {}", gain.say(self.lang))).unwrap_or_default()
    }

    /// "c3-d4 at move 12".
    fn numbered(self, ply: usize) -> String {
        let number = (ply + self.game.skipped_half_moves()) / 2 + 1;
        say!(self.lang, "{} at move {number}", "{} (nr {number})", self.played(ply))
    }

    fn played(self, ply: usize) -> String {
        (self.write_move)(self.game.turns()[ply].as_move(), self.game.position_at(ply))
    }
}

/// What a move with `mark` is called.
const fn verdict(mark: Mark) -> Noun {
    match mark {
        Mark::Blunder => Noun::Blunder,
        Mark::Mistake => Noun::Mistake,
        _ => Noun::Slip,
    }
}

fn percent(balance: f32) -> u8 {
    (50.0 + 50.0 * balance).round() as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Stop};
    use crate::game::Level;
    use crate::record::{RecordFile, read_move};
    use crate::rules::Variant;

    /// What a review says of the first move of `line`.
    fn first_clause(rules: &str, line: &str) -> [String; 2] {
        let mut words = line.split(' ');
        let mut game =
            Game::new(rules.parse::<Variant>().unwrap().read_fen(words.next().unwrap()).unwrap());
        for word in words {
            game.play(read_move(word, game.position()).unwrap()).unwrap();
        }
        let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
        let mistake = review.mistakes().iter().find(|mistake| mistake.ply == 0).expect(line);
        Lang::ALL.map(|lang| Commentary::new(&review, &game, lang).clause(mistake))
    }

    #[test]
    fn a_mistake_is_told_as_its_refutation_shows_it() {
        let camps = |white, black| format!("W:Wa1,c1,g1,h2,{white}:Bb8,d8,f8,h8,a7,{black}");
        for (rules, line, english, polish) in [
            (
                "box",
                camps("c3,a3", "e5") + " c3-d4",
                "loses a man to e5xc3",
                "traci pionek po e5xc3",
            ),
            (
                "box huffing",
                camps("c3,b2", "d4") + " h2-g3",
                "loses a piece for not capturing",
                "traci pionek za brak bicia",
            ),
            (
                "classic",
                "W:Wc3:Be5 c3-d4".into(),
                "loses the game to e5xc3",
                "przegrywa partię po e5xc3",
            ),
            (
                "box",
                camps("Ke3,a3", "e5") + " e3-d4",
                "loses a king to e5xc3",
                "traci damkę po e5xc3",
            ),
            (
                "lis",
                "B:Wd5:Bc1,d1,e1,c2,d2,e2,a3,b3,c3,d3,e3,f3,g3 d3-d4".into(),
                "loses a goose to d5xd3",
                "traci gęś po d5xd3",
            ),
        ] {
            assert_eq!(first_clause(rules, &line), [english, polish]);
        }
    }

    /// The review of a game of `tests/data/coaching` from one of White's moves to another, with
    /// the number of each marked move of White and what is said of it.
    fn notes(name: &str, first: usize, last: usize) -> Vec<(usize, String)> {
        let path = format!("{}/tests/data/coaching/{name}.pdn", env!("CARGO_MANIFEST_DIR"));
        let file = RecordFile::new(std::fs::read(path).unwrap()).unwrap();
        let whole = file.games().next().unwrap().replay().unwrap().game;
        let mut game = Game::new(*whole.position_at(2 * first - 2));
        for turn in &whole.turns()[2 * first - 2..2 * last - 1] {
            game.play(turn.as_move()).unwrap();
        }
        let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
        let commentary = Commentary::new(&review, &game, Lang::En);
        let of_white = review.mistakes().iter().filter(|mistake| mistake.ply % 2 == 0);
        of_white.map(|mistake| (first + mistake.ply / 2, commentary.note(mistake))).collect()
    }

    #[test]
    fn a_shot_is_marked_with_its_whole_route_and_a_hopeless_game_is_left_alone() {
        let [(10, note)] = &notes("missed-shot", 10, 10)[..] else { panic!() };
        assert!(note.contains("loses two men for one to f4-e3 and then e5xc3xa5."), "{note}");
        assert_eq!(notes("missed-shot", 20, 21), []);
        assert_eq!(notes("false-gain", 14, 14), []);
    }

    #[test]
    fn a_win_that_becomes_a_draw_is_called_that() {
        let [(31, note)] = &notes("won-ending-drawn", 31, 31)[..] else { panic!() };
        assert!(note.contains("only a draw") && note.contains("Better was h2-g3"), "{note}");
        for (fen, mv, said) in [
            ("W:Wh4,d2:Bc5,b8", "d2-c3", "turns a win into a draw"),
            ("W:Wg3,e3,h4:Be5,h6", "e3-f4", "lets a win slip: the computer finds only a draw"),
        ] {
            let mut game = Game::new(Variant::BOX.read_fen(fen).unwrap());
            game.play(crate::record::read_move(mv, game.position()).unwrap()).unwrap();
            let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
            let note = Commentary::new(&review, &game, Lang::En).note(&review.mistakes()[0]);
            assert!(note.contains(said), "{note}");
        }
    }

    #[test]
    fn no_move_of_a_lost_game_is_called_the_best() {
        let file = RecordFile::new(r#"[FEN "W:Wc3:Be7,g7,a7"] 1. c3-d4 e7-d6 2. d4-c5 d6xb4 *"#);
        let record = file.unwrap().games().next().unwrap().replay().unwrap();
        let review = Engine::new().review(&record.game, &Stop::new(), |_, _| ()).unwrap();
        assert_eq!(review.best_move(Side::White), None);
    }

    #[test]
    fn a_summary_begins_with_the_best_move_of_the_person() {
        let mut game = Game::new(Variant::BOX.read_fen("B:Wa3,b2,b4,f2,h4:Be5,f4,f6,h8").unwrap());
        for text in ["f4-e3", "f2xd4", "e5xa5", "b2-c3"] {
            game.play(read_move(text, game.position()).unwrap()).unwrap();
        }
        let review = Engine::new().review_within(5_000, &game, &Stop::new(), |_, _| ()).unwrap();
        let mut players = BySide::<Player>::default();
        players.white.computer = Some(Level::Master);
        players.black.name = "Kuba".into();
        let summary = Commentary::new(&review, &game, Lang::En).summaries(&players);
        assert!(summary.starts_with("Best move by Kuba, f4-e3 at move 1: wins"), "{summary}");
        let brief = Commentary::new(&review, &game, Lang::Pl).brief_summaries(&players);
        assert!(brief.starts_with("Kuba: "), "{brief}");
        assert!(brief.contains(". Najlepszy ruch: f4-e3\u{a0}(nr\u{a0}1).\nBiałe: "), "{brief}");
    }
}
