//! Writes the JavaScript bindings of a WebAssembly module, as `wasm-bindgen-cli` does.
//!
//! That tool must have exactly the version of the `wasm-bindgen` library. As a crate of this
//! workspace, it gets that version from `Cargo.lock` and needs no installing.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        return Err("usage: ninelives-bindgen MODULE.wasm FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
