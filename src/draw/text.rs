//! Text, shaped and measured once. It reaches the exporters as placed glyphs.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, SourceCache};
use parley::{
    BaseDirection, FontContext, FontFamily, FontFeatures, FontStyle, FontVariations, FontWeight,
    LayoutContext, LineBreakContext, OverflowWrap, StyleProperty,
};
use rustc_hash::FxHashMap;

use super::run::Align;
use super::{Colour, Font, Frame, MM_PER_POINT, Path, Run, Style, Xy, xy};
use crate::error::{Error, Result, Setting, phrase};
use crate::markup::{each_language, is_invisible, side_by_side, spans};

const ARABIC_REGULAR: &[u8] = include_bytes!("fonts/NotoSansArabic-Regular.ttf");
const ARABIC_BOLD: &[u8] = include_bytes!("fonts/NotoSansArabic-Bold.ttf");
const DISPLAY: &[u8] = include_bytes!("fonts/Vollkorn-SemiBold.ttf");

/// What a font gives for a character that it lacks.
const MISSING_GLYPH: u32 = 0;

/// In mm: the bar beside a paragraph in the second language.
const BAR: f32 = 0.35;
/// In ems: a narrower column has no room for that bar.
const NARROWEST_WITH_BAR: f32 = 12.0;

/// The text, size, weight, face, colour, alignment and width of something already set.
type CacheKey = (String, u32, bool, bool, Colour, Align, u32);

pub struct Typesetter {
    contexts: RefCell<(FontContext, LayoutContext<[u8; 4]>)>,
    families: String,
    /// The display face, then the others for what it lacks.
    display_families: String,
    cache: RefCell<FxHashMap<CacheKey, Vec<Frame>>>,
}

impl Typesetter {
    /// The built-in fonts, then `extra` for what they lack. No system font is ever used.
    pub fn new(extra: &[Vec<u8>]) -> Result<Self> {
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let mut families = Vec::new();
        let mut add_family = |regular: Blob<u8>, bold: Blob<u8>| {
            let name = format!("family{}", families.len());
            for (blob, weight) in [(regular, FontWeight::NORMAL), (bold, FontWeight::BOLD)] {
                collection.register_fonts(
                    blob,
                    Some(FontInfoOverride {
                        family_name: Some(&name),
                        weight: Some(weight),
                        ..Default::default()
                    }),
                );
            }
            families.push(name);
        };
        let built_in = |bytes: &'static [u8]| Blob::new(Arc::new(bytes));
        add_family(built_in(DISPLAY), built_in(DISPLAY));
        add_family(built_in(notosans::REGULAR_TTF), built_in(notosans::BOLD_TTF));
        for bytes in extra {
            Self::check_font(bytes)?;
            let blob = Blob::from(bytes.clone());
            add_family(blob.clone(), blob);
        }
        // It comes before DejaVu, which has only some Arabic letters, so that a name is joined up in one font.
        add_family(built_in(ARABIC_REGULAR), built_in(ARABIC_BOLD));
        add_family(built_in(dejavu::sans::regular()), built_in(dejavu::sans::bold()));
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Ok(Self {
            contexts: RefCell::new((fonts, LayoutContext::new())),
            families: families[1..].join(", "),
            display_families: families.join(", "),
            cache: RefCell::default(),
        })
    }

    pub fn check_font(bytes: &[u8]) -> Result<()> {
        if Font::is_usable(bytes) {
            Ok(())
        } else {
            Err(Error::input("this is not a font with outlines").with_remedy(phrase![
                "give ",
                Setting::Font,
                " a .ttf, .otf or .ttc file"
            ]))
        }
    }

    /// One line, as wide as its text.
    pub fn label(&self, text: &str, style: Style) -> Frame {
        Frame::stack(self.lines(text, style, f32::INFINITY), 0.0)
    }

    pub fn paragraph(&self, text: &str, style: Style, width: f32) -> Frame {
        Frame::stack(self.lines(text, style, width), 0.0)
    }

    /// As wide as its text if that fits on one line; else shrunk, to `smallest` points at most, and then wrapped.
    pub fn fitted(&self, text: &str, style: Style, width: f32, smallest: f32) -> Frame {
        let natural = self.label(text, style);
        let style = Style {
            points: (style.points * width / natural.width)
                .floor()
                .clamp(smallest.min(style.points), style.points),
            ..style
        };
        self.snug(text, style, width)
    }

