//! A rules page, with its diagrams drawn as the board itself is.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::lines::{paragraph, side_by_side};
use crate::app::Scene;
use crate::rules::RuleSet;
use crate::text::rulebook::{self, Block, Diagram};
use crate::ui::board;
use crate::ui::canvas::Canvas;

pub(super) fn lines(canvas: &Canvas<'_>, rules: RuleSet, columns: u16) -> Vec<Line<'static>> {
    let is_wide = columns >= 60;
    let mut lines = Vec::new();
    let mut picture: Vec<Line<'static>> = Vec::new();
    for block in rulebook::page(rules, canvas.lang) {
        match block {
            Block::Heading(title) => lines.push(Span::styled(title, canvas.skin.accent()).into()),
            Block::Diagram(diagram) => picture = draw(canvas, &diagram, is_wide),
            Block::Paragraph(text) => {
                let picture = std::mem::take(&mut picture);
                let indent = picture.first().map_or(0, |line| line.width() as u16 + 2);
                lines.extend(side_by_side(
                    picture,
                    paragraph(text, columns.saturating_sub(indent)),
                    indent,
                ));
                lines.push(Line::default());
            }
        }
    }
    lines.pop();
    lines
}

fn draw(canvas: &Canvas<'_>, diagram: &Diagram, is_wide: bool) -> Vec<Line<'static>> {
    let Diagram { position, in_hand, corners } = diagram;
    let scene =
        in_hand.map_or_else(|| Scene::of(position), |piece| Scene::holding(position, piece));
    let square = match position.rules() {
        RuleSet::Warcaby(_) if is_wide => Size::new(5, 2),
        RuleSet::Lis if is_wide => Size::new(7, 3),
        _ => Size::new(3, 1),
    };
    board::diagram(canvas, &scene, *corners, square)
}
