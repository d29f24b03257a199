//! Menus, dialogs and the line of text: the state that screens share.

pub(super) mod dialog;
pub(super) mod menu;
pub(super) mod selection;
pub(super) mod text_input;
