//! One figure, or pictures of a recorded game.

use std::path::{Path, PathBuf};

use super::drawing::{Words, animation, drawing, note_unknown_values};
use super::output::Content;
use super::sources::Sources;
use super::{Context, Output, PageSetup, article, conflict};
use crate::builder::builder;
use crate::error::{At, Error, Place, Result, Setting, phrase};
use crate::export::{self, Markup};
use crate::figure::filled::{Size, Story, View};
use crate::figure::{
    Diagrams, Draft, MarkKind, Show, StoryDraft, Style, Subject, add_variations, chosen_moves,
};
use crate::game::{Game, Record, Setup, Side};
use crate::limits;
use crate::markup::verbatim;
use crate::pages::Press;
use crate::pages::figure::{game_article, game_title, replay, story_pages};
use crate::progress::{Stage, Watch};
use crate::wording::Key;

builder! {
    /// A position with marks, or a recorded game: one of its positions, pages or a strip of several, a replay, or an article.
    DiagramJob(game: Game) versioned by format {
        /// The paper, language, title and theme.
        set page: PageSetup,
        /// The position, which need not be a possible one; or `empty`. Without it, the start.
        some position: String,
        /// A game record's file, or a built-in game, in place of `position`.
        some record: PathBuf,
        /// Draws the record after this many single moves, and not at its end.
        maybe after: usize,
        /// Makes pages of these moves of the record, with their comments: `1,4-6`, `all` or `commented`.
        some moves: String,
        /// Sets the chosen moves as one cropped strip.
        set strip: bool,
        /// Makes a web page that plays the record, or its chosen moves.
        set replay: bool,
        /// Makes a GIF that plays the record, or its chosen moves.
        set animation: bool,
        /// Sets the whole record as an article, with its comments, variations and diagrams.
        set article: bool,
        /// Writes that article in Markdown or LaTeX, with its figures beside it, and not as pages.
        maybe markup: Markup,
        /// Adds an arrow, such as `g4-g1`. Any mark may end with a style, as in `g4-g1/red/dashed`; among
        /// chosen moves it may start with the one that it belongs to, as in `32:g4-g1`.
        add arrow: String,
        /// Adds a ring round a point.
        add ring: String,
        /// Adds a cross on a point.
        add cross: String,
        /// Adds up to three characters on a point, such as `d2=A`.
        add letter: String,
        /// Adds an outline round a jare or a row, such as `a1-d1-g1`.
        add outline: String,
        /// Adds a mirror line through a point, or between two of Shisima's, such as `A-B`.
        add mirror: String,
        /// Marks the move that led to the position.
        some last_move: String,
        /// Words under the figure.
        some caption: String,
        /// Leaves the caption off the picture, for [`NamedDocument::include`](crate::NamedDocument::include) to write.
        set caption_apart: bool,
        /// Alt text, in place of the one that is worked out.
        some alt: String,
        /// Leaves a record's last move unmarked.
        set no_last_move: bool,
        /// Adds something for the figure to work out and show.
        add show: Show,
        /// The side at the bottom; White turns the board half round.
        maybe bottom: Side,
        /// The width of each position.
        maybe size: Size,
        /// The width of the whole figure, in place of `size`.
        maybe width: Size,
        /// Leaves the points unlabelled.
        set no_labels: bool,
    }
}

