//! The solver's work within one row: the waiting side stays put, and the mover's set varies.

use super::cell::Cell;
use super::index::{Free, Ranks};
use crate::search::Value;
use crate::search::bits::Bits;
use crate::search::jares::{closing_slides, completing};
use crate::search::slide_set::Slides;

pub struct TableRow<'a> {
    waiting: Bits,
    free: Free,
    ranks: &'static Ranks,
    /// The mover's squeezed set, for each column.
    sets: &'a [u32],
    /// For each slide, its two points squeezed.
    slide_points: [u32; Slides::COUNT],
}

/// The positions that one pass over a row has settled, by their squeezed sets.
#[derive(Default)]
pub struct Settled {
    sets: Vec<u32>,
    count: usize,
}

impl Settled {
    pub fn restart(&mut self, columns: usize) {
        self.sets.resize(columns + 1, 0);
        self.count = 0;
    }

    /// No processor could foresee the condition, so this has no branch on it.
    pub fn add_if(&mut self, is_settled: bool, set: u32) {
        self.sets[self.count] = set;
        self.count += usize::from(is_settled);
    }

    pub fn sets(&self) -> &[u32] {
        &self.sets[..self.count]
    }
}

impl<'a> TableRow<'a> {
    pub fn new(waiting: Bits, mover_size: usize, sets: &'a [u32]) -> Self {
        let free = Free::beside(waiting);
        let mut slide_points = [0; Slides::COUNT];
        for slide in Slides::between(waiting.complement(), waiting.complement()).each() {
            slide_points[slide.index()] = free.squeeze(slide.points());
        }
        Self { waiting, free, ranks: Ranks::of(mover_size), sets, slide_points }
    }

    /// Counts each position's moves, and judges its captures by the column that each one's slide leads to.
    /// Gives the columns in which the mover is boxed in.
    pub fn begin(&self, cells: &mut [Cell], best_capture: impl Fn(usize) -> Value) -> Vec<usize> {
        let mut boxed_in = Vec::new();
        for (column, (cell, &set)) in cells.iter_mut().zip(self.sets).enumerate() {
            let mover = self.free.spread(set);
            let slides = Slides::between(mover, (mover | self.waiting).complement());
            let captures = slides & closing_slides(mover);
            let mut best = Value::Loss;
            for slide in captures.each() {
                best = best.max(best_capture(self.ranks.rank(set ^ self.slide_points[slide.index()])));
            }
            // A capture that draws is a hope that is never lost. So is a call, until it is judged.
            let lasting_hope = best == Value::Draw || slides.is_empty();
            let open = Cell::open((slides - captures).len() + u8::from(lasting_hope));
            *cell = if best == Value::Win { Cell::won(1) } else { open };
            if slides.is_empty() {
                boxed_in.push(column);
            }
        }
        boxed_in
    }

    /// A position is won if it has a slide to one that is lost.
    pub fn hear_of_losses(&self, cells: &mut [Cell], mail: &[u64], won: Cell, settled: &mut Settled) {
        let news = count(mail);
        if is_heavy(news, cells) && count_open(cells) < news {
            return self.look_for_losses(cells, mail, won, settled);
        }
        self.for_each_earlier(mail, |column, set| {
            let cell = &mut cells[column];
            settled.add_if(!cell.is_won(), set);
            *cell = std::hint::select_unpredictable(cell.is_won(), *cell, won);
        });
    }

    /// The same from the other end, which is less work once most of the row is settled.
    fn look_for_losses(&self, cells: &mut [Cell], mail: &[u64], won: Cell, settled: &mut Settled) {
        for (cell, &set) in cells.iter_mut().zip(self.sets).filter(|(cell, _)| cell.is_open()) {
            let mover = self.free.spread(set);
            let slides = Slides::between(mover, (mover | self.waiting).complement()) - closing_slides(mover);
            if slides.each().any(|slide| has(mail, self.ranks.rank(set ^ self.slide_points[slide.index()]))) {
                *cell = won;
                settled.add_if(true, set);
            }
        }
    }

    /// A position is lost when its last slide is found to lead to one that is won.
    pub fn hear_of_wins(&self, cells: &mut [Cell], mail: &[u64], settled: &mut Settled) {
        if is_heavy(count(mail), cells) && count_open(cells) == 0 {
            return;
        }
        self.for_each_earlier(mail, |column, set| {
            let cell = &mut cells[column];
            *cell = cell.with_a_hope_fewer();
            settled.add_if(*cell == Cell::LOST, set);
        });
    }

    /// Visits each position that has a plain slide to one of the columns in `mail`, once for each such slide.
    fn for_each_earlier(&self, mail: &[u64], mut visit: impl FnMut(usize, u32)) {
        for (index, &word) in mail.iter().enumerate() {
            let mut left = word;
            while left != 0 {
                let set = self.sets[64 * index + left.trailing_zeros() as usize];
                left &= left - 1;
                let mover = self.free.spread(set);
                // A piece that stands in a jare cannot have just arrived without taking one.
                let slides_back =
                    Slides::between(mover - completing(mover), (mover | self.waiting).complement());
                for slide in slides_back.each() {
                    let earlier = set ^ self.slide_points[slide.index()];
                    visit(self.ranks.rank(earlier), earlier);
                }
            }
        }
    }
}

pub fn has(mail: &[u64], column: usize) -> bool {
    mail[column / 64] >> (column % 64) & 1 == 1
}

fn count(mail: &[u64]) -> usize {
    mail.iter().map(|word| word.count_ones() as usize).sum()
}

/// Whether so much news will touch most of the row's memory. It is then quicker to read the row in order first.
fn is_heavy(news: usize, cells: &[Cell]) -> bool {
    news > cells.len() / 1024
}

fn count_open(cells: &[Cell]) -> usize {
    // Counted in bytes, many to an instruction.
    cells
        .chunks(128)
        .map(|chunk| usize::from(chunk.iter().map(|cell| u8::from(cell.is_open())).sum::<u8>()))
        .sum()
}