    /// As wide as its text if that fits on one line; else wrapped.
    pub fn snug(&self, text: &str, style: Style, width: f32) -> Frame {
        let line = self.label(text, style);
        if line.width <= width { line } else { self.paragraph(text, style, width) }
    }

    /// The lines of a paragraph, each `width` wide.
    pub fn lines(&self, text: &str, style: Style, width: f32) -> Vec<Frame> {
        let key = (
            text.to_string(),
            style.points.to_bits(),
            style.bold,
            style.display,
            style.colour,
            style.align,
            width.to_bits(),
        );
        self.cache.borrow_mut().entry(key).or_insert_with(|| self.set(text, style, width)).clone()
    }

    /// Two languages share a line if they fit on it. If not, the second follows the first, with a bar to find it by.
    fn set(&self, text: &str, style: Style, width: f32) -> Vec<Frame> {
        let [first, second] = each_language(text);
        if first == second {
            return self.shape(&first, style, width);
        }
        let together = self.shape(&side_by_side(text), style, width);
        if together.len() == 1 {
            return together;
        }
        let mut lines = self.shape(&first, style, width);
        if style.align == Align::Centre || !width.is_finite() || width < NARROWEST_WITH_BAR * style.em() {
            lines.extend(self.shape(&second, style, width));
            return lines;
        }
        let indent = 0.55 * style.em();
        for line in self.shape(&second, style, width - indent) {
            let mut barred = Frame::new(width, line.height);
            let corners = [Xy::ZERO, xy(BAR, 0.0), xy(BAR, line.height), xy(0.0, line.height)];
            barred.draw(Xy::ZERO, Path::polygon(&corners).filled(style.colour));
            barred.put(xy(indent, 0.0), line);
            lines.push(barred);
        }
        lines
    }

    fn shape(&self, marked: &str, style: Style, width: f32) -> Vec<Frame> {
        let spans = spans(marked);
        let text: String = spans.iter().map(|span| span.text.as_str()).collect();
        let (fonts, layouts) = &mut *self.contexts.borrow_mut();
        let mut builder = layouts.ranged_builder(fonts, &text, 1.0, false);
        builder.set_base_direction(BaseDirection::Ltr);
        builder.set_line_break_override(Some(&keep_moves_whole));
        let families = if style.display { &self.display_families } else { &self.families };
        builder.push_default(StyleProperty::FontFamily(FontFamily::Source(Cow::Borrowed(families))));
        for (at, accent) in text.match_indices(is_misplaced_by_noto) {
            let last_resort = self.families.rsplit(' ').next().unwrap_or_default();
            let family = FontFamily::Source(Cow::Borrowed(last_resort));
            builder.push(StyleProperty::FontFamily(family), at..at + accent.len());
        }
        builder.push_default(StyleProperty::FontSize(style.points));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        // Without optional ligatures, copied text has the letters that were typed.
        let features = if style.display { "'liga' 0, 'lnum' 1" } else { "'liga' 0" };
        builder.push_default(StyleProperty::FontFeatures(FontFeatures::Source(Cow::Borrowed(features))));
        // A variable font's own default may be a hairline.
        builder
            .push_default(StyleProperty::FontVariations(FontVariations::Source(Cow::Borrowed("'wght' 400"))));
        let mut range = 0..0;
        for span in &spans {
            range = range.end..range.end + span.text.len();
            if span.is_bold || style.bold {
                let heavy = FontVariations::Source(Cow::Borrowed("'wght' 700"));
                builder.push(StyleProperty::FontWeight(FontWeight::BOLD), range.clone());
                builder.push(StyleProperty::FontVariations(heavy), range.clone());
            }
            if span.is_italic {
                builder.push(StyleProperty::FontStyle(FontStyle::Italic), range.clone());
            }
        }
        let mut layout = builder.build(&text);
        layout.break_all_lines(width.is_finite().then_some(width.max(1.0) / MM_PER_POINT));
        layout.lines().map(|line| self.place_line(&line, &text, style, width)).collect()
    }

