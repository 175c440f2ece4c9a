//! One web page that needs nothing else: its style, script and data are inside it.

use serde::{Serialize, Serializer};

use super::seal::Seal;
use super::svg::inline;
use crate::draw::{App, Frame, WebPage};
use crate::error::{Error, Result};

const STYLE: &str = include_str!("../../templates/web/page.css");
const COMMON_SCRIPT: &str = include_str!("../../templates/web/board.js");

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace(char::is_control, " ")
}

/// In a page's data, a frame is the text of an SVG element.
impl Serialize for Frame {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&inline(self))
    }
}

pub fn web_page(page: &WebPage<impl Serialize>) -> Result<String> {
    let (body, script) = match page.app {
        App::Replay => {
            (include_str!("../../templates/web/replay.html"), include_str!("../../templates/web/replay.js"))
        }
        App::Puzzles => {
            (include_str!("../../templates/web/puzzles.html"), include_str!("../../templates/web/puzzles.js"))
        }
    };
    // With no `<` in it, no text can end the element that holds it.
    let data = serde_json::to_string(&page.data)
        .map_err(|error| Error::internal(format!("cannot make the web page: {error}")))?
        .replace('<', "\\u003c");
    let title = escaped(&page.title);
    let language = escaped(&page.language);
    let class = if page.is_large_print { r#" class="large-print""# } else { "" };
    Ok(Seal::Html.on_text(format!(
        r#"<!doctype html>
<html lang="{language}"{class}>
<head>
<meta charset="utf-8">
<meta name="generator" content="pebblepress">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<main>
<h1 dir="auto">{title}</h1>
{body}</main>
<script id="data" type="application/json">{data}</script>
<script>
{COMMON_SCRIPT}{script}</script>
</body>
</html>
"#
    )))
}
