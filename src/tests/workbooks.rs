//! Workbooks made to order, in both formats.

use std::io::{Cursor, Write};

use proptest::prelude::*;

use super::*;
use crate::{ClassList, ClassListJob, Level, MemoryFiles};

/// A pupil's row: whether it is hidden, and its level, unless that cell is merged with the one above.
type Line = (bool, Option<Level>);

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn covered_below(lines: &[Line], index: usize) -> usize {
    lines[index + 1..].iter().take_while(|(_, level)| level.is_none()).count()
}

fn xlsx_sheet(lines: &[Line]) -> String {
    let cell = |text: &str| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>");
    let mut rows = format!("<row>{}{}</row>", cell("Name"), cell("Level"));
    let mut merges = String::new();
    for (index, (is_hidden, level)) in lines.iter().enumerate() {
        let number = index + 2;
        let name = cell(&format!("Amina {index}"));
        let level = level.map(|level| cell(level.name())).unwrap_or_default();
        rows += &format!("<row r=\"{number}\" hidden=\"{is_hidden}\">{name}{level}</row>");
        if !level.is_empty() {
            merges += &format!("<mergeCell ref=\"B{number}:B{}\"/>", number + covered_below(lines, index));
        }
    }
    format!("<worksheet><sheetData>{rows}</sheetData><mergeCells>{merges}</mergeCells></worksheet>")
}

/// Its first sheet is empty, and its files are not in the order of its sheets.
fn xlsx(sheet: &str) -> Vec<u8> {
    let relation = |id: &str, kind: &str, target: &str| {
        let family = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!("<Relationship Id=\"{id}\" Type=\"{family}/{kind}\" Target=\"{target}\"/>")
    };
    let sheets = relation("a", "worksheet", "worksheets/sheet2.xml")
        + &relation("b", "worksheet", "/xl/worksheets/sheet1.xml");
    zipped(&[
        (
            "_rels/.rels",
            &format!("<Relationships>{}</Relationships>", relation("a", "officeDocument", "xl/workbook.xml")),
        ),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="a"/><sheet name="B" r:id="b"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &format!("<Relationships>{sheets}</Relationships>")),
        ("xl/worksheets/sheet1.xml", sheet),
        ("xl/worksheets/sheet2.xml", "<worksheet><sheetData></sheetData></worksheet>"),
    ])
}

fn ods_sheet(lines: &[Line]) -> String {
    let cell = |text: &str, rows: usize| {
        format!(
            "<table:table-cell office:value-type=\"string\" table:number-rows-spanned=\"{rows}\"><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let mut rows = format!("<table:table-row>{}{}</table:table-row>", cell("Name", 1), cell("Level", 1));
    for (index, (is_hidden, level)) in lines.iter().enumerate() {
        let visibility = if *is_hidden { "filter" } else { "visible" };
        let name = cell(&format!("Amina {index}"), 1);
        let level = level.map_or("<table:covered-table-cell/>".into(), |level| {
            cell(level.name(), 1 + covered_below(lines, index))
        });
        rows +=
            &format!("<table:table-row table:visibility=\"{visibility}\">{name}{level}</table:table-row>");
    }
    format!("<table:table table:name=\"A\">{rows}</table:table>")
}

fn ods_with(sheet: &str, manifest: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", manifest),
        ("content.xml", &format!("<office:spreadsheet>{sheet}</office:spreadsheet>")),
    ])
}

fn ods(sheet: &str) -> Vec<u8> {
    ods_with(sheet, "<manifest:manifest/>")
}

fn class_in(workbook: Vec<u8>) -> Result<ClassList> {
    ClassListJob::new("class").run(&Context::default().files(&MemoryFiles::new().with("class", workbook)))
}

#[test]
fn a_password_or_a_formula_with_no_value_is_named_as_the_cause() {
    let stream = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes);
    let formula = "<table:table-cell table:formula=\"of:=A1\"/>";
    for (workbook, expected) in [
        (b"\xd0\xcf\x11\xe0".iter().copied().chain(stream).collect(), "has a password"),
        (ods_with("scrambled", "<manifest:encryption-data/>"), "has a password"),
        (
            ods(&ods_sheet(&[(false, None)]).replace("<table:covered-table-cell/>", formula)),
            "row 2: a formula",
        ),
    ] {
        let refusal = class_in(workbook).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_name_that_is_merged_over_two_rows_is_one_pupil() {
    let sheet = "<worksheet><sheetData><row><c t=\"str\"><v>Name</v></c><c t=\"str\"><v>Week</v></c></row>\
        <row><c t=\"str\"><v>Amina</v></c><c><v>1</v></c></row><row><c/><c><v>2</v></c></row></sheetData>\
        <mergeCell ref=\"A2:A3\"/></worksheet>";
    assert_eq!(class_in(xlsx(sheet)).unwrap().pupils(), ["Amina".into()]);
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(200))]

    #[test]
    fn the_class_is_the_rows_in_view_with_the_levels_beside_them(
        mut lines in prop::collection::vec((any::<bool>(), prop::option::of(prop::sample::select(Level::ALL))), 0..12),
    ) {
        lines.insert(0, (false, Some(Level::Hard)));
        let mut expected = Vec::new();
        let mut in_force = None;
        for (index, &(is_hidden, level)) in lines.iter().enumerate() {
            in_force = level.or(in_force);
            if !is_hidden {
                expected.push((format!("Amina {index}"), in_force));
            }
        }
        for workbook in [xlsx(&xlsx_sheet(&lines)), ods(&ods_sheet(&lines))] {
            let class = class_in(workbook).unwrap();
            prop_assert_eq!(&Vec::from_iter(class.pupils().iter().map(|pupil| (pupil.name.clone(), pupil.level))), &expected);
        }
    }

    #[test]
    fn a_damaged_sheet_is_read_or_refused_with_a_remedy(
        at in any::<prop::sample::Index>(),
        cut in 0..6_usize,
        scrap in "[<>/\"=:AZ09]{0,3}|[0-9]{5,25}",
    ) {
        let lines = [(false, Some(Level::Easy)), (true, None), (false, None)];
        let damaged = |mut sheet: String| {
            let at = at.index(sheet.len() - cut);
            sheet.replace_range(at..at + cut, &scrap);
            sheet
        };
        for workbook in [xlsx(&damaged(xlsx_sheet(&lines))), ods(&damaged(ods_sheet(&lines)))] {
            if let Err(error) = class_in(workbook) {
                prop_assert!(error.remedy().is_some(), "{}", error);
            }
        }
    }
}
