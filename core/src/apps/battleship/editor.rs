//! The fleet editor of the full screen: a ship in the hand, moved by the arrows or the mouse.

use super::Battleship;
use super::text::Message;
use crate::battleship::{Cell, Fleet, PlacementError, Ship};
use crate::console::app::{Context, Direction, Key, Pointer, Show};

/// A column and a row.
type Spot = (u8, u8);

/// The ship that is being placed, and how it is held.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hand {
    /// The number of the ship, if the player has chosen one.
    chosen: Option<u8>,
    is_vertical: bool,
    pub(super) spot: Spot,
    /// Which of the ship's cells is on the spot.
    grip: u8,
    /// Where the ship lay, if it was picked up from the board.
    lifted_from: Option<Ship>,
    /// Whether the mouse has just picked it up, and has not moved since.
    is_just_lifted: bool,
}

impl Hand {
    /// The number of the ship: the chosen one, or else the longest that is missing.
    pub(super) fn ship(&self, fleet: &Fleet) -> Option<usize> {
        let mut missing = fleet.missing().map(|(number, _)| number);
        missing.clone().find(|&it| Some(it as u8) == self.chosen).or_else(|| missing.next())
    }

    /// The ship as it would lie with the hand on `spot`, pushed back from the edges until it fits.
    pub(super) fn preview(&self, fleet: &Fleet, (x, y): Spot) -> Option<Ship> {
        let rules = fleet.rules();
        let length = rules.fleet()[self.ship(fleet)?];
        let start = |at: u8| at.saturating_sub(self.grip).min(rules.size() - length);
        let first = if self.is_vertical { Cell::new(x, start(y)) } else { Cell::new(start(x), y) };
        rules.ship(first?, length, self.is_vertical)
    }

    /// The placed ship that the hand would pick up on `spot`.
    pub(super) fn hovered(&self, fleet: &Fleet, (x, y): Spot) -> Option<Ship> {
        let cell = Cell::new(x, y).filter(|_| self.lifted_from.is_none())?;
        fleet.ships().iter().copied().find(|ship| ship.cells().contains(cell))
    }

    /// Moves to the nearest spot where the ship fits, turning it if it must.
    fn find_room(&mut self, fleet: &Fleet) {
        let (room, (x, y)) = (fleet.room(), self.spot);
        let Some(length) = self.ship(fleet).map(|it| fleet.rules().fleet()[it]) else { return };
        let nearest = Ship::all_within(room, length).min_by_key(|ship| {
            let is_turned = length > 1 && ship.is_vertical() != self.is_vertical;
            (is_turned, ship.first().x().abs_diff(x) + ship.first().y().abs_diff(y))
        });
        if let Some(ship) = nearest {
            (self.spot, self.is_vertical) =
                ((ship.first().x(), ship.first().y()), ship.is_vertical());
        }
    }
}

impl Battleship {
    /// The hand, moved to where the console's cursor is.
    fn hand(&mut self, cx: &Context) -> &mut Hand {
        let hand = &mut self.state(cx).hand;
        hand.spot = cx.scene().cursor.unwrap_or(hand.spot);
        hand
    }

    fn move_hand(&mut self, spot: Spot, cx: &mut Context) {
        self.state(cx).hand.spot = spot;
        cx.point_at(Some(spot));
    }

    /// Puts the next missing ship in the hand, on free water.
    pub(super) fn take_next_ship(&mut self, fleet: &Fleet, cx: &mut Context) {
        let Hand { spot, is_vertical, .. } = *self.hand(cx);
        let mut hand = Hand { spot, is_vertical, ..Hand::default() };
        if cx.scene().is_full_screen() {
            hand.find_room(fleet);
        }
        self.state(cx).hand = hand;
        if !cx.scene().is_on_buttons() {
            cx.point_at(None);
        }
    }

