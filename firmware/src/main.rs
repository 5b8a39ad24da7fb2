//! Parlour on a Raspberry Pi Pico.

fn main() {}
