//! Frames with pictures in pixels.

use std::collections::HashMap;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect, Size};

use super::display::COLOUR;
use crate::app::tests::rig::{Rig, new_game, options, settings};
use crate::app::{Destination, Event, Highlight, Setting, Target, Theme};
use crate::text::Lang;
use crate::ui::{Painter, Patch, Picture, Rendering};

const CELL: Size = Size::new(6, 12);

fn frame(rig: &Rig, painter: &mut Painter) -> (Buffer, Vec<Picture>) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    let pictures = painter.draw(&rig.app, &mut buffer, Rendering::Pixels(CELL));
    (buffer, pictures)
}

/// Otherwise a square that has changed would not be sent again.
#[test]
fn patches_with_the_same_fingerprint_have_the_same_pixels() {
    for (rules, fen, keys) in
        [("box", "W:WKa1,c1,g3:Bd4,d6,f6,b8,Kh8", "\n→←\n→\n\nf"), ("lis", "", "→\n\n\n←→")]
    {
        let (mut rig, mut painter) = (Rig::game(rules, fen), Painter::new(Theme::Box, COLOUR));
        let (mut seen, mut repeats) = (HashMap::new(), 0);
        for key in keys.chars() {
            let (buffer, pictures) = frame(rig.keys(&key.to_string()), &mut painter);
            for picture in &pictures {
                for patch in picture.patches(&buffer) {
                    let pixels = picture.render_all_shapes(patch.area);
                    if let Some(earlier) = seen.insert(patch, pixels.clone()) {
                        assert!(earlier == pixels, "{patch:?} after {key:?} in {rules}");
                        repeats += 1;
                    }
                }
            }
        }
        assert!(repeats > 100 && seen.len() > 80, "{repeats} of {}", seen.len());
    }
}

#[test]
fn a_menu_covers_the_picture_and_the_rest_stays_in_sight() {
    let (mut rig, mut painter) = (Rig::game("lis", ""), Painter::new(Theme::Box, COLOUR));
    let mut in_sight = |rig: &Rig| -> Vec<(Position, Option<Target>)> {
        let (buffer, pictures) = frame(rig, &mut painter);
        let cells = pictures[0].patches(&buffer).into_iter().flat_map(|it| it.area.positions());
        cells.map(|cell| (cell, painter.target_at(cell.x, cell.y))).collect()
    };
    let (before, after) = (in_sight(&rig), in_sight(rig.keys("o").pick("Settings")));
    assert!(after.iter().all(|&(_, target)| target == Some(Target::Outside)));
    let is_uncovered =
        |(cell, _): &&(Position, _)| painter.target_at(cell.x, cell.y) == Some(Target::Outside);
    assert_eq!(before.iter().filter(is_uncovered).count(), after.len());
    assert!(!after.is_empty() && after.len() < before.len());
}

#[test]
fn no_size_of_window_or_cell_is_a_crash() {
    let mut won = Rig::game("box", "W:Wc3:Bd4");
    won.keys("\n\n");
    let start = Rig::new(Destination::Start, options(), settings(Lang::En));
    let mut painter = Painter::new(Theme::Box, COLOUR);
    for rig in [Rig::game("lis", ""), won, start] {
        for (window, cell) in
            [((40, 12), (4, 8)), ((41, 13), (30, 8)), ((80, 24), (4, 40)), ((130, 44), (4, 8))]
        {
            let mut buffer = Buffer::empty(Rect::new(0, 0, window.0, window.1));
            for picture in painter.draw(&rig.app, &mut buffer, Rendering::Pixels(cell.into())) {
                for Patch { area, .. } in picture.patches(&buffer) {
                    let image = picture.render(area).unwrap();
                    let size = (area.width * cell.0, area.height * cell.1);
                    assert_eq!((image.width, image.height()), (size.0.into(), size.1.into()));
                }
            }
        }
    }
}

#[test]
fn a_piece_slides_until_a_key_is_pressed_unless_animation_is_off() {
    let after_a_move = |is_animated| {
        let mut settings = settings(Lang::En);
        settings.set(Setting::Animation(is_animated));
        let mut rig = Rig::new(new_game("box", ""), options(), settings);
        rig.app.set_has_pictures(true);
        rig.keys("\n\n");
        rig
    };
    let mut rig = after_a_move(true);
    let mut progress = Vec::new();
    while let Some(due) = rig.app.next_change() {
        progress.extend(rig.scene().slide.map(|slide| slide.progress));
        rig.now = due;
        rig.send(Event::Tick);
    }
    assert!(progress.len() > 4 && progress.is_sorted_by(|a, b| a < b), "{progress:?}");
    assert!(rig.scene().slide.is_none() && rig.scene().cursor.is_some());

    let mut rig = after_a_move(true);
    assert!(rig.keys("\n").scene().slide.is_none());
    let cursor = after_a_move(false).scene().cursor.unwrap();
    assert_eq!(rig.scene().highlight(cursor), Some(Highlight::InHand), "the key has its effect");
    assert_eq!(after_a_move(false).app.next_change(), None);
}
