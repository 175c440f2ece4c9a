//! The library as a caller sees it.

mod front_ends;
mod games;
mod jobs;
mod layers;
mod play;
mod properties;
mod spoiled;
