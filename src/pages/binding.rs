//! Pages: the room on them, their footers, and binding them into a document.

use std::rc::Rc;

use super::{PaperSize, Press, say};
use crate::draw::{Document, Flow, Frame, Seat, TooTall, Xy, xy};
use crate::error::{Error, Place, Result, Setting, phrase, quoted};
use crate::game::joined;
use crate::limits;
use crate::markup::{first_language, plain, verbatim};
use crate::wording::Key;

/// Ink stays 10 mm from the edge; the extra millimetre is for letters that overhang their line.
const MARGIN: f32 = 11.0;
/// Running text is no wider than this, however large the paper.
const WIDEST_PROSE: f32 = 174.0;

/// The room on a page, inside its margins and above its footer.
#[derive(Clone)]
pub struct Area {
    pub width: f32,
    pub height: f32,
    footer: Rc<Footer>,
}

/// It has its own press, since the pages of one document may differ in language and in the size of their type.
struct Footer {
    press: Press,
    note: String,
}

#[derive(Clone)]
pub struct Page {
    body: Frame,
    footer: Option<Rc<Footer>>,
    width: f32,
    /// Its number among one pupil's pages, and how many those are.
    own_number: Option<(usize, usize)>,
    pub bookmarks: Vec<String>,
}

impl Page {
    pub fn bookmarked(mut self, name: &str) -> Self {
        self.bookmarks.insert(0, name.to_string());
        self
    }

    /// The height of what is on it.
    pub fn used(&self) -> f32 {
        self.body.height
    }

    /// With `frame` below what is there.
    pub fn add_below(&mut self, gap: f32, frame: Frame) {
        self.body = Frame::stack([std::mem::take(&mut self.body), frame], gap);
    }

    /// With `frame` above what is there.
    pub fn under(self, frame: Frame) -> Self {
        Self { body: Frame::stack([frame, self.body], 0.0), ..self }
    }

    /// With `header` in the room that was left for it.
    pub fn headed(self, header: Frame) -> Self {
        let mut body = Frame::new(self.body.width, self.body.height);
        body.put(Xy::ZERO, header);
        body.put(Xy::ZERO, self.body);
        Self { body, ..self }
    }

    /// With the footer of `area`, which must leave as much room as its own did.
    pub fn with_footer_of(self, area: &Area) -> Self {
        Self { footer: Some(Rc::clone(&area.footer)), ..self }
    }

    pub fn without_footer(self) -> Self {
        Self { footer: None, ..self }
    }
}

impl Area {
    pub fn page(&self, body: Frame) -> Page {
        Page {
            body,
            footer: Some(Rc::clone(&self.footer)),
            width: self.width,
            own_number: None,
            bookmarks: Vec::new(),
        }
    }

    pub fn pages(&self, flow: Flow) -> Result<Vec<Page>> {
        let columns = flow.paginate(self.height).map_err(too_tall)?;
        Ok(columns.into_iter().map(|(body, bookmarks)| Page { bookmarks, ..self.page(body) }).collect())
    }

    /// The flow in columns that are no higher than `height`.
    pub fn columns(&self, flow: Flow, height: f32) -> Result<Vec<Frame>> {
        Ok(flow.paginate(height).map_err(too_tall)?.into_iter().map(|(column, _)| column).collect())
    }

    /// A part of the page, such as a column.
    pub fn part(&self, width: f32, height: f32) -> Self {
        Self { width, height, ..self.clone() }
    }
}

impl Press {
    /// Adds a blank page if need be, so that what follows starts on a fresh leaf.
    pub fn finish_leaf(&self, pages: &mut Vec<Page>) {
        if pages.len() % 2 == 1 {
            pages.push(self.area("").page(Frame::default()).without_footer());
        }
    }

    /// One copy among a class's. It has a leaf of its own, its own page numbers, and whose it is as its only bookmark.
    pub fn hand_out(&self, mut pages: Vec<Page>, owner: Option<&str>) -> Vec<Page> {
        if let Some(owner) = owner {
            let count = pages.len();
            for (index, page) in pages.iter_mut().enumerate() {
                page.own_number = Some((index + 1, count));
                page.bookmarks = Vec::from_iter((index == 0).then(|| owner.to_string()));
            }
        }
        if self.is_duplex() {
            self.finish_leaf(&mut pages);
        }
        pages
    }

    /// Fails, naming the text, if a character of it has no glyph.
    pub fn check_glyphs(&self, text: &str) -> Result<()> {
        let label = self.typesetter.label(&verbatim(text), self.body().bold());
        check_drawable(&label).map_err(|error| error.at(Place::Part(format!("in {}", quoted(text)))))
    }

