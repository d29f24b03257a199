//! The thread that does all the file work of a running game, so that no key waits for a disk.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::{env, fs, iter};

use super::atomic::write_atomically;
use super::config::Config;
use super::inbox::Mail;
use super::store::{GameFile, Store};
use crate::app::{DiskNews, DiskTask, Event, Fault, Listing, Overwrite, SaveFile};
use crate::record::{Record, write_game};
use crate::text::Phrase;
use crate::text::storage::{self, DiskFault};

pub(crate) struct Disk {
    /// Without a home folder there is none.
    store: Option<Store>,
    config: Config,
    /// The record that `plansza open` was given, which is never written.
    source: Option<PathBuf>,
    in_play: Kept,
    /// Earlier games of this run that are not safely on disk.
    stranded: Vec<Kept>,
    /// The games that were read since the last switch, any of which may be taken up.
    read: Vec<(Record, GameFile)>,
}

/// A game with its file. It has neither before its first move.
#[derive(Default)]
struct Kept {
    file: Option<GameFile>,
    record: Option<Box<Record>>,
}

impl Kept {
    /// It writes nothing if the file already has the record.
    fn save(&mut self, store: Option<&Store>) -> Result<(), Fault> {
        let Some(record) = &self.record else { return Ok(()) };
        let store = store.ok_or_else(no_home)?;
        let saved = self.file.get_or_insert_with(|| store.new_game()).save(record);
        saved.map_err(|error| fault_in(store, error))
    }

    /// A game is dated by its first save.
    fn date(&self, record: &mut Record) {
        if record.tag("Date").is_none() {
            let first = self.record.as_ref().and_then(|it| it.tag("Date")).map(String::from);
            let today = || jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
            record.tags.insert(0, ("Date".into(), first.unwrap_or_else(today)));
        }
    }
}

impl Disk {
    pub(crate) fn new(games: Option<PathBuf>, config: Config) -> Self {
        Self {
            store: games.map(Store::new),
            config,
            source: None,
            in_play: Kept::default(),
            stranded: Vec::new(),
            read: Vec::new(),
        }
    }

    pub(crate) fn protect(&mut self, source: &Path) {
        self.source = Some(source.to_owned());
    }

    /// The thread hands the disk back once the sender is dropped and every task is done.
    pub(super) fn spawn(
        mut self,
        mail: Sender<Mail>,
    ) -> io::Result<(Sender<DiskTask>, JoinHandle<Self>)> {
        let (tasks, queue) = mpsc::channel();
        let is_save = |task: &DiskTask| matches!(task, DiskTask::Save(_));
        let thread = thread::Builder::new().name("disk".into()).spawn(move || {
            while let Ok(first) = queue.recv() {
                let mut waiting = iter::once(first).chain(queue.try_iter()).peekable();
                while let Some(task) = waiting.next() {
                    let is_overtaken = is_save(&task) && waiting.peek().is_some_and(is_save);
                    if !is_overtaken && let Some(news) = self.run(task) {
                        let _ = mail.send(Mail::App(Event::Disk(news)));
                    }
                }
            }
            self
        })?;
        Ok((tasks, thread))
    }

    /// Tries once more to save every game of this run, and gives those that still fail.
    pub(crate) fn finish(self) -> Vec<(Fault, Box<Record>)> {
        let failure = |mut game: Kept| game.save(self.store.as_ref()).err().zip(game.record);
        self.stranded.into_iter().chain([self.in_play]).filter_map(failure).collect()
    }

