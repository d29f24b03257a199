//! Stands in for the shell: it feeds events, keeps the effects, and draws into a buffer.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::{
    Answer, App, DiskTask, Effect, Event, Heading, Highlight, Job, Key, Lots, Opening, Plan, Scene,
    Seat, Setting, Settings, Target,
};
use crate::game::Game;
use crate::record::{Record, RecordFile, read_fen, write_fen};
use crate::rules::{Position, RuleSet, Square};
use crate::text::Lang;
use crate::ui::{Charset, Colours, Look, Painter};

pub(super) const COLOUR: Look = Look { colours: Colours::True, charset: Charset::Unicode };
pub(super) const PLAIN: Look = Look { colours: Colours::None, charset: Charset::Unicode };
pub(super) const ASCII: Look = Look { colours: Colours::None, charset: Charset::Ascii };

pub(super) struct Rig {
    pub(super) app: App,
    pub(super) painter: Painter,
    pub(super) size: (u16, u16),
    pub(super) now: Duration,
    /// What the file of the game in play would hold.
    pub(super) saved: Option<Box<Record>>,
    pub(super) job: Option<Job>,
    /// Every task but the saves.
    pub(super) disk: Vec<DiskTask>,
    pub(super) has_quit: bool,
}

pub(super) fn plan() -> Plan {
    Plan { lots: Lots::Skipped, seed: Some(1), ..Plan::default() }
}

pub(super) fn settings(lang: Lang) -> Settings {
    let mut settings = Settings::default();
    settings.set(Setting::Lang(lang));
    settings.set(Setting::Name(Seat::First, "Ola".into()));
    settings.set(Setting::Name(Seat::Second, "Jan".into()));
    settings
}

/// An empty FEN is the usual start.
pub(super) fn opening(rules: &str, fen: &str) -> Opening {
    let rules: RuleSet = rules.parse().unwrap();
    Opening::NewGame(if fen.is_empty() {
        Position::start(rules)
    } else {
        read_fen(fen, rules).unwrap()
    })
}

pub(super) fn record(text: &str) -> Box<Record> {
    Box::new(RecordFile::new(text).unwrap().games().next().unwrap().replay().unwrap())
}

impl Rig {
    pub(super) fn new(opening: Opening, plan: Plan, settings: Settings) -> Self {
        let mut rig = Self {
            painter: Painter::new(settings.theme, PLAIN),
            app: App::new(opening, plan, settings),
            size: (80, 24),
            now: Duration::ZERO,
            saved: None,
            job: None,
            disk: Vec::new(),
            has_quit: false,
        };
        rig.send(Event::Tick);
        rig
    }

    pub(super) fn open(opening: Opening) -> Self {
        Self::new(opening, plan(), settings(Lang::En))
    }

    pub(super) fn game(rules: &str, fen: &str) -> Self {
        Self::open(opening(rules, fen))
    }

    pub(super) fn look(&mut self, look: Look) -> &mut Self {
        self.painter = Painter::new(self.app.settings().theme, look);
        self
    }

    pub(super) fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Think(job) => self.job = Some(job),
                Effect::StopThinking => self.job = None,
                Effect::Disk(DiskTask::Save(record)) => self.saved = Some(record),
                Effect::Disk(task) => {
                    self.saved.take_if(|_| matches!(task, DiskTask::SwitchTo(_)));
                    self.disk.push(task);
                }
                Effect::Quit => self.has_quit = true,
            }
        }
        self
    }

    /// `⎋` is Esc, `⇤` Shift+Tab, `⌫` Backspace, and `⇱` and `⇲` are Home and End.
    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.send(Event::Key(match symbol {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '⇤' => Key::BackTab,
                '⎋' => Key::Esc,
                '⌫' => Key::Backspace,
                '⇱' => Key::Home,
                '⇲' => Key::End,
                '←' => Key::Arrow(Heading::Left),
                '→' => Key::Arrow(Heading::Right),
                '↑' => Key::Arrow(Heading::Up),
                '↓' => Key::Arrow(Heading::Down),
                letter => Key::Char(letter),
            }));
        }
        self
    }

    /// Types each move, and lets the last one land.
    pub(super) fn moves(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.keys(&format!("m{text}\n"));
        }
        self.keys("⎋")
    }

    pub(super) fn choose(&mut self, squares: &str) -> &mut Self {
        for square in squares.split(' ') {
            self.drag(square, square);
        }
        self
    }

    pub(super) fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let [from, to] = [from, to].map(|square| Target::Square(square.parse().unwrap()));
        self.send(Event::Click(from)).send(Event::Release(Some(to)))
    }

    pub(super) fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.draw();
        match self.painter.target_at(x, y) {
            Some(target) => self.send(Event::Click(target)),
            None => self,
        }
    }

    pub(super) fn click_on(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.find(text);
        self.click(x, y)
    }

    pub(super) fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((line[..line.find(text)?].width() as u16, y)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    pub(super) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.size = (columns, rows);
        self.send(Event::Window(Painter::window(self.size.into())))
    }

    pub(super) fn wait(&mut self, seconds: f64) -> &mut Self {
        self.now += Duration::from_secs_f64(seconds);
        self.send(Event::Tick)
    }

    pub(super) fn answer(&mut self, answer: Answer) -> &mut Self {
        let ticket = self.job.take().unwrap().ticket;
        self.send(Event::Engine(ticket, answer))
    }

    pub(super) fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.painter.draw(&self.app, &mut buffer);
        self.app.limit_scroll(self.painter.scroll_limit());
        buffer
    }

    pub(super) fn screen(&mut self) -> String {
        let buffer = self.draw();
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(self.size.0.into()).map(line).collect()
    }

    pub(super) fn says(&self) -> String {
        self.app.message().text
    }

    pub(super) fn on_screen(&self) -> &Game {
        &self.app.board().unwrap().record.game
    }

    pub(super) fn fen(&self) -> String {
        write_fen(self.on_screen().position())
    }

    pub(super) fn scene(&self) -> Scene {
        self.app.board().unwrap().scene
    }

    pub(super) fn cursor(&self) -> String {
        self.scene().cursor.unwrap().to_string()
    }

    /// The squares with a highlight, by rank and then by file.
    pub(super) fn marked(&self, highlight: Highlight) -> String {
        let scene = self.scene();
        let squares =
            scene.rules.squares().into_iter().filter(|&it| scene.highlight(it) == Some(highlight));
        squares.map(|square: Square| square.to_string()).collect::<Vec<_>>().join(" ")
    }
}
