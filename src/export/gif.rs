//! A film as a GIF that loops. After the first picture, each holds only what has changed.

use std::borrow::Cow;

use ::gif::{self, DisposalMethod, Encoder, ExtensionData, Repeat};
use rustc_hash::FxHashMap;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::seal::Seal;
use crate::draw::{Film, Shot};
use crate::error::{Error, Result, Setting, phrase};
use crate::progress::{Stage, Watch};

/// One of a palette's 256 entries is kept for pixels that do not change.
const MOST_COLOURS: usize = 255;

type Rgb = [u8; 3];

pub fn animation(film: &Film, watch: Watch<'_>) -> Result<Vec<u8>> {
    let first = &film.shots[0].picture;
    let scale = film.pixel_width as f32 / first.width;
    let [Ok(width), Ok(height)] = first.pixel_size(scale).map(u16::try_from) else {
        return Err(Error::input("the picture is too tall for a GIF")
            .with_remedy(phrase!["shorten the comments, or choose another ", Setting::Width]));
    };
    let failed = |error: gif::EncodingError| Error::internal(format!("cannot make the GIF: {error}"));
    let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
    encoder.write_extension(ExtensionData::Repetitions(Repeat::Infinite)).map_err(failed)?;
    let mut shown: Vec<Rgb> = Vec::new();
    let tally = watch.begin(Stage::LayingOut, film.shots.len())?;
    for shot in &film.shots {
        let pixels = pixels(film, shot, scale).ok_or_else(|| Error::internal("a GIF's picture is empty"))?;
        let frame = gif::Frame { delay: shot.hundredths, ..change(&shown, &pixels, width.into()) };
        encoder.write_frame(&frame).map_err(failed)?;
        shown = pixels;
        tally.step()?;
    }
    Ok(Seal::Gif.on_bytes(encoder.into_inner().map_err(failed)?))
}

fn pixels(film: &Film, shot: &Shot, scale: f32) -> Option<Vec<Rgb>> {
    let mut pixmap: Pixmap = shot.picture.raster(scale, Some(film.ground))?;
    if let Some((other, opacity)) = &shot.blended {
        let paint = PixmapPaint { opacity: *opacity, ..PixmapPaint::default() };
        let other = other.raster(scale, Some(film.ground))?;
        pixmap.draw_pixmap(0, 0, other.as_ref(), &paint, Transform::identity(), None);
    }
    Some(pixmap.data().chunks_exact(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect())
}

/// The smallest rectangle that turns one picture into the next.
fn change(before: &[Rgb], after: &[Rgb], width: usize) -> gif::Frame<'static> {
    let changed: Vec<usize> = (0..after.len()).filter(|&at| before.get(at) != Some(&after[at])).collect();
    let reach = |along: &dyn Fn(usize) -> usize| {
        let places = || changed.iter().map(|&at| along(at));
        places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1
    };
    let (columns, rows) = (reach(&|at| at % width), reach(&|at| at / width));
    let palette = commonest(changed.iter().map(|&at| after[at]));
    let unchanged = palette.len() as u8;
    let mut indices = vec![unchanged; columns.len() * rows.len()];
    let mut known: FxHashMap<Rgb, u8> = FxHashMap::default();
    for &at in &changed {
        let place = (at / width - rows.start) * columns.len() + at % width - columns.start;
        indices[place] = *known.entry(after[at]).or_insert_with(|| nearest(&palette, after[at]));
    }
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: (!before.is_empty()).then_some(unchanged),
        palette: Some(palette.into_iter().flatten().chain([0; 3]).collect()),
        buffer: Cow::Owned(indices),
        ..gif::Frame::default()
    }
}

/// Flat colours are the commonest, so they stay exact, and a piece leaves no trace where it has passed.
fn commonest(colours: impl Iterator<Item = Rgb>) -> Vec<Rgb> {
    let mut counts: FxHashMap<Rgb, usize> = FxHashMap::default();
    for colour in colours {
        *counts.entry(colour).or_default() += 1;
    }
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    palette.truncate(MOST_COLOURS);
    palette
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    let distance = |other: &Rgb| -> u32 {
        (0..3).map(|part| u32::from(colour[part].abs_diff(other[part])).pow(2)).sum()
    };
    (0..=u8::MAX).zip(palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(index, _)| index)
}
