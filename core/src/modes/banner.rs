//! What the menu says of Parlour as a whole.

use crate::mode::{Banner, Words};

pub const BANNER: Banner = Banner {
    tagline: Words::new(
        "Parlour: Battleship and chess",
        "Parlour: морской бой и шахматы",
        "Parlour: ναυμαχία και σκάκι",
    ),
    emblem: "♞ ♜ ♛",
    subtitle: Words::new("Battleship and chess", "Морской бой и шахматы", "Ναυμαχία και σκάκι"),
    about: Words::new(
        "Pick a game by its number, or name it all at once:\n  \
    new battleship           two people\n  \
    new battleship8 solo     hunt a hidden fleet\n  \
    new chess easy           against the computer: easy, medium, hard, or 1 to 8\n  \
    new chess 6 black 5+3    as Black, with a clock\n  \
    new simple-chess         no check: take the king\n\
    \"help chess\" gives a game's rules. A game pasted as PGN is loaded.\n",
        "Выберите игру по номеру или задайте всё сразу:\n  \
    новая бой                       два человека\n  \
    новая бой8 соло                 найти спрятанный флот\n  \
    новая шахматы лёгкий            с компьютером: лёгкий, средний, трудный, 1–8\n  \
    новая шахматы 6 чёрные 5+3      за чёрных, с часами\n  \
    новая простые-шахматы           без шаха: нужно взять короля\n\
    «помощь шахматы» покажет правила. Вставленная партия PGN загрузится сама. Английские команды \
    тоже работают.\n",
        "Διαλέξτε παιχνίδι με τον αριθμό του, ή γράψτε τα όλα μαζί:\n  \
    νέο ναυμαχία              δύο άτομα\n  \
    νέο ναυμαχία8 σόλο        κυνήγι κρυμμένου στόλου\n  \
    νέο σκάκι εύκολο          με τον υπολογιστή: εύκολο, μέτριο, δύσκολο, 1–8\n  \
    νέο σκάκι 6 μαύρα 5+3     με τα μαύρα, με ρολόι\n  \
    νέο απλό-σκάκι            χωρίς σαχ: πάρτε τον βασιλιά\n\
    Το «βοήθεια σκάκι» δίνει τους κανόνες. Μια παρτίδα PGN φορτώνεται με επικόλληση. Ισχύουν και \
    οι αγγλικές εντολές.\n",
    ),
};
