//! PDF, with the same bytes for the same pages.

use std::collections::BTreeMap;

use lopdf::{Object, StringFormat, dictionary};
use printpdf::{
    Color, DictItem, ExternalStream, ExternalXObject, Mm, Op, PdfDocument, PdfPage, PdfSaveOptions, Pt, Rgb,
    XObject, XObjectId, XObjectTransform,
};
use rustc_hash::FxHashMap;

use super::number;
use super::pdf_fonts::Fonts;
use crate::chance::fingerprint;
use crate::draw::{Colour, Document, Frame, Leaf, MM_PER_POINT, Segment, Shape, Sides, Xy};
use crate::error::{Error, Result};

/// The longest side that a page may have, in its own units.
const LARGEST_PAGE: f32 = 14_400.0;

/// How many points one of the page's units is: one, unless the page would be too large.
fn unit_of(page: &Frame) -> f32 {
    (page.width.max(page.height) / MM_PER_POINT / LARGEST_PAGE).ceil().max(1.0)
}

pub fn write(document: &Document) -> Result<Vec<u8>> {
    let mut writer = Writer {
        pdf: PdfDocument::new(&document.title),
        fonts: Fonts::default(),
        forms: FxHashMap::default(),
    };
    for page in &document.pages {
        writer.add_page(page);
    }
    let Writer { mut pdf, fonts, .. } = writer;
    fonts.embed(&mut pdf)?;
    for (name, page) in &document.bookmarks {
        pdf.add_bookmark(name, page + 1);
    }
    // Without `secure`, printpdf passes on the clipping operators that it has no name for.
    let options = PdfSaveOptions { optimize: false, secure: false, ..PdfSaveOptions::default() };
    let file = pdf.to_lopdf_document(&options, &mut Vec::new());
    drop(pdf);
    finish(file, document).map_err(|error| Error::internal(format!("cannot make the PDF: {error}")))
}

struct Writer {
    pdf: PdfDocument,
    fonts: Fonts,
    /// Each different shape is one form.
    forms: FxHashMap<Vec<u32>, XObjectId>,
}

impl Writer {
    fn add_page(&mut self, page: &Frame) {
        let raw = |key: &str, values: &[f32]| Op::Unknown {
            key: key.into(),
            value: values.iter().map(|&v| DictItem::Real(v)).collect(),
        };
        let mut ops = Vec::new();
        let unit = unit_of(page);
        if unit > 1.0 {
            ops.push(raw("cm", &[1.0 / unit, 0.0, 0.0, 1.0 / unit, 0.0, 0.0]));
        }
        let mut text_colour = Some(Colour::BLACK);
        page.visit(&mut |at, leaf| {
            let x = at.x / MM_PER_POINT;
            let y = (page.height - at.y) / MM_PER_POINT;
            match leaf {
                Leaf::Shape(shape) => {
                    let transform = XObjectTransform {
                        translate_x: Some(Pt(x)),
                        translate_y: Some(Pt(y)),
                        ..Default::default()
                    };
                    ops.push(Op::UseXobject { id: self.form(shape), transform });
                }
                Leaf::Text(run) => {
                    if text_colour.replace(run.style.colour) != Some(run.style.colour) {
                        let [red, green, blue] = run.style.colour.fractions();
                        ops.push(Op::SetFillColor { col: Color::Rgb(Rgb::new(red, green, blue, None)) });
                    }
                    self.fonts.show(run, at, page.height, &mut ops);
                }
                Leaf::Clip(size) => {
                    let window = [x, y, size.x / MM_PER_POINT, -size.y / MM_PER_POINT];
                    ops.extend([Op::SaveGraphicsState, raw("re", &window), raw("W", &[]), raw("n", &[])]);
                }
                Leaf::Unclip => {
                    ops.push(Op::RestoreGraphicsState);
                    text_colour = None;
                }
                Leaf::Group(_) | Leaf::EndOfGroup => {}
            }
        });
        ops.shrink_to_fit();
        self.pdf.pages.push(PdfPage::new(Mm(page.width), Mm(page.height), ops));
    }

    fn form(&mut self, shape: &Shape) -> XObjectId {
        let identity = identity(shape);
        if let Some(id) = self.forms.get(&identity) {
            return id.clone();
        }
        let id = XObjectId(format!("S{}", self.forms.len()));
        let corners = shape
            .bounds()
            .map(|bounds| bounds.grown(1.0))
            .map_or([0.0; 4], |b| [b.min.x, -b.max.y, b.max.x, -b.min.y]);
        let dict = BTreeMap::from([
            ("Type".to_string(), DictItem::Name(b"XObject".to_vec())),
            ("Subtype".to_string(), DictItem::Name(b"Form".to_vec())),
            (
                "BBox".to_string(),
                DictItem::Array(corners.map(|mm| DictItem::Real((mm / MM_PER_POINT).round())).to_vec()),
            ),
            ("Resources".to_string(), DictItem::Dict { map: BTreeMap::new() }),
        ]);
        let stream = ExternalStream { dict, content: operators(shape).into_bytes(), compress: true };
        self.pdf.resources.xobjects.map.insert(
            id.clone(),
            XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None }),
        );
        self.forms.insert(identity, id.clone());
        id
    }
}

