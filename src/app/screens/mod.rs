//! One module for each screen.

mod editor;
mod game_list;
mod house_rules;
mod learn;
mod lesson;
mod list_search;
mod menu_screen;
mod new_tournament;
mod options;
mod person;
mod pick_player;
mod play;
mod practice;
mod puzzle;
mod rematch;
mod replay;
mod rules;
mod scores;
mod start;
mod study;
mod terms;
mod tournament;
mod who_plays;

use self::editor::EditorScreen;
use self::game_list::GameListScreen;
use self::learn::{LearnCommand, LearnScreen};
use self::lesson::LessonScreen;
use self::menu_screen::Menu;
use self::new_tournament::NewTournamentScreen;
use self::options::OptionsScreen;
use self::person::PersonScreen;
use self::pick_player::PickPlayerScreen;
use self::play::PlayScreen;
use self::puzzle::PuzzleScreen;
use self::rematch::RematchScreen;
use self::replay::ReplayScreen;
use self::rules::RulesScreen;
use self::scores::ScoresScreen;
use self::start::StartScreen;
use self::study::StudyScreen;
use self::tournament::TournamentScreen;
use self::who_plays::WhoPlaysScreen;
use super::any_screen::AnyScreen;
use super::command::Command;
use super::context::Context;
use super::destination::Destination;
use crate::club::Course;
use crate::rules::GameKind;

pub(super) fn open(destination: Destination, context: &mut Context) -> Box<dyn AnyScreen> {
    match destination {
        Destination::Start => Box::new(StartScreen::new()),
        Destination::StartOverGame(record) => Box::new(StartScreen::over_game(record)),
        Destination::Options => Box::new(Menu::new(OptionsScreen)),
        Destination::WhoPlays(game) => Box::new(Menu::new(WhoPlaysScreen::new(game, None))),
        Destination::WhoPlaysFrom(start) => {
            Box::new(Menu::new(WhoPlaysScreen::new(start.variant().kind(), Some(start))))
        }
        Destination::PickPlayer(pick) => Box::new(PickPlayerScreen::open(pick, context)),
        Destination::Person(name) => Box::new(Menu::new(PersonScreen::new(name))),
        Destination::Rules(game) => Box::new(RulesScreen::open(game, context)),
        Destination::NewGame(start) => {
            Box::new(PlayScreen::start_game(start, context.game_options(), context))
        }
        Destination::NewGameWith(start, options) => {
            Box::new(PlayScreen::start_game(start, options, context))
        }
        Destination::Rematch(rematch) => Box::new(Menu::new(RematchScreen::new(*rematch))),
        Destination::PlayRematch { record, wants_no_proposals } => {
            Box::new(PlayScreen::start_rematch(*record, wants_no_proposals))
        }
        Destination::Play(game) => Box::new(PlayScreen::new(game)),
        Destination::Replay(record) => Box::new(ReplayScreen::new(*record)),
        Destination::ReplaySaved(game) => Box::new(ReplayScreen::of_saved_game(game)),
        Destination::Review { game, flipped } => Box::new(ReplayScreen::reviewing(game, flipped)),
        Destination::Tournament(table) => Box::new(Menu::new(TournamentScreen::new(table))),
        Destination::TournamentGames(table) => Box::new(TournamentScreen::listing_games(table)),
        Destination::NewTournament(last) => {
            Box::new(Menu::new(last.as_deref().map(NewTournamentScreen::after).unwrap_or_default()))
        }
        Destination::Scores => Box::new(Menu::new(ScoresScreen::default())),
        Destination::Study(game) => Box::new(StudyScreen::new(game)),
        Destination::Studies => Box::new(GameListScreen::of_studies()),
        Destination::Learn => Box::new(Menu::new(LearnScreen)),
        Destination::PuzzleMenu => {
            let row = Command::Own(LearnCommand::Puzzles(GameKind::Warcaby));
            Box::new(Menu::selecting(LearnScreen, Some(row)))
        }
        Destination::Lessons(game) => Box::new(LessonScreen::new(game, Course::Rules)),
        Destination::HowToWin(game) => Box::new(LessonScreen::new(game, Course::Winning)),
        Destination::TeacherPuzzles(tasks) => Box::new(PuzzleScreen::of_teacher(tasks)),
        Destination::Puzzles(game) => Box::new(PuzzleScreen::new(Some(game))),
        Destination::OwnMistakes => Box::new(PuzzleScreen::new(None)),
        Destination::NewPosition(rules) => Box::new(EditorScreen::empty(rules)),
        Destination::Editor(position) => Box::new(EditorScreen::new(&position)),
        Destination::PastGames => Box::new(GameListScreen::of_saved_games(None)),
        Destination::GamesOf(name) => Box::new(GameListScreen::of_saved_games(Some(name))),
        Destination::Browse(browsed) => Box::new(GameListScreen::browsing(browsed)),
    }
}
