//! What stands around the board, and clicks on all of it.

use std::io;

use super::display::Display;
use crate::app::tests::rig::{Rig, record};
use crate::app::{Browsed, Destination, DiskReply, EngineAnswer, Event, Highlight, Target};
use crate::engine::{Engine, Stop};
use crate::record::RecordFile;
use crate::rules::GameKind;
use crate::text::Lang;

#[test]
fn clicks_follow_a_flipped_board() {
    let mut display = Display::game("box", "");
    display.keys("f");
    let (h_file, labels) = display.find("h    g    f");
    let target = |square: &str| Some(Target::Square(square.parse().unwrap()));
    let row = (0..labels).find(|&y| display.painter.target_at(h_file, y) == target("h4")).unwrap();
    display.click(h_file + 5, row - 1).click(h_file, row);
    assert_eq!(display.marked(Highlight::LastMove), "g3 h4");
}

#[test]
fn the_rules_of_either_game_have_their_diagram_beside_the_menu() {
    for game in GameKind::BOTH {
        let screen = Display::new(Rig::open(Destination::Rules(game))).screen();
        let mut beside = screen.lines().filter_map(|line| line.splitn(3, '│').nth(2));
        assert!(beside.any(|it| !it.trim().is_empty()), "{screen}");
    }
}

#[test]
fn sixteen_people_fit_the_menu_of_a_new_tournament() {
    let mut display = Display::new(Rig::open(Destination::NewTournament(None)));
    for name in 'A'..='N' {
        display.pick("Someone new").keys(&format!("{name}\n"));
    }
    assert_eq!(display.find("Back").1 - display.find("] A").1, 19);
}

#[test]
fn menus_lists_moves_and_the_key_bar_take_clicks() {
    let file = RecordFile::new("1. c3-c4 *\n[White \"Ola\"] 1. c3-d4 f6-e5 2. d4xf6 1-0").unwrap();
    let mut display =
        Display::new(Rig::open(Destination::Browse(Browsed::File("two.pdn".into(), file))));
    assert_eq!(display.find("Warcaby  Ola").1, 2);
    assert_eq!(display.click_on("Ola").click_on("f6-e5").on_screen().turns().len(), 2);
    assert_eq!(display.click_on("menu").click_on("Language").app.lang(), Lang::Pl);
    display.click(0, 0).click_on("menu").click_on("Zakończ").find("2 z 2");
}

#[test]
fn the_list_of_moves_shows_a_huff_the_result_and_the_review() {
    let mut display = Display::game("box huffing", "W:Wa1,c3:Bd4,d6,f6,h8");
    display.moves("a1b2");
    display.find("a1-b2 ×c3");

    let mut display = Display::new(Rig::open(Destination::Replay(record(
        "[FEN \"W:Wc3:Be5\"] 1. c3-d4 e5xc3 0-1",
    ))));
    let job = display.keys("v").job.clone().unwrap();
    display.send(Event::Engine(job.ticket, EngineAnswer::Progress(40)));
    display.find("Reviewing 40%");
    let review = Engine::new().review(&job.game, &Stop::new(), |_, _| ()).unwrap();
    display.answer(EngineAnswer::Review(review));
    display.find("c3-d4??");
    display.find("0-1");
    for (keys, title) in
        [("↓\n", "─ Why it is bad ─"), ("\n", "─ Better line ─"), ("\n", "─ Moves ─")]
    {
        display.keys(keys);
        display.find(title);
    }
}

#[test]
fn a_long_message_in_a_replay_leaves_the_whole_cross_in_sight() {
    let mut display = Display::new(Rig::open(Destination::Replay(record("[Rules \"lis\"] c3-c4"))));
    display.app.tell("Ola: 1 mistake.\nJan: no mistakes found.");
    assert!(display.find("Ola: 1 mistake.").0 > display.find("      g ").0);
}

#[test]
fn a_failed_save_stays_in_sight_and_no_message_covers_the_key_bar() {
    for (rules, mv, size) in [("box", "c3d4", (40, 12)), ("lis", "c3c4", (80, 24))] {
        let mut display = Display::game(rules, "");
        let failure = Box::new(io::Error::other("a long story ".repeat(20)));
        display.resize(size.0, size.1).moves(mv).send(Event::Disk(DiskReply::Saved(Err(failure))));
        assert_eq!(display.find("? help").1, size.1 - 1);
        display.keys("\n");
        display.find("NOT SAVED");
        display.send(Event::Disk(DiskReply::Saved(Ok(()))));
        assert!(!display.screen().contains("NOT SAVED"));
    }
}

#[test]
fn a_rules_page_states_the_rules_in_force_and_scrolls_to_its_end() {
    let mut display = Display::game("classic huffing", "");
    display.keys("o");
    display.click_on("How to play").find("Classic rules. You must");
    display.click_on("Huffing. You may").keys("⇲");
    let end = display.screen();
    assert!(end.contains("15 moves each") && !end.contains("long diagonal"));
    assert_eq!(display.click(40, 10).screen(), end, "a click inside does not close it");
    display.keys("↓↓↓↑");
    assert_ne!(display.screen(), end);
}

#[test]
fn the_help_has_only_what_belongs_to_this_game() {
    let [warcaby, lis] = ["box", "lis"].map(|rules| {
        let mut display = Display::game(rules, "");
        display.keys("?");
        display.screen()
    });
    for words in ["end the fox's jumps", "claim the fox's win", "the yellow point"] {
        assert!(lis.contains(words) && !warcaby.contains(words), "{words}");
    }
    assert!(warcaby.contains("must capture") && !warcaby.contains("pause"));
}

#[test]
fn beside_the_cross_a_review_has_its_caption_and_a_straight_left_edge() {
    let game = record("[Rules \"lis\"] 1. c3-c4 d4xb4 *");
    let mut display = Display::new(Rig::open(Destination::Replay(game)));
    let job = display.keys("v").job.clone().unwrap();
    let review = Engine::new().review_within(1000, &job.game, &Stop::new(), |_, _| ());
    display.answer(EngineAnswer::Review(review.unwrap()));
    display.find("The fox's chances");
    assert_eq!(display.find("Geese:").0, display.find("Fox:").0);
}

#[test]
fn a_heart_in_a_name_takes_one_cell_in_every_terminal() {
    let game = record("[White \"Ola❤\u{fe0f}!\"] 1. c3-d4 *");
    Display::new(Rig::open(Destination::Replay(game))).find("Ola❤!");
}
