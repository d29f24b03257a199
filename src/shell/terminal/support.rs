//! Asking the terminal whether it can show pictures. Nothing waits for its answers: the board is
//! drawn in cells until they come, however late that is.

use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::pictures::{Display, Protocol};
use super::{kitty, sixel};
use crate::app::Graphics;
use crate::shell::environment::Trust;
use crate::shell::inbox::Reply;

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

pub(super) struct Support {
    trust: Trust,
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
    pub(super) const fn new(trust: Trust) -> Self {
        Self {
            trust,
            measured_cell: None,
            told_cell: None,
            asked: None,
            unanswered: 0,
            has_kitty: false,
            has_sixel: false,
            colours: sixel::MOST_COLOURS,
        }
    }

    /// Notes the window's size. If its cells have changed, the terminal is asked again.
    pub(super) fn measure(&mut self, cells: Size, pixels: Size) {
        let divided = || {
            let width = pixels.width.checked_div(cells.width)?;
            plausible(Size::new(width, pixels.height.checked_div(cells.height)?))
        };
        if self.measured_cell != divided() {
            (self.measured_cell, self.told_cell, self.asked) = (divided(), None, None);
        }
    }

    /// What to ask now. A terminal that does not know a question may print it, so the screen
    /// must be cleared afterwards.
    pub(super) fn questions(&mut self, wish: Graphics) -> Option<String> {
        let is_useful = match wish {
            Graphics::Off | Graphics::Mosaics => false,
            Graphics::Auto => self.trust == Trust::Full && self.measured_cell.is_some(),
            Graphics::Sixel | Graphics::Kitty => self.trust != Trust::None,
        };
        // Elsewhere the answers would be read as keys.
        (is_useful && cfg!(unix) && self.asked.is_none()).then(|| {
            self.asked = Some(Instant::now());
            self.unanswered += 1;
            [CELL_SIZE, SIXEL_COLOURS, kitty::QUESTION, DEVICE_ATTRIBUTES].concat()
        })
    }

    pub(super) fn on_reply(&mut self, reply: &Reply) {
        match reply {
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
    pub(super) fn timeout(&self) -> Option<Duration> {
        self.asked.filter(|_| self.unanswered > 0).and_then(|it| PATIENCE.checked_sub(it.elapsed()))
    }

    /// How to send pixels, if they are to be sent.
    pub(super) fn display(&self, wish: Graphics) -> Option<Display> {
        let sixel = Protocol::Sixel { colours: self.colours };
        let protocol = match (wish, self.trust) {
            (Graphics::Off | Graphics::Mosaics, _)
            | (_, Trust::None)
            | (Graphics::Auto, Trust::OnlyIfTold) => None,
            (Graphics::Kitty, _) => Some(Protocol::Kitty),
            (Graphics::Sixel, _) => Some(sixel),
            (Graphics::Auto, _) if self.has_kitty => Some(Protocol::Kitty),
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const WINDOW: Size = Size::new(80, 24);

    fn after(trust: Trust, replies: &[Reply]) -> Support {
        let mut support = Support::new(trust);
        support.measure(WINDOW, Size::new(720, 456));
        support.questions(Graphics::Auto);
        replies.iter().for_each(|reply| support.on_reply(reply));
        support
    }

    #[test]
    fn pixels_are_used_unasked_only_where_the_terminal_has_said_so() {
        let attributes = |numbers: &[u32]| Reply::Attributes(numbers.to_vec());
        let kitty =
            |is_ok| Reply::Graphics(if is_ok { "i=1;OK" } else { "i=1;ENOTSUPPORTED" }.into());
        for (replies, expected) in [
            (vec![], None),
            (vec![kitty(false), attributes(&[64, 1, 22])], None),
            (vec![attributes(&[4, 6])], None),
            (vec![Reply::SixelColours(4), attributes(&[62, 4])], None),
            (
                vec![Reply::SixelColours(16), attributes(&[62, 4])],
                Some(Protocol::Sixel { colours: 16 }),
            ),
            (vec![kitty(true), attributes(&[62, 4])], Some(Protocol::Kitty)),
        ] {
            let protocol = |trust, wish| after(trust, &replies).display(wish).map(|it| it.protocol);
            assert_eq!(protocol(Trust::Full, Graphics::Auto), expected);
            assert_eq!(protocol(Trust::Full, Graphics::Off), None);
            assert_eq!(protocol(Trust::OnlyIfTold, Graphics::Auto), None);
            assert_eq!(protocol(Trust::OnlyIfTold, Graphics::Kitty), Some(Protocol::Kitty));
            assert_eq!(protocol(Trust::None, Graphics::Kitty), None);
        }
    }

    #[test]
    fn the_terminal_is_asked_once_for_each_size_of_cell_and_never_without_one() {
        let told = Reply::CellSize { width: 8, height: 18 };
        let mut support = after(Trust::Full, &[told, Reply::Graphics("i=1;OK".into())]);
        let mut resize = |width, height| {
            support.measure(WINDOW, Size::new(width, height));
            let cell = support.display(Graphics::Auto).map(|it| it.cell_size);
            (support.questions(Graphics::Auto).is_some(), cell)
        };
        assert_eq!(resize(725, 460), (false, Some(Size::new(8, 18))));
        assert_eq!(resize(960, 600), (true, Some(Size::new(12, 25))));
        assert_eq!(resize(0, 0), (false, None));
        assert_eq!(resize(u16::MAX, u16::MAX), (false, None));
    }
}
