//! The screens as they are drawn.

use std::collections::HashSet;

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use ratatui_core::style::Color;

use super::display::{ASCII, COLOUR, Display, PLAIN};
use crate::app::tests::rig::{Rig, new_game, options, record, settings};
use crate::app::tests::scores::{archive, game, scoreboard};
use crate::app::{
    Destination, DiskReply, Event, Highlight, NewGameOptions, Seat, Setting, Target, Theme,
};
use crate::rules::{GameKind, Piece, Side, Variant};
use crate::text::Lang;
use crate::ui::board::{Floor, Tile};
use crate::ui::canvas::Canvas;
use crate::ui::game_style::{GameStyle, Surface};
use crate::ui::skin::{Charset, Colours, Look, Rendering, Skin};

const MIDDLE_GAME: &str = "W:Wa1,Kg1,a3,c3:Bd4,d6,f6,b8,Kh8";
const WITH_SIDE_LINES: &str =
    "1. c3-d4 f6-e5?! {Bold.} (1... b6-a5 2. g3-h4 (2. d4-c5) h6-g5 3. b2-c3) 2. d4xf6 g7xe5";

/// One rig for each kind of screen.
fn screens(lang: Lang) -> Vec<(&'static str, Display)> {
    let options = NewGameOptions { starter: None, clocks: "5+3".parse().ok(), ..options() };
    let after = |first, keys| {
        let mut rig = Rig::new(first, options, settings(lang));
        rig.keys(keys);
        Display::new(rig)
    };
    let scores = |first, keys| {
        let results = ["1-0", "1-0", "1-0", "1/2-1/2", "0-1", "0-1", "0-1", "0-1", "0-1"];
        let mut games = Vec::from(results.map(|result| game("box", "Ola", "Jan", result)));
        games.insert(0, game("lis", "Ola", "Ewa", "0-1"));
        let mut display = after(first, "");
        display.found(scoreboard(&games)).keys(keys);
        display
    };
    let learning = |first, keys| {
        let file = "plansza progress 1\nOla\tmistake\tbox\tW:Wc3:Be5\tc3-d4\tc3-b4\nend";
        let mut display = after(first, "");
        display.send(Event::Disk(DiskReply::Progress(file.parse().unwrap(), None))).keys(keys);
        display
    };
    let mut front_page = after(Destination::Start, "");
    front_page.found(archive(&[], Some("1. c3-d4 *")));
    vec![
        ("scores", scores(Destination::Scores, "")),
        ("person", scores(Destination::Person("Ola".into()), "")),
        ("rematch", scores(Destination::Person("Ola".into()), "\n")),
        ("who plays", after(Destination::WhoPlays(GameKind::Warcaby), "")),
        ("pick a player", after(Destination::WhoPlays(GameKind::Warcaby), "↓\n")),
        ("start", front_page),
        ("options", after(Destination::Start, "↑\n")),
        ("learn", learning(Destination::Learn, "")),
        ("lesson", learning(Destination::Lessons(GameKind::Warcaby), "\n\n")),
        ("puzzle", learning(Destination::OwnMistakes, "ii")),
        ("packs", learning(Destination::Puzzles(GameKind::Warcaby), "⎋↓↓↓↓\n")),
        ("editor", after(Destination::Editor(Variant::LIS.start()), "\n")),
        ("choice of rules", after(Destination::Rules(GameKind::Warcaby), "↓↓")),
        ("warcaby", after(new_game("box", MIDDLE_GAME), "\n")),
        ("lis", after(new_game("lis", ""), "")),
        ("typing", after(new_game("classic huffing", ""), "mc3d4\nmf")),
        ("question", after(new_game("lis", ""), "mc3c4\nd")),
        ("end", after(new_game("box", "W:WKc1,Ke1:BKf6"), "")),
        ("help", after(new_game("box", ""), "?")),
        ("menu", after(new_game("box", ""), "o")),
        ("rules", after(new_game("lis", ""), "o↓↓↓↓↓↓\n")),
        ("study", after(Destination::Replay(record(WITH_SIDE_LINES)), "→s")),
        (
            "replay",
            after(Destination::Replay(record("1. c3-d4 f6-e5?! {Bold.} 2. d4xf6 1-0")), "→→"),
        ),
    ]
}

