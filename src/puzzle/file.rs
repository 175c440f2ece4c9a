//! The puzzle file: reading its claims, and writing a proved set.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::{Claim, Idea, Kind, Pupil, Puzzle, PuzzleSet, SavedPupil, Sheets};
use crate::error::{At, Error, Place, Result};
use crate::game::{Game, Move, Position};
use crate::input::{FORMAT, Fields, Node, Yaml, to_yaml};
use crate::limits;
use crate::progress::{Stage, Watch};

/// A costly proof holds about 100 MB, so only this many run at once.
const PROOFS_AT_ONCE: usize = 4;

#[derive(Default, Serialize)]
struct SavedSet {
    format: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(rename = "printed-with", skip_serializing_if = "BTreeMap::is_empty")]
    printed_with: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    versions: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pupils: Vec<PupilOrName>,
    puzzles: Vec<SavedPuzzle>,
}

/// A pupil with no needs of their own is saved as a name alone.
#[derive(Serialize)]
#[serde(untagged)]
enum PupilOrName {
    Name(String),
    Pupil(SavedPupil),
}

impl From<&Pupil> for PupilOrName {
    fn from(pupil: &Pupil) -> Self {
        if *pupil == pupil.name.as_str().into() {
            Self::Name(pupil.name.clone())
        } else {
            Self::Pupil(pupil.into())
        }
    }
}

#[derive(Serialize)]
struct SavedPuzzle {
    game: Game,
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    idea: Option<Idea>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caption: Option<String>,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answer: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<String>,
}

impl SavedPuzzle {
    fn new(kind: Kind, position: Position, answer: &[Move], line: &[Move]) -> Self {
        let written = |moves: &[Move]| moves.iter().map(Move::to_string).collect();
        Self {
            game: position.game(),
            kind,
            idea: None,
            caption: None,
            position: position.to_string(),
            played: None,
            answer: written(answer),
            line: written(line),
        }
    }
}

impl PuzzleSet {
    /// Reads the text of a puzzle file and proves every puzzle in it.
    pub fn from_yaml(yaml: &str) -> Result<Self> {
        PuzzleFile::parse(yaml)?.prove()
    }

    /// The text of a puzzle file.
    pub fn to_yaml(&self) -> String {
        with_moves_across(&to_yaml(&saved_set(self)))
    }
}

/// Indents each puzzle, and keeps each list of moves on its key's line, as people write them.
fn with_moves_across(yaml: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in yaml.lines() {
        match (line.strip_prefix("  - "), lines.last_mut()) {
            (Some(first), Some(key)) if key.ends_with(':') => *key += &format!(" [{first}]"),
            (Some(next), Some(list)) => list.insert_str(list.len() - 1, &format!(", {next}")),
            _ if line.starts_with(['-', ' ']) => lines.push(format!("  {line}")),
            _ => lines.push(line.into()),
        }
    }
    lines.join("\n") + "\n"
}

fn saved_set(set: &PuzzleSet) -> SavedSet {
    let puzzle = |puzzle: &Puzzle| SavedPuzzle {
        idea: puzzle.idea(),
        caption: puzzle.caption.clone(),
        played: puzzle.played.map(|played| played.to_string()),
        ..SavedPuzzle::new(puzzle.kind, puzzle.position, &puzzle.answer, puzzle.line())
    };
    let mut saved = SavedSet {
        format: FORMAT,
        title: set.title.clone(),
        description: set.description.clone(),
        seed: set.seed,
        printed_with: set.printed_with.clone(),
        puzzles: set.puzzles.iter().map(puzzle).collect(),
        ..SavedSet::default()
    };
    match &set.sheets {
        Sheets::One => {}
        Sheets::Versions(count) => saved.versions = Some(*count),
        Sheets::Pupils(pupils) => saved.pupils = pupils.iter().map(PupilOrName::from).collect(),
    }
    saved
}

impl Claim {
    /// Reads one item of a `puzzles` list. A lesson supplies the game itself.
    pub fn read(node: Node<'_>, game: Option<Game>) -> Result<Self> {
        let fields =
            node.fields(&["game", "kind", "idea", "caption", "position", "played", "answer", "line"])?;
        let game = match game {
            Some(game) if !fields.has("game") => game,
            _ => fields.need("game")?.read(str::parse)?,
        };
        let kind = fields.need("kind")?.read(|text| Kind::parse(game, text))?;
        let position = fields.need("position")?.read(|text| Position::parse(game, text))?;
        let legal_move = |text: &str| {
            let played = Move::parse(game, text)?;
            position.play(played).map(|_| played)
        };
        let caption = |text: &str| {
            limits::at_most(text.chars().count(), limits::TITLE_CHARS, "characters in a caption")?;
            Ok(text.to_string())
        };
        Ok(Self {
            kind,
            position,
            caption: fields.read("caption", caption)?.filter(|caption| !caption.trim().is_empty()),
            played: fields.read("played", legal_move)?,
            answer: fields.get("answer").map(|_| read_moves(&fields, "answer", game)).transpose()?,
            line: read_moves(&fields, "line", game)?,
            idea: fields.read("idea", str::parse)?,
        })
    }

