//! The message or the line being typed, and the key bar.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;

use super::canvas::{Canvas, centred, row, split_left, width, wrapped};
use crate::app::{Binding, KeyHint, Message, Target, Tone, Typing};

/// A message that outgrows `area` is never cut off. It takes the key bar's row if it can be
/// spared, and then rises over the board.
pub(super) fn draw_message(canvas: &mut Canvas<'_>, message: &Message, area: Rect) {
    let (skin, screen) = (canvas.skin, canvas.buffer.area);
    let (mut area, mut lines) = (area, wrapped(&message.text, area.width));
    if lines.len() > area.height.into() {
        area = Rect { x: screen.x, width: screen.width, ..area };
        lines = wrapped(&message.text, area.width);
    }
    if message.tone == Tone::Comment && lines.len() > area.height.into() {
        lines.truncate(area.height.into());
        if let Some(last) = lines.last_mut() {
            last.push_str(" …");
        }
    }
    let height = lines.len().min(screen.height.into()) as u16;
    let floor = if message.tone == Tone::Banner { screen.bottom() - 1 } else { screen.bottom() };
    let area = Rect { y: area.y.min(floor.saturating_sub(height)), height, ..area };

    let style = match message.tone {
        Tone::Plain => Style::new(),
        Tone::News => Style::new().fg(skin.palette.good).bold(),
        Tone::Refusal | Tone::Warning => skin.warning(),
        Tone::Banner => skin.chip(),
        Tone::Comment => Style::new().italic(),
    };
    canvas.fill(area, ' ', if message.tone == Tone::Banner { style } else { Style::new() });
    canvas
        .targets
        .retain(|(place, target)| !matches!(target, Target::Key(_)) || !place.intersects(area));
    for (line, index) in lines.iter().zip(0..height) {
        canvas.text(row(area, index), line, style, Alignment::Center);
    }
}

pub(super) fn draw_typing(canvas: &mut Canvas<'_>, typing: &Typing<'_>, area: Rect) {
    let skin = canvas.skin;
    let room = usize::from(area.width.saturating_sub(width(typing.label) + 2));
    let (before, rest) = typing.text;
    let (under, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    let line = Line::from_iter([
        Span::styled(typing.label, skin.accent()),
        Span::raw(" "),
        Span::raw(before.unicode_truncate_start(room).0).bold(),
        Span::raw(if under.is_empty() { "_" } else { under }).reversed(),
        Span::raw(after).bold(),
    ]);
    canvas.fill(area, ' ', Style::new());
    canvas.line(row(area, 0), &line);

    let beside = split_left(area, line.width() as u16 + 2).1;
    let place = if area.height > 1 { row(area, 1) } else { beside };
    canvas.text(place, &listed(&typing.candidates, place.width), skin.muted(), Alignment::Left);
}

/// As many whole items as fit, and then how many do not.
fn listed(items: &[String], columns: u16) -> String {
    let list = |shown: usize| match items.len() - shown {
        0 => items.join("  "),
        more => format!("{}  +{more}", items[..shown].join("  ")),
    };
    (0..=items.len()).rev().map(list).find(|text| width(text) <= columns).unwrap_or_default()
}

pub(super) fn draw_key_bar(canvas: &mut Canvas<'_>, mut keys: Vec<KeyHint>, area: Rect) {
    const GAP: u16 = 2;
    let (skin, lang) = (canvas.skin, canvas.lang);
    let entry = |binding: &Binding| {
        let meaning = Span::raw(binding.meaning.brief.of(lang));
        Line::from_iter([Span::styled(binding.cap(lang), skin.accent()), Span::raw(" "), meaning])
    };
    let total = |keys: &[KeyHint]| {
        keys.iter()
            .map(|key| entry(&key.binding).width() as u16 + GAP)
            .sum::<u16>()
            .saturating_sub(GAP)
    };
    while total(&keys) > area.width
        && let Some(least_needed) = (0..keys.len()).max_by_key(|&index| keys[index].rank)
    {
        keys.remove(least_needed);
    }

    let mut rest = centred(area, Size::new(total(&keys), 1));
    for KeyHint { binding, .. } in &keys {
        let (line, place);
        line = entry(binding);
        (place, rest) = split_left(rest, line.width() as u16 + GAP);
        canvas.line(place, &line);
        canvas.targets.extend(binding.key().map(|key| (place, Target::Key(key))));
    }
}
