//! From a short code to a strong key, by SPAKE2. Each meeting tests one guess at the code, and
//! nothing that is sent helps to test another.

use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::{Fault, Key, Message};

/// Keeps Parlour's codes apart from those of other programs at the same relay.
pub(crate) const APP_ID: &str = "parlour/friend";

const VERSION: u64 = 2;

/// A network may repeat a message, but not for ever.
const MAX_REPEATS: usize = 16;

/// A connection on which the handshake can wait.
pub(crate) trait Wire {
    fn send(&mut self, message: &Message) -> Result<(), Fault>;

    fn receive(&mut self) -> Result<Message, Fault>;
}

/// What each side says of itself, once there is a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Greeting {
    /// Tells this copy of the game from any other that has the code.
    pub(crate) id: u32,
    pub(crate) has_game: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub(crate) key: Key,
    pub(crate) theirs: Greeting,
}

/// The guest speaks first, and so shows whether it has the code before it learns that itself.
pub(crate) fn meet_as_guest(
    wire: &mut dyn Wire,
    code: &str,
    side: &str,
    own: Greeting,
) -> Result<Meeting, Fault> {
    let (exchange, opening) = begin(code, side);
    wire.send(&opening)?;
    let key = finish(exchange, &next(wire, side, "pake")?)?;
    wire.send(&version(&key, side, own))?;
    greeting(key, key.open(&next(wire, side, "version")?))
}

/// `delay` is told whether the code was right, and the guest learns it when that returns.
pub(crate) fn meet_as_host(
    wire: &mut dyn Wire,
    code: &str,
    side: &str,
    own: Greeting,
    delay: impl FnOnce(bool) -> Result<(), Fault>,
) -> Result<Meeting, Fault> {
    let theirs = next(wire, side, "pake")?;
    let (exchange, opening) = begin(code, side);
    let key = finish(exchange, &theirs)?;
    wire.send(&opening)?;
    let proof = key.open(&next(wire, side, "version")?);
    delay(proof.is_some())?;
    wire.send(&version(&key, side, own))?;
    greeting(key, proof)
}

fn begin(code: &str, side: &str) -> (Spake2<Ed25519Group>, Message) {
    let (exchange, element) =
        Spake2::start_symmetric(&Password::new(code), &Identity::new(APP_ID.as_bytes()));
    let body = json!({ "pake_v1": HEX.encode(&element) }).to_string().into_bytes();
    (exchange, Message { side: side.to_owned(), phase: "pake".to_owned(), body })
}

fn finish(exchange: Spake2<Ed25519Group>, theirs: &Message) -> Result<Key, Fault> {
    let key = || {
        let body: Value = serde_json::from_slice(&theirs.body).ok()?;
        let element = HEX.decode(body.get("pake_v1")?.as_str()?.as_bytes()).ok()?;
        exchange.finish(&element).ok()?.try_into().ok()
    };
    key().map(Key).ok_or(Fault::Malformed)
}

fn version(key: &Key, side: &str, own: Greeting) -> Message {
    let versions = json!({ "app_versions": { "parlour": VERSION, "greeting": own } });
    key.seal(side, "version", versions.to_string().as_bytes())
}

fn greeting(key: Key, proof: Option<Vec<u8>>) -> Result<Meeting, Fault> {
    let text: Value =
        serde_json::from_slice(&proof.ok_or(Fault::WrongCode)?).map_err(|_| Fault::Malformed)?;
    let versions = &text["app_versions"];
    if versions["parlour"] != VERSION {
        return Err(Fault::OtherVersion);
    }
    let theirs = Greeting::deserialize(&versions["greeting"]).map_err(|_| Fault::Malformed)?;
    Ok(Meeting { key, theirs })
}

/// The other side's message of this phase. A relay also echoes our own.
fn next(wire: &mut dyn Wire, side: &str, phase: &str) -> Result<Message, Fault> {
    for _ in 0..MAX_REPEATS {
        let message = wire.receive()?;
        if message.side != side && message.phase == phase {
            return Ok(message);
        }
    }
    Err(Fault::Flood)
}
