//! Bytes to text.

use std::fmt;
use std::io::{BufRead, Read};
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::tidy;
use crate::error::{Error, Place, Result, Setting, phrase, quoted};
use crate::limits;

/// How Word, Excel and PDF files open. Read as text, RTF would pass for a list of names.
const DOCUMENT_OPENINGS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf"];

/// A text encoding, by any name that a web page may give it: `utf-8`, `windows-1251`, `macintosh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Self).ok_or_else(|| {
            Error::input(format!("unknown encoding {}", quoted(name)))
                .with_remedy("name one such as utf-8, utf-16le, windows-1252, windows-1251 or macintosh")
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// Tidied text.
#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// The encoding, if it was detected and is no form of Unicode. Such a one cannot be told from the bytes for certain.
    pub doubtful: Option<Encoding>,
}

/// A byte-order mark settles the encoding, if there is one.
pub fn decode(bytes: &[u8], chosen: Option<Encoding>) -> Result<Decoded> {
    if DOCUMENT_OPENINGS.iter().any(|opening| bytes.starts_with(opening)) {
        return Err(Error::input(
            "this is a spreadsheet, a PDF or a word processor's document, not plain text",
        )
        .with_remedy("save it as plain text in UTF-8, or a class list as CSV, .xlsx or .ods"));
    }
    let (text, used, is_damaged) = encoding_of(bytes, chosen).decode(bytes);
    let text = tidy(&text);
    let is_junk = |c: char| (c.is_control() && !matches!(c, '\n' | '\t')) || (is_damaged && c == '\u{fffd}');
    if let Some(at) = text.find(is_junk) {
        return Err(Error::input(format!("this is not readable as {} text", used.name()))
            .at(Place::Line(text[..at].matches('\n').count() + 1))
            .with_remedy(phrase!["save it as plain text in UTF-8"].or_also(phrase![
                ", or give ",
                Setting::Encoding,
                " its encoding, such as utf-16le or windows-1252"
            ])));
    }
    let is_unicode = used.name().starts_with("UTF");
    Ok(Decoded {
        doubtful: (!is_unicode && !text.is_ascii() && chosen.is_none()).then_some(Encoding(used)),
        text,
    })
}

/// One choice serves all of a run's files, and those that we wrote are UTF-8. So it is for the others alone.
fn encoding_of(bytes: &[u8], chosen: Option<Encoding>) -> &'static encoding_rs::Encoding {
    let is_utf8 = str::from_utf8(bytes).is_ok_and(|text| !text.contains(['\0', '\x1b']));
    if let Some(chosen) = chosen
        && !is_utf8
    {
        return chosen.0;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// Undoes the reading of UTF-8 as a Western or Cyrillic code page, however often that was done: `JosÃ©` is `José`.
pub fn ungarbled(text: &str) -> String {
    for page in [encoding_rs::WINDOWS_1252, encoding_rs::WINDOWS_1251] {
        if let (bytes, _, false) = page.encode(text)
            && let Ok(earlier) = str::from_utf8(&bytes)
            && earlier != text
        {
            return ungarbled(earlier);
        }
    }
    text.into()
}

/// The lines of a stream, such as positions or moves, as they arrive. Its opening settles its encoding.
pub fn read_lines(
    mut source: impl BufRead,
    chosen: Option<Encoding>,
) -> impl Iterator<Item = Result<String>> {
    let detected = encoding_of(source.fill_buf().unwrap_or_default(), None);
    let mut decoder = chosen.map_or(detected, |chosen| chosen.0).new_decoder();
    let mut read_line = move || -> Result<Option<String>> {
        let mut bytes = Vec::new();
        let mut limited = source.by_ref().take(limits::POSITION_BYTES as u64 + 1);
        limited
            .read_until(b'\n', &mut bytes)
            .map_err(|error| Error::input(format!("cannot read the input: {error}")))?;
        limits::at_most(bytes.len(), limits::POSITION_BYTES, "or more bytes in a line")?;
        // What cannot be read stays visible, for the line's own error to show.
        let mut line = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = decoder.decode_to_string(&bytes, &mut line, false);
        Ok((!bytes.is_empty()).then(|| tidy(&line).trim().to_string()))
    };
    std::iter::from_fn(move || read_line().transpose())
}
