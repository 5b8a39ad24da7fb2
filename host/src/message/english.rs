//! The host's sentences in English.

use super::Message;

pub(super) fn text(message: Message<'_>) -> String {
    match message {
        Message::Words(words) => words.get(super::Language::English).into(),
        Message::About => {
            "Battleship and chess in a terminal. With no command, the menu opens.".into()
        }
        Message::Usage => "Usage".into(),
        Message::Commands => "Commands".into(),
        Message::Arguments => "Arguments".into(),
        Message::Options => "Options".into(),
        Message::CommonOptions => "Common options".into(),

        Message::AboutBattleship => "Play Battleship on 10×10".into(),
        Message::AboutBattleship8 => "Play Battleship on 8×8, as a duel or a solo hunt".into(),
        Message::AboutChess => "Play chess".into(),
        Message::AboutSimpleChess => "Play simplified chess, where taking the king wins".into(),
        Message::AboutLearn => "Learn chess or Battleship, by tasks on the board".into(),
        Message::HelpLesson => {
            "A lesson's number or name, such as 18 or fork; without one they are listed".into()
        }
        Message::AboutPuzzles => "Solve chess puzzles, or practise endings".into(),
        Message::AboutResume => "Continue the latest unfinished game, or a saved file".into(),
        Message::AboutJoin => "Join a friend's game".into(),
        Message::AboutAnalyse => "Open the analysis board, on a game or a position".into(),
        Message::AboutGames => "List your saved and finished games as TSV".into(),
        Message::AboutReview => "Print the games of a PGN file with their mistakes marked".into(),
        Message::AboutPgn => "List the games of a PGN file as TSV".into(),
        Message::AboutSink => "Show the shots with which the computer sinks fleets".into(),
        Message::AboutPerft => "Count the move sequences of a given length".into(),
        Message::AboutUci => "Act as the engine of a chess GUI".into(),
        Message::AboutMan => "Write the man pages into a folder".into(),
        Message::AboutCompletions => {
            "Print completions for bash, elvish, fish, powershell or zsh".into()
        }

        Message::HelpLang => "en, ru or el; the default follows the locale".into(),
        Message::HelpStyle => "classic, unicode, ascii, or text for screen readers".into(),
        Message::HelpSeed => "The same seed and input give the same game".into(),
        Message::HelpNoSave => "Write nothing to the data folder".into(),
        Message::HelpEncoding => {
            "The encoding of text files, such as windows-1251; the default is a guess".into()
        }
        Message::HelpHelp => "Print help".into(),
        Message::HelpTopic => "The command to explain".into(),
        Message::HelpVersion => "Print the version".into(),
        Message::HelpVsBattleship => "Play the computer: easy, medium or hard".into(),
        Message::HelpVsChess => "Play the computer: easy, medium, hard, 1 to 8 or max".into(),
        Message::HelpVsSink => "Who shoots: easy, medium or hard (the default)".into(),
        Message::HelpListen => "Wait for the second player on PORT (loopback) or HOST:PORT".into(),
        Message::HelpRules => "russian (the default), american or salvo".into(),
        Message::HelpSinkRules => "russian (the default) or american".into(),
        Message::HelpFleet => "The ships' lengths, such as 5,4,3,3,2".into(),
        Message::HelpSize => "The side of the board, from 5 to 10".into(),
        Message::HelpTouch => "Whether ships may touch".into(),
        Message::HelpTurns => "streak (a hit shoots again), alternate or salvo".into(),
        Message::HelpReveal => {
            "wreck shows a sunk ship, sunk names it, and hit names it at every hit".into()
        }
        Message::HelpAxes => "numbers (3,7) or letters (D8)".into(),
        Message::HelpLearn => "The lines are one opponent's fleets, which hard learns from".into(),
        Message::HelpMap => "Hunt this 64-bit map: decimal, 0x or 0b".into(),
        Message::HelpShots => "Fire these shots, such as A1,B2, and print the map".into(),
        Message::HelpSolo => "Hunt a random map".into(),
        Message::HelpFen => "Start from this position".into(),
        Message::HelpPgn => "Continue or step through a game from a PGN file".into(),
        Message::HelpWords => {
            "Words that a game must have. If the first is a PGN file, its games are listed".into()
        }
        Message::HelpOnlyGame => "Only this game of the file".into(),
        Message::HelpEngine => {
            "A UCI engine, such as stockfish, to use in place of Parlour's own".into()
        }
        Message::HelpThreads => {
            "Threads to search on, which do not change the result; one for each core by default"
                .into()
        }
        Message::HelpNodes(nodes) => format!(
            "Nodes to search in each position, and several times as many in a doubtful one; the default is {nodes}"
        ),
        Message::HelpGame => "Which game of the file; the default is the first".into(),
        Message::HelpRating { least, most } => {
            format!("Play a computer that moves like a person of this rating, {least} to {most}")
        }
        Message::HelpChess960 => "Chess960, from start N (0 to 959) or a random one".into(),
        Message::HelpSide => "Your side: white, black or random".into(),
        Message::HelpClock => "Minutes a side plus seconds a move, such as 5+3".into(),
        Message::HelpSavedFile => "A file written by the save command".into(),
        Message::HelpPgnFile => "A PGN file, or - for standard input".into(),
        Message::HelpFleetFile => "A file with a fleet a line, or - for standard input".into(),
        Message::HelpPuzzleFile => {
            "A puzzle file of Lichess, plain or .zst; the default is the built-in set".into()
        }
        Message::HelpTheme => {
            "One theme, such as fork or mateIn2; or mistakes; or a drill, such as rook".into()
        }
        Message::HelpPuzzleRating => "Puzzles near this rating, and not near yours".into(),
        Message::HelpExport => "Print the built-in set as CSV".into(),
        Message::HelpTarget => "The code from your friend's screen, or else its HOST:PORT".into(),
        Message::HelpInvite => "Play a friend anywhere, who joins by a short code".into(),
        Message::HelpRelay => {
            "The server at which friends meet, in place of PARLOUR_RELAY or the public one".into()
        }
        Message::HelpDepth => "How many plies to look ahead".into(),

        Message::UnknownCommand(word) => format!("there is no command '{word}'"),
        Message::UnknownArgument(word) => format!("unexpected argument '{word}'"),
        Message::MissingArgument(name) => format!("{name} is missing"),
        Message::MissingValue(name) => format!("{name} needs a value"),
        Message::BadValue { argument, value, expected } => {
            format!("'{value}' is not valid for {argument}; expected: {expected}")
        }
        Message::Conflict(one, other) => format!("{one} cannot be used with {other}"),
        Message::WrongUsage => "the command line is not understood".into(),
        Message::DidYouMean(word) => format!("Did you mean '{word}'?"),
        Message::SeeHelp => "See 'parlour --help'.".into(),
        Message::ExpectedNumber { least, most } => format!("a whole number from {least} to {most}"),
        Message::ExpectedFleet => "lengths with commas between them, such as 5,4,3,3,2".into(),
        Message::ExpectedMap => "a 64-bit number in decimal, 0x or 0b".into(),
        Message::ExpectedClock => "minutes+seconds, such as 5+3".into(),
        Message::ExpectedEncoding => "an encoding, such as utf-8, windows-1251 or koi8-r".into(),
        Message::ExpectedRelay => "a ws:// or wss:// URL".into(),
        Message::ExpectedTarget => {
            "a code such as 7-042-718-365, or the HOST:PORT of a game whose code has nine digits"
                .into()
        }
        Message::ExpectedAddress => "PORT or HOST:PORT".into(),

        Message::StandardInput => "standard input".into(),
        Message::StandardOutput => "standard output".into(),
        Message::Terminal => "terminal".into(),
        Message::Line(number) => format!("line {number}"),
        Message::LineTooLong(limit) => format!("the line is longer than {limit} bytes"),
        Message::NoSuchGame(number) => format!("the file has no game {number}"),
        Message::ReviewCut(game) => format!("game {game} is too long for its whole review"),
        Message::NoGames => "the file has no games".into(),
        Message::Overruled { game, given, taken } => {
            format!("warning: game {game} also gives the result {given}, but counts as {taken}")
        }
        Message::NoFleets => "the file has no fleets".into(),
        Message::ShipsMissing { found, expected } => {
            format!("the fleet has only {found} of its {expected} ships")
        }
        Message::NoRandomness => "the system gives no random numbers".into(),
        Message::NotFound => "no such file".into(),
        Message::Denied => "permission denied".into(),
        Message::IsAFolder => "this is a folder, not a file".into(),
        Message::DiskFull => "the disk is full".into(),

        Message::NoPuzzles(None) => "the file has no puzzles".into(),
        Message::NoPuzzles(Some(theme)) => format!("no puzzle has the theme '{theme}'"),
        Message::PuzzleFields => "a row needs an id, a FEN and moves".into(),
        Message::PuzzleMove(word) => format!("'{word}' is not a legal move there, written as e2e4"),
        Message::PuzzleLength(most) => {
            format!("a puzzle has an even number of moves, from 2 to {most}")
        }
        Message::PuzzleRating(text) => format!("'{text}' is not a rating"),
        Message::MoreBadRows(count) => format!("more bad rows were passed over: {count}"),
        Message::BadZstd => "the compressed data is damaged or cut short".into(),

        Message::UnknownHost => "no machine of that name was found".into(),
        Message::AddressInUse => "the port is in use; choose another, or 0 for any free one".into(),
        Message::AddressNotOurs => "this machine has no such address".into(),
        Message::Refused => "no game is waiting there".into(),
        Message::TimedOut => "there is no answer".into(),
        Message::NoSeatForGuest => "this game has no seat for a second person".into(),
        Message::AskCode => "Type the join code from the host's screen:".into(),
        Message::WrongCode => "Wrong code.".into(),
        Message::ConnectionLost => "the connection was lost".into(),
    }
}
