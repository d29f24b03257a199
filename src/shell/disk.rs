//! The thread that does all the file work of a running game, so that no key waits for a disk.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::{env, fs, iter};

use super::atomic::write_atomically;
use super::config::Config;
use super::files;
use super::inbox::Mail;
use super::progress::ProgressFile;
use super::scan::{self, Scanner};
use super::store::{GameFile, Store, is_resumable};
use crate::app::{
    DiskError, DiskReply, DiskTask, Event, GameId, Overwrite, SavedGame, Scan, Ticket,
};
use crate::club::Scoreboard;
use crate::record::{Record, write_readable_game};
use crate::text::Phrase;
use crate::text::storage::{self, FileWarnings, StorageError};

pub(crate) struct Disk {
    /// Without a home folder there is none.
    store: Option<Store>,
    config: Config,
    progress: ProgressFile,
    /// The file or folder that `plansza open` was given. No file that is there is replaced.
    source: Option<PathBuf>,
    /// Every game that this run has opened or saved.
    games: BTreeMap<GameId, OpenGame>,
    /// Whether the game that was saved last can be resumed.
    can_resume: bool,
}

pub(super) enum Request {
    Task(DiskTask),
    /// It goes through this thread so that it sees the saves before it.
    Scan(Option<(Ticket, Scan)>),
}

#[derive(Default)]
struct OpenGame {
    is_study: bool,
    file: Option<GameFile>,
    /// The day of its first save.
    date: Option<String>,
    /// The newest record, until it is safely on disk.
    unsaved: Option<Box<Record>>,
}

/// How the games stand when the program ends.
pub(crate) struct SaveSummary {
    pub(crate) can_resume: bool,
    /// The games that even a last try could not save.
    pub(crate) unsaved: Vec<(DiskError, Box<Record>)>,
}

impl OpenGame {
    fn flush(&mut self, store: Option<&Store>) -> Result<(), DiskError> {
        let Some(record) = &self.unsaved else { return Ok(()) };
        let store = store.ok_or_else(no_home)?;
        let store = if self.is_study { &store.studies() } else { store };
        let file = self.file.get_or_insert_with(|| store.new_game());
        file.save(record).map_err(|error| store.error(error))?;
        self.unsaved = None;
        Ok(())
    }

    fn add_date(&mut self, record: &mut Record) {
        if record.tag("Date").is_none() {
            let today = || jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
            record.tags.insert(0, ("Date".into(), self.date.get_or_insert_with(today).clone()));
        }
    }
}

impl Disk {
    pub(crate) fn new(games: Option<PathBuf>, config: Config) -> Self {
        let progress = ProgressFile::beside(games.as_deref());
        let store = games.map(Store::new);
        Self { store, config, progress, source: None, games: BTreeMap::new(), can_resume: false }
    }

    pub(crate) fn protect(&mut self, source: &Path) {
        self.source = Some(source.to_owned());
    }

    /// The thread hands the disk back once the sender is dropped and every task is done.
    pub(super) fn spawn(
        mut self,
        mail: Sender<Mail>,
    ) -> io::Result<(Sender<Request>, JoinHandle<Self>)> {
        let (requests, queue) = mpsc::channel();
        let saves = |request: &Request| match request {
            Request::Task(DiskTask::Save(game) | DiskTask::SaveStudy(game)) => Some(game.id),
            _ => None,
        };
        let thread = thread::Builder::new().name("disk".into()).spawn(move || {
            let mut scanner = Scanner::new(self.store.clone(), mail.clone());
            while let Ok(first) = queue.recv() {
                let mut waiting = iter::once(first).chain(queue.try_iter()).peekable();
                while let Some(request) = waiting.next() {
                    let id = saves(&request);
                    let is_overtaken = id.is_some() && waiting.peek().and_then(saves) == id;
                    match request {
                        Request::Task(_) if is_overtaken => {}
                        Request::Task(task) => {
                            let reply = self.run(task).map(|it| Mail::App(Event::Disk(it)));
                            reply.into_iter().for_each(|reply| drop(mail.send(reply)));
                        }
                        Request::Scan(scan) => scanner.switch_to(scan),
                    }
                }
            }
            self
        })?;
        Ok((requests, thread))
    }

    /// Tries once more to save every game of this run.
    pub(crate) fn finish(self) -> SaveSummary {
        let failure = |mut game: OpenGame| game.flush(self.store.as_ref()).err().zip(game.unsaved);
        let unsaved = self.games.into_values().filter_map(failure).collect();
        SaveSummary { can_resume: self.can_resume, unsaved }
    }

    /// Opens the game that was played last and is not over, and gives the faults met on the way.
    pub(crate) fn open_unfinished(
        &mut self,
    ) -> (Option<(SavedGame, Option<DiskError>)>, Vec<DiskError>) {
        let (game, mut damaged) = scan::unfinished(self.store.as_ref(), || true);
        let opened =
            game.and_then(|(path, _)| self.open(&path).map_err(|it| damaged.push(it)).ok());
        (opened, damaged)
    }

    pub(crate) fn scores(&self) -> Result<Scoreboard, DiskError> {
        scan::scores(self.store.as_ref(), || true)
    }

