//! What each command does on each screen.

use std::mem;

use crate::app::command::Command;
use crate::app::dialog::{Dialog, Question, Sheet, Topic};
use crate::app::effect::{DiskTask, Effect, SaveFile};
use crate::app::library::{Library, Origin};
use crate::app::menu::Item;
use crate::app::prompt::{Prompt, Purpose};
use crate::app::replay::{Coaching, Replay};
use crate::app::state::{App, Screen, Start, Unfinished};
use crate::app::table::{Refused, Table};
use crate::record::write_fen;
use crate::rules::Position;
use crate::text::{Phrase, play, replay};

impl App {
    pub(super) fn perform(&mut self, command: Command) {
        match (command, &self.screen) {
            (Command::Quit, _) => self.effects.push(Effect::Quit),
            (Command::Help, Screen::Replay(_)) => self.show(Sheet::Help(Topic::Replaying)),
            (Command::Help, _) => self.show(Sheet::Help(Topic::Playing)),
            (Command::Rules(rules), _) => self.show(Sheet::Rules(rules)),
            (Command::Menu, Screen::Table(_) | Screen::Replay(_)) => {
                self.dialog = Some(Dialog::Menu { selected: Item::Close });
            }
            (Command::ShowFen, _) => {
                if let Some(record) = self.record_on_screen() {
                    self.show(Sheet::Fen(write_fen(record.game.position())));
                }
            }
            (Command::SaveCopy, _) => self.prompt(Purpose::CopyName, String::new()),
            (Command::Play(rules), _) => self.begin(Position::start(rules)),
            (Command::PastGames, _) => {
                self.cover(Screen::Library(Library::of_saved_games()));
                self.ask_disk(DiskTask::List);
            }
            (_, Screen::Table(_)) => self.command_table(command),
            (Command::Back, _) => self.uncover(),
            (_, Screen::Replay(_)) => self.command_replay(command),
            (_, Screen::Library(_)) => self.command_library(command),
            (Command::Resume, Screen::Start(_)) => self.take_up_unfinished(),
            (_, Screen::Start(_)) => {}
        }
    }

    fn command_table(&mut self, command: Command) {
        let now = self.now;
        let Screen::Table(table) = &mut self.screen else { return };
        let flipped = table.is_flipped(self.settings.flip_each_turn, now);
        match command {
            Command::Go(heading) => table.hand.go(heading, flipped),
            Command::Cycle(way) => table.hand.cycle(way, flipped),
            Command::Back => table.hand.back(),
            Command::Flip => table.flipped ^= true,
            Command::Choose => self.at_the_table(|table| table.choose(table.hand.cursor, now)),
            Command::StopJumping => self.at_the_table(|table| table.stop_jumping(now)),
            Command::Undo => self.at_the_table(|table| table.undo(now)),
            Command::Redo => self.at_the_table(|table| table.redo(now)),
            Command::Hint => self.at_the_table(Table::ask_for_hint),
            Command::Pause => self.at_the_table(Table::toggle_pause),
            Command::Claim => self.at_the_table(Table::claim),
            // It opens even when no move can be made, lest the move's letters run as commands.
            Command::TypeMove => self.prompt(Purpose::Move, String::new()),
            Command::OfferDraw | Command::Resign if table.is_over() => {
                self.at_the_table(|table| table.ensure_in_play());
            }
            Command::OfferDraw if table.computer().is_some() => {
                self.dialog = Some(Dialog::Question(Question::DrawToComputer))
            }
            Command::OfferDraw => {
                self.dialog = Some(Dialog::Question(Question::Draw(table.person())))
            }
            Command::Resign => {
                self.dialog = Some(Dialog::Question(Question::Resign(table.person())))
            }
            Command::NewGame if table.is_over() || !table.has_begun() => self.play_again(),
            Command::NewGame => self.dialog = Some(Dialog::Question(Question::NewGame)),
            Command::Review if table.is_over() => {
                let mut replay = Replay::new(table.snapshot(now));
                replay.seek(usize::MAX, now);
                (replay.coaching, replay.flipped) = (Coaching::Underway(0), table.flipped);
                self.cover(Screen::Replay(Box::new(replay)));
            }
            Command::Review => self.refuse(play::REVIEW_LATER.of(self.lang())),
            Command::StartMenu if table.has_begun() && !table.is_over() => {
                self.cover(Screen::Start(Start::new(Unfinished::OnTheTable)));
            }
            Command::StartMenu => {
                self.cover(Screen::Start(Start::new(Unfinished::Sought)));
                self.ask_disk(DiskTask::FindUnfinished);
            }
            _ => {}
        }
    }

    fn command_replay(&mut self, command: Command) {
        let lang = self.lang();
        let Screen::Replay(replay) = &mut self.screen else { return };
        match command {
            Command::Flip => replay.flipped ^= true,
            Command::Review if matches!(replay.coaching, Coaching::Unasked) => {
                replay.coaching = Coaching::Underway(0);
            }
            Command::Cycle(way) => {
                if let Err(words) = replay.seek_mistake(way) {
                    self.tell(words.of(lang));
                }
            }
            Command::Comment => match replay.comment() {
                Some(comment) => self.show(Sheet::Comment(comment)),
                None => self.tell(replay::NO_COMMENT.of(lang)),
            },
            Command::PlayOn => match replay.play_on() {
                Some((record, file)) => self.sit_down(Table::new(record, None), file),
                None => self.refuse(replay::ENDED_HERE.of(lang)),
            },
            _ => {
                if let Some(ply) = command.travel(replay.ply(), replay.plies()) {
                    replay.seek(ply, self.now);
                }
            }
        }
    }

    fn command_library(&mut self, command: Command) {
        let Screen::Library(library) = &mut self.screen else { return };
        match (command, library.chosen()) {
            (Command::Choose, Some(Origin::Saved(path))) => self.ask_disk(DiskTask::Open(path)),
            (Command::Choose, Some(Origin::Numbered(number))) => {
                match library.replay(number, self.settings.lang) {
                    Some(Ok(record)) => self.cover(Screen::Replay(Box::new(Replay::new(record)))),
                    Some(Err(fault)) => self.warn(fault),
                    None => {}
                }
            }
            _ => {
                let place = library.selected;
                library.selected = command.travel(place, library.last()).unwrap_or(place);
            }
        }
    }

    fn take_up_unfinished(&mut self) {
        let Screen::Start(start) = &mut self.screen else { return };
        match mem::replace(&mut start.unfinished, Unfinished::Awaited) {
            Unfinished::Found(record) => self.resume(*record),
            Unfinished::OnTheTable => self.uncover(),
            Unfinished::None => start.unfinished = Unfinished::None,
            Unfinished::Sought | Unfinished::Awaited => {}
        }
    }

    pub(super) fn play_again(&mut self) {
        if let Some(table) = self.table().map(Table::successor) {
            self.sit_down(table, SaveFile::New);
        }
    }

    /// Does something to the game on the screen, and says why if it is refused.
    pub(super) fn at_the_table(&mut self, act: impl FnOnce(&mut Table) -> Result<(), Refused>) {
        if let Screen::Table(table) = &mut self.screen
            && let Err(refused) = act(table)
        {
            self.refuse(refused.say(self.lang()));
        }
    }

    pub(super) fn prompt(&mut self, purpose: Purpose, text: String) {
        self.dialog = Some(Dialog::Prompt(Prompt::new(purpose, text)));
    }

    fn show(&mut self, sheet: Sheet) {
        self.dialog = Some(Dialog::Sheet { sheet, scroll: 0 });
    }
}
