//! A typed line, as the keys and clicks that the frame offers.

use super::board::Role;
use super::reading::{Reading, Row};
use super::response::Response;
use crate::app::{App, Binding, Content, Event, Footer, Frame, Key, Target, Way, latin};
use crate::text::keys::{self, Meaning};
use crate::text::plain::{self, Query, Word};
use crate::text::{Lang, Phrase, editor, learning, menus, study};

/// The letters that need a cursor, or that a word of `--plain` does better.
const UNSPOKEN: [Meaning; 8] = [
    keys::TYPE,
    keys::STOP,
    keys::FLIP,
    keys::HELP,
    editor::REMOVE_KEY,
    editor::RULES_KEY,
    study::BACK_KEY,
    study::ON_KEY,
];

/// What can be typed at a frame.
pub(super) struct Commands<'a> {
    frame: &'a Frame<'a>,
    /// With the popup's rows in place of its own, if a menu is open.
    screen: Reading,
    has_dialog: bool,
    lang: Lang,
}

impl<'a> Commands<'a> {
    pub(super) fn of(frame: &'a Frame<'a>, lang: Lang) -> Self {
        let mut screen = Reading::of_screen(frame, false, lang);
        let dialog = Reading::of_dialog(frame, lang);
        let has_dialog = dialog.is_some();
        screen.rows = dialog.map_or(screen.rows, |dialog| dialog.rows);
        Self { frame, screen, has_dialog, lang }
    }

    pub(super) fn run(&self, line: &str, app: &App) -> Response {
        let word = Word::read(line);
        if matches!(self.frame.footer, Footer::Typing(_)) {
            return match line {
                "" => Response::pressing(Key::Enter),
                _ if plain::is_called(keys::CANCEL.brief, line) => Response::pressing(Key::Esc),
                _ if word == Some(Word::Help) => Response::default(),
                _ => enter(Key::ClearLine, line),
            };
        }
        let is_question = self.key(keys::YES).is_some();
        let known = match (word, plain::is_yes(line)) {
            (_, Some(is_yes)) if is_question => {
                self.press(if is_yes { keys::YES } else { keys::NO })
            }
            (Some(Word::Help), _) => Some(Response::saying(self.help())),
            (Some(Word::Key(keys::UNDO)), _) if self.is(Role::Browsed) => self.word(Word::Previous),
            _ if self.is(Role::Browsed) && plain::is_called(plain::END, line) => {
                self.word(Word::End)
            }
            _ => word.and_then(|word| self.word(word)).or_else(|| self.choose(line)),
        };
        known.or_else(|| self.with_argument(line)).unwrap_or_else(|| self.other(line, app))
    }

    /// A line that names nothing here: a move, text for the screen, or a slip.
    fn other(&self, line: &str, app: &App) -> Response {
        let (Reading { board, rows, .. }, lang) = (&self.screen, self.lang);
        let is_move = line.contains(|it: char| it.is_ascii_digit())
            && (rows.is_empty() || line.parse::<isize>().is_err());
        // An offer is declined and a rematch is started first, so that scripts keep working.
        let first = match rows.first() {
            _ if app.is_offering() => self.press(keys::NO),
            Some(row) if is_move && self.is_rematch() => Some(Response::clicking(row.target)),
            _ => self.press(learning::TRY_AGAIN).filter(|_| is_move),
        };
        let say = |line| Response::saying([line]);
        if line.is_empty() {
            board.as_ref().and(self.word(Word::Next)).unwrap_or_default()
        } else if let Some(first) = first {
            first.then(line)
        } else if self.key(keys::YES).is_some() {
            Response::default()
        } else if Word::read(line).is_some() {
            let is_over = board.as_ref().is_some_and(|it| it.is_over());
            say(if is_over { plain::game_over(lang) } else { plain::NOT_HERE.say(lang) })
        } else if app.takes_pastes() && line.contains([' ', ':']) {
            Response::sending([Event::Paste(line.to_owned())])
        } else if let Some(key) = self.key(keys::TYPE).filter(|_| is_move) {
            enter(key, line)
        } else if !rows.is_empty() {
            say(plain::no_such_row(line, lang))
        } else {
            say(if is_move { plain::NOT_HERE.say(lang) } else { plain::unknown(line, lang) })
        }
    }