    /// The claim as it reads back from its written form, so that what is proved is what a file would hold.
    pub fn reread(&self) -> Result<Self> {
        let answer = self.answer.as_deref().unwrap_or_default();
        let puzzles = vec![SavedPuzzle::new(self.kind, self.position, answer, &self.line)];
        let mut file =
            PuzzleFile::parse(&to_yaml(&SavedSet { format: FORMAT, puzzles, ..SavedSet::default() }))?;
        Ok(file.claims.remove(0))
    }
}

/// A list of moves. One item may hold several, as in `line: b6-d6 d3-d2`, and `...` may end it.
fn read_moves(fields: &Fields<'_>, key: &str, game: Game) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    for item in fields.list(key, limits::GIVEN_MOVES)? {
        moves.extend(item.read(|text| {
            let more = crate::game::read_moves(game, text)?;
            limits::at_most(moves.len() + more.len(), limits::GIVEN_MOVES, "moves")?;
            Ok(more)
        })?);
    }
    Ok(moves)
}

/// A puzzle file, read but not proved.
pub struct PuzzleFile {
    /// Everything but the puzzles.
    pub heading: PuzzleSet,

    pub claims: Vec<Claim>,
}

impl PuzzleFile {
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(&Yaml::parse(text)?)
    }

    pub fn read(yaml: &Yaml) -> Result<Self> {
        let fields =
            yaml.fields(&["title", "description", "seed", "printed-with", "versions", "pupils", "puzzles"])?;
        let list = fields.need("puzzles")?;
        let read = |(number, node): (usize, Node<'_>)| Claim::read(node, None).at(Place::puzzle(number));
        let claims: Vec<Claim> =
            (1..).zip(list.list(limits::PUZZLES, "puzzles")?).map(read).collect::<Result<_>>()?;
        let sheets = read_sheets(&fields)?;
        if claims.is_empty() {
            return Err(
                list.refuse("there are no puzzles", "add one, with its `game`, `kind` and `position`")
            );
        }
        if !claims.len().is_multiple_of(sheets.count()) {
            let uneven = Error::input(format!(
                "{} puzzles cannot be shared equally among {} sheets",
                claims.len(),
                sheets.count()
            ));
            return Err(
                list.blame(uneven.with_remedy("add or remove puzzles, or leave out `pupils` and `versions`"))
            );
        }
        let heading = PuzzleSet {
            title: fields.text("title")?,
            description: fields.text("description")?,
            seed: fields.number("seed", 0..=u64::MAX)?,
            printed_with: read_settings(&fields)?,
            sheets,
            ..PuzzleSet::default()
        };
        Ok(Self { heading, claims })
    }

    /// Proves every claim. The outer error means that the caller cancelled.
    pub fn verdicts(&self, watch: Watch<'_>) -> Result<Vec<Result<Puzzle>>> {
        let tally = watch.begin(Stage::Proving, self.claims.len())?;
        let prove = |claim: &Claim| {
            tally.check()?;
            let verdict = claim.prove();
            tally.step()?;
            Ok(verdict)
        };
        let has_spare_threads = rayon::current_num_threads() > PROOFS_AT_ONCE;
        let least_share = if has_spare_threads { self.claims.len().div_ceil(PROOFS_AT_ONCE) } else { 1 };
        self.claims.par_iter().with_min_len(least_share).map(prove).collect()
    }

    /// The proved set, or the first puzzle that fails.
    pub fn prove(self) -> Result<PuzzleSet> {
        let mut puzzles = Vec::new();
        for (number, verdict) in (1..).zip(self.verdicts(Watch::NOBODY)?) {
            puzzles.push(verdict.at(Place::puzzle(number))?);
        }
        Ok(PuzzleSet { puzzles, ..self.heading })
    }
}

fn read_settings(fields: &Fields<'_>) -> Result<BTreeMap<String, String>> {
    let mut settings = BTreeMap::new();
    for (name, value) in fields.get("printed-with").map(Node::pairs).transpose()?.unwrap_or_default() {
        settings.insert(name.text()?.into(), value.text()?.into());
    }
    Ok(settings)
}

fn read_pupil(node: Node<'_>) -> Result<Pupil> {
    if !node.is_map() {
        return Ok(node.text()?.into());
    }
    Pupil::read(&node.fields(&Pupil::KEYS)?)
}

fn read_sheets(fields: &Fields<'_>) -> Result<Sheets> {
    let pupils: Vec<Pupil> =
        fields.list("pupils", limits::PUPILS)?.into_iter().map(read_pupil).collect::<Result<_>>()?;
    let versions = fields.number("versions", 1..=limits::PUPILS as u64)?;
    if !pupils.is_empty() {
        if let Some(versions) = fields.get("versions") {
            versions.remark("`versions` has no effect: each of the `pupils` has a sheet");
        }
        return Ok(Sheets::Pupils(pupils));
    }
    Ok(versions.map_or(Sheets::One, |count| Sheets::Versions(count as usize)))
}

/// Proves each puzzle in the text of a puzzle file. The outer error means that the file is unreadable.
///
/// ```
/// let verdicts = pebblepress::verify(
///     "puzzles:
///        - game: shisima
///          kind: win-in-1
///          position: start",
/// )?;
/// assert_eq!(verdicts[0].as_ref().unwrap_err().kind(), pebblepress::ErrorKind::Unsound);
/// # Ok::<(), pebblepress::Error>(())
/// ```
pub fn verify(yaml: &str) -> Result<Vec<Result<Puzzle>>> {
    PuzzleFile::parse(yaml)?.verdicts(Watch::NOBODY)
}
