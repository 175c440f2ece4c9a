//! A request for each thing that we make, turned into named documents and notes; and a game in progress.
//! Files come through the caller's [`Files`], and nothing here touches a terminal or a clock.

mod analyse;
mod article;
mod board_map;
mod class_list;
mod command_line;
mod context;
mod diagram;
mod direct;
mod drawing;
mod english;
mod examples;
mod figure_list;
mod hint;
mod history;
mod json;
mod kit;
mod lesson;
mod live_game;
mod missed;
mod output;
mod page_setup;
mod plan;
mod play;
mod print;
mod printer;
mod puzzles;
mod sheet_options;
mod shelf;
mod solve;
mod solve_report;
mod sources;
mod tables;
mod unit;
mod unit_sheets;
mod web_pages;

pub use analyse::{AnalyseJob, Analysis, JudgedMove};
pub use board_map::{BoardChange, BoardMap, MappedPoint};
pub use class_list::{ClassList, ClassListJob};
pub use context::{Context, Files, MemoryFiles};
pub use diagram::DiagramJob;
pub use direct::{PageOptions, answer_key, diagram, kit, worksheet};
pub use english::{board_in_words, idea_title, move_in_words, position_in_words, rules_in_words};
pub use figure_list::FigureListJob;
pub use hint::Hint;
pub use history::{HistoryJob, HistorySheet, MarkGrid};
pub use kit::KitJob;
pub use lesson::LessonJob;
pub use live_game::{Ending, Match};
pub use output::{NamedDocument, Note, Output};
pub use page_setup::PageSetup;
pub use play::PlayJob;
pub use print::{PrintJob, Verified, VerifyJob};
pub use puzzles::PuzzlesJob;
pub use sheet_options::SheetOptions;
pub use shelf::{BuiltIn, Shelf};
pub use solve::SolveJob;
pub use solve_report::SolveReport;
pub use tables::{
    BuildNeeds, BuildTablesJob, CheckPuzzlesJob, CheckTablesJob, FullBoardsJob, ListTablesJob,
    MinePuzzlesJob, OpeningsJob, TableCounts,
};
pub use unit::UnitJob;
pub use unit_sheets::UnitSheet;

#[cfg(test)]
pub(crate) use {
    examples::worked_examples, history::History, history::Run, sheet_options::Medium, sources::Sources,
};

use crate::error::{Error, Setting, phrase};

/// Two settings that a job cannot honour together.
fn conflict(what: &str, one: Setting, other: Setting) -> Error {
    Error::input(what).with_remedy(phrase!["leave out ", one, " or ", other])
}
