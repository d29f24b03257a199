//! The rules pages, which are kept in `assets/rules`.
//!
//! Each line of a page is a part. `# ` starts a heading, and `@ ` a diagram: its corners, a FEN
//! and perhaps the piece in hand. `*` stands for the set and the house rules in force. A line that
//! starts with a [condition](holds) such as `flying:` or `!flying:` is shown only if that holds.

use std::borrow::Cow;

use super::lang::capitalised;
use super::{Lang, by_game, variants};
use crate::game::DrawLimit;
use crate::rules::{CaptureChoice, HouseRule, Position, Side, Square, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Heading(&'static str),
    Paragraph(Cow<'static, str>),
    /// It illustrates the paragraph that follows.
    Diagram(Diagram),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    pub(crate) position: Position,
    pub(crate) in_hand: Option<Square>,
    /// The bottom left and the top right square of the part that is shown.
    pub(crate) corners: (Square, Square),
}

impl Diagram {
    /// Reads a description such as `a1-e5 W:Wa1:Bb2,d4 a1`.
    pub(crate) fn read(description: &str, rules: Variant) -> Option<Self> {
        let mut fields = description.split(' ');
        let (low, high) = fields.next()?.split_once('-')?;
        Some(Self {
            corners: (low.parse().ok()?, high.parse().ok()?),
            position: rules.read_fen(fields.next()?).ok()?,
            in_hand: fields.next().and_then(|square| square.parse().ok()),
        })
    }
}

pub(crate) fn page(rules: Variant, lang: Lang) -> Vec<Part> {
    let mut parts = Vec::new();
    for line in lines(rules, lang) {
        match line.split_at_checked(2) {
            Some(("# ", title)) => parts.push(Part::Heading(title)),
            Some(("@ ", diagram)) => parts.extend(Diagram::read(diagram, rules).map(Part::Diagram)),
            _ if line == "*" => parts.extend(in_force(rules, lang)),
            _ => parts.push(Part::Paragraph(line.into())),
        }
    }
    parts
}

/// The lines that apply, without their conditions.
fn lines(rules: Variant, lang: Lang) -> impl Iterator<Item = &'static str> {
    let source = by_game::of(rules.kind()).rulebook;
    source.of(lang).lines().filter(|line| !line.is_empty()).filter_map(move |mut line| {
        while let Some((condition, rest)) = line.split_once(": ")
            && let Some(is_shown) = holds(condition, rules)
        {
            line = is_shown.then_some(rest)?;
        }
        Some(line)
    })
}

/// `None` if the text is no condition.
fn holds(condition: &str, rules: Variant) -> Option<bool> {
    if let Some(opposite) = condition.strip_prefix('!') {
        return holds(opposite, rules).map(|it| !it);
    }
    Some(match condition {
        "any-capture" => rules.capture_choice() == CaptureChoice::Free,
        "king-takes-most" => rules.capture_choice() == CaptureChoice::KingTakesMost,
        "longest" => rules.capture_choice() == CaptureChoice::Longest,
        "mandatory" => rules.capture_is_mandatory(),
        "huffing" => rules.has_huffing(),
        "optional" => rules.has(HouseRule::OptionalCapture),
        "diagonals" => rules.has(HouseRule::Diagonals),
        "forward-only" => rules.has(HouseRule::ForwardOnly),
        "limits" => DrawLimit::applies_to(rules),
        "backward" => rules.men_capture_backward(),
        "flying" => rules.kings_fly(),
        "crowns-in-passing" => rules.crowns_in_passing(),
        "giveaway" => rules.is_giveaway(),
        "bare-kings" => rules.draws_bare_kings(),
        "white-starts" => rules.opener() == Side::White,
        _ => return None,
    })
}

fn in_force(rules: Variant, lang: Lang) -> impl Iterator<Item = Part> {
    let set = rules.set().map(|set| (variants::set_name(set), variants::about_set(set)));
    let house = rules.house_rules().map(move |it| {
        (variants::rule_name(it, rules.kind()), variants::about_rule(it, rules.kind()))
    });
    set.into_iter().chain(house).map(move |(name, about)| {
        Part::Paragraph(format!("{}. {}", capitalised(name.of(lang)), about.of(lang)).into())
    })
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use super::*;

    #[test]
    fn both_languages_have_the_same_blocks_and_every_diagram_is_legal() {
        for rules in Variant::all() {
            let [english, polish] = Lang::ALL.map(|lang| page(rules, lang));
            assert!(english.iter().map(discriminant).eq(polish.iter().map(discriminant)));

            let mut diagrams = 0;
            for (part, translated) in english.iter().zip(&polish) {
                if let Part::Diagram(Diagram { position, in_hand, .. }) = part {
                    assert_eq!(part, translated);
                    assert_eq!(position.refusal(in_hand.as_slice()), None, "{rules}");
                    diagrams += 1;
                }
            }
            assert_eq!(diagrams, lines(rules, Lang::En).filter(|it| it.starts_with('@')).count());
        }
    }

    #[test]
    fn every_page_begins_with_the_aim_and_shows_no_condition() {
        for rules in Variant::all() {
            assert_eq!(page(rules, Lang::En)[0], Part::Heading("The aim"));
            for line in Lang::ALL.into_iter().flat_map(|lang| lines(rules, lang)) {
                assert!(!line.starts_with(|it: char| it.is_lowercase() || it == '!'), "{line}");
            }
        }
    }

    #[test]
    fn a_page_tells_the_rules_in_force_and_no_others() {
        for (rules, told, untold) in [
            ("english", "Black starts", "any distance"),
            ("box short-kings", "40 moves", "long diagonal"),
            ("russian", "a king at once", "is not enough"),
            ("classic forward-only", "only forward", "forward or backward"),
            ("box giveaway", "Lose all your pieces", "Take all"),
            ("classic", "claim a draw", "king against one"),
            ("lis diagonals", "diagonal lines", "never diagonally"),
            ("lis forward-only", "behind", "Careful geese can always win"),
            ("lis must-capture", "must jump", "need not jump"),
            ("box optional-capture", "never have to", "you must."),
        ] {
            let text = lines(rules.parse().unwrap(), Lang::En).collect::<String>();
            assert!(text.contains(told) && !text.contains(untold), "{rules}: {text}");
        }
    }
}
