//! One puzzle as a pupil sees it: number, side to move, difficulty, board, task and answer line.

use crate::art::Diagram;
use crate::draw::{Frame, Path, Pen, Seat, Style, Xy, xy};
use crate::game::{Game, Setup, joined};
use crate::markup::verbatim;
use crate::pages::{Grading, Paper, Press, say};
use crate::puzzle::{Marking, Puzzle};
use crate::wording::Key;

/// In a test, every puzzle is worth the same, so that versions and levels share one total.
pub const PUZZLE_MARKS: usize = 2;
/// A board in a cell is no wider than this, however much room there is.
const WIDEST_BOARD: f32 = 150.0;
/// Across the lines of a puzzle's board in large print, where the paper has room.
pub(super) const LARGE_SPAN: f32 = 120.5;
/// Half of a page is narrower than this.
pub const WIDEST_COLUMN: f32 = 110.0;
/// In ems: the narrowest column of words beside a board.
const NARROWEST_WORDS: f32 = 7.3;
/// In ems: from this width on, words have room to stand on one line with their neighbours.
const WIDE_WORDS: f32 = 13.0;

/// The least distance across a puzzle board's lines.
pub(super) fn least_span(press: &Press) -> f32 {
    // On small paper, a translation's longer words and its notice leave no room for the larger board.
    let is_cramped = press.page_size.x <= Paper::A5.size().x && !press.wording.notices().is_empty();
    if press.large_print && !is_cramped { 61.0 } else { 50.0 }
}

pub fn task(press: &Press, puzzle: &Puzzle) -> String {
    let enemy = press.side(puzzle.position().turn().other());
    say!(press, puzzle.row().task, n = puzzle.kind().moves().unwrap_or(0), enemy = enemy)
}

/// The task, and under it any caption.
pub fn captioned_task(press: &Press, puzzle: &Puzzle) -> String {
    joined([task(press, puzzle)].into_iter().chain(puzzle.caption().map(verbatim)), "\n")
}

/// The same on paper, where the caption is smaller.
pub(super) fn task_frame(press: &Press, puzzle: &Puzzle, width: f32) -> Frame {
    let task = press.text(&task(press, puzzle), width);
    match caption(press, puzzle, width) {
        Some(caption) => Frame::stack([task, caption], 0.4 * press.gap()),
        None => task,
    }
}

pub(super) fn caption(press: &Press, puzzle: &Puzzle, width: f32) -> Option<Frame> {
    Some(press.typesetter.paragraph(&verbatim(puzzle.caption()?), press.small(), width))
}

/// The number, the side to move and the stars or the marks.
fn heading(press: &Press, number: usize, puzzle: &Puzzle, width: f32) -> Frame {
    let badge = press.number_badge(number);
    let stars = press.grade(puzzle.level(), PUZZLE_MARKS);
    let side =
        |room: f32| press.to_move(puzzle.position().turn(), puzzle.position().phase(), press.body(), room);
    if width < WIDE_WORDS * press.body().em() {
        return Frame::stack(
            [Frame::row([badge, stars], press.gap(), Seat::MIDDLE), side(width)],
            press.gap(),
        );
    }
    let side = side(width - badge.width - stars.width - 1.5 * press.gap());
    Frame::spread(Frame::row([badge, side], press.gap(), Seat::MIDDLE), stars, width, Seat::MIDDLE)
}

/// What each of a puzzle's places to write is for.
pub(super) fn answer_labels(press: &Press, puzzle: &Puzzle) -> &'static [Key] {
    match puzzle.row().marking {
        Marking::SlideWithBonus if press.grading == Grading::Marks => &[Key::BlankSlide],
        Marking::SlideWithBonus => &[Key::BlankSlide, Key::BlankBonus],
        Marking::EverySlide => &[Key::BlankSlides],
        Marking::FirstMove if puzzle.kind().moves() > Some(1) => &[Key::BlankFirstMove],
        Marking::FirstMove | Marking::Move => &[Key::BlankMove],
    }
}

/// The places to write. In a narrow column each label goes under its line, and leaves all of it free.
fn answer_lines(press: &Press, puzzle: &Puzzle, width: f32) -> Frame {
    let labels = answer_labels(press, puzzle);
    let further_line = (puzzle.row().marking == Marking::EverySlide).then(|| press.writing_line(width));
    if width < WIDE_WORDS * press.body().em() {
        let labelled = |&key: &Key| {
            let label = press.typesetter.paragraph(&say!(press, key), press.small(), width);
            Frame::stack(
                [Frame::new(width, 1.4 * press.body().em()), Frame::rule(width, Pen::FINE), label],
                0.0,
            )
        };
        let further_line = further_line.map(|line| line.padded(0.0, 0.6 * press.gap()));
        return Frame::stack(further_line.into_iter().chain(labels.iter().map(labelled)), 0.0);
    }
    let share = (width + press.gap()) / labels.len() as f32 - press.gap();
    let blanks =
        Frame::row(labels.iter().map(|&key| press.blank(&say!(press, key), share)), press.gap(), Seat::FOOT);
    Frame::stack([blanks].into_iter().chain(further_line), -0.6 * press.gap()).padded(0.0, 0.5 * press.gap())
}

