//! The lines that put a figure in an article.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::escaping::{self, latex_text, markdown_text};
use super::html::escaped;
use super::number;
use crate::draw::{Document, MM_PER_INCH};
use crate::error::{Error, Result};
use crate::input::named_enum;
use crate::limits;

const CSS_PIXELS_PER_INCH: f32 = 96.0;
const UNSAFE_IN_A_LINK: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

named_enum! {
    /// A language that articles are written in.
    #[non_exhaustive]
    pub enum Markup as "markup" {
        /// A `figure` element.
        Html = "html",
        /// An image, with its caption as the next paragraph.
        Markdown = "markdown",
        /// A `figure` environment, which needs the `graphicx` package.
        Latex = "latex",
    }
}

/// A figure's file, and the words that go with it.
pub struct Included<'a> {
    pub path: &'a Path,
    pub document: &'a Document,
    /// With its marks for bold.
    pub caption: Option<&'a str>,
}

impl Included<'_> {
    pub fn write(&self, markup: Markup) -> Result<String> {
        let formats: &[&str] = if markup == Markup::Latex { &["pdf", "png"] } else { &["svg", "png", "gif"] };
        let extension = self.path.extension().unwrap_or_default();
        if !formats.iter().any(|format| extension.eq_ignore_ascii_case(format)) {
            return Err(Error::input(format!("{markup} cannot show {} as a picture", self.path.display()))
                .with_remedy(format!("end its name with .{} or .{}", formats[0], formats[1])));
        }
        match markup {
            Markup::Html => Ok(self.html()),
            Markup::Markdown => Ok(self.markdown()),
            Markup::Latex => self.latex(),
        }
    }

    /// A character of the caption that pdfLaTeX cannot set without further packages.
    pub fn beyond_pdflatex(&self) -> Option<char> {
        escaping::beyond_pdflatex(self.caption?)
    }

    fn file(&self) -> String {
        self.path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }

    fn link(&self) -> String {
        utf8_percent_encode(&self.file(), UNSAFE_IN_A_LINK).to_string()
    }

    fn image_element(&self) -> String {
        let page = &self.document.pages[0];
        let natural = page.width * CSS_PIXELS_PER_INCH / MM_PER_INCH;
        let width = self.document.pixel_width.map_or(natural, |pixels| pixels as f32);
        format!(
            "<img src=\"{}\" width=\"{width:.0}\" height=\"{:.0}\" alt=\"{}\">",
            self.link(),
            width * page.height / page.width,
            escaped(&self.document.description)
        )
    }

    fn html(&self) -> String {
        let image = self.image_element();
        let caption = self.caption.map(escaping::html);
        let caption =
            caption.map_or_else(String::new, |caption| format!("  <figcaption>{caption}</figcaption>\n"));
        format!("<figure>\n  {image}\n{caption}</figure>\n")
    }

    fn markdown(&self) -> String {
        let is_at_a_printers_resolution = self.document.pixel_width.is_none()
            && self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        let image = if is_at_a_printers_resolution {
            // Markdown has no way to give a width.
            format!("{}\n", self.image_element())
        } else {
            // Pandoc makes an image that is alone in its paragraph a figure, with the alt text for its caption.
            format!("![{}]({})<!-- -->\n", markdown_text(&self.document.description), self.link())
        };
        match self.caption {
            Some(caption) => format!("{image}\n{}\n", escaping::markdown(caption)),
            None => image,
        }
    }

    /// The command alone, with no environment round it.
    pub(super) fn latex_image(&self) -> Result<String> {
        let file = self.file();
        if let Some(unsafe_character) = file.chars().find(|&c| c.is_control() || "%#{}\\$&~^\"`|".contains(c))
        {
            return Err(Error::input(format!("LaTeX cannot take `{unsafe_character}` in the name {file}"))
                .with_remedy("choose a name without it"));
        }
        if file.starts_with([' ', '\'']) || file.contains("  ") {
            return Err(Error::input(format!("LaTeX would look for another name than `{file}`"))
                .with_remedy("start it with a letter, and put no two spaces together"));
        }
        let width = match self.document.pixel_width {
            Some(pixels) => pixels as f32 * MM_PER_INCH / CSS_PIXELS_PER_INCH,
            None => self.document.pages[0].width,
        };
        let alt = latex_text(&self.document.description);
        let width = number(width);
        let size = format!(
            "width=\\ifdim {width}mm>\\linewidth\\linewidth\\else {width}mm\\fi, height=0.8\\textheight, keepaspectratio"
        );
        Ok(format!("\\includegraphics[{size}, alt={{{alt}}}]{{{file}}}"))
    }

    fn latex(&self) -> Result<String> {
        let image = self.latex_image()?;
        let caption_length = self.caption.map_or(0, |caption| caption.chars().count());
        limits::at_most(caption_length, limits::LATEX_CAPTION_CHARS, "characters in a caption for LaTeX")?;
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let caption = self.caption.map(escaping::latex);
        let caption = caption.map_or_else(String::new, |caption| {
            format!("  \\caption{{{caption}}}\n  \\label{{fig:{stem}}}\n")
        });
        Ok(format!("\\begin{{figure}}\n  \\centering\n  {image}\n{caption}\\end{{figure}}\n"))
    }
}