    fn place_line(&self, line: &parley::Line<'_, [u8; 4]>, text: &str, style: Style, width: f32) -> Frame {
        let used = inked_width(line, text) * MM_PER_POINT;
        let mut frame = Frame::new(if width.is_finite() { width } else { used }, style.line_height());
        let mut x = if style.align == Align::Centre { (frame.width - used) / 2.0 } else { 0.0 };
        // The spaces at which right-to-left text wraps stand at its left, and must not push it past the edge.
        if line.runs().any(|run| run.is_rtl()) {
            x = x.min(frame.width - used);
        }
        for shaped in line.runs() {
            let mut run = Run {
                font: Font::new(shaped.font().clone(), shaped.font_attrs().weight.value()),
                style,
                glyphs: Vec::new(),
                text: String::new(),
                ends: Vec::new(),
                right_to_left: shaped.is_rtl(),
                is_italic: shaped.font_attrs().style == FontStyle::Italic,
                missing: None,
            };
            // The letters of a ligature are clusters of their own, and only one of them has the glyph.
            let mut pending: Vec<Range<usize>> = Vec::new();
            let clusters: Vec<_> = shaped.visual_clusters().collect();
            for (index, cluster) in clusters.iter().enumerate() {
                let characters = &text[cluster.text_range()];
                let mut pen = x;
                x += cluster.advance() * MM_PER_POINT;
                if characters.chars().all(is_invisible) {
                    continue;
                }
                if let Some(earlier) = clusters[index - pending.len().min(index)..index]
                    .iter()
                    .map(|c| c.advance())
                    .reduce(|a, b| a + b)
                {
                    pen -= earlier * MM_PER_POINT;
                }
                for glyph in cluster.glyphs() {
                    if glyph.id == MISSING_GLYPH {
                        run.missing = run.missing.or(characters.chars().next());
                    }
                    run.glyphs.push((
                        glyph.id as u16,
                        xy(pen + glyph.x * MM_PER_POINT, style.baseline() + glyph.y * MM_PER_POINT),
                    ));
                    pen += glyph.advance * MM_PER_POINT;
                }
                pending.push(cluster.text_range());
                let goes_on = if shaped.is_rtl() {
                    cluster.is_ligature_continuation()
                } else {
                    clusters.get(index + 1).is_some_and(|next| next.is_ligature_continuation())
                };
                if !goes_on || index + 1 == clusters.len() {
                    pending.sort_by_key(|range| range.start);
                    run.text.extend(pending.drain(..).map(|range| &text[range]));
                    run.ends.push((run.glyphs.len() as u32, run.text.len() as u32));
                }
            }
            if !run.glyphs.is_empty() {
                frame.write(run);
            }
        }
        frame
    }
}

/// Our Noto Sans takes these for combining marks, and draws them over the next letter. DejaVu does not.
fn is_misplaced_by_noto(c: char) -> bool {
    let is_latin =
        matches!(c, '`' | '¨' | '´' | '¸' | '\u{2b9}'..='\u{2ff}' | '\u{a717}'..='\u{a721}' | '\u{a788}');
    is_latin || "\u{374}\u{375}\u{37a}\u{384}\u{385}\u{1fbd}\u{1fbe}\u{1fbf}\u{1fc0}\u{1fc1}\u{1fcd}\u{1fce}\u{1fcf}\
                 \u{1fdd}\u{1fde}\u{1fdf}\u{1fed}\u{1fee}\u{1fef}\u{1ffd}\u{1ffe}".contains(c)
}

/// A line's width in points, without the spaces at its end.
fn inked_width(line: &parley::Line<'_, [u8; 4]>, text: &str) -> f32 {
    let mut pen = 0.0;
    let mut inked = 0.0;
    for run in line.runs() {
        for cluster in run.visual_clusters() {
            pen += cluster.advance();
            if cluster.advance() > 0.0 && !text[cluster.text_range()].trim().is_empty() {
                inked = pen;
            }
        }
    }
    inked
}

/// No line ends inside `d2-d3`, `E-O`, `11–25` or `--each`, inside a sum, or between a word and its number.
fn keep_moves_whole(at: LineBreakContext) -> Option<bool> {
    let follows = |test: fn(char) -> bool| at.before_before.is_some_and(test);
    let in_move = at.before == '-' && follows(|c| c.is_ascii_digit() || c.is_ascii_uppercase());
    let in_range = at.before == '–' && follows(|c| c.is_ascii_digit());
    let in_flag = at.before == '-' && (at.after == '-' || follows(|c| c == '-'));
    let before_number = at.before == ' ' && at.after.is_ascii_digit() && follows(|c| c.is_ascii_lowercase());
    let in_sum = at.before == ' ' && (follows(|c| "×÷=".contains(c)) || "×÷=".contains(at.after));
    (in_move || in_range || in_flag || before_number || in_sum).then_some(false)
}
