//! The thread that does all the file work of a running game, so that no key waits for a disk.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};
use std::{env, fs, iter, mem};

use super::atomic::write_atomically;
use super::config::Config;
use super::files::{self, ReadError};
use super::mail::Mail;
use super::scan::{self, Scanner, no_home};
use super::shared_file::SharedFile;
use super::store::{Entry, GameFile, SaveError, Store};
use super::{environment, picture_file};
use crate::app::{
    Archive, Browsed, DiskError, DiskReply, DiskTask, Event, GameId, Overwrite, SavedGame, Scan,
    Ticket,
};
use crate::club::{
    LearningProgress, People, PeopleChange, Stored, StoredGame, Tournament, TournamentChange,
    is_resumable,
};
use crate::record::{Record, write_readable_game};
use crate::rules::Variant;
use crate::text::shared_file::SharedFileError;
use crate::text::storage::{self, FileWarnings, StorageError};
use crate::text::{Lang, Phrase, export};

pub(crate) struct Disk {
    /// Without a home folder there is none.
    store: Option<Store>,
    config: Config,
    progress: SharedFile<LearningProgress>,
    people: SharedFile<People>,
    /// The names, odds, clocks and safety nets of the settings file, until they are saved as people.
    pub(crate) carried_over: Vec<PeopleChange>,
    tournament: SharedFile<Option<Tournament>>,
    /// The file or folder that `plansza open` was given. No file that is there is replaced.
    source: Option<PathBuf>,
    /// The rules of the browsed games that name none.
    given_rules: Option<Variant>,
    /// Every game that this run has opened or saved.
    games: BTreeMap<GameId, OpenGame>,
    /// The game that was saved last, and whether it can be resumed.
    last_saved: Option<(GameId, bool)>,
}

pub(super) enum Request {
    Task(DiskTask),
    /// It goes through this thread so that it sees the saves before it.
    Scan(Option<(Ticket, Scan)>),
    /// Asks for [`Mail::DiskDone`].
    Report,
}

#[derive(Default)]
struct OpenGame {
    is_study: bool,
    file: Option<GameFile>,
    /// The day of its first save.
    date: Option<String>,
    /// The newest record, until it is safely on disk.
    unsaved: Option<Box<Record>>,
    /// Whether another window has taken it up. It is then never written again.
    is_taken: bool,
}

/// How the games stand when the program ends.
pub(crate) struct SaveSummary {
    pub(crate) last_game: Option<LastGame>,
    /// The games that even a last try could not save.
    pub(crate) unsaved: Vec<(DiskError, Box<Record>)>,
}

/// What there is to say of the game that was played last.
pub(crate) enum LastGame {
    Resumable,
    Taken,
}

impl OpenGame {
    fn check_is_taken(&mut self) -> bool {
        self.is_taken = self.is_taken || self.file.as_ref().is_some_and(GameFile::is_taken);
        self.is_taken
    }

    fn flush(&mut self, games: Option<&Store>) -> Result<(), DiskError> {
        let Some(record) = self.unsaved.as_ref().filter(|_| !self.is_taken) else { return Ok(()) };
        let store = games.ok_or_else(no_home)?;
        let store = if self.is_study { &store.studies() } else { store };
        let file = self.file.get_or_insert_with(|| store.new_game());
        match file.save(record) {
            Ok(()) => self.unsaved = None,
            // A study is not counted, so both windows can keep theirs.
            Err(SaveError::Taken) if self.is_study => {
                self.file = None;
                return self.flush(games);
            }
            Err(SaveError::Taken) => self.is_taken = true,
            Err(SaveError::Io(error)) => return Err(store.error(error)),
        }
        Ok(())
    }

    fn add_date(&mut self, record: &mut Record) {
        if record.tag("Date").is_none() {
            record.tags.insert(
                0,
                ("Date".into(), self.date.get_or_insert_with(environment::today).clone()),
            );
        }
    }
}

impl Disk {
    pub(crate) fn new(games: Option<PathBuf>, config: Config) -> Self {
        Self {
            progress: SharedFile::beside(games.as_deref()),
            people: SharedFile::beside(games.as_deref()),
            tournament: SharedFile::beside(games.as_deref()),
            store: games.map(Store::new),
            config,
            carried_over: Vec::new(),
            source: None,
            given_rules: None,
            games: BTreeMap::new(),
            last_saved: None,
        }
    }

    /// Reads what `plansza open` was given. `rules` hold for all that is browsed from there.
    pub(crate) fn browse(
        &mut self,
        source: &Path,
        rules: Option<Variant>,
    ) -> Result<Browsed, ReadError> {
        (self.source, self.given_rules) = (Some(source.to_owned()), rules);
        files::browse(source, rules)
    }

    /// Without a home folder nobody is known, which is no error until something is to be saved.
    pub(crate) fn people(&self) -> (People, Option<SharedFileError>) {
        let (mut people, error) = self.people.read();
        self.carried_over.iter().for_each(|change| people.apply(change));
        (people, error.filter(|_| self.store.is_some()))
    }

