//! The rules of chess and its notations, through the public interface.

mod perft;
