//! The library as a caller sees it.

mod games;
mod layers;
mod properties;
mod spoiled;
