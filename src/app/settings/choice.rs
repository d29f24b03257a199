//! The settings that a menu changes by the arrows.

use super::declared::{Preference, Setting, Settings};
use crate::app::input::Way;

/// A preference, as a row of a menu whose values the arrows cycle through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice(Preference);

pub(crate) struct ChoiceText {
    pub(crate) label: &'static str,
    pub(crate) value: &'static str,
    /// A line of explanation, which may be empty.
    pub(crate) about: &'static str,
}

impl Choice {
    pub(crate) const LANGUAGE: Self = Self(Preference::Language);
    pub(crate) const THEME: Self = Self(Preference::Theme);
    pub(crate) const FLIP_EACH_TURN: Self = Self(Preference::FlipEachTurn);

    /// Those of the options screen. Flipping is offered beside the board, where it can be seen.
    pub(crate) fn preferences() -> impl Iterator<Item = Self> {
        let all = Preference::ALL.iter().copied().map(Self);
        all.filter(|&choice| choice != Self::FLIP_EACH_TURN)
    }

    /// The setting with the next of the values that the menu offers.
    pub(crate) fn change(self, way: Way, settings: &Settings) -> Setting {
        let values = self.0.values();
        let offered =
            values.iter().filter(|value| value.title.is_some()).map(|value| &value.setting);
        way.neighbour(&Vec::from_iter(offered), &self.0.get(settings)).clone()
    }

    pub(crate) fn text(self, settings: &Settings) -> ChoiceText {
        let (declared, current, lang) = (self.0.declaration(), self.0.get(settings), settings.lang);
        let value = self.0.values().into_iter().find(|it| it.setting == current);
        ChoiceText {
            label: declared.label.of(lang),
            value: value.map_or("", |it| it.title.map_or(it.code, |it| it.of(lang))),
            about: declared.about.map_or("", |it| it.of(lang)),
        }
    }
}
