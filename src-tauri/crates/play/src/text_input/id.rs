//! Ids such as `hex` or `ray`, read whatever their case, width or stray spaces.

use ninelives_games::half_width;
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error, IntoDeserializer, value},
};

/// Reads an argument.
pub fn parse<Id: DeserializeOwned>(typed: &str) -> Result<Id, value::Error> {
    Id::deserialize(plain(typed).into_deserializer())
}

/// Reads a JSON value.
pub fn deserialize<'de, D: Deserializer<'de>, Id: DeserializeOwned>(
    deserializer: D,
) -> Result<Id, D::Error> {
    parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
}

pub fn plain(typed: &str) -> String {
    let symbols = typed.chars().filter(|symbol| !symbol.is_whitespace());
    symbols.map(|symbol| half_width(symbol).to_ascii_lowercase()).collect()
}