#[test]
fn snapshots() {
    for (lang, look, size) in [(Lang::En, PLAIN, (80, 24)), (Lang::Pl, ASCII, (40, 12))] {
        let shots = screens(lang).into_iter().map(|(name, mut rig)| {
            rig.resize(size.0, size.1);
            format!("== {name}\n{}", rig.look(look).screen())
        });
        insta::assert_snapshot!(format!("{}x{}", size.0, size.1), shots.collect::<String>());
    }
}

#[test]
fn highlights_have_their_colours() {
    let mut rig = Display::game("box", MIDDLE_GAME);
    let palette = Skin::new(Theme::Box, COLOUR, Rendering::Blocks).palette;
    let ground = |rig: &mut Display, square: &str| {
        let buffer = rig.look(COLOUR).draw();
        let target = Some(Target::Square(square.parse().unwrap()));
        let mut cells = buffer.area.positions();
        let corner = cells.find(|cell| rig.painter.target_at(cell.x, cell.y) == target).unwrap();
        // A point is coloured only near its middle.
        let is_point = GameStyle::of(rig.scene().rules).surface == Surface::Cross;
        buffer[if is_point { (corner.x + 2, corner.y + 1) } else { corner.into() }].bg
    };
    assert_eq!(
        ["a1", "b1", "c3"].map(|it| ground(&mut rig, it)),
        [palette.dark, palette.light, palette.obliged]
    );
    rig.keys("\n");
    assert_eq!(["c3", "d4"].map(|it| ground(&mut rig, it)), [palette.held, palette.victim]);

    let mut rig = Display::game("lis", "");
    rig.moves("a3a4");
    assert_eq!(["a4", "a3"].map(|it| ground(&mut rig, it)), [palette.last, palette.dark]);
    rig.moves("d4d5");
    assert_eq!(ground(&mut rig, "d4"), palette.dark, "the yellow point must hide no mark");
    rig.moves("a4a5");
    assert_eq!(ground(&mut rig, "d4"), palette.centre);
}

#[test]
fn without_colour_every_piece_and_highlight_has_its_own_shape_at_every_size() {
    use Highlight::*;
    let men = [Piece::Man, Piece::King].into_iter().flat_map(|kind| Side::BOTH.map(kind)).collect();
    let games: [(_, _, Vec<_>); 2] = [
        (Variant::BOX, Floor::Dark, men),
        (Variant::LIS, Floor::Point([true; 4]), vec![Piece::Fox, Piece::Goose]),
    ];
    for look in [PLAIN, ASCII] {
        let skin = Skin::new(Theme::Box, look, Rendering::Blocks);
        for (rules, floor, pieces) in &games {
            let on_piece = [Movable, Obliged, InHand, Victim, LastMove, Hint].map(Some);
            let on_empty = [Landing, LaterLanding(2), JustTaken, LastMove, Hint].map(Some);
            let mut contents: Vec<_> =
                on_empty.into_iter().chain([None]).map(|it| (None, it)).collect();
            for &piece in pieces {
                contents.extend(on_piece.into_iter().chain([None]).map(|it| (Some(piece), it)));
            }
            for size in GameStyle::of(*rules).square_sizes {
                let mut seen = HashSet::new();
                for (&(piece, highlight), has_cursor) in
                    contents.iter().flat_map(|it| [(it, false), (it, true)])
                {
                    let mut buffer = Buffer::empty(Rect::new(0, 0, size.width + 2, size.height));
                    let mut canvas = Canvas::new(&mut buffer, &skin, Lang::En);
                    let place = Rect::new(1, 0, size.width, size.height);
                    let tile = Tile { floor: *floor, piece, highlight };
                    tile.draw(&mut canvas, place);
                    if has_cursor {
                        tile.draw_cursor(&mut canvas, place);
                    }
                    let shape: String = buffer.content.iter().map(Cell::symbol).collect();
                    assert!(seen.insert(shape), "{piece:?} {highlight:?} at {size} in {look:?}");
                }
            }
        }
    }
}

