//! The rules that a page of puzzles needs, and how to answer: in small pictures, or where those do not fit, in words.

use std::collections::{BTreeMap, BTreeSet};

use crate::art::{Vignette, look};
use crate::draw::{Frame, Seat};
use crate::error::Result;
use crate::game::{Game, Move, Phase, Point, Slide, joined};
use crate::pages::{Grading, Press, say};
use crate::puzzle::{Marking, Puzzle};
use crate::wording::Key;

/// In ems: a caption under its picture, and one beside it, need this much width.
const NARROWEST_PANEL: f32 = 10.5;
const NARROWEST_CAPTION: f32 = 8.0;
/// Topics after this many pictures are told in words.
const MOST_PICTURES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answering {
    Arrows,
    Writing,
    /// With only the notation.
    WritingInBrief,
}

pub struct Reminder<'a> {
    press: &'a Press,
    puzzles: &'a [Puzzle],
    /// The paragraphs of rules, and then of special words, each with its game.
    rules: BTreeMap<Key, Game>,
    words: BTreeMap<Key, Game>,
}

impl<'a> Reminder<'a> {
    pub fn new(press: &'a Press, puzzles: &'a [Puzzle]) -> Self {
        let mut reminder = Self { press, puzzles, rules: BTreeMap::new(), words: BTreeMap::new() };
        for puzzle in puzzles {
            let game = puzzle.position().game();
            reminder.rules.insert((look(game).words.reminder)(puzzle.position().phase()).rules, game);
            reminder.words.extend(puzzle.row().words.iter().map(|&key| (key, game)));
            if puzzle.involves_a_call() {
                reminder.words.insert(Key::RemindCall, game);
            }
        }
        if press.grading == Grading::Marks {
            reminder.words.remove(&Key::RemindBonus);
        }
        reminder
    }

    /// Paragraphs of rules, of words, and of how to write a move.
    pub fn in_words(&self) -> Vec<String> {
        [self.paragraph(&self.rules)].into_iter().chain(self.beyond_the_rules()).collect()
    }

    /// The same for a solver who writes nothing.
    pub fn without_writing(&self) -> Vec<String> {
        [&self.rules, &self.words]
            .into_iter()
            .filter(|keys| !keys.is_empty())
            .map(|keys| self.paragraph(keys))
            .collect()
    }

    /// For a reader who has the game's rules already.
    pub fn beyond_the_rules(&self) -> Vec<String> {
        let words = (!self.words.is_empty()).then(|| self.paragraph(&self.words));
        words.into_iter().chain([self.how_to_answer()]).collect()
    }

    fn paragraph(&self, keys: &BTreeMap<Key, Game>) -> String {
        joined(keys.keys().map(|&key| say!(self.press, key)), " ")
    }

    /// None, if a wording file has its own paragraphs and no captions: its writer meant those to be printed.
    pub fn in_pictures(&self, width: f32) -> Result<Option<Frame>> {
        let press = self.press;
        let mut pictured: Vec<(Game, &Vignette)> = Vec::new();
        let mut told = Vec::new();
        for (&topic, &game) in self.rules.iter().chain(&self.words) {
            let vignettes: Vec<&Vignette> =
                look(game).vignettes.iter().filter(|one| one.topic == topic).collect();
            if vignettes.iter().any(|one| press.wording.has_own(topic) && !press.wording.has_own(one.caption))
            {
                return Ok(None);
            }
            if vignettes.is_empty() || pictured.len() + vignettes.len() > MOST_PICTURES {
                told.push(say!(press, topic));
            } else {
                pictured.extend(vignettes.into_iter().map(|vignette| (game, vignette)));
            }
        }
        let mut pictures = Vec::new();
        for (game, vignette) in pictured {
            let span = look(game).vignette_span * press.body().em();
            pictures.push((
                vignette.draw(game, span, &press.palette, &press.typesetter)?,
                say!(press, vignette.caption),
            ));
        }
        told.insert(0, self.how_to_answer());
        Ok(Some(Frame::stack(
            [panels(press, &pictures, width), press.text(&told.join(" "), width)],
            0.8 * press.gap(),
        )))
    }

    fn how_to_answer(&self) -> String {
        let wording = &self.press.wording;
        // A wording file from before answers by arrow has only its sentences on how to write.
        let has_arrows = wording.has_own(Key::AnswerByArrow) || !wording.has_own(Key::WriteShax);
        self.how_to_answer_by(if has_arrows { Answering::Arrows } else { Answering::WritingInBrief })
    }