    fn is_rematch(&self) -> bool {
        matches!(&self.frame.content, Content::Menu(it) if it.title == menus::REMATCH.of(self.lang))
    }

    fn key(&self, meaning: Meaning) -> Option<Key> {
        self.frame.key_bar.bindings.iter().find(|it| it.meaning == meaning).map(Binding::key)
    }

    fn press(&self, meaning: Meaning) -> Option<Response> {
        self.key(meaning).map(Response::pressing)
    }

    /// Whether a board of this kind takes the keys, with no dialog over it.
    fn is(&self, role: Role) -> bool {
        !self.has_dialog && self.screen.board.as_ref().is_some_and(|it| it.role == role)
    }

    /// Gives `None` if the word has no use here.
    fn word(&self, word: Word) -> Option<Response> {
        let is_list = matches!(self.frame.content, Content::GameList(_));
        let is_browsed = self.is(Role::Browsed);
        let has = |key| self.frame.key_bar.bindings.iter().any(|it| it.has(key));
        Some(Response::pressing(match word {
            Word::Ask(Query::Score) if !self.screen.standings.is_empty() => {
                return Some(Response::saying(self.screen.standings.clone()));
            }
            Word::Ask(query) => {
                return self.screen.board.as_ref()?.answer(query, self.lang).map(Response::saying);
            }
            Word::Next if is_browsed => return Some(Response::sending([Event::Wheel(Way::On)])),
            Word::Previous if is_browsed => {
                return Some(Response::sending([Event::Wheel(Way::Back)]));
            }
            Word::Next if is_list => Key::PageDown,
            Word::Previous if is_list => Key::PageUp,
            Word::Next => self.frame.key_bar.focus.filter(|&key| key == Key::Enter)?,
            Word::Start if is_browsed || is_list => Key::Home,
            Word::End if is_browsed || is_list => Key::End,
            Word::Menu if has(Key::Char('o')) && !self.has_dialog => Key::Char('o'),
            Word::Back if has(Key::Backspace) => Key::Backspace,
            Word::Key(keys::REMATCH) => self.key(keys::REMATCH).or(self.key(keys::TO_TOURNAMENT))?,
            Word::Key(meaning) => self.key(meaning)?,
            Word::Where | Word::Help => return Some(Response::default()),
            _ => return None,
        }))
    }

    /// The keys that are offered by their words: letters, and Enter where it needs no cursor.
    fn bindings(&self) -> impl Iterator<Item = &Binding> {
        let is_offered = |binding: &&Binding| match binding.key() {
            Key::Char(_) => !UNSPOKEN.contains(&binding.meaning),
            Key::Enter if self.word(Word::Next).is_some() => {
                ![keys::OPEN, keys::MENU].contains(&binding.meaning) && self.screen.rows.is_empty()
            }
            _ => binding.meaning == keys::MISTAKE,
        };
        self.frame.key_bar.bindings.iter().filter(is_offered)
    }

    /// A row by its number, or a row or a key by its name or by words that only its name has.
    fn choose(&self, line: &str) -> Option<Response> {
        let rows = &self.screen.rows;
        if let Ok(number) = line.trim_end_matches('.').parse::<isize>() {
            let target = match rows.iter().find(|row| row.number == number.unsigned_abs())? {
                &Row { target: Target::Row(index, _), is_setting: true, .. } if number < 0 => {
                    Target::Row(index, Way::Back)
                }
                row => Some(row.target).filter(|_| number > 0)?,
            };
            return Some(Response::clicking(target));
        }
        if let Ok(letter) = line.parse() {
            let key = Key::Char(latin(letter));
            return self.bindings().any(|it| it.has(key)).then(|| Response::pressing(key));
        }
        let keys = self.bindings().flat_map(|binding| {
            Lang::ALL.map(|lang| (binding.meaning.brief.of(lang), Target::Key(binding.key())))
        });
        let rows = rows.iter().map(|row| (row.label.as_str(), row.target));
        plain::named(line, keys.chain(rows)).map(Response::clicking)
    }