    fn update_people(&mut self, changes: &[PeopleChange]) -> Option<SharedFileError> {
        let error = self.people.update(&[&self.carried_over, changes].concat());
        if error.is_none() && !mem::take(&mut self.carried_over).is_empty() {
            // Settings that cannot be removed are only carried over again at the next start.
            let _ = self.config.forget_terms();
        }
        error
    }

    /// Does the requests until their sender is dropped. A save that the next one replaces is skipped.
    pub(super) fn serve(mut self, queue: &Receiver<Request>, mail: &Sender<Mail>) -> Self {
        let mut scanner = Scanner::new(self.store.clone(), mail.clone());
        let tell = |reply| drop(mail.send(Mail::App(Event::Disk(reply))));
        let saves = |request: &Request| match request {
            Request::Task(DiskTask::Save(game) | DiskTask::SaveStudy(game)) => Some(game.id),
            _ => None,
        };
        let is_check = |it: &mut Request| matches!(it, Request::Task(DiskTask::CheckOwner(_)));
        for first in queue {
            let mut waiting = Vec::from_iter(iter::once(first).chain(queue.try_iter()));
            // Only the last check matters, and the others would keep saves from being merged.
            let check = waiting.extract_if(.., is_check).last();
            let mut waiting = waiting.into_iter().chain(check).peekable();
            while let Some(request) = waiting.next() {
                let id = saves(&request);
                match request {
                    Request::Task(_) if id.is_some() && waiting.peek().and_then(saves) == id => {}
                    Request::Task(task) => self.run(task).into_iter().for_each(tell),
                    Request::Report => drop(mail.send(Mail::DiskDone)),
                    Request::Scan(scan) => {
                        // A game that was not saved would be missing from what is found.
                        if scan.is_some() && self.games.values().any(|it| it.unsaved.is_some()) {
                            tell(DiskReply::Saved(self.save_again(None)));
                        }
                        scanner.switch_to(scan);
                    }
                }
            }
        }
        self
    }

    /// Tries once more to save every game of this run.
    pub(crate) fn finish(mut self) -> SaveSummary {
        let last_game = self.last_saved.and_then(|(id, can_resume)| match self.is_taken(id) {
            true => Some(LastGame::Taken),
            false => can_resume.then_some(LastGame::Resumable),
        });
        let failure = |mut game: OpenGame| {
            let error = game.flush(self.store.as_ref()).err();
            game.unsaved.map(|record| (error.unwrap_or_else(|| boxed(StorageError::Taken)), record))
        };
        SaveSummary { last_game, unsaved: self.games.into_values().filter_map(failure).collect() }
    }

    /// Opens the game that was played last and is not over, and gives the errors met on the way.
    pub(crate) fn open_unfinished(
        &mut self,
    ) -> (Option<(SavedGame, Option<DiskError>)>, Vec<DiskError>) {
        let Some(store) = &self.store else { return (None, Vec::new()) };
        let found = scan::archive(store, |it| it.as_ref().is_ok_and(StoredGame::is_resumable));
        let Archive { unfinished, mut damaged, .. } =
            found.unwrap_or_else(|error| Archive { damaged: vec![error], ..Archive::default() });
        let opened =
            unfinished.and_then(|(path, _)| self.open(&path).map_err(|it| damaged.push(it)).ok());
        (opened, damaged)
    }

    /// The file of the last game that has moves, whether or not it is over.
    pub(crate) fn newest_game(&self) -> Result<Option<PathBuf>, DiskError> {
        let is_wanted = |entry: &Entry| !entry.as_ref().is_ok_and(|game| game.summary.plies == 0);
        let entries = self.store()?.scan(is_wanted)?;
        let newest = entries.into_iter().find(is_wanted).transpose().map_err(boxed)?;
        Ok(newest.map(|game| game.path))
    }

    /// All saved games with the last tournament's table, and any fault of that one's file.
    pub(crate) fn archive_with_tournament(
        &self,
    ) -> Result<(Archive, Option<SharedFileError>), DiskError> {
        scan::archive_with_tournament(self.store()?, |_| false)
    }

    pub(crate) fn archive(&self) -> Result<Archive, DiskError> {
        scan::archive(self.store()?, |_| false)
    }

    fn store(&self) -> Result<&Store, DiskError> {
        self.store.as_ref().ok_or_else(no_home)
    }

    /// Stores it in place of the last, and remembers its players.
    pub(crate) fn start_tournament(&mut self, new: Tournament) -> [Option<SharedFileError>; 2] {
        let names = new.players().iter().map(|player| player.name.clone()).collect();
        [
            self.update_people(&[PeopleChange::Met(names)]),
            self.tournament.update(&[TournamentChange::Start(new.into())]),
        ]
    }

    fn is_taken(&mut self, id: GameId) -> bool {
        self.games.get_mut(&id).is_some_and(OpenGame::check_is_taken)
    }

