//! A folder of records.

use super::rig::Rig;
use crate::app::{Browsed, Content, Destination, DiskReply, DiskTask, Event, Listing, Origin};
use crate::record::RecordFile;

/// Chooses the second file of a folder, which holds this text.
fn open_second(text: &str) -> Rig {
    let listings = ["club/a.pdn", "club/b.pdn"].map(|path| Listing {
        origin: Origin::InFolder { path: path.into(), is_folder: false },
        summary: None,
    });
    let mut rig = Rig::open(Destination::Browse(Browsed::Folder("club".into(), listings.into())));
    let Some(DiskTask::Browse(path)) = rig.keys("↓\n").disk.pop() else {
        panic!("nothing is read")
    };
    let file = Browsed::File(path, RecordFile::new(text).unwrap());
    rig.send(Event::Disk(DiskReply::Browsed(Ok(file))));
    rig
}

fn title(rig: &Rig) -> String {
    let Content::GameList(list) = rig.app.frame().content else { panic!("no list is shown") };
    list.title
}

#[test]
fn a_file_of_one_game_opens_at_once_with_its_warnings() {
    let mut rig = open_second("1. c3-d4 b6-a5\n3. g3-h4");
    let said = rig.says();
    assert!(said.starts_with("b.pdn:2: warning") && said.ends_with("are assumed."), "{said}");
    assert_eq!(rig.keys("⇲").on_screen().turns().len(), 3);
    assert_eq!(title(rig.keys("⌫")), "club");
}

#[test]
fn a_file_of_several_games_lists_them() {
    let mut rig = open_second("1. c3-d4 * 1. a3-b4 *");
    assert_eq!(title(&rig), "b.pdn");
    assert_eq!(title(rig.keys("←")), "club");
}

#[test]
fn a_search_narrows_the_list_by_any_words_and_esc_undoes_it() {
    let mut rig = open_second(
        "[Event \"Zima\"] [Site \"Łódź\"] 1. c3-d4 *\n\
         [White \"Ola\"] [Black \"Jan\"] [Site \"Łódź\"] 1. a3-b4 b6-a5 *\n\
         [White \"Ola\"] 1. g3-h4 *",
    );
    let shown = |rig: &Rig| {
        let Content::GameList(list) = rig.app.frame().content else { panic!("no list is shown") };
        list.shown.to_vec()
    };
    assert_eq!(shown(rig.keys("/LODZ")), [0, 1]);
    assert_eq!(shown(rig.keys(" ol\n")), [1]);
    assert_eq!(rig.keys("\n⇲").on_screen().turns().len(), 2);
    assert_eq!(shown(rig.keys("⌫/x\n\n")), [0; 0]);
    assert_eq!(shown(rig.keys("⎋")), [0, 1, 2]);
    assert_eq!(title(rig.keys("⎋")), "club");
}
