//! Chess, by the FIDE laws and by the simple rules.
