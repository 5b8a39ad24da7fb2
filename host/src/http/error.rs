//! Why a request failed, in words that a player can act on.

use std::io::{self, ErrorKind};

use parlour_core::console::Language;

use crate::escape;

/// So much of a site's own words is passed on.
const REASON_CHARACTERS: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    BadAddress,
    /// No connection was made.
    Unreachable,
    Proxy,
    Certificate,
    Silent,
    Lost,
    /// 401.
    Unauthorized,
    /// 404.
    NotFound,
    /// 429.
    TooManyRequests,
    /// 500 and up.
    Server(u16),
    /// Any other status, and the site's reason or else that number.
    Refused(u16, String),
    TooLong,
    Garbled,
}

impl Error {
    pub(super) fn of_status(status: u16, reason: Option<&str>) -> Self {
        match status {
            401 => Self::Unauthorized,
            404 => Self::NotFound,
            429 => Self::TooManyRequests,
            500.. => Self::Server(status),
            _ => Self::Refused(
                status,
                reason.map_or(status.to_string(), |it| {
                    escape::line(&it.chars().take(REASON_CHARACTERS).collect::<String>())
                }),
            ),
        }
    }

    fn of_tls(error: &rustls::Error) -> Self {
        if matches!(error, rustls::Error::InvalidCertificate(_)) {
            Self::Certificate
        } else {
            Self::Lost
        }
    }

    /// Whether the same request may well succeed a little later.
    pub(crate) const fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::Unreachable | Self::Silent | Self::Lost | Self::TooManyRequests | Self::Server(_)
        )
    }

    /// A reason, to follow the site's name and a colon.
    pub(crate) fn text(&self, language: Language) -> String {
        match language {
            Language::Russian => self.russian(),
            Language::Greek => self.greek(),
            _ => self.english(),
        }
    }

    fn english(&self) -> String {
        match self {
            Self::BadAddress => "expected an https:// address, or http:// on this machine",
            Self::Unreachable => "cannot connect; check the network",
            Self::Proxy => "the proxy did not connect; check HTTPS_PROXY and ALL_PROXY",
            Self::Certificate => {
                "its certificate is not trusted; check the date, and SSL_CERT_FILE"
            }
            Self::Silent => "no answer came in time",
            Self::Lost => "the connection was lost",
            Self::Unauthorized => "the token is not accepted; run \"parlour lichess login\"",
            Self::NotFound => "not found there",
            Self::TooManyRequests => "too many requests; the site asks for a minute's pause",
            Self::Server(status) => return format!("the site has a fault for now ({status})"),
            Self::Refused(_, reason) => return format!("refused ({reason})"),
            Self::TooLong => "its answer is too long",
            Self::Garbled => "its answer cannot be read",
        }
        .to_owned()
    }

    fn russian(&self) -> String {
        match self {
            Self::BadAddress => "нужен адрес https://, а http:// — только на этом компьютере",
            Self::Unreachable => "нет соединения; проверьте сеть",
            Self::Proxy => "прокси не соединяет; проверьте HTTPS_PROXY и ALL_PROXY",
            Self::Certificate => "сертификату нет доверия; проверьте дату и SSL_CERT_FILE",
            Self::Silent => "ответ не пришёл вовремя",
            Self::Lost => "соединение потеряно",
            Self::Unauthorized => "токен не принят; выполните «parlour lichess login»",
            Self::NotFound => "там этого нет",
            Self::TooManyRequests => "слишком много запросов; сайт просит минуту подождать",
            Self::Server(status) => return format!("на сайте временный сбой ({status})"),
            Self::Refused(_, reason) => return format!("отказано ({reason})"),
            Self::TooLong => "ответ слишком длинный",
            Self::Garbled => "ответ не удаётся прочесть",
        }
        .to_owned()
    }

    fn greek(&self) -> String {
        match self {
            Self::BadAddress => "χρειάζεται διεύθυνση https://, ή http:// σε αυτόν τον υπολογιστή",
            Self::Unreachable => "δεν γίνεται σύνδεση· ελέγξτε το δίκτυο",
            Self::Proxy => "ο διαμεσολαβητής δεν συνδέει· ελέγξτε τα HTTPS_PROXY και ALL_PROXY",
            Self::Certificate => {
                "το πιστοποιητικό δεν είναι έμπιστο· ελέγξτε την ημερομηνία και το SSL_CERT_FILE"
            }
            Self::Silent => "δεν ήρθε απάντηση εγκαίρως",
            Self::Lost => "η σύνδεση χάθηκε",
            Self::Unauthorized => {
                "το διακριτικό δεν γίνεται δεκτό· εκτελέστε «parlour lichess login»"
            }
            Self::NotFound => "δεν βρέθηκε εκεί",
            Self::TooManyRequests => "πάρα πολλά αιτήματα· ο ιστότοπος ζητά παύση ενός λεπτού",
            Self::Server(status) => return format!("ο ιστότοπος έχει προσωρινή βλάβη ({status})"),
            Self::Refused(_, reason) => return format!("απορρίφθηκε ({reason})"),
            Self::TooLong => "η απάντηση είναι πολύ μεγάλη",
            Self::Garbled => "η απάντηση δεν διαβάζεται",
        }
        .to_owned()
    }
}

impl From<ureq::Error> for Error {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Io(error) => match error.kind() {
                _ if let Some(tls) = error.get_ref().and_then(|it| it.downcast_ref()) => {
                    Self::of_tls(tls)
                }
                ErrorKind::TimedOut | ErrorKind::WouldBlock => Self::Silent,
                ErrorKind::ConnectionReset
                | ErrorKind::ConnectionAborted
                | ErrorKind::BrokenPipe
                | ErrorKind::UnexpectedEof => Self::Lost,
                _ => Self::Unreachable,
            },
            ureq::Error::Rustls(error) => Self::of_tls(&error),
            ureq::Error::Timeout(_) => Self::Silent,
            ureq::Error::HostNotFound | ureq::Error::ConnectionFailed => Self::Unreachable,
            ureq::Error::ConnectProxyFailed(_) | ureq::Error::InvalidProxyUrl => Self::Proxy,
            _ => Self::Garbled,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        ureq::Error::from(error).into()
    }
}
