//! The table of the analysis board's commands.

use super::edit::say_tag;
use super::explorer::EXPLORE;
use super::listing::Listing;
use super::text::Message;
use super::{Analysis, tree};
use crate::apps::chess::board::{arrows, describe, notation, theme};
use crate::apps::chess::commands::{
    BACK, END, FEN, FLIP, LETTERS, MOVES, NEXT, PGN, REVIEW, START,
};
use crate::apps::chess::demo::SHOW;
use crate::apps::common::{FILE, LAST, PIECES, RANK, SQUARE, UNDO};
use crate::console::app::{Argument, Command, CommandSpec, Context, Show, Verbatim, Words};

pub(super) const BUTTONS: &[&str] = &["review", "setup", "play", "close"];
pub(super) const BUTTONS_WITH_LIBRARY: &[&str] = &["review", "explore", "setup", "play", "close"];
pub(super) const BUTTONS_AFTER_REVIEW: &[&str] = &["previous", "mistake", "show", "retry", "close"];
pub(super) const BUTTONS_IN_VARIATION: &[&str] = &["main", "promote", "delete", "play"];
pub(super) const BUTTONS_TO_RETRY: &[&str] = &["solution", "cancel"];
pub(super) const BUTTONS_TO_SET_UP: &[&str] = &["done", "turn", "clear", "start"];

pub(super) const GOTO: CommandSpec = CommandSpec::new(
    Words::new("goto", "перейти", "πήγαινε"),
    Words::new(
        "goes to a move: \"goto 23\", or \"goto 23 black\"",
        "перейти к ходу: «перейти 23» или «перейти 23 чёрные»",
        "πηγαίνει σε κίνηση: «πήγαινε 23» ή «πήγαινε 23 μαύρα»",
    ),
)
.takes(Argument::Text);

const VARIATION: CommandSpec = CommandSpec::new(
    Words::new("variation", "вариант", "βαριάντα"),
    Words::new(
        "shows the next alternative to this move",
        "следующий вариант вместо этого хода",
        "δείχνει την επόμενη εναλλακτική αυτής της κίνησης",
    ),
);

const MAIN: CommandSpec = CommandSpec::new(
    Words::new("main", "главный", "κύρια"),
    Words::new(
        "returns to the main line",
        "вернуться к главному варианту",
        "γυρίζει στην κύρια γραμμή",
    ),
);

const PROMOTE: CommandSpec = CommandSpec::new(
    Words::new("promote", "поднять", "προώθηση"),
    Words::new(
        "puts this variation in place of the line that it leaves",
        "поставить вариант на место того, от которого он отходит",
        "βάζει τη βαριάντα στη θέση της γραμμής από την οποία ξεκινά",
    ),
);

const DELETE: CommandSpec = CommandSpec::new(
    Words::new("delete", "удалить", "διαγραφή"),
    Words::new(
        "deletes this move and all after it",
        "удалить этот ход и всё после него",
        "διαγράφει αυτή την κίνηση και όσες ακολουθούν",
    ),
);

const UNDO_EDIT: CommandSpec = CommandSpec::new(
    UNDO.words,
    Words::new(
        "takes back the last change",
        "отменить последнее изменение",
        "αναιρεί την τελευταία αλλαγή",
    ),
);

const REDO: CommandSpec = CommandSpec::new(
    Words::new("redo", "повторить", "επαναφορά"),
    Words::new(
        "makes the change that was taken back again",
        "повторить отменённое изменение",
        "επαναφέρει την αλλαγή που αναιρέθηκε",
    ),
);

const COMMENT: CommandSpec = CommandSpec::new(
    Words::new("comment", "комментарий", "σχόλιο"),
    Words::new(
        "shows this move's comment, or sets it to TEXT; - removes it",
        "показать комментарий к ходу или записать ТЕКСТ; «-» удаляет",
        "δείχνει το σχόλιο της κίνησης ή γράφει ΚΕΙΜΕΝΟ· το «-» το σβήνει",
    ),
)
.takes(Argument::Prose);

pub(super) const NAG: CommandSpec = CommandSpec::new(
    Words::new("nag", "знак", "σύμβολο"),
    Words::new(
        "adds or removes a glyph, such as !, ?!, +- or $22",
        "поставить или снять знак, например !, ?!, +- или $22",
        "βάζει ή βγάζει σύμβολο, όπως !, ?!, +- ή $22",
    ),
)
.takes(Argument::Text);

const TAG: CommandSpec = CommandSpec::new(
    Words::new("tag", "тег", "ετικέτα"),
    Words::new(
        "lists the tags, or sets one: \"tag White Ann\"; - removes it",
        "показать теги или задать один: «тег White Аня»; «-» удаляет",
        "δείχνει τις ετικέτες ή ορίζει μία: «ετικέτα White Άννα»· το «-» τη σβήνει",
    ),
)
.aliases(&["tags", "теги", "ετικέτες"])
.takes(Argument::Prose);

