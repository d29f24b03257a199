//! Stands in for the shell: it feeds events, and keeps the effects.

use std::time::Duration;

use crate::app::{
    App, BoardView, Content, Destination, Direction, DiskTask, Effect, EngineAnswer, Event, Footer,
    Found, GameId, Highlight, Job, Key, MenuPage, NewGameOptions, PanelContent, Popup, SavedGame,
    Scan, Scene, Seat, Setting, Settings, Target, Ticket, Way, Window,
};
use crate::club::{People, Stored};
use crate::game::Game;
use crate::record::{Record, RecordFile, write_fen};
use crate::rules::{Square, Variant};
use crate::text::Lang;

pub(crate) struct Rig {
    pub(crate) app: App,
    pub(crate) size: (u16, u16),
    pub(crate) now: Duration,
    /// The last save, and the game that it was of.
    pub(crate) saved: Option<Box<Record>>,
    pub(crate) saved_id: Option<GameId>,
    pub(crate) job: Option<Job>,
    pub(crate) scan: Option<(Ticket, Scan)>,
    /// Every task but the saves.
    pub(crate) disk: Vec<DiskTask>,
    pub(crate) copied: Option<String>,
    pub(crate) has_quit: bool,
}

pub(crate) fn options() -> NewGameOptions {
    NewGameOptions { starter: Some(Seat::First), seed: Some(1), ..NewGameOptions::default() }
}

pub(crate) fn settings(lang: Lang) -> Settings {
    let mut settings = Settings::default();
    settings.set(Setting::Language(lang));
    settings.set(Setting::Name(Seat::First, "Ola".into()));
    settings.set(Setting::Name(Seat::Second, "Jan".into()));
    settings
}

/// An empty FEN is the usual start.
pub(crate) fn new_game(rules: &str, fen: &str) -> Destination {
    let rules: Variant = rules.parse().unwrap();
    Destination::NewGame(if fen.is_empty() { rules.start() } else { rules.read_fen(fen).unwrap() })
}

pub(crate) fn resumed(record: Box<Record>) -> Destination {
    Destination::Play(SavedGame { id: GameId::new(), record })
}

/// `⎋` is Esc, `⇤` Shift+Tab, `⌫` Backspace, and `⇱` and `⇲` are Home and End.
const fn key(symbol: char) -> Key {
    match symbol {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '⇤' => Key::BackTab,
        '⎋' => Key::Esc,
        '⌫' => Key::Backspace,
        '⇱' => Key::Home,
        '⇲' => Key::End,
        '←' => Key::Arrow(Direction::Left),
        '→' => Key::Arrow(Direction::Right),
        '↑' => Key::Arrow(Direction::Up),
        '↓' => Key::Arrow(Direction::Down),
        letter => Key::Char(letter),
    }
}

pub(crate) fn record(text: &str) -> Box<Record> {
    Box::new(RecordFile::new(text).unwrap().games().next().unwrap().replay().unwrap())
}

impl Rig {
    pub(crate) fn new(first: Destination, options: NewGameOptions, mut settings: Settings) -> Self {
        settings.game = options;
        let mut people = People::default();
        settings.people_changes().iter().for_each(|change| people.apply(change));
        let mut rig = Self {
            app: App::new(first, settings, people),
            size: (80, 24),
            now: Duration::ZERO,
            saved: None,
            saved_id: None,
            job: None,
            scan: None,
            disk: Vec::new(),
            copied: None,
            has_quit: false,
        };
        rig.send(Event::Tick);
        rig
    }

    pub(crate) fn open(first: Destination) -> Self {
        Self::new(first, options(), settings(Lang::En))
    }

    pub(crate) fn game(rules: &str, fen: &str) -> Self {
        Self::open(new_game(rules, fen))
    }

