//! The real `parlour` binary, through pipes, pseudo-terminals and loopback TCP.

#![cfg(unix)]

mod batch;
mod battleship;
mod command_line;
mod encodings;
mod explorer;
mod files;
mod games;
mod history;
mod import;
mod insights;
mod keyboard;
mod lessons;
mod library;
mod lichess;
mod network;
mod outside_engine;
mod pipe;
mod puzzles;
mod repertoire;
mod review;
mod saves;
mod support;
mod terminal;
mod uci;
mod writing;