    /// Returns whether the key was one of the editor's.
    pub(super) fn edit_by_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let Some((_, fleet)) = self.own_fleet(cx) else { return false };
        let last = fleet.rules().size() - 1;
        let (x, y) = self.hand(cx).spot;
        // A blank line in a pasted fleet is no press of Enter.
        let is_pasted = cx.scene().is_pasting(cx.platform.now_ms());
        match key {
            Key::Char(' ') => self.rotate(cx),
            Key::Tab if !fleet.is_complete() => self.swap_ship(cx),
            _ if cx.scene().is_on_buttons() => return false,
            Key::Enter if !cx.scene().has_focus() && fleet.is_complete() => {
                cx.clear_notes();
                self.declare_ready(cx);
            }
            Key::Arrow(Direction::Left) => self.move_hand((x.saturating_sub(1), y), cx),
            Key::Arrow(Direction::Right) => self.move_hand((last.min(x + 1), y), cx),
            Key::Arrow(Direction::Up) => self.move_hand((x, y.saturating_sub(1)), cx),
            Key::Arrow(Direction::Down) if y < last => self.move_hand((x, y + 1), cx),
            // The console goes on from the hand's spot: down to the buttons, or picking it.
            Key::Arrow(Direction::Down) | Key::Enter if key != Key::Enter || !is_pasted => {
                self.move_hand((x, y), cx);
                return false;
            }
            _ => return false,
        }
        true
    }

    /// A press takes a ship, and the release puts it down. A click that has lifted one keeps it in
    /// the hand, and a drag that ends where it cannot lie puts it back.
    pub(super) fn edit_by_mouse(&mut self, pointer: Pointer, cx: &mut Context) {
        match pointer {
            Pointer::Press(x, y) => {
                cx.clear_notes();
                self.move_hand((x, y), cx);
                self.hand(cx).is_just_lifted = self.lift(cx);
            }
            Pointer::Drag(x, y) => {
                self.move_hand((x, y), cx);
                self.hand(cx).is_just_lifted = false;
            }
            Pointer::Release(_) if self.hand(cx).is_just_lifted => {}
            Pointer::Release(spot) => match spot.map(|_| self.lower(cx)) {
                Some(Ok(())) => {}
                Some(Err(PlacementError::FleetComplete)) => cx.point_at(None),
                refusal => {
                    if let Some(Err(error)) = refusal {
                        self.say(Message::BadShip(error), cx);
                    }
                    self.put_back(cx);
                }
            },
            Pointer::Stroke { .. } => {}
            Pointer::Secondary(x, y) => {
                self.move_hand((x, y), cx);
                self.rotate(cx);
            }
            Pointer::Wheel(_) => self.rotate(cx),
            Pointer::Link(number) => self.choose_ship(number, cx),
        }
    }

    fn put_back(&mut self, cx: &mut Context) {
        let Hand { chosen, lifted_from, .. } = *self.hand(cx);
        if let Some(((player, mut fleet), (number, ship))) =
            self.own_fleet(cx).zip(chosen.zip(lifted_from))
            && fleet.place_as(number.into(), ship).is_ok()
        {
            self.set_fleet(player, fleet, cx);
        }
    }

    /// Picks up the ship on `spot`, or else puts the one in the hand down there.
    pub(super) fn pick(&mut self, spot: Spot, cx: &mut Context) {
        self.move_hand(spot, cx);
        match self.own_fleet(cx) {
            _ if self.lift(cx) => {}
            Some((_, fleet)) if fleet.is_complete() => cx.point_at(None),
            _ => _ = self.lower(cx).map_err(|error| self.say(Message::BadShip(error), cx)),
        }
    }

    /// Picks up the ship under the hand, if there is one.
    fn lift(&mut self, cx: &mut Context) -> bool {
        let Some((player, mut fleet)) = self.own_fleet(cx) else { return false };
        let hand = self.hand(cx);
        let spot @ (x, y) = hand.spot;
        let hovered = hand.hovered(&fleet, spot);
        let Some((number, ship)) = hovered.and_then(|it| fleet.pick_up(it.first())) else {
            return false;
        };
        let (grip, is_vertical) = (x - ship.first().x() + y - ship.first().y(), ship.is_vertical());
        *hand = Hand {
            chosen: Some(number as u8),
            is_vertical,
            spot,
            grip,
            lifted_from: Some(ship),
            is_just_lifted: false,
        };
        self.game.set_fleet(player, fleet);
        cx.next.save();
        true
    }

    fn lower(&mut self, cx: &mut Context) -> Result<(), PlacementError> {
        let hand = *self.hand(cx);
        let (player, mut fleet) = self.own_fleet(cx).ok_or(PlacementError::FleetComplete)?;
        let held = hand.ship(&fleet).zip(hand.preview(&fleet, hand.spot));
        let (number, ship) = held.ok_or(PlacementError::FleetComplete)?;
        fleet.place_as(number, ship)?;
        self.put_down(player, fleet, cx);
        Ok(())
    }

    /// Turns the ship in the hand. One on the board is turned where it lies, or else stays in the hand.
    pub(super) fn rotate(&mut self, cx: &mut Context) {
        if self.open_fleet(cx).is_none() {
            return;
        }
        let (spot, was_placed) = (self.hand(cx).spot, cx.scene().is_full_screen() && self.lift(cx));
        self.hand(cx).is_vertical ^= true;
        if was_placed && self.lower(cx).is_ok() {
            self.move_hand(spot, cx);
        }
    }

    /// Takes the next missing ship that is shorter, or else the longest again.
    pub(super) fn swap_ship(&mut self, cx: &mut Context) {
        let Some((_, fleet)) = self.open_fleet(cx) else { return };
        let held = self.hand(cx).ship(&fleet).map(|it| fleet.rules().fleet()[it]);
        match fleet.missing().find(|&(_, length)| Some(length) < held).or(fleet.missing().next()) {
            Some((number, _)) => self.choose_ship(number, cx),
            None => self.say(Message::BadShip(PlacementError::FleetComplete), cx),
        }
    }

    /// Takes a ship in the hand: from the dock, or from where it lies.
    fn choose_ship(&mut self, number: usize, cx: &mut Context) {
        let Some((_, fleet)) = self.own_fleet(cx) else { return };
        let hand = self.hand(cx);
        *hand = Hand {
            chosen: Some(number as u8),
            spot: hand.spot,
            is_vertical: hand.is_vertical,
            ..Hand::default()
        };
        if let Some((_, ship)) = fleet.numbered().find(|&(it, _)| it == number) {
            self.move_hand((ship.first().x(), ship.first().y()), cx);
            self.lift(cx);
        }
        cx.show(Show::Prompt);
    }
}
