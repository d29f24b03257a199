//! Searches through the saved games. Each has a thread of its own, which nothing waits for.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread;

use super::inbox::Mail;
use super::store::Store;
use crate::app::{DiskError, Event, Found, Scan, Ticket};
use crate::club::Scoreboard;
use crate::engine::Stop;
use crate::record::Record;
use crate::text::storage::StorageError;

/// The first page fills any window. The later ones are larger, since each costs a frame.
const FIRST_PAGE: usize = 50;
const LATER_PAGES: usize = 2000;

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
            let report = |found| drop(mail.send(Mail::App(Event::Scan(ticket, found))));
            let goes_on = || !stop.is_requested();
            match scan {
                Scan::Unfinished => {
                    let (game, damaged) = unfinished(store.as_ref(), goes_on);
                    report(Found::Unfinished { game, damaged });
                }
                Scan::Scores => {
                    report(
                        scores(store.as_ref(), goes_on).map_or_else(Found::Failure, Found::Scores),
                    );
                }
                Scan::All | Scan::Studies => {
                    let store =
                        if scan == Scan::All { store } else { store.map(|it| it.studies()) };
                    if let Err(fault) = list(store.as_ref(), goes_on, report) {
                        report(Found::Failure(fault));
                    }
                }
            }
        };
        if let Err(error) = thread::Builder::new().name("scan".into()).spawn(search) {
            let _ = self.mail.send(Mail::App(Event::Scan(ticket, Found::Failure(Box::new(error)))));
        }
    }
}

/// The game that was played last and is not over, and the faults met on the way to it.
pub(super) fn unfinished(
    store: Option<&Store>,
    goes_on: impl Fn() -> bool,
) -> (Option<(PathBuf, Box<Record>)>, Vec<DiskError>) {
    let Some(store) = store else { return (None, Vec::new()) };
    let paths = match store.newest_first() {
        Ok(paths) => paths,
        Err(error) => return (None, vec![store.error(error)]),
    };
    let mut damaged = Vec::<DiskError>::new();
    for path in paths.into_iter().take_while(|_| goes_on()) {
        match Store::read_resumable(&path) {
            Ok(None) => {}
            Ok(Some(record)) => return (Some((path, Box::new(record))), damaged),
            Err(error) => damaged.push(Box::new(error)),
        }
    }
    (None, damaged)
}

/// A file that cannot be read counts for nobody.
pub(super) fn scores(
    store: Option<&Store>,
    goes_on: impl Fn() -> bool,
) -> Result<Scoreboard, DiskError> {
    let store = store.ok_or_else(|| Box::new(StorageError::NoHome) as DiskError)?;
    let paths = store.newest_first().map_err(|error| store.error(error))?;
    let listings = paths.into_iter().take_while(|_| goes_on()).map(Store::listing);
    Ok(Scoreboard::new(listings.filter_map(|listing| listing.summary)))
}

/// Reports every saved game, a page at a time.
pub(super) fn list(
    store: Option<&Store>,
    goes_on: impl Fn() -> bool,
    mut report: impl FnMut(Found),
) -> Result<(), DiskError> {
    let store = store.ok_or_else(|| Box::new(StorageError::NoHome) as DiskError)?;
    let mut paths = store.newest_first().map_err(|error| store.error(error))?.into_iter();
    let (total, mut size) = (paths.len(), FIRST_PAGE);
    loop {
        let first = total - paths.len();
        let listings = paths.by_ref().take(size).map(Store::listing).collect();
        report(Found::Page { first, listings, total });
        if paths.len() == 0 || !goes_on() {
            return Ok(());
        }
        size = LATER_PAGES;
    }
}
