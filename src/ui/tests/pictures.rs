//! Frames with pictures in pixels.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::display::COLOUR;
use crate::app::tests::rig::Rig;
use crate::app::{Target, Theme};
use crate::ui::{Painter, Picture};

const CELL: Size = Size::new(6, 12);

fn frame(rig: &Rig, painter: &mut Painter) -> (Buffer, Vec<Picture>) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    let pictures = painter.draw(&rig.app, &mut buffer, Some(CELL));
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
        let patches = pictures.iter().flat_map(|picture| picture.patches(&buffer));
        let cells = patches.flat_map(|patch| patch.area.positions());
        cells.map(|cell| (cell, painter.target_at(cell.x, cell.y))).collect()
    };
    let (before, after) = (in_sight(&rig), in_sight(rig.keys("o")));
    assert!(after.iter().all(|&(_, target)| target == Some(Target::Outside)));
    let is_uncovered =
        |(cell, _): &&(Position, _)| painter.target_at(cell.x, cell.y) == Some(Target::Outside);
    assert_eq!(before.iter().filter(is_uncovered).count(), after.len());
    assert!(!after.is_empty() && after.len() < before.len());
}
