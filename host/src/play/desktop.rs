//! What the console gets from this machine: time, chance and files.

use std::fmt::Display;
use std::time::Instant;

use chrono::Datelike;
use parlour_core::console::{Files, Link, Network, Platform, Storage};
use parlour_core::job::{Explorer, PuzzleSource};
use rand_chacha::ChaCha8Rng;
use rand_core::RngCore;

use crate::failure::{self, Failure};
use crate::net::Post;
use crate::options::Options;
use crate::puzzles::Pool;
use crate::saves::Saves;
use crate::{environment, files};

pub(crate) struct Desktop {
    started: Instant,
    generator: ChaCha8Rng,
    has_screen: bool,
    /// Whether a file could not be read or written.
    pub(super) has_failed: bool,
    pub(super) saves: Saves,
    pub(super) puzzles: Option<Pool>,
    pub(crate) network: Post,
}

impl Desktop {
    pub(super) fn new(link: Link, options: Options) -> Result<Self, Failure> {
        files::survive_size_limit();
        let mut saves = Saves::new(environment::home(), options.no_save, options.encoding);
        if link == Link::Pipe {
            saves.keep_records_in_memory();
        }
        Ok(Self {
            started: Instant::now(),
            generator: environment::generator(options.seed, options.language)?,
            has_screen: matches!(link, Link::Terminal { .. }),
            has_failed: false,
            puzzles: None,
            network: Post::new(options.relay),
            saves,
        })
    }
}

impl Platform for Desktop {
    fn now_ms(&self) -> u64 {
        u64::try_from(self.started.elapsed().as_millis()).unwrap_or(u64::MAX)
    }

    fn rng(&mut self) -> &mut dyn RngCore {
        &mut self.generator
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.saves)
    }

    fn files(&mut self) -> Option<&mut dyn Files> {
        Some(&mut self.saves)
    }

    fn network(&mut self) -> Option<&mut dyn Network> {
        Some(&mut self.network)
    }

    fn puzzles(&mut self) -> Option<&mut dyn PuzzleSource> {
        Some(self.puzzles.as_mut()?)
    }

    fn explorer(&mut self) -> Option<&mut dyn Explorer> {
        Some(&mut self.saves.library)
    }

    fn report(&mut self, message: &dyn Display) -> bool {
        self.has_failed = true;
        self.warn(message)
    }

    /// Standard error would scribble over a drawn screen, so there the console shows the message.
    fn warn(&mut self, message: &dyn Display) -> bool {
        if !self.has_screen {
            failure::tell(&format!("parlour: {message}"));
        }
        !self.has_screen
    }

    fn date(&self) -> Option<(u16, u8, u8)> {
        let today = chrono::Local::now().date_naive();
        let year = today.year().try_into().ok()?;
        Some((year, today.month().try_into().ok()?, today.day().try_into().ok()?))
    }
}
