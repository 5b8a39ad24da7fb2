//! The real `parlour` binary.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// Builds `parlour` once, in the caller's own profile, and returns its path. `PARLOUR_BINARY` names
/// a program to run in its place, as `tests/platforms` does for other systems' builds.
///
/// # Panics
///
/// If the build fails.
pub fn path() -> &'static Path {
    static PATH: OnceLock<PathBuf> = OnceLock::new();
    PATH.get_or_init(|| std::env::var_os("PARLOUR_BINARY").map_or_else(build, PathBuf::from))
}

/// A command that runs `parlour` in English, whatever the caller's locale and terminal. It can reach
/// no public server, and opens no browser.
///
/// Games are saved in the user's own data folder unless the caller sets `PARLOUR_HOME` or passes
/// `--no-save`.
pub fn command() -> Command {
    let mut command = Command::new(path());
    for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLORTERM"] {
        command.env_remove(name);
    }
    for name in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"] {
        command.env_remove(name).env_remove(name.to_lowercase());
    }
    // Nothing listens on the discard port. A test that wants a server starts its own.
    command
        .env("PARLOUR_RELAY", "ws://127.0.0.1:9/v1")
        .env("PARLOUR_LICHESS_URL", "http://127.0.0.1:9")
        .env("PARLOUR_CHESSCOM_URL", "http://127.0.0.1:9")
        .env_remove("LICHESS_TOKEN")
        .env("BROWSER", "true");
    command.env("LANG", "C.UTF-8").env("TERM", "xterm-256color");
    command
}

fn build() -> PathBuf {
    let (profile, folder) =
        if cfg!(debug_assertions) { ("dev", "debug") } else { ("release", "release") };
    let caller = std::env::current_exe().expect("the running program has a path");
    let target = caller
        .ancestors()
        .find(|ancestor| ancestor.ends_with(folder))
        .and_then(Path::parent)
        .map_or_else(|| crate::workspace().join("target"), Path::to_owned);

    let build = Command::new(env!("CARGO"))
        .current_dir(crate::workspace())
        .args(["build", "--package", "host", "--profile", profile, "--target-dir"])
        .arg(&target)
        .output()
        .expect("cargo starts");
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    target.join(folder).join("parlour").with_extension(std::env::consts::EXE_EXTENSION)
}
