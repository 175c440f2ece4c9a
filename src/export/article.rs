//! A whole article as Markdown or LaTeX, with its figures as files to go beside it.

use std::path::PathBuf;

use super::escaping::{beyond_pdflatex, latex, markdown};
use super::seal::Seal;
use super::{Included, Markup, number};
use crate::draw::{Article, Document, Passage, Xy};
use crate::error::{Error, Result};
use crate::markup::italic;

pub struct Manuscript {
    pub text: String,
    pub figures: Vec<(PathBuf, Document)>,
    /// For LaTeX: a character of it that pdfLaTeX cannot set.
    pub needs_lualatex_for: Option<char>,
}

/// `paper` is for LaTeX, in mm.
pub fn manuscript(article: &Article, markup: Markup, paper: Xy) -> Result<Manuscript> {
    let is_latex = match markup {
        Markup::Latex => true,
        Markup::Markdown => false,
        Markup::Html => {
            return Err(Error::input("an article cannot be HTML").with_remedy("ask for Markdown or LaTeX"));
        }
    };
    let escape = if is_latex { latex } else { markdown };
    let text = |marked: &str| escape(&marked.replace("  ", " "));
    let byline = article.byline.iter().cloned().map(Passage::Paragraph);
    let notices = article.notices.iter().map(|notice| Passage::Paragraph(italic(notice)));
    let mut texts = vec![article.title.clone()];
    let mut figures = Vec::new();
    let mut parts = vec![heading(1, &text(&article.title), is_latex)];
    for passage in byline.chain(article.passages.iter().cloned()).chain(notices) {
        let (written, words) = match passage {
            Passage::Heading(words) => (heading(2, &text(&words), is_latex), words),
            Passage::Subheading(words) => (heading(3, &text(&words), is_latex), words),
            Passage::Paragraph(words) => (text(&words), words),
            Passage::Aside(words) if is_latex => {
                (format!("\\begin{{quote}}\\relax\n{}\n\\end{{quote}}", text(&words)), words)
            }
            Passage::Aside(words) => (format!("> {}", text(&words)), words),
            Passage::Figure(document, caption) => {
                let path = file_name(article.stem, figures.len() + 1, &document, is_latex)?;
                let slanted = caption.as_deref().map(italic);
                let written = figure(
                    &Included { path: &path, document: &document, caption: slanted.as_deref() },
                    is_latex,
                )?;
                figures.push((path, document));
                (written, caption.unwrap_or_default())
            }
        };
        parts.push(written);
        texts.push(words);
    }
    let body = parts.join("\n\n");
    if !is_latex {
        return Ok(Manuscript {
            text: Seal::Markdown.on_text(body + "\n\n\n"),
            figures,
            needs_lualatex_for: None,
        });
    }
    let whole = format!("{}\n\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n", preamble(paper));
    let needs_lualatex_for = texts.iter().find_map(|text| beyond_pdflatex(text));
    Ok(Manuscript { text: Seal::Latex.on_text(whole), figures, needs_lualatex_for })
}

/// Its margins leave room for two puzzles on A4 or Letter. Our figures are PDF 1.7, which pdfLaTeX must be told.
fn preamble(paper: Xy) -> String {
    let (width, height) = (number(paper.x), number(paper.y));
    format!(
        r"\documentclass[11pt]{{article}}
\usepackage{{graphicx}}
\usepackage[papersize={{{width}mm,{height}mm}}, hscale=0.72, vscale=0.85, centering]{{geometry}}
\ifdefined\pdfminorversion \pdfminorversion=7 \fi
\setlength{{\parindent}}{{0pt}}
\setlength{{\parskip}}{{0.6em}}
\setlength{{\emergencystretch}}{{3em}}
\widowpenalty=10000 \clubpenalty=10000
\raggedbottom
"
    )
}

/// The title is of the first level.
fn heading(level: usize, text: &str, is_latex: bool) -> String {
    if is_latex {
        format!("\\{}section*{{{text}}}", "sub".repeat(level - 1))
    } else {
        format!("{} {text}", "#".repeat(level))
    }
}

/// It does not float, since the words that follow are about it.
fn figure(figure: &Included<'_>, is_latex: bool) -> Result<String> {
    if !is_latex {
        return Ok(figure.write(Markup::Markdown)?.trim_end().into());
    }
    let caption = figure.caption.map(|caption| format!("  \\par {}\n", latex(caption))).unwrap_or_default();
    let image = figure.latex_image()?;
    Ok(format!(
        "\\nopagebreak\\noindent\\begin{{minipage}}{{\\linewidth}}\\centering\n  {image}\n{caption}\\end{{minipage}}\\medskip"
    ))
}

/// The name comes from the picture, and not from the article's own. So the article may be renamed, and two in one
/// folder never take each other's figures.
fn file_name(stem: &str, number: usize, picture: &Document, is_latex: bool) -> Result<PathBuf> {
    let code = crc32fast::hash(super::svg::write(picture, picture.page(0)?).as_bytes()) >> 8;
    Ok(format!("{stem}-{number}-{code:06x}.{}", if is_latex { "pdf" } else { "svg" }).into())
}
