//! A duel between two machines, each of which knows only its own fleet.
//!
//! 1. Each side pledges: it sends salted hashes of its fleet and of its toss of a coin.
//! 2. With both pledges made, each shows its toss. The two together say who shoots first.
//! 3. Each answers the other's shots. An answer that no fleet could give loses at once.
//! 4. At the end each shows its fleet, and every answer is checked against it.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::rules::MAX_SHIPS;
use super::{Answer, Cell, Cells, Duel, Fleet, Player, SalvoError, Ship};

type Digest = [u8; 32];
type Nonce = [u8; 16];

/// What two machines say to each other. The order of the variants is the protocol.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Call<'a> {
    Pledge(Pledge),
    Toss(Nonce),
    /// The cells' places in reading order.
    Fire(&'a [u8]),
    /// Each as [`Answer::to_bytes`] has it.
    Answers(&'a [u8]),
    /// The ships by their numbers, each as [`Ship::code`] has it.
    Show {
        salt: Nonce,
        ships: &'a [u8],
    },
}

impl Call<'_> {
    /// The length of the longest, which is a pledge.
    pub(crate) const MAX_BYTES: usize = 1 + size_of::<Pledge>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pledge {
    fleet: Digest,
    toss: Digest,
}

/// What a [`Seal`] needs of its machine.
pub(crate) trait Courier {
    fn send(&mut self, call: Call<'_>);

    fn digest(&mut self, bytes: &[u8]) -> Digest;

    fn nonce(&mut self) -> Nonce;
}

/// How the other side has cheated, which loses the duel. It is saved: change no variant's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lie {
    /// The toss is not the one that was pledged.
    Toss,
    /// The answers so far fit no fleet.
    Impossible,
    /// The fleet that was shown is not the one that was pledged.
    MovedShip,
    IllegalFleet,
    /// The answer to the shot with this place in the log is not that fleet's.
    Answer(u8),
}

/// What came of the check at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Honest,
    /// The duel was closed before the other fleet was shown.
    Unchecked,
    Cheated(Lie),
}

/// What one machine knows beside the [`Duel`]. It is saved: change no field's place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seal {
    /// The salt of this side's fleet and its toss, once they are pledged.
    secrets: Option<[Nonce; 2]>,
    pledge: Option<Pledge>,
    /// Whether it is settled who shoots first.
    is_tossed: bool,
    /// The shots that wait for their answers.
    #[serde(with = "cells")]
    fired: Cells,
    has_shown: bool,
    verdict: Option<Verdict>,
}

impl Seal {
    /// A duel that has begun on one machine needs no toss.
    pub(crate) fn new(duel: &Duel) -> Self {
        Self { is_tossed: !duel.shots().is_empty(), ..Self::default() }
    }

    pub(crate) const fn is_pledged(&self) -> bool {
        self.secrets.is_some()
    }

    pub(crate) const fn has_rivals_pledge(&self) -> bool {
        self.pledge.is_some()
    }

    pub(crate) const fn is_tossed(&self) -> bool {
        self.is_tossed
    }

    /// `None` until the duel is over.
    pub(crate) const fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Whether the other side owes answers, or its fleet.
    pub(crate) fn is_waiting(&self, duel: &Duel) -> bool {
        self.verdict.is_none() && (!self.fired.is_empty() || duel.winner().is_some())
    }

    /// Binds this side to its fleet, which must be complete.
    pub(crate) fn pledge(&mut self, duel: &Duel, courier: &mut dyn Courier) {
        let Some(own) = own(duel).filter(|_| !self.is_pledged()) else { return };
        let [salt, toss] = *self.secrets.insert([courier.nonce(), courier.nonce()]);
        let fleet = hash(own, &salt, &codes(duel.fleet(own)), courier);
        let toss = hash(own, &toss, &[], courier);
        courier.send(Call::Pledge(Pledge { fleet, toss }));
        self.show_toss(courier);
    }

    fn show_toss(&self, courier: &mut dyn Courier) {
        if let (Some([_, toss]), Some(_), false) = (self.secrets, self.pledge, self.is_tossed) {
            courier.send(Call::Toss(toss));
        }
    }

    /// Sends the shots that are due. The duel changes when their answers come.
    pub(crate) fn fire(
        &mut self,
        duel: &Duel,
        salvo: Cells,
        courier: &mut dyn Courier,
    ) -> Result<(), SalvoError> {
        duel.check_salvo(salvo)?;
        self.fired = salvo;
        courier.send(Call::Fire(&indices(salvo)));
        Ok(())
    }

    /// Once the duel is decided, shows this side's fleet. The other's is waited for only if it was
    /// pledged, and `is_patient`.
    pub(crate) fn conclude(&mut self, duel: &Duel, is_patient: bool, courier: &mut dyn Courier) {
        let Some(own) = own(duel).filter(|_| duel.winner().is_some()) else { return };
        if let Some([salt, _]) = self.secrets.filter(|_| !self.has_shown) {
            self.has_shown = true;
            courier.send(Call::Show { salt, ships: &codes(duel.fleet(own)) });
        }
        if !is_patient || self.pledge.is_none() {
            self.verdict.get_or_insert(Verdict::Unchecked);
        }
    }

