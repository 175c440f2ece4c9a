//! What all pages share: paper, language and type sizes.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::rc::Rc;

use super::{Paper, PaperSize, say};
use crate::art::{Palette, PlayingBoard, look};
use crate::draw::{Frame, Sides, Style, Typesetter, Xy, xy};
use crate::error::Result;
use crate::game::{Game, NoJare, Side, joined};
use crate::limits;
use crate::puzzle::Pupil;
use crate::wording::{Key, Languages, Translations, Wording};

const BODY_POINTS: f32 = 11.0;
const SMALL_POINTS: f32 = 8.5;
const LARGE_PRINT_POINTS: f32 = 18.0;
/// The usual size of a 16:9 slide, in mm.
const SLIDE: Xy = xy(338.667, 190.5);
/// Nothing on a slide but its footer is smaller.
const SLIDE_POINTS: f32 = 24.0;

/// What stands beside a puzzle's number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Grading {
    #[default]
    Stars,
    Hidden,
    /// What it is worth in a test.
    Marks,
}

/// The means of making pages.
#[derive(Clone)]
pub struct Press {
    pub paper: PaperSize,
    /// The paper's size before any enlargement, or half of it in a book that is to be folded.
    pub page_size: Xy,
    pub large_print: bool,
    pub sides: Sides,
    pub no_jare: NoJare,
    pub palette: Palette,
    pub grading: Grading,
    pub wording: Rc<Wording>,
    pub typesetter: Rc<Typesetter>,
    body_points: f32,
    small_points: f32,
}

impl Press {
    pub fn new(paper: PaperSize, large_print: bool, wording: Wording, typesetter: Typesetter) -> Self {
        let press = Self {
            paper,
            page_size: paper.page(),
            large_print,
            sides: Sides::One,
            no_jare: NoJare::default(),
            palette: Palette::default(),
            grading: Grading::default(),
            wording: Rc::new(wording),
            typesetter: Rc::new(typesetter),
            body_points: BODY_POINTS,
            small_points: SMALL_POINTS,
        };
        press.in_large_print(large_print)
    }

    pub fn for_slides(&self) -> Self {
        Self {
            paper: PaperSize::default(),
            page_size: SLIDE,
            large_print: true,
            sides: Sides::One,
            body_points: SLIDE_POINTS,
            small_points: SLIDE_POINTS,
            ..self.clone()
        }
    }

    /// The same press with body text of at least this size.
    pub fn enlarged(&self, points: f32) -> Self {
        Self { body_points: self.body_points.max(points), ..self.clone() }
    }

    pub fn graded(&self, grading: Grading) -> Self {
        Self { grading, ..self.clone() }
    }

    pub fn on(&self, sides: Sides) -> Self {
        Self { sides, ..self.clone() }
    }

    /// The same press, on A4 if its own paper is narrower or lower than the usual ones.
    pub fn on_a4_or_larger(self) -> Self {
        if self.has_usual_room() {
            return self;
        }
        let paper = PaperSize::default();
        Self { paper, page_size: paper.page(), ..self }
    }

    /// Whether a page is as wide as A4, and as high as Letter.
    pub fn has_usual_room(&self) -> bool {
        self.page_size.x >= Paper::A4.size().x && self.page_size.y >= Paper::Letter.size().y
    }

    /// Whether a pupil's boards have large print's full size.
    pub fn has_large_boards(&self) -> bool {
        self.large_print && self.has_usual_room()
    }

    pub fn is_duplex(&self) -> bool {
        self.sides != Sides::One
    }

    pub fn prints_like(&self, other: &Self) -> bool {
        self.large_print == other.large_print && self.wording.tags() == other.wording.tags()
    }

    pub fn check_names(&self, pupils: &[Pupil]) -> Result<()> {
        limits::at_most(pupils.len(), limits::PUPILS, "pupils")?;
        pupils.iter().try_for_each(|pupil| self.check_glyphs(&pupil.name))
    }

    /// The same press without large print.
    pub fn ordinary(&self) -> Self {
        self.in_large_print(false)
    }