    fn run(&mut self, task: DiskTask) -> Option<DiskReply> {
        Some(match task {
            DiskTask::Save(game) => DiskReply::Saved(self.save(game)),
            DiskTask::SaveStudy(study) => {
                self.games.entry(study.id).or_default().is_study = true;
                DiskReply::Saved(self.save(study))
            }
            DiskTask::Open(path) => DiskReply::Opened(self.open(&path)),
            DiskTask::Browse(path) => {
                DiskReply::Browsed(files::browse(&path, self.given_rules).map_err(boxed))
            }
            DiskTask::Copy(game, name, overwrite) => self.copy(game, &name, overwrite),
            DiskTask::SavePicture(snapshot, name) => {
                picture_file::save(snapshot, &expanded_path(&name, "png"))
                    .map_or_else(|error| failed(export::no_picture, error), DiskReply::Written)
            }
            DiskTask::CheckOwner(id) => self.is_taken(id).then_some(DiskReply::Taken(id))?,
            DiskTask::ReadProgress => {
                let (progress, error) = self.progress.read();
                DiskReply::Progress(progress, error.map(boxed))
            }
            DiskTask::UpdateProgress(update) => {
                DiskReply::Warning(boxed(self.progress.update(&[update])?))
            }
            DiskTask::UpdatePeople(change) => {
                DiskReply::Warning(boxed(self.update_people(&[change])?))
            }
            DiskTask::UpdateTournament(change) => {
                DiskReply::Warning(boxed(self.tournament.update(&[change])?))
            }
            DiskTask::Remember(setting) => {
                // The odds of an older settings file must leave it before it names another pair.
                let _ = self.update_people(&[]);
                failed(storage::not_remembered, boxed(self.config.remember(&setting).err()?))
            }
        })
    }

    fn save(&mut self, SavedGame { id, mut record }: SavedGame) -> Result<(), DiskError> {
        // Earlier games that failed go first, so that this one stays the newest.
        let others = self.save_again(Some(id));
        let open = self.games.entry(id).or_default();
        if !open.is_study {
            let can_resume = is_resumable(record.game.result(), record.game.turns().len());
            self.last_saved = Some((id, can_resume));
        }
        open.add_date(&mut record);
        let had_failed = open.unsaved.replace(record).is_some();
        let saved = open.flush(self.store.as_ref());
        // A stale copy is dropped, but moves that a full disk had refused are printed at the end.
        open.unsaved.take_if(|_| open.is_taken && !had_failed);
        // The warning must stay for as long as any game is not on disk.
        saved.and(others)
    }

    fn save_again(&mut self, except: Option<GameId>) -> Result<(), DiskError> {
        let mut saved = Ok(());
        for (_, game) in self.games.iter_mut().filter(|&(&id, _)| Some(id) != except) {
            saved = game.flush(self.store.as_ref()).and(saved);
        }
        saved
    }

    /// A file that was edited by hand may come with a warning.
    fn open(&mut self, path: &Path) -> Result<(SavedGame, Option<DiskError>), DiskError> {
        let (mut record, file, warnings) = self.store()?.open(path).map_err(boxed)?;
        self.people.peek().rename_players(&mut record);
        let game = SavedGame::new(record);
        self.games.insert(game.id, OpenGame { file: Some(file), ..OpenGame::default() });
        Ok((game, (!warnings.is_empty()).then(|| boxed(FileWarnings(path.into(), warnings)))))
    }

    fn copy(&mut self, mut game: SavedGame, name: &Path, overwrite: Overwrite) -> DiskReply {
        let path = expanded_path(name, "pdn");
        let real = |path: &Path| fs::canonicalize(path).ok();
        let source = self.source.as_deref().and_then(real);
        if real(&path).zip(source).is_some_and(|(path, source)| path.starts_with(source)) {
            return failed(storage::no_copy, boxed(storage::SOURCE_IS_KEPT));
        }
        if let Some(open) = self.games.get_mut(&game.id).filter(|open| open.date.is_some()) {
            open.add_date(&mut game.record);
        }
        let text = write_readable_game(&game.record).map_err(io::Error::other);
        match text.and_then(|text| write_atomically(&path, &text, overwrite)) {
            Ok(()) => DiskReply::Written(std::path::absolute(&path).unwrap_or(path)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                DiskReply::FileExists(game, path)
            }
            Err(error) => failed(storage::no_copy, boxed(StorageError::At(path, error))),
        }
    }
}

/// A typed name, with `~` for the home folder and `ending` where it has none.
fn expanded_path(name: &Path, ending: &str) -> PathBuf {
    let in_home =
        name.strip_prefix("~").ok().zip(env::home_dir()).map(|(rest, home)| home.join(rest));
    let path = in_home.unwrap_or_else(|| name.to_owned());
    if path.extension().is_none() && !path.exists() { path.with_extension(ending) } else { path }
}

fn failed(sentence: fn(&str, Lang) -> String, cause: DiskError) -> DiskReply {
    DiskReply::Warning(boxed(move |lang| sentence(&cause.say(lang), lang)))
}

fn boxed(error: impl Phrase + Send + 'static) -> DiskError {
    Box::new(error)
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
        assert!(disk.browse(folder.path(), None).is_ok());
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
