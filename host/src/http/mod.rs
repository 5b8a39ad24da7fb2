//! Requests to the chess sites. The usual proxy variables apply.

mod error;
mod tls;

use std::io::{BufRead, BufReader, Read};
use std::net::IpAddr;
use std::time::Duration;

use parlour_core::console::Language;
use ureq::config::Config;
use ureq::http::{Response, Uri};
use ureq::typestate::{WithBody, WithoutBody};
use ureq::{Agent, BodyReader, Proxy, RequestBuilder};

pub(crate) use error::Error;
pub(crate) use tls::client_config;

use crate::environment;
use crate::failure::Failure;

const LICHESS: (&str, &str) = ("PARLOUR_LICHESS_URL", "https://lichess.org");
const CHESS_COM: (&str, &str) = ("PARLOUR_CHESSCOM_URL", "https://api.chess.com");

/// chess.com refuses a program that says nothing of itself.
const USER_AGENT: &str =
    concat!("Parlour/", env!("CARGO_PKG_VERSION"), " (board games in a terminal)");

/// How long a connection may say nothing. Lichess keeps its streams alive every seven seconds.
const SILENCE: Duration = Duration::from_secs(15);

/// A site, and the connections to it. A clone shares them.
///
/// No redirect is followed, so nothing that is meant for the site goes anywhere else.
#[derive(Clone, Debug)]
pub(crate) struct Site {
    address: String,
    agent: Agent,
}

impl Site {
    pub(crate) fn lichess(language: Language) -> Result<Self, Failure> {
        Self::named_by(LICHESS, language)
    }

    pub(crate) fn chess_com(language: Language) -> Result<Self, Failure> {
        Self::named_by(CHESS_COM, language)
    }

    fn named_by((variable, usual): (&str, &str), language: Language) -> Result<Self, Failure> {
        let given = environment::variable(variable);
        Self::at(&given.as_ref().map_or(usual.into(), |it| it.to_string_lossy()))
            .map_err(|error| Failure::about(variable, error.text(language)))
    }

    pub(crate) fn at(address: &str) -> Result<Self, Error> {
        let address = address.trim().trim_end_matches('/');
        let is_secure = is_secure(address)?;
        let mut config = Config::builder()
            .user_agent(USER_AGENT)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_resolve(Some(SILENCE))
            .timeout_connect(Some(SILENCE))
            .timeout_per_read(Some(SILENCE))
            .timeout_per_write(Some(SILENCE))
            // A move after long thought need not wait for a new handshake.
            .max_idle_age(Duration::from_secs(50))
            // What is not encrypted must not leave this machine.
            .proxy(Proxy::try_from_env().filter(|_| is_secure));
        if is_secure {
            config = config.tls_config(tls::for_ureq());
        }
        Ok(Self { address: address.to_owned(), agent: config.build().into() })
    }

    /// Such as `https://lichess.org`, with no slash at the end.
    pub(crate) fn address(&self) -> &str {
        &self.address
    }

    /// `path` begins with a slash. What a user or a site has given goes through [`segment`].
    pub(crate) fn get(&self, path: &str) -> RequestBuilder<WithoutBody> {
        self.agent.get(format!("{}{path}", self.address))
    }

    pub(crate) fn post(&self, path: &str) -> RequestBuilder<WithBody> {
        self.agent.post(format!("{}{path}", self.address))
    }

    pub(crate) fn delete(&self, path: &str) -> RequestBuilder<WithoutBody> {
        self.agent.delete(format!("{}{path}", self.address))
    }

    /// The same site, on connections that can be [closed](Self::hang_up) without these.
    pub(crate) fn apart(&self) -> Self {
        Self { address: self.address.clone(), agent: self.agent.config().new_agent() }
    }

    /// Closes its connections for good, even those that another thread is reading.
    pub(crate) fn hang_up(&self) {
        self.agent.clone().shutdown();
    }
}

/// False for plain HTTP, which is taken for this machine alone.
fn is_secure(address: &str) -> Result<bool, Error> {
    let uri: Uri = address.parse().map_err(|_| Error::BadAddress)?;
    let host =
        uri.host().filter(|_| !address.contains(['@', '?', '#'])).ok_or(Error::BadAddress)?;
    match uri.scheme_str() {
        Some("https") => Ok(true),
        Some("http") if is_loopback(host) => Ok(false),
        _ => Err(Error::BadAddress),
    }
}

/// Whether the host of a URL is this machine.
pub(crate) fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    address.map_or(host.eq_ignore_ascii_case("localhost"), |it| it.is_loopback())
}

/// Any text as one part of a path or a query.
pub(crate) fn segment(text: &str) -> String {
    const RESERVED: &percent_encoding::AsciiSet =
        &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    percent_encoding::utf8_percent_encode(text, RESERVED).to_string()
}

/// The body of an answer that reports success, read as it arrives.
pub(crate) struct Body(BufReader<BodyReader<'static>>);

impl Body {
    /// Takes what a request's `call` or `send` has returned.
    pub(crate) fn of(sent: Result<Response<ureq::Body>, ureq::Error>) -> Result<Self, Error> {
        let (head, body) = sent?.into_parts();
        let body = Self(BufReader::new(body.into_reader()));
        if head.status.is_success() {
            return Ok(body);
        }
        let reason = body.json::<serde_json::Value>(4096).ok();
        let reason = reason.as_ref().and_then(|it| it["error"].as_str());
        Err(Error::of_status(head.status.as_u16(), reason))
    }

    /// All of it, if it has no more than `limit` bytes.
    pub(crate) fn bytes(self, limit: u64) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.0.take(limit + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit { Err(Error::TooLong) } else { Ok(bytes) }
    }

    pub(crate) fn json<T: serde::de::DeserializeOwned>(self, limit: u64) -> Result<T, Error> {
        serde_json::from_slice(&self.bytes(limit)?).map_err(|_| Error::Garbled)
    }

    /// The next whole line of at most `limit` bytes, or `None` at the end.
    pub(crate) fn line(&mut self, limit: u64) -> Result<Option<Vec<u8>>, Error> {
        let mut line = Vec::new();
        self.0.by_ref().take(limit + 1).read_until(b'\n', &mut line)?;
        if line.len() as u64 > limit {
            return Err(Error::TooLong);
        }
        Ok(Some(line).filter(|it| !it.is_empty()))
    }
}

/// [`Error::from`] makes sense of its errors.
impl Read for Body {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_addresses_are_the_sites_own() {
        assert_eq!([LICHESS.1, CHESS_COM.1], ["https://lichess.org", "https://api.chess.com"]);
    }

    #[test]
    fn plain_http_is_for_this_machine_alone() {
        for address in ["http://127.0.0.1:80", "http://[::1]:9/a", "http://LOCALHOST"] {
            assert!(matches!(is_secure(address), Ok(false)), "{address}");
        }
        assert!(matches!(is_secure("https://site.invalid"), Ok(true)));
        for address in [
            "http://site.invalid",
            "http://127.0.0.1.invalid",
            "http://127.0.0.1@site.invalid",
            "https://site.invalid/?a",
            "ftp://127.0.0.1",
            "site.invalid",
            "",
        ] {
            assert!(is_secure(address).is_err(), "{address}");
        }
    }

    #[test]
    fn a_name_cannot_leave_its_part_of_a_path() {
        assert_eq!(segment("../a-b_c?d Я"), "%2E%2E%2Fa-b_c%3Fd%20%D0%AF");
    }
}
