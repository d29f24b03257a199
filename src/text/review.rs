//! What a review says of a game and its mistakes.

use super::coach::{exchange, spelled};
use super::counts::{Noun, polish_form};
use super::people::{Party, short_name};
use super::replay::whose_chances;
use super::{Lang, Phrase, capitalised};
use crate::engine::{Fault, Mistake, Review};
use crate::game::{Game, Player};
use crate::record::{Mark, write_move, write_recorded_route};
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
    /// Names squares as the board does.
    pub(crate) fn new(review: &'a Review, game: &'a Game, lang: Lang) -> Self {
        Self { review, game, lang, write_move }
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
        let verdict = capitalised(verdict(mistake.mark, 1, self.lang));
        format!("{verdict}: {} {}", self.reason(mistake), self.advice(mistake))
    }

    /// "c3-d4 loses a man to e5xc3."
    pub(crate) fn reason(self, mistake: &Mistake) -> String {
        format!("{} {}.", self.played(mistake), self.fault(mistake))
    }

    /// "Better was c3-d4: wins a man."
    pub(crate) fn advice(self, mistake: &Mistake) -> String {
        let better = self.written(mistake.better, mistake.ply);
        let gain =
            mistake.gain.map(|gain| format!(": {}", gain.say(self.lang))).unwrap_or_default();
        say!(self.lang, "Better was {better}{gain}.", "Lepiej było zagrać {better}{gain}.")
    }

    /// How each side played, the opener first: "Anna: 1 blunder. Costliest: c3-d4 at move 12."
    pub(crate) fn summaries(self, players: &BySide<Player>) -> String {
        let (variant, lang) = (self.game.variant(), self.lang);
        let summaries = [variant.opener(), variant.opener().opponent()].map(|side| {
            let name = Some(short_name(&players[side], lang)).filter(|name| !name.is_empty());
            self.summary(&name.unwrap_or_else(|| Party::of(variant, side).title(lang)), side)
        });
        summaries.join(" ")
    }

    fn summary(self, name: &str, side: Side) -> String {
        let Self { review, game, lang, .. } = self;
        let is_own = |mistake: &&Mistake| game.position_at(mistake.ply).turn() == side;
        let own: Vec<_> = review.mistakes().iter().filter(is_own).collect();
        let fall = |ply: usize| (review.balance()[ply] - review.balance()[ply + 1]).abs();
        let Some(worst) = own.iter().max_by(|a, b| fall(a.ply).total_cmp(&fall(b.ply))) else {
            return say!(lang, "{name}: no mistakes found.", "{name}: bez błędów.");
        };
        let counts = [Mark::Blunder, Mark::Mistake, Mark::Dubious].into_iter().filter_map(|mark| {
            let number = own.iter().filter(|mistake| mistake.mark == mark).count();
            (number > 0).then(|| format!("{number} {}", verdict(mark, number, lang)))
        });
        let counts = counts.collect::<Vec<_>>().join(", ");
        let played = self.played(worst);
        let number =
            (worst.ply + usize::from(game.start().turn() != game.variant().opener())) / 2 + 1;
        say!(
            lang,
            "{name}: {counts}. Costliest: {played} at move {number}.",
            "{name}: {counts}. Najgorszy ruch: {played} (nr {number})."
        )
    }

    /// What is wrong with the move: "loses two men for one to c3-d4".
    fn fault(self, mistake: &Mistake) -> String {
        let lang = self.lang;
        let reply = self.review.refutation(mistake).first();
        let [to, after] = match reply.map(|&mv| self.written(mv, mistake.ply + 1)) {
            Some(reply) => [
                say!(lang, " to {reply}", " po {reply}"),
                say!(lang, " after {reply}", " po {reply}"),
            ],
            None => Default::default(),
        };
        match self.review.fault(mistake) {
            Fault::LosesGame(..=1) => say!(lang, "loses the game{to}", "przegrywa partię{to}"),
            Fault::LosesGame(moves) => {
                say!(lang, "loses in {moves} moves{after}", "przegrywa w {moves} ruchach{after}")
            }
            Fault::AllowsBlock(..=1) => {
                say!(lang, "gets the fox blocked{after}", "pozwala zablokować lisa{after}")
            }
            Fault::AllowsBlock(moves) => say!(
                lang,
                "gets the fox blocked in {moves} moves{after}",
                "pozwala zablokować lisa w {moves} ruchach{after}"
            ),
            Fault::LosesPieces { lost, regained } => {
                say!(lang, "loses {}{to}", "traci {}{to}", exchange(lost, regained, lang))
            }
            Fault::Huffed => {
                say!(lang, "loses a piece for not capturing", "traci pionek za brak bicia")
            }
            Fault::LosesGeese(geese) => {
                say!(lang, "loses {}{to}", "traci {}{to}", spelled(geese, Noun::Goose, lang))
            }
            Fault::MissesWin => say!(lang, "misses a forced win", "przepuszcza pewną wygraną"),
            Fault::MissesCapture => {
                say!(lang, "misses a chance to win material", "przepuszcza okazję do zdobyczy")
            }
            Fault::AllowsKing => {
                say!(lang, "lets the opponent crown{after}", "wpuszcza przeciwnika do damki{after}")
            }
            Fault::FreesFox => {
                say!(lang, "lets the fox escape for good", "pozwala lisowi uciec na dobre")
            }
            Fault::SlowsBlock => {
                say!(lang, "gives the fox more time{after}", "daje lisowi więcej czasu{after}")
            }
            Fault::HastensBlock => {
                say!(lang, "lets the geese close in{after}", "pozwala gęsiom zacieśnić krąg{after}")
            }
            Fault::TurningPoint => say!(
                lang,
                "is the worst of several weak moves",
                "to najgorszy z kilku słabszych ruchów"
            ),
            Fault::Weakens => {
                say!(lang, "leaves a worse position{after}", "pogarsza pozycję{after}")
            }
        }
    }

    fn played(self, mistake: &Mistake) -> String {
        self.written(self.game.turns()[mistake.ply].as_move(), mistake.ply)
    }

    fn written(self, mv: Move, ply: usize) -> String {
        (self.write_move)(mv, self.game.position_at(ply))
    }
}

