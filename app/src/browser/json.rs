//! Reads JSON with the browser's own parser. The crates that do this explain what went wrong, and
//! no page shows that, but the code for it is a twentieth of a first visit.

use std::fmt::{self, Display};
use std::vec::IntoIter;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error, IntoDeserializer, Visitor};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Array, JSON, Object};

/// A map's keys must be strings or enums: unlike `serde_json`, it reads no numbers from them.
pub fn read_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(Json(JSON::parse(text).ok()?)).ok()
}

#[derive(Debug)]
struct Mismatch;

impl Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("unexpected JSON")
    }
}

impl std::error::Error for Mismatch {}

impl Error for Mismatch {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Mismatch>;

struct Json(JsValue);

impl Json {
    fn items(self) -> Read<SeqDeserializer<IntoIter<Self>, Mismatch>> {
        let array = self.0.dyn_into::<Array>().or(Err(Mismatch))?;
        Ok(SeqDeserializer::new(Vec::from_iter(array.iter().map(Self)).into_iter()))
    }

    fn fields<'de>(self) -> Read<MapDeserializer<'de, IntoIter<(Self, Self)>, Mismatch>> {
        let object = Object::try_from(&self.0).ok_or(Mismatch)?;
        let (keys, values) = (Object::keys(object), Object::values(object));
        let fields = Vec::from_iter(keys.iter().map(Self).zip(values.iter().map(Self)));
        Ok(MapDeserializer::new(fields.into_iter()))
    }

    fn integer(&self) -> Read<i64> {
        self.0.as_f64().filter(|number| number.fract() == 0.0).map(|it| it as i64).ok_or(Mismatch)
    }

    fn text(&self) -> Read<String> {
        self.0.as_string().ok_or(Mismatch)
    }
}

impl IntoDeserializer<'_, Mismatch> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Each type is offered only the one form that it asks for, so its code for the others is dropped.
macro_rules! read_as {
    ($($($method:ident$(($($unused:ty),*))?)+ => |$json:ident, $visitor:ident| $read:expr;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, $($(_: $unused,)*)? $visitor: V) -> Read<V::Value> {
            let $json = self;
            $read
        }
    )+)*};
}

impl<'de> Deserializer<'de> for Json {
    type Error = Mismatch;

    read_as! {
        deserialize_bool => |json, to| to.visit_bool(json.0.as_bool().ok_or(Mismatch)?);
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_u8 deserialize_u16
        deserialize_u32 deserialize_u64 => |json, to| to.visit_i64(json.integer()?);
        deserialize_f32 deserialize_f64 => |json, to| to.visit_f64(json.0.as_f64().ok_or(Mismatch)?);
        deserialize_char deserialize_str deserialize_identifier => |json, to| to.visit_str(&json.text()?);
        deserialize_string => |json, to| to.visit_string(json.text()?);
        deserialize_unit deserialize_unit_struct(&str) deserialize_ignored_any => |_json, to| to.visit_unit();
        deserialize_option => |json, to| if json.0.is_null() { to.visit_none() } else { to.visit_some(json) };
        deserialize_newtype_struct(&str) => |json, to| to.visit_newtype_struct(json);
        deserialize_seq deserialize_tuple(usize) deserialize_tuple_struct(&str, usize)
        deserialize_bytes deserialize_byte_buf => |json, to| to.visit_seq(json.items()?);
        deserialize_map deserialize_struct(&str, &[&str]) => |json, to| to.visit_map(json.fields()?);
        deserialize_enum(&str, &[&str]) => |json, to| match json.text() {
            Ok(variant) => to.visit_enum(variant.into_deserializer()),
            Err(_) => to.visit_enum(MapAccessDeserializer::new(json.fields()?)),
        };
        deserialize_any => |json, to| match &json.0 {
            value if value.is_null() => to.visit_unit(),
            value if value.is_string() => json.deserialize_string(to),
            value if Array::is_array(value) => json.deserialize_seq(to),
            value if value.is_object() => json.deserialize_map(to),
            value if value.as_bool().is_some() => json.deserialize_bool(to),
            _ if json.integer().is_ok() => json.deserialize_i64(to),
            _ => json.deserialize_f64(to),
        };
    }
}
