//! The marks that a user writes.

use super::Draft;
use crate::art::{Mark, MarkStyle};
use crate::error::{Error, Result, quoted};
use crate::game::{Game, Move, Point, Pointer, Points, joined, read_moves};
use crate::input::named_enum;
use crate::{input, limits};

named_enum! {
    /// Each is a key of a figure in a file.
    pub enum MarkKind as "mark" {
        Arrow = "arrows",
        Ring = "rings",
        Cross = "crosses",
        Letter = "letters",
        Outline = "outlines",
        Mirror = "mirrors",
        LastMove = "last-move",
    }
}

fn points(game: Game, text: &str) -> Result<Vec<Point>> {
    input::fold(text)
        .split([' ', ',', '-'])
        .filter(|name| !name.is_empty())
        .map(|name| Point::parse(game, name))
        .collect()
}

impl Draft {
    /// Adds marks as a user wrote them. Several of one kind may stand in one text, parted by commas.
    pub fn mark(&mut self, kind: MarkKind, text: &str) -> Result<()> {
        // An outline's commas part its points.
        let has_parts = text.contains('/') && kind != MarkKind::Outline;
        for part in if has_parts { text.split(',').collect() } else { vec![text] } {
            let (what, style) = split_style(kind, part)?;
            let marks = self.read_marks(kind, what)?;
            if style != MarkStyle::default() {
                self.styles.extend(marks.iter().map(|mark| (mark.clone(), style)));
            }
            self.marks.extend(marks);
            limits::at_most(self.marks.len(), limits::MARKS, "marks")?;
        }
        Ok(())
    }

    /// Adds an arrow or a ring that a record's comment has.
    pub(super) fn point_out(&mut self, Pointer { colour, from, to }: Pointer) -> Result<()> {
        // All are dark enough to survive a photocopier.
        let colour = match colour {
            'R' => "#c02020",
            'B' => "#1f5fb2",
            'Y' => "#a87000",
            _ => "#1a7a2a",
        };
        if from == to {
            self.mark(MarkKind::Ring, &format!("{to}/{colour}"))
        } else {
            self.mark(MarkKind::Arrow, &format!("{from}-{to}/{colour}"))
        }
    }

    fn read_marks(&self, kind: MarkKind, text: &str) -> Result<Vec<Mark>> {
        let game = self.setup.game;
        match kind {
            MarkKind::Ring => Ok(points(game, text)?.into_iter().map(Mark::Ring).collect()),
            MarkKind::Cross => Ok(points(game, text)?.into_iter().map(Mark::Cross).collect()),
            MarkKind::Outline => Ok(vec![outline(game, text)?]),
            MarkKind::LastMove => self.last_move(Move::parse(game, text)?),
            MarkKind::Arrow => arrows(game, text),
            MarkKind::Letter => text.split(',').map(|part| letter(game, part)).collect(),
            MarkKind::Mirror => text.split(',').map(|part| mirror(game, part)).collect(),
        }
    }

    /// The position is the one after the move, so the move must fit it.
    fn last_move(&self, played: Move) -> Result<Vec<Mark>> {
        let is_empty = |point: Point| self.setup.owner(point).is_none();
        let vacated = played.slide().map(|slide| slide.from).into_iter().chain(played.taken());
        if played.target().is_some_and(is_empty) || !vacated.into_iter().all(is_empty) {
            return Err(Error::input(format!("{played} cannot have led to this position"))
                .with_remedy("give the position after the move, or draw a coming move as an arrow"));
        }
        // A removal leaves no piece to tell whose move it was.
        Ok(match played.target().and_then(|to| self.setup.owner(to)) {
            Some(mover) => Mark::of_last_move(played, mover),
            None => Mark::of_move(played),
        })
    }
}

/// Parts `g4-g1/red/dashed` into the mark and its style. What is shorter than any style stays, as in the letters `1/2`.
fn split_style(kind: MarkKind, text: &str) -> Result<(&str, MarkStyle)> {
    let mut style = MarkStyle::default();
    let mut rest = text;
    while let Some((before, word)) = rest.rsplit_once('/').filter(|(_, word)| word.trim().chars().count() > 2)
    {
        match word.trim().to_ascii_lowercase().as_str() {
            "dashed" | "solid" if matches!(kind, MarkKind::Cross | MarkKind::Letter) => {
                return Err(Error::input(format!("{kind} cannot be {}", word.trim()))
                    .with_remedy("give only a colour"));
            }
            "dashed" => style.is_dashed = Some(true),
            "solid" => style.is_dashed = Some(false),
            colour => {
                style.colour = Some(colour.parse().map_err(|_| {
                    Error::input(format!("{} is not a style of a mark", quoted(word))).with_remedy(
                        "after the / write dashed, solid, a colour such as #1f6fb2, or black, white, red, green or blue",
                    )
                })?);
            }
        }
        rest = before;
    }
    Ok((rest, style))
}

fn arrows(game: Game, text: &str) -> Result<Vec<Mark>> {
    let mut marks = Vec::new();
    for played in read_moves(game, text)? {
        if played.slide().is_none_or(|slide| slide.from == slide.to) {
            return Err(Error::input(format!("an arrow needs two different points, not `{played}`"))
                .with_remedy("write them with a dash between"));
        }
        marks.extend(Mark::of_move(played));
    }
    Ok(marks)
}

fn letter(game: Game, text: &str) -> Result<Mark> {
    let pair = text
        .split_once(['=', ':'])
        .filter(|(_, letters)| limits::LETTER_CHARS.contains(&letters.trim().chars().count()));
    let (point, letters) = pair.ok_or_else(|| {
        Error::input(format!("{} is not a letter on a point", quoted(text)))
            .with_remedy("write the point, = and up to three characters, such as d2=A")
    })?;
    Ok(Mark::Letter(Point::parse(game, point)?, letters.trim().to_string()))
}

fn outline(game: Game, text: &str) -> Result<Mark> {
    let named: Points = points(game, text)?.into_iter().collect();
    let lines = &game.board().lines;
    let line = lines.iter().find(|&&line| named.len() >= 2 && Points::from_iter(line).has_all(named));
    line.map(|&line| Mark::Outline(line)).ok_or_else(|| {
        Error::input(format!("{} is not a line of three", quoted(text)))
            .with_remedy(format!("name one line's points or its two ends, such as {}", joined(lines[0], "-")))
    })
}

fn mirror(game: Game, text: &str) -> Result<Mark> {
    let board = game.board();
    let is_on_the_rim = |point: Point| board.hub.is_some_and(|hub| hub != point);
    match points(game, text)?[..] {
        [point] if board.hub != Some(point) => Ok(Mark::Mirror(point, point)),
        [a, b] if is_on_the_rim(a) && is_on_the_rim(b) && board.neighbours(a).has(b) => Ok(Mark::Mirror(a, b)),
        _ => Err(Error::input(format!("{} is not a mirror line", quoted(text))).with_remedy(
            "name the point that it passes through, or in Shisima the two rim neighbours that it passes between",
        )),
    }
}
