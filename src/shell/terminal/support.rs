//! Asking the terminal who it is and whether it can show pictures. No frame waits for its answers:
//! the board is drawn as the variables suggest until they come, however late that is.

use std::time::{Duration, Instant};

use ratatui_core::layout::Size;

use super::identity::{Identity, Trust};
use super::pictures::{Display, Protocol};
use super::{kitty, sixel};
use crate::app::Graphics;
use crate::shell::mail::Reply;
use crate::ui::{Charset, Colours, Look, Rendering};

/// XTVERSION and the secondary device attributes. They go first, so that the terminal is known
/// before any of its claims arrives.
const IDENTITY: &str = "\x1b[>0q\x1b[>c";
const CELL_SIZE: &str = "\x1b[16t";
const SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
/// Every terminal answers this one, so it goes last, and its answer shows that no more will come.
const DEVICE_ATTRIBUTES: &str = "\x1b[c";
const HAS_SIXEL: u32 = 4;
/// With fewer, pictures look worse than cells.
const FEWEST_COLOURS: usize = 16;
/// The vt340's, for a terminal that is told to show pictures and gives no size.
const USUAL_CELL: Size = Size::new(10, 20);
/// How long after a question its answer is still expected.
const PATIENCE: Duration = Duration::from_millis(1500);
/// The same for a terminal with no size in pixels, which may be a script's and never answer.
const SHORT_PATIENCE: Duration = Duration::from_millis(300);

pub(in crate::shell) struct Support {
    /// The look that the flags and variables allow in any terminal.
    base: Look,
    identity: Identity,
    cells: Size,
    /// The size of a cell by the window's size, and by the terminal's answer.
    measured_cell: Option<Size>,
    told_cell: Option<Size>,
    /// When the questions were last sent, unless they are due again.
    asked: Option<Instant>,
    unanswered: usize,
    has_kitty: bool,
    has_sixel: bool,
    colours: usize,
}

impl Support {
    pub(super) const fn new(base: Look, identity: Identity) -> Self {
        Self {
            base,
            identity,
            cells: Size::ZERO,
            measured_cell: None,
            told_cell: None,
            asked: None,
            unanswered: 0,
            has_kitty: false,
            has_sixel: false,
            colours: sixel::MOST_COLOURS,
        }
    }

    /// Notes the window's size. If the size of a cell may have changed, the terminal is asked again.
    pub(super) fn measure(&mut self, cells: Size, pixels: Size) {
        let divided = || {
            let width = pixels.width.checked_div(cells.width)?;
            plausible(Size::new(width, pixels.height.checked_div(cells.height)?))
        };
        if self.measured_cell != divided() {
            (self.measured_cell, self.told_cell, self.asked) = (divided(), None, None);
        } else if self.measured_cell.is_none() && self.told_cell.is_some() && self.cells != cells {
            self.asked = None;
        }
        self.cells = cells;
    }

    /// What to ask now. A terminal that does not know a question may print it, so the screen
    /// must be cleared afterwards.
    pub(super) fn questions(&mut self, wish: Graphics) -> Option<String> {
        (wish != Graphics::Off && self.trust() != Trust::None && self.asked.is_none()).then(|| {
            self.asked = Some(Instant::now());
            self.unanswered += 1;
            [IDENTITY, CELL_SIZE, SIXEL_COLOURS, kitty::QUESTION, DEVICE_ATTRIBUTES].concat()
        })
    }

    pub(super) fn on_reply(&mut self, reply: &Reply) {
        match reply {
            Reply::Name(answer) => self.identity.on_name(answer),
            Reply::SecondaryAttributes(numbers) => self.identity.on_attributes(numbers),
            &Reply::CellSize { width, height } => {
                let [width, height] = [width, height].map(|it| it.try_into().unwrap_or(0));
                self.told_cell = plausible(Size::new(width, height));
            }
            &Reply::SixelColours(count) => self.colours = count as usize,
            Reply::Graphics(answer) => self.has_kitty |= answer == kitty::YES,
            Reply::Focused => {}
            Reply::Attributes(numbers) => {
                self.has_sixel = numbers.iter().skip(1).any(|&feature| feature == HAS_SIXEL);
                self.unanswered = self.unanswered.saturating_sub(1);
            }
        }
    }

    /// How much longer an answer is worth waiting for, if one is on its way.
    pub(in crate::shell) fn timeout(&self) -> Option<Duration> {
        let patience = if self.measured_cell.is_some() { PATIENCE } else { SHORT_PATIENCE };
        self.asked.filter(|_| self.unanswered > 0).and_then(|it| patience.checked_sub(it.elapsed()))
    }

    pub(in crate::shell) fn look(&self) -> Look {
        // The scheme for the Linux console is made for its 16 colours.
        let may_gain = self.base.has_colour() && self.base.charset != Charset::Cp437;
        let gains = may_gain && self.identity.has_true_colour();
        Look { colours: if gains { Colours::True } else { self.base.colours }, ..self.base }
    }

    pub(super) fn rendering(&self, wish: Graphics) -> Rendering {
        match (self.display(wish), wish) {
            (Some(display), _) => Rendering::Pixels(display.cell_size),
            (None, Graphics::Off) => Rendering::Blocks,
            (None, Graphics::Mosaics) => Rendering::Mosaics,
            (None, _) if self.identity.draws_mosaics() => Rendering::Mosaics,
            (None, _) => Rendering::Blocks,
        }
    }

    fn trust(&self) -> Trust {
        let is_plain = !self.base.has_colour() || self.base.charset != Charset::Unicode;
        if is_plain { Trust::None } else { self.identity.trust() }
    }

    /// How to send pixels, if they are to be sent.
    pub(super) fn display(&self, wish: Graphics) -> Option<Display> {
        let sixel = Protocol::Sixel { colours: self.colours };
        let protocol = match (wish, self.trust()) {
            (Graphics::Off | Graphics::Mosaics, _)
            | (_, Trust::None)
            | (Graphics::Auto, Trust::OnlyIfForced) => None,
            (Graphics::Kitty, _) => Some(Protocol::Kitty),
            (Graphics::Sixel, _) => Some(sixel),
            (Graphics::Auto, Trust::Full) if self.has_kitty => Some(Protocol::Kitty),
            (Graphics::Auto, _) => {
                (self.has_sixel && self.colours >= FEWEST_COLOURS).then_some(sixel)
            }
        };
        let guess = (wish != Graphics::Auto).then_some(USUAL_CELL);
        Some(Display {
            protocol: protocol?,
            cell_size: self.told_cell.or(self.measured_cell).or(guess)?,
        })
    }
}

/// A wrong report must not exhaust the memory.
fn plausible(cell: Size) -> Option<Size> {
    ((4..=80).contains(&cell.width) && (8..=160).contains(&cell.height)).then_some(cell)
}
