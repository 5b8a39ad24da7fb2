//! Random games against a naive model, which keeps a two-dimensional array and no bitboard.

use parlour_core::battleship::{
    Cells, Chart, Duel, Fleet, PlacementError, Player, Rules, Shot, ShotError,
};
use rand_core::RngCore;

use crate::{BOTH_RULES, cell, rng};

type Point = (usize, usize);

#[derive(Default)]
struct Board {
    size: usize,
    /// The number of the ship on each cell.
    ships: [[Option<usize>; 10]; 10],
    shot: [[bool; 10]; 10],
}

impl Board {
    fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.size).flat_map(|y| (0..self.size).map(move |x| (x, y)))
    }

    fn ship(&self, (x, y): Point) -> Option<usize> {
        self.ships[y][x]
    }

    fn was_shot(&self, (x, y): Point) -> bool {
        self.shot[y][x]
    }

    fn ships_near(&self, (x, y): Point) -> impl Iterator<Item = usize> {
        let near = self.points().filter(move |&(u, v)| x.abs_diff(u) <= 1 && y.abs_diff(v) <= 1);
        near.filter_map(|point| self.ship(point))
    }

    fn is_sunk(&self, ship: usize) -> bool {
        self.points().all(|point| self.ship(point) != Some(ship) || self.was_shot(point))
    }

    fn is_lost(&self) -> bool {
        self.points().all(|point| self.ship(point).is_none() || self.was_shot(point))
    }

    fn is_known_water(&self, point: Point) -> bool {
        !self.was_shot(point) && self.ships_near(point).any(|ship| self.is_sunk(ship))
    }

    fn place(&mut self, number: usize, length: u8, points: &[Point]) -> Result<(), PlacementError> {
        let mut sorted = points.to_vec();
        sorted.sort_unstable();
        let runs =
            |dx, dy| sorted.windows(2).all(|pair| pair[1] == (pair[0].0 + dx, pair[0].1 + dy));
        if points.iter().any(|&(x, y)| x >= self.size || y >= self.size) {
            Err(PlacementError::BadCoordinate)
        } else if points.len() != length.into() {
            Err(PlacementError::WrongCount { expected: length, found: points.len() as u8 })
        } else if !runs(1, 0) && !runs(0, 1) {
            Err(PlacementError::NotAShip)
        } else if points.iter().any(|&point| self.ship(point).is_some()) {
            Err(PlacementError::Occupied)
        } else if points.iter().any(|&point| self.ships_near(point).next().is_some()) {
            Err(PlacementError::Touching)
        } else {
            points.iter().for_each(|&(x, y)| self.ships[y][x] = Some(number));
            Ok(())
        }
    }

    fn shoot(&mut self, point @ (x, y): Point) -> Result<Shot, ShotError> {
        if x >= self.size || y >= self.size {
            return Err(ShotError::OffBoard);
        } else if self.was_shot(point) {
            return Err(ShotError::AlreadyShot);
        } else if self.is_known_water(point) {
            return Err(ShotError::KnownWater);
        }
        self.shot[y][x] = true;
        Ok(match self.ship(point) {
            None => Shot::Miss,
            Some(ship) if self.is_sunk(ship) => Shot::Sunk,
            Some(_) => Shot::Hit,
        })
    }

    fn cells(&self, test: impl Fn(Point) -> bool) -> Cells {
        self.points().filter(|&point| test(point)).map(|(x, y)| cell(x as u8, y as u8)).collect()
    }

    fn assert_charted(&self, chart: &Chart) {
        assert_eq!(chart.hits(), self.cells(|at| self.was_shot(at) && self.ship(at).is_some()));
        assert_eq!(chart.misses(), self.cells(|at| self.was_shot(at) && self.ship(at).is_none()));
        assert_eq!(chart.sunk(), self.cells(|at| self.ship(at).is_some_and(|n| self.is_sunk(n))));
        assert_eq!(chart.water(), self.cells(|at| self.is_known_water(at)));
        assert_eq!(
            chart.unknown(),
            self.cells(|at| !self.was_shot(at) && !self.is_known_water(at))
        );
        let lengths = chart.rules().fleet().iter().enumerate();
        assert!(chart.afloat().eq(lengths.filter(|&(n, _)| !self.is_sunk(n)).map(|(_, &len)| len)));
    }
}

fn below(rng: &mut impl RngCore, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// The cells of a ship in any order, often with a slip in them.
fn attempt(rng: &mut impl RngCore, length: u8) -> Vec<Point> {
    let (x, y, down) = (below(rng, 10), below(rng, 10), below(rng, 2));
    let count = if below(rng, 8) == 0 { 1 + below(rng, 5) } else { length.into() };
    let mut points: Vec<_> = (0..count).map(|n| (x + n * (1 - down), y + n * down)).collect();
    if below(rng, 4) == 0 {
        points[below(rng, count)] = (x + below(rng, 3), y + below(rng, 3));
    }
    points.sort_by_cached_key(|_| rng.next_u32());
    points
}

fn type_in_fleet(rules: Rules, rng: &mut impl RngCore) -> (Fleet, Board) {
    let mut fleet = Fleet::new(rules);
    let mut board = Board { size: rules.size().into(), ..Board::default() };
    while let Some(length) = fleet.next_length() {
        let points = attempt(rng, length);
        let name = |&(x, y): &Point| match rules {
            Rules::Classic => format!("{x},{y}"),
            _ => format!("{}{}", char::from(b'A' + x as u8), y + 1),
        };
        let text = points.iter().map(name).collect::<Vec<_>>().join(";");
        let expected = board.place(fleet.ships().len(), length, &points);
        assert_eq!(rules.read_ship(&text, length).and_then(|ship| fleet.place(ship)), expected);
    }
    assert_eq!(fleet.cells(), board.cells(|at| board.ship(at).is_some()));
    assert_eq!(
        fleet.halo(),
        board.cells(|at| board.ships_near(at).next().is_some()) - fleet.cells()
    );
    (fleet, board)
}

#[test]
fn placement_agrees_with_the_model() {
    let mut rng = rng(1);
    for rules in BOTH_RULES {
        for _ in 0..500 {
            assert!(type_in_fleet(rules, &mut rng).0.is_complete());
        }
    }
}

#[test]
fn battles_agree_with_the_model_and_replay_from_their_logs() {
    let mut rng = rng(2);
    for rules in BOTH_RULES.repeat(25) {
        let mut duel = Duel::new(rules, Player::One);
        let mut boards = [Player::One, Player::Two].map(|player| {
            let (fleet, board) = type_in_fleet(rules, &mut rng);
            duel.set_fleet(player, fleet).unwrap();
            board
        });
        let mut replay = duel;

        let mut shooter = Player::One;
        while !boards.iter().any(Board::is_lost) {
            assert_eq!((duel.turn(), duel.winner()), (shooter, None));
            let (x, y) = (below(&mut rng, 10), below(&mut rng, 10));
            let board = &mut boards[!shooter as usize];
            let expected = board.shoot((x, y));
            assert_eq!(duel.shoot(cell(x as u8, y as u8)), expected);
            if expected.is_ok() {
                board.assert_charted(&duel.chart(shooter));
                assert_eq!(duel.chart(shooter).last(), Some(cell(x as u8, y as u8)));
            }
            if expected == Ok(Shot::Miss) {
                shooter = !shooter;
            }
        }
        assert_eq!(duel.winner(), Some(shooter));

        for &cell in duel.shots() {
            replay.shoot(cell).unwrap();
        }
        assert_eq!(replay, duel);
    }
}
