//! The console, played through its bytes on virtual time.

mod battleship;
mod chess;
mod laws;
mod max;
mod mouse;
mod noise;
mod pictures;
mod players;
mod ports;
mod records;
mod rig;
mod round_trips;
mod saves;
mod screen;
mod secrecy;
mod transcripts;
mod typing;
