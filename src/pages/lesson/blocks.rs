//! Lays a lesson's blocks out, numbering its questions and puzzles in one series.

use super::fitting::{Fit, Shared};
use super::large;
use super::words::{glossary_entry, paragraphs};
use crate::draw::{Flow, Frame, Seat};
use crate::error::{Error, Result, Setting, phrase};
use crate::figure::filled::Figure;
use crate::lesson::filled::{Block, Lesson, Question};
use crate::markup::bold;
use crate::wording::Key;

use crate::pages::binding::Area;
use crate::pages::figure::{self, story_grid, story_list};
use crate::pages::puzzles::cell::{CellRow, Density, WIDEST_COLUMN, largest_board};
use crate::pages::puzzles::{key, strip};
use crate::pages::{Press, say};
use crate::puzzle::Puzzle;

/// Figures as a share of their usual size.
const FULL_SIZE: f32 = 1.0;
const ANSWER_SIZE: f32 = 0.8;
/// In ems: the distance across each board of an answer that is played out.
const ANSWER_SPAN: f32 = 7.6;
/// In mm.
const USUAL_FIGURE: f32 = 52.0;
const LINES_IN_A_COLUMN: usize = 2;
const ANSWERS_ACROSS: usize = 3;
/// As large print's type is to the usual.
const LARGE_PRINT_FIGURES: f32 = 1.64;

