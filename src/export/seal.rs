//! A checksum in every document, which tells one that is as we wrote it from one that someone has changed.

const LABEL: &str = "pebblepress checksum ";

/// A format, for where and how its checksum is written.
#[derive(Clone, Copy)]
pub(super) enum Seal {
    Pdf,
    Svg,
    Html,
    Gif,
    Png,
    Markdown,
    Latex,
}

impl Seal {
    const ALL: [Self; 7] =
        [Self::Pdf, Self::Svg, Self::Html, Self::Gif, Self::Png, Self::Markdown, Self::Latex];

    /// The checksum stands just before the last of these.
    fn ending(self) -> &'static [u8] {
        match self {
            Self::Pdf => b"startxref",
            Self::Svg => b"</svg>",
            Self::Html => b"</html>",
            Self::Gif => b";",
            Self::Png => b"\0\0\0\0IEND",
            Self::Markdown => b"\n",
            Self::Latex => b"\\end{document}",
        }
    }

    /// A comment of this format, whose length is the same for any checksum.
    fn comment(self, checksum: u32) -> Vec<u8> {
        let text = format!("{LABEL}{checksum:08x}");
        match self {
            Self::Pdf | Self::Latex => format!("%{text}\n").into(),
            Self::Svg | Self::Html => format!("<!-- {text} -->\n").into(),
            Self::Markdown => format!("<!-- {text} -->").into(),
            Self::Gif => [b"\x21\xfe", &[text.len() as u8][..], text.as_bytes(), b"\0"].concat(),
            Self::Png => {
                let chunk = format!("tEXtComment\0{text}");
                let length = (chunk.len() - "tEXt".len()) as u32;
                let check = crc32fast::hash(chunk.as_bytes());
                [&length.to_be_bytes(), chunk.as_bytes(), &check.to_be_bytes()].concat()
            }
        }
    }

    fn place(self, bytes: &[u8]) -> Option<usize> {
        bytes.windows(self.ending().len()).rposition(|window| window == self.ending())
    }

    pub(super) fn on_bytes(self, mut bytes: Vec<u8>) -> Vec<u8> {
        if let Some(place) = self.place(&bytes) {
            bytes.splice(place..place, self.comment(crc32fast::hash(&bytes)));
        }
        bytes
    }

    pub(super) fn on_text(self, text: String) -> String {
        String::from_utf8(self.on_bytes(text.into())).expect("the comment of a text format is ASCII")
    }

    fn fits(self, bytes: &[u8]) -> bool {
        let Some(end) = self.place(bytes) else { return false };
        let Some(start) = end.checked_sub(self.comment(0).len()) else { return false };
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&bytes[..start]);
        checksum.update(&bytes[end..]);
        bytes[start..end] == self.comment(checksum.finalize())
    }
}

/// Whether a file's bytes are a PDF, SVG, PNG, GIF, web page or article exactly as this crate wrote it, by the checksum in it.
pub fn is_our_output(bytes: &[u8]) -> bool {
    Seal::ALL.into_iter().any(|seal| seal.fits(bytes))
}
