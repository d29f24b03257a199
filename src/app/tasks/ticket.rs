//! The number of a request.

/// Tells an answer to the newest request from a late answer to an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

impl Ticket {
    pub(in crate::app) const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}
