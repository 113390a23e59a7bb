//! Whole counts of tenths or hundredths, which travel as the plain numbers that they stand for.

macro_rules! fractions {
    ($($name:ident = $scale:literal;)*) => {$(
        pub mod $name {
            use serde::{Deserialize, Deserializer, Serializer};

            pub fn serialize<S: Serializer>(parts: &i64, to: S) -> Result<S::Ok, S::Error> {
                match parts % $scale {
                    0 => to.serialize_i64(parts / $scale),
                    _ => to.serialize_f64(*parts as f64 / f64::from($scale)),
                }
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<i64, D::Error> {
                Ok((f64::deserialize(from)? * f64::from($scale)).round() as i64)
            }
        }
    )*};
}

fractions! {
    tenths = 10;
    hundredths = 100;
}