    /// A page filled to its margins, with `note` in its footer.
    pub fn area(&self, note: &str) -> Area {
        self.area_of_width(self.page_size.x - 2.0 * MARGIN, note)
    }

    /// A page for running text, with wider margins.
    pub fn prose_area(&self, note: &str) -> Area {
        let full = self.area(note);
        if self.large_print || full.width < WIDEST_PROSE {
            full
        } else {
            self.area_of_width(WIDEST_PROSE.max(0.75 * full.width), note)
        }
    }

    fn area_of_width(&self, width: f32, note: &str) -> Area {
        let note = self.footnote(note);
        let footer_height = |page: usize| self.footer(&note, width, page, limits::PAGES).height;
        let footer_height = footer_height(limits::PAGES - 1).max(footer_height(limits::PAGES));
        Area {
            width,
            height: self.page_size.y - 2.0 * MARGIN - footer_height - self.gap(),
            footer: Rc::new(Footer { press: self.clone(), note }),
        }
    }

    /// `note` in one language, and after it what must be said of a machine translation.
    pub fn footnote(&self, note: &str) -> String {
        let parts = [first_language(note)].into_iter().chain(self.wording.notices());
        joined(parts.filter(|part| !part.is_empty()), " · ")
    }

    fn footer(&self, note: &str, width: f32, page: usize, pages: usize) -> Frame {
        let style = self.footer_style();
        let number = |page: usize, pages: usize| {
            first_language(&say!(self, Key::PageNumber, page = page, pages = pages))
        };
        let label = |text: &str| self.typesetter.label(text, style);
        let room = width - label(&number(limits::PAGES, limits::PAGES)).width - self.gap();
        let mut parts = [note.to_string(), number(page, pages)];
        // The number stands at the outer edge, and an even page is a left-hand one.
        if self.is_duplex() && page.is_multiple_of(2) {
            parts.reverse();
        }
        if label(note).width <= room {
            return Frame::spread(label(&parts[0]), label(&parts[1]), width, Seat::TOP);
        }
        self.typesetter.paragraph(&joined(parts.iter().filter(|part| !part.is_empty()), " · "), style, width)
    }

    /// Puts pages on paper, numbers them, and makes the document.
    pub fn bind(&self, title: &str, pages: Vec<Page>) -> Result<Document> {
        if self.paper == PaperSize::FIT {
            return Err(Error::input("only a kit's board can have a page that is fitted to it")
                .with_remedy(phrase!["give ", Setting::Paper, " a size, such as a4 or 500x700mm"]));
        }
        limits::at_most(pages.len(), limits::PAGES, "pages")?;
        let size = self.page_size;
        let count = pages.len();
        let mut document = self.document(title);
        for (index, page) in pages.into_iter().enumerate() {
            let mut sheet = Frame::new(size.x, size.y);
            let left = (size.x - page.width) / 2.0;
            sheet.put(xy(left, MARGIN), page.body);
            if let Some(Footer { press, note }) = page.footer.as_deref() {
                let (number, count) = page.own_number.unwrap_or((index + 1, count));
                let footer = press.footer(note, page.width, number, count);
                sheet.put(xy(left, size.y - MARGIN - footer.height), footer);
            }
            document.bookmarks.extend(page.bookmarks.iter().map(|name| (plain(name), index)));
            check_drawable(&sheet)?;
            document.pages.push(sheet.scaled(self.paper.enlargement()));
        }
        if document.bookmarks.is_empty() {
            document.bookmarks.push((plain(title), 0));
        }
        Ok(document)
    }

    /// A document of one frame, cropped to it.
    pub fn crop(&self, title: &str, description: &str, frame: Frame) -> Result<Document> {
        check_drawable(&frame)?;
        Ok(Document { pages: vec![frame], description: plain(description), ..self.document(title) })
    }

    fn document(&self, title: &str) -> Document {
        let language = self.wording.language.clone();
        Document { title: plain(title), language, sides: self.sides, ..Document::default() }
    }
}

fn check_drawable(frame: &Frame) -> Result<()> {
    let Some(missing) = frame.missing_character() else { return Ok(()) };
    Err(Error::input(format!("no font has the character `{missing}` (U+{:04X})", u32::from(missing)))
        .with_remedy(phrase!["add a font that has it, with ", Setting::Font]))
}

pub(super) fn too_tall(_: TooTall) -> Error {
    Error::input("part of the page is too tall for this paper").with_remedy(phrase![
        "use a larger ",
        Setting::Paper,
        ", or shorter titles and captions"
    ])
}
