//! The library's jobs, for a worker to call. Requests and replies are JSON, and their TypeScript types are made from here.

mod catalogue;
mod figure;
mod files;
mod history;
mod made;
mod message;
mod play;

use std::ops::ControlFlow;

use pebblepress::{Context, MemoryFiles, Progress, Stage};
use ts_rs::{Config, TS};
use wasm_bindgen::prelude::*;

use message::{Reply, refusal};

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(stage: &str, done: usize, total: usize);
}

/// One call: the files that come with it, and any bytes that go back with its reply.
#[wasm_bindgen]
#[derive(Default)]
pub struct Call {
    files: MemoryFiles,
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Call {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: &str, bytes: Vec<u8>) {
        self.files = std::mem::take(&mut self.files).with(name, bytes);
    }

    pub fn bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }
}

impl Call {
    fn context(&self) -> Context<'_> {
        Context::default().files(&self.files).on_progress(&on_progress)
    }
}

/// Lists each call once, for the dispatcher and for the page's types.
macro_rules! calls {
    ($($name:literal = $function:path: $request:ty => $reply:ty,)+) => {
        #[wasm_bindgen]
        pub fn answer(call: &mut Call, name: &str, request: &str) -> Reply<String> {
            // By way of a value, so that an error names no line of JSON that the user never saw.
            let request: serde_json::Value = serde_json::from_str(request).map_err(refusal)?;
            match name {
                $($name => {
                    let reply: $reply = $function(call, serde_json::from_value::<$request>(request).map_err(refusal)?)?;
                    serde_json::to_string(&reply).map_err(refusal)
                })+
                _ => Err(refusal("there is no such call")),
            }
        }

        fn types_of_the_calls(config: &Config) -> String {
            let lines = [$(format!("{}: {{ request: {}; reply: {} }};", $name, <$request>::name(config), <$reply>::name(config))),+];
            format!("interface Calls {{\n{}\n}}", lines.join("\n"))
        }
    };
}

calls! {
    "make" = made::make: made::Wanted => made::Made,
    "read" = files::read: files::Offered => files::Read,
    "writeClass" = files::write_class: Vec<files::Pupil> => (),
    "writeHistory" = history::write: history::WholeHistory => (),
    "grids" = history::grids: history::WholeHistory => Vec<Option<history::Grid>>,
    "writeGrid" = history::write_grid: history::Grid => (),
    "setPosition" = figure::set_position: figure::PositionChange => String,
    "toggleMark" = figure::toggle_mark: figure::MarkChange => String,
    "scene" = play::scene: play::Viewpoint => play::Scene,
    "step" = play::step: play::Step => String,
    "hint" = play::hint: play::Table => Option<play::Advice>,
    "review" = play::review: play::Table => play::Review,
}

/// The text of a TypeScript module.
#[wasm_bindgen]
pub fn types() -> String {
    let config = &Config::new();
    let declarations = [
        figure::MarkChange::decl,
        figure::PositionChange::decl,
        files::Offered::decl,
        files::Pupil::decl,
        files::Read::decl,
        files::Sort::decl,
        history::Grid::decl,
        history::WholeHistory::decl,
        made::Board::decl,
        made::BoardPoint::decl,
        made::Bookmark::decl,
        made::DealtSheet::decl,
        made::WeeksSheet::decl,
        made::Format::decl,
        made::Made::decl,
        made::MadeDocument::decl,
        made::Wanted::decl,
        message::Message::decl,
        message::Piece::decl,
        play::Action::decl,
        play::Advice::decl,
        play::Computer::decl,
        play::Next::decl,
        play::Review::decl,
        play::Scene::decl,
        play::Step::decl,
        play::Table::decl,
        play::TurningPoint::decl,
        play::Viewpoint::decl,
        types_of_the_calls,
    ];
    declarations.map(|declaration| format!("export {}\n", declaration(config))).concat()
}

/// A busy worker hears no message, so the page cancels a job by ending the worker.
fn on_progress(progress: Progress) -> ControlFlow<()> {
    let stage = match progress.stage {
        Stage::Finding => "Finding puzzles",
        Stage::Proving => "Proving answers",
        Stage::LayingOut => "Laying out pages",
        Stage::Analysing => "Going through the game",
        _ => "Searching",
    };
    report_progress(stage, progress.done, progress.total);
    ControlFlow::Continue(())
}
