//! The largest board that fits, with all else arranged round it.

use ratatui_core::layout::{Position, Rect, Size};

use crate::rules::Variant;
use crate::ui::board::Grid;
use crate::ui::canvas::{centred, split_bottom, split_left, split_top, wrapped};
use crate::ui::game_style::GameStyle;

pub(in crate::ui) struct Layout {
    /// Empty if the window has no row for the title.
    pub(super) title: Rect,
    pub(super) frame: Rect,
    pub(super) grid: Grid,
    pub(in crate::ui) panel: Rect,
    pub(in crate::ui) style: Panel,
    pub(in crate::ui) message: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Panel {
    /// Boxed, and wide enough for larger portraits.
    Large,
    Boxed,
    Bare,
}

/// A size of square, and the columns of frame to its left and right.
#[derive(Clone, Copy)]
struct Fit {
    square: Size,
    margins: (u16, u16),
    style: Panel,
}

impl Fit {
    const SMALLEST: Self = Self { square: Size::new(3, 1), margins: (2, 1), style: Panel::Bare };

    /// The ways to use a size of square, best first. Boxes need a board that is tall enough, and
    /// a bare panel is used only beside a small board.
    fn all(square: Size) -> impl Iterator<Item = Self> {
        let styles: &[Panel] = match square.height {
            1 => &[Panel::Bare],
            2 => &[Panel::Boxed, Panel::Bare],
            3 => &[Panel::Boxed],
            _ => &[Panel::Large, Panel::Boxed],
        };
        let margins = [(3, 3), (3, 2), (3, 1), (2, 1)];
        styles.iter().flat_map(move |&style| margins.map(|margins| Self { square, margins, style }))
    }

    const fn board_width(self, files: u16) -> u16 {
        self.margins.0 + files * self.square.width + self.margins.1
    }

    /// Under a wide board, most messages fit on one line.
    const fn message_rows(self) -> u16 {
        if self.square.height >= 3 { 1 } else { 2 }
    }

    const fn least(self, files: u16) -> Size {
        let beside = match self.style {
            Panel::Large => 38,
            Panel::Boxed => 26,
            Panel::Bare => 13,
        };
        Size::new(
            self.board_width(files) + beside,
            files * self.square.height + 1 + self.message_rows(),
        )
    }
}

impl Layout {
    pub(super) fn new(area: Rect, rules: Variant, flipped: bool) -> Self {
        let files = u16::from(rules.size());
        let fits = |fit: &Fit| {
            let least = fit.least(files);
            least.width <= area.width && least.height <= area.height
        };
        let sizes = GameStyle::of(rules).square_sizes.iter().copied();
        let fit = sizes.flat_map(Fit::all).find(fits).unwrap_or(Fit::SMALLEST);

        // Spare rows go to these, in this order.
        let least = fit.least(files);
        let mut spare = area.height.saturating_sub(least.height);
        let mut take = |wanted: u16| {
            let given = wanted.min(spare);
            spare -= given;
            given
        };
        let message_rows = fit.message_rows() + take(2 - fit.message_rows());
        let (top_edge, title_rows, gap) = (take(1), take(1), take(1));

        let gutter = if fit.style == Panel::Bare || area.width == least.width { 1 } else { 2 };
        let widest_panel = if fit.style == Panel::Large { 38 } else { 29 };
        let board_width = fit.board_width(files);
        let size = Size::new(board_width + gutter + widest_panel, area.height - spare);
        let whole = centred(area, size);

        let (title, rest) = split_top(whole, title_rows);
        let (rest, message) = split_bottom(rest, message_rows);
        let (frame, beside) = split_left(split_bottom(rest, gap).0, board_width);
        let origin = Position::new(frame.x + fit.margins.0, frame.y + top_edge);
        let panel = split_left(beside, gutter).1;
        // Where the board needs every row, the title stands above the panel.
        let is_squeezed = title.is_empty() && fit.square.height >= 3;
        let (title, panel) = if is_squeezed { split_top(panel, 1) } else { (title, panel) };
        Self {
            title,
            frame,
            grid: Grid::whole(rules, origin, fit.square, flipped),
            panel,
            style: fit.style,
            message,
        }
    }

    /// Moves the message to the foot of the panel, if it would rise from `floor` over the board.
    pub(super) fn make_room_for(&mut self, text: &str, floor: u16) {
        let rows = |area: Rect| wrapped(text, area.width).len();
        let column = Rect { height: self.message.bottom() - self.panel.y, ..self.panel };
        if rows(self.message) > floor.saturating_sub(self.frame.bottom()).into()
            && 2 * rows(column) < column.height.into()
        {
            (self.panel, self.message) = split_bottom(column, rows(column) as u16);
        }
    }
}
