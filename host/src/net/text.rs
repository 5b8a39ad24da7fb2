//! What is said about a link to a friend.

use std::fmt::{self, Display, Formatter};
use std::io::ErrorKind;

use parlour_core::console::Language;
use parlour_core::console::app::{Localize, Localizer, Words, inert};

use super::protocol::{Fault, Refusal};
use crate::failure::Failure;
use crate::message::{self, Message};

/// Of a relay's own words, or of an address in a save.
const QUOTED_CHARACTERS: usize = 120;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Notice<'a> {
    /// With the URL.
    Relay(&'a str),
    Dialing(&'a str),
    WrongGuess,
    /// The relay at this URL has failed.
    Retrying(&'a str, &'a Fault),
    /// The link goes on.
    Ignored(&'a Fault),
    Closed(&'a Fault),
    NotJoined(&'a str, &'a Fault),
}

impl Localize for Notice<'_> {
    fn write(&self, localizer: Localizer, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&of(self, localizer.language))
    }
}

pub(super) fn of(notice: &Notice, language: Language) -> String {
    let say = |english, russian, greek| Words::new(english, russian, greek).get(language);
    match *notice {
        Notice::Relay(url) => {
            let label = say(
                "Connecting to the relay",
                "Соединение с ретранслятором",
                "Σύνδεση με τον αναμεταδότη",
            );
            format!("{label} {}", quoted(url))
        }
        Notice::Dialing(address) => {
            format!("{} {}", say("Connecting to", "Соединение с", "Σύνδεση με"), quoted(address))
        }
        Notice::WrongGuess => say(
            "Someone has tried a wrong code.",
            "Кто-то ввёл неверный код.",
            "Κάποιος δοκίμασε λάθος κωδικό.",
        )
        .to_owned(),
        Notice::Retrying(url, fault) => {
            let again = say("Trying again.", "Пробуем ещё.", "Νέα προσπάθεια.");
            format!("{}: {}. {again}", quoted(url), reason(fault, language))
        }
        Notice::Ignored(fault) => {
            let label = say("Ignored", "Пропущено", "Αγνοήθηκε");
            format!("{label}: {}.", reason(fault, language))
        }
        Notice::Closed(fault) => {
            let label = say("The link is closed", "Связь разорвана", "Η σύνδεση έκλεισε");
            let kept = say(
                "Your game is kept as it was.",
                "Ваша игра осталась как была.",
                "Το παιχνίδι σας μένει όπως ήταν.",
            );
            format!("{label}: {}. {kept}", reason(fault, language))
        }
        Notice::NotJoined(_, Fault::WrongCode) => Message::WrongCode.text(language),
        Notice::NotJoined(subject, fault) => {
            format!("{}: {}.", quoted(subject), reason(fault, language))
        }
    }
}

pub(crate) fn failure(subject: impl Display, fault: &Fault, language: Language) -> Failure {
    Failure::about(subject, reason(fault, language))
}

fn quoted(text: &str) -> String {
    inert(text).to_string().chars().take(QUOTED_CHARACTERS).collect()
}

fn reason(fault: &Fault, language: Language) -> String {
    let words = match fault {
        Fault::Io(error) => match error.kind() {
            ErrorKind::HostUnreachable => return Message::UnknownHost.text(language),
            ErrorKind::InvalidInput => Words::new(
                "a relay's URL begins with ws:// or wss://",
                "адрес ретранслятора начинается с ws:// или wss://",
                "η διεύθυνση αναμεταδότη αρχίζει με ws:// ή wss://",
            ),
            _ => return quoted(&message::reason(error, language)),
        },
        Fault::Relay(words) => {
            let label = Words::new(
                "the relay refuses",
                "ретранслятор отказывает",
                "ο αναμεταδότης αρνείται",
            );
            return format!("{} ({})", label.get(language), quoted(words));
        }
        Fault::NotParlour => Words::new(
            "the other side is not a Parlour game",
            "на другой стороне не Parlour",
            "η άλλη πλευρά δεν είναι παιχνίδι του Parlour",
        ),
        Fault::OtherVersion => Words::new(
            "the other side has another version of Parlour; both need the same one",
            "у другой стороны другая версия Parlour, а нужна одна и та же",
            "η άλλη πλευρά έχει άλλη έκδοση του Parlour· χρειάζεται η ίδια",
        ),
        Fault::WrongCode => Words::new(
            "the game there has another code",
            "у той игры другой код",
            "το παιχνίδι εκεί έχει άλλον κωδικό",
        ),
        Fault::Nobody => Words::new(
            "nobody is waiting with that code; check it, and that you both use this relay",
            "с таким кодом никто не ждёт; проверьте код и что ретранслятор у вас один",
            "κανείς δεν περιμένει με αυτόν τον κωδικό· ελέγξτε τον, καθώς και τον αναμεταδότη",
        ),
        Fault::Oversized => Words::new(
            "a message was too long",
            "сообщение слишком длинное",
            "ένα μήνυμα ήταν πολύ μεγάλο",
        ),
        Fault::Malformed => Words::new(
            "a message could not be understood",
            "сообщение не удалось разобрать",
            "ένα μήνυμα ήταν ακατανόητο",
        ),
        Fault::Tampered => Words::new(
            "a message was changed on its way",
            "сообщение изменено по дороге",
            "ένα μήνυμα αλλοιώθηκε στη διαδρομή",
        ),
        Fault::Illegal => Words::new(
            "the other side sent a move that the rules do not allow",
            "другая сторона прислала ход против правил",
            "η άλλη πλευρά έστειλε κίνηση που οι κανόνες δεν επιτρέπουν",
        ),
        Fault::Flood => Words::new(
            "the other side sent a flood of messages",
            "другая сторона шлёт слишком много сообщений",
            "η άλλη πλευρά έστειλε πλημμύρα μηνυμάτων",
        ),
        Fault::OutOfStep => Words::new(
            "this is an older copy of the game than the one that your friend has played with",
            "это устаревшая копия игры: у друга она ушла дальше",
            "αυτό είναι παλιότερο αντίγραφο του παιχνιδιού από εκείνο που έπαιζε ο φίλος σας",
        ),
        Fault::Refused(Refusal::SeatTaken) => Words::new(
            "the seat has been taken with the same code from elsewhere",
            "это место заняли с тем же кодом в другом окне или на другом компьютере",
            "η θέση πιάστηκε από αλλού με τον ίδιο κωδικό",
        ),
        Fault::Refused(Refusal::Begun) => Words::new(
            "this game goes on only from the save that has the guest's fleet",
            "эту игру можно продолжить только из сохранения с флотом гостя",
            "αυτό το παιχνίδι συνεχίζεται μόνο από το αρχείο που έχει τον στόλο του καλεσμένου",
        ),
    };
    words.get(language).to_owned()
}
