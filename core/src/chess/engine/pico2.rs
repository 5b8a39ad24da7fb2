//! The search of a Pico 2 at full strength: a wider network, and two cores that share a hash table.
//! Not a stable interface.

use core::fmt;
use core::marker::PhantomData;

use super::eval::Nnue;
use super::eval::accumulator::Accumulator;
use super::eval::network::Network;
pub use super::eval::neurons::{BLANK, Kernel, Layer, Portable, Row, Sums};
use super::memory::{Histories, Stacks};
use super::search::poll::Pace;
use super::search::worker::SearchWorker;
use super::smp::{Helper, lead};
use super::tt::{SharedEntry, TranspositionTable};
use super::{Entry, PICO_PLIES, Report, Search, Signal};

/// The width of the network, in words of four neurons.
pub const WORDS: usize = 24;
/// 64 KB.
const TABLE_ENTRIES: usize = 8192;
const LINES: usize = 3;

/// Made by `train-chess`.
static WIDE_NETWORK: Network<WORDS> = Network::from_bytes(include_bytes!("eval/wide.bin"));

/// Work for one core, which calls its argument every few milliseconds.
pub trait Task: FnMut(&mut dyn FnMut()) {}

impl<F: FnMut(&mut dyn FnMut())> Task for F {}

/// A processor with two cores.
pub trait Cores {
    /// Runs `ours` on this core and `theirs` on the other, and returns when both have.
    fn join(&mut self, ours: &mut dyn Task, theirs: &mut (dyn Task + Send));
}

/// All that the search needs. A new one is all zero bits.
pub struct Pico2 {
    /// A copy in RAM, made by the first search: at start-up it would delay the prompt.
    network: Option<Network<WORDS>>,
    engines: [WideEngine; 2],
    table: [SharedEntry; TABLE_ENTRIES],
    /// Counts searches, to tell this one's hash entries from older ones.
    generation: u8,
}

impl Pico2 {
    /// One that has searched nothing.
    pub const fn new() -> Self {
        let table = [const { SharedEntry::new(0) }; _];
        Self { network: None, engines: [const { WideEngine::new() }; 2], table, generation: 0 }
    }

    /// As [`Engine::search`](super::Engine::search), on both `cores` unless `search` asks for one
    /// thread.
    pub fn search<K: Kernel<WORDS>>(
        &mut self,
        cores: &mut impl Cores,
        search: &Search,
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Report {
        self.generation = if search.afresh { 1 } else { self.generation.wrapping_add(1) };
        if search.afresh {
            self.engines.iter_mut().for_each(|engine| engine.histories.clear());
            self.table.iter().for_each(|slot| Entry::EMPTY.store(slot));
        }
        let ([ours, theirs], network) = (&mut self.engines, load(&mut self.network));
        let table = || TranspositionTable::shared(&self.table, self.generation, None);
        if search.threads == Some(1) {
            return ours.search::<K>(network, search, table(), watch);
        }
        let (helpers, mut led, mut helped) = ([Helper::default()], None, None);
        cores.join(
            &mut |pause: &mut dyn FnMut()| {
                let watch = &mut |report: &Report| {
                    pause();
                    watch(report)
                };
                led = Some(lead(&helpers, search, watch, |it| {
                    ours.search::<K>(network, search, table(), it)
                }));
            },
            &mut |pause: &mut dyn FnMut()| {
                helped = Some(theirs.search::<K>(
                    network,
                    &search.for_helper(),
                    table(),
                    &mut |report| {
                        pause();
                        helpers[0].watch(report)
                    },
                ));
            },
        );
        let led = led.unwrap_or_else(|| Report::new(search));
        helped.iter().fold(led, |report, helped| report.join(helped, search))
    }
}

/// `get_or_insert` would pass the weights through the stack.
#[inline(never)]
fn load(place: &mut Option<Network<WORDS>>) -> &Network<WORDS> {
    if place.is_none() {
        *place = Some(WIDE_NETWORK);
    }
    place.as_ref().unwrap_or(&WIDE_NETWORK)
}

impl Default for Pico2 {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Pico2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pico2").finish_non_exhaustive()
    }
}

/// What each core has to itself.
struct WideEngine {
    stacks: Stacks<PICO_PLIES, LINES>,
    accumulators: [Accumulator<WORDS>; PICO_PLIES],
    histories: Histories,
}

impl WideEngine {
    const fn new() -> Self {
        let accumulators = [Accumulator::EMPTY; _];
        Self { stacks: Stacks::new(), accumulators, histories: Histories::EMPTY }
    }

    #[inline(never)]
    fn search<K: Kernel<WORDS>>(
        &mut self,
        network: &Network<WORDS>,
        search: &Search,
        table: TranspositionTable<'_>,
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Report {
        let memory = self.stacks.lend(&mut self.histories.moves, &mut self.histories.corrections);
        let (accumulators, kernel) = (&mut self.accumulators[..], PhantomData::<K>);
        let mut evaluator = Nnue { network, accumulators, kernel };
        SearchWorker::new(memory, table, &mut evaluator, search, (watch, Pace::BOARD))
            .iterative_deepening()
    }
}
