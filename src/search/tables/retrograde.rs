//! Solves a table together with its opposite, by working back from the captures.
//!
//! Rounds alternate. One finds the wins at the next distance, from the losses just found. The other finds the
//! losses that those wins leave. So each position is handled once, and the result does not depend on the threads.

use rayon::prelude::*;

use super::cell::Cell;
use super::file::Values;
use super::index::{Free, Material, POINTS, Ranks};
use super::mail::{Directory, Mailbox};
use super::row::{Settled, TableRow, has};
use crate::error::{Error, Result};
use crate::search::Value;
use crate::search::bits::Bits;
use crate::search::jares::{answers_to_call, completing};
use crate::search::symmetry::sets_of;

/// All that belongs to one table but its cells, and can be shared while they change.
struct Table {
    material: Material,
    /// The mover's squeezed set, for each column.
    sets: Vec<u32>,
    directory: Directory,
    news_of_wins: Mailbox,
    news_of_losses: Mailbox,
}

/// A position whose mover must call. Its value is that of positions in other rows of the same table.
struct Call {
    index: usize,
    /// Where each answer leads.
    answers: Box<[u32]>,
}

/// Solves the tables of `materials`, which are one table and its opposite, or one that is its own.
/// `cells` has room for each. `load` gives a smaller table, and `report` hears how many positions have settled.
pub fn solve(
    materials: &[Material],
    cells: &mut [&mut [Cell]],
    load: impl Fn(Material) -> Result<Values>,
    mut report: impl FnMut(usize) -> Result<()>,
) -> Result<()> {
    let tables: Vec<Table> = materials.iter().map(|&material| Table::new(material)).collect();
    let with_opposites = || tables.iter().zip(tables.iter().rev());
    let mut calls = Vec::new();
    for ((table, opposite), cells) in with_opposites().zip(&mut *cells) {
        if let Some(smaller) = table.material.after_capture() {
            table.post_captures(opposite, &load(smaller)?);
        }
        calls.push(table.begin(cells));
    }
    for ((table, opposite), cells) in with_opposites().zip(&*cells) {
        report(table.post_first_results(cells, opposite))?;
    }
    let mut distance = 1;
    loop {
        let mut settled = 0;
        for found in [Cell::won(distance), Cell::LOST] {
            for (((table, opposite), cells), calls) in with_opposites().zip(&mut *cells).zip(&mut calls) {
                // A call is a move of its own, so none wins in the first round.
                let by_calls =
                    if found == Cell::won(1) { 0 } else { table.judge_calls(cells, calls, found, opposite) };
                let count = by_calls + table.hear(cells, found, opposite);
                report(count)?;
                settled += count;
            }
        }
        if settled == 0 && distance > 1 {
            return Ok(());
        }
        if distance == Cell::FURTHEST_WIN {
            return Err(Error::internal("a win is further off than a table can record"));
        }
        distance += 1;
    }
}

impl Table {
    fn new(material: Material) -> Self {
        Self {
            material,
            sets: sets_of(material.mover, POINTS - material.other).collect(),
            directory: Directory::new(material),
            news_of_wins: Mailbox::new(material),
            news_of_losses: Mailbox::new(material),
        }
    }

