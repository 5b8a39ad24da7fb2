//! Playing on Lichess, against the stand-in. Anna is at Parlour, and Boris is on the site.

mod account;
mod fair_play;
mod faults;
mod games;
mod lobby;

use crate::support::{Home, Lichess, Run, Running, Talk};

/// The stand-in's first game or challenge.
const GAME: &str = "game0001";
const BLITZ: &str = "clock.limit=300&clock.increment=3&rated=true";

/// Anna on pipes.
struct Visit {
    parlour: Running,
    site: Lichess,
    home: Home,
}

impl Visit {
    fn in_lobby() -> Self {
        Self::at(Lichess::start(), Home::new())
    }

    fn at(site: Lichess, home: Home) -> Self {
        let mut parlour = Running::start(&mut site.command(&home, "lichess"));
        parlour.talk.expect("Signed in to Lichess as Anna");
        Self { parlour, site, home }
    }

    /// Anna has White.
    fn in_game() -> Self {
        let mut visit = Self::in_lobby();
        visit.site.begin_game(BLITZ);
        visit.talk().expect("Anna (1512) against Boris (1634): 5+3, rated.");
        visit
    }

    fn talk(&mut self) -> &mut Talk {
        &mut self.parlour.talk
    }

    /// Types a line, and reads to the answer.
    #[track_caller]
    fn ask(&mut self, line: &str, answer: &str) -> String {
        self.talk().say(line);
        self.talk().expect(answer)
    }

    /// Plays pairs of moves in UCI, and waits until Parlour has shown the last.
    #[track_caller]
    fn play(&mut self, moves: &str) {
        let moves: Vec<_> = moves.split(' ').collect();
        for pair in moves.chunks(2) {
            self.talk().say(pair[0]);
            self.site.reply(pair[1]);
            self.talk().expect(&format!("({}-{})", &pair[1][..2], &pair[1][2..]));
        }
    }

    /// The games that were kept, as PGN on one line.
    fn kept(&self) -> Vec<String> {
        let read = |path| std::fs::read_to_string(path).unwrap().replace('\n', " ");
        self.home.files("data/games", "pgn").into_iter().map(read).collect()
    }
}

impl Lichess {
    /// As if Anna had begun it on her telephone.
    fn begin_game(&mut self, terms: &str) {
        self.order(&format!("as anna POST /api/challenge/boris {terms}"));
        self.order(&format!("as boris POST /api/challenge/{GAME}/accept"));
    }

    #[track_caller]
    fn boris(&mut self, act: &str) {
        self.order(&format!("as boris POST /api/board/game/{GAME}/{act}"));
    }

    /// Moves for Boris, as soon as it is his turn.
    #[track_caller]
    fn reply(&mut self, word: &str) {
        self.wait_for(&format!("as boris POST /api/board/game/{GAME}/move/{word}"), r#"{"ok""#);
    }

    #[track_caller]
    fn expect_state(&mut self, text: &str) {
        self.wait_for(&format!("state {GAME}"), text);
    }

    #[track_caller]
    fn expect_moves(&mut self, moves: &str) {
        self.expect_state(&format!(r#""moves": "{moves}""#));
    }

    fn count(&mut self, request: &str) -> usize {
        self.order("log").matches(request).count()
    }
}

#[test]
fn berserk_takes_the_stand_in_for_the_site() {
    let site = Lichess::start();
    Run::of(Lichess::script("second_client.py").arg(&site.address), "").success();
}
