//! Gives the linker its scripts when the target is a board.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rerun-if-changed=link");
    // For every target, so that any build of the workspace notices a rename.
    let hot = hot_sections(&fs::read_to_string("link/hot.txt")?)?;
    if env::var("CARGO_CFG_TARGET_OS")? == "none" {
        let chip = if cfg!(feature = "rp2350") { "rp2350" } else { "rp2040" };
        let out = env::var("OUT_DIR")?;
        fs::copy(format!("link/{chip}.x"), format!("{out}/chip.x"))?;
        fs::write(format!("{out}/hot.x"), hot)?;
        println!("cargo::rustc-link-search={out}");
        println!("cargo::rustc-link-search={}", env::var("CARGO_MANIFEST_DIR")?);
        for argument in ["--nmagic", "-Tlink.x", "-Tdefmt.x"] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

/// The linker's patterns for the code of a list of modules, which must all exist.
fn hot_sections(list: &str) -> Result<String, String> {
    let modules = list.lines().filter(|line| !line.starts_with('#'));
    let pattern = |module: &str| {
        let folder = Path::new("../core/src").join(module.replace("::", "/"));
        let source = [folder.with_extension("rs"), folder].into_iter().find(|path| path.exists());
        let source = source.ok_or(format!("link/hot.txt names {module}, which core has not"))?;
        println!("cargo::rerun-if-changed={}", source.display());
        let mangled: String =
            module.split("::").map(|name| format!("{}{name}", name.len())).collect();
        Ok(format!("*(.text.*{mangled}*)\n"))
    };
    modules.map(pattern).collect()
}
