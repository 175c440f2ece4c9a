//! A unit at a glance: its weeks with their aims, and what to print.

use super::{File, Printing};
use crate::draw::{Document, Flow, Frame, Pen, Seat};
use crate::error::Result;
use crate::game::joined;
use crate::lesson::filled::Lesson;
use crate::markup::bold;
use crate::pages::lesson::words;
use crate::pages::parts::typed_title;
use crate::pages::{Press, say};
use crate::puzzle::Level;
use crate::unit::{Graded, Unit};
use crate::wording::Key;

/// In ems: a narrower page has each file's name over its words.
const NARROWEST_TABLE: f32 = 32.0;

pub fn overview(press: &Press, unit: &Unit, lessons: &[Lesson], printing: Printing<'_>) -> Result<Document> {
    let press = &press.for_notes(&unit.translations, &unit.title)?;
    let translated = |text: &str| unit.translations.of(text, &press.wording);
    let area = press.area(&say!(press, Key::Seed, seed = unit.seed));
    let gap = press.gap();
    let width = area.width;
    let title = typed_title(&translated(&unit.title))?;
    let ages = unit.ages.as_ref().map(|ages| say!(press, Key::Ages, ages = ages));
    let mut flow = Flow::default();
    flow.add(0.0, press.header(&title, &ages.unwrap_or_default(), width));
    for paragraph in &unit.introduction {
        flow.add_lines(gap, press.lines(&translated(paragraph), width));
    }
    press.add_heading(&mut flow, &say!(press, Key::UnitWeeks), width);
    let indent = press.number_badge(unit.weeks.len()).width + gap;
    for ((number, week), lesson) in (1..).zip(&unit.weeks).zip(lessons) {
        let name = bold(&words::title(press, lesson, None)?);
        let text = joined([name].into_iter().chain(week.aim.as_deref().map(translated)), "\u{2003}");
        let mut entry = Flow::default();
        entry.add_lines(0.0, press.hanging(press.number_badge(number), indent, &text, width));
        if let Some(sheets) = &week.sheets {
            entry.add(0.4 * gap, kinds_by_group(press, sheets, width - indent).padded(indent, 0.0));
        }
        flow.append_whole(1.3 * gap, entry);
    }
    if let Some(test) = &unit.test {
        let name =
            press.text(&bold(&say!(press, Key::TestTitle, game = press.game(unit.game))), width - indent);
        let entry = Frame::stack([name, kinds_by_group(press, test, width - indent)], 0.4 * gap);
        flow.add(1.3 * gap, entry.padded(indent, 0.0));
    }
    flow.append_whole(2.6 * gap, what_to_print(press, unit, printing, width));
    press.bind(&title, area.pages(flow)?)
}

/// Each group's stars, and the kinds or ideas on its sheet.
fn kinds_by_group(press: &Press, graded: &Graded, width: f32) -> Frame {
    let gap = press.gap();
    let is_wide = width >= NARROWEST_TABLE * press.body().em();
    let column = if is_wide { (width + gap) / Level::ALL.len() as f32 - gap } else { width };
    let cells = Level::ALL.iter().zip(&graded.groups).map(|(&level, group)| {
        let mut kinds = group.kinds.clone();
        kinds.dedup();
        let names = kinds.iter().map(ToString::to_string).chain(group.ideas.iter().map(ToString::to_string));
        let stars = press.stars(level);
        let names = joined(names, ", ").replace('-', "\u{a0}");
        let words = press.typesetter.paragraph(&names, press.small(), column - stars.width - 0.6 * gap);
        let above = (press.small().line_height() - stars.height) / 2.0;
        Frame::row([stars.padded(0.0, above), words], 0.6 * gap, Seat::TOP)
    });
    if is_wide { Frame::row(cells, gap, Seat::TOP) } else { Frame::stack(cells, 0.0) }
}

fn what_to_print(press: &Press, unit: &Unit, printing: Printing<'_>, width: f32) -> Flow {
    let gap = press.gap();
    let (for_each, for_groups) = match printing {
        Printing { pupils: [], .. } => (Key::UnitCopyEach, Key::UnitCopyGroups),
        Printing { duplex: false, .. } => (Key::UnitPrintOnce, Key::UnitPrintOnce),
        Printing { duplex: true, .. } => (Key::UnitPrintDuplex, Key::UnitPrintDuplex),
    };
    let has_sheets = unit.weeks.iter().any(|week| week.sheets.is_some());
    let rows: [(File, bool, &[Key]); 10] = [
        (
            File::Groups,
            !printing.pupils.is_empty() && (has_sheets || unit.test.is_some()),
            &[Key::UnitGroups],
        ),
        (File::Kit, true, &[Key::UnitKit]),
        (File::Letter, unit.letter.is_some(), &[Key::UnitLetter, for_each]),
        (File::Notes, true, &[Key::UnitNotes]),
        (File::Slides, true, &[Key::UnitSlides]),
        (File::Lesson, true, &[Key::UnitLesson, for_each]),
        (File::Sheets, has_sheets, &[Key::UnitSheets, for_groups]),
        (File::Answers, has_sheets, &[Key::UnitAnswers]),
        (File::Test, unit.test.is_some(), &[Key::UnitTest, for_groups]),
        (File::MarkScheme, unit.test.is_some(), &[Key::UnitScheme]),
    ];
    let mut table = Flow::default();
    press.add_heading(&mut table, &say!(press, Key::UnitPrint), width);
    for (file, _, keys) in rows.into_iter().filter(|(_, is_there, _)| *is_there) {
        let name = bold(&file.name("N"));
        let words = joined(keys.iter().map(|&key| say!(press, key)), " ");
        table.add(0.5 * gap, Frame::rule(width, Pen::FINE)).keep();
        if width >= NARROWEST_TABLE * press.body().em() {
            let row = Frame::spread(
                press.text(&name, 0.23 * width),
                press.text(&words, 0.76 * width),
                width,
                Seat::TOP,
            );
            table.add(0.5 * gap, row);
        } else {
            table.add_lines(gap, press.lines(&format!("{name}\n{words}"), width));
        }
    }
    table
}
