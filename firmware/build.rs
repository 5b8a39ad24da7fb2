//! Gives the linker its scripts when the target is a board.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rerun-if-changed=link");
    // For every target, so that any build of the workspace notices a rename.
    let hot = sections("link/hot.txt", &["text"])?;
    let more = sections("link/hot-rp2350.txt", &["text", "rodata"])?;
    if env::var("CARGO_CFG_TARGET_OS")? == "none" {
        let (chip, hot) =
            if cfg!(feature = "rp2350") { ("rp2350", hot + &more) } else { ("rp2040", hot) };
        let out = env::var("OUT_DIR")?;
        fs::copy(format!("link/{chip}.x"), format!("{out}/chip.x"))?;
        fs::write(format!("{out}/hot.x"), hot)?;
        println!("cargo::rustc-link-search={out}");
        println!("cargo::rustc-link-search={}", env::var("CARGO_MANIFEST_DIR")?);
        for argument in ["--nmagic", "--icf=all", "-Tlink.x", "-Tlink/tables.x", "-Tdefmt.x"] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

/// The linker's patterns for these kinds of section in the modules that a file lists.
fn sections(list: &str, kinds: &[&str]) -> Result<String, Box<dyn Error>> {
    let mut patterns = String::new();
    for module in fs::read_to_string(list)?.lines().filter(|line| !line.starts_with('#')) {
        let folders =
            ["../core/src", "src"].map(|it| Path::new(it).join(module.replace("::", "/")));
        let mut sources = folders.into_iter().flat_map(|it| [it.with_extension("rs"), it]);
        let source = sources.find(|path| path.exists());
        let source = source.ok_or(format!("{list} names {module}, which is no module"))?;
        println!("cargo::rerun-if-changed={}", source.display());
        let mangled: String =
            module.split("::").map(|name| format!("{}{name}", name.len())).collect();
        patterns.extend(kinds.iter().map(|kind| format!("*(.{kind}.*{mangled}*)\n")));
    }
    Ok(patterns)
}
