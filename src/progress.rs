//! Telling a caller how the work goes, and hearing that it should stop.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::error::{Error, ErrorKind, Result};

/// A part of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Generating puzzles, counted in puzzles.
    Finding,
    /// Proving a file's puzzles, counted in puzzles.
    Proving,
    /// Looking for a win, counted in moves of depth.
    Searching,
    /// Solving tables, counted in thousands of positions.
    Solving,
    /// Checking tables, counted in tables.
    Checking,
    /// Judging a game, counted in positions.
    Analysing,
    /// Laying out pages, counted in sheets, figures or a GIF's pictures.
    LayingOut,
}

/// How far a job has come. Each stage is first reported with nothing done, and may end short of its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done.
    pub stage: Stage,
    /// The steps of it that are finished. Several threads report, so a lower count may follow a higher one.
    pub done: usize,
    /// The steps that it has.
    pub total: usize,
}

/// The caller's callback.
#[derive(Clone, Copy)]
pub struct Watch<'a>(pub &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync));

impl<'a> Watch<'a> {
    pub const NOBODY: Self = Self(&|_| ControlFlow::Continue(()));

    pub fn begin(self, stage: Stage, total: usize) -> Result<Tally<'a>> {
        let tally =
            Tally { watch: self, stage, total, done: AtomicUsize::new(0), cancelled: AtomicBool::new(false) };
        tally.report(0)?;
        Ok(tally)
    }
}

/// Counts one stage's steps, from any thread. Once it is cancelled, it stays so.
pub struct Tally<'a> {
    watch: Watch<'a>,
    stage: Stage,
    total: usize,
    done: AtomicUsize,
    cancelled: AtomicBool,
}

impl Tally<'_> {
    /// Reports one more step done.
    pub fn step(&self) -> Result<()> {
        self.report(self.done.fetch_add(1, Ordering::Relaxed) + 1)
    }

    /// Reports how many steps are done in all, for a stage that one thread counts.
    pub fn reach(&self, done: usize) -> Result<()> {
        self.done.store(done, Ordering::Relaxed);
        self.report(done)
    }

    /// Fails if the caller has cancelled, without asking again.
    pub fn check(&self) -> Result<()> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(Error::new(ErrorKind::Interrupted, "the job was cancelled"));
        }
        Ok(())
    }

    fn report(&self, done: usize) -> Result<()> {
        self.check()?;
        if self.watch.0(Progress { stage: self.stage, done, total: self.total }).is_break() {
            self.cancelled.store(true, Ordering::Relaxed);
        }
        self.check()
    }
}
