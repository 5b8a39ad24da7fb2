//! Gives the linker its scripts when the target is the Pico.

use std::env;

fn main() -> Result<(), env::VarError> {
    println!("cargo::rerun-if-changed=memory.x");
    if env::var("CARGO_CFG_TARGET_OS")? == "none" {
        println!("cargo::rustc-link-search={}", env::var("CARGO_MANIFEST_DIR")?);
        for argument in ["--nmagic", "-Tlink.x", "-Tdefmt.x"] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}
