//! Setting up a game to play.

use std::path::PathBuf;

use super::sources::Sources;
use super::{Context, Match, Note, conflict};
use crate::builder::builder;
use crate::error::{Result, Setting};
use crate::game::{Game, NoJare, Position};

builder! {
    /// Starts a [`Match`] from a position as it was typed, or goes on with a recorded game.
    PlayJob(game: Game) versioned by format {
        /// The position to begin from, if not the start.
        some position: String,
        /// A game record's file, or a built-in game, to go on with.
        some record: PathBuf,
        /// Shax's rule for a full board with no jare, unless the position or the record has its own.
        set no_jare: NoJare,
    }
}

impl PlayJob {
    /// A game between two people, and what they should be told first.
    pub fn run(&self, context: &Context<'_>) -> Result<(Match, Vec<Note>)> {
        let sources = Sources::new(context);
        let game = match (&self.record, &self.position) {
            (Some(_), Some(_)) => {
                return Err(conflict("a record has its own positions", Setting::Position, Setting::Record));
            }
            (Some(name), None) => {
                let (reading, text) = sources.record(name, self.game, self.no_jare)?;
                Match::resumed(reading, text)
            }
            (None, position) => {
                let start =
                    Position::parse_under(self.game, position.as_deref().unwrap_or("start"), self.no_jare)?;
                sources.check_rule(&start, self.no_jare);
                Match::new(start)
            }
        };
        Ok((game.with_tables(context.tables.clone()), sources.into_notes()))
    }
}
