//! Making, listing and checking the solved tables of a [`Context`].

use std::path::PathBuf;

use serde::Serialize;

use super::sources::Sources;
use super::{Context, json};
use crate::builder::builder;
use crate::error::{At, Error, Place, Result, Setting, phrase};
use crate::game::Game;
use crate::generate::{self, QUOTA, Store};
use crate::limits;
use crate::progress::Stage;
use crate::puzzle::Kind;
use crate::search::placing::{full_boards, openings};
use crate::search::tables::{Header, Material, Plan};

/// These take about a minute on two cores.
const USUAL_PIECES: usize = 12;
const USUAL_SAMPLES: usize = 1_000;
const USUAL_SEED: u64 = 1;

builder! {
    /// Solves shax's sliding phase, and stores the tables that are not there yet.
    #[derive(Default)]
    BuildTablesJob() versioned by format {
        /// The most pieces on the board, both sides together, if not 12. With 22, every table is made.
        maybe pieces: usize,
    }
}

/// What a [`BuildTablesJob`] has still to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuildNeeds {
    /// The most pieces in any table asked for.
    pub pieces: usize,
    /// How many tables are to be made.
    pub tables: usize,
    /// Their positions, up to symmetry.
    pub positions: u64,
    /// An estimate of their size, which errs high.
    pub disk_bytes: u64,
    /// An estimate of the most memory in use at once, which errs high.
    pub memory_bytes: u64,
}

impl BuildTablesJob {
    /// What running it would take.
    pub fn needs(&self, context: &Context<'_>) -> Result<BuildNeeds> {
        let pieces = self.most_pieces()?;
        let plan = Plan::new(context.tables, pieces)?;
        Ok(BuildNeeds {
            pieces,
            tables: plan.tables().count(),
            positions: plan.positions(),
            disk_bytes: plan.disk_bytes(),
            memory_bytes: plan.memory_bytes(),
        })
    }

    /// Makes the tables. If it is stopped, those that were finished stay, and the next run goes on from them.
    pub fn run(&self, context: &Context<'_>) -> Result<()> {
        let pieces = self.most_pieces()?;
        // What is there is read through first, so that success means that every table is whole.
        for material in present(context)?.into_iter().filter(|material| material.pieces() <= pieces) {
            context.tables.load(material)?;
        }
        Plan::new(context.tables, pieces)?.build(context.tables, context.watch)
    }

    fn most_pieces(&self) -> Result<usize> {
        let pieces = self.pieces.unwrap_or(USUAL_PIECES);
        if !limits::TABLE_PIECES.contains(&pieces) {
            return Err(Error::input(format!("no table has {pieces} pieces"))
                .with_remedy("choose from 6, for three against three, to 22, for every table")
                .at(Place::Setting(Setting::Pieces)));
        }
        Ok(pieces.min(full_boards::AFTER_REMOVALS.pieces()))
    }
}

fn headers(context: &Context<'_>) -> Result<Vec<Header>> {
    Material::all().filter_map(|material| context.tables.header(material).transpose()).collect()
}

fn present(context: &Context<'_>) -> Result<Vec<Material>> {
    Ok(headers(context)?.into_iter().map(|header| header.material).collect())
}

builder! {
    /// Gives the counts of every table that is there.
    #[derive(Default)]
    ListTablesJob() versioned by format {}
}

/// How many positions of one table the side to move wins, draws and loses, with no way owed.
/// Every position counts, and not only those that differ under symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TableCounts {
    /// The pieces of the side to move.
    pub mover: usize,
    /// The other side's.
    pub other: usize,
    /// The side to move can force a win.
    pub wins: u64,
    /// Neither side can.
    pub draws: u64,
    /// The other side can.
    pub losses: u64,
}

impl TableCounts {
    /// One JSON object, on one line.
    pub fn to_json(&self) -> String {
        json::to_line(self)
    }
}

