//! Scripts and fonts that names need.

use super::*;
use crate::draw::{Style, Typesetter};

fn runs(typesetter: &Typesetter, text: &str, style: Style) -> Vec<crate::draw::Run> {
    let mut runs = Vec::new();
    typesetter.label(text, style).visit(&mut |_, leaf| {
        if let Leaf::Text(run) = leaf {
            runs.push(run.clone());
        }
    });
    runs
}

#[test]
fn a_name_in_arabic_script_is_joined_up_in_one_font() {
    let press = press(Paper::A4, Language::English, false);
    for name in ["عائشہ", "ٹیپو", "ښکلا", "ځلاند", "ڕێژین", "دڵشاد", "پرویز", "محمد"]
    {
        press.check_glyphs(name).unwrap();
        for style in [Style::new(12.0), Style::new(12.0).bold()] {
            assert_eq!(runs(&press.typesetter, name, style).len(), 1, "{name}");
        }
    }
}

/// The font has one glyph, a bar that is 0.01 em thick at weight 100, its default, and 0.41 em at 900.
#[test]
fn a_variable_font_is_drawn_regular_and_bold() {
    let font = include_bytes!("../../tests/fixtures/inputs/variable-bar.ttf");
    let typesetter = Typesetter::new(&[font.to_vec()]).unwrap();
    for (style, ems) in [(Style::new(100.0), 0.16), (Style::new(100.0).bold(), 0.31)] {
        let bounds = runs(&typesetter, "一", style)[0].outline().filled(style.colour).bounds().unwrap();
        let thickness = (bounds.max.y - bounds.min.y) / style.em();
        assert!((thickness - ems).abs() < 0.005, "{thickness}");
    }
}

#[test]
fn every_character_but_a_combining_mark_takes_room_of_its_own() {
    let press = press(Paper::A4, Language::English, false);
    let scripts = ('!'..='~').chain('\u{ae}'..='\u{52f}').chain('\u{1e00}'..='\u{1fff}').chain(['¨']);
    for c in scripts.filter(|&c| !unicode_normalization::char::is_combining_mark(c)) {
        let name = format!("Ng{c}a");
        if press.check_glyphs(&name).is_err() {
            assert!(!"`´¨ʼʻʾʿ".contains(c));
            continue;
        }
        for style in [Style::new(12.0), Style::new(12.0).bold(), Style::new(12.0).display()] {
            let width = |text: &str| press.typesetter.label(text, style).width;
            assert!(width(&name) > width("Nga") + 0.02 * style.em(), "{c:?}");
        }
    }
}
