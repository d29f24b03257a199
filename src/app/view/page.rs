//! Something to read in a popup. It is laid out here, so that scrolling needs no drawing.

use super::scene::{Highlight, Scene};
use crate::app::by_game;
use crate::app::input::{Binding, Input, Legend, Window, keys};
use crate::rules::{Piece, Square, Variant};
use crate::text::rulebook::{self, Diagram};
use crate::text::{self, Lang, Words, keys as words, menus, width, wrapped};

/// The columns of a popup's frame and padding.
const MARGINS: u16 = 4;
/// The rows of a popup's frame, and the key bar.
const ROWS_AROUND: u16 = 3;
const LEGEND_WIDTH: u16 = 28;

#[derive(Clone, Debug)]
pub(crate) enum Page {
    Help(Vec<Binding>, Option<Legend>),
    Rules(Variant),
    Fen(String),
    Prose(Words, String),
}

#[derive(Clone, Debug)]
pub(crate) struct TextPopup {
    page: Page,
    pub(crate) title: &'static str,
    /// With the frame.
    pub(crate) width: u16,
    /// Each column with its distance from the left.
    pub(crate) columns: Vec<(u16, Vec<Paragraph>)>,
    /// The first line in sight.
    pub(crate) scroll: usize,
    visible_rows: usize,
}

/// Lines of text, with something to their left.
#[derive(Clone, Debug)]
pub(crate) struct Paragraph {
    pub(crate) lead: Lead,
    pub(crate) indent: u16,
    pub(crate) text: String,
    /// The text, wrapped.
    pub(crate) lines: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Lead {
    None,
    /// A heading, or the name of a key.
    Accent(String),
    Sample(Sample),
    /// The part of a board between two corners, in squares of so many columns and rows.
    Diagram {
        scene: Box<Scene>,
        corners: (Square, Square),
        square: (u16, u16),
    },
}

/// One square of the legend.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sample {
    Cursor(Piece),
    Highlight(Option<Piece>, Highlight),
    /// The yellow point of the fox's board.
    Centre,
}

impl Paragraph {
    fn new(lead: Lead, indent: u16, text: &str, columns: u16) -> Self {
        let lines = wrapped(text, columns.saturating_sub(indent));
        Self { lead, indent, text: text.to_owned(), lines }
    }

    fn plain(text: &str, columns: u16) -> Self {
        Self::new(Lead::None, 0, text, columns)
    }

    fn blank() -> Self {
        Self::plain("", 1)
    }

    pub(crate) fn height(&self) -> usize {
        let lead = match self.lead {
            Lead::Diagram { corners: (low, high), square: (_, rows), .. } => {
                usize::from(high.rank() - low.rank() + 1) * usize::from(rows)
            }
            Lead::None | Lead::Accent(_) | Lead::Sample(_) => 1,
        };
        lead.max(self.lines.len())
    }
}

impl TextPopup {
    pub(in crate::app) fn new(page: Page, window: Window, lang: Lang) -> Self {
        let width = window.columns.min(if matches!(page, Page::Fen(_)) { 110 } else { 84 });
        let room = width.saturating_sub(MARGINS);
        let prose = |text: &str| vec![(0, vec![Paragraph::plain(text, room)])];
        let (title, columns) = match &page {
            Page::Help(bindings, legend) => {
                (words::HELP_TITLE.of(lang), help(bindings, *legend, room, lang))
            }
            Page::Rules(rules) => (
                text::by_game::of(rules.kind()).how_to_play.of(lang),
                vec![(0, rules_page(*rules, room, lang))],
            ),
            Page::Fen(fen) => ("FEN", prose(&format!("{fen}\n\n{}", menus::FEN_COPIED.of(lang)))),
            Page::Prose(title, text) => (title.of(lang), prose(text)),
        };
        let visible_rows = window.rows.saturating_sub(ROWS_AROUND).into();
        Self { page, title, width, columns, scroll: 0, visible_rows }
    }

    pub(in crate::app) fn resize(&mut self, window: Window, lang: Lang) {
        let resized = Self::new(self.page.clone(), window, lang);
        *self = Self { scroll: self.scroll.min(resized.scroll_limit()), ..resized };
    }

    /// In lines, whether in sight or not.
    pub(crate) fn height(&self) -> usize {
        let heights =
            self.columns.iter().map(|(_, parts)| parts.iter().map(Paragraph::height).sum());
        heights.max().unwrap_or(0)
    }

    pub(crate) fn scroll_limit(&self) -> usize {
        self.height().saturating_sub(self.visible_rows)
    }