    fn row(&self, number: usize) -> TableRow<'_> {
        TableRow::new(self.material.rows()[number], self.material.mover, &self.sets)
    }

    fn mailbox_for(&self, news: Cell) -> &Mailbox {
        if news.is_won() { &self.news_of_wins } else { &self.news_of_losses }
    }

    /// What a capture is usually worth, which is not posted; and then the two values that are.
    /// Until the rounds begin, the two mailboxes are free to carry those.
    fn capture_values(&self) -> [Value; 3] {
        if self.material.mover + 1 >= self.material.other || self.material.after_capture().is_none() {
            [Value::Win, Value::Draw, Value::Loss]
        } else {
            [Value::Loss, Value::Draw, Value::Win]
        }
    }

    /// For each board on which the mover has just closed a jare, posts the worth of the best piece to take.
    fn post_captures(&self, opposite: &Self, smaller: &Values) {
        let [usual, first_unusual, second_unusual] = self.capture_values();
        let ranks = Ranks::of(smaller.material.mover);
        let post_row = |(replies, unusual): &mut (Vec<Value>, [Settled; 2]),
                        (number, &taker): (usize, &Bits)| {
            let came_from = (completing(taker) & taker).around() - taker;
            if came_from.is_empty() {
                return;
            }
            smaller.read_row(number, replies);
            if replies.iter().all(|reply| reply.reversed() == usual) {
                return;
            }
            let came_from = Free::beside(taker).squeeze(came_from);
            unusual.iter_mut().for_each(|settled| settled.restart(opposite.sets.len()));
            for &enemy in opposite.sets.iter().filter(|&&enemy| came_from & !enemy != 0) {
                let mut best = Value::Loss;
                for taken in Bits::from_word(enemy).each() {
                    best = best.max(replies[ranks.rank(enemy ^ Bits::from(taken).word())].reversed());
                    if best == Value::Win {
                        break;
                    }
                }
                unusual[0].add_if(best == first_unusual, enemy);
                unusual[1].add_if(best == second_unusual, enemy);
            }
            self.directory.post(&self.news_of_wins, taker, unusual[0].sets());
            self.directory.post(&self.news_of_losses, taker, unusual[1].sets());
        };
        opposite.material.rows().par_iter().enumerate().for_each_init(Default::default, post_row);
    }

    fn begin(&self, cells: &mut [Cell]) -> Vec<Call> {
        let capture_values = self.capture_values();
        let columns = self.sets.len();
        let begin_row = |mail: &mut [Vec<u64>; 2], (number, cells): (usize, &mut [Cell])| -> Vec<Call> {
            self.news_of_wins.take(number, &mut mail[0]);
            self.news_of_losses.take(number, &mut mail[1]);
            let bit = |mail: &[u64], column: usize| usize::from(has(mail, column));
            let best_capture =
                |column: usize| capture_values[bit(&mail[0], column) + 2 * bit(&mail[1], column)];
            let boxed_in = self.row(number).begin(cells, best_capture);
            boxed_in.into_iter().map(|column| self.call(number * columns + column)).collect()
        };
        cells
            .par_chunks_mut(columns)
            .enumerate()
            .map_init(Default::default, begin_row)
            .flatten_iter()
            .collect()
    }

    fn sides_at(&self, index: usize) -> (Bits, Bits) {
        let waiting = self.material.rows()[index / self.sets.len()];
        (Free::beside(waiting).spread(self.sets[index % self.sets.len()]), waiting)
    }

    fn call(&self, index: usize) -> Call {
        let (caller, other) = self.sides_at(index);
        let answers =
            answers_to_call(other, caller).map(|answer| self.material.index(caller, answer.after) as u32);
        Call { index, answers: answers.collect() }
    }

    /// Posts the positions that their captures alone have settled, and counts them.
    fn post_first_results(&self, cells: &[Cell], opposite: &Self) -> usize {
        let post_row = |settled: &mut Settled, (cells, &waiting): (&[Cell], &Bits)| {
            let mut count = 0;
            for found in [Cell::won(1), Cell::LOST] {
                settled.restart(cells.len());
                cells.iter().zip(&self.sets).for_each(|(&cell, &set)| settled.add_if(cell == found, set));
                opposite.directory.post(opposite.mailbox_for(found), waiting, settled.sets());
                count += settled.sets().len();
            }
            count
        };
        cells.par_chunks(self.sets.len()).zip(self.material.rows()).map_init(Settled::default, post_row).sum()
    }

    /// Reads the mail that can settle positions as `found`, posts those, and counts them.
    fn hear(&self, cells: &mut [Cell], found: Cell, opposite: &Self) -> usize {
        let mailbox = if found.is_won() { &self.news_of_losses } else { &self.news_of_wins };
        let hear_row = |(mail, settled): &mut (Vec<u64>, Settled), (number, cells): (usize, &mut [Cell])| {
            mailbox.take(number, mail);
            settled.restart(cells.len());
            if found.is_won() {
                self.row(number).hear_of_losses(cells, mail, found, settled);
            } else {
                self.row(number).hear_of_wins(cells, mail, settled);
            }
            opposite.directory.post(
                opposite.mailbox_for(found),
                self.material.rows()[number],
                settled.sets(),
            );
            settled.sets().len()
        };
        let rows = cells.par_chunks_mut(self.sets.len()).enumerate();
        rows.filter(|(number, _)| mailbox.has_mail(*number)).map_init(Default::default, hear_row).sum()
    }

    /// The caller wins if every answer leaves a win, and loses if any leaves a loss.
    fn judge_calls(&self, cells: &mut [Cell], calls: &mut Vec<Call>, found: Cell, opposite: &Self) -> usize {
        let is_settled = |call: &Call| {
            let mut answers = call.answers.iter().map(|&answer| cells[answer as usize]);
            if found.is_won() { answers.all(Cell::is_won) } else { answers.any(|cell| cell == Cell::LOST) }
        };
        let (settled, open): (Vec<Call>, Vec<Call>) =
            std::mem::take(calls).into_par_iter().partition(is_settled);
        *calls = open;
        for call in &settled {
            cells[call.index] = found;
        }
        settled.par_iter().for_each(|call| {
            let (_, waiting) = self.sides_at(call.index);
            opposite.directory.post(
                opposite.mailbox_for(found),
                waiting,
                &[self.sets[call.index % self.sets.len()]],
            );
        });
        settled.len()
    }
}
