//! The game as lines of text, for screen readers and pipes. A line stands for a key.

use std::mem;

use crate::app::{
    App, BoardView, Content, Event, Footer, Frame, Key, MenuPage, RowView, Target, Tone, Way, latin,
};
use crate::club::half_points;
use crate::game::Game;
use crate::rules::Side;
use crate::text::plain::{self, Word};
use crate::text::{Lang, outcome};

/// Remembers what it has said, so that it says only what has changed.
#[derive(Debug, Default)]
pub(crate) struct Narrator {
    game: Option<Game>,
    status: String,
}

/// What a line asks for.
pub(crate) enum Request {
    Say(String),
    Send(Vec<Event>),
}

impl Narrator {
    /// The lines that tell what has happened since it was last asked.
    pub(crate) fn news(&mut self, app: &App) -> String {
        let (frame, lang) = (app.frame(), app.lang());
        if let Content::Menu(page) = &frame.content {
            let labels = numbered_rows(page).map(|row| row.label.as_str());
            let text = plain::menu(page.title, &page.heading, labels, lang);
            return if mem::replace(&mut self.status, text.clone()) == text {
                String::new()
            } else {
                text
            };
        }
        let mut lines = Vec::new();
        if let Content::Game(board) = &frame.content
            && self.game.as_ref() != Some(&board.record.game)
        {
            lines.extend(changes(self.game.as_ref(), board, lang));
            self.game = Some(board.record.game.clone());
            self.status.clear();
        }
        if let Footer::Message(message) = &frame.footer
            && message.text != self.status
        {
            self.status.clone_from(&message.text);
            lines.push(if is_question(&frame) {
                plain::question(&message.text, lang)
            } else if matches!(&frame.content, Content::Game(it) if it.record.game.outcome().is_some()) {
                format!("{} {}", message.text, plain::AFTER_THE_END.of(lang))
            } else {
                message.text.clone()
            });
        }
        lines.into_iter().filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
    }

    pub(crate) fn interpret(&mut self, line: &str, app: &App) -> Request {
        let (frame, lang, line) = (app.frame(), app.lang(), line.trim());
        let send = |letter| Request::Send(vec![press(letter)]);
        let word = Word::read(line);
        if let (Some(word), Content::Game(board)) = (word, &frame.content)
            && let Some(lines) = describe(word, board, lang)
        {
            return Request::Say(lines);
        }
        let letter = word.and_then(key_of).or_else(|| bound_letter(line, &frame));
        // Whatever comes of the line is said, even if it was said before.
        self.status.clear();
        if let Content::Menu(page) = &frame.content
            && letter != Some('q')
        {
            return Request::Send(choose(page, line));
        }
        match letter {
            Some('q') => send('q'),
            // A script does not expect an offer, so its next line declines it and is carried out.
            _ if app.is_offering() && plain::is_yes(line).is_none() && !line.is_empty() => {
                let letter = letter.or_else(|| line.parse().ok().map(latin));
                let events = letter.map_or_else(|| type_move(line).into(), |it| vec![press(it)]);
                Request::Send([press('n')].into_iter().chain(events).collect())
            }
            // Any other line has the question asked again.
            _ if is_question(&frame) => match plain::is_yes(line) {
                Some(is_yes) => send(if is_yes { 'y' } else { 'n' }),
                None => Request::Send(Vec::new()),
            },
            Some(letter) => send(letter),
            None if line.is_empty() => Request::Send(Vec::new()),
            None if !line.contains(|it: char| it.is_ascii_digit()) => {
                Request::Say(plain::unknown(line, lang))
            }
            None => Request::Send(type_move(line).into()),
        }
    }
}

const KEYS: [(Word, char); 9] = [
    (Word::Undo, 'u'),
    (Word::Redo, 'r'),
    (Word::Hint, 'i'),
    (Word::Pause, 'p'),
    (Word::Draw, 'd'),
    (Word::Resign, 'x'),
    (Word::Claim, 'c'),
    (Word::New, 'n'),
    (Word::Quit, 'q'),
];

fn key_of(word: Word) -> Option<char> {
    KEYS.iter().find(|&&(it, _)| it == word).map(|&(_, letter)| letter)
}

/// The screen's messages name keys, so a word's key does as well as the word.
fn bound_letter(line: &str, frame: &Frame<'_>) -> Option<char> {
    let letter = latin(line.parse().ok()?);
    let is_bound = frame.key_bar.bindings.iter().any(|it| it.has(Key::Char(letter)));
    (is_bound && KEYS.iter().any(|&(_, it)| it == letter)).then_some(letter)
}

/// As a click on the key bar, which is never suspected of being a paste.
const fn press(letter: char) -> Event {
    Event::Click(Target::Key(Key::Char(letter)))
}

fn type_move(line: &str) -> [Event; 3] {
    [press('m'), Event::Paste(line.to_owned()), Event::Key(Key::Enter)]
}

