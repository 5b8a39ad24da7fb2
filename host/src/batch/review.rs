//! `parlour review`: the games of a file again, with what the engine makes of them.

use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use parlour_core::apps::explain;
use parlour_core::chess::engine::{Searcher, Signal};
use parlour_core::chess::pgn::{self, Summary, TreeLoader};
use parlour_core::chess::review::{Review, Story, Stretch};
use parlour_core::chess::tree::Tree;
use parlour_core::console::Language;

use super::report::Report;
use crate::failure::Failure;
use crate::message::Message;
use crate::options::Options;
use crate::searcher::{DesktopSearcher, cores};
use crate::source::Source;

/// Room for 50,000 moves with their comments and evaluations. Only what is used is touched.
const TREE_BYTES: usize = 32 << 20;

/// Reviews every game, or the one with this `number`. A refused game is reported and left out.
pub(crate) fn review(
    path: &Path,
    number: Option<u32>,
    nodes: Option<u64>,
    threads: Option<u8>,
    options: Options,
) -> Result<(), Failure> {
    let (mut source, language) = (Source::text(path, options)?, options.language);
    let length = source.length().filter(|_| number.is_none());
    let threads = threads.map_or_else(cores, usize::from);
    let mut reviewer = Reviewer {
        report: Report::up_to(length.or(Some(100)), &source, language),
        is_bar_of_file: length.is_some(),
        tree: Tree::reopen(vec![0; TREE_BYTES]),
        searchers: (0..threads)
            .map(|_| options.start_engine().map(DesktopSearcher::with))
            .collect::<Result<_, _>>()?,
        nodes: nodes.unwrap_or(Review::NODES),
        language,
    };
    let (mut loader, mut games) = (TreeLoader::nth(number.unwrap_or(1)), 0);
    let wants_more = |games| number.is_none() || games == 0;

    while wants_more(games)
        && let Some(chunk) = source.chunk()?
    {
        let mut text = chunk;
        while wants_more(games)
            && let Some(answer) = loader.read(&mut text, &mut reviewer.tree)
        {
            reviewer.take(answer, &loader)?;
            games += 1;
        }
    }
    while wants_more(games)
        && let Some(answer) = loader.finish(&mut reviewer.tree)
    {
        reviewer.take(answer, &loader)?;
        games += 1;
    }
    if games == 0 {
        let missing = number.filter(|&it| it > 1).map_or(Message::NoGames, Message::NoSuchGame);
        reviewer.report.fault(missing.text(language))?;
    }
    reviewer.report.finish(&source)
}

struct Reviewer {
    report: Report,
    /// Whether the bar counts the bytes of the file, rather than the percent of each game.
    is_bar_of_file: bool,
    tree: Tree<Vec<u8>>,
    /// One for each thread.
    searchers: Vec<DesktopSearcher>,
    nodes: u64,
    language: Language,
}

impl Reviewer {
    /// Deals with the game that has just been read.
    fn take(
        &mut self,
        answer: Result<Summary, pgn::Error>,
        loader: &TreeLoader,
    ) -> Result<(), Failure> {
        let span = if self.is_bar_of_file { loader.span() } else { 0..100 };
        let game = match answer {
            Ok(game) => game,
            Err(fault) => return self.report.fault(explain(self.language, &fault)),
        };
        let is_whole = self.annotate(span);
        if let Some(fault) = self.searchers.iter_mut().find_map(DesktopSearcher::take_fault) {
            return Err(fault.failure(self.language));
        }
        if !is_whole {
            self.report.fault(Message::ReviewCut(game.number).text(self.language))?;
        }
        let text = self.tree.pgn().to_string();
        self.report.row(text.strip_suffix('\n').unwrap_or(&text));
        self.report.advance(0)
    }

    /// Moves the bar through `span`, and returns whether the tree had room for everything.
    fn annotate(&mut self, span: Range<u64>) -> bool {
        let mut review = Review::new(self.tree.view(), self.nodes);
        let mut stretches: Vec<_> = review.stretches(self.tree.view()).collect();
        self.search(&mut stretches, span);
        for stretch in stretches {
            review.record_stretch(stretch);
            while let Some(fault) = review.annotate(&mut self.tree.view_mut()) {
                review.comment(&mut self.tree.view_mut(), &fault, explain(self.language, &fault));
            }
        }
        if let Some(story) = Story::of(self.tree.view()) {
            review.sum_up(&mut self.tree.view_mut(), explain(self.language, &story));
        }
        review.is_whole()
    }

    /// Each thread takes the next stretch as soon as it is free.
    fn search(&mut self, stretches: &mut [Stretch], span: Range<u64>) {
        let (tree, report, count) = (self.tree.view(), &self.report, stretches.len());
        let queue = Mutex::new((0..).zip(stretches));
        let work = &|searcher: &mut DesktopSearcher| {
            while let Some((begun, stretch)) = queue.lock().ok().and_then(|mut it| it.next()) {
                report.stand_at(span.start + (span.end - span.start) * begun / count as u64);
                while let Some(search) = stretch.search(tree) {
                    let go_on = &mut |_: &_| Signal::Continue { elapsed_ms: 0 };
                    stretch.record(tree, &searcher.search(&search, go_on));
                }
            }
        };
        thread::scope(|scope| {
            let mut searchers = self.searchers.iter_mut().take(count);
            let own = searchers.next();
            // If the system refuses a thread, the others do without it.
            searchers.for_each(|it| _ = thread::Builder::new().spawn_scoped(scope, || work(it)));
            own.map(work);
        });
    }
}
