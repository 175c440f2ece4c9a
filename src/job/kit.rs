//! Kits, for paper, swell paper or a laser cutter.

use std::path::PathBuf;

use super::output::{Content, NamedDocument};
use super::sources::Sources;
use super::{Context, Output, PageSetup, conflict};
use crate::builder::builder;
use crate::draw::{Colour, Document, xy};
use crate::error::{Error, Result, Setting, phrase};
use crate::game::Game;
use crate::input::{Extent, Length, choose};
use crate::limits;
use crate::pages::kit::{Cutter, CuttingFile, Kit, Outcome, PieceShape, laser, tactile};
use crate::pages::{PaperSize, Press};
use crate::progress::Stage;

const USUAL_CUT: Colour = Colour([255, 0, 0]);
/// Most cutters take a line of this many mm for a cut.
const USUAL_CUT_WIDTH: f32 = 0.025;

/// Things that people have to hand, by their diameter in mm.
const NAMED_PIECES: [(&str, f32); 6] = [
    ("button", 15.0),
    ("counter", 20.0),
    ("coin", 24.0),
    ("bottle-cap", 32.0),
    ("jar-lid", 70.0),
    ("paper-plate", 230.0),
];

builder! {
    /// A board at true size, pieces to cut out, and the rules.
    KitJob(game: Game) versioned by format {
        /// The paper, language, title and theme.
        set page: PageSetup,
        /// The pieces' diameter. Without it the board fills the page; a board too large for the page is tiled.
        maybe piece: Length,
        /// The distance across the board's lines. Without `piece`, the pieces are the largest that suit it.
        maybe board_size: Length,
        /// How the pieces are cut out.
        set shape: PieceShape,
        /// Leaves out the pieces and the rules.
        set board_only: bool,
        /// Leaves the points unlabelled.
        set no_labels: bool,
        /// How many sets, if not one.
        maybe copies: usize,
        /// How far the ground runs past each edge of a poster.
        maybe bleed: Length,
        /// Makes a board and pieces to feel, for swell paper, with braille and a page on making them by hand.
        set tactile: bool,
        /// Makes SVG for a laser cutter.
        set laser: bool,
        /// The laser's colour for cuts, if not red.
        maybe cut_colour: Colour,
        /// The laser's colour for engraving, if not black.
        maybe engrave_colour: Colour,
        /// The width of the laser's lines for cuts, if not 0.025 mm.
        maybe cut_width: Length,
        /// The size of the laser's sheets. Each sheet is a document.
        maybe bed: Extent,
        /// Gives each side's pieces a cutting file of their own.
        set split_sides: bool,
    }
}

/// What a kit is made on.
#[derive(Clone, Copy)]
enum Surface {
    Paper,
    /// One page that is fitted to the board.
    Poster,
    Laser(Cutter),
    SwellPaper,
}

impl KitJob {
    /// The names that [`piece_size`](Self::piece_size) takes, each with its diameter.
    pub fn named_pieces() -> impl Iterator<Item = (&'static str, Length)> {
        NAMED_PIECES.into_iter().map(|(name, diameter)| (name, Length::from_mm(diameter)))
    }

    /// Reads a diameter, or the name of something to use as a piece, such as `bottle-cap`.
    pub fn piece_size(text: &str) -> Result<Length> {
        if text.trim_start().starts_with(char::is_alphabetic) {
            return choose("piece size", text, &NAMED_PIECES).map(Length::from_mm);
        }
        text.parse()
    }

    /// The usual name of its file.
    pub fn file_name(&self) -> PathBuf {
        let ending = match (self.laser, self.tactile) {
            (true, _) => "laser.svg",
            (false, true) => "tactile-kit.pdf",
            (false, false) => "kit.pdf",
        };
        format!("{}-{ending}", self.game).into()
    }

