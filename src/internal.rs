//! What the programs in `tools/` need beyond the public library. It may change in any release.
//!
//! This module sees all that is `pub(crate)`, and offers it through thin `pub` wrappers.

pub mod odds;
