//! Frames: boxes of placed shapes and glyphs. Layout ends here, and every exporter starts here.

use std::sync::Arc;

use super::{Path, Pen, Rect, Run, Shape, Xy, xy};

#[derive(Clone, Debug)]
enum Item {
    Shape(Arc<Shape>),
    Text(Arc<Run>),
    Group(Arc<Frame>),
    /// A group that is cut off at its own edges.
    Window(Arc<Frame>),
    /// A group that keeps its name in a format that has names.
    Named(&'static str, Arc<Frame>),
}

/// What an exporter meets as it walks a frame.
#[derive(Clone, Copy)]
pub enum Leaf<'a> {
    Shape(&'a Shape),
    Text(&'a Run),
    /// Until the next `Unclip`, nothing shows outside a box of this size. Clips do not nest.
    Clip(Xy),
    Unclip,
    /// Everything until the next `EndOfGroup` belongs to a group of this name.
    Group(&'static str),
    EndOfGroup,
}

/// Where a frame sits in a row that is higher than it: the share of the spare height that goes above it.
#[derive(Clone, Copy, Debug)]
pub struct Seat(pub f32);

impl Seat {
    pub const TOP: Self = Self(0.0);
    pub const MIDDLE: Self = Self(0.5);
    pub const FOOT: Self = Self(1.0);
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    items: Vec<(Xy, Item)>,
}

impl Frame {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, items: Vec::new() }
    }

    pub fn centre(&self) -> Xy {
        xy(self.width, self.height) * 0.5
    }

    /// Draws a shape with its origin at `at`. Equal shapes at different places are stored once in a PDF.
    pub fn draw(&mut self, at: Xy, shape: Shape) {
        if !shape.path.0.is_empty() {
            self.items.push((at, Item::Shape(Arc::new(shape))));
        }
    }

    pub(super) fn write(&mut self, run: Run) {
        self.items.push((Xy::ZERO, Item::Text(Arc::new(run))));
    }

    /// Places a frame by its top left corner.
    pub fn put(&mut self, at: Xy, frame: Self) {
        self.items.push((at, Item::Group(Arc::new(frame))));
    }

    pub fn put_named(&mut self, name: &'static str, frame: Self) {
        if !frame.items.is_empty() {
            self.items.push((Xy::ZERO, Item::Named(name, Arc::new(frame))));
        }
    }

    /// The same picture, with its lines and type, so many times as large.
    pub fn scaled(self, factor: f32) -> Self {
        if factor == 1.0 {
            return self;
        }
        let inner = |frame: Arc<Self>| Arc::new(Arc::unwrap_or_clone(frame).scaled(factor));
        let scaled = |item: Item| match item {
            Item::Shape(shape) => Item::Shape(Arc::new(shape.scaled(factor))),
            Item::Text(run) => Item::Text(Arc::new(run.scaled(factor))),
            Item::Group(frame) => Item::Group(inner(frame)),
            Item::Window(frame) => Item::Window(inner(frame)),
            Item::Named(name, frame) => Item::Named(name, inner(frame)),
        };
        Self {
            width: self.width * factor,
            height: self.height * factor,
            items: self.items.into_iter().map(|(at, item)| (at * factor, scaled(item))).collect(),
        }
    }

    pub fn put_centred(&mut self, centre: Xy, frame: Self) {
        self.put(centre - frame.centre(), frame);
    }

    /// The part of this frame that a box of `size` at `corner` shows.
    pub fn window(&self, corner: Xy, size: Xy) -> Self {
        let view = Rect { min: corner, max: corner + size };
        let mut inside = Self::new(size.x, size.y);
        self.visit(&mut |at, leaf| match leaf {
            Leaf::Shape(shape) if shape.bounds().is_some_and(|b| b.moved(at).meets(view)) => {
                inside.draw(at - corner, shape.clone())
            }
            Leaf::Text(run) if run.outline().bounds().is_some_and(|b| b.moved(at).meets(view)) => {
                inside.items.push((at - corner, Item::Text(Arc::new(run.clone()))));
            }
            _ => {}
        });
        Self { width: size.x, height: size.y, items: vec![(Xy::ZERO, Item::Window(Arc::new(inside)))] }
    }

    /// Frames one under another, flush left.
    pub fn stack(frames: impl IntoIterator<Item = Self>, gap: f32) -> Self {
        let mut stack = Self::default();
        for frame in frames {
            let top = if stack.items.is_empty() { 0.0 } else { stack.height + gap };
            stack.width = stack.width.max(frame.width);
            stack.height = top + frame.height;
            stack.put(xy(0.0, top), frame);
        }
        stack
    }

    /// Frames side by side.
    pub fn row(frames: impl IntoIterator<Item = Self>, gap: f32, seat: Seat) -> Self {
        let frames: Vec<Self> = frames.into_iter().collect();
        let mut row = Self::new(0.0, frames.iter().map(|frame| frame.height).fold(0.0, f32::max));
        for frame in frames {
            let left = if row.items.is_empty() { 0.0 } else { row.width + gap };
            row.width = left + frame.width;
            row.put(xy(left, (row.height - frame.height) * seat.0), frame);
        }
        row
    }

    /// Two frames at the two ends of a width.
    pub fn spread(left: Self, right: Self, width: f32, seat: Seat) -> Self {
        let gap = width - left.width - right.width;
        Self::row([left, right], gap, seat)
    }

    /// As few rows as keep within `width`.
    pub fn wrapped(frames: impl IntoIterator<Item = Self>, gap: f32, width: f32) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for frame in frames {
            match rows.last_mut().filter(|row| row.width + gap + frame.width <= width) {
                Some(row) => *row = Self::row([std::mem::take(row), frame], gap, Seat::TOP),
                None => rows.push(frame),
            }
        }
        rows
    }

