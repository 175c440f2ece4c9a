//! An article's documents: pages, or Markdown or LaTeX with its figures beside it.

use std::path::PathBuf;

use super::Output;
use super::output::{Content, NamedDocument};
use crate::draw::Article;
use crate::error::Result;
use crate::export::{Markup, manuscript};
use crate::pages::Press;
use crate::pages::article::on_pages;

/// With no markup, an article is pages.
pub(super) fn extension(markup: Option<Markup>) -> &'static str {
    match markup {
        None => "pdf",
        Some(Markup::Markdown) => "md",
        Some(Markup::Latex) => "tex",
        Some(Markup::Html) => "html",
    }
}

pub(super) fn publish(
    press: &Press,
    article: &Article,
    markup: Option<Markup>,
    name: PathBuf,
) -> Result<Output> {
    let Some(markup) = markup else { return Ok(Output::of(name, Content::Pages(on_pages(press, article)?))) };
    let manuscript = manuscript(article, markup, press.page_size)?;
    let mut output = Output::of(name, Content::Source(manuscript.text));
    for (main_name, figure) in manuscript.figures {
        output.documents.push(NamedDocument {
            main_name,
            suffix: None,
            content: Content::Illustration(figure),
        });
    }
    if let Some(character) = manuscript.needs_lualatex_for {
        output.warn(format!(
            "the article has `{character}`, which stops pdflatex: use LuaLaTeX, with a font that has it"
        ));
    }
    Ok(output)
}
