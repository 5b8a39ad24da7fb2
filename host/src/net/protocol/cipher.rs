//! Magic Wormhole's keys: one for each side and phase, derived from the shared one.

use std::fmt;

use crypto_secretbox::aead::{Aead, KeyInit};
use crypto_secretbox::{Nonce, XSalsa20Poly1305};
use hkdf::Hkdf;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Message;

const NONCE_BYTES: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Key(pub(crate) [u8; 32]);

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key")
    }
}

impl Key {
    pub(crate) fn derive(&self, purpose: &[u8]) -> [u8; 32] {
        let mut key = [0; 32];
        Hkdf::<Sha256>::new(None, &self.0)
            .expand(purpose, &mut key)
            .expect("a key is short enough");
        key
    }

    /// A message that is given another side or phase no longer opens.
    fn secretbox(&self, side: &str, phase: &str) -> XSalsa20Poly1305 {
        let purpose =
            [&b"wormhole:phase:"[..], &digest(side.as_bytes()), &digest(phase.as_bytes())];
        XSalsa20Poly1305::new(&self.derive(&purpose.concat()).into())
    }

    pub(crate) fn seal(&self, side: &str, phase: &str, text: &[u8]) -> Message {
        let nonce: [u8; NONCE_BYTES] = random();
        let sealed = self.secretbox(side, phase).encrypt(&Nonce::from(nonce), text);
        let body = [&nonce[..], &sealed.expect("a secretbox takes any length")].concat();
        Message { side: side.to_owned(), phase: phase.to_owned(), body }
    }

    pub(crate) fn open(&self, message: &Message) -> Option<Vec<u8>> {
        let (nonce, sealed) = message.body.split_first_chunk::<NONCE_BYTES>()?;
        self.secretbox(&message.side, &message.phase).decrypt(&Nonce::from(*nonce), sealed).ok()
    }
}

pub(crate) fn digest(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

/// From the system, whatever `--seed` says.
pub(crate) fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system gave randomness when the program began");
    bytes
}
