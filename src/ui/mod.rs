//! The view drawn into a ratatui buffer, with a note of what can be clicked where.

mod board;
mod canvas;
pub(crate) mod export;
mod footer;
mod game;
mod game_style;
mod letters;
mod menu;
mod painter;
mod pixels;
mod plain;
mod screens;
mod skin;
mod sprite;
#[cfg(test)]
mod tests;
mod text_popup;

pub(crate) use painter::Painter;
pub(crate) use pixels::{Image, Patch, Picture, merged, quantise};
pub(crate) use plain::{Narrator, Response};
pub(crate) use skin::{Charset, Colours, Look, Rendering};
