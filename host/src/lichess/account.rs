//! The token, and the site that it is for.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use ureq::RequestBuilder;

use crate::environment;
use crate::files::{self, Access};
use crate::http::{self, Body, Error, Site};

const VARIABLE: &str = "LICHESS_TOKEN";

/// The site's tokens have up to 512 characters.
const MAX_TOKEN_BYTES: usize = 1024;

/// A secret, so it can be neither shown nor debugged.
#[derive(Clone, serde::Deserialize)]
pub(super) struct Token(String);

impl Token {
    /// A personal token, which comes before a stored one.
    pub(super) fn given() -> Option<Self> {
        environment::variable(VARIABLE).map(|it| Self::clean(&it.to_string_lossy()))
    }

    fn clean(text: &str) -> Self {
        Self(text.chars().filter(char::is_ascii_graphic).collect())
    }

    pub(super) fn sign<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        request.header("Authorization", format!("Bearer {}", self.0))
    }

    /// One that the site no longer knows is as good as revoked.
    pub(super) fn revoke(&self, site: &Site) -> Result<(), Error> {
        match Body::of(self.sign(site.delete("/api/token")).call()) {
            Ok(_) | Err(Error::Unauthorized) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

/// What is kept about one site. Its name is the site's address, so no other site gets the token.
#[derive(Clone, Debug)]
pub(super) struct Folder(pub(super) PathBuf);

impl Folder {
    pub(super) fn of(site: &Site) -> Option<Self> {
        Some(Self(environment::home()?.join("lichess").join(http::segment(site.address()))))
    }

    pub(super) fn token_path(&self) -> PathBuf {
        self.0.join("token")
    }

    pub(super) fn token(&self) -> io::Result<Option<Token>> {
        let mut bytes = [0; MAX_TOKEN_BYTES];
        match files::read_into(&self.token_path(), &mut bytes) {
            Ok(length) => Ok(Some(Token::clean(&String::from_utf8_lossy(&bytes[..length])))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) fn keep(&self, token: &Token) -> io::Result<()> {
        files::create_private_folder(&self.0)?;
        // A file that is replaced would keep its mode, which may have been widened.
        self.forget()?;
        files::write(&self.token_path(), token.0.as_bytes(), Access::Private)
    }

    pub(super) fn forget(&self) -> io::Result<()> {
        fs::remove_file(self.token_path())
            .or_else(|it| if it.kind() == ErrorKind::NotFound { Ok(()) } else { Err(it) })
    }
}
