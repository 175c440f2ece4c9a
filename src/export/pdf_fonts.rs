//! Text in a PDF: subset fonts, placed glyphs, and the characters that they stand for.

use std::collections::BTreeMap;

use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem, TextMatrix,
};
use subsetter::GlyphRemapper;

use crate::chance::fingerprint;
use crate::draw::{Font, MM_PER_POINT, Run, Xy};
use crate::error::{Error, Result, Setting, phrase};

/// A font and the glyphs used of it, numbered anew in order of first use.
struct Subset {
    font: Font,
    numbers: GlyphRemapper,
    /// For each new number, the glyph's width and the text that the PDF's own map gives it.
    glyphs: BTreeMap<u16, (f32, String)>,
}

#[derive(Default)]
pub struct Fonts(Vec<Subset>);

/// printpdf's own ids come from a counter that the whole process shares, so they would differ between runs.
fn font_id(index: usize) -> FontId {
    FontId(format!("T{index}"))
}

impl Fonts {
    /// Adds the operations that show `run`, whose origin is `at` on a page `height` mm high.
    pub fn show(&mut self, run: &Run, at: Xy, height: f32, ops: &mut Vec<Op>) {
        let index = self.0.iter().position(|subset| subset.font == run.font).unwrap_or_else(|| {
            self.0.push(Subset {
                font: run.font.clone(),
                numbers: GlyphRemapper::new(),
                glyphs: BTreeMap::new(),
            });
            self.0.len() - 1
        });
        let subset = &mut self.0[index];
        ops.extend([
            Op::StartTextSection,
            Op::SetFont { font: PdfFontHandle::External(font_id(index)), size: Pt(run.style.points) },
        ]);
        // Where the viewer's pen stands, while a string of glyphs is open.
        let mut pen: Option<Xy> = None;
        for (glyphs, text) in run.clusters() {
            // Viewers reverse right-to-left text one character at a time, those of a ligature too.
            let reversed: Option<String> = run.right_to_left.then(|| text.chars().rev().collect());
            let text = reversed.as_deref().unwrap_or(text);
            let is_mapped = matches!(glyphs, [(id, _)] if subset.text_of(*id).is_none_or(|known| known.is_empty() || known == text));
            if !is_mapped {
                ops.push(printpdf::actual_text_span(text));
                pen = None;
            }
            for &(id, place) in glyphs {
                let (codepoint, advance) = subset.codepoint(id, if is_mapped { text } else { "" });
                match (pen.filter(|pen| pen.y == place.y), ops.last_mut()) {
                    (Some(pen), Some(Op::ShowText { items })) => {
                        extend(items, codepoint, (pen.x - place.x) / run.style.em())
                    }
                    _ => {
                        let x = (at.x + place.x) / MM_PER_POINT;
                        let y = (height - at.y - place.y) / MM_PER_POINT;
                        let matrix = TextMatrix::Raw([1.0, 0.0, run.slant(), 1.0, x, y]);
                        ops.push(Op::SetTextMatrix { matrix });
                        ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(vec![codepoint])] });
                    }
                }
                pen = Some(Xy { x: place.x + advance * run.style.em(), ..place });
            }
            if !is_mapped {
                ops.push(Op::EndMarkedContent);
            }
        }
        ops.push(Op::EndTextSection);
    }

    /// Embeds just the glyphs that were shown; printpdf does not subset with the features that are on.
    pub fn embed(self, pdf: &mut PdfDocument) -> Result<()> {
        for (index, Subset { font, numbers, .. }) in self.0.into_iter().enumerate() {
            let unusable = || {
                Error::input(format!("the font {} cannot be embedded in a PDF", font.name()))
                    .with_remedy(phrase!["give ", Setting::Font, " a static .ttf or .otf file"])
            };
            let subset = match font.variation() {
                Some((axis, value)) => {
                    let axis = axis.parse().map_err(|_| unusable())?;
                    subsetter::subset_with_variations(font.bytes(), font.index(), &[(axis, value)], &numbers)
                }
                None => subsetter::subset(font.bytes(), font.index(), &numbers),
            };
            let bytes = subset.map_err(|_| unusable())?;
            let mut parsed = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(unusable)?;
            let hash = fingerprint(bytes.iter().copied());
            let tag: String =
                hash.to_be_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
            parsed.font_name = Some(format!("{tag}+{}", font.name()));
            pdf.resources.fonts.map.insert(font_id(index), PdfFont::new(parsed));
        }
        Ok(())
    }
}

/// Adds a glyph to an open string, `kern` ems to the left of where the last one ends.
fn extend(items: &mut [TextItem], codepoint: Codepoint, kern: f32) {
    if let [TextItem::GlyphIds(glyphs)] = items {
        if let Some(last) = glyphs.last_mut() {
            last.offset = (kern * 1000.0).round() + 0.0;
        }
        glyphs.push(codepoint);
    }
}

impl Subset {
    fn text_of(&self, glyph: u16) -> Option<&str> {
        self.glyphs.get(&self.numbers.get(glyph)?).map(|(_, text)| text.as_str())
    }

    /// The glyph under its new number, and its width. Its text is passed on only once.
    fn codepoint(&mut self, glyph: u16, text: &str) -> (Codepoint, f32) {
        let number = self.numbers.remap(glyph);
        let (advance, known) =
            self.glyphs.entry(number).or_insert_with(|| (self.font.advance(glyph), String::new()));
        let news = if known.is_empty() { text } else { "" };
        known.push_str(news);
        (Codepoint::with_cid(number, 0.0, news.to_string()), *advance)
    }
}
