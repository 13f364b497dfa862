use std::collections::BTreeMap;

use ninelives_games::Game;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    Error, catalog, ledger,
    levels::Shelf,
    progress::Progress,
    protocol::{Command, Home, Preset, Request, Scene},
};

/// The TypeScript declarations of everything that passes between the page and the app.
pub fn declarations() -> String {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.add::<Request>().add::<Home>().add::<Error>();
    all.add::<Command<(), (), ()>>().add::<Scene<(), ()>>().add::<Preset<()>>();
    Shelf::declare(&mut all);
    ledger::declare(&mut all);
    Progress::declare(&mut all);
    catalog::declare(&mut all);
    let body: Vec<String> = all.by_name.into_values().collect();
    format!(
        "// Generated from the Rust types by `./dev types`. Do not edit.\n\n{}",
        body.join("\n")
    )
}

pub struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// Declares a type and all that it uses.
    pub fn add<T: TS + 'static + ?Sized>(&mut self) -> &mut Self {
        // Only derived types have a path; the rest are built into TypeScript.
        if T::output_path().is_some() {
            let text =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.by_name.insert(T::ident(&self.config), text).is_none() {
                T::visit_dependencies(self);
            }
        }
        self
    }

    pub(crate) fn add_game<G: Game>(&mut self) {
        self.add::<G::Options>().add::<G::Action>().add::<G::View>();
        self.add::<G::Question>().add::<G::Answer>();
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        self.add::<T>();
    }
}
