//! Choosing the rules, and playing by them.

use super::rig::Rig;
use crate::app::{Browsed, Content, Destination, Highlight};
use crate::record::RecordFile;

fn chosen(rig: &mut Rig) -> String {
    rig.keys("⎋⇱\n").on_screen().variant().to_string()
}

fn rules_screen() -> Rig {
    let mut rig = Rig::open(Destination::Start);
    rig.pick("Play warcaby").pick("Warcaby rules");
    rig
}

#[test]
fn arrows_and_enter_choose_a_set_and_house_rules() {
    assert_eq!(chosen(&mut rules_screen()), "box");
    assert_eq!(chosen(rules_screen().keys("↓↓\n↓↓↓\n↓↓↓\n")), "russian forward-only giveaway");
    assert_eq!(chosen(rules_screen().keys("↓↓↓↓\n↑\n↓\n")), "english");
}

#[test]
fn a_contradiction_is_refused_with_its_reason() {
    let mut rig = rules_screen();
    assert!(rig.keys("↓↓↓↓\n↓↓↓\n").says().starts_with("Huffing punishes a missed capture"));
    assert_eq!(chosen(&mut rig), "box huffing");

    let mut rig = rules_screen();
    assert!(rig.keys("↓↓↓\n↓↓\n").says().starts_with("This is part of the English rules"));
}

#[test]
fn every_rule_has_a_sentence_and_a_diagram_with_a_move_in_it() {
    let mut rig = rules_screen();
    for row in 0..9 {
        assert!(rig.says().ends_with('.'), "row {row}");
        let Content::Rules(view) = rig.app.frame().content else { panic!("another screen") };
        let (scene, _) = view.diagram.unwrap();
        let mut squares = scene.rules.squares().into_iter();
        assert!(squares.any(|it| scene.highlight(it) == Some(Highlight::Landing)), "row {row}");
        rig.keys("↓");
    }
}

#[test]
fn an_optional_capture_is_not_demanded() {
    let mut rig = Rig::game("box optional-capture", "W:Wc3,h2:Bd4,h8");
    assert_eq!(rig.marked(Highlight::Obliged), "");
    assert_eq!(rig.moves("h2g3").fen(), "B:Wc3,g3:Bd4,h8");
}

#[test]
fn a_russian_man_is_crowned_on_its_way() {
    let mut rig = Rig::game("russian", "W:Wb6:Ba3,f6,c7");
    assert_eq!(rig.choose("b6 d8").marked(Highlight::Landing), "h4 g5");
    assert!(rig.choose("h4").says().contains("has a king on h4!"), "{}", rig.says());
}

#[test]
fn the_end_is_told_by_the_rules_in_force() {
    let mut rig = Rig::game("box giveaway", "W:Wc3:Bd4");
    assert_eq!(rig.moves("c3e5").says(), "Black (Jan) wins: every piece is given away.");
}

#[test]
fn a_record_without_rules_says_which_are_assumed() {
    let file = RecordFile::new("1. 11-15 23-19 *\n\n[Rules \"box\"]\n1. c3-d4 *").unwrap();
    let mut rig = Rig::open(Destination::Browse(Browsed::File("a.pdn".into(), file)));
    assert!(rig.keys("\n").says().ends_with("so English rules are assumed."), "{}", rig.says());
    assert!(!rig.keys("⌫↓\n").says().contains("assumed"));
}

#[test]
fn fox_and_geese_has_its_own_house_rules_each_with_a_diagram_and_whom_it_helps() {
    let mut rig = Rig::open(Destination::Start);
    rig.pick("Play Fox and Geese").pick("Fox and Geese rules").keys("⇱");
    for landings in [8, 3, 1] {
        assert!(rig.says().contains("This helps"), "{}", rig.says());
        let Content::Rules(view) = rig.app.frame().content else { panic!("another screen") };
        let (scene, _) = view.diagram.unwrap();
        let is_landing = |&it: &_| scene.highlight(it) == Some(Highlight::Landing);
        assert_eq!(scene.rules.squares().into_iter().filter(is_landing).count(), landings);
        rig.keys("\n↓");
    }
    assert_eq!(chosen(&mut rig), "lis diagonals forward-only must-capture");
}

#[test]
fn a_fox_behind_geese_that_cannot_turn_back_has_won() {
    let mut rig = Rig::game("lis forward-only", "W:Wd3:Ba3,b3,f3,g3,a4,g4,a5");
    assert_eq!(rig.moves("d3d2").says(), "The fox (Ola) wins: it got behind all the geese.");
}
