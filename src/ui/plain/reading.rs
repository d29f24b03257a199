//! What a frame shows, in words.

use super::board::{Board, Role};
use crate::app::{
    Content, Footer, Frame, GameListView, Highlight, Key, Lead, Listing, MenuView, Message, Origin,
    PanelContent, Popup, RowView, Target, TextPopup, Tone, Way,
};
use crate::text::game_list::Listed;
use crate::text::{Lang, Phrase, menus, plain, play, scores, storage, tournament};

/// How many entries of a list are read at a time.
const PAGE: usize = 10;

/// A screen or a dialog, in the order in which it is read.
#[derive(Clone, Default)]
pub(super) struct Reading {
    /// It also tells one screen from another.
    title: String,
    text: Vec<String>,
    /// The table of a tournament.
    pub(super) standings: Vec<String>,
    pub(super) board: Option<Board>,
    pub(super) status: String,
    /// What to do now.
    task: Vec<String>,
    pub(super) rows: Vec<Row>,
}

/// A row of a menu, or an entry of a list.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) number: usize,
    pub(super) label: String,
    pub(super) line: String,
    pub(super) about: String,
    pub(super) target: Target,
    pub(super) is_setting: bool,
}

impl Reading {
    fn titled(title: &str, rows: Vec<Row>) -> Self {
        Self { title: plain::title(title, &[]), rows, ..Self::default() }
    }

    pub(super) fn of_screen(frame: &Frame<'_>, is_busy: bool, lang: Lang) -> Self {
        let mut reading = Self::of_content(&frame.content, lang);
        // By ear no row is selected, so the line that explains one is not read.
        if let Footer::Message(message) = &frame.footer
            && message.tone != Tone::Question
            && !reading.rows.iter().any(|row| row.about == message.text)
        {
            // A crowning is told with its move.
            let told = reading.board.iter().flat_map(|board| board.explanations(lang));
            let status = told.fold(spoken(message, lang), |status, it| status.replace(&it, ""));
            status.trim().clone_into(&mut reading.status);
        }
        match &reading.board {
            Some(board) if board.is_over() => {
                reading.status += &format!(" {}", plain::AFTER_THE_END.of(lang));
            }
            Some(board) if is_busy && board.role == Role::Browsed => {
                reading.task.push(play::THINKING.say(lang));
                reading.rows.clear();
            }
            _ => {}
        }
        if let Content::Panel(view) = &frame.content {
            let squares = view.scene.rules.squares().into_iter();
            // The cursor's own piece is marked only for the eye.
            let marked = squares.filter(|&it| {
                view.scene.highlight(it) == Some(Highlight::Hint) && view.scene.cursor != Some(it)
            });
            let unnamed = marked.filter(|square| !reading.status.contains(&square.to_string()));
            reading.task.extend(unnamed.map(|square| plain::marked(square, lang)));
        }
        if frame.key_bar.focus == Some(Key::Enter) {
            let enter = frame.key_bar.bindings.iter().find(|it| it.has(Key::Enter));
            reading.task.extend(enter.map(|it| plain::press_enter(it.meaning.brief, lang)));
        }
        reading
    }

