//! One module for each screen.

mod game_list;
mod options;
mod play;
mod replay;
mod start;

use self::game_list::GameListScreen;
use self::options::OptionsScreen;
use self::play::PlayScreen;
use self::replay::ReplayScreen;
use self::start::StartScreen;
use super::screen::{Context, Destination, Screen};

pub(super) fn open(destination: Destination, context: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Start => Box::new(StartScreen::new()),
        Destination::StartOverGame(record) => Box::new(StartScreen::over_game(record)),
        Destination::Options => Box::new(OptionsScreen::default()),
        Destination::NewGame(start) => Box::new(PlayScreen::start_game(start, context)),
        Destination::Play(game) => Box::new(PlayScreen::new(game)),
        Destination::Replay(record) => Box::new(ReplayScreen::new(*record)),
        Destination::ReplaySaved(game) => Box::new(ReplayScreen::of_saved_game(game)),
        Destination::Review { game, flipped } => Box::new(ReplayScreen::reviewing(game, flipped)),
        Destination::PastGames => Box::new(GameListScreen::of_saved_games()),
        Destination::GamesOfFile(path, file) => Box::new(GameListScreen::of_file(&path, file)),
    }
}
