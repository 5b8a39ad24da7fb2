//! Battleship on 10×10 and 8×8 boards.