    fn of_content(content: &Content<'_>, lang: Lang) -> Self {
        match content {
            Content::Start(menu) => Self::titled(menus::START_MENU.of(lang), rows(menu, lang)),
            Content::Rules(view) => Self::titled(view.title.of(lang), rows(&view.menu, lang)),
            Content::Menu(page) => {
                let standings =
                    page.crosstable.iter().flat_map(|it| tournament::standings(it, lang));
                let (title, rows) =
                    (plain::title(page.title, &page.heading), rows(&page.menu, lang));
                Self { title, standings: standings.collect(), rows, ..Self::default() }
            }
            Content::GameList(list) => Self::of_list(list, lang),
            Content::Game(view) => {
                let board = Board::of_record(view);
                let side_line = view.side_line.map(|it| plain::title(it.title.of(lang), &[]));
                let text = match board.role {
                    Role::Played => Some(plain::how_to_move(view.record.game.variant(), lang)),
                    _ => side_line,
                };
                let title = plain::introduction(view.record, view.review.is_some(), lang);
                Self { title, text: Vec::from_iter(text), board: Some(board), ..Self::default() }
            }
            Content::Study(view) => Self {
                board: Some(Board::of_game(view.game, Role::Browsed)),
                task: vec![plain::title(&view.choices_title, &[])],
                ..Self::titled(view.title, rows(&view.choices, lang))
            },
            Content::Panel(view) => {
                let board = match &view.game {
                    Some(game) => Board::of_game(game, Role::Practised),
                    None => Board::of_scene(&view.scene),
                };
                let mut reading = Self::titled(&view.heading, Vec::new());
                match &view.panel {
                    PanelContent::Blank => {}
                    PanelContent::Menu(menu) => reading.rows = rows(menu, lang),
                    PanelContent::Task { text, task, progress, .. } => {
                        reading.text.push(plain::title(progress, &[]));
                        reading.text.extend(text.lines().map(String::from));
                        reading.task.push(plain::without_keys(task, lang));
                    }
                }
                Self { board: Some(board), ..reading }
            }
        }
    }

    fn of_list(list: &GameListView<'_>, lang: Lang) -> Self {
        let page = list.shown.iter().enumerate().skip(list.selected / PAGE * PAGE).take(PAGE);
        let rows = page.map(|(index, &it)| entry(index, &list.listings[it], list.listed, lang));
        let reading = Self::titled(&list.title, rows.collect());
        let text = match &reading.rows[..] {
            [] => vec![list.when_empty.to_owned()],
            [.., last] if list.shown.len() > PAGE => {
                let first = last.number + 1 - reading.rows.len();
                vec![plain::page_of_list(first, last.number, list.shown.len(), lang)]
            }
            _ => Vec::new(),
        };
        Self { text, ..reading }
    }

    /// The menu, the question or the line of text that is open over the screen.
    pub(super) fn of_dialog(frame: &Frame<'_>, lang: Lang) -> Option<Self> {
        let status = match (&frame.popup, &frame.footer) {
            (Some(Popup::Menu(menu)), _) => {
                let title = menu.parent.as_deref().unwrap_or(menus::MENU.of(lang));
                return Some(Self::titled(title, rows(menu, lang)));
            }
            (_, Footer::Typing(line)) => {
                plain::prompt(line.label, &[line.text.0, line.text.1].concat(), lang)
            }
            (_, Footer::Message(it)) if it.tone == Tone::Question => {
                plain::question(&it.text, lang)
            }
            _ => return None,
        };
        Some(Self { status, ..Self::default() })
    }

    pub(super) fn is_same_place(&self, before: &Self) -> bool {
        let boards = self.board.as_ref().zip(before.board.as_ref());
        self.title == before.title && boards.is_none_or(|(now, before)| now.is_same_game(before))
    }

    /// Whether moves have been taken back since `before`.
    pub(super) fn is_behind(&self, before: &Self) -> bool {
        let boards = self.board.as_ref().zip(before.board.as_ref());
        self.is_same_place(before) && boards.is_some_and(|(now, old)| now.plies() < old.plies())
    }

    /// All of it if the place is new, and else what has changed. Some lines may be empty.
    pub(super) fn since(&self, before: &Self, notice: Option<String>, lang: Lang) -> Vec<String> {
        if !self.is_same_place(before) {
            let mut lines = [vec![self.title.clone()], self.text.clone()].concat();
            lines.extend(self.standings.clone());
            lines.extend(self.board.iter().flat_map(|board| board.opening(lang)));
            return lines.into_iter().chain(notice).chain(self.reminder(lang)).collect();
        }
        let boards = self.board.as_ref().zip(before.board.as_ref());
        let mut lines = boards.map(|(now, before)| now.since(before, lang)).unwrap_or_default();
        // Whose turn it is follows every move of a game, even if it is the same player's.
        let has_moved = boards.is_some_and(|(now, before)| now.has_been_played_since(before));
        lines.extend(self.text.iter().filter(|it| !before.text.contains(it)).cloned());
        lines.extend(notice);
        if has_moved || self.status != before.status {
            lines.push(plain::without_repeated_start(&self.status, &before.status).to_owned());
        }
        lines.extend(self.task.iter().filter(|it| !before.task.contains(it)).cloned());
        let is_new = |row: &&Row| before.rows.iter().all(|old| old.line != row.line);
        match Vec::from_iter(self.rows.iter().filter(is_new)) {
            new if 2 * new.len() > self.rows.len() => lines.extend(self.menu(lang)),
            new => lines.extend(new.iter().map(|row| row.line.clone())),
        }
        lines
    }

