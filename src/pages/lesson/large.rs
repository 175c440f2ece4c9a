//! A pupil's figures in large print: each board has a row of its own, and stays with its words.

use crate::draw::{Flow, Frame, Seat};
use crate::figure::filled::{Figure, Story};
use crate::lesson::filled::Question;
use crate::markup::bold;
use crate::pages::binding::Area;
use crate::pages::{Press, figure};

/// In mm: across a board's lines, and the least room to write in beside it.
const SPAN: f32 = 100.5;
const NARROWEST_LINES: f32 = 45.0;
/// In mm, largest first: a board's widths on small paper, where it must shrink to share a page with its words.
const SMALL_WIDTHS: [f32; 6] = [92.0, 84.0, 76.0, 70.0, 64.0, 58.0];
/// In ems: the room that a heading above those words may need.
const HEADING: f32 = 3.5;
/// So many short lines stand for one that runs across the page.
const SHORT_LINES: usize = 3;

/// `words` is the height of all else that should share its page.
fn board_width(press: &Press, area: &Area, figure: &Figure, words: f32) -> f32 {
    let width = figure::diagram(press, figure, SPAN).width_for_span(SPAN).min(area.width);
    if press.has_large_boards() {
        return width;
    }
    let room = area.height - words - HEADING * press.body().em();
    let fits = |&small: &f32| figure::draw(press, figure, small, area.width).height <= room;
    width.min(SMALL_WIDTHS.into_iter().find(fits).unwrap_or(SMALL_WIDTHS[SMALL_WIDTHS.len() - 1]))
}

/// The words, and under them the figure with its caption.
pub fn figure(press: &Press, area: &Area, mut words: Flow, shown: &Figure) -> Flow {
    let lines = |caption: &String| press.typesetter.lines(caption, press.body().centred(), area.width);
    let caption = Frame::stack(shown.caption.iter().flat_map(lines), 0.0);
    let bare = Figure { caption: None, ..shown.clone() };
    let width = board_width(press, area, &bare, words.height() + caption.height);
    let board = figure::draw(press, &bare, width, area.width);
    words.add(press.gap(), board).add(0.0, caption);
    unbroken(area, words)
}

/// As one frame, which no heading before it or line after it can pull apart, if a page holds that.
fn unbroken(area: &Area, parts: Flow) -> Flow {
    if parts.height() > area.height {
        return parts;
    }
    let mut flow = Flow::default();
    flow.add(0.0, parts.into_frame());
    flow
}

pub fn story(press: &Press, area: &Area, story: &Story) -> Flow {
    let mut flow = Flow::default();
    for (number, picture) in &story.pictures {
        let heading = bold(&figure::heading(press, &story.record, *number));
        let words = format!("{heading}\n{}", figure::comment(press, story, *number));
        let mut moment = Flow::default();
        moment.add_lines(0.0, press.lines(words.trim_end(), area.width));
        flow.append(2.5 * press.gap(), figure(press, area, moment, picture));
    }
    flow
}

/// The words stay with the first board. The lines to write on stand beside an only board, where there is room.
pub fn question(press: &Press, area: &Area, number: usize, question: &Question) -> Flow {
    let gap = press.gap();
    let badge = press.number_badge(number);
    let indent = badge.width + 1.2 * gap;
    let mut opening = Flow::default();
    opening.add_lines(0.0, press.hanging(badge, indent, &question.text, area.width));
    let mut lines = question.lines;
    if let Some(first) = question.diagrams.first() {
        let width = board_width(press, area, first, opening.height());
        let beside = area.width - width - 2.0 * gap;
        if question.diagrams.len() == 1 && lines > 0 && beside >= NARROWEST_LINES {
            let board = figure::draw(press, first, width, width);
            let line = press.writing_line(beside);
            let count = (SHORT_LINES * std::mem::take(&mut lines)).min((board.height / line.height) as usize);
            opening
                .add(gap, Frame::spread(Frame::stack(vec![line; count], 0.0), board, area.width, Seat::TOP));
            opening = unbroken(area, opening);
        } else {
            opening = figure(press, area, opening, first);
        }
    }
    let mut flow = Flow::default();
    flow.append_whole(0.0, opening);
    for later in question.diagrams.iter().skip(1) {
        flow.append(1.5 * gap, figure(press, area, Flow::default(), later));
    }
    let writing = vec![press.writing_line(area.width); lines];
    // A line by itself at the head of a page would belong to no question.
    if !writing.is_empty() {
        flow.keep();
    }
    flow.add_lines(0.0, writing);
    flow
}
