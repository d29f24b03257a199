//! Odds, a clock each and the safety net, as the menu sets them.

use super::rig::{Rig, new_game, options, settings};
use crate::app::{Destination, DiskTask, Seat, Setting, Settings};
use crate::rules::Side;
use crate::text::Lang;

const HANGING: &str = "W:Wa1,c3,h2:Be5,b8,h8";

fn with_net(name: &str, fen: &str, lang: Lang) -> Rig {
    let mut settings = settings(lang);
    settings.set(Setting::SafetyNets(vec![name.into()]));
    Rig::new(new_game("box", fen), options(), settings)
}

#[test]
fn what_the_menu_sets_is_played_and_remembered() {
    let mut rig = Rig::open(Destination::Start);
    rig.pick("Players and options").pick("First move").pick("Odds and help");
    rig.keys("←←↓↓←↓↓←←↓↓→⎋⎋").pick("Play warcaby");
    let lineup = rig.board().record.lineup();
    assert_eq!(
        (lineup.players.white.name.as_str(), lineup.start.pieces(Side::White).len()),
        ("Jan", 10)
    );
    assert_eq!(
        lineup.clocks.map(|it| [it.white, it.black].map(|it| it.to_string())).unwrap(),
        ["5+3", "1+1"]
    );

    let mut restarted = settings(Lang::En);
    restarted.game = options();
    for task in &rig.disk {
        if let DiskTask::Remember(setting) = task {
            restarted.set(setting.clone());
        }
    }
    assert_eq!(&restarted, rig.app.settings());
    assert!(restarted.has_safety_net("JAN") && !restarted.has_safety_net("Ola"));
}

#[test]
fn clocks_start_gently_and_one_players_never_changes_the_others() {
    let mut rig = Rig::open(Destination::Handicaps);
    rig.pick("Clock").keys("↓");
    for _ in 0..10 {
        let clocks = rig.keys("←").app.settings().game.clocks.unwrap();
        assert_eq!(clocks.0[1].to_string(), "30+30");
    }
}

#[test]
fn the_safety_net_asks_once_and_only_its_owner() {
    let mut rig = with_net("ola", HANGING, Lang::En);
    assert_eq!(
        rig.keys("mc3d4\n").says(),
        "Careful: after c3-d4, Jan can take 1 piece. Play it anyway?"
    );
    assert_eq!(rig.scene().arrows().len(), 1);
    assert!(rig.keys("\n").on_screen().turns().is_empty() && rig.scene().arrows().is_empty());
    assert_eq!(rig.moves("c3d4").on_screen().turns().len(), 1);

    let mut rig = with_net("Ola", HANGING, Lang::Pl);
    assert_eq!(
        rig.choose("c3 d4").says(),
        "Uwaga: po c3-d4 Jan może zbić 1 pionek. Zagrać mimo to?"
    );
    assert_eq!(rig.keys("←\n").on_screen().turns().len(), 1);

    let fair_trade = "W:Wa1,b2,c3:Be5,b8,h8";
    for mut rig in [with_net("Jan", HANGING, Lang::En), with_net("Ola", fair_trade, Lang::En)] {
        assert_eq!(rig.moves("c3d4").on_screen().turns().len(), 1);
    }
}

#[test]
fn two_players_cannot_have_one_name() {
    let names = |rig: &Rig| Seat::BOTH.map(|seat| rig.app.settings().name(seat).to_owned());
    let (mut options, mut game) = (Rig::open(Destination::Options), Rig::game("box", ""));
    for rig in [options.pick("Player 2"), game.keys("o").pick("More").pick("Black")] {
        assert!(rig.keys("⌫⌫⌫ola\n").says().starts_with("The other player has that name"));
        assert_eq!(names(rig), ["Ola", "Jan"]);
    }
    options.pick("Computer").pick("Player 1").keys("⌫⌫⌫Jan\n");
    assert_eq!(names(&options), ["Jan", "Ola"]);
}

#[test]
fn a_safety_net_stays_with_a_player_who_gives_a_name() {
    let mut rig = Rig::new(Destination::Options, options(), Settings::default());
    rig.pick("Odds and help").pick("Safety net: Player 1").keys("⎋").pick("Player 1").keys("Ola\n");
    let settings = rig.app.settings();
    assert_eq!(settings.name(Seat::First), "Ola");
    assert!(settings.has_safety_net("Ola") && !settings.has_safety_net("Gracz 1"));
}