    fn run(&mut self, task: DiskTask) -> Option<DiskNews> {
        Some(match task {
            DiskTask::SwitchTo(file) => {
                self.switch_to(file);
                return None;
            }
            DiskTask::Save(mut record) => {
                // These go first, so that the game in play stays the newest.
                self.stranded.retain_mut(|game| game.save(self.store.as_ref()).is_err());
                self.in_play.date(&mut record);
                self.in_play.record = Some(record);
                DiskNews::Saved(self.in_play.save(self.store.as_ref()))
            }
            DiskTask::FindUnfinished => {
                let (game, damaged) = self.find_unfinished();
                DiskNews::Unfinished { game, damaged }
            }
            DiskTask::List => DiskNews::Listed(self.list()),
            DiskTask::Open(path) => DiskNews::Opened(self.open(&path)),
            DiskTask::Copy(record, name, overwrite) => self.copy(record, &name, overwrite),
            DiskTask::Remember(setting) => {
                DiskNews::NotRemembered(fault(self.config.remember(&setting).err()?))
            }
        })
    }

    fn switch_to(&mut self, file: SaveFile) {
        let file = match file {
            SaveFile::New => None,
            SaveFile::Of(record) => {
                self.read.drain(..).rfind(|(read, _)| *read == *record).map(|(_, file)| file)
            }
        };
        let mut last = std::mem::replace(&mut self.in_play, Kept { file, record: None });
        if last.save(self.store.as_ref()).is_err() {
            self.stranded.push(last);
        }
    }

    /// The game that was played last and is not over, and the faults met on the way to it.
    pub(crate) fn find_unfinished(&mut self) -> (Option<Box<Record>>, Vec<Fault>) {
        let Some(store) = &self.store else { return (None, Vec::new()) };
        match store.newest_unfinished() {
            Ok(found) => {
                let record = found.game.map(|(record, file)| self.hand_out(record, file));
                (record, found.damaged.into_iter().map(fault).collect())
            }
            Err(error) => (None, vec![fault_in(store, error)]),
        }
    }

    fn list(&self) -> Result<Vec<Listing>, Fault> {
        let store = self.store.as_ref().ok_or_else(no_home)?;
        store.list().map_err(|error| fault_in(store, error))
    }

    fn open(&mut self, path: &Path) -> Result<Box<Record>, Fault> {
        let (record, file) = self.store.as_ref().ok_or_else(no_home)?.open(path).map_err(fault)?;
        Ok(self.hand_out(record, file))
    }

    fn hand_out(&mut self, record: Record, file: GameFile) -> Box<Record> {
        self.read.push((record.clone(), file));
        Box::new(record)
    }

    fn copy(&self, mut record: Box<Record>, name: &Path, overwrite: Overwrite) -> DiskNews {
        let path = as_meant(name);
        let real = |path: &Path| fs::canonicalize(path).ok();
        if real(&path).is_some_and(|path| Some(path) == self.source.as_deref().and_then(real)) {
            return DiskNews::Copied(Err(fault(storage::SOURCE_IS_KEPT)));
        }
        if self.in_play.record.as_ref().is_some_and(|it| it.game.turns() == record.game.turns()) {
            self.in_play.date(&mut record);
        }
        match write_atomically(&path, &write_game(&record), overwrite) {
            Ok(()) => DiskNews::Copied(Ok(std::path::absolute(&path).unwrap_or(path))),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                DiskNews::InTheWay(record, path)
            }
            Err(error) => DiskNews::Copied(Err(fault(DiskFault::At(path, error)))),
        }
    }
}

/// A typed name, with `~` for the home folder and `.pdn` where it has no extension.
fn as_meant(name: &Path) -> PathBuf {
    let in_home =
        name.strip_prefix("~").ok().zip(env::home_dir()).map(|(rest, home)| home.join(rest));
    let path = in_home.unwrap_or_else(|| name.to_owned());
    if path.extension().is_none() && !path.exists() { path.with_extension("pdn") } else { path }
}

fn fault(cause: impl Phrase + Send + 'static) -> Fault {
    Box::new(cause)
}

fn fault_in(store: &Store, error: io::Error) -> Fault {
    fault(DiskFault::At(store.folder().into(), error))
}

fn no_home() -> Fault {
    fault(DiskFault::NoHome)
}
