//! What hints and reviews say. A gain or a fault is a clause that follows its move: "c3-d4: wins a
//! man".

use super::counts::{Noun, polish_form};
use super::people::{Party, short_name};
use super::replay::whose_chances;
use super::{Lang, Phrase, Words, sentence};
use crate::engine::{Fault, Gain, Material, Mistake, Review};
use crate::game::{Game, Player};
use crate::record::{Mark, Note, Record, Variation, write_move};
use crate::rules::{BySide, Move, Route, Side, Square};

/// Writes a review into its record: marks, remarks, variations and a summary.
pub(crate) fn annotate(record: &mut Record, review: &Review, lang: Lang) {
    if record.tag("Annotator").is_none() {
        record.tags.push(("Annotator".into(), "plansza".into()));
    }
    let Record { game, notes, players, .. } = record;
    add_comment(notes.entry(0).or_default(), &course_of_game(review, game, lang));
    for mistake in review.mistakes() {
        let note = notes.entry(mistake.ply + 1).or_default();
        note.mark = Some(mistake.mark);
        add_comment(note, &remark(mistake, review, game, lang));
        // The refutation starts with the move itself, so that it has a place after the last move too.
        let refutation = review.refutation(mistake);
        let played = game.turns()[mistake.ply].as_move();
        if !refutation.is_empty() {
            add_variation(note, [&[played], refutation].concat());
        }
        add_variation(note, review.better_line(mistake).to_vec());
    }
    let last = notes.entry(game.turns().len()).or_default();
    add_comment(last, &summaries(review, game, players, lang).join(" "));
}

/// Keeps what the record already says.
fn add_comment(note: &mut Note, comment: &str) {
    if !note.comment.contains(comment) {
        note.comment = format!("{} {comment}", note.comment).trim_start().into();
    }
}

fn add_variation(note: &mut Note, moves: Vec<Move>) {
    if note.variations.iter().all(|known| known.moves != moves) {
        note.variations.push(Variation::new(moves));
    }
}

/// The comment that opens a reviewed record: the graph of who stood better, in figures.
fn course_of_game(review: &Review, game: &Game, lang: Lang) -> String {
    let after_each_move = review.balance().iter().step_by(2);
    let figures: Vec<_> = after_each_move.map(|&balance| percent(balance).to_string()).collect();
    let whose = whose_chances(game.rules()).of(lang);
    say!(
        lang,
        "{whose} in percent, move by move: {}.",
        "{whose} w procentach, ruch po ruchu: {}.",
        figures.join(" ")
    )
}

/// The comment on a mistake in a reviewed record.
fn remark(mistake: &Mistake, review: &Review, game: &Game, lang: Lang) -> String {
    const VISIBLE_FALL: u8 = 5;
    let position = game.position_at(mistake.ply);
    let sign = if position.turn() == Side::White { 1.0 } else { -1.0 };
    let [before, after] = [0, 1].map(|later| percent(sign * review.balance()[mistake.ply + later]));
    let reason = sentence(&fault(mistake, review, game, lang));
    let advice = advice(mistake, game, lang);
    // A slower block, or a gift in a lost game, hardly shows in the chances.
    if before < after + VISIBLE_FALL {
        return format!("{reason} {advice}");
    }
    say!(
        lang,
        "Chances fall from {before}% to {after}%. {reason} {advice}",
        "Szanse spadają z {before}% do {after}%. {reason} {advice}"
    )
}

/// "Better was c3-d4: wins a man."
pub(crate) fn advice(mistake: &Mistake, game: &Game, lang: Lang) -> String {
    let better = write_move(mistake.better, game.position_at(mistake.ply));
    let gain = mistake.gain.map(|gain| format!(": {}", gain.say(lang))).unwrap_or_default();
    say!(lang, "Better was {better}{gain}.", "Lepiej było zagrać {better}{gain}.")
}

/// What is wrong with the move: "loses two men for one to c3-d4".
pub(super) fn fault(mistake: &Mistake, review: &Review, game: &Game, lang: Lang) -> String {
    let position = game.position_at(mistake.ply + 1);
    let reply = review.refutation(mistake).first().map(|&mv| write_move(mv, position));
    let [to, after] = match reply {
        Some(reply) => {
            [say!(lang, " to {reply}", " po {reply}"), say!(lang, " after {reply}", " po {reply}")]
        }
        None => Default::default(),
    };
    match review.fault(mistake) {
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
            "marks the turning point of a slow slide",
            "stanowi punkt zwrotny w powolnej utracie szans"
        ),
        Fault::Weakens => say!(lang, "leaves a worse position{after}", "pogarsza pozycję{after}"),
    }
}

