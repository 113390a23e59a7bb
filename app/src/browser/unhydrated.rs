//! Type erasure for views that only a browser ever renders.
//!
//! `into_any` keeps code to hydrate, to hydrate asynchronously and to patch each type of view,
//! which is about a third of what a player would download. A game's screens need none of it.

use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::types::{Element, Node};
use leptos::tachys::view::{Mountable, Position, PositionState};

pub trait Erase: Render<State: 'static> + Send + Sized + 'static {
    /// Like `into_any`, but the view must not be part of the server's markup, and when a new one
    /// takes its place it is replaced rather than patched.
    fn erase(self) -> AnyView {
        Unhydrated(Box::new(|| Built(Box::new(self.build())))).into_any()
    }
}

impl<T: Render<State: 'static> + Send + 'static> Erase for T {}

struct Unhydrated(Box<dyn FnOnce() -> Built + Send>);

struct Built(Box<dyn Mountable>);

impl Render for Unhydrated {
    type State = Built;

    fn build(self) -> Built {
        self.0()
    }

    fn rebuild(self, old: &mut Built) {
        let mut new = self.build();
        old.insert_before_this(&mut new);
        old.unmount();
        *old = new;
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.0.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.0.elements()
    }
}

/// An erased view gets attributes through its `AnyView`, never through this.
impl AddAnyAttr for Unhydrated {
    type Output<Added: Attribute> = Self;

    fn add_any_attr<Added: Attribute>(self, _: Added) -> Self {
        self
    }
}

impl RenderHtml for Unhydrated {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        unreachable!("an erased view is shown only after hydration")
    }

    fn into_owned(self) -> Self {
        self
    }
}
