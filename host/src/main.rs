//! Parlour on the desktop.

fn main() {}
