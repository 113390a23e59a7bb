//! The parts that more than one page is made of.

#[cfg(feature = "hydrate")]
mod back_button;
#[cfg(feature = "hydrate")]
mod banners;
mod chrome;
#[cfg(feature = "hydrate")]
mod confirmation;
mod effects;
mod forms;
mod guests;
pub mod guide;
mod host_form;
mod icon;
#[cfg(feature = "hydrate")]
mod long_words;
#[cfg(feature = "hydrate")]
mod recall;
mod rule_sheet;
mod sheet;
#[cfg(feature = "hydrate")]
mod styled;
mod submission;
#[cfg(feature = "hydrate")]
mod switch;
#[cfg(feature = "hydrate")]
mod team;
mod traits;

#[cfg(feature = "hydrate")]
pub use back_button::keep_back_button;
#[cfg(feature = "hydrate")]
pub use banners::{OfflineBanner, Toast};
#[cfg(feature = "hydrate")]
pub use chrome::{LangLink, dead_end, site_page};
pub use chrome::{Loading, Notice, SitePage};
#[cfg(feature = "hydrate")]
pub use confirmation::Confirmation;
pub use effects::EffectList;
pub use forms::{CodeForm, NameForm};
pub use guests::telegram_only;
pub use host_form::HostForm;
pub use icon::{Icon, Symbol};
#[cfg(feature = "hydrate")]
pub use long_words::long_words;
#[cfg(feature = "hydrate")]
pub use recall::Recall;
#[cfg(feature = "hydrate")]
pub use rule_sheet::explained;
pub use rule_sheet::{RuleOpener, RuleSheet, Topic, use_rules};
pub use sheet::sheet;
#[cfg(feature = "hydrate")]
pub use styled::{sheet_path, styled};
pub use submission::{Submission, use_hydrated};
#[cfg(feature = "hydrate")]
pub use switch::switch;
#[cfg(feature = "hydrate")]
pub use team::{css_color, team_tag};
pub use traits::TraitList;
