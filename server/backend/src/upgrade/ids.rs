//! Finds and replaces every `UserId` in a value, by its type rather than by its place.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_content::{Data, Number, Serializer, Value};
use stihia_shared::account::{GUEST_IDS, TELEGRAM_ACCOUNT_IDS, UserId};

use crate::storage::StorageError;

/// Until [`Self::draw`], each id that it meets stands for itself.
#[derive(Default)]
pub struct Ids {
    new_by_old: BTreeMap<UserId, UserId>,
    pub are_drawn: bool,
}

impl Ids {
    /// Guests, bots and the projector keep theirs.
    pub fn replace(&mut self, id: UserId) -> UserId {
        if (1..GUEST_IDS.start).contains(&id.0) {
            *self.new_by_old.entry(id).or_insert(id)
        } else {
            id
        }
    }

    pub fn draw(&mut self) {
        let mut drawn = BTreeSet::new();
        while drawn.len() < self.new_by_old.len() {
            let id = UserId(rand::random_range(TELEGRAM_ACCOUNT_IDS));
            drawn.extend((!self.new_by_old.contains_key(&id)).then_some(id));
        }
        self.new_by_old.values_mut().zip(drawn).for_each(|(new, drawn)| *new = drawn);
        self.are_drawn = true;
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&UserId, &UserId)> {
        self.new_by_old.iter()
    }

    /// The value as JSON, with its ids replaced.
    pub fn json(&mut self, value: &impl Serialize) -> Result<String, StorageError> {
        let mut tree = Serializer::new().human_readable().serialize(value)?;
        self.visit(&mut tree);
        Ok(serde_json::to_string(&tree)?)
    }

    fn visit(&mut self, value: &mut Value) {
        match value {
            Value::Struct(inner) => match &mut inner.data {
                Data::NewType { value: Value::Number(Number::I64(id)) }
                    if inner.name == "UserId" =>
                {
                    *id = self.replace(UserId(*id)).0;
                }
                data => self.visit_data(data),
            },
            Value::Enum(inner) => self.visit_data(&mut inner.data),
            Value::Option(Some(inner)) => self.visit(inner),
            Value::Seq(items) | Value::Tuple(items) => {
                items.iter_mut().for_each(|it| self.visit(it))
            }
            Value::Map(entries) => {
                entries
                    .iter_mut()
                    .flat_map(|(key, value)| [key, value])
                    .for_each(|it| self.visit(it));
            }
            _ => {}
        }
    }

    fn visit_data(&mut self, data: &mut Data) {
        match data {
            Data::Unit => {}
            Data::NewType { value } => self.visit(value),
            Data::Tuple { values } => values.iter_mut().for_each(|it| self.visit(it)),
            Data::Struct { fields } => fields.iter_mut().for_each(|(_, it)| self.visit(it)),
        }
    }
}