    /// `None`, with nothing changed, if it is not the time for that call.
    pub(crate) fn receive(
        &mut self,
        call: Call,
        duel: &mut Duel,
        courier: &mut dyn Courier,
    ) -> Option<()> {
        let rival = duel.unseen().filter(|_| self.verdict.is_none())?;
        let is_decided = duel.winner().is_some();
        let is_in_battle = self.is_tossed && self.is_pledged() && !is_decided;
        let outcome = match (call, self.pledge) {
            (Call::Pledge(pledge), None) => {
                self.pledge = Some(pledge);
                self.show_toss(courier);
                Ok(())
            }
            (Call::Toss(toss), Some(pledge)) if !self.is_tossed => {
                let [_, own] = self.secrets?;
                self.is_tossed = true;
                duel.set_first(Player::BOTH[usize::from((own[0] ^ toss[0]) & 1)]);
                (hash(rival, &toss, &[], courier) == pledge.toss).then_some(()).ok_or(Lie::Toss)
            }
            (Call::Fire(cells), Some(_)) if is_in_battle && duel.turn() == rival => {
                let salvo = cells.iter().map(|&it| Cell::from_index(it)).collect::<Option<_>>()?;
                let before = duel.shots().len();
                duel.fire(salvo).ok().map(drop)?;
                let answers = duel.answers().skip(before).flat_map(|(_, it)| it.to_bytes());
                courier.send(Call::Answers(&answers.collect::<Vec<u8, { 2 * MAX_SHIPS }>>()));
                Ok(())
            }
            (Call::Answers(answers), Some(_)) if is_in_battle && !self.fired.is_empty() => {
                record(core::mem::take(&mut self.fired), answers, duel).ok_or(Lie::Impossible)
            }
            (Call::Show { salt, ships }, Some(pledge))
                if is_decided && ships.len() <= MAX_SHIPS =>
            {
                self.verdict = Some(Verdict::Honest);
                let is_pledged = hash(rival, &salt, ships, courier) == pledge.fleet;
                is_pledged.then_some(()).ok_or(Lie::MovedShip).and_then(|()| audit(ships, duel))
            }
            _ => return None,
        };
        if let Err(lie) = outcome {
            self.verdict = Some(Verdict::Cheated(lie));
            duel.forfeit(rival);
        }
        self.conclude(duel, true, courier);
        Some(())
    }
}

fn own(duel: &Duel) -> Option<Player> {
    duel.unseen().map(|rival| !rival)
}

/// The player is hashed too, so that neither side can echo the other's pledge and toss.
fn hash(player: Player, nonce: &Nonce, ships: &[u8], courier: &mut dyn Courier) -> Digest {
    let bytes = [player as u8].into_iter().chain(nonce.iter().chain(ships).copied());
    courier.digest(&bytes.collect::<Vec<u8, { 1 + size_of::<Nonce>() + MAX_SHIPS }>>())
}

fn codes(fleet: &Fleet) -> Vec<u8, MAX_SHIPS> {
    let ship = |number| fleet.numbered().find(|it| it.0 == number);
    (0..MAX_SHIPS).filter_map(ship).map(|(_, ship)| ship.code()).collect()
}

fn indices(cells: Cells) -> Vec<u8, MAX_SHIPS> {
    cells.into_iter().take(MAX_SHIPS).map(|it| it.index() as u8).collect()
}

/// A salvo's answers stop when the last ship sinks.
fn record(fired: Cells, mut answers: &[u8], duel: &mut Duel) -> Option<()> {
    for cell in fired {
        if duel.winner().is_none() {
            let answer;
            (answer, answers) = answers.split_first_chunk()?;
            duel.record(cell, Answer::from_bytes(*answer)?)?;
        }
    }
    answers.is_empty().then_some(())
}

fn audit(ships: &[u8], duel: &mut Duel) -> Result<(), Lie> {
    let (rules, mut fleet) = (*duel.rules(), Fleet::new(*duel.rules()));
    let is_legal = ships.len() == rules.fleet().len()
        && ships.iter().zip(rules.fleet()).all(|(&code, &length)| {
            Ship::from_code(&rules, code, length).is_some_and(|ship| fleet.place(ship).is_ok())
        });
    is_legal.then_some(()).ok_or(Lie::IllegalFleet)?;
    duel.disclose(fleet).map_err(|shot| Lie::Answer(shot as u8))
}

/// The cells of a salvo, in a save.
mod cells {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Cell, Cells, indices};

    pub(super) fn serialize<S: Serializer>(cells: &Cells, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(&indices(*cells))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Cells, D::Error> {
        let cells = <&[u8]>::deserialize(from)?.iter().map(|&it| Cell::from_index(it));
        cells.collect::<Option<_>>().ok_or_else(|| D::Error::custom("not a cell"))
    }
}
