//! Keys and clicks, and what they mean.

pub(super) mod keys;
mod meaning;
mod window;

pub(crate) use keys::{Binding, Keymap, Legend};
pub(crate) use meaning::{Direction, Input, Key, Reply, Way, latin};
pub(crate) use window::{Target, Window};