const LINES: CommandSpec = CommandSpec::new(
    Words::new("lines", "оценка", "εκτίμηση"),
    Words::new(
        "says the score and the best three lines",
        "назвать оценку и три лучших продолжения",
        "λέει την εκτίμηση και τις τρεις καλύτερες συνέχειες",
    ),
)
.aliases(&["hint", "eval", "подсказка", "υπόδειξη"]);

pub(super) const ENGINE: CommandSpec = CommandSpec::new(
    Words::new("engine", "движок", "μηχανή"),
    Words::new(
        "turns the live lines on or off",
        "включить или выключить постоянный анализ",
        "ανοίγει ή κλείνει τη συνεχή ανάλυση",
    ),
)
.takes(Argument::OneOf(&["on", "off"]));

const REPORT: CommandSpec = CommandSpec::new(
    Words::new("report", "отчёт", "αναφορά"),
    Words::new(
        "lists all that the review found",
        "показать всё, что нашёл разбор",
        "δείχνει όλα όσα βρήκε η ανασκόπηση",
    ),
);

const MISTAKE: CommandSpec = CommandSpec::new(
    Words::new("mistake", "ошибка", "λάθος"),
    Words::new("goes to the next mistake", "к следующей ошибке", "πηγαίνει στο επόμενο λάθος"),
);

const PREVIOUS: CommandSpec = CommandSpec::new(
    Words::new("previous", "предыдущая", "προηγούμενο"),
    Words::new(
        "goes to the mistake before",
        "к предыдущей ошибке",
        "πηγαίνει στο προηγούμενο λάθος",
    ),
);

const RETRY: CommandSpec = CommandSpec::new(
    Words::new("retry", "заново", "ξανά"),
    Words::new(
        "lets you look for a better move than this mistake, or your next",
        "найти ход лучше этой или вашей следующей ошибки",
        "ψάχνετε καλύτερη κίνηση από αυτό το λάθος ή το επόμενό σας",
    ),
);

const SOLUTION: CommandSpec = CommandSpec::new(
    Words::new("solution", "решение", "λύση"),
    Words::new("shows the better line", "показать лучший вариант", "δείχνει την καλύτερη συνέχεια"),
);

pub(super) const PLAY: CommandSpec = CommandSpec::new(
    Words::new("play", "доиграть", "παίξε"),
    Words::new(
        "plays on from here against the computer; a LEVEL, side or clock may follow",
        "играть отсюда с компьютером; можно добавить УРОВЕНЬ, цвет и часы",
        "παίζετε από εδώ με τον υπολογιστή· δέχεται ΕΠΙΠΕΔΟ, χρώμα και ρολόι",
    ),
)
.takes(Argument::Text);

const CLOSE: CommandSpec = CommandSpec::new(
    Words::new("close", "закрыть", "κλείσιμο"),
    Words::new(
        "puts the analysis away with the finished games",
        "убрать анализ к законченным партиям",
        "βάζει την ανάλυση μαζί με τις τελειωμένες παρτίδες",
    ),
);

const SETUP: CommandSpec = CommandSpec::new(
    Words::new("setup", "расставить", "στήσιμο"),
    Words::new("sets up a position", "расставить позицию", "στήνει μια θέση"),
)
.aliases(&["edit"])
.takes(Argument::Text);

const CLEAR: CommandSpec = CommandSpec::new(
    Words::new("clear", "очистить", "άδειασμα"),
    Words::new(
        "sets up from an empty board",
        "расставить с пустой доски",
        "στήνει από άδεια σκακιέρα",
    ),
);

pub(super) const TURN: CommandSpec = CommandSpec::new(
    Words::new("turn", "очередь", "σειρά"),
    Words::new(
        "in a set-up, gives the move to white or black",
        "при расстановке: чей ход, «белые» или «чёрные»",
        "στο στήσιμο, δίνει τη σειρά στα «λευκά» ή στα «μαύρα»",
    ),
)
.takes(Argument::OneOf(&["white", "black"]));

pub(super) const CASTLING: CommandSpec = CommandSpec::new(
    Words::new("castling", "рокировки", "δικαιώματα"),
    Words::new(
        "in a set-up, gives the castling rights as FEN does: KQkq, or -",
        "при расстановке: право на рокировку, как в FEN: KQkq или -",
        "στο στήσιμο, τα δικαιώματα ροκέ όπως στο FEN: KQkq ή -",
    ),
)
.takes(Argument::Text);

pub(super) const DONE: CommandSpec = CommandSpec::new(
    Words::new("done", "готово", "έτοιμο"),
    Words::new(
        "ends a set-up, and analyses its position",
        "закончить расстановку и анализировать позицию",
        "τελειώνει το στήσιμο και αναλύει τη θέση",
    ),
);

/// A command that is about the game, and so waits while a position is being set up.
macro_rules! in_game {
    ($spec:expr, $run:expr) => {
        Command { spec: $spec, run: |it, text, cx| it.unless_setting_up($run, text, cx) }
    };
}

