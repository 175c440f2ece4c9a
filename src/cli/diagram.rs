//! `pebblepress diagram`

use std::path::PathBuf;

use pebblepress::{DiagramJob, Game, Markup, Result, Show, Side, Size};

use super::figures::deliver_and_include;
use super::outputs::{has_extension, is_standard_output, markup_of};
use super::table_folder::TablesFlag;
use super::{Common, Given, bad_request, console, named};

/// Draw a position, or moves of a recorded game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress diagram shax \"black: a1 d1 g4; white: b2 d2 f4; turn: black\" --arrow g4-g1
  pebblepress diagram shisima start --show moves,turn --width 600px -o start.png
  pebblepress diagram shax --record shax-game --after 24 -o full-board.pdf
  pebblepress diagram shax --record shax-game --after 4 --show values -o choices.svg
  pebblepress diagram shax --record shax-game -o game.md
  pebblepress diagram shax --record shax-game --moves commented -o game.pdf
  pebblepress diagram shax --record shax-game --moves 31-34 --strip --width 700px -o strip.png
  pebblepress diagram shax --record shax-game --moves 27-33 -o irmaan.gif
  pebblepress diagram shax --record shax-game -o game.html")]
pub struct Args {
    #[arg(value_parser = named(Game::ALL))]
    game: Game,
    /// The position, which need not be one that a game could reach; or `start` or `empty` [default: start]
    position: Option<String>,
    /// The file to write: .svg, .pdf, .png, or with --record .gif, .html, or the annotated game as .md, .tex or .pdf; - is SVG on standard output [default: GAME-diagram.svg]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A game record's file, or shax-game or shisima-game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Draw the record after this many single moves [default: all]
    #[arg(long, value_name = "N")]
    after: Option<usize>,
    /// Draw or play these moves, with their comments: 1,4-6 or `all` or `commented`
    #[arg(long, value_name = "LIST", conflicts_with = "last_move")]
    moves: Option<String>,
    /// Set the chosen moves as one cropped strip, not as pages
    #[arg(long)]
    strip: bool,
    #[command(flatten)]
    marks: Marks,
    /// Add the side to move, the legal moves, both sides' threats, any irmaan, every line of three, Shisima's pond, the order of placing, or each move's value
    #[arg(long, value_name = "WHAT", value_delimiter = ',', value_parser = named(Show::ALL))]
    show: Vec<Show>,
    /// The side at the bottom; white turns the board half round
    #[arg(long, value_name = "SIDE", value_parser = named(Side::ALL))]
    bottom: Option<Side>,
    /// The width of the whole figure, strip or not, such as 60mm or 800px [default: 70mm]
    #[arg(long)]
    width: Option<Size>,
    /// The width of each position, so that a strip of four is about four times as wide
    #[arg(long)]
    size: Option<Size>,
    /// Leave a record's last move unmarked
    #[arg(long, conflicts_with = "last_move")]
    no_last_move: bool,
    /// Leave the points unlabelled
    #[arg(long)]
    no_labels: bool,
    /// black-and-white, colour, dark, no-ground, or a theme file
    #[arg(long)]
    theme: Option<PathBuf>,
    /// Print the figure's alt text; a file is written too only with -o
    #[arg(long)]
    alt_text: bool,
    /// Your own alt text, in place of the one that is worked out
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    alt: Option<String>,
    /// Also print the lines that include the figure in an article; the caption goes there, not in the picture
    #[arg(long, value_name = "MARKUP", value_parser = named(Markup::ALL), conflicts_with = "alt_text")]
    include: Option<Markup>,
    #[command(flatten)]
    tables: TablesFlag,
}

