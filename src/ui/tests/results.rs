//! What the panel says of the players, and of a game's end.

use super::display::Display;
use crate::app::tests::rig::{Rig, new_game, options, record, settings};
use crate::app::{Destination, Seat, Setting};
use crate::club::PlayerResult;
use crate::club::tournament::tests::Evening;
use crate::rules::Variant;
use crate::text::Lang;

#[test]
fn a_result_is_said_once_and_puts_white_first() {
    let mut display = Display::game("box", "");
    display.keys("xy");
    for (columns, rows) in [(40, 12), (80, 24), (120, 40)] {
        display.resize(columns, rows);
        let screen = display.screen();
        assert_eq!(screen.matches("resigned").count(), 1, "{screen}");
        assert_eq!(screen.contains("Ola – Jan"), columns > 40, "{screen}");
    }
}

#[test]
fn a_card_without_a_name_has_its_side_once() {
    let mut display = Display::new(Rig::open(Destination::Replay(record("1. c3-d4 *"))));
    for (columns, rows) in [(40, 12), (80, 24), (120, 40)] {
        display.resize(columns, rows);
        let screen = display.screen();
        assert!(screen.matches("Black").count() == 1 && screen.contains("► to move"), "{screen}");
    }
}

#[test]
fn a_podium_counts_those_for_whom_it_has_no_room() {
    let mut evening = Evening::new(Variant::BOX, "A,B,C,D,E,F");
    evening.table().upcoming.into_iter().for_each(|it| evening.settle(it, PlayerResult::Draw));
    Display::new(Rig::open(Destination::Tournament(Some(evening.table().into())))).find(" +3 ");
}

#[test]
fn a_tournament_names_the_fox_first_as_its_games_do() {
    let mut evening = Evening::new(Variant::LIS, "Ola,Jan,Ewa");
    let rig = Rig::open(Destination::Tournament(Some(evening.table().into())));
    assert_eq!(rig.says(), "Fox: Jan. Geese: Ola.");

    evening.settle(evening.table().upcoming[0], PlayerResult::Win);
    let mut display = Display::new(Rig::open(Destination::TournamentGames(evening.table().into())));
    assert_eq!(display.find("Jan – Ola").1, display.find("0 – 1").1);
}

#[test]
fn the_large_letters_show_both_names_or_both_sides() {
    // The top rows of OLA and of GEESE.
    for (fox, top_row) in
        [("Jan", "┏━┓╻  ┏━┓"), ("Grandpa", "┏━╸┏━╸┏━╸┏━┓┏━╸"), ("", "┏━╸┏━╸┏━╸┏━┓┏━╸")]
    {
        let mut settings = settings(Lang::En);
        settings.set(Setting::Name(Seat::Second, fox.into()));
        Display::new(Rig::new(new_game("lis", ""), options(), settings)).find(top_row);
    }
}