pub(super) const COMMANDS: &[Command<Analysis>] = &[
    in_game!(BACK, |it, _, cx| it.step_back(cx)),
    in_game!(NEXT, |it, _, cx| it.step_on(cx)),
    Command { spec: START, run: |it, _, cx| it.go_to_start(cx) },
    in_game!(END, |it, _, cx| it.go_to_end(cx)),
    in_game!(GOTO, Analysis::go_to_move),
    in_game!(VARIATION, |it, _, cx| it.go_to_alternative(cx)),
    in_game!(MAIN, |it, _, cx| it.go_to_main_line(cx)),
    in_game!(PROMOTE, |it, _, cx| it.promote(cx)),
    in_game!(DELETE, |it, _, cx| it.delete(cx)),
    in_game!(UNDO_EDIT, |it, _, cx| it.retrace(true, cx)),
    in_game!(REDO, |it, _, cx| it.retrace(false, cx)),
    in_game!(COMMENT, Analysis::comment),
    in_game!(NAG, Analysis::toggle_nag),
    in_game!(TAG, Analysis::tag),
    in_game!(LINES, |it, _, cx| if it.is_playable(cx) {
        it.request_lines(cx)
    }),
    in_game!(EXPLORE, Analysis::explore),
    Command { spec: ENGINE, run: Analysis::switch_engine },
    in_game!(REVIEW.takes(Argument::OneOf(&["white", "black"])), Analysis::request_review),
    in_game!(REPORT, |it, _, cx| it.report(cx)),
    in_game!(MISTAKE, |it, _, cx| it.go_to_next_fault(cx)),
    in_game!(PREVIOUS, |it, _, cx| it.go_to_previous_fault(cx)),
    Command { spec: SHOW, run: |it, _, cx| it.show_reason(cx) },
    in_game!(RETRY, |it, _, cx| it.retry(cx)),
    in_game!(SOLUTION, |it, _, cx| it.show_solution(cx)),
    in_game!(PLAY, |it, text, cx| if it.is_playable(cx) {
        it.play_on(text, cx)
    }),
    Command { spec: SETUP, run: Analysis::set_up },
    Command { spec: CLEAR, run: |it, _, cx| it.clear_board(cx) },
    Command { spec: TURN, run: Analysis::give_turn },
    Command { spec: CASTLING, run: Analysis::give_castling },
    Command { spec: DONE, run: |it, _, cx| it.end_setup(cx) },
    Command { spec: CLOSE, run: |it, _, cx| it.close(cx) },
    in_game!(LAST, |it, _, cx| it.describe(cx)),
    Command { spec: RANK, run: |it, text, cx| describe::rank(&it.shown(&cx.scene()), text, cx) },
    Command { spec: FILE, run: |it, text, cx| describe::file(&it.shown(&cx.scene()), text, cx) },
    Command {
        spec: SQUARE,
        run: |it, text, cx| describe::square(&it.shown(&cx.scene()), text, cx),
    },
    Command { spec: PIECES, run: Analysis::describe_pieces },
    in_game!(MOVES, |it, text, cx| if it.is_playable(cx) {
        it.list_moves(text, cx)
    }),
    in_game!(arrows::ARROW, |it, text, cx| if let Some(arrow) = arrows::typed(text, cx) {
        it.toggle_arrow(arrow, cx);
        it.say_arrows(cx);
    }),
    Command { spec: LETTERS, run: |_, name, cx| notation::choose_letters(name, cx) },
    Command { spec: theme::THEME, run: |_, name, cx| theme::choose(name, cx) },
    Command { spec: FLIP, run: |it, _, cx| it.flip(cx) },
    Command { spec: FEN, run: Analysis::fen },
    in_game!(PGN, |it, _, cx| it.begin_listing(Listing::pgn(&cx.scene()), cx)),
];

impl Analysis {
    fn unless_setting_up(
        &mut self,
        run: fn(&mut Self, &str, &mut Context),
        text: &str,
        cx: &mut Context,
    ) {
        self.end_demo(cx);
        if self.editor.is_some() { cx.say(Message::FinishSetupFirst) } else { run(self, text, cx) }
    }

    /// Says why not, if the board shows a study's diagram.
    pub(super) fn is_playable(&self, cx: &mut Context) -> bool {
        if let Some((_, why)) = tree(&cx.scene()).diagram() {
            cx.say(Message::OnlyADiagram);
            cx.say(crate::apps::chess::text::Message::BadFen(why));
        }
        !self.is_diagram
    }

    fn describe_pieces(&mut self, argument: &str, cx: &mut Context) {
        let position = self.shown(&cx.scene());
        describe::side(&position, argument, position.turn(), cx);
    }

    fn list_moves(&mut self, argument: &str, cx: &mut Context) {
        let targets = describe::moves(&self.shown(&cx.scene()), argument, cx);
        self.marks = targets.unwrap_or_default().into();
    }

    fn flip(&mut self, cx: &mut Context) {
        self.is_flipped ^= true;
        cx.show(Show::Change);
    }

    fn fen(&mut self, argument: &str, cx: &mut Context) {
        match &self.editor {
            _ if !argument.is_empty() => self.start_from_fen(argument, cx),
            Some(editor) => cx.say_unbroken(Verbatim(&editor.diagram)),
            None if self.is_diagram => say_tag("FEN", cx),
            None => cx.say_unbroken(Verbatim(self.shown(&cx.scene()).fen())),
        }
    }
}
