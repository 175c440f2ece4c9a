//! Theme files.

use super::Palette;
use crate::draw::Colour;
use crate::error::Result;
use crate::input::{Node, Yaml};

/// The least difference in lightness, from 0 to 1, that survives a grey copy.
const LEAST_CONTRAST: f32 = 0.3;

/// What light lines with no ground are taken to stand on.
const DARK_PAGE: Colour = Colour([0x1e, 0x1e, 0x1e]);

pub fn read_theme(yaml: &Yaml) -> Result<Palette> {
    let mut palette = Palette::default();
    let colours = [
        ("lines", &mut palette.lines),
        ("ground", &mut palette.ground),
        ("water", &mut palette.water),
        ("scenery", &mut palette.scenery),
        ("marks", &mut palette.marks),
        ("black-piece", &mut palette.pieces.black),
        ("black-emblem", &mut palette.emblems.black),
        ("white-piece", &mut palette.pieces.white),
        ("white-emblem", &mut palette.emblems.white),
    ];
    let fields = yaml.fields(
        &colours.iter().map(|(key, _)| *key).chain(["solid-pieces", "show-scenery"]).collect::<Vec<_>>(),
    )?;
    let is_none = |node: Node<'_>| node.text().is_ok_and(|text| text.trim().eq_ignore_ascii_case("none"));
    let has_ground = !fields.get("ground").is_some_and(is_none);
    for (key, colour) in colours {
        // Unquoted, `#1f6fb2` is a YAML comment, and the key seems to have no value.
        if (key != "ground" || has_ground)
            && let Some(node) = fields.get_even_if_empty(key)
        {
            *colour = node.read(str::parse)?;
        }
    }
    palette.has_ground = has_ground;
    if !has_ground && palette.lines.lightness() > 0.5 {
        palette.ground = DARK_PAGE;
    }
    palette.solid_pieces = fields.flag("solid-pieces")?.unwrap_or(true);
    palette.show_scenery = fields.flag("show-scenery")?.unwrap_or(true);
    let mut pairs = vec![
        ("black-piece", palette.pieces.black, "white-piece", palette.pieces.white),
        ("black-piece", palette.pieces.black, "black-emblem", palette.emblems.black),
        ("white-emblem", palette.emblems.white, "white-piece", palette.pieces.white),
    ];
    pairs.extend(if palette.is_dark() {
        [
            ("ground", palette.ground, "lines", palette.lines),
            ("ground", palette.ground, "marks", palette.marks),
        ]
    } else {
        [
            ("lines", palette.lines, "ground", palette.ground),
            ("marks", palette.marks, "white-piece", palette.pieces.white),
        ]
    });
    match pairs.iter().find(|(_, dark, _, light)| light.lightness() - dark.lightness() < LEAST_CONTRAST) {
        Some((dark, _, light, _)) => {
            Err(fields.get(dark).or(fields.get(light)).unwrap_or(fields.node).refuse(
                format!("`{dark}` must be clearly darker than `{light}`, or a grey copy loses it"),
                "darken the one or lighten the other",
            ))
        }
        None => Ok(palette),
    }
}
