//! The console, played through its bytes on virtual time.

mod analysis;
mod battleship;
mod chess;
mod coach;
mod fleet_editor;
mod habits;
mod laws;
mod max;
mod mouse;
mod noise;
mod pictures;
mod players;
mod ports;
mod puzzles;
mod records;
mod review;
mod rig;
mod round_trips;
mod rule_sets;
mod saves;
mod screen;
mod sea;
mod secrecy;
mod transcripts;
mod typing;