/// What a job draws. All but the first are of the record that they name.
#[derive(Clone, Copy)]
enum Product<'a> {
    Position,
    OneMove(&'a Path),
    Pages(&'a Path),
    Strip(&'a Path),
    Replay(&'a Path),
    Animation(&'a Path),
    Article(&'a Path),
}

impl DiagramJob {
    /// The usual name of its file.
    pub fn file_name(&self) -> PathBuf {
        let extension = match self.product() {
            Ok(Product::Replay(_)) => "html",
            Ok(Product::Animation(_)) => "gif",
            Ok(Product::Pages(_)) => "pdf",
            Ok(Product::Article(_)) => article::extension(self.markup),
            Ok(Product::Position | Product::OneMove(_) | Product::Strip(_)) | Err(_) => "svg",
        };
        format!("{}-diagram.{extension}", self.game).into()
    }

    /// Makes one document.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        let product = self.product()?;
        self.check_size_and_words()?;
        let sources = Sources::new(context);
        let press = if self.is_on_pages(product) {
            self.page.press(&sources)?
        } else {
            self.page.press_for_figures(&sources)?
        };
        self.note_unused_settings(&sources, product);
        // A GIF counts its own pictures.
        let watch = if let Product::Animation(_) = product { Watch::NOBODY } else { context.watch };
        let tally = watch.begin(Stage::LayingOut, 1)?;
        let read = |name: &Path| self.read_record(&sources, name);
        let style = self.style(context);
        let story_of_moves = |name: &Path| -> Result<Story> {
            let record = read(name)?;
            let chosen = self.chosen(&record)?;
            let story = self.story(record, &chosen, &style)?;
            note_unknown_values(&sources, story.figures());
            Ok(story)
        };
        let output = match product {
            Product::Position => {
                self.one_figure(&sources, &press, self.draft_of_position(&sources, style.clone())?)?
            }
            Product::OneMove(name) => {
                let draft = Draft::from_record(&read(name)?, self.after, style.clone());
                self.one_figure(&sources, &press, draft.at(Place::Setting(Setting::After))?)?
            }
            Product::Pages(name) => {
                let pages = story_pages(&press, &story_of_moves(name)?, self.page.title.as_deref())?;
                Output::of(self.file_name(), Content::Pages(pages))
            }
            Product::Strip(name) => {
                let strip = Subject::Strip(story_of_moves(name)?);
                Output::of(self.file_name(), drawing(&press, strip, self.words())?)
            }
            Product::Replay(name) => self.web_page(&press, read(name)?, &style)?,
            Product::Animation(name) => self.gif(&press, read(name)?, &style, context.watch)?,
            Product::Article(name) => {
                let game = sources.annotated(
                    name,
                    read(name)?,
                    Diagrams::MarkedOrUsual,
                    &style,
                    self.page.no_jare,
                )?;
                let title = game_title(&press, &game.record, self.page.title.as_deref(), Key::GameTitle)?;
                let article = game_article(&press, &game, title, &|_| Ok(Vec::new()))?;
                article::publish(&press, &article, self.markup, self.file_name())?
            }
        };
        tally.step()?;
        Ok(sources.add_notes_to(output))
    }

    fn is_on_pages(&self, product: Product<'_>) -> bool {
        matches!(product, Product::Pages(_))
            || (matches!(product, Product::Article(_)) && self.markup.is_none())
    }

    fn is_an_article(&self) -> bool {
        self.article || self.markup.is_some()
    }

    /// Whether it has a record, and nothing that chooses among its moves or is about one picture.
    pub fn can_be_an_article(&self) -> bool {
        let has_words = self.caption.is_some() || self.alt.is_some() || self.caption_apart;
        let has_marks = self.marks().iter().any(|(_, _, texts)| !texts.is_empty());
        let is_of_a_part =
            self.after.is_some() || self.moves.is_some() || self.position.is_some() || self.strip;
        self.record.is_some() && !(has_words || has_marks || is_of_a_part || self.replay || self.animation)
    }

    fn product(&self) -> Result<Product<'_>> {
        if self.is_an_article() {
            return self
                .record
                .as_deref()
                .filter(|_| self.can_be_an_article())
                .map(Product::Article)
                .ok_or_else(|| {
                    let remedy = phrase![
                        "give ",
                        Setting::Record,
                        " alone, and write any marks and captions in its comments"
                    ];
                    Error::input("an article is of one whole game").with_remedy(remedy)
                });
        }
        if (self.replay || self.animation) && self.show.contains(&Show::Values) {
            return Err(Error::input("a moving picture has no room for the legend of the values")
                .with_remedy(phrase!["draw one position, or give ", Setting::Strip]));
        }
        if self.replay && self.animation {
            return Err(conflict("each is a file of its own", Setting::Replay, Setting::Animation));
        }
        if (self.replay || self.animation) && (self.record.is_none() || self.after.is_some() || self.strip) {
            let file = if self.replay { "an HTML file" } else { "a GIF" };
            let remedy = phrase![
                "give ",
                Setting::Record,
                ", and leave out ",
                Setting::After,
                " and ",
                Setting::Strip
            ];
            return Err(Error::input(format!("{file} plays the moves of a game")).with_remedy(remedy));
        }
        if self.strip && self.moves.is_none() {
            return Err(
                Error::input("a strip is of chosen moves").with_remedy(phrase!["give ", Setting::Moves])
            );
        }
        if self.moves.is_some() && self.after.is_some() {
            return Err(conflict("each chooses what to draw", Setting::After, Setting::Moves));
        }
        match self.record.as_deref() {
            None if self.after.is_some() || self.moves.is_some() => {
                Err(Error::input("there is no game to take moves from")
                    .with_remedy(phrase!["give ", Setting::Record]))
            }
            None => Ok(Product::Position),
            Some(_) if self.position.is_some() => {
                Err(conflict("a record has its own positions", Setting::Position, Setting::Record))
            }
            Some(record) if self.replay => Ok(Product::Replay(record)),
            Some(record) if self.animation => Ok(Product::Animation(record)),
            Some(record) if self.strip => Ok(Product::Strip(record)),
            Some(record) if self.moves.is_some() => Ok(Product::Pages(record)),
            Some(record) => Ok(Product::OneMove(record)),
        }
    }

    fn draft_of_position(&self, sources: &Sources<'_>, style: Style) -> Result<Draft> {
        let written = self.position.as_deref().unwrap_or("start");
        let setup = Setup::parse_under(self.game, written, self.page.no_jare)?;
        match setup.validate() {
            Ok(position) => sources.check_rule(&position, self.page.no_jare),
            Err(_) => self.page.note_unused_rule(sources, "this is no position of a game"),
        }
        Ok(Draft::new(setup, style))
    }

    fn note_unused_settings(&self, sources: &Sources<'_>, product: Product<'_>) {
        let is_on_pages = self.is_on_pages(product);
        if !is_on_pages && self.markup != Some(Markup::Latex) {
            self.page.note_unused_paper(sources);
        }
        let (has_size, has_width) = (self.size.is_some(), self.width.is_some());
        match product {
            Product::Replay(_) => sources.no_effect_if_given(
                "a web page fits its board to the window",
                &[(Setting::Size, has_size), (Setting::Width, has_width)],
            ),
            Product::Pages(_) if has_width => {
                sources.no_effect(Setting::Width, "pages are as wide as their paper")
            }
            Product::Animation(_) if self.page.title.is_some() => {
                sources.no_effect(Setting::Title, "a GIF has no title, but may have a caption");
            }
            Product::Position if self.no_last_move => {
                sources.no_effect(Setting::NoLastMove, "only a record has moves")
            }
            _ => {}
        }
        if (self.replay || is_on_pages) && self.alt.is_some() {
            sources.no_effect(Setting::Alt, "this is not one picture");
        }
        if self.replay && self.show.contains(&Show::Turn) {
            sources.warn("the side to move is not shown: a web page names each move's side over it");
        }
    }

    fn check_size_and_words(&self) -> Result<()> {
        if self.size.is_some() && self.width.is_some() {
            return Err(conflict("each gives the figure its width", Setting::Size, Setting::Width));
        }
        for (text, what) in
            [(&self.caption, "characters in a caption"), (&self.alt, "characters of alt text")]
        {
            limits::at_most(
                text.as_ref().map_or(0, |text| text.chars().count()),
                limits::PARAGRAPH_CHARS,
                what,
            )?;
        }
        Ok(())
    }

    fn read_record(&self, sources: &Sources<'_>, name: &Path) -> Result<Record> {
        let (reading, _) = sources.record(name, self.game, self.page.no_jare)?;
        if let Some(remark) = reading.remark()
            && !(self.replay || self.is_an_article())
        {
            sources.warn(format!("{}: {remark}", name.display()));
        }
        Ok(reading.record)
    }

    fn style(&self, context: &Context<'_>) -> Style {
        Style {
            tables: context.tables.clone(),
            view: View {
                size: self.size,
                width: self.width,
                bottom: self.bottom,
                hide_labels: self.no_labels,
            },
            show: self.show.clone(),
            hide_last_move: self.no_last_move,
        }
    }

    fn marks(&self) -> [(Setting, MarkKind, &[String]); 7] {
        [
            (Setting::Arrow, MarkKind::Arrow, &self.arrow),
            (Setting::Ring, MarkKind::Ring, &self.ring),
            (Setting::Cross, MarkKind::Cross, &self.cross),
            (Setting::Letter, MarkKind::Letter, &self.letter),
            (Setting::Outline, MarkKind::Outline, &self.outline),
            (Setting::Mirror, MarkKind::Mirror, &self.mirror),
            (Setting::LastMove, MarkKind::LastMove, self.last_move.as_slice()),
        ]
    }

    /// Hands each mark's text to `add`.
    fn add_marks(&self, mut add: impl FnMut(MarkKind, &str) -> Result<()>) -> Result<()> {
        for (setting, kind, texts) in self.marks() {
            for text in texts {
                add(kind, text).at(Place::Setting(setting))?;
            }
        }
        Ok(())
    }

    fn words(&self) -> Words<'_> {
        Words {
            title: self.page.title.as_deref(),
            alt: self.alt.as_deref(),
            keeps_caption_apart: self.caption_apart,
        }
    }

    fn one_figure(&self, sources: &Sources<'_>, press: &Press, mut draft: Draft) -> Result<Output> {
        self.add_marks(|kind, text| draft.mark(kind, text))?;
        draft.caption = self.caption.as_deref().map(verbatim);
        let figure = draft.fill()?;
        note_unknown_values(sources, [&figure]);
        let is_impossible = figure.setup.turn.is_some() && figure.setup.validate().is_err();
        let mut output =
            Output::of(self.file_name(), drawing(press, Subject::Position(figure), self.words())?);
        if is_impossible {
            output.warn("no game allows this position; it is drawn as written");
        }
        Ok(output)
    }

    fn story(&self, record: Record, chosen: &[usize], style: &Style) -> Result<Story> {
        let mut draft = StoryDraft::new(record, chosen, style)?;
        self.add_marks(|kind, text| draft.mark(kind, text))?;
        draft.caption = self.caption.as_deref().map(verbatim);
        draft.fill()
    }

    /// Without `moves`, the start and every move.
    fn chosen(&self, record: &Record) -> Result<Vec<usize>> {
        let Some(moves) = &self.moves else { return Ok((0..=record.turns.len()).collect()) };
        chosen_moves(record, moves).at(Place::Setting(Setting::Moves))
    }

    fn web_page(&self, press: &Press, record: Record, style: &Style) -> Result<Output> {
        let mut chosen = self.chosen(&record)?;
        // An excerpt opens on the position that its first move is played from.
        chosen.splice(..0, chosen[0].checked_sub(1));
        let mut story = self.story(record, &chosen, style)?;
        add_variations(&mut story, style, &mut 0)?;
        let page = replay(press, &story, self.page.title.as_deref())?;
        Ok(Output::of(self.file_name(), Content::Source(export::web_page(&page)?)))
    }

    fn gif(&self, press: &Press, record: Record, style: &Style, watch: Watch<'_>) -> Result<Output> {
        let chosen = self.chosen(&record)?;
        let moves = chosen.iter().filter(|&&number| number > 0).count();
        if moves > limits::GIF_MOVES {
            return Err(Error::input(format!("{moves} moves are too many for a GIF"))
                .with_remedy(phrase![format!("choose up to {} with ", limits::GIF_MOVES), Setting::Moves]));
        }
        let mut output = Output::of(
            self.file_name(),
            animation(press, self.story(record, &chosen, style)?, self.words(), watch)?,
        );
        if !press.palette.has_ground {
            output.warn(format!("a GIF needs a ground, so this one's is {}", press.palette.ground));
        }
        Ok(output)
    }
}
