//! A whole game as a GIF. Each frame holds only the pixels that differ from the one before.

use std::collections::HashSet;
use std::io;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Color;

use super::poster::Poster;
use crate::app::{Scene, Snapshot};
use crate::text::export::PictureError;
use crate::ui::pixels::{Patch, Picture, merged, quantise};

const MOST_PLIES: usize = 400;
const WIDTH: u16 = 468;
const FRAMES_PER_HOP: u8 = 5;
// In hundredths of a second.
const SLIDE_DELAY: u16 = 4;
const MOVE_DELAY: u16 = 70;
const END_DELAY: u16 = 500;
/// The index of a pixel that has not changed.
const TRANSPARENT: u8 = u8::MAX;

pub(super) fn gif(
    snapshot: &Snapshot,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, PictureError> {
    let (poster, mut frames) = (Poster::new(snapshot, WIDTH), Frames::default());
    let failure = |error| PictureError::Encoding(io::Error::other(error));
    let Some(whole) = &snapshot.record else {
        frames.add(poster.draw(&snapshot.scene, None), END_DELAY);
        return frames.encode().map_err(failure);
    };
    let plies = whole.game.turns().len();
    if plies > MOST_PLIES {
        return Err(PictureError::TooLong { plies, most: MOST_PLIES });
    }
    let mut record = whole.clone();
    for ply in 0..=plies {
        record.game.seek(ply);
        let mut show = |mut scene: Scene, delay| {
            scene.flipped = snapshot.scene.flipped;
            frames.add(poster.draw(&scene, Some(&record)), delay);
        };
        let delay = if ply < plies { MOVE_DELAY } else { END_DELAY };
        show(Scene::after_last_move(&record.game), delay);
        if let Some(turn) = whole.game.turns().get(ply) {
            let before = record.game.position();
            let route = before.route(turn.as_move());
            for hop in 0..route.squares().len() - 1 {
                for frame in 1..=FRAMES_PER_HOP {
                    let part = f32::from(frame) / f32::from(FRAMES_PER_HOP + 1);
                    show(Scene::sliding(before, &route, hop, part), SLIDE_DELAY);
                }
            }
        }
        progress(ply, plies);
    }
    frames.encode().map_err(failure)
}

/// The frames so far. They are encoded at the end, since they share one palette.
#[derive(Default)]
struct Frames {
    size: Size,
    /// What the last frame leaves on the screen.
    shown: Vec<Option<[u8; 3]>>,
    patches: HashSet<Patch>,
    changes: Vec<Change>,
}

struct Change {
    /// In pixels.
    area: Rect,
    /// Row by row. Pixels without a colour stay as they were.
    runs: Vec<(Option<[u8; 3]>, u32)>,
    delay: u16,
}

impl Frames {
    fn add(&mut self, mut picture: Picture, delay: u16) {
        let cell = picture.cell_size.width;
        let in_pixels = |Rect { x, y, width, height }| {
            Rect::new(x * cell, y * cell, width * cell, height * cell)
        };
        self.size = in_pixels(picture.area).as_size();
        let stride = usize::from(self.size.width);
        let index = |x, y| usize::from(y) * stride + usize::from(x);
        self.shown.resize(stride * usize::from(self.size.height), None);

        let stale = self.stale_areas(&mut picture);
        let Some(area) = stale.iter().copied().reduce(Rect::union).map(in_pixels) else {
            return self.changes.last_mut().into_iter().for_each(|last| last.delay += delay);
        };
        let mut changed = vec![None; area.area() as usize];
        for (cells, image) in stale.into_iter().filter_map(|it| Some((it, picture.render(it)?))) {
            for (at, pixel) in in_pixels(cells).positions().zip(image.pixels) {
                if self.shown[index(at.x, at.y)].replace(pixel) != Some(pixel) {
                    let row = usize::from(at.y - area.y) * usize::from(area.width);
                    changed[row + usize::from(at.x - area.x)] = Some(pixel);
                }
            }
        }
        let runs = changed.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32)).collect();
        self.changes.push(Change { area, runs, delay });
    }

    /// The cells whose shapes differ from the last frame's.
    fn stale_areas(&mut self, picture: &mut Picture) -> Vec<Rect> {
        let mut buffer = Buffer::empty(picture.area);
        picture.reserve(&mut buffer, 0, Color::Reset);
        let patches = picture.patches(&buffer);
        let before = std::mem::replace(&mut self.patches, patches.iter().copied().collect());
        merged(patches.iter().filter(|patch| !before.contains(patch)).map(|patch| patch.area))
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let runs = self.changes.iter().flat_map(|change| &change.runs);
        let coloured = runs.filter_map(|&(colour, length)| Some((colour?, length as usize)));
        let (mut palette, places) = quantise(coloured, TRANSPARENT.into());
        palette.resize(usize::from(TRANSPARENT) + 1, [0; 3]);

        let Size { width, height } = self.size;
        let mut encoder = Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        for Change { area, runs, delay } in &self.changes {
            let mut indices = Vec::with_capacity(area.area() as usize);
            for &(colour, length) in runs {
                let index = colour.map_or(TRANSPARENT, |colour| places[&colour]);
                indices.resize(indices.len() + length as usize, index);
            }
            encoder.write_frame(&Frame {
                left: area.x,
                top: area.y,
                delay: *delay,
                dispose: DisposalMethod::Keep,
                ..Frame::from_indexed_pixels(area.width, area.height, indices, Some(TRANSPARENT))
            })?;
        }
        encoder.into_inner()
    }
}
