//! The names of the sets and the house rules, and what each means in a sentence.

use super::counts::Noun;
use super::keys::{Meaning, meaning};
use super::{Lang, Phrase, Words, by_game, sentence};
use crate::record::{GameText, Record};
use crate::rules::{BaseSet, GameKind, HouseRule, Variant, VariantError};

pub(crate) const CHOSEN: Words = Words("chosen", "wybrane");
pub(crate) const ALWAYS: Words = Words("always", "zawsze");
pub(crate) const USE: Meaning =
    meaning(["use", "play by these rules"], ["zastosuj", "graj według tych zasad"]);

/// In lower case, unless the language wants a capital anywhere.
pub(crate) const fn set_name(set: BaseSet) -> Words {
    match set {
        BaseSet::Box => Words("the box's rules", "zasady z pudełka"),
        BaseSet::Classic => Words("classic rules", "zasady klasyczne"),
        BaseSet::Russian => Words("Russian rules", "zasady rosyjskie"),
        BaseSet::English => Words("English rules", "zasady angielskie"),
    }
}

pub(crate) const fn about_set(set: BaseSet) -> Words {
    match set {
        BaseSet::Box => Words(
            "Any capture will do, but a king must take the most that it can.",
            "Bicie wybierasz dowolnie, ale damka musi zbić jak najwięcej.",
        ),
        BaseSet::Classic => Words(
            "You must make the capture that takes the most pieces.",
            "Trzeba wybrać bicie, które zabiera najwięcej pionków.",
        ),
        BaseSet::Russian => Words(
            "Any capture will do, and a man that reaches the far row jumps on as a king.",
            "Bicie wybierasz dowolnie, a pionek, który dotrze do ostatniego rzędu, bije dalej jak damka.",
        ),
        BaseSet::English => Words(
            "Black starts, men capture only forward, and a king steps one square.",
            "Zaczynają czarne, pionek bije tylko do przodu, a damka chodzi o jedno pole.",
        ),
    }
}

pub(crate) const fn rule_name(rule: HouseRule, game: GameKind) -> Words {
    match rule {
        HouseRule::Huffing => Words("huffing", "kara za brak bicia"),
        HouseRule::ForwardOnly => by_game::of(game).forward_only,
        HouseRule::ShortKings => Words("short kings", "krótkie damki"),
        HouseRule::OptionalCapture => Words("optional capture", "bicie bez przymusu"),
        HouseRule::Giveaway => Words("giveaway", "wybijanka"),
        HouseRule::Diagonals => Words("diagonals", "skosy"),
        HouseRule::MustCapture => Words("fox must capture", "lis musi bić"),
    }
}

pub(crate) const fn about_rule(rule: HouseRule, game: GameKind) -> Words {
    match rule {
        HouseRule::Huffing => Words(
            "You may skip a capture, but you lose the piece that should have made it.",
            "Bicie wolno pominąć, ale traci się pionek, który powinien bić.",
        ),
        HouseRule::ForwardOnly => by_game::of(game).about_forward_only,
        HouseRule::ShortKings => Words(
            "A king steps one square, and jumps only a piece next to it.",
            "Damka chodzi o jedno pole i bije tylko sąsiedni pionek.",
        ),
        HouseRule::OptionalCapture => Words(
            "You may skip a capture, and it costs you nothing.",
            "Bicie wolno pominąć i nic się za to nie traci.",
        ),
        HouseRule::Giveaway => Words(
            "Whoever has no pieces left, or no move, wins.",
            "Wygrywa ten, kto straci wszystkie pionki albo nie ma ruchu.",
        ),
        HouseRule::Diagonals => Words(
            "Both sides also move along the diagonal lines. This helps the fox.",
            "Lis i gęsi chodzą także po ukośnych liniach. To pomaga lisowi.",
        ),
        HouseRule::MustCapture => Words(
            "The fox must jump when it can, and jump on while it can. This helps cunning geese.",
            "Lis musi bić, kiedy może, i skakać do końca. To pomaga sprytnym gęsiom.",
        ),
    }
}

/// The set and the house rules, or `None` where there is neither.
pub(crate) fn name(variant: Variant, lang: Lang) -> Option<String> {
    let house = variant.house_rules().map(|rule| rule_name(rule, variant.kind()));
    let names =
        Vec::from_iter(variant.set().map(set_name).into_iter().chain(house).map(|it| it.of(lang)));
    (!names.is_empty()).then(|| names.join(", "))
}

/// The set in one word, and how many house rules are added to it.
pub(crate) fn short_name(variant: Variant, lang: Lang) -> String {
    let set = match variant.set().unwrap_or_default() {
        BaseSet::Box => lang.pick("the box's", "z pudełka"),
        BaseSet::Classic => lang.pick("classic", "klasyczne"),
        BaseSet::Russian => lang.pick("Russian", "rosyjskie"),
        BaseSet::English => lang.pick("English", "angielskie"),
    };
    changes(variant, lang).map_or(set.to_owned(), |changes| format!("{set}, {changes}"))
}

/// How many house rules there are, if any.
pub(crate) fn changes(variant: Variant, lang: Lang) -> Option<String> {
    let added = variant.house_rules().count();
    (added > 0).then(|| Noun::Change.count(added, lang))
}

/// Why a house rule cannot be turned on, in the menu's words rather than the flags'.
pub(crate) fn contradiction(error: &VariantError, lang: Lang) -> String {
    match error {
        VariantError::HuffingWithOptionalCapture => say!(
            lang,
            "Huffing punishes a missed capture, and optional capture allows it for free. \
             Turn the other one off first.",
            "Nie można zarazem karać za brak bicia i pozwalać na to bez kary. \
             Najpierw wyłącz tę drugą zasadę."
        ),
        _ => sentence(&error.say(lang)),
    }
}

pub(crate) fn part_of_set(set: BaseSet, lang: Lang) -> String {
    let set = set_name(set).of(lang);
    say!(
        lang,
        "This is part of the {set}. Choose other rules to turn it off.",
        "Tak stanowią {set}. Aby to wyłączyć, wybierz inne."
    )
}

/// Which rules `record` was replayed by, if its text does not name them.
pub(crate) fn assumed(text: &GameText<'_>, record: &Record, lang: Lang) -> Option<String> {
    let name = name(record.game.variant(), lang).filter(|_| text.rules_are_assumed())?;
    Some(say!(
        lang,
        "The record does not name its rules, so {name} are assumed.",
        "Zapis nie podaje zasad, więc przyjęto {name}."
    ))
}
