//! Saving a picture from a menu, where nobody should have to type or to answer a question.

use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use super::atomic::write_atomically;
use crate::app::{DiskError, Overwrite, PictureFormat, Snapshot};
use crate::text::export::PictureError;
use crate::text::storage::StorageError;
use crate::ui::export;

/// A bare name goes to the pictures folder, or else to the working one. A name that is taken gets
/// a number. It gives the path that was written.
pub(super) fn save(mut snapshot: Box<Snapshot>, name: &Path) -> Result<PathBuf, DiskError> {
    let failure = |error: PictureError| -> DiskError { Box::new(error) };
    let format = format_of(name).map_err(failure)?;
    if let (PictureFormat::Gif, Some(record)) = (format, &mut snapshot.record) {
        // A replay may stand anywhere in its game.
        record.game.seek(usize::MAX);
    }
    let bytes = export::picture(&snapshot, format, |_, _| {}).map_err(failure)?;

    let is_bare = name.components().count() == 1;
    let folder = dirs::picture_dir().filter(|folder| is_bare && folder.is_dir());
    let first = folder.unwrap_or_default().join(name);
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let (mut path, mut number) = (first.clone(), 1_u64);
    loop {
        match write_atomically(&path, &bytes, Overwrite::Refuse) {
            Ok(()) => return Ok(path::absolute(&path).unwrap_or(path)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(Box::new(StorageError::At(path, error))),
        }
        path = first.with_file_name(format!("{stem}-{number}.{}", format.ending()));
    }
}

pub(crate) fn format_of(path: &Path) -> Result<PictureFormat, PictureError> {
    let endings = PictureFormat::ALL.map(PictureFormat::ending).to_vec();
    PictureFormat::of(path).ok_or_else(|| PictureError::UnknownEnding(path.into(), endings))
}
