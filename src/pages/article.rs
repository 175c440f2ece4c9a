//! An article on paper, in columns, as a magazine sets it.

use super::binding::too_tall;
use super::{Page, Press};
use crate::draw::{Article, Document, Flow, Frame, Passage, Path, Pen, Seat, Style, xy};
use crate::error::Result;
use crate::markup::{italic, plain_spans};

/// In ems: a page with room for two columns of this width has them.
const NARROWEST_COLUMN: f32 = 20.0;

impl Press {
    /// One with nothing in it yet.
    pub(super) fn article(&self, title: String, stem: &'static str) -> Article {
        Article { title, byline: Vec::new(), passages: Vec::new(), notices: self.wording.notices(), stem }
    }
}

pub fn on_pages(press: &Press, article: &Article) -> Result<Document> {
    let area = press.area("");
    let gutter = 4.0 * press.gap();
    let across = if (area.width - gutter) / 2.0 >= NARROWEST_COLUMN * press.body().em() { 2 } else { 1 };
    let width = (area.width + gutter) / across as f32 - gutter;
    let head = head(press, article, area.width);
    let mut flow = Flow::default();
    article.passages.iter().for_each(|passage| add(press, &mut flow, passage, width));
    // Each column is as high as its page allows, and on `last_page` no higher than `last`.
    let columns = |last_page: usize, last: f32| {
        let room = |column: usize| {
            let page = column / across;
            let full = if page == 0 { area.height - head.height } else { area.height };
            if page == last_page { full.min(last) } else { full }
        };
        flow.clone().paginate_by(area.height, room).map_err(too_tall)
    };
    let mut best = columns(0, area.height)?;
    let count = best.len().div_ceil(across);
    // The last page's columns are made as level as they can be.
    for twentieths in (2..20_u8).rev().take(if across > 1 { usize::MAX } else { 0 }) {
        let shorter = columns(count - 1, area.height * f32::from(twentieths) / 20.0)?;
        if shorter.len() > count * across {
            break;
        }
        best = shorter;
    }
    let mut pages: Vec<Page> = Vec::new();
    for columns in best.chunks(across) {
        let frames = columns.iter().map(|(column, _)| column.clone().centred_in(width));
        let mut page = area.page(Frame::row(frames, gutter, Seat::TOP));
        page.bookmarks = columns.iter().flat_map(|(_, bookmarks)| bookmarks.clone()).collect();
        pages.push(if pages.is_empty() { page.under(head.clone()).bookmarked(&article.title) } else { page });
    }
    press.bind(&article.title, pages)
}

fn head(press: &Press, article: &Article, width: f32) -> Frame {
    let least = press.title().points;
    let title = press.typesetter.fitted(&article.title, Style::new(least + 12.0).display(), width, least);
    let byline = article.byline.iter().map(|line| press.text(line, width));
    let words = Frame::stack([title].into_iter().chain(byline), 0.4 * press.gap());
    let ruled = Frame::stack([words, press.heavy_rule(width)], press.gap());
    Frame::stack([ruled, Frame::default()], 2.5 * press.gap())
}

fn add(press: &Press, flow: &mut Flow, passage: &Passage, width: f32) {
    let gap = press.gap();
    match passage {
        Passage::Heading(text) | Passage::Subheading(text) => {
            flow.bookmark(text.clone());
            let style = Style::new(press.heading().points + 2.0).display();
            flow.add(3.0 * gap, press.typesetter.paragraph(text, style, width)).keep();
        }
        Passage::Paragraph(text) => {
            flow.add_lines(gap, press.lines(text, width));
            // Moves stay with what is said or shown of them.
            if plain_spans(text).iter().all(|span| span.is_bold) {
                flow.keep();
            }
        }
        Passage::Aside(text) => {
            let indent = press.body().em();
            let set_in = |line: Frame| {
                let mut frame = Frame::new(width, line.height);
                let side = Path::line(xy(0.3, 0.0), xy(0.3, line.height));
                frame.draw(xy(0.0, 0.0), side.stroked(Pen::FINE));
                frame.put(xy(indent, 0.0), line);
                frame
            };
            flow.add_lines(gap, press.lines(text, width - indent).into_iter().map(set_in).collect());
        }
        Passage::Figure(picture, caption) => {
            let picture = picture.pages[0].clone();
            let scale = (width / picture.width).min(1.0);
            let style = Style::new(press.small().points.max(press.body().points - 1.0)).centred();
            let caption =
                caption.iter().flat_map(|caption| press.typesetter.lines(&italic(caption), style, width));
            let mut figure = Flow::default();
            figure.add(0.0, picture.scaled(scale).centred_in(width));
            figure.add_lines(0.0, caption.collect()).add(0.0, Frame::new(width, 0.4 * gap));
            flow.append_whole(1.2 * gap, figure);
        }
    }
}
