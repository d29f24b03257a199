//! Odds, a clock each and the scores, from one run to the next.

use plansza::rules::Side;

use crate::home::Home;
use crate::pty::{Pty, eventually};

#[test]
fn odds_and_both_clocks_are_resumed_and_then_scored() {
    let home = Home::new();
    let flags = "lis --players Ola,Jan --no-lots --odds -4 --clock 90+0,30+3";
    let mut pty = Pty::plansza(&home, flags);
    pty.shows("Jan gives 4 geese").press("ma5b5\r");
    assert!(eventually(|| home.saved_games().len() == 1));
    pty.press("q").exit();

    let mut pty = Pty::plansza(&home, "resume");
    pty.shows("1:30:00").press("x").shows("esign").press("\x1b[D\r").shows("resigned");
    pty.press("q").exit();
    let saved = &home.saved_games()[0];
    assert_eq!(saved.game.start().pieces(Side::GEESE).len(), 17);
    assert_eq!(saved.tag("TimeControlWhite"), Some("1800+3"));

    for lang in ["en", "pl"] {
        assert_eq!(home.run(&format!("scores --lang {lang}")).stdout, b"lis\tJan\tOla\t0\t0\t1\n");
    }
    Pty::plansza(&home, "").shows("Play a rematch").press("\x1b[A").shows("Jan gives 4 geese");
}

#[test]
fn an_impossible_value_gets_the_allowed_range() {
    for (line, range) in [
        ("warcaby --odds 9", "from -8 to 8"),
        ("warcaby --odds two", "from -8 to 8"),
        ("lis --odds -5 --lang pl", "od -4 do 4"),
        ("lis --clock 1+0,0+3", "up to a day"),
        ("lis --odds 1 --fen B:Wd4:Bc1", "--fen"),
    ] {
        let output = Home::new().run(line);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(range), "{line}: {said}");
    }
}