    /// Makes one document, or a laser's files, with notes on their size.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        let sources = Sources::new(context);
        let press = self.page.press(&sources)?;
        let kit = self.kit()?;
        let surface = self.surface(kit.is_a_poster(&press))?;
        let tally = context.watch.begin(Stage::LayingOut, 1)?;
        let (mut output, outcome) = match surface {
            Surface::Paper => self.print(&press, &kit)?,
            Surface::Poster => self.print_poster(&press, &kit)?,
            Surface::Laser(cutter) => self.cut(&press, &kit, cutter)?,
            Surface::SwellPaper => {
                let output = self.print_tactile(&sources, &press, &kit)?;
                return tally.step().map(|()| sources.add_notes_to(output));
            }
        };
        self.note_unused_settings(&sources, surface);
        tally.step()?;
        if outcome.lacks_title && !outcome.board.is_bare() {
            output.warn(phrase![
                "The title is too long for the board's border, and is not on it. Shorten ",
                Setting::Title,
                "."
            ]);
        }
        output.tell(sizes_in_words(outcome.board.grid().span, outcome.piece));
        Ok(sources.add_notes_to(output))
    }

    fn surface(&self, is_a_poster: bool) -> Result<Surface> {
        if self.tactile {
            let clashes = [
                (Setting::Laser, self.laser),
                (Setting::Theme, self.page.theme.is_some()),
                (Setting::Piece, self.piece.is_some()),
                (Setting::BoardSize, self.board_size.is_some()),
            ];
            return match clashes.into_iter().find(|&(_, is_given)| is_given) {
                Some((other, _)) => Err(conflict(
                    "a board to feel is all black, and fills its paper",
                    Setting::Tactile,
                    other,
                )),
                None => Ok(Surface::SwellPaper),
            };
        }
        if self.laser {
            return self.cutter().map(Surface::Laser);
        }
        Ok(if is_a_poster { Surface::Poster } else { Surface::Paper })
    }

    fn print_tactile(&self, sources: &Sources<'_>, press: &Press, kit: &Kit) -> Result<Output> {
        self.page.note_unused_rule(sources, "this kit has no rules card");
        sources.no_effect_if_given(
            "a board to feel has its own pieces and names",
            &[
                (Setting::Shape, self.shape != PieceShape::default()),
                (Setting::NoLabels, self.no_labels),
                (Setting::Bleed, self.bleed.is_some()),
            ],
        );
        let (document, sizes) = tactile::print(press, kit)?;
        let mut output = Output::of(self.file_name(), Content::Pages(document));
        output.tell(sizes_in_words(sizes.span, sizes.piece));
        output.tell(
            "The last page is for you: it says how to make the board, with a swell machine or without.",
        );
        Ok(output)
    }

    fn print_poster(&self, press: &Press, kit: &Kit) -> Result<(Output, Outcome)> {
        let (document, outcome) = kit.print(press)?;
        let size = size_of(&document);
        let mut output = Output::of(self.file_name(), Content::Pages(document));
        let bleed = self.bleed.map_or_else(String::new, |bleed| {
            format!(", of which {} mm at each edge is to be trimmed off", tenths(bleed.mm()))
        });
        output.tell(format!("The page is {size}{bleed}."));
        if !self.board_only {
            output.tell(phrase![
                "It holds only the board. For pieces and rules, run this again with another ",
                Setting::Paper,
                "."
            ]);
        }
        Ok((output, outcome))
    }

    fn print(&self, press: &Press, kit: &Kit) -> Result<(Output, Outcome)> {
        let (document, outcome) = kit.print(press)?;
        let mut output = Output::of(self.file_name(), Content::Pages(document));
        if outcome.is_tiled {
            let mut note = String::from("The board is tiled: page 1 shows how its sheets join.");
            if let Some(mm) = kit.largest_untiled(press)? {
                note += &format!(" Pieces of up to {mm} mm need one sheet.");
            }
            output.tell(note);
        }
        if outcome.board.is_bare() {
            output.tell(phrase![
                "To save sheets it has no border, title or scenery. They come with a larger ",
                Setting::Paper,
                "."
            ]);
        }
        Ok((output, outcome))
    }

    fn cut(&self, press: &Press, kit: &Kit, cutter: Cutter) -> Result<(Output, Outcome)> {
        let (files, outcome) = laser(press, kit, cutter)?;
        let mut output = Output::default();
        if self.bed.is_some() && files.len() > 1 {
            output.tell(format!("It takes {} sheets of {}.", files.len(), size_of(&files[0].document)));
        }
        for CuttingFile { side, sheet, document } in files {
            if self.bed.is_none() || output.notes.is_empty() {
                let subject =
                    side.map_or_else(|| "The sheet".into(), |side| format!("The sheet of {side} pieces"));
                output.tell(format!("{subject} is {}.", size_of(&document)));
            }
            let side = side.map(|side| side.to_string());
            let words: Vec<String> = side.into_iter().chain(sheet.map(|sheet| sheet.to_string())).collect();
            output.documents.push(NamedDocument {
                main_name: self.file_name(),
                suffix: (!words.is_empty()).then(|| words.join("-")),
                content: Content::Drawing(document),
            });
        }
        Ok((output, outcome))
    }

    fn note_unused_settings(&self, sources: &Sources<'_>, surface: Surface) {
        let (is_poster, is_cut) = (matches!(surface, Surface::Poster), matches!(surface, Surface::Laser(_)));
        let has_pieces = !self.board_only && !is_poster;
        let may_have_rules = has_pieces || (is_poster && self.page.paper != PaperSize::FIT);
        if !self.game.has_rule_option() {
            self.page.note_unused_rule(sources, "the rule is shax's");
        } else if is_cut || !may_have_rules {
            self.page.note_unused_rule(sources, "this kit has no rules card");
        }
        if !has_pieces {
            sources.no_effect_if_given(
                "this kit has no pieces",
                &[
                    (Setting::Shape, self.shape != PieceShape::default()),
                    (Setting::Piece, self.piece.is_some() && self.board_size.is_some()),
                    (Setting::SplitSides, is_cut && self.split_sides),
                ],
            );
        }
        if is_poster {
            sources.no_effect_if_given(
                "this is one page",
                &[(Setting::Copies, self.copies.is_some_and(|copies| copies > 1))],
            );
        } else {
            sources.no_effect_if_given(
                "this is not one page that holds only the board",
                &[(Setting::Bleed, self.bleed.is_some())],
            );
        }
        if is_cut {
            self.page.note_unused_paper(sources);
        } else {
            sources.no_effect_if_given(
                "this kit is for paper",
                &[
                    (Setting::CutColour, self.cut_colour.is_some()),
                    (Setting::EngraveColour, self.engrave_colour.is_some()),
                    (Setting::CutWidth, self.cut_width.is_some()),
                    (Setting::Bed, self.bed.is_some()),
                    (Setting::SplitSides, self.split_sides),
                ],
            );
        }
    }

    fn kit(&self) -> Result<Kit> {
        let bleed = self.bleed.map_or(0.0, Length::mm);
        if !(0.0..=limits::BLEED_MM).contains(&bleed) {
            return Err(Error::input(format!("a bleed of {bleed} mm is outside the limits")).with_remedy(
                phrase![
                    "make ",
                    Setting::Bleed,
                    format!(" {} mm or less; print shops often ask for 3mm", limits::BLEED_MM)
                ],
            ));
        }
        Ok(Kit {
            owner: None,
            game: self.game,
            title: self.page.title.clone(),
            piece: self.piece.map(Length::mm),
            span: self.board_size.map(Length::mm),
            shape: self.shape,
            labels: !self.no_labels,
            board_only: self.board_only,
            copies: self.copies.unwrap_or(1),
            bleed,
        })
    }

    fn cutter(&self) -> Result<Cutter> {
        if self.page.theme.is_some() {
            return Err(Error::input("a cutting file has only the laser's two colours")
                .with_remedy(phrase!["leave out ", Setting::Theme]));
        }
        let cut_width = self.cut_width.map_or(USUAL_CUT_WIDTH, Length::mm);
        if !limits::CUT_WIDTH_MM.contains(&cut_width) {
            let (least, most) = limits::CUT_WIDTH_MM.into_inner();
            return Err(Error::input(format!("a cut {cut_width} mm wide is outside the limits"))
                .with_remedy(phrase!["make ", Setting::CutWidth, format!(" from {least} to {most} mm")]));
        }
        let longest = *limits::PAPER_MM.end();
        let bed = self.bed.map(|bed| xy(bed.width().mm(), bed.height().mm()));
        if bed.is_some_and(|bed| !(bed.x <= longest && bed.y <= longest)) {
            return Err(Error::input("the bed is outside the limits").with_remedy(phrase![
                "make each side of ",
                Setting::Bed,
                format!(" {longest} mm or less")
            ]));
        }
        Ok(Cutter {
            cut: self.cut_colour.unwrap_or(USUAL_CUT),
            engrave: self.engrave_colour.unwrap_or(Colour::BLACK),
            cut_width,
            bed,
            splits_sides: self.split_sides,
        })
    }
}

fn sizes_in_words(span: f32, piece: f32) -> String {
    format!("The board is {span:.0} mm across its lines, for pieces of {} mm.", tenths(piece))
}

fn tenths(mm: f32) -> f32 {
    (mm * 10.0).round() / 10.0
}

/// The size of a document's first page, in words.
fn size_of(document: &Document) -> String {
    let page = &document.pages[0];
    format!("{} by {} mm", tenths(page.width), tenths(page.height))
}