/// A number chooses its row. A move takes the first row and is then played, so that a script which
/// did not expect a rematch's proposal goes on as before.
fn choose(page: &MenuPage, line: &str) -> Vec<Event> {
    let click = |index| {
        numbered_rows(page).nth(index).map(|row| Event::Click(Target::Row(row.index, Way::On)))
    };
    match line.parse::<usize>() {
        Ok(number) => Vec::from_iter(number.checked_sub(1).and_then(click)),
        Err(_) if line.contains(|it: char| it.is_ascii_digit()) => {
            click(0).into_iter().chain(type_move(line)).collect()
        }
        Err(_) => Vec::new(),
    }
}

/// The rows that a number can choose, such as a rematch's proposals.
fn numbered_rows(page: &MenuPage) -> impl Iterator<Item = &RowView> {
    page.menu.rows().filter(|row| !row.is_choice)
}

const fn is_question(frame: &Frame<'_>) -> bool {
    matches!(&frame.footer, Footer::Message(message) if matches!(message.tone, Tone::Question))
}

/// The moves made or taken back since `before`, or else the opening words of a new game.
fn changes(before: Option<&Game>, board: &BoardView<'_>, lang: Lang) -> Vec<String> {
    let (record, game) = (board.record, &board.record.game);
    let is_same_game = |before: &&Game| {
        before.start() == game.start() && (game.can_redo() || *game != Game::new(*game.start()))
    };
    let mut lines = Vec::new();
    let (old, new) = match before.filter(is_same_game) {
        Some(before) => (before.turns(), game.turns()),
        None => {
            lines.push(plain::introduction(record, lang));
            if *game.position() != game.variant().start() {
                lines.extend(Side::BOTH.map(|side| plain::pieces(record, side, lang)));
            }
            (&game.turns()[..game.turns().len().saturating_sub(1)], game.turns())
        }
    };
    let common = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    lines.extend(old[common..].iter().rev().map(|turn| plain::undone(turn.as_move(), lang)));
    lines.extend((common..new.len()).map(|ply| plain::move_made(record, ply, lang)));
    lines.extend(clocks(board, lang));
    lines
}

fn clocks(board: &BoardView<'_>, lang: Lang) -> Option<String> {
    board.clocks.map(|left| plain::clocks(board.record, left, lang))
}

/// The answer to a word that changes nothing.
fn describe(word: Word, board: &BoardView<'_>, lang: Lang) -> Option<String> {
    let record = board.record;
    let lines = match word {
        Word::Board => {
            let sides = Side::BOTH.map(|side| plain::pieces(record, side, lang));
            sides.into_iter().chain(clocks(board, lang)).collect()
        }
        Word::Moves => vec![plain::legal_moves(&record.game, lang)],
        Word::Score => {
            let score = outcome::score(half_points(record), record, lang);
            [score].into_iter().chain(clocks(board, lang)).collect()
        }
        Word::Rules => plain::rules(record.game.variant(), lang),
        Word::Help => plain::help(record, lang),
        _ => return None,
    };
    Some(lines.into_iter().map(|line| line + "\n").collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Destination;
    use crate::app::tests::rig::Rig;
    use crate::app::tests::scores::{game, scoreboard};

    #[test]
    fn a_script_that_expects_no_offer_of_a_claim_goes_on_as_before() {
        for (line, plies, result) in [
            ("d4d5", 1, "*"),
            ("claim", 0, "1-0"),
            ("c", 0, "1-0"),
            ("yes", 0, "1-0"),
            ("no", 0, "*"),
        ] {
            let mut rig = Rig::game("lis", "W:Wd4:Bc1,d1,e1,a3,g5,c7");
            rig.answer(crate::app::EngineAnswer::MayClaim(true));
            let Request::Send(events) = Narrator::default().interpret(line, &rig.app) else {
                panic!("{line}")
            };
            let game = events.into_iter().fold(&mut rig, Rig::send).on_screen();
            assert_eq!(
                (game.turns().len(), &*game.result().to_string()),
                (plies, result),
                "{line}"
            );
        }
    }

    #[test]
    fn a_proposal_is_taken_by_its_number_and_declined_by_a_move() {
        for (line, men, plies) in [("2", 11, 0), ("c3d4", 12, 1)] {
            let (mut rig, mut narrator) =
                (Rig::open(Destination::Person("Ola".into())), Narrator::default());
            rig.found(scoreboard(&vec![game("box", "Ola", "Jan", "1-0"); 2])).keys("\n");
            assert!(narrator.news(&rig.app).contains("\n2. Play with odds: Ola gives 1 man\n"));
            let Request::Send(events) = narrator.interpret(line, &rig.app) else {
                panic!("{line}")
            };
            let game = events.into_iter().fold(&mut rig, Rig::send).on_screen();
            assert_eq!((game.start().pieces(Side::Black).len(), game.turns().len()), (men, plies));
        }
    }
}
