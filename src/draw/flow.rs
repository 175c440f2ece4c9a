//! Breaks a column of frames into pages.

use super::{Frame, xy};

/// A frame is higher than a whole page.
#[derive(Debug)]
pub struct TooTall;

#[derive(Clone)]
struct Block {
    frame: Frame,
    /// Space above, dropped at the top of a page.
    gap: f32,
    keep_with_next: bool,
    opens_page: bool,
    bookmarks: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Flow {
    blocks: Vec<Block>,
    break_next: bool,
    bookmarks_next: Vec<String>,
}

impl Flow {
    pub fn add(&mut self, gap: f32, frame: Frame) -> &mut Self {
        let opens_page = std::mem::take(&mut self.break_next);
        let bookmarks = std::mem::take(&mut self.bookmarks_next);
        self.blocks.push(Block { frame, gap, keep_with_next: false, opens_page, bookmarks });
        self
    }

    /// Adds a paragraph that may break, though never after its first line or before its last.
    pub fn add_lines(&mut self, gap: f32, lines: Vec<Frame>) -> &mut Self {
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            self.add(if index == 0 { gap } else { 0.0 }, line);
            self.keep_ends(index, count);
        }
        self
    }

    /// Call after each of `count` items, so that neither the first nor the last stands alone on a page.
    pub fn keep_ends(&mut self, index: usize, count: usize) {
        if index + 1 < count && (index == 0 || index + 2 == count) {
            self.keep();
        }
    }

    /// Adds another flow's frames.
    pub fn append(&mut self, gap: f32, other: Self) {
        for (index, block) in other.blocks.into_iter().enumerate() {
            self.add(if index == 0 { gap } else { block.gap }, block.frame);
            if block.keep_with_next {
                self.keep();
            }
        }
    }

    /// Adds another flow's frames, to stay on one page if they can.
    pub fn append_whole(&mut self, gap: f32, mut other: Self) {
        for block in other.blocks.iter_mut().rev().skip(1) {
            block.keep_with_next = true;
        }
        self.append(gap, other);
    }

    /// The same flow under `header`.
    pub fn under(&self, header: Frame) -> Self {
        let mut flow = Self::default();
        flow.add(0.0, header);
        flow.blocks.extend(self.blocks.iter().cloned());
        flow
    }

    /// Keeps the last frame on the same page as the next.
    pub fn keep(&mut self) {
        if let Some(block) = self.blocks.last_mut() {
            block.keep_with_next = true;
        }
    }

    pub fn new_page(&mut self) {
        self.break_next = true;
    }

    /// Names the place where the next frame lands.
    pub fn bookmark(&mut self, name: String) {
        self.bookmarks_next.push(name);
    }

    /// The height of everything in one column.
    pub fn height(&self) -> f32 {
        Self::height_of(&self.blocks)
    }

    fn height_of(blocks: &[Block]) -> f32 {
        blocks.iter().map(|block| block.gap + block.frame.height).sum::<f32>()
            - blocks.first().map_or(0.0, |block| block.gap)
    }

    /// The room that a chain of kept blocks needs to start in. One that no page can hold is let go,
    /// but for its first pair: a heading and what it heads.
    fn lead(chain: &[Block], page_height: f32) -> f32 {
        let pair = &chain[..chain.len().min(2)];
        let fitting = [chain, pair].into_iter().map(Self::height_of).find(|&height| height <= page_height);
        fitting.unwrap_or(chain[0].frame.height)
    }

    /// Everything in one column.
    pub fn into_frame(self) -> Frame {
        let mut column = Column::default();
        for block in self.blocks {
            column.place(block);
        }
        column.frame
    }

    /// Columns no higher than `height`, each with its bookmarks.
    pub fn paginate(self, height: f32) -> Result<Vec<(Frame, Vec<String>)>, TooTall> {
        self.paginate_by(height, |_| height)
    }

    /// The same, where `room` gives each column its height by its place, and none is higher than `height`.
    pub fn paginate_by(
        self,
        height: f32,
        room: impl Fn(usize) -> f32,
    ) -> Result<Vec<(Frame, Vec<String>)>, TooTall> {
        let mut columns = Vec::new();
        let mut column = Column::default();
        for chain in self.blocks.chunk_by(|block, next| block.keep_with_next && !next.opens_page) {
            let lead = Self::lead(chain, height);
            for (index, block) in chain.iter().enumerate() {
                if block.frame.height > height + 0.01 {
                    return Err(TooTall);
                }
                let needed = if index == 0 { lead } else { block.frame.height };
                let overflows = column.frame.height + block.gap + needed > room(columns.len());
                if column.started && (block.opens_page || overflows) {
                    columns.push(std::mem::take(&mut column));
                }
                while block.frame.height > room(columns.len()) + 0.01 && room(columns.len()) < height {
                    columns.push(std::mem::take(&mut column));
                }
                column.place(block.clone());
            }
        }
        columns.push(column);
        Ok(columns.into_iter().map(|column| (column.frame, column.bookmarks)).collect())
    }
}

#[derive(Default)]
struct Column {
    frame: Frame,
    bookmarks: Vec<String>,
    started: bool,
}

impl Column {
    fn place(&mut self, block: Block) {
        let top = if self.started { self.frame.height + block.gap } else { 0.0 };
        self.frame.width = self.frame.width.max(block.frame.width);
        self.frame.height = top + block.frame.height;
        self.frame.put(xy(0.0, top), block.frame);
        self.bookmarks.extend(block.bookmarks);
        self.started = true;
    }
}
