//! A class's history: its text, and the grids of its marks.

use pebblepress::{HistoryJob, MarkGrid};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Call;
use crate::message::Reply;

#[derive(Deserialize, TS)]
pub struct WholeHistory(#[ts(type = "unknown")] HistoryJob);

#[derive(Serialize, Deserialize, TS)]
pub struct Grid(#[ts(type = "{ title: string | null, rows: string[][] }")] MarkGrid);

pub fn write(call: &mut Call, WholeHistory(job): WholeHistory) -> Reply<()> {
    call.bytes = job.run(&call.context())?.into_bytes();
    Ok(())
}

/// One for each run, unless its sheets have no names.
pub fn grids(call: &mut Call, WholeHistory(job): WholeHistory) -> Reply<Vec<Option<Grid>>> {
    Ok(job.grids(&call.context())?.into_iter().map(|grid| grid.map(Grid)).collect())
}

pub fn write_grid(call: &mut Call, Grid(grid): Grid) -> Reply<()> {
    call.bytes = grid.to_csv()?;
    Ok(())
}