/// All of a cell but its board's size.
struct Cell {
    diagram: Diagram,
    heading: Frame,
    task: Frame,
    answer: Frame,
}

/// Cells side by side. Words and a rule stand between two boards, or room does.
pub struct CellRow<'a> {
    press: &'a Press,
    width: f32,
    density: Density,
    cells: Vec<Cell>,
}

impl<'a> CellRow<'a> {
    /// `first` is the number of the first puzzle.
    fn new(press: &'a Press, puzzles: &[Puzzle], first: usize, width: f32, density: Density) -> Self {
        let mut row = Self { press, width, density, cells: Vec::new() };
        let words = row.words_width();
        for (number, puzzle) in (first..).zip(puzzles) {
            row.cells.push(Cell {
                diagram: row.diagram(puzzle.position().into()),
                heading: heading(press, number, puzzle, words),
                task: task_frame(press, puzzle, words),
                answer: answer_lines(press, puzzle, words),
            });
        }
        row
    }

    fn gutter(&self) -> f32 {
        match self.density {
            Density { across: 3.., .. } => (0.07 * self.width - 8.4).max(4.0),
            Density { beside: true, .. } if self.press.large_print => 7.0,
            Density { beside: true, .. } => (0.1 * self.width - 12.6).max(6.0),
            Density { .. } => 0.06 * self.width,
        }
    }

    fn cell_width(&self) -> f32 {
        (self.width + self.gutter()) / self.density.across as f32 - self.gutter()
    }

    fn words_width(&self) -> f32 {
        let share = if self.density.across > 1 { 0.3 } else { 0.44 };
        if self.density.beside && self.width < WIDEST_COLUMN && !self.press.large_print {
            // In one of a lesson's two columns, the board needs all the rest.
            0.32 * self.width
        } else if self.density.beside {
            (share * self.cell_width()).max(NARROWEST_WORDS * self.press.body().em())
        } else {
            self.cell_width()
        }
    }

    /// Coordinates grow a little with the room that the board has.
    fn diagram(&self, setup: Setup) -> Diagram {
        let points = (self.widest_board() / 8.0).floor().min(14.0).max(self.press.small().points);
        Diagram { roomy: false, ..Diagram::new(setup, Some(Style::new(points))) }
    }

    pub fn widest_board(&self) -> f32 {
        let cell = self.cell_width();
        WIDEST_BOARD.min(match self.density {
            Density { beside: true, .. } => cell - self.words_width() - 1.2 * self.press.gap(),
            // Two across could be larger still, but would leave no air round them.
            Density { across: 2, .. } if !self.press.large_print && cell > 75.0 => 0.84 * cell,
            _ => cell,
        })
    }

    pub fn is_legible(&self, board: f32) -> bool {
        let least = if self.density.is_large { LARGE_SPAN } else { least_span(self.press) };
        self.cells.iter().all(|cell| cell.diagram.span(board) >= least)
    }

    fn tallest(&self, part: impl Fn(&Cell) -> f32) -> f32 {
        self.cells.iter().map(part).fold(0.0, f32::max)
    }

    pub fn height(&self, board: f32) -> f32 {
        let gap = self.press.gap();
        let board = board + self.tallest(|cell| cell.diagram.excess_height());
        if self.density.beside {
            board.max(
                self.tallest(|cell| cell.heading.height + cell.task.height + cell.answer.height) + 1.5 * gap,
            )
        } else {
            let words = self.tallest(|cell| cell.heading.height) + self.tallest(|cell| cell.task.height);
            board + words + self.tallest(|cell| cell.answer.height) + 2.6 * gap
        }
    }

    /// The room at the right that a short row leaves.
    pub fn unused_width(&self) -> f32 {
        (self.density.across - self.cells.len()) as f32 * (self.cell_width() + self.gutter())
    }

    /// For a page that nobody writes on.
    pub fn remove_answer_lines(&mut self) {
        self.cells.iter_mut().for_each(|cell| cell.answer = Frame::default());
    }

    pub fn empty_cell_width(&self) -> Option<f32> {
        (self.cells.len() < self.density.across).then(|| self.cell_width())
    }

    pub fn draw(self, board: f32) -> Frame {
        self.draw_with(board, None)
    }