/// Something numbered, which the teacher's notes answer.
pub enum Task<'a> {
    Question(&'a Question),
    Puzzle(&'a Puzzle),
}

pub fn tasks<'a>(lesson: &'a Lesson, blocks: &'a [Block]) -> Vec<Task<'a>> {
    let mut tasks = Vec::new();
    for block in blocks {
        match block {
            Block::Question(question) => tasks.push(Task::Question(question)),
            Block::Puzzles(index) => tasks.extend(lesson.puzzles[*index].iter().map(Task::Puzzle)),
            _ => {}
        }
    }
    tasks
}

pub struct Writer<'a, 'b> {
    press: &'a Press,
    area: &'a Area,
    lesson: &'b Lesson,
    fit: Fit,
    /// Whether it is for a pupil who has large print, so that each board has a row of its own.
    pub is_large: bool,
    pub flow: Flow,
    pub tasks: Vec<Task<'b>>,
}

impl<'a, 'b> Writer<'a, 'b> {
    pub fn new(press: &'a Press, area: &'a Area, lesson: &'b Lesson, fit: Fit) -> Self {
        Self {
            press,
            area,
            lesson,
            fit,
            is_large: press.large_print,
            flow: Flow::default(),
            tasks: Vec::new(),
        }
    }

    /// What is `shared` is left to the pages for pairs, and these say so.
    pub fn add_all(&mut self, blocks: &'b [Block], shared: Shared) -> Result<()> {
        for (index, block) in blocks.iter().enumerate() {
            if shared.has(block) {
                self.add_pointer(block);
            } else {
                self.add(block)?;
            }
            // Text that introduces pictures stays with them.
            if matches!(
                (block, blocks.get(index + 1)),
                (Block::Text(_), Some(Block::Diagrams(_) | Block::Puzzles(_) | Block::Game(..)))
            ) {
                self.flow.keep();
            }
        }
        Ok(())
    }

    /// The blocks that a pair shares, under the numbers that they have in the whole lesson.
    pub fn add_shared(&mut self, blocks: &'b [Block], shared: Shared) -> Result<()> {
        if shared == Shared::Everything {
            return self.add_all(blocks, Shared::Nothing);
        }
        for block in blocks {
            match block {
                Block::Puzzles(index) if shared.has(block) => {
                    self.add_puzzles(&self.lesson.puzzles[*index], false)?
                }
                _ if shared.has(block) => self.add(block)?,
                _ => self.tasks.extend(tasks(self.lesson, std::slice::from_ref(block))),
            }
        }
        Ok(())
    }

    /// Where to find a block that is shared, and room for its answers.
    fn add_pointer(&mut self, block: &'b Block) {
        let press = self.press;
        let gap = press.gap();
        let width = self.area.width;
        let Block::Puzzles(index) = block else {
            self.flow.add(0.8 * gap, press.text(&bold(&say!(press, Key::PairsGame)), width));
            return;
        };
        self.flow.add(0.8 * gap, press.text(&bold(&say!(press, Key::PairsPuzzles)), width)).keep();
        for row in self.lesson.puzzles[*index].chunks(ANSWERS_ACROSS) {
            let column = (width + gap) / ANSWERS_ACROSS as f32 - gap;
            let blank = |number: usize| {
                let badge = press.number_badge(number);
                let line = press.writing_line(column - badge.width - 0.5 * gap);
                Frame::row([badge, line], 0.5 * gap, Seat::FOOT)
            };
            let blanks = (self.tasks.len() + 1..).take(row.len()).map(blank);
            self.flow.add(0.0, Frame::row(blanks, gap, Seat::FOOT));
            self.tasks.extend(row.iter().map(Task::Puzzle));
        }
    }

    /// Above a question, a box or a row of puzzles.
    fn air(&self) -> f32 {
        self.press.gap() * if self.fit.is_close { 1.1 } else { 2.2 }
    }

    fn add(&mut self, block: &'b Block) -> Result<()> {
        let press = self.press;
        let gap = self.press.gap();
        let width = self.area.width;
        match block {
            Block::Heading(text) => {
                self.flow.bookmark(text.clone());
                let above = if self.fit.is_close { 1.1 } else { 2.6 };
                self.flow.add(above * gap, press.typesetter.paragraph(text, press.heading(), width)).keep();
            }
            Block::Text(text) => self.add_paragraphs(text),
            Block::Note(text) => {
                let panel = press.panel(text, width);
                if panel.height <= self.area.height / 2.0 {
                    self.flow.add(self.air(), panel);
                } else {
                    self.add_paragraphs(text);
                }
            }
            Block::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.flow.add_lines(0.6 * gap, press.bullet(item, width)).keep_ends(index, items.len());
                }
            }
            Block::Timings(steps) => {
                let label = |minutes: u64| {
                    press.typesetter.label(&say!(press, Key::MinutesShort, n = minutes), press.body().bold())
                };
                let indent =
                    steps.iter().map(|(minutes, _)| label(*minutes).width).fold(0.0, f32::max) + 1.5 * gap;
                let mut table = Flow::default();
                for (minutes, text) in steps {
                    table.add_lines(0.8 * gap, press.hanging(label(*minutes), indent, text, width));
                }
                if press.large_print {
                    self.flow.append(0.8 * gap, table);
                } else {
                    self.flow.append_whole(0.8 * gap, table);
                }
            }
            Block::Diagrams(figures) if self.is_large => {
                for figure in figures {
                    self.flow.append(1.5 * gap, large::figure(press, self.area, Flow::default(), figure));
                }
            }
            Block::Diagrams(figures) => {
                for row in self.figure_rows(figures, width, FULL_SIZE) {
                    self.flow.add(1.5 * gap, row);
                }
            }
            Block::Question(question) => {
                self.tasks.push(Task::Question(question));
                self.add_question(self.tasks.len(), question);
            }
            Block::Puzzles(index) => self.add_puzzles(&self.lesson.puzzles[*index], true)?,
            Block::Glossary(entries) => {
                for entry in entries {
                    self.flow.add_lines(0.5 * gap, press.lines(&glossary_entry(press, entry), width));
                }
            }
            Block::Game(story) if self.is_large => {
                self.flow.append(1.5 * gap, large::story(press, self.area, story))
            }
            Block::Game(story) => match self.fit.largest_figure.filter(|_| self.is_in_a_column()) {
                Some(size) => self.flow.append(gap, story_list(press, story, size, width)),
                None => self.flow.append(1.5 * gap, story_grid(press, story, width)),
            },
            Block::Rules => {
                let rules = press
                    .rules_across(self.lesson.game, width)?
                    .map_or_else(|| press.rules_down(self.lesson.game, width, 7.0 * press.body().em()), Ok)?;
                self.flow.append(gap, rules);
            }
            // A break that suits the usual layout would only strand things in large print or in two languages.
            Block::PageBreak
                if press.large_print || press.wording.has_two_languages() || self.area.height < 200.0 => {}
            Block::PageBreak if self.fit.is_close => {}
            Block::PageBreak => self.flow.new_page(),
        }
        Ok(())
    }

    fn add_paragraphs(&mut self, text: &str) {
        for paragraph in paragraphs(text) {
            let mut lines = Flow::default();
            lines.add_lines(0.0, self.press.lines(&paragraph, self.area.width));
            // A page break must not part a paragraph from its translation.
            if self.press.wording.has_two_languages() {
                self.flow.append_whole(0.8 * self.press.gap(), lines);
            } else {
                self.flow.append(0.8 * self.press.gap(), lines);
            }
        }
    }

    /// A figure's own size, or the usual one times `scale`.
    fn figure_width(&self, figure: &Figure, scale: f32) -> f32 {
        let usual = match figure.view.size {
            Some(size) if size.pixels().is_none() => size.mm(),
            _ => USUAL_FIGURE * scale,
        };
        if self.press.large_print {
            return usual.max(USUAL_FIGURE * scale) * LARGE_PRINT_FIGURES;
        }
        self.fit.largest_figure.map_or(usual, |largest| usual.min(largest))
    }

    /// There a question's words stand over its figure, and its lines beside that.
    fn is_in_a_column(&self) -> bool {
        self.fit.is_close && !self.press.large_print && self.area.width < WIDEST_COLUMN
    }

    /// Figures in even rows, shrunk a little if that saves a row.
    fn figure_rows(&self, figures: &[Figure], width: f32, scale: f32) -> Vec<Frame> {
        let gutter = self.press.gap() * if self.is_in_a_column() { 0.5 } else { 2.0 };
        let wanted =
            figures.iter().map(|figure| self.figure_width(figure, scale)).fold(0.0, f32::max).min(width);
        let has_no_labels = figures.iter().all(|figure| figure.view.hide_labels);
        let least = wanted * if has_no_labels && self.is_in_a_column() { 0.6 } else { 0.75 };
        let most = (((width + gutter) / (least + gutter)) as usize).max(1);
        let columns = figures.len().div_ceil(figures.len().div_ceil(most).max(1)).max(1);
        let column = (width + gutter) / columns as f32 - gutter;
        // All the rows leave room on their page for the question and its lines.
        let share = if self.press.large_print { 0.72 } else { 0.62 };
        let row_height = share * self.area.height / figures.len().div_ceil(columns).clamp(1, 2) as f32;
        let wanted = if self.is_in_a_column() {
            wanted
        } else {
            wanted.min(row_height - 3.6 * self.press.body().em())
        };
        let row = |row: &[Figure]| {
            let cells = row.iter().map(|figure| figure::draw(self.press, figure, wanted.min(column), column));
            Frame::row(cells, gutter, Seat::TOP).centred_in(width)
        };
        figures.chunks(columns).map(row).collect()
    }

    /// A question or its answer: one figure stands beside the text, several under it.
    fn add_numbered(&mut self, number: usize, text: &str, figures: &[Figure], lines: usize, scale: f32) {
        let press = self.press;
        let gap = self.press.gap();
        let width = self.area.width;
        let badge = press.number_badge(number);
        let indent = badge.width + gap * if self.is_in_a_column() { 0.6 } else { 1.2 };
        let indented = |frame: Frame| Frame::row([Frame::new(indent, 0.0), frame], 0.0, Seat::TOP);
        let mut item = Flow::default();
        if let [only] = figures {
            let size =
                self.figure_width(only, scale).min(if press.large_print { width / 2.0 } else { width });
            if self.is_in_a_column() && lines > 0 {
                let figure = figure::draw(press, only, size, size);
                let line = indented(press.writing_line(width - size - indent - gap));
                let lines =
                    std::iter::repeat_n(line.clone(), lines.min((figure.height / line.height) as usize));
                item.add_lines(0.0, press.hanging(badge, indent, text, width));
                item.add(0.3 * gap, Frame::spread(Frame::stack(lines, 0.0), figure, width, Seat::TOP));
                self.flow.append_whole(self.air(), item);
                return;
            }
            let beside = width - size - gap * if self.is_in_a_column() { 1.0 } else { 3.0 };
            let least_ems = if press.large_print || self.is_in_a_column() { 13.0 } else { 16.0 };
            if beside >= least_ems * press.body().em() {
                let writing = std::iter::repeat_n(indented(press.writing_line(beside - indent)), lines);
                let words = Frame::stack(
                    press.hanging(badge.clone(), indent, text, beside).into_iter().chain(writing),
                    0.0,
                );
                if words.height <= 0.6 * self.area.height {
                    self.flow.add(
                        self.air(),
                        Frame::spread(words, figure::draw(press, only, size, size), width, Seat::TOP),
                    );
                    return;
                }
            }
        }
        item.add_lines(0.0, press.hanging(badge, indent, text, width));
        let rows = self
            .figure_rows(figures, width, scale)
            .into_iter()
            .map(|row| (if self.is_in_a_column() { 0.3 * gap } else { gap }, row));
        let lines = if self.fit.has_two_columns { lines.min(LINES_IN_A_COLUMN) } else { lines };
        let writing = std::iter::repeat_n((0.0, indented(press.writing_line(width - indent))), lines);
        // As much as a page holds stays with the words, with room for a heading over them. The rest runs on.
        let mut room = self.area.height - 3.0 * press.heading().line_height();
        if self.is_in_a_column() {
            room /= 3.0;
        }
        let mut rest = Flow::default();
        for (above, part) in rows.chain(writing) {
            let fits = rest.height() == 0.0 && item.height() + above + part.height <= room;
            if fits { &mut item } else { &mut rest }.add(above, part);
        }
        self.flow.append_whole(self.air(), item);
        self.flow.append(if self.is_in_a_column() { 0.0 } else { gap }, rest);
    }

    fn add_puzzles(&mut self, puzzles: &'b [Puzzle], has_answer_lines: bool) -> Result<()> {
        let press = self.press;
        let area = self.area;
        let first = self.tasks.len() + 1;
        let largest = match (press.has_large_boards(), press.large_print) {
            (true, _) => area.width,
            (false, true) => 100.0,
            (false, false) => 66.0,
        };
        // Here puzzles share their page with other things, so the lowest rows come first.
        let mut densities = Density::all_for(press);
        densities.sort_by_key(|density| (!density.is_large, !(density.beside && density.across > 1)));
        let suits = |density: &Density| density.across <= puzzles.len();
        let in_threes =
            (puzzles.len().is_multiple_of(3) && !press.large_print).then_some(Density::THREE_ACROSS);
        let fitting = in_threes.into_iter().chain(densities).filter(suits).find_map(|density| {
            let mut rows = density.rows(press, puzzles, first, area.width);
            if !has_answer_lines {
                rows.iter_mut().for_each(CellRow::remove_answer_lines);
            }
            let board = largest_board(&rows, |board| {
                let is_the_least = rows.iter().any(|row| !row.is_legible(board - 0.5));
                let fits = board <= largest && rows.iter().all(|row| row.height(board) <= area.height);
                fits && (is_the_least || !(self.is_in_a_column() || density.is_large))
            })?;
            Some((rows, board))
        });
        if let Some((rows, board)) = fitting {
            for row in rows {
                self.flow.add(self.air(), row.draw(board));
            }
        } else if !puzzles.is_empty() {
            return Err(Error::input("a puzzle does not fit this paper at a readable size")
                .with_remedy(phrase!["use a larger ", Setting::Paper]));
        }
        self.tasks.extend(puzzles.iter().map(Task::Puzzle));
        Ok(())
    }

    pub fn add_question(&mut self, number: usize, question: &Question) {
        if self.is_large {
            self.flow.append(self.air(), large::question(self.press, self.area, number, question));
        } else {
            self.add_numbered(number, &question.text, &question.diagrams, question.lines, FULL_SIZE);
        }
    }

    pub fn add_answer(&mut self, number: usize, question: &Question) {
        let press = self.press;
        let answer = question.answer.clone().unwrap_or_else(|| say!(press, Key::AnswersVary));
        self.add_numbered(number, &answer, &question.answer_diagrams, 0, ANSWER_SIZE);
        if let Some((start, moves)) = &question.answer_moves {
            self.flow.keep();
            for row in strip::rows(press, &strip::line_steps(*start, moves), ANSWER_SPAN, self.area.width) {
                self.flow.add(0.7 * press.gap(), row);
            }
        }
    }

    pub fn add_answers(&mut self) {
        let tasks = &std::mem::take(&mut self.tasks);
        let press = self.press;
        let width = self.area.width;
        let puzzles: Vec<Puzzle> = tasks
            .iter()
            .filter_map(|task| if let Task::Puzzle(puzzle) = task { Some((*puzzle).clone()) } else { None })
            .collect();
        let notes = std::mem::take(&mut self.flow);
        if !tasks.is_empty() {
            press.add_heading(&mut self.flow, &say!(press, Key::Answers), width);
        }
        let is_played_out =
            |task: &Task<'_>| matches!(task, Task::Question(Question { answer_moves: Some(_), .. }));
        let preamble = match &puzzles[..] {
            [] => tasks.iter().any(is_played_out).then(|| say!(press, Key::KeyMarks)),
            puzzles => Some(key::preamble(press, puzzles)),
        };
        if let Some(preamble) = preamble {
            self.flow.add_lines(0.8 * press.gap(), press.lines(&preamble, width)).keep();
        }
        for (number, task) in (1..).zip(tasks) {
            match task {
                Task::Puzzle(puzzle) => key::add_entry(press, self.area, &mut self.flow, number, puzzle),
                Task::Question(question) => self.add_answer(number, question),
            }
        }
        // The answers share one page if they can, so that it can be taken round the room.
        let answers = std::mem::replace(&mut self.flow, notes);

        self.flow.bookmark(say!(press, Key::Answers));
        if answers.height() <= self.area.height {
            self.flow.append_whole(2.6 * press.gap(), answers);
        } else {
            self.flow.append(2.6 * press.gap(), answers);
        }
    }
}
