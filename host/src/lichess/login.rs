//! Signing in through the browser (OAuth with PKCE, on loopback), and signing out.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use parlour_core::console::Language;
use sha2::{Digest, Sha256};

use super::account::{Folder, Token};
use super::text::Message;
use super::wire::{self, MAX_ANSWER_BYTES};
use crate::environment;
use crate::failure::{self, Failure};
use crate::http::{Body, Site, segment};

const CLIENT: &str = "parlour";

/// It covers all that Parlour does there.
const SCOPE: &str = "board:play";

/// A browser may connect ahead of need, and then say nothing.
const BROWSER_PATIENCE: Duration = Duration::from_secs(2);
const MAX_REQUEST_BYTES: u64 = 16 * 1024;

/// The site's code, or `None` if the player said no.
pub(super) type Consent = Option<String>;

/// One attempt to sign in.
pub(super) struct Login {
    site: Site,
    folder: Folder,
    language: Language,
    listener: TcpListener,
    redirect: String,
    verifier: String,
    state: String,
}

impl Login {
    pub(super) fn begin(site: &Site, language: Language) -> Result<Self, Failure> {
        let folder = Folder::of(site).ok_or_else(|| Message::NoHome.failure(language))?;
        let bind = || {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
            Ok((format!("http://{}/", listener.local_addr()?), listener, secret()?, secret()?))
        };
        let (redirect, listener, verifier, state) =
            bind().map_err(|error| Failure::io(Ipv4Addr::LOCALHOST, &error, language))?;
        Ok(Self { site: site.clone(), folder, language, listener, redirect, verifier, state })
    }

    /// The page at which the player agrees.
    fn address(&self) -> String {
        let hash = Sha256::digest(self.verifier.as_bytes());
        format!(
            "{}/oauth?response_type=code&client_id={CLIENT}&redirect_uri={}&scope={}&state={}\
             &code_challenge_method=S256&code_challenge={}",
            self.site.address(),
            segment(&self.redirect),
            segment(SCOPE),
            self.state,
            URL_SAFE_NO_PAD.encode(hash),
        )
    }

    /// A script gets only the browser that it names.
    pub(super) fn open_browser(&self) {
        // Without a browser, the player has been told what to do.
        let _ = match environment::variable("BROWSER") {
            Some(browser) => open::with_detached(self.address(), browser.to_string_lossy()),
            None if io::stdout().is_terminal() => open::that_detached(self.address()),
            None => Ok(()),
        };
    }

    /// Waits until the site sends the browser back here.
    pub(super) fn wait(&self) -> Consent {
        self.listener.incoming().flatten().find_map(|browser| self.serve(&browser))?
    }

    fn serve(&self, mut browser: &TcpStream) -> Option<Consent> {
        browser.set_read_timeout(Some(BROWSER_PATIENCE)).ok()?;
        let lines = BufReader::new(browser.take(MAX_REQUEST_BYTES)).lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let consent = self.read_redirect(head.first()?.split(' ').nth(1)?);
        let (status, message) = match consent {
            Some(_) => ("200 OK", Message::BackToTerminal),
            None => ("400 Bad Request", Message::NotThatAddress),
        };
        let text = message.text(self.language);
        // The code counts even if the browser has gone.
        let _ = write!(
            browser,
            "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n\
             Content-Length: {}\r\nConnection: close\r\n\r\n{text}",
            text.len()
        );
        consent
    }

    /// `None` unless the address answers this very attempt.
    fn read_redirect(&self, address: &str) -> Option<Consent> {
        let query = address.trim().split_once('?')?.1;
        let value = |name| {
            let value = query.split('&').find_map(|pair| pair.strip_prefix(name))?;
            Some(percent_encoding::percent_decode_str(value).decode_utf8_lossy().into_owned())
        };
        (value("state=")? == self.state).then(|| value("code="))
    }

    /// Trades the code for a token, which takes the place of any stored one.
    pub(super) fn finish(&self, consent: Consent) -> Result<Token, Failure> {
        #[derive(serde::Deserialize)]
        struct Grant {
            access_token: Token,
        }
        let code = consent.ok_or_else(|| Message::NotAgreed.failure(self.language))?;
        let sent = self.site.post("/api/token").send_form([
            ("grant_type", "authorization_code"),
            ("code", &code),
            ("code_verifier", &self.verifier),
            ("redirect_uri", &self.redirect),
            ("client_id", CLIENT),
        ]);
        let grant = Body::of(sent).and_then(|body| body.json::<Grant>(MAX_ANSWER_BYTES));
        let token = grant.map_err(|it| Message::Fault(it).failure(self.language))?.access_token;
        if let Ok(Some(old)) = self.folder.token() {
            // The site lists what is left, and it lapses in a year.
            let _ = old.revoke(&self.site);
        }
        let path = self.folder.token_path();
        self.folder.keep(&token).map_err(|it| Failure::io(path.display(), &it, self.language))?;
        Ok(token)
    }
}

fn secret() -> io::Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

/// A browser on another machine cannot come back here, so its last address may be pasted instead.
pub(crate) fn login(language: Language) -> Result<(), Failure> {
    let login = Arc::new(Login::begin(&Site::lichess(language)?, language)?);
    print(&Message::OpenThis(login.address()), language)?;
    login.open_browser();

    let (sender, consents) = mpsc::channel();
    thread::spawn({
        let (login, sender) = (login.clone(), sender.clone());
        move || sender.send(login.wait())
    });
    thread::spawn({
        let login = login.clone();
        move || {
            for line in io::stdin().lines().map_while(Result::ok).filter(|it| !it.is_empty()) {
                match login.read_redirect(&line) {
                    Some(consent) => _ = sender.send(consent),
                    None => failure::tell(&Message::NotThatAddress.text(language)),
                }
            }
        }
    });
    let token = login.finish(consents.recv().ok().flatten())?;

    let account = Body::of(token.sign(login.site.get("/api/account")).call())
        .and_then(|body| body.json::<wire::Account>(MAX_ANSWER_BYTES))
        .map_err(|error| Message::Fault(error).failure(language))?;
    print(&Message::SignedIn(account.username), language)?;
    Token::given().map_or(Ok(()), |_| print(&Message::VariableStands, language))
}

/// The token stays if the site cannot be told, so that this can be tried again.
pub(crate) fn logout(language: Language) -> Result<(), Failure> {
    let site = Site::lichess(language)?;
    let folder = Folder::of(&site).ok_or_else(|| Message::NoHome.failure(language))?;
    let unreadable = |error| Failure::io(folder.token_path().display(), &error, language);
    if let Some(token) = folder.token().map_err(unreadable)? {
        token.revoke(&site).map_err(|error| Message::Fault(error).failure(language))?;
        folder.forget().map_err(unreadable)?;
        print(&Message::SignedOut, language)?;
    } else {
        print(&Message::NoStoredToken, language)?;
    }
    Token::given().map_or(Ok(()), |_| print(&Message::VariableStands, language))
}

fn print(message: &Message, language: Language) -> Result<(), Failure> {
    writeln!(io::stdout(), "{}", message.text(language))
        .map_err(|error| Failure::output(&error, language))
}
