//! Checks on output as other programs render it. They need poppler, qpdf, librsvg and Chromium,
//! so they are ignored by default; `.ci/run` runs them.

use std::process::Command;

use super::*;

pub const DOTS_PER_MM: f32 = 10.0;

pub struct Grey {
    width: usize,
    pixels: Vec<u8>,
}

impl Grey {
    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.pixels[y * self.width + x] < 128
    }

    /// Each connected patch of ink, as its left, top, width and height in mm.
    pub fn patches(&self) -> Vec<[f32; 4]> {
        let (mut seen, mut patches) = (vec![false; self.pixels.len()], Vec::new());
        for first in 0..self.pixels.len() {
            let (mut open, mut low, mut high) = (vec![first], [usize::MAX; 2], [0; 2]);
            while let Some(at) = open.pop() {
                if at < seen.len() && self.pixels[at] < 128 && !std::mem::replace(&mut seen[at], true) {
                    let place = [at % self.width, at / self.width];
                    (low, high) =
                        ([0, 1].map(|i| low[i].min(place[i])), [0, 1].map(|i| high[i].max(place[i] + 1)));
                    open.extend([at + 1, at.wrapping_sub(1), at + self.width, at.wrapping_sub(self.width)]);
                }
            }
            patches.extend((high[0] > 0).then(|| {
                [low[0], low[1], high[0] - low[0], high[1] - low[1]].map(|dots| dots as f32 / DOTS_PER_MM)
            }));
        }
        patches
    }

    /// How much of the ink of either picture has none within two dots in the other.
    fn mismatch(&self, other: &Self) -> f32 {
        let (width, height) = (self.width.min(other.width), self.height().min(other.height()));
        let places = || (2..height - 2).flat_map(|y| (2..width - 2).map(move |x| (x, y)));
        let stray = |a: &Self, b: &Self| {
            places()
                .filter(|&(x, y)| {
                    a.is_dark(x, y) && !(0..25).any(|i| b.is_dark(x + i % 5 - 2, y + i / 5 - 2))
                })
                .count()
        };
        (stray(self, other) + stray(other, self)) as f32
            / places().filter(|&(x, y)| self.is_dark(x, y)).count() as f32
    }

    fn columns(&self, from: usize, count: usize) -> Self {
        Self {
            width: count,
            pixels: self
                .pixels
                .chunks(self.width)
                .flat_map(|row| &row[from..from + count])
                .copied()
                .collect(),
        }
    }
}

impl Scratch {
    pub fn tool(&self, line: &str) -> String {
        let words = words(line);
        let output = Command::new(&words[0]).args(&words[1..]).current_dir(self.path("")).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn grey(&self, name: &str) -> Grey {
        let mut reader = png::Decoder::new(std::io::Cursor::new(self.bytes(name))).read_info().unwrap();
        let mut data = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut data).unwrap();
        let lightness =
            |pixel: &[u8]| if pixel.get(3).is_some_and(|&alpha| alpha < 128) { 255 } else { pixel[1] };
        Grey {
            width: info.width as usize,
            pixels: data.chunks(info.color_type.samples()).map(lightness).collect(),
        }
    }

    pub fn page(&self, name: &str, page: usize) -> Grey {
        self.tool(&format!("pdftoppm -r 254 -png -singlefile -f {page} {name} page"));
        self.grey("page.png")
    }

