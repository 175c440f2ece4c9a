//! `pebblepress kit`

use std::path::PathBuf;

use pebblepress::{Colour, Extent, Game, KitJob, Length, PieceShape, Result, limits};

use super::outputs::Format;
use super::{Common, bad_request, count_up_to, named};

/// Print a board at true size, pieces to cut out, and the rules
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress kit shax -o shax.pdf
  pebblepress kit shisima --copies 15 --shape square
  pebblepress kit shax --piece bottle-cap --board-only --theme colour
  pebblepress kit shax --board-size 600mm --board-only --paper fit --title \"For Amina\" -o poster.pdf
  pebblepress kit shax --board-only --paper 500x700mm --bleed 3mm -o frame.pdf
  pebblepress kit shax --tactile
  pebblepress kit shax --laser --bed 300x200mm -o shax.svg")]
pub struct Args {
    #[arg(value_parser = named(Game::ALL))]
    game: Game,
    /// The file to write: .pdf, .svg or .png [default: GAME-kit.pdf]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The pieces' diameter, such as 30mm, or button, counter, coin, bottle-cap, jar-lid or paper-plate; a large board is tiled
    #[arg(long, value_name = "SIZE", value_parser = KitJob::piece_size)]
    piece: Option<Length>,
    /// The distance across the board's lines, up to 2m; without --piece, the pieces grow with it
    #[arg(long, value_name = "SIZE")]
    board_size: Option<Length>,
    /// Square pieces share straight cuts, for a guillotine
    #[arg(long, default_value = "round", value_parser = named(PieceShape::ALL))]
    shape: PieceShape,
    /// Leave out the pieces and the rules
    #[arg(long)]
    board_only: bool,
    /// Leave the points unlabelled
    #[arg(long)]
    no_labels: bool,
    /// Make this many sets
    #[arg(long, default_value = "1", value_parser = count_up_to(limits::COPIES))]
    copies: usize,
    /// black-and-white, colour, ink-saving, or a theme file
    #[arg(long, conflicts_with = "laser")]
    theme: Option<PathBuf>,
    /// For a poster: how far the ground runs past each edge, for a print shop to trim, such as 3mm
    #[arg(long, value_name = "SIZE", conflicts_with = "laser")]
    bleed: Option<Length>,
    /// Make a board and pieces to feel, for swell paper, with braille
    #[arg(long)]
    tactile: bool,
    /// Write an SVG for a laser cutter
    #[arg(long)]
    laser: bool,
    /// The laser's colour for cuts [default: #ff0000]
    #[arg(long, alias = "cut-color", value_name = "COLOUR", requires = "laser")]
    cut_colour: Option<Colour>,
    /// The laser's colour for engraving [default: #000000]
    #[arg(long, alias = "engrave-color", value_name = "COLOUR", requires = "laser")]
    engrave_colour: Option<Colour>,
    /// The width of the laser's lines for cuts [default: 0.025mm]
    #[arg(long, value_name = "SIZE", requires = "laser")]
    cut_width: Option<Length>,
    /// The size of the laser's sheets, such as 300x200mm; each sheet is a file
    #[arg(long, value_name = "WIDTHxHEIGHT", requires = "laser")]
    bed: Option<Extent>,
    /// Give each side's pieces a cutting file of their own, for two woods
    #[arg(long, requires = "laser")]
    split_sides: bool,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let job = KitJob::new(args.game)
        .page(common.page_in_theme(args.theme.as_ref()))
        .piece(args.piece)
        .board_size(args.board_size)
        .shape(args.shape)
        .board_only(args.board_only)
        .no_labels(args.no_labels)
        .copies(args.copies)
        .tactile(args.tactile)
        .laser(args.laser)
        .cut_colour(args.cut_colour)
        .engrave_colour(args.engrave_colour)
        .cut_width(args.cut_width)
        .bed(args.bed)
        .split_sides(args.split_sides)
        .bleed(args.bleed);
    let path = args.output.unwrap_or_else(|| job.file_name());
    if args.laser && Format::of(&path)? != Format::Svg {
        return Err(bad_request(format!("{} cannot be a cutting file", path.display()))
            .with_remedy("end its name with .svg"));
    }
    common.deliver(&common.run(|context| job.run(context))?, &path)
}