/// How each side played, the opener first: "Anna: 1 blunder. Costliest: c3-d4 at move 12."
pub(crate) fn summaries(
    review: &Review,
    game: &Game,
    players: &BySide<Player>,
    lang: Lang,
) -> [String; 2] {
    let opener = game.variant().opener();
    [opener, opener.opponent()].map(|side| {
        let name = Some(short_name(&players[side], lang)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| Party::of(game.rules(), side).title(lang));
        summary(&name, side, review, game, lang)
    })
}

fn summary(name: &str, side: Side, review: &Review, game: &Game, lang: Lang) -> String {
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
    let played = write_move(game.turns()[worst.ply].as_move(), game.position_at(worst.ply));
    let number = (worst.ply + usize::from(game.start().turn() != game.variant().opener())) / 2 + 1;
    say!(
        lang,
        "{name}: {counts}. Costliest: {played} at move {number}.",
        "{name}: {counts}. Najdroższy: {played} w {number}. ruchu."
    )
}

/// The noun for so many moves with `mark`.
pub(super) fn verdict(mark: Mark, number: usize, lang: Lang) -> &'static str {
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

pub(crate) const DEAD_DRAW: Words = Words(
    "Nobody can force a win here. You could offer a draw (d).",
    "Nikt tu nie wymusi wygranej. Można zaproponować remis (d).",
);
pub(crate) const HINT_THE_MOVE: Words = Words("Hint: show the move", "Podpowiedź: pokaż ruch");
pub(crate) const HINT_THE_REASON: Words = Words("Hint: say why", "Podpowiedź: dlaczego");

pub(crate) fn hinted_piece(square: Square, lang: Lang) -> String {
    say!(
        lang,
        "Hint: look at {square}. Ask again (i) for the move.",
        "Podpowiedź: spójrz na {square}. Poproś jeszcze raz (i), by zobaczyć ruch."
    )
}

pub(crate) fn hinted_move(route: &Route, lang: Lang) -> String {
    say!(
        lang,
        "Hint: {route}. Ask again (i) to learn why.",
        "Podpowiedź: {route}. Poproś jeszcze raz (i), by poznać powód."
    )
}

pub(crate) fn hinted_reason(route: &Route, gain: Option<Gain>, lang: Lang) -> String {
    const BEST_POSITION: Words =
        Words("leads to the best position in sight", "prowadzi do najlepszej widocznej pozycji");
    let gain = gain.map_or_else(|| BEST_POSITION.say(lang), |gain| gain.say(lang));
    say!(lang, "Hint: {route} – {gain}.", "Podpowiedź: {route} – {gain}.")
}

impl Phrase for Gain {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Wins(1) => say!(lang, "wins the game", "wygrywa partię"),
            Self::Wins(moves) => {
                say!(lang, "wins in {moves} moves", "wygrywa w {moves} ruchach")
            }
            Self::BlocksFox(1) => say!(lang, "blocks the fox", "blokuje lisa"),
            Self::BlocksFox(moves) => {
                say!(lang, "blocks the fox in {moves}", "blokuje lisa w {moves} ruchach")
            }
            Self::Captures { taken, given } => captures(taken, given, lang),
            Self::TakesGeese(geese) => {
                say!(lang, "takes {}", "zbija {}", spelled(geese, Noun::Goose, lang))
            }
            Self::Crowns => say!(lang, "crowns a king", "daje damkę"),
            Self::Defends => say!(lang, "meets the threat of a capture", "broni przed biciem"),
            Self::OnlyMove => say!(lang, "the only move", "to jedyny ruch"),
            Self::Sheds { given, taken } => {
                let given = spelled(given, Noun::Piece, lang);
                match taken {
                    0 => say!(lang, "gets rid of {given}", "oddaje {given}"),
                    _ => say!(
                        lang,
                        "gets rid of {given} for {}",
                        "oddaje {given} za {}",
                        bare_number(taken, lang)
                    ),
                }
            }
            Self::HoldsDraw => say!(lang, "holds the draw", "utrzymuje remis"),
            Self::HoldsOut => say!(lang, "holds out longest", "pozwala bronić się najdłużej"),
            Self::Threatens => say!(lang, "threatens a capture", "grozi biciem"),
            Self::KeepsPieces => say!(
                lang,
                "gives nothing away, unlike some other moves",
                "niczego nie podstawia, w odróżnieniu od niektórych innych ruchów"
            ),
        }
    }
}