#[test]
fn ascii_is_only_ascii_and_no_colour_is_none() {
    for (name, mut rig) in screens(Lang::Pl) {
        let cells = rig.look(ASCII).draw().content;
        assert!(cells.iter().all(|cell| cell.symbol().is_ascii()), "{name}");
        assert!(cells.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]), "{name}");
    }
}

#[test]
fn the_linux_console_gets_only_its_own_characters() {
    let look = Look { colours: Colours::Sixteen, charset: Charset::Cp437 };
    let extras = "─│┌┐└┘├┤┬┴┼█▄▀▌▐░■♦•·►◄▲▼←↑→↓«»ó";
    for (name, mut rig) in screens(Lang::Pl) {
        for size in [(80, 24), (120, 40)] {
            rig.resize(size.0, size.1);
            let screen = rig.look(look).screen();
            let foreign = screen.chars().find(|&it| !it.is_ascii() && !extras.contains(it));
            assert_eq!(foreign, None, "{name}");
        }
    }
}

#[test]
fn labels_line_up_with_their_squares_at_every_size() {
    for (rules, keys) in [("box", ""), ("box", "f"), ("lis", ""), ("lis", "f")] {
        let mut rig = Display::game(rules, "");
        rig.keys(keys);
        for size in [(40, 12), (80, 23), (80, 24), (100, 30), (120, 40), (140, 47), (200, 55)] {
            rig.resize(size.0, size.1);
            let buffer = rig.draw();
            let target = Some(Target::Square("c5".parse().unwrap()));
            let cells: Vec<_> = buffer
                .area
                .positions()
                .filter(|it| rig.painter.target_at(it.x, it.y) == target)
                .collect();
            let (first, last) = (cells[0], cells[cells.len() - 1]);
            let (x, y) = ((first.x + last.x) / 2, (first.y + last.y).div_ceil(2));
            assert!((y..size.1).any(|y| buffer[(x, y)].symbol() == "c"), "{rules} {size:?}");
            assert!((0..x).any(|x| buffer[(x, y)].symbol() == "5"), "{rules} {size:?}");
        }
    }
}

#[test]
fn no_text_is_cut_off_in_either_language() {
    for (name, mut rig) in Lang::ALL.into_iter().flat_map(screens) {
        for size in [(40, 12), (50, 16), (60, 20), (74, 22), (80, 24), (120, 40)] {
            rig.resize(size.0, size.1);
            let screen = rig.screen();
            assert!(!screen.contains('…'), "{name} at {size:?}\n{screen}");
            if name == "help" && size == (80, 24) {
                assert!(screen.contains("│ q ") && !screen.contains("scroll"), "{screen}");
            }
        }
    }
}

#[test]
fn no_size_is_a_crash_and_a_small_one_says_what_it_needs() {
    let mut rigs: Vec<_> = screens(Lang::Pl).into_iter().map(|(_, rig)| rig).collect();
    let mut long_names = settings(Lang::En);
    long_names.set(Setting::Name(Seat::First, "李👩‍👩‍👧é".repeat(500)));
    rigs.push(Display::new(Rig::new(new_game("box", ""), options(), long_names)));

    let widths = || (1..=84).step_by(3).chain([39, 41, 120, 600]);
    let sizes =
        widths().flat_map(|width| (1..=26).chain([40, 200]).map(move |height| (width, height)));
    for (size, rig) in
        sizes.flat_map(|size| (0..rigs.len()).map(move |index| (size, index))).collect::<Vec<_>>()
    {
        rigs[rig].resize(size.0, size.1);
        let screen = rigs[rig].screen();
        let is_small = size.0 < 40 || size.1 < 12;
        assert_eq!(screen.contains("40x12"), is_small && size.0 >= 6, "{size:?}\n{screen}");
    }
}
