//! What a saved picture shows, and the formats in which it can be saved.

use std::path::Path;

use super::scene::Scene;
use crate::app::settings::{Settings, Theme};
use crate::record::Record;
use crate::text::Lang;

#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub(crate) scene: Scene,
    /// Its game stands at the scene's position. The editor and a study have none.
    pub(crate) record: Option<Record>,
    pub(crate) theme: Theme,
    pub(crate) lang: Lang,
}

impl Snapshot {
    pub(crate) fn of_game(record: Record, flipped: bool, settings: &Settings) -> Self {
        let mut scene = Scene::after_last_move(&record.game);
        scene.flipped = flipped;
        Self { record: Some(record), ..Self::of_board(scene, settings) }
    }

    pub(in crate::app) fn of_board(scene: Scene, settings: &Settings) -> Self {
        let Settings { theme, lang, .. } = *settings;
        Self { scene: scene.with_only_last_move(), record: None, theme, lang }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Png,
    Gif,
    Svg,
}

impl PictureFormat {
    pub(crate) const ALL: [Self; 3] = [Self::Png, Self::Gif, Self::Svg];

    pub(crate) const fn ending(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Svg => "svg",
        }
    }

    pub(crate) fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }
}
