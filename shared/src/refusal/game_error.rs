//! The errors that a game brings, which the rest of the site carries without knowing them.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::ErrorCode;
use crate::text::Lang;

/// Any such error turns into a [`super::Refusal`] with `?`.
pub trait GameError: Any + Debug + Send + Sync {
    fn code(&self) -> ErrorCode;
    fn explanation(&self, lang: Lang) -> String;
}

#[derive(Clone, Debug)]
pub struct AnyGameError {
    pub(super) error: Arc<dyn GameError>,
    equals: fn(&Self, &Self) -> bool,
}

impl AnyGameError {
    pub(super) fn new<E: GameError + Eq>(error: E) -> Self {
        Self {
            error: Arc::new(error),
            equals: |one, other| one.downcast::<E>() == other.downcast(),
        }
    }

    pub(super) fn downcast<E: GameError>(&self) -> Option<&E> {
        (&*self.error as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyGameError {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}

impl Eq for AnyGameError {}
