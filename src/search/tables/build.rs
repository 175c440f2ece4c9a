//! Which tables are still to be made, what that takes, and making them in order.

use super::cell::Cell;
use super::index::Material;
use super::{Tables, file, name_of, retrograde};
use crate::error::{Error, ErrorKind, Result};
use crate::progress::{Stage, Watch};

/// Progress is counted in this many positions.
const STEP: usize = 1_000;
/// Measured: no build has needed more for a position of its largest pair of tables, beside `BASE_MEMORY`.
const MEMORY_BITS: u64 = 13;
const BASE_MEMORY: u64 = 100 << 20;
/// Measured: the files take no more for a position, beside `BASE_DISK`. Crowded boards deflate less well.
const DISK_BITS: f64 = 0.6;
const CROWDED_DISK_BITS: f64 = 1.5;
const CROWDED: usize = 19;
const BASE_DISK: u64 = 1 << 20;

/// The tables to make, with each beside its opposite, and after those that it needs.
pub struct Plan(Vec<Vec<Material>>);

impl Plan {
    /// For every table of up to `pieces` in all that `tables` lacks.
    pub fn new(tables: &Tables, pieces: usize) -> Result<Self> {
        let mut pairs = Vec::new();
        for material in Material::all().filter(|table| table.pieces() <= pieces && table.mover >= table.other)
        {
            let mut pair = vec![material, material.after_slide()];
            pair.dedup();
            let headers: Vec<_> = pair.iter().map(|&table| tables.header(table)).collect::<Result<_>>()?;
            if headers.contains(&None) {
                pairs.push(pair);
            }
        }
        pairs.sort_by_key(|pair| pair[0].pieces());
        Ok(Self(pairs))
    }

    pub fn tables(&self) -> impl Iterator<Item = Material> {
        self.0.iter().flatten().copied()
    }

    pub fn positions(&self) -> u64 {
        self.tables().map(|table| table.len() as u64).sum()
    }

    pub fn disk_bytes(&self) -> u64 {
        let bits = |table: Material| {
            table.len() as f64 * if table.pieces() < CROWDED { DISK_BITS } else { CROWDED_DISK_BITS }
        };
        BASE_DISK + (self.tables().map(bits).sum::<f64>() / 8.0) as u64
    }

    pub fn memory_bytes(&self) -> u64 {
        BASE_MEMORY + self.largest_pair() as u64 * MEMORY_BITS / 8
    }

    fn largest_pair(&self) -> usize {
        self.0.iter().map(|pair| positions_in(pair)).max().unwrap_or(0)
    }

    /// Each pair is stored as soon as it is solved, so a build that is stopped loses only the pair in hand.
    pub fn build(&self, tables: &Tables, watch: Watch<'_>) -> Result<()> {
        let Some(shared) = &tables.0 else { return Err(Error::input("there is nowhere to keep the tables")) };
        let tally = watch.begin(Stage::Solving, self.0.iter().map(|pair| positions_in(pair) / STEP).sum())?;
        let mut room = Vec::new();
        // The rest is asked for now too, and given back, so that a build that cannot finish does not begin.
        let rest = usize::try_from(self.memory_bytes()).unwrap_or(usize::MAX) - self.largest_pair();
        let reserved = room.try_reserve_exact(self.largest_pair());
        reserved.and_then(|()| std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(rest)).map_err(
            |_| {
                Error::input("there is not enough memory for the largest of these tables")
                    .with_remedy("ask for fewer pieces")
            },
        )?;
        let mut steps_done = 0;
        for pair in &self.0 {
            room.resize(positions_in(pair), Cell::LOST);
            let (first, second) = room.split_at_mut(pair[0].len());
            let mut cells = [first, second];
            let mut settled = 0;
            retrograde::solve(
                pair,
                &mut cells[..pair.len()],
                |smaller| tables.load(smaller),
                |more| {
                    settled += more;
                    tally.reach(steps_done + settled / STEP)
                },
            )?;
            for (&material, cells) in pair.iter().zip(cells) {
                let stored = file::write(material, cells)
                    .and_then(|bytes| shared.store.write(&name_of(material), &bytes));
                stored.map_err(|error| {
                    Error::new(ErrorKind::Write, format!("cannot write this table: {error}"))
                        .with_remedy("free some space, or keep the tables somewhere else; those that are finished stay")
                        .at(shared.place(material))
                })?;
            }
            steps_done += positions_in(pair) / STEP;
            tally.reach(steps_done)?;
        }
        Ok(())
    }
}

fn positions_in(pair: &[Material]) -> usize {
    pair.iter().map(|table| table.len()).sum()
}
