//! The words that differ between the two games.

use super::Words;
use super::counts::Noun;
use crate::rules::GameKind;

pub(crate) struct GameWords {
    pub(crate) name: Words,
    /// The main menu's row, and its explanation.
    pub(crate) play: Words,
    pub(crate) about: Words,
    pub(crate) lessons: Words,
    pub(crate) puzzles: Words,
    pub(crate) how_to_win: Words,
    /// What Enter does in the position editor.
    pub(crate) how_to_edit: Words,
    pub(crate) how_to_play: Words,
    /// The title of the review's graph.
    pub(crate) whose_chances: Words,
    /// The title of the choice of rules, and the explanation of its row.
    pub(crate) rules: Words,
    pub(crate) about_rules: Words,
    /// The one house rule that both games have, each in its own sense.
    pub(super) forward_only: Words,
    pub(super) about_forward_only: Words,
    pub(super) rulebook: Words,
    pub(super) about_odds: Words,
    /// What the moves were like that drew the game for lack of progress.
    pub(super) without_progress: Words,
    /// What is counted in odds, and in a capture.
    pub(super) given: Noun,
    pub(super) captured: Noun,
}

pub(crate) const fn of(game: GameKind) -> &'static GameWords {
    match game {
        GameKind::Warcaby => &WARCABY,
        GameKind::Lis => &LIS,
    }
}

const WARCABY: GameWords = GameWords {
    name: Words("Warcaby", "Warcaby"),
    play: Words("Play warcaby (draughts)", "Zagraj w warcaby"),
    about: Words(
        "Draughts on 64 squares, with flying kings.",
        "Warcaby na 64 polach, z damką, która bije z daleka.",
    ),
    lessons: Words("Warcaby: lessons", "Warcaby: lekcje"),
    puzzles: Words("Warcaby: puzzles", "Warcaby: zadania"),
    how_to_win: Words("Warcaby: how to win", "Warcaby: jak wygrywać"),
    how_to_edit: Words(
        "Enter puts a piece down. Enter again changes it, and at last removes it.",
        "Enter stawia pionek. Kolejny Enter go zmienia, a na końcu zdejmuje.",
    ),
    how_to_play: Words("How to play warcaby", "Jak grać w warcaby"),
    whose_chances: Words("White's chances", "Szanse białych"),
    rules: Words("Warcaby rules", "Zasady warcabów"),
    about_rules: Words(
        "Play it your family's way: another set of rules, or house rules.",
        "Grajcie po swojemu: inna odmiana albo zasady domowe.",
    ),
    forward_only: Words("forward only", "bez bicia w tył"),
    about_forward_only: Words("A man does not capture backward.", "Pionek bije tylko do przodu."),
    rulebook: Words(
        include_str!("../../assets/rules/warcaby.en.txt"),
        include_str!("../../assets/rules/warcaby.pl.txt"),
    ),
    about_odds: Words(
        "The stronger player starts with fewer men, in either colour.",
        "Silniejszy gracz zaczyna z mniejszą liczbą pionków, bez względu na kolor.",
    ),
    without_progress: Words("by kings alone, with nothing taken", "samymi damkami, bez bicia"),
    given: Noun::Man,
    captured: Noun::Piece,
};

const LIS: GameWords = GameWords {
    name: Words("Fox and Geese", "Lis i gęsi"),
    play: Words("Play Fox and Geese", "Zagraj w lisa i gęsi"),
    about: Words("Thirteen geese try to hem in one fox.", "Trzynaście gęsi próbuje osaczyć lisa."),
    lessons: Words("Fox and Geese: lessons", "Lis i gęsi: lekcje"),
    puzzles: Words("Fox and Geese: puzzles", "Lis i gęsi: zadania"),
    how_to_win: Words("Fox and Geese: how to win", "Lis i gęsi: jak wygrywać"),
    how_to_edit: Words(
        "Enter puts a goose down, or takes a piece off. A missing fox comes first.",
        "Enter stawia gęś albo zdejmuje pionek. Gdy brak lisa, stawia lisa.",
    ),
    how_to_play: Words("How to play Fox and Geese", "Jak grać w lisa i gęsi"),
    whose_chances: Words("The fox's chances", "Szanse lisa"),
    rules: Words("Fox and Geese rules", "Zasady lisa i gęsi"),
    about_rules: Words(
        "Play it your family's way. House rules can also make the game more even.",
        "Grajcie po swojemu. Zasadami domowymi można też wyrównać szanse.",
    ),
    forward_only: Words("geese never go back", "gęsi się nie cofają"),
    about_forward_only: Words(
        "Geese go forward or sideways, and a fox that gets behind them all wins. This helps the fox.",
        "Gęsi idą do przodu lub w bok, a lis wygrywa, gdy minie je wszystkie. To pomaga lisowi.",
    ),
    rulebook: Words(
        include_str!("../../assets/rules/lis.en.txt"),
        include_str!("../../assets/rules/lis.pl.txt"),
    ),
    about_odds: Words(
        "The stronger player leads fewer geese, or faces more as the fox.",
        "Silniejszy gracz ma mniej gęsi, a jako lis staje przeciw większemu stadu.",
    ),
    without_progress: Words("without a capture", "bez bicia"),
    given: Noun::Goose,
    captured: Noun::Goose,
};