    fn chromium(&self, flags: &str, page: &str) -> String {
        // Chromium refuses to run as root with its sandbox on.
        let sandbox = if self.tool("id -u").trim() == "0" { "--no-sandbox" } else { "" };
        let quiet = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
        self.tool(&format!(
            "chromium --headless {sandbox} {quiet} --user-data-dir=profile {flags} \"file://{}\"",
            self.path(page).display()
        ))
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn pdfs_are_sound_with_embedded_fonts_and_searchable_text() {
    let scratch = Scratch::with_fixtures();
    scratch.write("names.txt", "علاء عبد الله\nΖωή Παππά\nЙосип Fifi\nNguyễn {name} **x**\n");
    scratch.ok("puzzles shax --seed 1 --roster names.txt --lang sw -o class.pdf");
    scratch.ok("print shax-tour --booklet -o book.pdf --paper letter");
    scratch.ok("kit shax --piece 40mm --theme colour -o kit.pdf");
    scratch.ok("lesson lesson.yaml");
    scratch.ok("diagram shax -o figure.pdf");
    for name in scratch.files().iter().filter(|name| name.ends_with(".pdf")) {
        scratch.tool(&format!("qpdf --check {name}"));
        let fonts = scratch.tool(&format!("pdffonts {name}"));
        assert!(
            fonts.lines().count() > 2 && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")),
            "{fonts}"
        );
    }
    let text = scratch.tool("pdftotext class.pdf -");
    assert!(
        scratch.text("names.txt").lines().all(|name| text.contains(name))
            && !text.contains(['\u{2068}', '\u{2069}', '\u{fffd}']),
        "{text}"
    );
    let lesson =
        scratch.tool("pdftotext -layout lesson.pdf -") + &scratch.tool("pdftotext lesson-answers.pdf -");
    for expected in [
        "Some bold text.",
        "A note.",
        "Second item",
        "One piece",
        "A plain question?",
        "pebble: a small stone",
        "Its answer.",
        "Answer: b6-d6",
        "All of it.",
    ] {
        assert!(lesson.contains(expected), "{expected}");
    }
    assert!(scratch.tool("pdfinfo book.pdf").contains("612 x 792 pts"));
    let structure = scratch.tool("qpdf --json class.pdf");
    for expected in [
        "\"/Lang\": \"u:sw\"",
        "\"/PrintScaling\": \"/None\"",
        "\"/Title\": \"u:Mafumbo ya Shax\"",
        "\"title\": \"Ζωή Παππά\"",
    ] {
        assert!(structure.contains(expected), "{expected}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_check_bar_and_the_pieces_measure_true() {
    let scratch = Scratch::new();
    for (flags, page, size, count) in [
        ("shax", 2, 24.0, 29),
        ("shax --piece 40mm --paper a1", 2, 40.0, 29),
        ("shisima --piece 22mm --paper letter --theme ink-saving", 1, 22.0, 10),
        ("shax --piece 1.2in --paper a3", 2, 30.48, 29),
    ] {
        scratch.ok(&format!("kit {flags} -o kit.pdf"));
        let patches = scratch.page("kit.pdf", page).patches();
        let near = |measured: f32, stated: f32| (measured - stated).abs() <= 0.2;
        assert_eq!(
            patches.iter().filter(|patch| near(patch[2], 100.0) && patch[3] < 6.0).count(),
            1,
            "{flags}"
        );
        assert_eq!(
            patches.iter().filter(|patch| near(patch[2], size) && near(patch[3], size)).count(),
            count,
            "{flags}"
        );
    }
}

#[test]
#[ignore = "needs poppler"]
fn tiles_join_into_the_whole_board() {
    let scratch = Scratch::new();
    assert!(scratch.ok("kit shax --piece 32mm --board-only --no-labels -o kit.pdf").contains("(3 pages)"));
    let (left, right) = (scratch.page("kit.pdf", 2), scratch.page("kit.pdf", 3));
    let board = |page: &Grey| {
        page.patches().into_iter().max_by(|a, b| (a[2] * a[3]).total_cmp(&(b[2] * b[3]))).unwrap()
    };
    let (a, b) = (board(&left), board(&right));
    // Two halves, less their 12 mm overlap, are as wide as the square board is high.
    assert!((a[2] + b[2] - 12.0 - a[3]).abs() <= 0.3, "{a:?} {b:?}");
    let strip = |page: &Grey, from: f32| {
        let rows = |grey: Grey| Grey {
            width: grey.width,
            pixels: grey.pixels[300 * grey.width..2500 * grey.width].to_vec(),
        };
        rows(page.columns((from * DOTS_PER_MM).round() as usize, 55))
    };
    // Beyond the cutting line, the strip that the tiles share is the same on both, crosses included.
    assert!(strip(&left, a[0] + a[2] - 5.5).mismatch(&strip(&right, b[0] + 6.5)) < 0.01);
}

#[test]
#[ignore = "needs poppler, librsvg and Chromium"]
fn a_figure_looks_the_same_in_every_renderer() {
    let scratch = Scratch::new();
    let figure = "diagram shax --record shax-game --after 33 --show irmaan,turn --ring g1 --letter c3=A --caption Ζωή --size 80mm --dpi 254";
    ["svg", "pdf", "png"].iter().for_each(|format| drop(scratch.ok(&format!("{figure} -o figure.{format}"))));
    scratch.tool("rsvg-convert -d 254 -p 254 -b white figure.svg -o rsvg.png");
    scratch.write("page.html", "<body style='margin:0'><img src='figure.svg' width='800'>");
    scratch.chromium("--window-size=900,1300 --screenshot=chromium.png", "page.html");
    let own = scratch.grey("figure.png");
    for other in [scratch.grey("rsvg.png"), scratch.grey("chromium.png"), scratch.page("figure.pdf", 1)] {
        assert!(own.mismatch(&other) < 0.002, "{}", own.mismatch(&other));
    }
    scratch.ok(&format!("{} -o other.png", figure.replace("--ring g1", "")));
    assert!(own.mismatch(&scratch.grey("other.png")) > 0.002);
}
