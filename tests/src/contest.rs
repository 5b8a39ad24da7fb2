//! Chess matches: who plays, how a game is refereed, and what the score means.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::{env, fmt, fs};

use parlour_core::chess::engine::{Score, Search, Searcher};
use parlour_core::chess::{Color, Game, Move, Position, Rules};

use crate::searchers::{Pico, go_on};

/// Anything that stops a match.
pub type Failure = Box<dyn Error>;

/// So many of the first lines of `openings.txt` are kept for measuring, and never used for tuning.
const MEASURED_OPENINGS: usize = 200;

/// One side of a match.
pub trait Player {
    /// Forgets the previous game.
    fn begin(&mut self) -> Result<(), Failure> {
        Ok(())
    }

    /// A move in `game`, which is not over, and the player's opinion in centipawns.
    fn choose(&mut self, game: &Game) -> Result<(Move, i32), Failure>;
}

/// Stands for any mate among opinions.
const MATE: i32 = 100_000;

/// One of our [searchers](crate::searchers), searching as a function of the game says.
#[derive(Debug)]
pub struct Parlour<F, S = Pico> {
    request: F,
    searcher: S,
}

impl<F: FnMut(&Game) -> Search> Parlour<F> {
    /// The Pico's engine.
    pub fn new(request: F) -> Self {
        Self::on(request)
    }
}

impl<F: FnMut(&Game) -> Search, S: Default> Parlour<F, S> {
    /// Any engine.
    pub fn on(request: F) -> Self {
        Self { request, searcher: S::default() }
    }
}

impl<F: FnMut(&Game) -> Search, S: Searcher + Default> Player for Parlour<F, S> {
    fn begin(&mut self) -> Result<(), Failure> {
        self.searcher = S::default();
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, i32), Failure> {
        let report = self.searcher.search(&(self.request)(game), &mut go_on);
        let opinion = match report.score() {
            Score::Centipawns(score) => score,
            Score::Mate(moves) => MATE * moves.signum(),
        };
        Ok((report.best().ok_or("no move")?, opinion))
    }
}

/// Debian puts Stockfish outside most users' `PATH`. `STOCKFISH` names another copy.
pub fn stockfish() -> String {
    let debian = Some("/usr/games/stockfish").filter(|path| fs::exists(path).unwrap_or(false));
    env::var("STOCKFISH").unwrap_or_else(|_| debian.unwrap_or("stockfish").to_owned())
}

/// Another program, spoken to in UCI, with the same limit on every move.
#[derive(Debug)]
pub struct UciEngine {
    /// What the program calls itself.
    pub name: String,
    /// What follows `go`.
    pub limit: String,
    /// How many moves it has chosen.
    pub moves: u32,
    child: Option<Child>,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl UciEngine {
    /// Starts a program, whose name and arguments are `words`.
    ///
    /// # Errors
    /// It cannot be run, or does not speak UCI.
    pub fn start(words: &[&str], nodes: u64) -> Result<Self, Failure> {
        let (program, arguments) = words.split_first().ok_or("no program is named")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(|error| format!("{program}: {error}"))?;
        let input = child.stdin.take().ok_or("no pipe")?;
        let output = BufReader::new(child.stdout.take().ok_or("no pipe")?);
        let limit = format!("nodes {nodes}");
        let mut outsider =
            Self { name: String::new(), limit, moves: 0, child: Some(child), input, output };
        let lines = outsider.ask("uci", "uciok")?;
        let name = lines.iter().find_map(|line| line.strip_prefix("id name "));
        outsider.name = name.unwrap_or(program).to_owned();
        Ok(outsider)
    }

    /// Starts a `command` such as `parlour uci Threads=2`, in which a word with `=` sets an option.
    ///
    /// # Errors
    /// As [`start`](Self::start).
    pub fn with_options(command: &str, limit: &str) -> Result<Self, Failure> {
        let words: Vec<&str> = command.split_whitespace().filter(|it| !it.contains('=')).collect();
        let mut engine = Self::start(&words, 0)?;
        limit.clone_into(&mut engine.limit);
        for (option, value) in command.split_whitespace().filter_map(|it| it.split_once('=')) {
            engine.set(option, value)?;
        }
        Ok(engine)
    }

    /// Sets one of its options.
    ///
    /// # Errors
    /// It has ended.
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), Failure> {
        self.ask(&format!("setoption name {option} value {value}\nisready"), "readyok").map(drop)
    }

    /// Tells it to quit, and returns the process to wait for, unless it has ended.
    pub fn quit(&mut self) -> Option<Child> {
        writeln!(self.input, "quit").ok().and(self.child.take())
    }

    /// The reply to `commands`, up to the line that begins with `last`.
    ///
    /// # Errors
    /// It has ended.
    pub fn ask(&mut self, commands: &str, last: &str) -> Result<Vec<String>, Failure> {
        self.input.write_all(format!("{commands}\n").as_bytes())?;
        let mut lines = Vec::new();
        for line in (&mut self.output).lines() {
            lines.push(line?);
            if lines.last().is_some_and(|line| line.starts_with(last)) {
                return Ok(lines);
            }
        }
        Err(format!("{} ended without saying {last}", self.name).into())
    }
}

impl Player for UciEngine {
    fn begin(&mut self) -> Result<(), Failure> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, i32), Failure> {
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let go = format!("position fen {} moves{moves}\ngo {}", game.start().fen(), self.limit);
        self.moves += 1;
        let reply = self.ask(&go, "bestmove")?.join(" ");
        let after = |word| reply.rsplit_once(word).map_or("", |(_, rest)| rest).split(' ');
        let opinion = match after("score ").take(2).collect::<Vec<_>>()[..] {
            ["cp", score] => score.parse()?,
            ["mate", moves] => MATE * moves.parse::<i32>()?.signum(),
            _ => return Err(format!("no score in: {reply}").into()),
        };
        Ok((after("bestmove ").next().unwrap_or_default().parse()?, opinion))
    }
}

