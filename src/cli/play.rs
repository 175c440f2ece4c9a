//! `pebblepress play`

use std::path::{Path, PathBuf};

use pebblepress::{
    AnalyseJob, Game, Match, MemoryFiles, Move, PlayJob, Result, Side, Strength, Tables, board_in_words,
    how_to_type, move_in_words, position_in_words, text_board, text_board_legend,
};

use super::console::{self, print_line};
use super::outputs::{Outputs, check_that_it_may_be_text, is_standard_output};
use super::table_folder::TablesFlag;
use super::{Common, Given, named};

/// The name that is suggested for a game that has no file.
const UNSAVED: &str = "game.txt";
const COMMANDS: &str = "Commands: moves, hint, undo, resign, position, save FILE, help, quit.";

/// Play in the terminal, against the computer or another person
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress play shisima --level hard
  pebblepress play shisima --words
  pebblepress play shax --two-players --save game.txt
  pebblepress play shax --two-players --resume game.txt")]
pub struct Args {
    #[arg(value_parser = named(Game::ALL))]
    game: Game,
    /// The computer's strength
    #[arg(long, default_value = "medium", value_parser = named(Strength::ALL))]
    level: Strength,
    /// Your side; Black moves first
    #[arg(long, default_value = "black", value_parser = named(Side::ALL))]
    side: Side,
    /// Two people take turns, with no computer
    #[arg(long, conflicts_with_all = ["level", "side"])]
    two_players: bool,
    /// Begin from this position
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Go on with a recorded game, adding to its file unless --save names another
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    resume: Option<PathBuf>,
    /// Keep the game's record in this file, or with - print it at the end; an earlier file is kept as NAME.old.txt
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Say each move in sentences, and draw no board, for a screen reader or a braille display
    #[arg(long)]
    words: bool,
    #[command(flatten)]
    tables: TablesFlag,
}

struct Session<'a> {
    args: &'a Args,
    common: &'a Common,
    game: Match,
    /// Where the record goes after each move.
    file: Option<&'a Path>,
    /// Records that may be written over: those that this session wrote, and one that it only adds to.
    expendable: Vec<String>,
    /// The file has nothing to gain from a save, so far.
    is_untouched: bool,
    has_all_of_resumed_text: bool,
    /// A slide that makes a jare, until the player has said which piece it takes.
    unfinished_slide: Option<Move>,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let job = PlayJob::new(args.game)
        .no_jare(common.no_jare)
        .given(&args.from, PlayJob::position)
        .given(&args.resume, PlayJob::record);
    let tables = args.tables.tables();
    let (mut game, notes) = common.run(|context| job.run(&context.tables(&tables)))?;
    common.tell_notes(&notes)?;
    if let Some(path) = &args.resume {
        common.inputs.forget(path);
    }
    let file = args.save.as_deref().or(args.resume.as_deref().filter(|path| path.is_file()));
    if let Some(path) = file {
        common.outputs().check(path)?;
        check_that_it_may_be_text(path)?;
    }
    if args.two_players {
        common.note_unused(&["--seed"], "the computer is not playing");
    } else {
        game = game.with_computer(args.side.other(), args.level, common.seed_or_fresh());
    }
    let opening = game.to_record();
    let mut session = Session {
        args: &args,
        common,
        game,
        file,
        expendable: vec![opening],
        is_untouched: true,
        has_all_of_resumed_text: true,
        unfinished_slide: None,
    };
    session.help()?;
    if args.words {
        session.tell_the_position()?;
    }
    let played = session.play();
    session.save_at_the_end()?;
    played?;
    session.look_back(&tables)
}

