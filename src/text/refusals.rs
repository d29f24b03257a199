//! What is wrong with a move or a position. The English is each error's own `Display`.
//!
//! These are clauses, without a capital or a full stop, so that they can follow a colon.

use super::counts::{Noun, one_of};
use super::{Lang, Phrase};
use crate::record::{FenError, MoveError};
use crate::rules::{HouseRule, Refusal, SetupError, Side, VariantError};

impl Phrase for Refusal {
    fn say(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        match *self {
            Self::LightSquare(square) => {
                format!("pole {square} jest jasne, a gra się na ciemnych")
            }
            Self::OffTheCross(square) => format!("pole {square} leży poza planszą"),
            Self::NoPiece(square) => format!("pole {square} jest puste"),
            Self::NotYours(square) => format!("pionek na {square} należy do przeciwnika"),
            Self::Stuck(square) => format!("pionek na {square} nie ma dokąd pójść"),
            Self::MustCapture(pieces) => format!("trzeba bić z pola {}", one_of(pieces, lang)),
            Self::MustTakeMost { pieces, count } => {
                format!(
                    "{} może zbić {}, a trzeba bić jak najwięcej",
                    one_of(pieces, lang),
                    Noun::Piece.count(count, lang)
                )
            }
            Self::KingMustTakeMost { king, count } => {
                format!(
                    "damka z {king} może zbić {}, a musi bić jak najwięcej",
                    Noun::Piece.count(count, lang)
                )
            }
            Self::MustGoOn(square) => format!("z pola {square} trzeba bić dalej"),
            Self::JumpOrStop => "po skoku lis może tylko skoczyć dalej albo się zatrzymać".into(),
            Self::Occupied(square) => format!("pole {square} jest zajęte"),
            Self::NotDiagonal => "pionki i damki chodzą po skosie".into(),
            Self::NotAlongALine => "chodzi się po liniach, nigdy po skosie".into(),
            Self::Backward => "pionek się nie cofa; do tyłu może tylko bić".into(),
            Self::TooFar => "za daleko: ruch to jeden krok albo skok z biciem".into(),
            Self::JumpsOwnPiece => "nie wolno przeskakiwać własnych pionków".into(),
            Self::JumpsTwo => "nie wolno przeskoczyć dwóch naraz".into(),
            Self::GeeseDoNotJump => "gęsi nie skaczą".into(),
            Self::ForwardOnly => "w tej odmianie pionek chodzi i bije tylko do przodu".into(),
            Self::ShortKing => {
                "w tej odmianie damka idzie o jedno pole i bije tylko z bliska".into()
            }
            Self::NoLine => "tam nie prowadzi żadna linia; skosy łączą tylko niektóre pola".into(),
            Self::GooseGoesBack => {
                "w tej odmianie gęsi się nie cofają: idą do przodu albo w bok".into()
            }
            Self::FoxMustCapture => "w tej odmianie lis musi bić, kiedy tylko może".into(),
            Self::FoxMustGoOn(square) => {
                format!("w tej odmianie lis musi bić dalej z pola {square}")
            }
            Self::MustLandOn(squares) => {
                format!("damka musi stanąć na {}, skąd bije dalej", one_of(squares, lang))
            }
        }
    }
}

impl Phrase for MoveError {
    fn say(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Pl, Self::Unreadable) => "ruch zapisuje się tak: c3-d4 albo c3xe5".into(),
            (Lang::Pl, Self::Illegal(refusal)) => refusal.say(lang),
            (Lang::Pl, Self::Ambiguous(routes)) => format!("to może być {}", one_of(routes, lang)),
            (Lang::Pl, Self::OtherCapture(routes)) => {
                format!("takiego bicia nie ma; z tego pola można zagrać {}", one_of(routes, lang))
            }
        }
    }
}

impl Phrase for SetupError {
    fn say(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        match *self {
            Self::SquareTwice(square) => format!("pole {square} podano dwa razy"),
            Self::LightSquare(square) => format!("pole {square} jest jasne"),
            Self::OffTheCross(square) => format!("pole {square} leży poza planszą"),
            Self::ManOnCrowningRow(square) => {
                format!("pionek na {square} stoi w rzędzie, w którym byłby już damką")
            }
            Self::KingOnTheCross(square) => {
                format!("na {square} stoi damka, a w grze „Lis i gęsi” nie ma damek")
            }
            Self::Foxes(count) => format!("lis musi być jeden, a podano {count}"),
            Self::TooManyPieces { side: Side::White, limit } => {
                format!("białe mają więcej niż {limit} pionków")
            }
            Self::TooManyPieces { side: Side::Black, limit } => {
                format!("czarne mają więcej niż {limit} pionków")
            }
            Self::NoPieces => "plansza jest pusta".into(),
        }
    }
}

impl Phrase for VariantError {
    fn say(&self, lang: Lang) -> String {
        let [warcaby, lis] = [HouseRule::ALL, HouseRule::LIS].map(HouseRule::list);
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Pl, Self::UnknownSet(word)) => {
                format!("{word:?} to nie box, classic, russian, english ani lis")
            }
            (Lang::Pl, Self::UnknownHouseRule(word)) => {
                format!("{word:?} to nie zasada domowa: warcaby mają {warcaby}; lis ma {lis}")
            }
            (Lang::Pl, Self::HuffingWithOptionalCapture) => {
                "huffing karze za niebicie, a optional-capture na nie pozwala, więc wybierz jedno"
                    .into()
            }
            (Lang::Pl, Self::HouseRuleInLis(rule)) => {
                format!("{rule} dotyczy tylko warcabów; zasady domowe lisa to {lis}")
            }
            (Lang::Pl, Self::HouseRuleInWarcaby(rule)) => {
                format!("{rule} dotyczy tylko lisa; zasady domowe warcabów to {warcaby}")
            }
        }
    }
}

impl Phrase for FenError {
    fn say(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Pl, Self::Shape) => {
                "pozycję zapisuje się tak: W:Wa1,Kc3:Bh8 (czyj ruch, białe, czarne)".into()
            }
            (Lang::Pl, Self::Square(item)) => format!("{item:?} nie jest polem tej planszy"),
            (Lang::Pl, Self::Impossible(error)) => error.say(lang),
        }
    }
}
