use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    backup::BackupReplies,
    cat::LevelsReplies,
    catalog,
    error::Error,
    file_kind::FileKind,
    kept::KeptReplies,
    learn::LearnReplies,
    live::LiveScene,
    mines::{MinesReplies, Preview},
    progress::ProgressReplies,
    protocol::{FileRequest, Home, Request},
    scene_updates::SceneUpdate,
    share::ShareReplies,
    table::{Command, Scene, Setup},
};

/// The TypeScript declarations of everything that passes between the page and the app.
pub fn declarations() -> String {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.add::<Request>().add::<FileRequest>().add::<Home>().add::<Error>();
    all.add::<Command<(), (), ()>>().add::<Scene<(), ()>>().add::<Setup<()>>();
    all.add::<BackupReplies>().add::<KeptReplies>().add::<LevelsReplies>();
    all.add::<ProgressReplies>().add::<ShareReplies>().add::<LearnReplies>().add::<MinesReplies>();
    all.add::<Preview>().add::<SceneUpdate>().add::<FileKind>().add::<LiveScene>();
    catalog::visit_types(&mut all);
    let body: Vec<String> = all.by_name.into_values().collect();
    format!(
        "// Generated from the Rust types by `./dev types`. Do not edit.\n\n{}",
        body.join("\n")
    )
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// Declares a type and all that it uses.
    fn add<T: TS + 'static + ?Sized>(&mut self) -> &mut Self {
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
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        self.add::<T>();
    }
}