    pub(in crate::app) const fn is_help(&self) -> bool {
        matches!(self.page, Page::Help(..))
    }

    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        use keys::{CHANGE, CLOSE, ENDS, HELP, MENU, NEXT, OPEN, PAGE, QUIT, SCROLL};
        let close = OPEN.meaning(words::CLOSE).shown(0);
        let scroll = SCROLL.shown_if(self.scroll_limit() > 0, 0);
        vec![scroll, CHANGE, NEXT, PAGE, ENDS, close, CLOSE, MENU, HELP, QUIT]
    }

    pub(in crate::app) fn scroll(&mut self, input: Input) {
        self.scroll = input.travel(self.scroll, self.scroll_limit()).unwrap_or(self.scroll);
    }
}

/// The keys, and beside or below them what the highlights mean.
fn help(
    bindings: &[Binding],
    legend: Option<Legend>,
    room: u16,
    lang: Lang,
) -> Vec<(u16, Vec<Paragraph>)> {
    let is_wide = room >= 70 && legend.is_some();
    let keys_width = if is_wide { room - LEGEND_WIDTH - 1 } else { room };
    let indent = bindings.iter().map(|binding| width(&binding.cap(lang))).max().unwrap_or(0) + 1;
    let explain = |it: &Binding| {
        Paragraph::new(Lead::Accent(it.cap(lang)), indent, it.meaning.full.of(lang), keys_width)
    };
    let keys: Vec<_> = bindings.iter().map(explain).collect();
    match legend {
        None => vec![(0, keys)],
        Some(legend) if is_wide => {
            vec![(0, keys), (keys_width + 1, legend.parts(LEGEND_WIDTH, lang))]
        }
        Some(legend) => {
            vec![(0, [keys, vec![Paragraph::blank()], legend.parts(room, lang)].concat())]
        }
    }
}

impl Legend {
    fn parts(self, columns: u16, lang: Lang) -> Vec<Paragraph> {
        let facts = by_game::of(self.rules.kind());
        let [own, enemy] = facts.legend_pieces;
        let on = |piece, highlight| Sample::Highlight(Some(piece), highlight);
        let empty = |highlight| Sample::Highlight(None, highlight);
        let entries = [
            Some((Sample::Cursor(own), words::THE_CURSOR)),
            Some((on(own, Highlight::Movable), words::CAN_MOVE)),
            (self.rules.capture_is_mandatory() || self.rules.has_huffing())
                .then_some((on(own, Highlight::Obliged), words::MUST_CAPTURE)),
            Some((on(own, Highlight::InHand), words::IN_HAND)),
            Some((empty(Highlight::Landing), words::LANDING)),
            Some((empty(Highlight::LaterLanding(2)), words::LATER_LANDING)),
            Some((on(enemy, Highlight::Victim), words::VICTIM)),
            Some((on(enemy, Highlight::LastMove), words::LAST_MOVE)),
            Some((empty(Highlight::JustTaken), words::JUST_TAKEN)),
            Some((on(own, Highlight::Hint), words::HINTED)),
            facts.has_centre.then_some((Sample::Centre, words::CENTRE)),
        ];
        let entry = |(sample, text): (Sample, Words)| {
            Paragraph::new(Lead::Sample(sample), 6, text.of(lang), columns)
        };
        let mouse = [Paragraph::blank(), Paragraph::plain(self.mouse.of(lang), columns)];
        entries.into_iter().flatten().map(entry).chain(mouse).collect()
    }
}

fn rules_page(rules: Variant, columns: u16, lang: Lang) -> Vec<Paragraph> {
    let mut parts = Vec::new();
    let mut picture = None;
    for part in rulebook::page(rules, lang) {
        match part {
            rulebook::Part::Heading(title) => {
                parts.push(Paragraph::new(Lead::Accent(title.into()), 0, "", columns));
            }
            rulebook::Part::Diagram(it) => picture = Some(diagram(&it, columns)),
            rulebook::Part::Paragraph(text) => {
                let (lead, indent) = picture.take().unwrap_or((Lead::None, 0));
                parts.extend([Paragraph::new(lead, indent, &text, columns), Paragraph::blank()]);
            }
        }
    }
    parts.pop();
    parts
}

/// The picture, and the indent of the text beside it.
fn diagram(diagram: &Diagram, columns: u16) -> (Lead, u16) {
    let Diagram { position, in_hand, corners } = *diagram;
    let scene =
        in_hand.map_or_else(|| Scene::of(&position), |piece| Scene::holding(&position, piece));
    let wide = by_game::of(position.variant().kind()).diagram_square;
    let square = if columns < 60 { (3, 1) } else { wide };
    let files = u16::from(corners.1.file() - corners.0.file() + 1);
    (Lead::Diagram { scene: Box::new(scene), corners, square }, files * square.0 + 2)
}
