//! The choice that is made when a record is saved under a name.

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    /// Fail with [`std::io::ErrorKind::AlreadyExists`].
    Refuse,
    Replace,
}
