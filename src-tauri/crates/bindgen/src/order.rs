//! Puts a module's functions in order of family, and drops the names.
//!
//! The bindings' generator sorts functions by size. Gzip looks back only 32 KB, so it does better
//! when the copies of a generic function lie side by side.

use std::{convert::Infallible, error::Error};

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{self, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

type Reencoded<T> = Result<T, reencode::Error>;

struct Order {
    /// The old place of each function that the module defines, in the new order.
    defined: Vec<usize>,
    /// The new index for each old one. Imports come first, and stay.
    indexes: Vec<u32>,
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Reencoded<()> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.defined {
            out.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        out: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Reencoded<()> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.defined
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(out, bodies[old].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Reencoded<()> {
        Ok(())
    }
}

/// A function's name without its generic arguments or the type that implements its trait. Those
/// that share one stay in order of size.
fn family(name: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |&symbol: &char| {
        depth += usize::from(symbol == '<');
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(symbol == '>'));
        is_outside
    };
    let plain: String = name.trim_start_matches('<').chars().filter(is_outside).collect();
    plain.rsplit(" as ").next().unwrap_or_default().to_owned()
}

pub fn by_name(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut imports, mut names) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => {
                names = vec![""; imports + section.count() as usize]
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(parts) = section.as_known() else { continue };
                for part in parts {
                    let Name::Function(functions) = part? else { continue };
                    for naming in functions {
                        let naming = naming?;
                        names[naming.index as usize] = naming.name;
                    }
                }
            }
            _ => {}
        }
    }
    let mut defined: Vec<_> = (0..names.len() - imports).collect();
    defined.sort_by_cached_key(|old| family(names[imports + old]));
    let mut indexes: Vec<_> = (0..names.len() as u32).collect();
    for (new, old) in defined.iter().enumerate() {
        indexes[imports + old] = (imports + new) as u32;
    }
    let mut module = Module::new();
    Order { defined, indexes }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}
