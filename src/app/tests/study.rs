//! The study board.

use super::rig::{Rig, record, resumed};
use crate::app::{
    Content, Destination, DiskTask, EngineAnswer, Event, SavedGame, StudyView, Target, Task,
};
use crate::engine::{AnalysisRequest, Engine, Stop};
use crate::record::{Limit, write_game};

const GAME: &str = "1. c3-d4 f6-e5 2. d4xf6 g7xe5 1-0";

/// Reaches the study board from a replay, by arrows and Enter.
fn study(text: &str) -> Rig {
    let mut rig = Rig::open(Destination::Replay(record(text)));
    rig.keys("\n↑↑\n\n");
    rig
}

impl Rig {
    fn study_view(&self) -> StudyView<'_> {
        let Content::Study(view) = self.app.frame().content else { panic!("no study is shown") };
        *view
    }

    fn current_move(&self) -> String {
        let view = self.study_view();
        view.current.map(|index| view.outline[index].text.clone()).unwrap_or_default()
    }

    fn choices(&self) -> Vec<String> {
        self.study_view().choices.rows().map(|row| row.label.clone()).collect()
    }

    fn saved_study(&self) -> Option<&SavedGame> {
        self.disk.iter().rev().find_map(|task| match task {
            DiskTask::SaveStudy(study) => Some(study),
            _ => None,
        })
    }

    /// The result and the moves of the study as it was last saved.
    fn saved_lines(&self) -> String {
        let record = &self.saved_study().unwrap().record;
        let moves = write_game(record).split_once("\n\n").unwrap().1.replace('\n', " ");
        format!("{} {}", moves.trim_end_matches([' ', '*']), record.game.result())
    }
}

#[test]
fn a_side_line_is_made_marked_promoted_and_deleted_by_arrows_and_enter() {
    let mut rig = study(GAME);
    rig.keys("→");
    assert_eq!(rig.choices(), ["1...f6-e5", "Try another move", "Ask the computer", "Menu"]);
    assert!(rig.saved_study().is_none(), "looking saves nothing");

    rig.keys("↓\n←←←\n\n");
    assert_eq!(rig.saved_lines(), "1. c3-d4 f6-e5 (1... b6-a5) 2. d4xf6 g7xe5 1-0");
    rig.keys("↓↓↓↓\n↓↓→→↑↑\n");
    assert_eq!(rig.current_move(), "1...b6-a5?");
    rig.keys("↑\n↓↓↓\n");
    assert_eq!(rig.saved_lines(), "1. c3-d4 b6-a5? (1... f6-e5 2. d4xf6 g7xe5) *");
    rig.keys("\n↓↓↓\n←\n");
    assert_eq!((rig.saved_lines(), rig.current_move()), (GAME.into(), "1.c3-d4".into()));
    assert!(rig.saved.is_none(), "a study is no game");
}

#[test]
fn the_arrows_walk_every_line() {
    let mut rig = study("1. c3-d4 (1. g3-h4 b6-a5 (1... h6-g5) 2. c3-d4) 1... f6-e5");
    let mut walk = |keys| rig.keys(keys).current_move();
    assert_eq!(walk("↓→↓→"), "1...h6-g5");
    assert_eq!(walk("→←→"), "1...h6-g5", "the way back is the way on");
    assert_eq!(walk("←↑⇲"), "2.c3-d4");
    assert_eq!(walk("⇱⇲"), "1...f6-e5");

    let id = rig.study_view().outline[1].id;
    assert_eq!(rig.send(Event::Click(Target::Ply(id))).current_move(), "1.g3-h4");
}

#[test]
fn a_known_move_is_followed_and_all_else_is_written_back_whole() {
    let lines = "{a} 1. c3-d4! {[%clk 0:01:00] [%emt 0:00:02] b} ({c} 1. g3-h4 b6-a5 (1... h6-g5?)) \
                 (1. a3-b4) 1... f6-e5";
    let mut rig = study(lines);
    rig.keys("mg3h4\n").choose("h6 g5");
    assert!(rig.saved_study().is_none() && rig.current_move() == "1...h6-g5?");
    rig.keys("cŹle }\n");
    assert_eq!(rig.saved_lines(), lines.replace("g5?", "g5? {Źle )}") + " *");
    assert_eq!(rig.keys("←↑").says(), "c");
}

