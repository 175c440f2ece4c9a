//! Boards, proved puzzles, lessons and diagrams for two African three-in-a-row games: shax and Shisima.
//!
//! Whatever the `pebblepress` program makes is a job. Build one, run it in a [`Context`], and write its [`Output`]
//! where you like. A job touches no file, terminal or clock, and serde can save and send it.
//!
//! ```
//! use pebblepress::{Context, Game, PageSetup, Paper, PuzzlesJob};
//!
//! let job = PuzzlesJob::new(Game::Shax).kind("win-in-2").seed(7).page(PageSetup::new().paper(Paper::Letter));
//! let output = job.run(&Context::default())?;
//! let [sheet, key] = output.documents() else { panic!() };
//! assert_eq!(key.name().to_str(), Some("shax-puzzles-answers.pdf"));
//! assert!(sheet.to_bytes()?.starts_with(b"%PDF"));
//! # Ok::<(), pebblepress::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | print new puzzles, or those missed in a game, for one pupil or a class | [`PuzzlesJob`], [`ClassListJob`] |
//! | keep a class's marks, and print its term | [`MarkGrid`], [`HistoryJob`] |
//! | prove or print a puzzle file | [`VerifyJob`], [`PrintJob`] |
//! | print a lesson, a unit of them, or a kit | [`LessonJob`], [`UnitJob`], [`KitJob`] |
//! | draw figures and replays | [`DiagramJob`], [`FigureListJob`] |
//! | solve a position, or play a game | [`SolveJob`], [`PlayJob`], [`Match`] |
//! | find where a game turned | [`AnalyseJob`] |
//! | make and use shax's solved tables | [`BuildTablesJob`], [`Tables`] |
//! | list or copy what is built in | [`Shelf`], [`BuiltIn`] |
//!
//! The parts are there too, for a caller that has values in hand:
//!
//! | To | Use |
//! |---|---|
//! | read a position and play from it | [`Position`], [`Move`] |
//! | solve it | [`solve`], [`irmaans`] |
//! | generate puzzles | [`Request`], [`generate()`] |
//! | verify them | [`Puzzle::prove`], [`verify`], [`PuzzleSet::from_yaml`] |
//! | lay out plain pages | [`worksheet`], [`answer_key`], [`kit()`], [`diagram()`] |
//! | write pages as PDF, SVG or PNG | [`Document`] |
//!
//! ```
//! use pebblepress::{Game, Move, PageOptions, Position, diagram, solve};
//!
//! let start = Position::start(Game::Shisima);
//! let position = start.play(Move::parse(Game::Shisima, "D-O")?)?;
//! assert_eq!(solve(&position, 6)?.win_in, Some(6));
//!
//! let svg = diagram(&position, &PageOptions::default())?.to_svg(0)?;
//! assert!(svg.contains("White is to move."));
//! # Ok::<(), pebblepress::Error>(())
//! ```
//!
//! The default feature `cli` adds the program. Without it, no terminal crate is built.

#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod art;
mod builder;
mod built_in;
mod chance;
mod draw;
mod error;
mod explain;
mod export;
mod figure;
mod game;
mod generate;
mod input;
mod job;
mod lesson;
pub mod limits;
mod markup;
mod millimetres;
mod pages;
mod progress;
mod proof;
mod puzzle;
mod roster;
mod search;
mod unit;
mod wording;

#[cfg(test)]
mod tests;

pub use art::{how_to_type, text_board, text_board_legend};
pub use draw::{Colour, Document};
pub use error::{Error, ErrorKind, Phrase, Piece, Place, Result, Setting};
pub use export::{Markup, is_our_output};
pub use figure::Show;
pub use figure::filled::Size;
pub use game::{Form, Game, Move, NoJare, Outcome, Point, Position, Side};
pub use generate::{Request, generate, ideas_on_offer};
pub use input::{Encoding, Extent, Length, read_lines};
pub use job::{
    AnalyseJob, Analysis, BoardChange, BoardMap, BuildNeeds, BuildTablesJob, BuiltIn, CheckPuzzlesJob,
    CheckTablesJob, ClassList, ClassListJob, Context, DiagramJob, Ending, FigureListJob, Files,
    FullBoardsJob, Hint, HistoryJob, HistorySheet, JudgedMove, KitJob, LessonJob, ListTablesJob, MappedPoint,
    MarkGrid, Match, MemoryFiles, MinePuzzlesJob, NamedDocument, Note, OpeningsJob, Output, PageOptions,
    PageSetup, PlayJob, PrintJob, PuzzlesJob, SheetOptions, Shelf, SolveJob, SolveReport, TableCounts,
    UnitJob, UnitSheet, Verified, VerifyJob, answer_key, board_in_words, diagram, idea_title, kit,
    move_in_words, position_in_words, rules_in_words, worksheet,
};
pub use pages::kit::PieceShape;
pub use pages::puzzles::{Answers, PerPage};
pub use pages::{Paper, PaperSize};
pub use progress::{Progress, Stage};
pub use puzzle::{Idea, Kind, Level, Pupil, Puzzle, PuzzleSet, verify};
pub use search::tables::{TableStore, Tables};
pub use search::{Irmaan, Solution, Strength, Value, irmaans, solve};
pub use wording::{Language, Languages};
