//! All that touches the terminal, files, threads, the environment and real time.

pub(crate) mod files;
pub(crate) mod store;