#[test]
fn the_engines_lines_come_as_it_thinks_and_can_be_played() {
    let mut rig = study(GAME);
    assert!(rig.job.is_none());
    let job = rig.keys("↓↓\n").job.clone().unwrap();
    let request = AnalysisRequest::best(3).depth(2).material_only();
    let lines = Engine::new().analyse(&job.game, &request, &Stop::new(), |_| ()).unwrap();
    rig.send(Event::Engine(job.ticket, EngineAnswer::LinesSoFar(lines.clone())));
    assert_eq!((job.task, rig.choices().len()), (Task::Analyse, 7));

    rig.keys("↓↓\n");
    let next = rig.job.clone().unwrap();
    assert_eq!(next.game.turns()[0].as_move(), lines[1].moves()[0]);
    assert!(!rig.choices().iter().any(|row| row.contains('=')), "the old lines are gone");
    assert!(rig.keys("i").job.is_none());
}

#[test]
fn the_study_of_a_game_in_play_leaves_that_game_alone() {
    let mut rig = Rig::game("lis", "");
    rig.moves("c3c4").keys("o").pick("More").pick("Study").keys("←ma3a4\n");
    assert_eq!(rig.saved_lines(), "1. c3-c4 (1. a3-a4) *");
    assert_ne!(rig.saved_study().map(|study| study.id), rig.saved_id);
    assert_eq!(rig.keys("⌫").fen(), Rig::game("lis", "").moves("c3c4").fen());
}

#[test]
fn nothing_is_added_that_could_not_be_read_back() {
    let moves = ["c1-d2 ", "b8-a7 ", "d2-c1 ", "a7-b8 "].into_iter().cycle();
    let moves: String = moves.take(Limit::Plies.most() - 2).collect();
    let longest = record(&format!("[FEN \"W:WKc1,a1,a3:BKb8,h8\"] {moves} a3-b4 h8-g7"));

    let mut rig = Rig::open(Destination::Study(SavedGame::new(*longest.clone())));
    assert!(rig.keys("ma1b2\n").says().contains("limit of 20000 plies"), "{}", rig.says());
    assert!(rig.saved_study().is_none());

    let mut wordy = record("1. c3-d4");
    wordy.notes.entry(1).or_default().comment = "a".repeat(Limit::GameSize.most() - 200);
    for (full, next) in [(longest, "ma1b2\n"), (wordy, "mb6a5\n")] {
        let mut rig = Rig::open(resumed(full.clone()));
        assert!(rig.keys(next).says().starts_with("The game is as long as"), "{}", rig.says());
        assert_eq!(rig.on_screen(), &full.game);
    }
}

#[test]
fn a_frame_shows_only_the_start_of_a_huge_comment() {
    let mut rig =
        Rig::open(Destination::Replay(record(&format!("{{{}}} c3-d4", "a ".repeat(9000)))));
    assert!((100..500).contains(&rig.says().len()));
    assert!((100..500).contains(&rig.keys("s").says().len()));
}

#[test]
fn a_variation_shares_its_first_moves_with_the_line_that_has_them() {
    let saved = |text| study(text).keys("ca\n").saved_lines();
    assert_eq!(
        saved("1. c3-d4? {b} ({c} 1. c3-d4 {d} b6-a5) 1... f6-e5 1-0"),
        "{a} 1. c3-d4? {b d} f6-e5 ({c} 1... b6-a5) 1-0"
    );
    assert_eq!(
        saved("1. c3-d4 (1. c3-d4 b6-a5) 1-0"),
        "{a} 1. c3-d4 (1. c3-d4 b6-a5) 1-0",
        "the game ends where it did"
    );
}

#[test]
fn a_copy_has_a_suggested_name_that_typing_replaces() {
    let copied_to = |text: &str, keys: &str| {
        let mut rig = study(text);
        match rig.keys("o").pick("Save a copy").keys(keys).disk.pop() {
            Some(DiskTask::Copy(_, path, _)) => path.to_string_lossy().into_owned(),
            task => panic!("{task:?}"),
        }
    };
    assert_eq!(copied_to("White: ../Ola K.\nBlack: Jan\n1. c3-d4", "\n"), "OlaK-Jan.pdn");
    assert_eq!(copied_to(GAME, "quiz\n"), "quiz");
    assert_eq!(copied_to(GAME, "←←←←2\n"), "game2.pdn");
}

#[test]
fn the_fen_is_shown_and_copied() {
    let mut rig = study("[FEN \"W:Wa1:Bh8\"] 1. a1-b2");
    assert_eq!(rig.keys("→o").pick("Copy the FEN").copied.as_deref(), Some("B:Wb2:Bh8"));
}

#[test]
fn a_study_is_saved_under_the_name_that_it_is_given() {
    let mut rig = study(GAME);
    rig.keys("↑\n").pick("Name the study").keys("Trap\n");
    let Some(DiskTask::SaveStudy(saved)) = rig.disk.pop() else { panic!("nothing is saved") };
    assert_eq!((saved.record.tag("Event"), rig.study_view().title), (Some("Trap"), "Trap"));
    assert_eq!(rig.keys("cHm\n").study_view().title, "Trap");
}