    /// What is wanted of the listener now.
    pub(super) fn reminder(&self, lang: Lang) -> Vec<String> {
        let lines = [self.status.clone()].into_iter().chain(self.task.clone());
        lines.chain(self.menu(lang)).filter(|line| !line.is_empty()).collect()
    }

    fn menu(&self, lang: Lang) -> Vec<String> {
        let prompt = self.rows.first().map(|_| plain::TYPE_A_NUMBER.say(lang));
        self.rows.iter().map(|row| row.line.clone()).chain(prompt).collect()
    }
}

/// Settings come last, so that the other rows keep their numbers when a setting comes or goes.
fn rows(menu: &MenuView, lang: Lang) -> Vec<Row> {
    let mut rows = Vec::from_iter(menu.rows());
    rows.sort_by_cached_key(|row| row.is_choice);
    let row = |(row, number): (&RowView, usize)| {
        let label = plain::without_number(&row.label).to_owned();
        let tick = row.is_ticked.map(|it| menus::on_or_off(it, lang));
        let value = Vec::from_iter(tick.into_iter().chain(row.value.as_deref())).join(", ");
        Row {
            number,
            line: plain::row(number, &label, &value),
            label,
            about: row.about.clone(),
            target: Target::Row(row.index, Way::On),
            is_setting: row.is_choice,
        }
    };
    rows.into_iter().zip(1..).map(row).collect()
}

fn entry(index: usize, listing: &Listing, listed: Listed, lang: Lang) -> Row {
    let mut parts = match (&listing.origin, &listing.summary) {
        (Origin::InFolder { path, .. }, _) => vec![storage::file_name(path)],
        (Origin::Saved(path), None) => vec![menus::DAMAGED.say(lang), storage::file_name(path)],
        _ => Vec::new(),
    };
    if let Some(game) = &listing.summary {
        parts.extend([listed.title(game, 80, lang), listed.result(game, 80, lang)]);
        parts.extend([
            menus::listed_game(game.variant, lang).into(),
            scores::date(&game.date, lang),
        ]);
    }
    parts.retain(|part| !part.is_empty());
    let (number, label) = (index + 1, parts.join(", "));
    let about = listing.summary.as_ref().map(|it| listed.about(it, lang)).unwrap_or_default();
    let line = plain::row(number, &label, "");
    Row { number, label, line, about, target: Target::Listed(index), is_setting: false }
}

/// A comment or a failure may quote anything, so it is read as it is.
pub(super) fn spoken(message: &Message, lang: Lang) -> String {
    match message.tone {
        Tone::Comment | Tone::Warning => plain::reworded(&message.text, lang),
        _ => plain::without_keys(&message.text, lang),
    }
}

/// A popup's text, without its pictures.
pub(super) fn page(page: &TextPopup, lang: Lang) -> Vec<String> {
    let mut lines = vec![plain::title(page.title, &[])];
    for paragraph in page.columns.iter().flat_map(|(_, paragraphs)| paragraphs) {
        if let Lead::Accent(heading) = &paragraph.lead {
            lines.push(plain::title(heading, &[]));
        }
        let text = plain::reworded(&paragraph.text, lang);
        lines.extend(text.lines().filter(|line| !line.is_empty()).map(String::from));
    }
    lines
}
