//! Puzzles as one HTML file that prints on A4 in black and white.

use ratatui_core::style::Color;

use super::poster::Poster;
use crate::app::{Scene, Theme};
use crate::text::Lang;
use crate::text::export::{self, Exercise};
use crate::ui::pixels::{SvgColours, escaped};
use crate::ui::skin::{Colours, Palette};

const STYLE: &str = include_str!("../../../assets/worksheet.css");
const PER_PAGE: usize = 6;

pub(crate) fn worksheet(exercises: &[Exercise], lang: Lang) -> String {
    const CELL: u16 = 24;
    let poster = Poster::in_colours(paper(), CELL, lang);
    let [title, name, answer, solutions] =
        [export::WORKSHEET, export::PUPIL, export::ANSWER, export::SOLUTIONS].map(|it| it.of(lang));
    let figure = |(Exercise { position, title, task, .. }, number): (&Exercise, usize)| {
        let diagram = poster.draw(&Scene::of(position), None).svg(SvgColours::FlatGrey);
        let rules = export::rules(position.variant(), lang);
        let [title, task, rules] = [title, task, &rules].map(|text| escaped(text));
        format!(
            "<figure>\n<h2>{number}. {title} <small>{rules}</small></h2>\n{diagram}\
             <figcaption>{task}</figcaption>\n<p class=\"blank\">{answer}</p>\n</figure>\n"
        )
    };
    let page = |figures: &[String]| {
        let header = format!("<header><h1>{title}</h1><p class=\"blank\">{name}</p></header>");
        format!("<section>\n{header}\n{}</section>\n", figures.concat())
    };
    let figures: Vec<_> = exercises.iter().zip(1..).map(figure).collect();
    let pages: String = figures.chunks(PER_PAGE).map(page).collect();
    let key: String =
        exercises.iter().map(|it| format!("<li>{}</li>\n", escaped(&it.solution))).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n{pages}\
         <footer>\n<h1>{solutions}</h1>\n<ol>\n{key}</ol>\n</footer>\n</body>\n</html>\n",
        lang.code()
    )
}

/// Light squares save toner, and leave room for a pencil.
fn paper() -> Palette {
    let grey = |level| Color::Rgb(level, level, level);
    let mut palette = Palette::new(Theme::Box, Colours::True);
    (palette.frame, palette.light, palette.dark) = (grey(255), grey(255), grey(210));
    (palette.label, palette.line, palette.centre) = (grey(0), grey(70), grey(130));
    (palette.white, palette.white_hollow, palette.white_shade) = (grey(255), grey(255), grey(150));
    palette
}
