//! Where each square is on the screen.

use ratatui_core::layout::{Position, Rect, Size};

use crate::rules::{Square, Variant};

/// Opposite corners of the two bars that make up the cross: a3 and g5, and c1 and e7.
pub(super) const ARMS: [[Square; 2]; 2] = [
    [Square::from_index(16), Square::from_index(38)],
    [Square::from_index(2), Square::from_index(52)],
];

#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Grid {
    origin: Position,
    pub(in crate::ui) square: Size,
    /// The bottom left and the top right square, before any flip.
    corners: (Square, Square),
    flipped: bool,
}

impl Grid {
    pub(in crate::ui) const fn whole(
        rules: Variant,
        origin: Position,
        square: Size,
        flipped: bool,
    ) -> Self {
        let last = Square::from_index((rules.size() as u32 - 1) * 9);
        Self { origin, square, corners: (Square::from_index(0), last), flipped }
    }

    /// The squares from the bottom left corner to the top right one.
    pub(in crate::ui) const fn part(corners: (Square, Square), square: Size) -> Self {
        Self { origin: Position::ORIGIN, square, corners, flipped: false }
    }

    pub(in crate::ui) const fn at(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    pub(super) fn has_labels_in(&self, frame: Rect) -> bool {
        frame.left() < self.area().left() && frame.bottom() > self.area().bottom()
    }

    /// Whether a framed board has no row of frame above it.
    pub(super) fn touches_top_of(&self, frame: Rect) -> bool {
        self.has_labels_in(frame) && frame.y == self.origin.y
    }

    pub(super) fn place(&self, square: Square) -> Option<Rect> {
        let (column, line) = self.offset(square);
        let x = self.origin.x + u16::try_from(column).ok()? * self.square.width;
        let y = self.origin.y + u16::try_from(line).ok()? * self.square.height;
        Some(Rect::from((Position::new(x, y), self.square)))
            .filter(|it| self.area().contains(it.as_position()))
    }

    /// How many squares to the right of the top left one, and how many below it.
    pub(super) fn offset(&self, square: Square) -> (i32, i32) {
        let [low, high, square] = [self.corners.0, self.corners.1, square]
            .map(|it| (i32::from(it.file()), i32::from(it.rank())));
        if self.flipped {
            (high.0 - square.0, square.1 - low.1)
        } else {
            (square.0 - low.0, high.1 - square.1)
        }
    }

    pub(in crate::ui) fn area(&self) -> Rect {
        let (low, high) = self.corners;
        let files = u16::from(low.file().abs_diff(high.file())) + 1;
        let ranks = u16::from(low.rank().abs_diff(high.rank())) + 1;
        Rect::from((self.origin, Size::new(files * self.square.width, ranks * self.square.height)))
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = (Square, Rect)> {
        let (low, high) = self.corners;
        let files =
            move |rank| (low.file()..=high.file()).filter_map(move |file| Square::new(file, rank));
        (low.rank()..=high.rank()).flat_map(files).filter_map(|it| Some((it, self.place(it)?)))
    }
}