fn captures(taken: Material, given: Material, lang: Lang) -> String {
    if taken == given {
        let (one, other) = (pieces(taken, lang), in_return(taken, given, lang));
        say!(lang, "trades {one} for {other}", "wymienia {one} na {other}")
    } else {
        say!(lang, "wins {}", "zdobywa {}", exchange(taken, given, lang))
    }
}

/// "a man", "two men for one".
fn exchange(first: Material, second: Material, lang: Lang) -> String {
    if second == Material::default() {
        return pieces(first, lang);
    }
    say!(lang, "{} for {}", "{} za {}", pieces(first, lang), in_return(first, second, lang))
}

/// `second`, without its noun if `first` has just said it.
fn in_return(first: Material, second: Material, lang: Lang) -> String {
    match (first.kings, second.kings) {
        (0, 0) if first.men > 1 => bare_number(second.men, lang),
        _ => pieces(second, lang),
    }
}

fn bare_number(men: usize, lang: Lang) -> String {
    lang.pick(english_number(men), polish_number(men, Noun::Man))
}

fn pieces(material: Material, lang: Lang) -> String {
    let kinds = [(material.kings, Noun::King), (material.men, Noun::Man)];
    let present = kinds.into_iter().filter(|&(number, _)| number > 0);
    let names: Vec<_> = present.map(|(number, noun)| spelled(number, noun, lang)).collect();
    names.join(lang.pick(" and ", " i "))
}

/// "a man", "two men", "pionek", "dwa pionki".
fn spelled(number: usize, noun: Noun, lang: Lang) -> String {
    let name = noun.form(number, lang);
    match (lang, number) {
        (Lang::En, 1) => format!("a {name}"),
        (Lang::En, _) => format!("{} {name}", english_number(number)),
        (Lang::Pl, 1) => name.into(),
        (Lang::Pl, _) => format!("{} {name}", polish_number(number, noun)),
    }
}

fn english_number(number: usize) -> String {
    in_words(number, ["one", "two", "three", "four", "five"])
}

fn polish_number(number: usize, noun: Noun) -> String {
    let two = if matches!(noun, Noun::Man | Noun::Piece) { "dwa" } else { "dwie" };
    in_words(number, ["jeden", two, "trzy", "cztery", "pięć"])
}

fn in_words(number: usize, words: [&str; 5]) -> String {
    words.get(number.wrapping_sub(1)).map_or_else(|| number.to_string(), |&word| word.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Stop};
    use crate::record::read_move;
    use crate::rules::Variant;

    fn captures([men, kings]: [usize; 2], given: [usize; 2]) -> Gain {
        let given = Material { men: given[0], kings: given[1] };
        Gain::Captures { taken: Material { men, kings }, given }
    }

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
        Lang::ALL.map(|lang| fault(mistake, &review, &game, lang))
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

    #[test]
    fn gains_are_counted_in_both_languages() {
        for (gain, english, polish) in [
            (captures([1, 0], [0, 0]), "wins a man", "zdobywa pionek"),
            (captures([2, 0], [1, 0]), "wins two men for one", "zdobywa dwa pionki za jeden"),
            (captures([5, 0], [2, 0]), "wins five men for two", "zdobywa pięć pionków za dwa"),
            (
                captures([1, 1], [0, 1]),
                "wins a king and a man for a king",
                "zdobywa damkę i pionek za damkę",
            ),
            (captures([0, 2], [1, 0]), "wins two kings for a man", "zdobywa dwie damki za pionek"),
            (captures([1, 0], [1, 0]), "trades a man for a man", "wymienia pionek na pionek"),
            (captures([2, 0], [2, 0]), "trades two men for two", "wymienia dwa pionki na dwa"),
            (Gain::TakesGeese(1), "takes a goose", "zbija gęś"),
            (Gain::TakesGeese(2), "takes two geese", "zbija dwie gęsi"),
            (Gain::BlocksFox(4), "blocks the fox in 4", "blokuje lisa w 4 ruchach"),
        ] {
            assert_eq!([gain.say(Lang::En), gain.say(Lang::Pl)], [english, polish]);
        }
    }
}