impl<'a> Session<'a> {
    fn play(&mut self) -> Result<()> {
        // Opening standard input waits for its first bytes, so the board is shown before that.
        let mut lines = None;
        let mut last_shown = None;
        loop {
            let position = self.game.position();
            if let Some(ending) = self.game.ending() {
                let board = if self.args.words { String::new() } else { format!("\n{}\n\n", self.board()) };
                return print_line(&format!("{board}{ending}"));
            }
            if let Some(played) = self.game.let_computer_move()? {
                let in_brief = format!("{} plays {played}.", position.turn().title());
                print_line(&if self.args.words { move_in_words(&position, played) } else { in_brief })?;
                continue;
            }
            let now = Some((position, self.game.moves_played()));
            if last_shown != now {
                last_shown = now;
                self.begin_turn()?;
            }
            let verb = if self.unfinished_slide.is_some() { " takes" } else { "" };
            console::print(format!("{}{verb}> ", position.turn().title()).as_bytes())?;
            let Some(line) =
                lines.get_or_insert_with(|| console::lines(self.common.encoding)).next().transpose()?
            else {
                return print_line("\nThe game is left unfinished.");
            };
            if matches!(line.trim().to_lowercase().as_str(), "quit" | "exit" | "q") {
                return print_line("The game is left unfinished.");
            }
            if let Err(refusal) = self.obey(line.trim()) {
                print_line(&refusal.to_string())?;
            }
        }
    }

    /// Another program gets the plain board.
    fn board(&self) -> String {
        if !console::is_watched() {
            return text_board(&self.game.position());
        }
        let board = self.game.marked_text_board(console::allows_colour());
        let last = self.game.last_move().map(|played| format!("\n\nLast move: {played}"));
        board + &last.unwrap_or_default()
    }

    fn begin_turn(&mut self) -> Result<()> {
        self.unfinished_slide = None;
        let situation = self.game.situation().map_or(String::new(), |sentence| format!("\n{sentence}"));
        let how = if self.game.choices() == [Move::Call] {
            format!(" Type {}.", Move::Call)
        } else {
            String::new()
        };
        if !self.args.words {
            print_line(&format!("\n{}\n{situation}{how}", self.board()))?;
        } else if !situation.is_empty() {
            print_line(&format!("{}{how}", situation.trim_start()))?;
        }
        // Saved on every turn, so that an interrupt loses nothing.
        self.notice_changes();
        match self.file {
            Some(path) if !self.is_untouched && !is_standard_output(path) => {
                self.stage(path)?.unannounced().commit()
            }
            _ => Ok(()),
        }
    }

    fn notice_changes(&mut self) {
        if self.is_untouched && self.expendable.first() != Some(&self.game.to_record()) {
            self.is_untouched = false;
        }
        // Once a resumed move is taken back, the file holds writing that the game no longer has.
        if self.has_all_of_resumed_text && !self.game.keeps_its_source() {
            self.has_all_of_resumed_text = false;
            self.expendable.clear();
        }
    }

