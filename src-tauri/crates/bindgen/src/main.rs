//! Stands in for `wasm-bindgen-cli`, which must match the library's version exactly. Here one lock
//! file holds both, and there is nothing to install.

mod order;

use std::{env, error::Error, fs, path::Path};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: ninelives-bindgen MODULE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("core")
        .web(true)?
        .omit_default_module_path(false)
        .generate(folder)?;
    let bound = Path::new(folder).join("core_bg.wasm");
    Ok(fs::write(&bound, order::by_name(&fs::read(&bound)?)?)?)
}
