//! What the player may be told. These types say what happened, and `words` puts it into a language.

mod complaint;
mod event;
mod notice;

pub use complaint::Complaint;
pub use event::{Event, ReadAloud};
pub use notice::{BackupFault, Notice};