    fn obey(&mut self, line: &str) -> Result<()> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word.to_lowercase().as_str() {
            "" => {}
            "help" | "?" => self.help()?,
            "position" if self.args.words => self.tell_the_position()?,
            "position" => print_line(&self.game.position().to_string())?,
            "moves" if self.unfinished_slide.is_some() => self.ask_for_a_capture()?,
            "undo" if self.unfinished_slide.is_some() => {
                self.unfinished_slide = None;
                print_line("The slide is taken back.")?;
            }
            "moves" => {
                print_line(&self.game.choices().iter().map(Move::to_string).collect::<Vec<_>>().join(" "))?
            }
            "hint" => {
                if let Some(hint) = self.game.hint()? {
                    print_line(&hint.to_string())?;
                }
            }
            "undo" => {
                if !self.game.undo() {
                    print_line("There is no move to take back.")?;
                } else if self.args.words {
                    print_line("That is taken back.")?;
                    self.tell_the_position()?;
                }
            }
            "resign" => self.game.resign(),
            "save" => self.save_as(rest.trim())?,
            _ => match Move::parse(self.args.game, line) {
                Ok(played) => self.make_move(played)?,
                Err(unreadable) => print_line(&format!("{unreadable}\n{COMMANDS}"))?,
            },
        }
        Ok(())
    }

    fn make_move(&mut self, played: Move) -> Result<()> {
        match (self.unfinished_slide, played) {
            (Some(Move::Slide { from, to, .. }), Move::Place(point) | Move::Remove(point)) => {
                self.play_and_tell(Move::Slide { from, to, capture: Some(point) })
            }
            _ if self.game.captures_after(played).is_empty() => self.play_and_tell(played),
            _ => {
                self.unfinished_slide = Some(played);
                self.ask_for_a_capture()
            }
        }
    }

    fn play_and_tell(&mut self, played: Move) -> Result<()> {
        let before = self.game.position();
        self.game.play(played)?;
        match self.game.last_move() {
            Some(made) if self.args.words => print_line(&move_in_words(&before, made)),
            _ => Ok(()),
        }
    }

    fn tell_the_position(&self) -> Result<()> {
        let position = self.game.position();
        let turn = if self.game.ending().is_some() {
            String::new()
        } else {
            format!("\n{} is to move.", position.turn().title())
        };
        print_line(&(position_in_words(&position)? + &turn))
    }

    fn ask_for_a_capture(&self) -> Result<()> {
        let Some(slide) = self.unfinished_slide else { return Ok(()) };
        let points: Vec<String> = self.game.captures_after(slide).iter().map(ToString::to_string).collect();
        print_line(&format!("{slide} makes a jare. Which piece do you take? {}", points.join(" ")))
    }

    fn help(&self) -> Result<()> {
        let game = self.args.game;
        let board = if self.args.words { board_in_words(game)? } else { text_board_legend(game) };
        print_line(&format!("{board}\n{}\n{COMMANDS}", how_to_type(game)))
    }

    fn save_as(&mut self, name: &str) -> Result<()> {
        match if name.is_empty() { self.file } else { Some(Path::new(name)) } {
            Some(path) if is_standard_output(path) => console::print_data(self.game.to_record().as_bytes()),
            Some(path) => self.stage(path)?.commit(),
            None => print_line("Name the file too: save game.txt"),
        }
    }

    fn save_at_the_end(&mut self) -> Result<()> {
        let Some(path) = self.file else { return self.show_an_unsaved_record() };
        self.notice_changes();
        let has_no_start_to_save =
            self.args.from.is_none() && (self.args.resume.is_none() || self.args.save.is_none());
        let holds_something = !is_standard_output(path) && path.metadata().is_ok_and(|found| found.len() > 0);
        if self.is_untouched && has_no_start_to_save && holds_something {
            let name = path.display();
            let advice = if self.args.resume.is_none() {
                format!("; --resume {name} goes on with a game in it")
            } else {
                String::new()
            };
            self.common.warn(&format!("no move was made, so {name} is as it was{advice}"));
            return Ok(());
        }
        self.stage(path)?.commit()
    }

    /// Names the last turning point of a game that has ended, and the command that prints the missed chances.
    fn look_back(&self, tables: &Tables) -> Result<()> {
        if self.game.ending().is_none() || self.game.moves_played() == 0 {
            return Ok(());
        }
        let files = MemoryFiles::new().with(UNSAVED, self.game.to_record());
        let job = AnalyseJob::new(self.args.game, UNSAVED);
        let analysis = self.common.run(|context| job.run(&context.files(&files).tables(tables)))?;
        print_line(&format!("\n{}", analysis.summary()))?;
        if let Some((number, comment)) = analysis.turning_points().last() {
            let played = analysis.moves()[number - 1].played;
            print_line(&format!("The game last turned at {number}. {played}. {comment}"))?;
        }
        let file = self
            .file
            .filter(|path| !is_standard_output(path))
            .unwrap_or(UNSAVED.as_ref())
            .display()
            .to_string();
        let file = if file.contains(' ') { format!("\"{file}\"") } else { file };
        print_line(&format!(
            "To print the missed chances: pebblepress puzzles {} --record {file}",
            self.args.game
        ))
    }

    fn show_an_unsaved_record(&self) -> Result<()> {
        let record = self.game.to_record();
        if self.expendable.contains(&record) {
            return Ok(());
        }
        print_line(&format!(
            "\nThis game is not saved. Its record is:\n\n{record}\n\
             To keep it, copy those lines into a file such as game.txt; next time, add --save game.txt.\n\
             To see where it turned: pebblepress analyse {} game.txt",
            self.args.game
        ))
    }

    fn stage(&mut self, path: &Path) -> Result<Outputs<'a>> {
        self.notice_changes();
        let record = self.game.to_record();
        let mut outputs = self.common.outputs();
        outputs.add_file(path, &record, &self.expendable)?;
        self.expendable.push(record);
        Ok(outputs)
    }
}
