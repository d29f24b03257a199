//! The thread that does all the file work of a running game, so that no key waits for a disk.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::{env, fs};

use super::config::Config;
use super::files::write_atomically;
use super::inbox::Mail;
use super::store::{GameFile, Listed, Store};
use crate::app::{DiskNews, DiskTask, Event, Fault, Listing, Origin};
use crate::record::{Overwrite, Record, write_game};
use crate::text::Phrase;
use crate::text::storage::{self, DiskFault};

pub(crate) struct Disk {
    /// Without a home folder there is none.
    store: Option<Store>,
    config: Config,
    /// The record that `plansza open` was given, which is never written.
    source: Option<PathBuf>,
    file: Option<GameFile>,
    /// The file of the unfinished game that was last found.
    found: Option<GameFile>,
    /// The game in play as it was last given, with its date.
    latest: Option<Box<Record>>,
}

impl Disk {
    pub(crate) fn new(games: Option<PathBuf>, config: Config) -> Self {
        Self {
            store: games.map(Store::new),
            config,
            source: None,
            file: None,
            found: None,
            latest: None,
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
        let thread = thread::Builder::new().name("disk".into()).spawn(move || {
            while let Ok(first) = queue.recv() {
                let mut waiting = std::iter::once(first).chain(queue.try_iter()).peekable();
                while let Some(task) = waiting.next() {
                    let is_save = |task: &DiskTask| matches!(task, DiskTask::Save(_));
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

    fn run(&mut self, task: DiskTask) -> Option<DiskNews> {
        match task {
            DiskTask::BeginFile => (self.file, self.latest) = (None, None),
            DiskTask::ContinueFile => (self.file, self.latest) = (self.found.take(), None),
            DiskTask::Save(record) => return Some(DiskNews::Saved(self.save(record))),
            DiskTask::FindUnfinished => {
                let (game, damaged) = self.find_unfinished();
                return Some(DiskNews::Unfinished { game, damaged });
            }
            DiskTask::List => return Some(DiskNews::Listed(self.list())),
            DiskTask::Open(path) => {
                return Some(DiskNews::Opened(Store::open(&path).map(Box::new).map_err(fault)));
            }
            DiskTask::Copy(record, name, overwrite) => {
                return Some(self.copy(record, &name, overwrite));
            }
            DiskTask::Remember(setting) => {
                return self
                    .config
                    .remember(&setting)
                    .err()
                    .map(|it| DiskNews::NotRemembered(fault(it)));
            }
        }
        None
    }

    /// The game that was played last and is not over, and the faults met on the way to it.
    pub(crate) fn find_unfinished(&mut self) -> (Option<Box<Record>>, Vec<Fault>) {
        let Some(store) = &self.store else { return (None, Vec::new()) };
        match store.newest_unfinished() {
            Ok(found) => {
                let record;
                (record, self.found) = found.game.unzip();
                (record.map(Box::new), found.damaged.into_iter().map(fault).collect())
            }
            Err(error) => (None, vec![fault(DiskFault::At(store.folder().into(), error))]),
        }
    }

    /// It writes nothing if the file already has this record.
    pub(crate) fn save(&mut self, mut record: Box<Record>) -> Result<(), Fault> {
        self.date(&mut record);
        let record = self.latest.insert(record);
        let store = self.store.as_ref().ok_or_else(|| fault(DiskFault::NoHome))?;
        let saved = self.file.get_or_insert_with(|| store.new_game()).save(record);
        saved.map_err(|error| fault(DiskFault::At(store.folder().into(), error)))
    }

    /// A game is dated by its first save.
    fn date(&self, record: &mut Record) {
        if record.tag("Date").is_some() {
            return;
        }
        let earlier = self.latest.as_ref().and_then(|latest| latest.tag("Date")).map(String::from);
        let date =
            earlier.unwrap_or_else(|| jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string());
        record.tags.insert(0, ("Date".into(), date));
    }

    fn list(&self) -> Result<Vec<Listing>, Fault> {
        let store = self.store.as_ref().ok_or_else(|| fault(DiskFault::NoHome))?;
        let games =
            store.list().map_err(|error| fault(DiskFault::At(store.folder().into(), error)))?;
        let listing = |Listed { path, summary }| Listing { origin: Origin::Saved(path), summary };
        Ok(games.into_iter().map(listing).collect())
    }

    fn copy(&self, mut record: Box<Record>, name: &Path, overwrite: Overwrite) -> DiskNews {
        let path = as_meant(name);
        let real = |path: &Path| fs::canonicalize(path).ok();
        if real(&path).is_some_and(|path| Some(path) == self.source.as_deref().and_then(real)) {
            return DiskNews::Copied(Err(fault(storage::SOURCE_IS_KEPT)));
        }
        if self.latest.as_ref().is_some_and(|latest| latest.game.turns() == record.game.turns()) {
            self.date(&mut record);
        }
        match write_atomically(&path, &write_game(&record), overwrite) {
            Ok(()) => DiskNews::Copied(Ok(std::path::absolute(&path).unwrap_or(path))),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => DiskNews::InTheWay(path),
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
