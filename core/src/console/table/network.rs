//! What a front end lends to games with a remote seat, and what passes through it.

use rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::{Deal, Invitation};

/// Stands for one friend's console. The number means something only to the [`Network`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peer(pub u32);

/// The front end's end of its links to other consoles.
pub trait Network {
    /// Takes what the player here has done, before the game is saved and shown. Without a peer, it
    /// is for a server that runs the game.
    fn send(&mut self, to: Option<Peer>, event: RemoteEvent<'_>);

    /// Begins a link to a friend who has yet to join. A game of an earlier release brings the
    /// invitation that its guest knows.
    fn invite(&mut self, earlier: Option<&Invitation>) -> Peer;

    /// All that the link needs to go on after a restart. It is saved in one piece with the game,
    /// so the two never disagree about what was sent and received.
    fn save(&mut self, peer: Peer) -> &[u8];

    /// Takes such bytes back. `None` if they are damaged.
    fn load(&mut self, saved: &[u8]) -> Option<Peer>;

    /// Whether the peer has yet to hear how the game ended, which keeps its save.
    fn owes_ending(&self, peer: Peer) -> bool;

    /// A cryptographic hash, for commitments. Both consoles must use the same one.
    fn digest(&self, bytes: &[u8]) -> [u8; 32];

    /// Chance that nobody can predict, whatever seed the player has given.
    fn secret_rng(&mut self) -> &mut dyn RngCore;
}

/// What a player has done, for the console of the other. A link must deliver these in order.
///
/// Friends exchange them in postcard's encoding, so the order of the variants is the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemoteEvent<'a> {
    /// A move, or a claim.
    Move {
        /// In the game's own notation, such as `e7e8q`.
        word: &'a str,
        /// What the mover's clock showed, before any increment.
        left_ms: Option<u32>,
    },
    /// Asks for consent.
    Offer(#[serde(borrow)] Deal<&'a str>),
    /// Gives or refuses it.
    Answer(bool),
    /// Gives the game up.
    Resign,
    /// The player's own time has run out. No console judges the other's clock.
    Flag,
    /// A line of chat.
    Chat(&'a str),
    /// What the player is called from now on.
    Name(&'a str),
    /// Between friends, a draw or a takeback is carried out by the console whose turn it is, as no
    /// move can cross it then. This says that it has been.
    Settled,
    /// A step of a game with secrets, which only that game understands.
    Data(&'a [u8]),
    /// The first event that a friend gets: the game so far, for [`join`](crate::console::Console::join).
    Game(&'a [u8]),
}

impl RemoteEvent<'_> {
    /// Whether the game moves on with it, so that any offer lapses.
    pub const fn moves_on(&self) -> bool {
        matches!(
            self,
            Self::Move { .. } | Self::Resign | Self::Flag | Self::Settled | Self::Data(_)
        )
    }

    /// Whether it is void if it has crossed an event that [moves on](Self::moves_on). A link drops
    /// it then.
    pub const fn can_lapse(&self) -> bool {
        matches!(self, Self::Offer(Deal::Undo | Deal::Draw | Deal::Leave(_)) | Self::Answer(_))
    }
}