/// A shape's every number as bits, which is far quicker to look up than its operators are to write.
fn identity(shape: &Shape) -> Vec<u32> {
    let packed = |colour: Option<Colour>| {
        colour.map_or(u32::MAX, |Colour([r, g, b])| u32::from_be_bytes([0, r, g, b]))
    };
    let (width, dash) = shape.pen.map_or((0.0, None), |pen| (pen.width, pen.dash));
    let mut bits = vec![
        packed(shape.fill),
        packed(shape.pen.map(|pen| pen.colour)),
        width.to_bits(),
        dash.map_or(0, f32::to_bits),
    ];
    for segment in &shape.path.0 {
        let (tag, places) = match *segment {
            Segment::Move(to) => (0, &[to][..]),
            Segment::Line(to) => (1, &[to][..]),
            Segment::Curve(a, b, to) => (2, &[a, b, to][..]),
            Segment::Close => (3, &[][..]),
        };
        bits.push(tag);
        bits.extend(places.iter().flat_map(|at| [at.x.to_bits(), at.y.to_bits()]));
    }
    bits
}

fn operators(shape: &Shape) -> String {
    let points = |mm: f32| number(mm / MM_PER_POINT);
    let place = |at: Xy| format!("{} {}", points(at.x), points(-at.y));
    let colour = |colour: Colour| colour.fractions().map(number).join(" ");
    let mut content = shape.fill.map_or(String::new(), |fill| format!("{} rg\n", colour(fill)));
    if let Some(pen) = shape.pen {
        content += &format!("{} RG {} w 1 J 1 j\n", colour(pen.colour), points(pen.width));
        content.extend(pen.dash.map(|dash| format!("[{}] 0 d\n", points(dash))));
    }
    content.extend(shape.path.0.iter().map(|segment| match *segment {
        Segment::Move(to) => format!("{} m\n", place(to)),
        Segment::Line(to) => format!("{} l\n", place(to)),
        Segment::Curve(a, b, to) => format!("{} {} {} c\n", place(a), place(b), place(to)),
        Segment::Close => "h\n".to_string(),
    }));
    let paint = match (shape.fill, shape.pen) {
        (_, None) => "f",
        (None, Some(_)) => "S",
        (Some(_), Some(_)) => "B",
    };
    content + paint
}

/// Mends what printpdf leaves wrong, missing or different from run to run.
fn finish(mut file: lopdf::Document, document: &Document) -> lopdf::Result<Vec<u8>> {
    file.version = "1.7".into();
    let info = dictionary! { "Title" => lopdf::text_string(&document.title), "Creator" => Object::string_literal("pebblepress") };
    file.set_object(file.trailer.get(b"Info")?.as_reference()?, info);
    // printpdf rounds a page's size to whole points, which would leave a figure's edge short.
    for (id, page) in file.get_pages().into_values().zip(&document.pages) {
        let unit = unit_of(page);
        let inside = |inset: f32| {
            let edges = [inset, inset, page.width - inset, page.height - inset];
            edges.map(|mm| Object::Real((mm / MM_PER_POINT / unit * 1000.0).round() / 1000.0)).to_vec()
        };
        let entries = file.get_dictionary_mut(id)?;
        if unit > 1.0 {
            entries.set("UserUnit", Object::Real(unit));
        }
        entries.set("MediaBox", inside(0.0));
        entries.set("TrimBox", inside(document.bleed));
        entries.set("CropBox", inside(0.0));
        if document.bleed > 0.0 {
            entries.set("BleedBox", inside(0.0));
        }
    }
    let catalog = file.catalog_mut()?;
    catalog.set("PageMode", if document.bookmarks.len() > 1 { "UseOutlines" } else { "UseNone" });
    catalog.set("Lang", Object::string_literal(document.language.as_str()));
    let duplex = match document.sides {
        Sides::One => "Simplex",
        Sides::LongEdge => "DuplexFlipLongEdge",
        Sides::ShortEdge => "DuplexFlipShortEdge",
    };
    let preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true, "Duplex" => duplex };
    catalog.set("ViewerPreferences", preferences);
    file.compress();
    let streams = file.objects.values().filter_map(|object| object.as_stream().ok());
    let hash =
        fingerprint(streams.flat_map(|stream| stream.content.iter().copied()).chain(document.title.bytes()));
    let id = Object::String([hash.to_be_bytes(), hash.to_le_bytes()].concat(), StringFormat::Hexadecimal);
    file.trailer.set("ID", vec![id.clone(), id]);
    let mut bytes = Vec::new();
    file.save_to(&mut bytes)?;
    Ok(bytes)
}
