//! Searches through the saved games. Each has a thread of its own, which nothing waits for.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;

use super::mail::Mail;
use super::shared_file::SharedFile;
use super::store::{Entry, Store};
use crate::app::{Archive, DiskError, DiskReply, Event, Found, Listing, Origin, Scan, Ticket};
use crate::club::{Crosstable, People, Scoreboard, StoredGame, Tournament};
use crate::engine::Stop;
use crate::text::shared_file::SharedFileError;
use crate::text::storage::StorageError;

pub(super) struct Scanner {
    store: Option<Store>,
    mail: Sender<Mail>,
    /// The signal of the newest scan.
    stop: Stop,
}

impl Scanner {
    pub(super) fn new(store: Option<Store>, mail: Sender<Mail>) -> Self {
        Self { store, mail, stop: Stop::new() }
    }

    /// Stops the scan that is running, and starts this one if there is one.
    pub(super) fn switch_to(&mut self, scan: Option<(Ticket, Scan)>) {
        std::mem::replace(&mut self.stop, Stop::new()).request();
        let Some((ticket, scan)) = scan else { return };
        let (store, stop, mail) = (self.store.clone(), self.stop.clone(), self.mail.clone());
        let search = move || {
            let is_last = |_: &Entry| stop.is_requested();
            let tell = |event| drop(mail.send(Mail::App(event)));
            let found = store.ok_or_else(no_home).and_then(|store| match scan {
                Scan::Scores => {
                    let (archive, error) = archive_with_tournament(&store, is_last)?;
                    error
                        .into_iter()
                        .for_each(|it| tell(Event::Disk(DiskReply::Warning(Box::new(it)))));
                    Ok(Found::Scores(archive.into()))
                }
                Scan::All => list(&store, is_last),
                Scan::Studies => list(&store.studies(), is_last),
            });
            tell(Event::Scan(ticket, found.unwrap_or_else(Found::Failure)));
        };
        if let Err(error) = thread::Builder::new().name("scan".into()).spawn(search) {
            let _ = self.mail.send(Mail::App(Event::Scan(ticket, Found::Failure(Box::new(error)))));
        }
    }
}

/// Goes through the saved games, the last played first, until `is_last` holds.
pub(super) fn archive(
    store: &Store,
    is_last: impl Fn(&Entry) -> bool,
) -> Result<Archive, DiskError> {
    let mut archive = Archive::default();
    for entry in entries(store, is_last)? {
        let entry = entry.and_then(|game: StoredGame| {
            if archive.unfinished.is_none() && game.is_resumable() {
                archive.unfinished = Some((game.path.clone(), store.open(&game.path)?.0.into()));
            }
            Ok(game)
        });
        match entry {
            Ok(game) => archive.games.push(game),
            Err(error) if archive.unfinished.is_none() => archive.damaged.push(Box::new(error)),
            Err(error) => archive.damaged_earlier.push(Box::new(error)),
        }
    }
    archive.scoreboard = Scoreboard::new(archive.games.iter().map(|game| game.summary.clone()));
    Ok(archive)
}

/// Also works the last tournament's table out from the games, and gives any fault of its file.
pub(super) fn archive_with_tournament(
    store: &Store,
    is_last: impl Fn(&Entry) -> bool,
) -> Result<(Archive, Option<SharedFileError>), DiskError> {
    let (mut archive, folder) = (archive(store, is_last)?, Some(store.folder.as_path()));
    let (last, error) = SharedFile::<Option<Tournament>>::beside(folder).read();
    let table = |it| Crosstable::new(it, &archive.games, &SharedFile::beside(folder).peek());
    archive.tournament = last.and_then(table).map(Arc::new);
    Ok((archive, error))
}

fn list(store: &Store, is_last: impl Fn(&Entry) -> bool) -> Result<Found, DiskError> {
    let listing = |entry: Entry| match entry {
        Ok(game) => Listing { origin: Origin::Saved(game.path), summary: Some(game.summary) },
        Err(error) => Listing { origin: Origin::Saved(error.path), summary: None },
    };
    Ok(Found::List(entries(store, is_last)?.into_iter().map(listing).collect()))
}

/// The store's games, with each name as it has since been corrected.
fn entries(store: &Store, is_last: impl Fn(&Entry) -> bool) -> Result<Vec<Entry>, DiskError> {
    let people = SharedFile::<People>::beside(Some(&store.folder)).peek();
    let (mut entries, mut current) = (store.scan(is_last)?, HashMap::new());
    for game in entries.iter_mut().flatten() {
        for name in [&mut game.summary.players.white, &mut game.summary.players.black] {
            let known = current.entry(name.clone());
            name.clone_from(known.or_insert_with(|| people.current_name(name).to_owned()));
        }
    }
    Ok(entries)
}

pub(super) fn no_home() -> DiskError {
    Box::new(StorageError::NoHome)
}