    /// For a reader who draws nothing.
    pub fn how_to_write(&self) -> String {
        self.how_to_answer_by(Answering::Writing)
    }

    fn how_to_answer_by(&self, answering: Answering) -> String {
        let press = self.press;
        let has_arrows = answering == Answering::Arrows;
        let (with_capture, every_slide) = match answering {
            Answering::Arrows => (Some(Key::AnswerWithCapture), Some(Key::AnswerEverySlide)),
            Answering::Writing => (Some(Key::WriteCapture), Some(Key::WriteEverySlide)),
            Answering::WritingInBrief => (None, None),
        };
        let mut notations = BTreeMap::new();
        let mut more = BTreeSet::new();
        for puzzle in self.puzzles {
            let position = puzzle.position();
            let reminder = (look(position.game()).words.reminder)(position.phase());
            notations.insert(
                if has_arrows { reminder.how_to_answer } else { reminder.how_to_write },
                position.game(),
            );
            if position.game().rules().has_captures() && position.phase() == Phase::Sliding {
                match puzzle.row().marking {
                    Marking::Move | Marking::FirstMove => more.extend(with_capture),
                    Marking::EverySlide => more.extend(every_slide),
                    Marking::SlideWithBonus => {}
                }
            }
        }
        let mut sentences = Vec::new();
        for (key, game) in notations {
            let (slide, point) = example(game, self.puzzles);
            let capture = slide.taking(Some(point));
            sentences.push(say!(
                press,
                key,
                slide = slide,
                from = slide.from,
                to = slide.to,
                capture = capture,
                point = point
            ));
        }
        // These go on from the sentence about slides, which is the first.
        for key in more.into_iter().rev() {
            sentences.insert(1, say!(press, key));
        }
        if self.puzzles.iter().any(|puzzle| puzzle.kind().moves() > Some(1)) {
            sentences.push(say!(press, Key::RemindCounting));
        }
        sentences.join(" ")
    }
}

/// Pictures with their captions, under them or beside them, whichever takes less height.
fn panels(press: &Press, pictures: &[(Frame, String)], width: f32) -> Frame {
    let gap = press.gap();
    let em = press.body().em();
    let widest = pictures.iter().map(|(picture, _)| picture.width).fold(0.0, f32::max);
    let grid = |least: f32, panel: &dyn Fn(&Frame, &str, f32) -> Frame| {
        let most = (((width + 1.5 * gap) / (least + 1.5 * gap)) as usize).max(1);
        let columns = pictures.len().div_ceil(pictures.len().div_ceil(most).max(1)).max(1);
        let column = (width + 1.5 * gap) / columns as f32 - 1.5 * gap;
        let row = |row: &[(Frame, String)]| {
            Frame::row(
                row.iter().map(|(picture, caption)| panel(picture, caption, column)),
                1.5 * gap,
                Seat::TOP,
            )
        };
        Frame::stack(pictures.chunks(columns).map(row), gap)
    };
    let under = grid(widest.max(NARROWEST_PANEL * em), &|picture, caption, column| {
        let caption = press.typesetter.paragraph(caption, press.body().centred(), column);
        Frame::stack([picture.clone().centred_in(column), caption], 0.4 * gap)
    });
    let least_beside = widest + gap + NARROWEST_CAPTION * em;
    if least_beside > width {
        return under;
    }
    let beside = grid(least_beside, &|picture, caption, column| {
        Frame::row([picture.clone(), press.text(caption, column - picture.width - gap)], gap, Seat::MIDDLE)
    });
    if beside.height < under.height { beside } else { under }
}

/// A slide and a third point that give away no answer among `puzzles`, as far as the board allows.
fn example(game: Game, puzzles: &[Puzzle]) -> (Slide, Point) {
    let answers: Vec<Move> = puzzles.iter().flat_map(Puzzle::answer).map(|answer| answer.bare()).collect();
    let mut slides: Vec<Slide> = game
        .board()
        .edges
        .iter()
        .flat_map(|&(from, to)| [Slide { from, to }, Slide { from: to, to: from }])
        .collect();
    slides.sort_by_key(|&slide| {
        (answers.contains(&slide.into()) || answers.contains(&slide.back().into()), slide)
    });
    let mut points = game.board().points.sorted();
    points.reverse();
    points.sort_by_key(|&point| {
        let is_an_answer = answers.contains(&Move::Place(point)) || answers.contains(&Move::Remove(point));
        is_an_answer || point == slides[0].from || point == slides[0].to
    });
    (slides[0], points[0])
}