    pub(crate) fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Engine(job) => self.job = job,
                Effect::Scan(scan) => self.scan = scan,
                Effect::Disk(DiskTask::Save(game)) => {
                    (self.saved_id, self.saved) = (Some(game.id), Some(game.record));
                }
                Effect::Disk(DiskTask::CheckOwner(_)) => {}
                Effect::Disk(task) => self.disk.push(task),
                Effect::Copy(text) => self.copied = Some(text),
                Effect::Quit => self.has_quit = true,
            }
        }
        self
    }

    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |rig, symbol| rig.send(Event::Key(key(symbol))))
    }

    /// Sends the keys as one read.
    pub(crate) fn burst(&mut self, keys: &str) -> &mut Self {
        self.send(Event::Burst(keys.chars().map(key).collect()))
    }

    /// Types each move, and lets the last one land.
    pub(crate) fn moves(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.keys(&format!("m{text}\n"));
        }
        self.send(Event::Click(Target::Inside))
    }

    pub(crate) fn choose(&mut self, squares: &str) -> &mut Self {
        for square in squares.split(' ') {
            self.drag(square, square);
        }
        self
    }

    pub(crate) fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let [from, to] = [from, to].map(|square| Target::Square(square.parse().unwrap()));
        self.send(Event::Click(from)).send(Event::Release(Some(to)))
    }

    /// Clicks the row of the open menu whose label starts so.
    pub(crate) fn pick(&mut self, label: &str) -> &mut Self {
        let frame = self.app.frame();
        let menu = match (frame.popup, frame.content) {
            (Some(Popup::Menu(menu)), _)
            | (None, Content::Start(menu) | Content::Menu(MenuPage { menu, .. })) => menu,
            (None, Content::Panel(view)) => match view.panel {
                PanelContent::Menu(menu) => menu,
                _ => panic!("the panel has no rows"),
            },
            _ => panic!("no menu is open"),
        };
        let row = menu.rows().find(|row| row.label.starts_with(label));
        let row = row.unwrap_or_else(|| {
            panic!("no {label:?} in {:?}", Vec::from_iter(menu.rows().map(|row| &row.label)))
        });
        self.send(Event::Click(Target::Row(row.index, Way::On)))
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.size = (columns, rows);
        self.send(Event::Resize(Window { columns, rows }))
    }

    pub(crate) fn wait(&mut self, seconds: f64) -> &mut Self {
        self.now += Duration::from_secs_f64(seconds);
        self.send(Event::Tick)
    }

    pub(crate) fn answer(&mut self, answer: EngineAnswer) -> &mut Self {
        let ticket = self.job.take().unwrap().ticket;
        self.send(Event::Engine(ticket, answer))
    }

    pub(crate) fn found(&mut self, found: Found) -> &mut Self {
        let (ticket, _) = self.scan.unwrap();
        self.send(Event::Scan(ticket, found))
    }

    pub(crate) fn says(&self) -> String {
        match self.app.frame().footer {
            Footer::Message(message) => message.whole(),
            Footer::Typing(typing) => typing.candidates.join(" "),
        }
    }

    pub(crate) fn board(&self) -> BoardView<'_> {
        let Content::Game(board) = self.app.frame().content else { panic!("no game is shown") };
        *board
    }

    pub(crate) fn on_screen(&self) -> &Game {
        &self.board().record.game
    }

    pub(crate) fn fen(&self) -> String {
        write_fen(self.on_screen().position())
    }

    pub(crate) fn scene(&self) -> Scene {
        self.board().scene
    }

    pub(crate) fn cursor(&self) -> String {
        self.scene().cursor.unwrap().to_string()
    }

    /// The squares with a highlight, by rank and then by file.
    pub(crate) fn marked(&self, highlight: Highlight) -> String {
        let scene = self.scene();
        let squares =
            scene.rules.squares().into_iter().filter(|&it| scene.highlight(it) == Some(highlight));
        squares.map(|square: Square| square.to_string()).collect::<Vec<_>>().join(" ")
    }
}