    fn run(&mut self, task: DiskTask) -> Option<DiskReply> {
        Some(match task {
            DiskTask::Save(game) => DiskReply::Saved(self.save(game)),
            DiskTask::SaveStudy(study) => {
                self.games.entry(study.id).or_default().is_study = true;
                DiskReply::Saved(self.save(study))
            }
            DiskTask::Open(path) => DiskReply::Opened(self.open(&path)),
            DiskTask::Browse(path) => DiskReply::Browsed(files::browse(&path).map_err(fault)),
            DiskTask::Copy(game, name, overwrite) => self.copy(game, &name, overwrite),
            DiskTask::ReadProgress => {
                let (progress, trouble) = self.progress.read();
                DiskReply::Progress(Some(progress), trouble.map(fault))
            }
            DiskTask::UpdateProgress(update) => {
                DiskReply::Progress(None, Some(fault(self.progress.update(&update)?)))
            }
            DiskTask::Remember(setting) => {
                DiskReply::NotRemembered(fault(self.config.remember(&setting).err()?))
            }
        })
    }

    fn save(&mut self, SavedGame { id, mut record }: SavedGame) -> Result<(), DiskError> {
        // Earlier games that failed go first, so that this one stays the newest.
        let mut others = Ok(());
        for (_, earlier) in self.games.iter_mut().filter(|&(&other, _)| other != id) {
            others = earlier.flush(self.store.as_ref()).and(others);
        }
        let open = self.games.entry(id).or_default();
        if !open.is_study {
            self.can_resume = is_resumable(&record);
        }
        open.add_date(&mut record);
        open.unsaved = Some(record);
        // The warning must stay for as long as any game is not on disk.
        open.flush(self.store.as_ref()).and(others)
    }

    /// A file that was edited by hand may come with a warning.
    fn open(&mut self, path: &Path) -> Result<(SavedGame, Option<DiskError>), DiskError> {
        let (record, file, warnings) =
            self.store.as_ref().ok_or_else(no_home)?.open(path).map_err(fault)?;
        let game = SavedGame::new(record);
        self.games.insert(game.id, OpenGame { file: Some(file), ..OpenGame::default() });
        Ok((game, (!warnings.is_empty()).then(|| fault(FileWarnings(path.into(), warnings)))))
    }

    fn copy(&mut self, mut game: SavedGame, name: &Path, overwrite: Overwrite) -> DiskReply {
        let path = as_meant(name);
        let real = |path: &Path| fs::canonicalize(path).ok();
        let source = self.source.as_deref().and_then(real);
        if real(&path).zip(source).is_some_and(|(path, source)| path.starts_with(source)) {
            return DiskReply::Copied(Err(fault(storage::SOURCE_IS_KEPT)));
        }
        if let Some(open) = self.games.get_mut(&game.id).filter(|open| open.date.is_some()) {
            open.add_date(&mut game.record);
        }
        let text = write_readable_game(&game.record).map_err(io::Error::other);
        match text.and_then(|text| write_atomically(&path, &text, overwrite)) {
            Ok(()) => DiskReply::Copied(Ok(std::path::absolute(&path).unwrap_or(path))),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                DiskReply::FileExists(game, path)
            }
            Err(error) => DiskReply::Copied(Err(fault(StorageError::At(path, error)))),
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

fn fault(cause: impl Phrase + Send + 'static) -> DiskError {
    Box::new(cause)
}

fn no_home() -> DiskError {
    fault(StorageError::NoHome)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::record::write_game;
    use crate::rules::Variant;

    fn one_move() -> Record {
        let mut game = Game::new(Variant::BOX.start());
        game.play(game.position().legal_moves()[0]).unwrap();
        Record::new(game)
    }

    #[test]
    fn a_game_that_could_not_be_read_back_leaves_its_last_good_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut disk = Disk::new(Some(folder.path().into()), Config(None));
        let mut game = SavedGame::new(one_move());
        assert!(disk.save(game.clone()).is_ok());

        game.record.players.white.name = "a".repeat(5 << 20);
        let said = disk.save(game).unwrap_err().say(crate::text::Lang::Pl);
        assert!(said.starts_with("zapis partii przekracza limit 4 MiB"), "{said}");
        assert!(disk.open_unfinished().0.is_some());
        assert_eq!(disk.finish().unsaved.len(), 1);
    }

    #[test]
    fn a_game_edited_by_hand_opens_with_its_warning() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.pdn"), "1. c3-d4 b6-a5\n3. g3-h4 *").unwrap();
        let mut disk = Disk::new(Some(folder.path().into()), Config(None));
        let said = disk.open_unfinished().0.unwrap().1.unwrap().say(crate::text::Lang::En);
        assert_eq!(said, "a.pdn:2: warning: game 1: move 2 is missing");
    }

    #[test]
    fn a_copy_replaces_no_file_of_an_opened_folder() {
        let folder = tempfile::tempdir().unwrap();
        let (old, new) = (folder.path().join("old.pdn"), folder.path().join("new.pdn"));
        fs::write(&old, "kept").unwrap();
        let mut disk = Disk::new(None, Config(None));
        disk.protect(folder.path());
        for path in [&old, &new] {
            disk.copy(SavedGame::new(one_move()), path, Overwrite::Replace);
        }
        assert_eq!(fs::read_to_string(old).unwrap(), "kept");
        assert!(new.exists());
    }

    #[test]
    fn equal_games_keep_their_own_files() {
        let folder = tempfile::tempdir().unwrap();
        let mut disk = Disk::new(Some(folder.path().into()), Config(None));
        let paths = ["a.pdn", "b.pdn"].map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, write_game(&one_move())).unwrap());
        let [mut first, _] = paths.each_ref().map(|path| disk.open(path).ok().unwrap().0);

        first.record.players.white.name = "Ola".into();
        assert!(disk.save(first).is_ok());
        let is_renamed = paths.map(|path| fs::read_to_string(path).unwrap().contains("Ola"));
        assert_eq!(is_renamed, [true, false]);
    }
}
