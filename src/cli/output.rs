//! The file that a command writes.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use crate::app::Overwrite;
use crate::shell::atomic::write_atomically;
use crate::text::storage::StorageError;
use crate::text::{Lang, Phrase, export};

#[derive(Debug, clap::Args)]
pub(super) struct OutputArgs {
    /// The file to write
    #[arg(short, long = "output", value_name = "OUT")]
    pub(super) output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl OutputArgs {
    /// `contents` is not asked for if the file may not be replaced.
    pub(super) fn write(
        &self,
        contents: impl FnOnce() -> Result<Vec<u8>>,
        lang: Lang,
    ) -> Result<()> {
        let path = &self.output;
        ensure!(self.force || !path.exists(), export::exists(path, lang));
        let overwrite = if self.force { Overwrite::Replace } else { Overwrite::Refuse };
        write_atomically(path, contents()?, overwrite).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => anyhow!(export::exists(path, lang)),
            _ => anyhow!(StorageError::At(path.clone(), error).say(lang)),
        })
    }
}
