//! Swaps chosen puzzles of a set for others like them.

use super::turn::vary_answer;
use super::{Generated, Past, Request, generate_after};
use crate::error::{Error, Place, Result, Setting};
use crate::game::Position;
use crate::progress::Watch;
use crate::puzzle::{Pupil, Puzzle, PuzzleSet, Sheets};

/// Keeps the searches of the swaps apart from those of a history's runs.
const FIRST_STREAM: u64 = 1 << 16;

/// `numbers` count from 1 through all the sheets, and one that is repeated is swapped again. The new puzzle has the
/// old one's kind and level. Pupils who share the sheet all get it, and no other puzzle changes.
pub fn swap(
    mut generated: Generated<PuzzleSet>,
    numbers: &[usize],
    past: &Past,
    request: &Request,
    watch: Watch<'_>,
) -> Result<Generated<PuzzleSet>> {
    let puzzles = &mut generated.made.puzzles;
    let mut rejected: Vec<Position> = Vec::new();
    for (turn, &number) in (0..).zip(numbers) {
        let Some(index) = number.checked_sub(1).filter(|&index| index < puzzles.len()) else {
            let error = Error::input(format!("there is no puzzle {number}"));
            return Err(error
                .with_remedy(format!("choose from 1 to {}", puzzles.len()))
                .at(Place::Setting(Setting::Swap)));
        };
        let old = puzzles[index].clone();
        rejected.push(old.position());
        let sheet = index / request.count;
        let sheets: Vec<&[Puzzle]> = puzzles.chunks(request.count).collect();
        let sharers: Vec<usize> = (0..sheets.len()).filter(|&other| sheets[other] == sheets[sheet]).collect();
        let positions = || puzzles.iter().map(Puzzle::position);
        let mut exclude = request.exclude.clone();
        let neighbours = positions().skip(sheet * request.count).take(request.count);
        exclude.extend(neighbours.filter(|position| position.class() != old.position().class()));
        // Other sheets' puzzles come before the pupil's own past, so where the supply is short they are used first.
        let pasts = sharers.iter().flat_map(|&sharer| past.of(sharer).iter().copied());
        let met = positions().chain(pasts).chain(rejected.clone());
        let one = Request {
            kinds: vec![old.kind()],
            ideas: old.idea().into_iter().filter(|idea| request.ideas.contains(idea)).collect(),
            count: 1,
            exclude,
            ..Request::new(request.game, request.seed)
        };
        let runs = FIRST_STREAM * (turn + 1) + past.runs;
        let its_past = Past { met: vec![met.collect()], runs, ..Past::default() };
        let taker = Sheets::Pupils(vec![Pupil { level: Some(old.level()), ..Pupil::default() }]);
        let mut new = generate_after(&its_past, &one, taker, watch)?;
        puzzles[index] = new.made.puzzles.remove(0);
        let its_sheet = &mut puzzles[sheet * request.count..][..request.count];
        vary_answer(its_sheet, index % request.count, &its_past.met[0])?;
        for sharer in sharers {
            puzzles[sharer * request.count + index % request.count] = puzzles[index].clone();
        }
        generated.plainer += new.plainer;
    }
    Ok(generated)
}
