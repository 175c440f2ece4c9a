//! The store: shax puzzles that the full tables have judged worth printing. It only proposes, and holds no answers.
//!
//! Its file opens with a line that names the format. Each shelf is then a line, `kind level idea count`, and that many
//! classes of position, of seven bytes each with the lowest first.

use std::sync::LazyLock;

use crate::error::{Error, Result};
use crate::game::Game;
use crate::puzzle::{Idea, Kind, Level};

const FIRST_LINE: &[u8] = b"pebblepress puzzle store 1\n";
const CLASS_BYTES: usize = 7;
/// An idea with fewer puzzles than this comes only when it is asked for, or its few would be on every sheet.
const PLENTY: usize = 25;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Store {
    pub shelves: Vec<Shelf>,
}

/// The puzzles of one kind, level and idea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub kind: Kind,
    pub level: Level,
    pub idea: Idea,
    pub classes: Vec<u64>,
}

impl Shelf {
    pub fn has_plenty(&self) -> bool {
        self.classes.len() >= PLENTY
    }
}

impl Store {
    pub fn built_in() -> Result<&'static Self> {
        static BUILT_IN: LazyLock<Option<Store>> =
            LazyLock::new(|| Store::read(include_bytes!("store.bin")).ok());
        BUILT_IN.as_ref().ok_or_else(|| Error::internal("the built-in store of puzzles is damaged"))
    }

    pub fn read(bytes: &[u8]) -> Result<Self> {
        let damaged = |fault: String| Error::input(fault).with_remedy("mine the puzzles again");
        let mut rest = bytes
            .strip_prefix(FIRST_LINE)
            .ok_or_else(|| damaged("this is not a store of puzzles in format 1".into()))?;
        let mut shelves = Vec::new();
        while !rest.is_empty() {
            let shelf = take_shelf(&mut rest);
            shelves.push(shelf.ok_or_else(|| damaged(format!("shelf {} is damaged", shelves.len() + 1)))?);
        }
        Ok(Self { shelves })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = FIRST_LINE.to_vec();
        for Shelf { kind, level, idea, classes } in &self.shelves {
            bytes.extend(format!("{kind} {level} {idea} {}\n", classes.len()).bytes());
            for class in classes {
                bytes.extend(&class.to_le_bytes()[..CLASS_BYTES]);
            }
        }
        bytes
    }
}

fn take_shelf(rest: &mut &[u8]) -> Option<Shelf> {
    let line_length = rest.iter().position(|&byte| byte == b'\n')?;
    let line = str::from_utf8(rest.split_off(..=line_length)?).ok()?;
    let [kind, level, idea, count] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let packed = rest.split_off(..count.parse::<usize>().ok()?.checked_mul(CLASS_BYTES)?)?;
    let class = |bytes: &[u8]| bytes.iter().rev().fold(0, |class, &byte| class << 8 | u64::from(byte));
    Some(Shelf {
        kind: Kind::parse(Game::Shax, kind).ok()?,
        level: level.parse().ok()?,
        idea: idea.parse().ok()?,
        classes: packed.chunks(CLASS_BYTES).map(class).collect(),
    })
}
