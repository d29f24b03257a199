//! The message or the line being typed, and the key bar.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::Style;
use unicode_truncate::UnicodeTruncateStr;

use super::canvas::{
    Canvas, centred, padded, row, spans_width, split_left, take_left, width, wrapped,
};
use crate::app::{Binding, KeyBar, Message, Target, Tone, Typing};
use crate::text::panel;

/// A message that outgrows `area` is never cut off. It rises over the board, and leaves the key
/// bar in sight.
pub(super) fn draw_message(canvas: &mut Canvas<'_>, message: &Message, area: Rect) {
    let text = match message.tone {
        Tone::Verdict if canvas.shows_result => panel::AFTER_GAME.of(canvas.lang).to_owned(),
        _ => message.whole(),
    };
    if text.is_empty() {
        return;
    }
    let (skin, screen) = (canvas.skin, canvas.buffer.area);
    let (mut area, mut lines) = (area, wrapped(&text, area.width));
    if lines.len() > area.height.into() {
        area = Rect { x: screen.x, width: screen.width, ..area };
        lines = wrapped(&text, area.width);
    }
    if message.tone == Tone::Comment && lines.len() > area.height.into() {
        lines.truncate(area.height.into());
        if let Some(last) = lines.last_mut() {
            last.push_str(" …");
        }
    }
    let height = lines.len().min(usize::from(screen.height) - 1) as u16;
    let floor = screen.bottom() - 1;
    let area = Rect { y: area.y.min(floor.saturating_sub(height)), height, ..area };

    let style = match message.tone {
        Tone::Plain => Style::new(),
        Tone::News => Style::new().fg(skin.palette.good).bold(),
        Tone::Refusal | Tone::Warning => skin.warning(),
        Tone::Question | Tone::Banner | Tone::Verdict => skin.chip(),
        Tone::Comment => Style::new().italic(),
    };
    let is_banner = matches!(message.tone, Tone::Question | Tone::Banner | Tone::Verdict);
    canvas.fill(area, ' ', if is_banner { style } else { Style::new() });
    // Beside the board the lines are short, and would look ragged if centred.
    let alignment = if area.x == canvas.panel.x && !canvas.panel.is_empty() {
        Alignment::Left
    } else {
        Alignment::Center
    };
    canvas.lines(area, &lines, style, alignment);
}

pub(super) fn draw_typing(canvas: &mut Canvas<'_>, typing: &Typing<'_>, area: Rect) {
    let skin = canvas.skin;
    let room = usize::from(area.width.saturating_sub(width(typing.label) + 2));
    let (before, rest) = typing.text;
    let (under, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    let line = [
        (typing.label, skin.accent()),
        (" ", Style::new()),
        (before.unicode_truncate_start(room).0, Style::new().bold()),
        (if under.is_empty() { "_" } else { under }, Style::new().reversed()),
        (after, Style::new().bold()),
    ];
    canvas.fill(area, ' ', Style::new());
    canvas.spans(area, &line);

    let beside = split_left(area, spans_width(&line).saturating_add(2)).1;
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

pub(super) fn draw_key_bar(canvas: &mut Canvas<'_>, bar: &KeyBar, area: Rect) {
    const GAP: u16 = 2;
    let (skin, lang) = (canvas.skin, canvas.lang);
    let has_focus = |binding: &Binding| bar.focus.is_some_and(|key| binding.has(key));
    let shown = bar.bindings.iter().filter(|binding| binding.rank.is_some());
    let mut entries = Vec::from_iter(shown.map(|binding| {
        let (cap, meaning) = (binding.cap(lang), binding.meaning.brief.of(lang));
        let (lead, style, rest) = match has_focus(binding) {
            true => (format!(" ► {cap} {meaning} "), skin.chip(), ""),
            false => (cap + " ", skin.accent(), meaning),
        };
        (binding, width(&lead) + width(rest) + GAP, (lead, style), rest)
    }));
    let total =
        |entries: &[(_, u16, _, _)]| entries.iter().map(|it| it.1).sum::<u16>().saturating_sub(GAP);
    // A narrow bar needs its margins for keys.
    let room = padded(area, (area.width >= 60).into()).width;
    while total(&entries) > room
        && let Some(least_needed) = (0..entries.len())
            .max_by_key(|&index| (!has_focus(entries[index].0), entries[index].0.rank))
    {
        entries.remove(least_needed);
    }

    let mut rest = centred(area, Size::new(total(&entries), 1));
    for (binding, columns, (lead, style), meaning) in entries {
        let place = take_left(&mut rest, columns);
        canvas.target(place, Target::Key(binding.key()));
        canvas.spans(place, &[(&lead, style), (meaning, Style::new())]);
    }
}