impl Drop for UciEngine {
    fn drop(&mut self) {
        if let Some(mut child) = self.quit() {
            let _ = child.wait();
        }
    }
}

/// Whether games may end early when both players agree on the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referee {
    /// Every game ends by the rules, with draws claimed at once.
    Patient,
    /// Also a win, when both see a lead of 10 pawns for three moves each; and from move 40 a draw,
    /// when both see at most 0.1 pawns for six moves each.
    Brisk,
    /// As `Brisk`, with a lead of 4 pawns and from move 30. It is for tuning, not for measuring.
    Hasty,
}

impl Referee {
    /// Plays `game` to its end, and returns the winner.
    ///
    /// # Errors
    /// A player fails, or makes an illegal move.
    pub fn play(
        self,
        mut game: Game,
        mut players: [&mut dyn Player; 2],
    ) -> Result<Option<Color>, Failure> {
        players.iter_mut().try_for_each(|player| player.begin())?;
        let (lead, draws_from) = if self == Self::Hasty { (400, 30) } else { (1000, 40) };
        let mut opinions = Vec::new();
        loop {
            game.claim_draw();
            if let Some(outcome) = game.outcome() {
                return Ok(outcome.winner);
            }
            let agreed = |plies: usize, holds: &dyn Fn(&i32) -> bool| {
                self != Self::Patient
                    && opinions.len() >= plies
                    && opinions.iter().rev().take(plies).all(holds)
            };
            if agreed(6, &|&score| score >= lead) {
                return Ok(Some(Color::White));
            } else if agreed(6, &|&score| score <= -lead) {
                return Ok(Some(Color::Black));
            } else if game.position().fullmove_number() >= draws_from
                && agreed(12, &|score| score.abs() <= 10)
            {
                return Ok(None);
            }
            let turn = game.position().turn();
            let (mv, opinion) = players[turn as usize].choose(&game)?;
            opinions.push(if turn == Color::White { opinion } else { -opinion });
            game.play(mv)?;
        }
    }

    /// Plays `opening` with either colour, and adds the result for `first` to `tally`.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn play_pair(
        self,
        opening: &Game,
        first: &mut dyn Player,
        second: &mut dyn Player,
        tally: &mut Tally,
    ) -> Result<(), Failure> {
        let halves =
            |winner: Option<Color>, color| winner.map_or(1, |won| 2 * u8::from(won == color));
        let as_white = halves(self.play(opening.clone(), [first, second])?, Color::White);
        let as_black = halves(self.play(opening.clone(), [second, first])?, Color::Black);
        tally.pairs.push([as_white, as_black]);
        Ok(())
    }
}

/// Reads a file of the outside test data.
///
/// # Errors
/// `PARLOUR_DATA` is not set, or the file is not there.
pub fn read_data(name: &str) -> Result<String, Failure> {
    let path = crate::data()
        .ok_or(format!("set PARLOUR_DATA to the folder that holds {name}"))?
        .join(name);
    Ok(fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// The game that a line of UCI moves leads to.
///
/// # Errors
/// A move is unreadable or illegal.
pub fn opening(moves: &str) -> Result<Game, Failure> {
    let mut game = Game::new(Position::new(Rules::Fide));
    for mv in moves.split_whitespace() {
        game.play(mv.parse()?)?;
    }
    Ok(game)
}

/// The openings that are not kept for measuring. Once they run out they come again, each time a ply
/// shorter.
pub fn tuning_openings(book: &str) -> impl Iterator<Item = Result<Game, Failure>> {
    (1..=12).flat_map(move |parts| {
        let lines = book.lines().skip(MEASURED_OPENINGS);
        lines.map(move |line| opening(line.rsplitn(parts, ' ').last().unwrap_or_default()))
    })
}

/// The least gain that a change is tested for.
const GAIN_ELO: f64 = 15.0;

/// A match's results. It is shown with a 95% interval that counts each pair of games as one trial.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Half points.
    pairs: Vec<[u8; 2]>,
}

impl Tally {
    fn shares(&self) -> impl Iterator<Item = f64> {
        self.pairs.iter().map(|&[first, second]| f64::from(first + second) / 4.0)
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.shares().sum::<f64>() / self.pairs.len() as f64
    }
}

/// The sequential probability ratio test of 0 Elo against 15, with errors of 5%.
impl Tally {
    /// Whether the first player is the stronger, once the games so far have shown it or not.
    pub fn verdict(&self) -> Option<bool> {
        let gain = 1.0 / (1.0 + 10_f64.powf(-GAIN_ELO / 400.0));
        let pairs = self.pairs.len() as f64;
        let ratio = pairs * (gain - 0.5) * (self.score() - gain.midpoint(0.5)) / self.variance();
        (pairs >= 20.0 && ratio.abs() >= (0.95_f64 / 0.05).ln()).then_some(ratio > 0.0)
    }

    fn variance(&self) -> f64 {
        let score = self.score();
        self.shares().map(|share| (share - score).powi(2)).sum::<f64>() / self.pairs.len() as f64
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count =
            |halves| self.pairs.as_flattened().iter().filter(|&&game| game == halves).count();
        let (score, pairs) = (self.score(), self.pairs.len() as f64);
        let error = 1.96 * (self.variance() / pairs).sqrt();
        let elo = 400.0 * (score / (1.0 - score)).log10();
        write!(f, "+{} ={} -{}  ", count(2), count(1), count(0))?;
        write!(f, "{:.1}% ± {:.1}  {elo:+.0} Elo", 100.0 * score, 100.0 * error)
    }
}
