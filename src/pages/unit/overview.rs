//! A unit at a glance: its weeks with their aims, and what to print.

use super::{Bound, Contents, File, KitCopies};
use strum::VariantArray;

use crate::draw::{Document, Flow, Frame, Pen, Seat};
use crate::error::Result;
use crate::game::joined;
use crate::markup::bold;
use crate::pages::lesson::words;
use crate::pages::parts::typed_title;
use crate::pages::{Press, say};
use crate::puzzle::{Level, Pupil};
use crate::unit::{Graded, Unit};
use crate::wording::Key;

/// In ems: a narrower page has each file's name over its words.
const NARROWEST_TABLE: f32 = 32.0;

pub fn title(press: &Press, unit: &Unit) -> Result<String> {
    typed_title(&unit.translations.of(&unit.title, &press.wording))
}

/// `sheets` is all the paper that the class needs, besides its kits.
pub fn overview(
    press: &Press,
    contents: &Contents<'_>,
    files: &[Bound],
    kits: &[KitCopies],
    sheets: usize,
) -> Result<Document> {
    let Contents { unit, lessons, .. } = *contents;
    let press = &press.for_notes(&unit.translations, &unit.title)?;
    let translated = |text: &str| unit.translations.of(text, &press.wording);
    let area = press.area(&say!(press, Key::Seed, seed = unit.seed));
    let gap = press.gap();
    let width = area.width;
    let title = title(press, unit)?;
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
    let mut table = Flow::default();
    press.add_heading(&mut table, &say!(press, Key::UnitPrint), width);
    if !contents.pupils.is_empty() {
        let how = if press.is_duplex() { Key::UnitTotalDuplex } else { Key::UnitTotalSingle };
        table.add_lines(0.3 * gap, press.lines(&say!(press, how, n = sheets), width));
    }
    table.append(0.0, what_to_print(press, contents, files, kits, width));
    if contents.pupils.iter().any(Pupil::reads_text) {
        table.add_lines(gap, press.lines(&say!(press, Key::UnitTexts), width));
    }
    flow.append_whole(2.0 * gap, table);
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

fn what_to_print(
    press: &Press,
    contents: &Contents<'_>,
    files: &[Bound],
    kits: &[KitCopies],
    width: f32,
) -> Flow {
    let gap = press.gap();
    let is_wide = width >= NARROWEST_TABLE * press.body().em();
    let count_heading = say!(press, Key::UnitSheetCount);
    let mut table = Flow::default();
    if is_wide {
        let heading = press.typesetter.label(&count_heading, press.small());
        table.add(0.0, Frame::spread(Frame::default(), heading, width, Seat::TOP)).keep();
    }
    for &file in File::VARIANTS {
        let of_its_sort: Vec<&Bound> = files.iter().filter(|bound| bound.file == file).collect();
        let name = match &of_its_sort[..] {
            [] => continue,
            [only] => bold(&file.name(only.week)),
            _ => bold(&file.name("N")),
        };
        let mut words: Vec<String> =
            description(file, contents).into_iter().map(|key| say!(press, key)).collect();
        let mut counts: Vec<usize> = of_its_sort.iter().map(|bound| bound.document.sheets()).collect();
        if file == File::Kit && !contents.pupils.is_empty() {
            counts = vec![kits.iter().map(|kit| kit.pages * kit.pairs).sum()];
            words.extend(kits.iter().map(|kit| {
                let pages = format!("{}–{}", kit.first_page, kit.first_page + kit.pages - 1);
                let pages = if kit.pages == 1 { kit.first_page.to_string() } else { pages };
                say!(press, Key::UnitKitCopies, pages = pages, n = kit.pairs)
            }));
        }
        let count = match &counts[..] {
            _ if !file.is_printed() => "–".into(),
            [first, rest @ ..] if !rest.is_empty() && rest.iter().all(|other| other == first) => {
                format!("{} × {first}", counts.len())
            }
            _ => joined(&counts, " + "),
        };
        table.add(0.4 * gap, Frame::rule(width, Pen::FINE)).keep();
        if is_wide {
            let cells = [press.text(&name, 0.23 * width), press.text(&words.join(" "), 0.61 * width)];
            let count = press.typesetter.snug(&count, press.body(), 0.14 * width);
            table.add(
                0.4 * gap,
                Frame::spread(Frame::row(cells, 0.01 * width, Seat::TOP), count, width, Seat::TOP),
            );
        } else {
            table.add_lines(
                gap,
                press.lines(&format!("{name}\n{} {count_heading}: {count}", words.join(" ")), width),
            );
        }
    }
    table
}

/// What a file is, and if it is a master, how to copy it.
fn description(file: File, contents: &Contents<'_>) -> Vec<Key> {
    let (what, how_to_copy) = match file {
        File::Overview => return Vec::new(),
        File::Groups => (Key::UnitGroups, None),
        File::Kit => (Key::UnitKit, None),
        File::TactileKit => (Key::UnitTactile, None),
        File::Letter => (Key::UnitLetter, Some(Key::UnitCopyEach)),
        File::Pairs => (Key::UnitPairs, Some(Key::UnitCopyPairs)),
        File::Teacher => (Key::UnitTeacher, None),
        File::Solutions => (Key::UnitSolutions, None),
        File::Notes => (Key::UnitNotes, None),
        File::Slides => (Key::UnitSlides, None),
        File::Lesson => (Key::UnitLesson, Some(Key::UnitCopyEach)),
        File::Sheets if contents.saves_paper => (Key::UnitLeaves, Some(Key::UnitCopyGroups)),
        File::Sheets => (Key::UnitSheets, Some(Key::UnitCopyGroups)),
        File::Answers => (Key::UnitAnswers, None),
        File::Test => (Key::UnitTest, Some(Key::UnitCopyGroups)),
        File::MarkScheme => (Key::UnitScheme, None),
    };
    if contents.pupils.is_empty() { [what].into_iter().chain(how_to_copy).collect() } else { vec![what] }
}
