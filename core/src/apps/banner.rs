//! What the menu says of Parlour as a whole.

use crate::console::app::{Banner, Words};

pub const BANNER: Banner = Banner {
    tagline: Words::new(
        "Parlour: Battleship and chess",
        "Parlour: морской бой и шахматы",
        "Parlour: ναυμαχία και σκάκι",
    ),
    emblem: "♞ ♜ ♛",
    subtitle: Words::new("Battleship and chess", "Морской бой и шахматы", "Ναυμαχία και σκάκι"),
    advice: Some(super::lessons::path::ADVICE),
    about: Words::new(
        "Pick a game by its number, or name it all at once:\n  \
    new battleship american   two people; also russian, or salvo\n  \
    new battleship8 solo      hunt a hidden fleet\n  \
    new chess easy            the computer: easy, medium, hard, 1 to 8, or max\n  \
    new chess 1500 black 5+3  a player of that rating, as Black, with a clock\n  \
    new puzzles fork          tactics of one theme\n\
    \"help chess\" gives a game's rules. A game pasted as PGN is loaded.\n",
        "Выберите игру по номеру или задайте всё сразу:\n  \
    играть бой американские         два человека; есть ещё русские и залп\n  \
    играть бой8 соло                найти спрятанный флот\n  \
    играть шахматы лёгкий           с компьютером: лёгкий, средний, сложный, 1–8\n  \
    играть шахматы 1500 чёрные 5+3  с соперником такой силы, за чёрных, с часами\n  \
    играть задачи вилка             тактика на одну тему\n\
    «помощь шахматы» покажет правила. Вставленная партия PGN загрузится сама. Английские команды \
    тоже работают.\n",
        "Διαλέξτε παιχνίδι με τον αριθμό του, ή γράψτε τα όλα μαζί:\n  \
    νέα ναυμαχία αμερικανικοί   δύο άτομα· επίσης ρωσικοί, ή ομοβροντία\n  \
    νέα ναυμαχία8 σόλο          κυνήγι κρυμμένου στόλου\n  \
    νέο σκάκι εύκολο            με τον υπολογιστή: εύκολο, μέτριο, δύσκολο, 1–8\n  \
    νέο σκάκι 1500 μαύρα 5+3    με αντίπαλο αυτού του έλο, με τα μαύρα, με ρολόι\n  \
    ασκήσεις ματ                τακτική σε ένα θέμα\n\
    Το «βοήθεια σκάκι» δίνει τους κανόνες. Μια παρτίδα PGN φορτώνεται με επικόλληση. Ισχύουν και \
    οι αγγλικές εντολές.\n",
    ),
};
