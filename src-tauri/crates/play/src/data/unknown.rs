//! Items with a game, an option or a field that only a later release knows. They are kept as text,
//! apart from the rest, so that no list or figure sees them and no save can change them.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{from_str, value::RawValue};

use super::{
    pages::{Fill, Line},
    player_data::PlayerData,
    saves::{Delay, Slot},
};
use crate::{catalog::is_unknown, error::Error, record::digest};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Unknown {
    /// The list of a backup that it belongs in, or `invalid` for a stored game that breaks the rules.
    pub list: String,
    /// Compact JSON.
    pub text: String,
}

impl Line for Unknown {
    const PER_PAGE: usize = 100;

    fn digest(&self) -> u64 {
        digest(&[&self.list, &self.text])
    }

    fn bytes(&self) -> usize {
        self.text.len()
    }
}

impl PlayerData {
    /// Returns whether it is new.
    pub fn add_unknown(&mut self, item: Unknown, fill: Fill) -> bool {
        let page = self.unknown.next_page(fill);
        self.unknown.put(page, item).then(|| self.save(Slot::Unknown(page), Delay::None)).is_some()
    }

    /// Drops the unknown items that are not wanted any more.
    pub fn retain_unknown(&mut self, is_wanted: impl Fn(&Unknown) -> bool) {
        for page in self.unknown.retain(is_wanted) {
            self.save(Slot::Unknown(page), Delay::None);
        }
    }

    /// As [`PlayerData::known_items`], for a document that is one list. Nearly all hold no other items,
    /// and are read in one pass.
    pub(super) fn known_list<T: DeserializeOwned, Checked>(
        &mut self,
        list: &str,
        text: &str,
        check: impl Fn(&mut Self, T) -> Result<Checked, Error>,
    ) -> Result<Vec<Checked>, Error> {
        let whole = from_str::<Vec<T>>(text).map_err(Error::from);
        let checked = whole.and_then(|all| all.into_iter().map(|it| check(self, it)).collect());
        checked.or_else(|_| self.known_items(list, from_str(text)?, check))
    }

    /// Reads a stored list, and moves the items that a later release wrote to the unknown ones.
    pub(super) fn known_items<T: DeserializeOwned, Checked>(
        &mut self,
        list: &str,
        items: Vec<&RawValue>,
        check: impl Fn(&mut Self, T) -> Result<Checked, Error>,
    ) -> Result<Vec<Checked>, Error> {
        let mut known = Vec::new();
        for raw in items {
            let read = from_str(raw.get())
                .map_err(|error| if is_unknown(&error) { Error::Newer } else { error.into() });
            match read.and_then(|item| check(self, item)) {
                Ok(item) => known.push(item),
                Err(Error::Newer | Error::UnknownGame { .. }) => {
                    let item = Unknown { list: list.to_owned(), text: raw.get().to_owned() };
                    self.add_unknown(item, Fill::Large);
                }
                // It must not cost its page, nor reach a backup, which would then be refused.
                Err(_) if list == "games" && from_str::<T>(raw.get()).is_ok() => {
                    let item = Unknown { list: "invalid".to_owned(), text: raw.get().to_owned() };
                    self.add_unknown(item, Fill::Large);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(known)
    }
}