#[derive(clap::Args)]
struct Marks {
    /// An arrow, such as g4-g1; any mark may be repeated, end with a style (g4-g1/red/dashed), or with --moves start with its move (32:g4-g1)
    #[arg(long, value_name = "FROM-TO")]
    arrow: Vec<String>,
    /// A ring round a point
    #[arg(long, value_name = "POINT")]
    ring: Vec<String>,
    /// A cross on a point
    #[arg(long, value_name = "POINT")]
    cross: Vec<String>,
    /// Up to three characters on a point, such as d2=A
    #[arg(long, value_name = "POINT=TEXT")]
    letter: Vec<String>,
    /// An outline round a jare or a row, such as a1-d1-g1
    #[arg(long, value_name = "LINE")]
    outline: Vec<String>,
    /// A mirror line through a point, or between two of Shisima's, such as A-B
    #[arg(long, value_name = "POINT")]
    mirror: Vec<String>,
    /// The move that led here, with its capture
    #[arg(long, value_name = "MOVE")]
    last_move: Option<String>,
    /// Words under the figure
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let ends_with = |extension: &str| args.output.as_ref().is_some_and(|path| has_extension(path, extension));
    let markup = args.output.as_deref().and_then(markup_of);
    // A PDF is of the last position if anything is asked that only one figure would need.
    let is_of_one_figure =
        args.width.or(args.size).is_some() || !args.show.is_empty() || args.alt_text || args.no_last_move;
    let may_be_an_article = ends_with("pdf") && !is_of_one_figure;
    let job = DiagramJob::new(args.game)
        .page(common.page_in_theme(args.theme.as_ref()))
        .after(args.after)
        .strip(args.strip)
        .replay(ends_with("html"))
        .animation(ends_with("gif"))
        .bottom(args.bottom)
        .size(args.size)
        .width(args.width)
        .no_last_move(args.no_last_move)
        .caption_apart(args.include.is_some())
        .no_labels(args.no_labels)
        .given(args.position, DiagramJob::position)
        .given(args.record, DiagramJob::record)
        .given(args.moves, DiagramJob::moves)
        .given(args.show, DiagramJob::show)
        .given(args.alt, DiagramJob::alt)
        .given(args.marks.arrow, DiagramJob::arrow)
        .given(args.marks.ring, DiagramJob::ring)
        .given(args.marks.cross, DiagramJob::cross)
        .given(args.marks.letter, DiagramJob::letter)
        .given(args.marks.outline, DiagramJob::outline)
        .given(args.marks.mirror, DiagramJob::mirror)
        .given(args.marks.last_move, DiagramJob::last_move)
        .given(args.marks.caption, DiagramJob::caption)
        .markup(markup);
    let is_an_article = may_be_an_article && job.can_be_an_article();
    let job = job.article(is_an_article);

    let tables = args.tables.tables();
    let output = common.run(|context| job.run(&context.tables(&tables)))?;
    if let Some(markup) = args.include {
        return deliver_and_include(common, &output, markup, args.output, job.file_name());
    }
    let document = &output.documents()[0];
    let alt_text = document.alt_text();
    let is_piped =
        args.output.as_ref().is_some_and(|path| path.extension().is_none() && is_standard_output(path));
    let has_several_pages = document.pages().is_some_and(|pages| pages.page_count() > 1);
    if (is_piped && (args.alt_text || has_several_pages)) || (args.alt_text && alt_text.is_empty()) {
        return Err(bad_request("standard output holds one figure, or one figure's alt text")
            .with_remedy("write to a file with -o, or add --strip to --moves"));
    }
    match (args.output, document.pages()) {
        (Some(path), Some(pages)) if is_piped => {
            common.note_unused_dpi(&output, &path);
            common.tell_notes(output.notes())?;
            console::print_data(pages.to_svg(0)?.as_bytes())?;
        }
        (Some(path), _) => common.deliver(&output, &path)?,
        (None, _) if args.alt_text => {
            common.note_unused(
                &["--title", "--large-print", "--font", "--dpi"],
                "without -o, only the alt text is made",
            );
            common.tell_notes(output.notes())?;
        }
        (None, _) => common.deliver(&output, &job.file_name())?,
    }
    if args.alt_text { console::print_line(alt_text) } else { Ok(()) }
}
