//! What is asked of the site.

use super::terms::Wish;
use super::wire::Id;

#[derive(Debug)]
pub(super) enum Request {
    Get(String),
    Post(String, Vec<(&'static str, String)>),
}

/// Something that a player does in a game, besides moving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    /// Offers, accepts or claims one, or else declines it.
    Draw(bool),
    Takeback(bool),
    Abort,
    Resign,
    ClaimVictory,
    ClaimDraw,
    Chat(String),
}

/// A request whose answer comes whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Call {
    Account,
    Playing,
    Wish(Wish),
    Accept(Id),
    /// With the site's key for the reason.
    Decline(Id, &'static str),
    Cancel(Id),
    /// In UCI.
    Move(Id, String),
    Act(Id, Act),
    Export(Id),
}

impl Call {
    pub(super) fn request(&self) -> Request {
        let challenge = |id: &Id, verb, form| {
            Request::Post(format!("/api/challenge/{}/{verb}", id.segment()), form)
        };
        let game = |id: &Id, verb: &str, form| {
            Request::Post(format!("/api/board/game/{}/{verb}", id.segment()), form)
        };
        match self {
            Self::Account => Request::Get("/api/account".to_owned()),
            Self::Playing => Request::Get("/api/account/playing?nb=50".to_owned()),
            Self::Export(id) => {
                Request::Get(format!("/game/export/{}?clocks=true&evals=false", id.segment()))
            }
            Self::Wish(wish) => Request::Post(wish.path(), wish.form()),
            Self::Accept(id) => challenge(id, "accept", vec![]),
            Self::Decline(id, key) => challenge(id, "decline", vec![("reason", (*key).to_owned())]),
            Self::Cancel(id) => challenge(id, "cancel", vec![]),
            Self::Move(id, word) => game(id, &format!("move/{word}"), vec![]),
            Self::Act(id, act) => match act {
                Act::Draw(true) => game(id, "draw/yes", vec![]),
                Act::Draw(false) => game(id, "draw/no", vec![]),
                Act::Takeback(true) => game(id, "takeback/yes", vec![]),
                Act::Takeback(false) => game(id, "takeback/no", vec![]),
                Act::Abort => game(id, "abort", vec![]),
                Act::Resign => game(id, "resign", vec![]),
                Act::ClaimVictory => game(id, "claim-victory", vec![]),
                Act::ClaimDraw => game(id, "claim-draw", vec![]),
                Act::Chat(text) => {
                    game(id, "chat", vec![("room", "player".to_owned()), ("text", text.clone())])
                }
            },
        }
    }
}
