//! What is said about a game's record, and about the text that it was read from.

use core::fmt::{self, Display, Formatter};

use crate::console::Language;
use crate::console::app::{Localize, Localizer};

#[derive(Clone, Copy)]
pub(crate) enum RecordMessage<'a> {
    /// With their first moves.
    Variations(&'a dyn Display),
    Full,
    Outgrown,
    LogNearlyFull,
    /// The number of the first move that is left.
    LogMovedOn(u32),
    FirstOfMany,
    PassedOver,
    Overruled {
        given: &'a str,
        taken: &'a str,
    },
    Unplayable(u32),
    /// These two with the bytes that a game may take.
    TooLarge(usize),
    NotesDropped(usize),
    NoSuchGame(u32),
}

impl Localize for RecordMessage<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        if let Self::NotesDropped(bytes) = *self {
            Self::TooLarge(bytes).write(localizer, f)?;
        }
        match localizer.language {
            Language::English => english(*self, f),
            Language::Russian => russian(*self, f),
            Language::Greek => greek(*self, f),
        }
    }
}

fn english(message: RecordMessage, f: &mut Formatter<'_>) -> fmt::Result {
    use RecordMessage as M;
    f.write_str(match message {
        M::Variations(moves) => return write!(f, "(Variations: {moves})"),
        M::Full => "The record is full: from here on it keeps no clock times or taken-back lines.",
        M::Outgrown => "The game has outgrown its record, and only its latest moves are kept.",
        M::LogNearlyFull => {
            "Five moves from now, the first moves leave the game's log. \
             \"pgn\" shows them until then."
        }
        M::LogMovedOn(number) => {
            return write!(f, "The log was full, and now begins at move {number}.");
        }
        M::FirstOfMany => "This is the first of several games. \"games FILE\" lists them all.",
        M::PassedOver => "The text holds more games. Only the first is read.",
        M::Overruled { given, taken } => {
            return write!(
                f,
                "The text also gives the result {given}, but the game counts as {taken}."
            );
        }
        M::Unplayable(count) => {
            return write!(f, "Variations that cannot be played are kept as comments: {count}.");
        }
        M::TooLarge(bytes) => {
            return write!(f, "The game and its notes need more than the {bytes} bytes there are.");
        }
        M::NotesDropped(_) => " Only its moves, players and result are loaded.",
        M::NoSuchGame(1) => "the file has no games",
        M::NoSuchGame(number) => return write!(f, "the file has no game {number}"),
    })
}

fn russian(message: RecordMessage, f: &mut Formatter<'_>) -> fmt::Result {
    use RecordMessage as M;
    f.write_str(match message {
        M::Variations(moves) => return write!(f, "(Варианты: {moves})"),
        M::Full => "Запись заполнена: время и взятые назад варианты больше не сохраняются.",
        M::Outgrown => "Партия слишком длинная для записи: сохраняются только последние ходы.",
        M::LogNearlyFull => {
            "Через пять ходов начало партии уйдёт из записи. До тех пор его покажет «pgn»."
        }
        M::LogMovedOn(number) => {
            return write!(f, "Запись заполнилась и теперь начинается с хода {number}.");
        }
        M::FirstOfMany => "Это первая из нескольких партий. Весь список: «партии ФАЙЛ».",
        M::PassedOver => "В тексте несколько партий. Прочитана только первая.",
        M::Overruled { given, taken } => {
            return write!(f, "В тексте указан и результат {given}, но засчитан {taken}.");
        }
        M::Unplayable(count) => {
            return write!(f, "Варианты с невозможными ходами сохранены как комментарии: {count}.");
        }
        M::TooLarge(bytes) => {
            return write!(f, "Партия с примечаниями не помещается в памяти (байтов: {bytes}).");
        }
        M::NotesDropped(_) => " Загружены только ходы, игроки и результат.",
        M::NoSuchGame(1) => "в файле нет партий",
        M::NoSuchGame(number) => return write!(f, "в файле нет партии № {number}"),
    })
}

fn greek(message: RecordMessage, f: &mut Formatter<'_>) -> fmt::Result {
    use RecordMessage as M;
    f.write_str(match message {
        M::Variations(moves) => return write!(f, "(Βαριάντες: {moves})"),
        M::Full => "Η καταγραφή γέμισε: στο εξής δεν κρατά χρόνους ή κινήσεις που αναιρέθηκαν.",
        M::Outgrown => "Η παρτίδα δεν χωρά στην καταγραφή: μένουν μόνο οι τελευταίες κινήσεις.",
        M::LogNearlyFull => {
            "Σε πέντε κινήσεις η αρχή της παρτίδας φεύγει από την καταγραφή. \
             Ως τότε τη δείχνει το «pgn»."
        }
        M::LogMovedOn(number) => {
            return write!(f, "Η καταγραφή γέμισε, και τώρα αρχίζει από την κίνηση {number}.");
        }
        M::FirstOfMany => {
            "Είναι η πρώτη από πολλές παρτίδες. Το «παρτίδες ΑΡΧΕΙΟ» τις δείχνει όλες."
        }
        M::PassedOver => "Το κείμενο έχει κι άλλες παρτίδες. Διαβάστηκε μόνο η πρώτη.",
        M::Overruled { given, taken } => {
            return write!(f, "Το κείμενο δίνει και το αποτέλεσμα {given}, αλλά μετρά το {taken}.");
        }
        M::Unplayable(count) => {
            return write!(f, "Βαριάντες με αδύνατες κινήσεις, που έμειναν ως σχόλια: {count}.");
        }
        M::TooLarge(bytes) => {
            return write!(f, "Η παρτίδα με τα σχόλιά της δεν χωρά στα {bytes} byte που υπάρχουν.");
        }
        M::NotesDropped(_) => " Φορτώθηκαν μόνο οι κινήσεις, οι παίκτες και το αποτέλεσμα.",
        M::NoSuchGame(1) => "το αρχείο δεν περιέχει παρτίδες",
        M::NoSuchGame(number) => {
            return write!(f, "το αρχείο δεν περιέχει παρτίδα με αριθμό {number}");
        }
    })
}
