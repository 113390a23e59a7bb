//! The parts that more than one page is made of.

mod chrome;
mod forms;
mod icon;
mod sheet;
mod traits;

#[cfg(feature = "hydrate")]
pub use chrome::LangLink;
pub use chrome::{Loading, Notice, SitePage};
pub use forms::{CodeForm, NameForm, Submission, use_hydrated};
pub use icon::{Icon, Symbol};
pub use sheet::Sheet;
pub use traits::{RuleCard, TraitList};