/// The noun for so many moves with `mark`.
fn verdict(mark: Mark, number: usize, lang: Lang) -> &'static str {
    let (english, polish) = match mark {
        Mark::Blunder => {
            (["blunder", "blunders"], ["poważny błąd", "poważne błędy", "poważnych błędów"])
        }
        Mark::Mistake => (["mistake", "mistakes"], ["błąd", "błędy", "błędów"]),
        _ => (["slip", "slips"], ["niedokładność", "niedokładności", "niedokładności"]),
    };
    lang.pick(english[usize::from(number != 1)], polish_form(number, polish))
}

fn percent(balance: f32) -> u8 {
    (50.0 + 50.0 * balance).round() as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Stop};
    use crate::record::read_move;
    use crate::rules::Variant;

    /// What a review says of the first move of `line`.
    fn first_fault(rules: &str, line: &str) -> [String; 2] {
        let mut words = line.split(' ');
        let mut game =
            Game::new(rules.parse::<Variant>().unwrap().read_fen(words.next().unwrap()).unwrap());
        for word in words {
            game.play(read_move(word, game.position()).unwrap()).unwrap();
        }
        let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
        let mistake = review.mistakes().iter().find(|mistake| mistake.ply == 0).expect(line);
        Lang::ALL.map(|lang| Commentary::new(&review, &game, lang).fault(mistake))
    }

    #[test]
    fn a_fault_is_told_as_its_refutation_shows_it() {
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
                "classic",
                "W:WKa1,Kc1:BKb8 a1-e5".into(),
                "loses a king to b8xh2",
                "traci damkę po b8xh2",
            ),
            (
                "lis",
                "B:Wd5:Bc1,d1,e1,c2,d2,e2,a3,b3,c3,d3,e3,f3,g3 d3-d4".into(),
                "loses a goose to d5xd3",
                "traci gęś po d5xd3",
            ),
        ] {
            assert_eq!(first_fault(rules, &line), [english, polish]);
        }
    }
}