    fn in_large_print(&self, large_print: bool) -> Self {
        let [body_points, small_points] =
            if large_print { [LARGE_PRINT_POINTS; 2] } else { [BODY_POINTS, SMALL_POINTS] };
        Self { large_print, body_points, small_points, ..self.clone() }
    }

    /// The same press in other languages. A user's wording stays, if it is in the very language that is asked for.
    pub fn in_languages(&self, languages: Languages) -> Result<Self> {
        let wording = Wording::of(languages)?;
        if wording.tags() == self.wording.tags() {
            return Ok(self.clone());
        }
        Ok(Self { wording: Rc::new(wording), ..self.clone() })
    }

    /// The press for each pupil's own pages. Those who need the same pages share one.
    pub fn for_each(&self, pupils: &[Pupil]) -> Result<Vec<Rc<Self>>> {
        let mut by_needs: BTreeMap<(Option<Languages>, bool), Rc<Self>> = BTreeMap::new();
        let mut presses = Vec::new();
        for pupil in pupils {
            let needs @ (languages, large_print) =
                (pupil.language, pupil.large_print.unwrap_or(self.large_print));
            if let Entry::Vacant(new) = by_needs.entry(needs) {
                let press = languages.map_or(Ok(self.clone()), |languages| self.in_languages(languages))?;
                new.insert(Rc::new(press.in_large_print(large_print)));
            }
            presses.push(Rc::clone(&by_needs[&needs]));
        }
        Ok(presses)
    }

    /// The same press for keys and notes, which are in the first of two languages.
    pub fn for_the_teacher(&self) -> Self {
        if !self.wording.has_two_languages() {
            return self.clone();
        }
        Self { wording: Rc::new(Wording::clone(&self.wording).beside(None)), ..self.clone() }
    }

    /// The press for a file's notes to the teacher, of which `sample` is one text. A file that translates only
    /// its pupils' pages has its notes wholly in English, not in a mixture.
    pub fn for_notes(&self, translations: &Translations, sample: &str) -> Result<Self> {
        let press = self.for_the_teacher();
        if translations.is_empty() || translations.find(sample, &press.wording.language).is_some() {
            return Ok(press);
        }
        press.in_languages(Languages::default())
    }

    /// How far enlarged text may shrink to stay on one line.
    pub fn least_body_points(&self) -> f32 {
        self.small_points.max(BODY_POINTS)
    }

    pub fn body(&self) -> Style {
        Style::new(self.body_points)
    }

    /// For coordinates, footers and other labels.
    pub fn small(&self) -> Style {
        Style::new(self.small_points)
    }

    pub(super) fn footer_style(&self) -> Style {
        Style::new(self.small_points.min(LARGE_PRINT_POINTS))
    }

    pub fn heading(&self) -> Style {
        Style::new(self.body_points + 3.0).bold()
    }

    pub fn title(&self) -> Style {
        let points = if self.page_size.x <= Paper::A4.size().y / 2.0 { 16.0 } else { 20.0 };
        Style::new(if self.large_print { points + 6.0 } else { points }).bold()
    }

    /// The unit of white space, which grows with the type.
    pub fn gap(&self) -> f32 {
        self.body().em() / 2.0
    }

    pub fn text(&self, text: &str, width: f32) -> Frame {
        self.typesetter.paragraph(text, self.body(), width)
    }

    pub fn lines(&self, text: &str, width: f32) -> Vec<Frame> {
        self.typesetter.lines(text, self.body(), width)
    }

    pub fn side(&self, side: Side) -> String {
        match side {
            Side::Black => say!(self, Key::Black),
            Side::White => say!(self, Key::White),
        }
    }

    pub fn game(&self, game: Game) -> String {
        say!(self, look(game).words.name)
    }

    /// "a, b or c", with `conjunction` the key of the last joint.
    pub fn list<T: ToString>(&self, conjunction: Key, items: impl IntoIterator<Item = T>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, conjunction, others = joined(items, ", "), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// A board to play on, with lines and any labels that suit the size of the print.
    pub fn playing_board(&self, game: Game, unit: f32, has_labels: bool) -> PlayingBoard {
        PlayingBoard {
            labels: has_labels.then_some(self.small().points),
            has_heavy_lines: self.large_print,
            ..PlayingBoard::new(game, unit)
        }
    }
}