    /// `search Ola` for a key that asks for a line, and the editor's `place c3` and `remove c3`.
    fn with_argument(&self, line: &str) -> Option<Response> {
        let (name, argument) = line.split_once(' ')?;
        let is = |meaning: Meaning| plain::is_called(meaning.brief, name);
        if let Some(word @ Word::Ask(Query::Square(square))) = Word::read(argument)
            && self.is(Role::Edited)
        {
            let target = Target::Square(square);
            return match self.screen.board.as_ref()?.piece(square) {
                _ if is(editor::PLACE_KEY) => Some(Response::clicking(target)),
                _ if !is(editor::REMOVE_KEY) => None,
                Some(_) => {
                    Some(Response::sending([Event::Release(Some(target)), Event::Key(Key::Delete)]))
                }
                None => self.word(word),
            };
        }
        let binding = self.bindings().find(|it| it.opens_line && is(it.meaning))?;
        Some(Response::pressing(binding.key()).then(argument))
    }

    fn help(&self) -> Vec<String> {
        let (lang, rows) = (self.lang, &self.screen.rows);
        let rules = self.screen.board.as_ref().map(|board| board.record.game.variant());
        let mut lines =
            vec![plain::help_heading(rules.filter(|_| self.key(keys::TYPE).is_some()), lang)];
        lines.extend(self.tips().into_iter().filter(|_| self.is(Role::Edited)));
        lines.extend(rows.iter().map(|row| plain::explained(&row.line, &row.about, lang)));
        lines.extend(rows.iter().any(|row| row.is_setting).then(|| plain::SETTINGS.say(lang)));
        lines.extend(rules.map(|rules| plain::how_to_ask(rules, lang)));
        let own = self.bindings().filter(|it| Word::of_key(it.meaning).is_none());
        lines.extend(own.map(|it| plain::key_help(it.meaning, lang)));
        lines.extend(Word::all().filter(|&it| self.word(it).is_some()).map(|it| it.help(lang)));
        lines
    }

    /// How to begin here, and the words that the key bar puts first.
    pub(super) fn tips(&self) -> Vec<String> {
        let (lang, rows) = (self.lang, &self.screen.rows);
        let Some(board) = &self.screen.board else {
            let has_settings = rows.iter().any(|row| row.is_setting);
            return Vec::from_iter(has_settings.then(|| plain::SETTINGS.say(lang)));
        };
        let rules = board.record.game.variant();
        let how = match board.role {
            Role::Played => return Vec::new(),
            Role::Edited => return vec![plain::how_to_edit(rules, lang)],
            Role::Practised => plain::HOW_TO_SOLVE.say(lang),
            Role::Browsed => plain::HOW_TO_STEP.say(lang),
        };
        let focus = self.frame.key_bar.focus;
        let first = self.bindings().filter(|it| it.rank.is_some_and(|rank| rank <= 1));
        let first = first.filter(|it| Some(it.key()) != focus && it.meaning != keys::MENU);
        [how].into_iter().chain(first.map(|it| plain::key_tip(it.meaning, lang))).collect()
    }
}

/// Puts `text` in the line that `key` opens or clears, and confirms it.
fn enter(key: Key, text: &str) -> Response {
    let [first, last] = [key, Key::Enter].map(Target::Key).map(Event::Click);
    Response::sending([first, Event::Paste(text.to_owned()), last])
}