    pub fn padded(self, sides: f32, ends: f32) -> Self {
        let mut padded = Self::new(self.width + 2.0 * sides, self.height + 2.0 * ends);
        padded.put(xy(sides, ends), self);
        padded
    }

    pub fn centred_in(self, width: f32) -> Self {
        let sides = (width - self.width) / 2.0;
        self.padded(sides, 0.0)
    }

    /// With a line round it, inside its edges.
    pub fn boxed(mut self, pen: Pen, radius: f32) -> Self {
        let outline = Path::rounded(self.width - pen.width, self.height - pen.width, radius);
        self.draw(xy(pen.width, pen.width) * 0.5, outline.stroked(pen));
        self
    }

    /// A horizontal line, as high as it is thick.
    pub fn rule(width: f32, pen: Pen) -> Self {
        let mut rule = Self::new(width, pen.width);
        rule.draw(
            xy(pen.width, pen.width) * 0.5,
            Path::line(Xy::ZERO, xy(width - pen.width, 0.0)).stroked(pen),
        );
        rule
    }

    /// The first character that no font could draw.
    pub fn missing_character(&self) -> Option<char> {
        let mut first = None;
        self.visit(&mut |_, leaf| {
            if let Leaf::Text(run) = leaf {
                first = first.or(run.missing);
            }
        });
        first
    }

    /// Calls `visitor` with each leaf and its origin, back to front.
    pub fn visit<'a>(&'a self, visitor: &mut dyn FnMut(Xy, Leaf<'a>)) {
        self.visit_from(Xy::ZERO, visitor);
    }

    fn visit_from<'a>(&'a self, origin: Xy, visitor: &mut dyn FnMut(Xy, Leaf<'a>)) {
        for (offset, item) in &self.items {
            let at = origin + *offset;
            match item {
                Item::Shape(shape) => visitor(at, Leaf::Shape(shape)),
                Item::Text(run) => visitor(at, Leaf::Text(run)),
                Item::Group(frame) => frame.visit_from(at, visitor),
                Item::Window(frame) => {
                    visitor(at, Leaf::Clip(xy(frame.width, frame.height)));
                    frame.visit_from(at, visitor);
                    visitor(at, Leaf::Unclip);
                }
                Item::Named(name, frame) => {
                    visitor(at, Leaf::Group(name));
                    frame.visit_from(at, visitor);
                    visitor(at, Leaf::EndOfGroup);
                }
            }
        }
    }
}
