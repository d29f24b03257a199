//! What can be open over a screen.

use std::path::PathBuf;

use super::keys::{self, Binding};
use super::menu::Item;
use super::prompt::Prompt;
use crate::record::Record;
use crate::rules::{RuleSet, Side};

#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    Menu { selected: Item },
    Sheet { sheet: Sheet, scroll: usize },
    Question(Question),
    Prompt(Prompt),
}

/// Something to read.
#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    Help(Topic),
    Rules(RuleSet),
    Fen(String),
    Comment(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Playing,
    Replaying,
}

impl Topic {
    pub(crate) const fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Playing => keys::AT_THE_TABLE,
            Self::Replaying => keys::IN_A_REPLAY,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Resign(Side),
    /// This side offers the draw.
    Draw(Side),
    DrawToComputer,
    NewGame,
    Overwrite(Box<Record>, PathBuf),
}
