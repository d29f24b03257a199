//! The rules pages, which are kept in `assets/rules`.
//!
//! Each line of a page is a block. `# ` starts a heading, and `@ ` a diagram: its corners, a FEN
//! and perhaps the piece in hand. A paragraph that starts with `box:`, `classic:`, `huffing:` or
//! `strict:` is shown only while that is in force.

use super::Lang;
use crate::record::read_fen;
use crate::rules::{Edition, Position, RuleSet, Square, Warcaby};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Heading(&'static str),
    Paragraph(&'static str),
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

pub(crate) fn page(rules: RuleSet, lang: Lang) -> Vec<Block> {
    source(rules, lang).lines().filter_map(|line| block(line, rules)).collect()
}

fn source(rules: RuleSet, lang: Lang) -> &'static str {
    match (rules, lang) {
        (RuleSet::Warcaby(_), Lang::En) => include_str!("../../assets/rules/warcaby.en.txt"),
        (RuleSet::Warcaby(_), Lang::Pl) => include_str!("../../assets/rules/warcaby.pl.txt"),
        (RuleSet::Lis, Lang::En) => include_str!("../../assets/rules/lis.en.txt"),
        (RuleSet::Lis, Lang::Pl) => include_str!("../../assets/rules/lis.pl.txt"),
    }
}

fn block(line: &'static str, rules: RuleSet) -> Option<Block> {
    let is_classic = matches!(rules, RuleSet::Warcaby(Warcaby { edition: Edition::Classic, .. }));
    let (opening, rest) = line.split_once(' ')?;
    match opening {
        "#" => Some(Block::Heading(rest)),
        "@" => diagram(rest, rules).map(Block::Diagram),
        "box:" => (!is_classic).then_some(Block::Paragraph(rest)),
        "classic:" => is_classic.then_some(Block::Paragraph(rest)),
        "huffing:" => rules.has_huffing().then_some(Block::Paragraph(rest)),
        "strict:" => (!rules.has_huffing()).then_some(Block::Paragraph(rest)),
        _ => Some(Block::Paragraph(line)),
    }
}

fn diagram(description: &str, rules: RuleSet) -> Option<Diagram> {
    let mut fields = description.split(' ');
    let (low, high) = fields.next()?.split_once('-')?;
    Some(Diagram {
        corners: (low.parse().ok()?, high.parse().ok()?),
        position: read_fen(fields.next()?, rules).ok()?,
        in_hand: fields.next().and_then(|square| square.parse().ok()),
    })
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use super::*;

    #[test]
    fn both_languages_have_the_same_blocks_and_every_diagram_is_legal() {
        for &rules in RuleSet::ALL {
            let [english, polish] = Lang::ALL.map(|lang| page(rules, lang));
            assert!(english.iter().map(discriminant).eq(polish.iter().map(discriminant)));

            let mut diagrams = 0;
            for (block, translated) in english.iter().zip(&polish) {
                if let Block::Diagram(Diagram { position, in_hand, .. }) = block {
                    assert_eq!(block, translated);
                    assert_eq!(position.refusal(in_hand.as_slice()), None);
                    diagrams += 1;
                }
            }
            assert_eq!(diagrams, source(rules, Lang::En).matches("\n@ ").count());
        }
    }
}
