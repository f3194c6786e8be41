//! What a course site downloads, and takes back. Nothing here knows what the work is.

#[cfg(not(target_family = "wasm"))]
mod download;
mod names;
#[cfg(not(target_family = "wasm"))]
mod pack;
mod resubmission;
mod sender;

pub use self::resubmission::names_before_resubmission;
#[cfg(not(target_family = "wasm"))]
pub use self::{
    download::{Download, HandIn, HandedFile},
    pack::FeedbackPack,
};
pub use self::{
    names::{SiteNames, Whose},
    sender::{Sender, Site, is_clutter},
};
