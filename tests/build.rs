//! Sets `cfg(outside_data)` when `PARLOUR_DATA` is set. A test that needs that folder is marked
//! `#[cfg_attr(not(outside_data), ignore = "needs PARLOUR_DATA")]`, and so is reported as skipped.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(outside_data)");
    println!("cargo::rerun-if-env-changed=PARLOUR_DATA");
    if std::env::var_os("PARLOUR_DATA").is_some() {
        println!("cargo::rustc-cfg=outside_data");
    }
}
