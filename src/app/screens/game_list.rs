//! A list of games to pick from: the saved ones, or those of one file.

use std::path::Path;

use crate::app::command::Command;
use crate::app::disk::{DiskTask, Found, Listing, Origin, SavedGame, Scan};
use crate::app::keys::{BACK, Binding, ENDS, HELP, LEAVE, NEXT, OPEN, PAGE, QUIT, SELECT};
use crate::app::screen::{Action, Context, Destination, Screen};
use crate::app::view::{Content, GameListView, Tone, View};
use crate::record::RecordFile;
use crate::text::{Lang, Phrase, menus, scores, sentence, storage, study, variants};

pub(super) struct GameListScreen {
    /// The file whose games these are, with its name. Without one, they are the saved games.
    file: Option<(String, RecordFile)>,
    lists_studies: bool,
    /// The saved games come a page at a time.
    listings: Vec<Listing>,
    total: Option<usize>,
    selected: usize,
}

impl GameListScreen {
    pub(super) const fn of_saved_games() -> Self {
        Self { file: None, lists_studies: false, listings: Vec::new(), total: None, selected: 0 }
    }

    pub(super) fn of_studies() -> Self {
        Self { lists_studies: true, ..Self::of_saved_games() }
    }

    pub(super) fn of_file(path: &Path, file: RecordFile) -> Self {
        let listings = file.games().map(|game| Listing {
            origin: Origin::Numbered(game.number()),
            summary: Some(game.summary()),
        });
        let listings: Vec<_> = listings.collect();
        let name = storage::path(path.file_name().unwrap_or_default().as_ref());
        Self {
            total: Some(listings.len()),
            listings,
            file: Some((name, file)),
            ..Self::of_saved_games()
        }
    }

    fn last(&self) -> usize {
        self.listings.len().saturating_sub(1)
    }

    fn open_selected(&self, lang: Lang) -> Option<Action> {
        Some(match &self.listings.get(self.selected)?.origin {
            Origin::Saved(path) => Action::Disk(DiskTask::Open(path.clone())),
            &Origin::Numbered(number) => {
                let (name, file) = self.file.as_ref()?;
                let game = file.games().find(|game| game.number() == number)?;
                let (record, warnings) = game.replay_with_warnings();
                let said = |it| storage::located_warning(name.as_ref(), it, lang);
                let warning = storage::first_of(&warnings.iter().map(said).collect::<Vec<_>>());
                let assumed =
                    record.as_ref().ok().and_then(|it| variants::assumed(&game, it, lang));
                match record {
                    Ok(record) => Action::Several(vec![
                        Action::Push(Destination::Replay(Box::new(record))),
                        match (warning, assumed) {
                            (Some(warning), Some(rules)) => {
                                Action::warn(format!("{warning} {rules}"))
                            }
                            (Some(warning), None) => Action::warn(warning),
                            (None, rules) => rules.map_or(Action::Stay, Action::tell),
                        },
                    ]),
                    Err(error) => {
                        Action::warn(format!("{name}:{}: {}", error.line, error.say(lang)))
                    }
                }
            }
        })
    }
}

impl Screen for GameListScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let leave = LEAVE.shown_if(context.can_go_back, 1);
        let open = OPEN.shown(0);
        vec![
            SELECT.shown(2),
            NEXT,
            PAGE.shown(6),
            ENDS,
            open,
            leave,
            BACK,
            HELP.shown(0),
            QUIT.shown(5),
        ]
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        match command {
            Command::Back => return Action::Pop,
            Command::Select(index) => self.selected = index.min(self.last()),
            Command::Choose => {}
            _ => {
                self.selected = command.travel(self.selected, self.last()).unwrap_or(self.selected);
                return Action::Stay;
            }
        }
        self.open_selected(context.lang()).unwrap_or(Action::Stay)
    }

    fn view(&self, context: &Context) -> View<'_> {
        let title = if self.lists_studies { study::STUDIES } else { menus::PAST_GAMES };
        let list = GameListView {
            title: self
                .file
                .as_ref()
                .map_or_else(|| title.say(context.lang()), |(name, _)| name.clone()),
            listings: &self.listings,
            total: self.total,
            when_empty: if self.lists_studies { study::NO_STUDIES } else { menus::NO_GAMES }
                .of(context.lang()),
            selected: self.selected.min(self.last()),
        };
        let summary = self.listings.get(list.selected).and_then(|it| it.summary.as_ref());
        let about = summary.map(|summary| scores::about_game(summary, context.lang()));
        View::new(Content::GameList(list), Tone::Plain.says(about.unwrap_or_default()))
    }

    fn scan(&self) -> Option<Scan> {
        let scan = if self.lists_studies { Scan::Studies } else { Scan::All };
        (self.total != Some(self.listings.len())).then_some(scan)
    }

    fn on_found(&mut self, found: Found, context: &Context) -> Action {
        match found {
            Found::Page { first, listings, total } => {
                // A scan that was stopped begins again, so the page may be here already.
                let known = first.min(self.listings.len())
                    ..(first + listings.len()).min(self.listings.len());
                self.listings.splice(known, listings);
                self.listings.truncate(total);
                self.total = Some(total);
            }
            Found::Failure(fault) => {
                self.total = Some(self.listings.len());
                return Action::warn(sentence(&fault.say(context.lang())));
            }
            Found::Unfinished { .. } | Found::Scores(_) => {}
        }
        Action::Stay
    }

    fn on_opened(&mut self, mut game: SavedGame, _context: &Context) -> Action {
        if self.lists_studies {
            game.record.game.seek(0);
            return Action::Push(Destination::Study(game));
        }
        Action::Push(Destination::ReplaySaved(game))
    }
}