impl ListTablesJob {
    /// By the mover's pieces, and then the other side's.
    pub fn run(&self, context: &Context<'_>) -> Result<Vec<TableCounts>> {
        let counts = |header: Header| {
            let [losses, draws, wins] = header.counts;
            TableCounts { mover: header.material.mover, other: header.material.other, wins, draws, losses }
        };
        Ok(headers(context)?.into_iter().map(counts).collect())
    }
}

builder! {
    /// Reads every table against its checksums, and tests some of its positions forwards with the rules' own moves.
    #[derive(Default)]
    CheckTablesJob() versioned by format {
        /// How many positions of each table to test, if not 1,000.
        maybe samples: usize,
        /// Chooses those positions. Without it, the seed is 1.
        maybe seed: u64,
    }
}

impl CheckTablesJob {
    /// How many tables passed. The first that does not is the error.
    pub fn run(&self, context: &Context<'_>) -> Result<usize> {
        let samples = self.samples.unwrap_or(USUAL_SAMPLES);
        limits::at_most(samples, limits::TABLE_SAMPLES, "samples")?;
        let mut present = present(context)?;
        if present.is_empty() {
            return Err(Error::input("there are no tables to check")
                .with_remedy(phrase!["make some with ", Setting::BuildTablesJob]));
        }
        present.sort_by_key(|material| material.pieces());
        let tally = context.watch.begin(Stage::Checking, present.len())?;
        for &material in &present {
            context.tables.check(material, samples, self.seed.unwrap_or(USUAL_SEED))?;
            tally.step()?;
        }
        if present.contains(&full_boards::AFTER_REMOVALS)
            && full_boards::remake(context.tables)? != full_boards::EMBEDDED
        {
            return Err(Error::internal("the tables disagree with this program's values of the full boards"));
        }
        Ok(present.len())
    }
}

builder! {
    /// Makes anew the file that is built in with the value of every full board. It needs the largest table.
    #[derive(Default)]
    FullBoardsJob() versioned by format {}
}

impl FullBoardsJob {
    /// The file's bytes.
    pub fn run(&self, context: &Context<'_>) -> Result<Vec<u8>> {
        full_boards::remake(context.tables)
    }
}

builder! {
    /// Makes anew the file that is built in with the values of the first placements. It needs no table.
    #[derive(Default)]
    OpeningsJob() versioned by format {}
}

impl OpeningsJob {
    /// The file's bytes.
    pub fn run(&self, context: &Context<'_>) -> Result<Vec<u8>> {
        openings::remake(context.watch)
    }
}

builder! {
    /// Makes anew the store of shax puzzles that is built in. It needs every table.
    #[derive(Default)]
    MinePuzzlesJob() versioned by format {
        /// Adds a kind to mine, and keeps the other kinds as they are built in. With none, it mines them all.
        add kind: Kind,
    }
}

impl MinePuzzlesJob {
    /// The file's bytes.
    pub fn run(&self, context: &Context<'_>) -> Result<Vec<u8>> {
        for kind in &self.kind {
            kind.row(Game::Shax)?;
        }
        context.tables.need_all()?;
        let mut kinds = Kind::all(Game::Shax);
        kinds.retain(|kind| self.kind.is_empty() || self.kind.contains(kind));
        Ok(generate::mine(Store::built_in()?, &kinds, QUOTA, context.tables, context.watch)?.to_bytes())
    }
}

builder! {
    /// Proves every puzzle of a store again, and judges it by the tables. It needs every table.
    #[derive(Default)]
    CheckPuzzlesJob() versioned by format {
        /// A file that [`MinePuzzlesJob`] made. Without it, the store that is built in.
        some file: PathBuf,
    }
}

impl CheckPuzzlesJob {
    /// How many puzzles passed. The first that does not is the error.
    pub fn run(&self, context: &Context<'_>) -> Result<usize> {
        let store = match &self.file {
            Some(path) => {
                let bytes = Sources::new(context).bytes(path, limits::STORE_BYTES)?;
                &Store::read(&bytes).at(Place::file(path))?
            }
            None => Store::built_in()?,
        };
        context.tables.need_all()?;
        generate::check(store, context.tables, context.watch)
    }
}