    /// With `last` in the first empty cell.
    pub fn draw_with(self, board: f32, last: Option<Frame>) -> Frame {
        let press = self.press;
        let gap = press.gap();
        let width = self.cell_width();

        let mut frame = Frame::new(self.width, self.height(board));
        let board_top = self.tallest(|cell| cell.heading.height) + 0.9 * gap;
        let task_top = board_top + board + self.tallest(|cell| cell.diagram.excess_height()) + 0.7 * gap;
        let gutter = self.gutter();
        for index in 1..self.cells.len() + usize::from(last.is_some()) {
            let divider = Path::line(Xy::ZERO, xy(0.0, frame.height)).stroked(Pen::FINE.dashed(0.7));
            frame.draw(xy((width + gutter) * index as f32 - gutter / 2.0, 0.0), divider);
        }
        let end = (width + gutter) * self.cells.len() as f32;
        for (index, cell) in self.cells.into_iter().enumerate() {
            let left = (width + gutter) * index as f32;
            let picture = press.draw(&cell.diagram, board);
            frame.put(xy(left, frame.height - cell.answer.height), cell.answer);
            if self.density.beside {
                frame.put(xy(left, 0.0), Frame::stack([cell.heading, cell.task], gap));
                frame.put(xy(left + width - board, 0.0), picture);
            } else {
                frame.put(xy(left, 0.0), cell.heading);
                frame.put(xy(left, board_top), picture.centred_in(width));
                frame.put(xy(left, task_top), cell.task);
            }
        }
        if let Some(last) = last {
            frame.height = frame.height.max(last.height);
            frame.put(xy(end, 0.0), last);
        }
        frame
    }
}

/// How many puzzles stand across a page and down it, and whether their words are beside their boards.
#[derive(Clone, Copy)]
pub struct Density {
    pub across: usize,
    pub down: usize,
    pub beside: bool,
    /// Whether its boards must be of large print's full size.
    pub is_large: bool,
}

impl Density {
    /// From the densest.
    const ALL: [Self; 7] = [
        Self::under(2, 3),
        Self::beside(2, 3),
        Self::under(2, 2),
        Self::beside(2, 2),
        Self::beside(1, 2),
        Self::under(1, 1),
        Self::beside(1, 1),
    ];

    /// Words in two languages need a wide column, so no two stand across with theirs beside them.
    const FOR_TWO_LANGUAGES: [Self; 5] =
        [Self::under(2, 2), Self::beside(1, 2), Self::under(2, 1), Self::under(1, 1), Self::beside(1, 1)];

    /// Too close for a whole page, but it keeps three puzzles of a lesson in one row.
    pub const THREE_ACROSS: Self = Self::under(3, 1);

    const LARGE: Self = Self { is_large: true, ..Self::under(1, 1) };

    /// With the words under each board.
    const fn under(across: usize, down: usize) -> Self {
        Self { across, down, beside: false, is_large: false }
    }

    const fn beside(across: usize, down: usize) -> Self {
        Self { beside: true, ..Self::under(across, down) }
    }

    /// Large print's own comes first, and the rest are for a page that cannot hold it.
    pub fn all_for(press: &Press) -> Vec<Self> {
        let usual: &[Self] =
            if press.wording.has_two_languages() { &Self::FOR_TWO_LANGUAGES } else { &Self::ALL };
        press.has_large_boards().then_some(Self::LARGE).into_iter().chain(usual.iter().copied()).collect()
    }

    pub fn per_page(self) -> usize {
        self.across * self.down
    }

    pub fn rows<'a>(
        self,
        press: &'a Press,
        puzzles: &[Puzzle],
        first: usize,
        width: f32,
    ) -> Vec<CellRow<'a>> {
        let row = |(index, row): (usize, &[Puzzle])| {
            CellRow::new(press, row, first + index * self.across, width, self)
        };
        puzzles.chunks(self.across).enumerate().map(row).collect()
    }

    /// A row of empty boards.
    pub fn spare_row(self, press: &Press, game: Game, width: f32) -> CellRow<'_> {
        let mut row = CellRow::new(press, &[], 0, width, self);
        for _ in 0..self.across {
            row.cells.push(Cell {
                diagram: row.diagram(Setup::empty(game)),
                heading: press.text(&say!(press, Key::OwnPuzzle), row.words_width()),
                task: Frame::default(),
                answer: Frame::default(),
            });
        }
        row
    }
}

/// The largest legible board, to a quarter of a mm, at which `fits` holds.
pub fn largest_board(rows: &[CellRow<'_>], fits: impl Fn(f32) -> bool) -> Option<f32> {
    let widest = rows.first()?.widest_board();
    let sizes = (0_u16..).map(|step| widest - 0.25 * f32::from(step));
    sizes.take_while(|&board| rows.iter().all(|row| row.is_legible(board))).find(|&board| fits(board))
}
