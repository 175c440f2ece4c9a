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
    bookmark: Option<String>,
}

#[derive(Clone, Default)]
pub struct Flow {
    blocks: Vec<Block>,
    break_next: bool,
    bookmark_next: Option<String>,
}

impl Flow {
    pub fn add(&mut self, gap: f32, frame: Frame) -> &mut Self {
        let (opens_page, bookmark) = (std::mem::take(&mut self.break_next), self.bookmark_next.take());
        self.blocks.push(Block { frame, gap, keep_with_next: false, opens_page, bookmark });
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

    /// Adds another flow's frames. With `whole`, they stay on one page if they can.
    pub fn append(&mut self, gap: f32, other: Self, whole: bool) -> &mut Self {
        let count = other.blocks.len();
        for (index, block) in other.blocks.into_iter().enumerate() {
            self.add(if index == 0 { gap } else { block.gap }, block.frame);
            if block.keep_with_next || (whole && index + 1 < count) {
                self.keep();
            }
        }
        self
    }

    /// Keeps the last frame on the same page as the next.
    pub fn keep(&mut self) {
        self.blocks.last_mut().into_iter().for_each(|block| block.keep_with_next = true);
    }

    pub fn new_page(&mut self) {
        self.break_next = true;
    }

    /// Names the place where the next frame lands.
    pub fn bookmark(&mut self, name: String) {
        self.bookmark_next = Some(name);
    }

    /// The height of everything in one column.
    pub fn height(&self) -> f32 {
        Self::height_of(&self.blocks)
    }

    fn height_of(blocks: &[Block]) -> f32 {
        blocks.iter().map(|block| block.gap + block.frame.height).sum::<f32>()
            - blocks.first().map_or(0.0, |block| block.gap)
    }

    /// Everything in one column.
    pub fn into_frame(self) -> Frame {
        let mut column = Column::default();
        self.blocks.into_iter().for_each(|block| column.place(block));
        column.frame
    }

    /// Columns no higher than `height`, each with its bookmarks.
    pub fn paginate(self, height: f32) -> Result<Vec<(Frame, Vec<String>)>, TooTall> {
        let mut columns = vec![Column::default()];
        for chain in self.blocks.chunk_by(|block, next| block.keep_with_next && !next.opens_page) {
            // A chain that no page can hold is let go, but for its first pair: a heading and what it heads.
            let links = if Self::height_of(chain) <= height { chain.len() } else { 2.min(chain.len()) };
            for (index, block) in chain.iter().enumerate() {
                let lead = Self::height_of(&chain[..links]);
                let needed = if index == 0 && lead <= height { lead } else { block.frame.height };
                if block.frame.height > height + 0.01 {
                    return Err(TooTall);
                }
                if columns.last().is_some_and(|column| {
                    column.started && (block.opens_page || column.frame.height + block.gap + needed > height)
                }) {
                    columns.push(Column::default());
                }
                columns.last_mut().into_iter().for_each(|column| column.place(block.clone()));
            }
        }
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
        (self.frame.width, self.frame.height) =
            (self.frame.width.max(block.frame.width), top + block.frame.height);
        self.frame.put(xy(0.0, top), block.frame);
        self.bookmarks.extend(block.bookmark);
        self.started = true;
    }
}
