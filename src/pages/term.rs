//! A class's term on a page: each pupil's marks, and the kinds that need teaching again.

use super::parts::typed_title;
use super::{Press, say};
use crate::draw::{Colour, Document, Flow, Frame, Path, Pen, Seat, Xy};
use crate::error::Result;
use crate::game::{Game, joined};
use crate::markup::{bold, verbatim};
use crate::puzzle::{Kind, Level};
use crate::wording::Key;

/// In ems of small type: the widths of the table's columns, and of a kind's bar with its words.
const NAME_EMS: f32 = 13.0;
const RUN_EMS: f32 = 3.4;
const MISSED_EMS: f32 = 9.0;
const TALLY_EMS: f32 = 19.0;
const BAR_EMS: f32 = 5.0;
/// In gaps, most first: the air round a row. The page takes the most that it has room for.
const AIR: [f32; 4] = [0.6, 0.45, 0.3, 0.1];
/// One slip is no pattern.
const LEAST_TRIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    DidWell,
    Steady,
    Struggled,
}

pub struct Term {
    /// The one that the next levels are for.
    pub game: Game,
    pub runs: Vec<MarkedRun>,
    pub pupils: Vec<PupilsTerm>,
    /// With the least often right first.
    pub kinds: Vec<KindTally>,
}

pub struct MarkedRun {
    pub number: usize,
    pub game: Game,
    pub title: Option<String>,
}

pub struct PupilsTerm {
    pub name: String,
    /// For each run, if they had a sheet in it.
    pub entries: Vec<Option<Entry>>,
    pub next_level: Option<Level>,
    pub kinds: Vec<KindTally>,
}

#[derive(Clone, Copy)]
pub enum Entry {
    Away,
    Scored { marks: usize, out_of: usize, standing: Standing },
}

pub struct KindTally {
    pub game: Game,
    pub kind: Kind,
    pub right: usize,
    pub tried: usize,
    pub needs_teaching: bool,
}

pub fn print(press: &Press, term: &Term, title: Option<&str>) -> Result<Document> {
    let press = &press.for_the_teacher();
    let area = press.area("");
    let title = title.map_or_else(|| Ok(say!(press, Key::TermTitle)), typed_title)?;
    let table = Table::new(press, term, area.width);
    let compose = |air: f32| {
        let mut flow = Flow::default();
        flow.add(0.0, press.header(&title, "", area.width));
        flow.add_lines(press.gap(), press.lines(&say!(press, Key::TermLegend), area.width));
        flow.append(press.gap(), table.rows(air * press.gap()));
        flow.add_lines(press.gap(), press.typesetter.lines(&table.titles(), press.small(), area.width));
        flow.append_whole(2.0 * press.gap(), kinds(press, term, area.width));
        flow
    };
    let on_one_page = AIR.into_iter().map(compose).find(|flow| flow.height() <= area.height);
    press.bind(&title, area.pages(on_one_page.unwrap_or_else(|| compose(AIR[1])))?)
}

/// It shows as many of the latest runs as fit across the page.
struct Table<'a> {
    press: &'a Press,
    term: &'a Term,
    width: f32,
    first_run: usize,
    stars_width: f32,
    /// None, if the runs leave no room for each pupil's kinds.
    missed_width: Option<f32>,
}

impl<'a> Table<'a> {
    fn new(press: &'a Press, term: &'a Term, width: f32) -> Self {
        let em = press.small().em();
        let stars_width = press.stars(Level::Easy).width + 2.0 * em;
        let room = width - NAME_EMS * em - stars_width;
        let shown = term.runs.len().min(((room / (RUN_EMS * em)) as usize).max(1));
        let left = room - shown as f32 * RUN_EMS * em;
        let missed_width = (left >= MISSED_EMS * em && !term.kinds.is_empty()).then_some(left);
        Self { press, term, width, first_run: term.runs.len() - shown, stars_width, missed_width }
    }

    /// Each run's title, and its game where the term has had two.
    fn titles(&self) -> String {
        let has_one_game = self.term.runs.iter().all(|run| run.game == self.term.game);
        let titled = |run: &MarkedRun| {
            let game = (!has_one_game).then(|| format!("({})", self.press.game(run.game)));
            let words = joined(run.title.as_deref().map(verbatim).into_iter().chain(game), " ");
            (!words.is_empty()).then(|| format!("{}\u{a0}{words}", bold(&run.number.to_string())))
        };
        joined(self.term.runs[self.first_run..].iter().filter_map(titled), "\u{a0}· ")
    }

    fn rows(&self, air: f32) -> Flow {
        let press = self.press;
        let numbers = self.term.runs.iter().map(|run| self.label(&bold(&run.number.to_string())));
        let mut flow = Flow::default();
        flow.add(
            0.0,
            self.row(
                &bold(&say!(press, Key::Name)),
                numbers.collect(),
                self.label(&bold(&press.game(self.term.game))),
                &bold(&say!(press, Key::TermMissed)),
            ),
        );
        for pupil in &self.term.pupils {
            let entries = pupil.entries.iter().map(|&entry| self.entry(entry)).collect();
            let missed =
                pupil.kinds.iter().filter(|tally| tally.needs_teaching && tally.tried >= LEAST_TRIES);
            let mut missed: Vec<String> = missed.map(|tally| kind_name(press, self.term, tally)).collect();
            while missed.len() > 1 && self.label(&missed.join(", ")).width > self.missed_width.unwrap_or(0.0)
            {
                missed.pop();
            }
            flow.add(air, Frame::rule(self.width, Pen::FINE)).keep();
            let stars = pupil.next_level.map(|level| press.stars(level)).unwrap_or_default();
            flow.add(air, self.row(&verbatim(&pupil.name), entries, stars, &missed.join(", ")));
        }
        flow.add(air, Frame::rule(self.width, Pen::FINE));
        flow
    }

    fn row(&self, name: &str, runs: Vec<Frame>, level: Frame, missed: &str) -> Frame {
        let press = self.press;
        let em = press.small().em();
        let words = |text: &str, width: f32| press.typesetter.paragraph(text, press.small(), width);
        let name = words(name, (NAME_EMS * em).min(self.width - RUN_EMS * em - self.stars_width));
        let mut cells = vec![name];
        cells.extend(runs.into_iter().skip(self.first_run).map(|cell| cell.centred_in(RUN_EMS * em)));
        cells.push(level.centred_in(self.stars_width));
        cells.extend(self.missed_width.map(|width| words(missed, width)));
        Frame::row(cells, 0.0, Seat::MIDDLE)
    }

    fn label(&self, text: &str) -> Frame {
        self.press.typesetter.label(text, self.press.small())
    }

    fn entry(&self, entry: Option<Entry>) -> Frame {
        let gap = self.press.gap();
        match entry {
            None => Frame::default(),
            Some(Entry::Away) => self.label(&say!(self.press, Key::TermAway)),
            Some(Entry::Scored { marks, out_of, standing }) => {
                let text = format!("{marks}/{out_of}");
                match standing {
                    Standing::DidWell => self.label(&bold(&text)),
                    Standing::Steady => self.label(&text),
                    Standing::Struggled => {
                        self.label(&text).padded(0.4 * gap, 0.0).boxed(Pen::FINE, 0.3 * gap)
                    }
                }
            }
        }
    }
}

/// As the command line takes it, and with its game where the term has had two.
fn kind_name(press: &Press, term: &Term, tally: &KindTally) -> String {
    let has_one_game = term.kinds.iter().all(|other| other.game == tally.game);
    let game = (!has_one_game).then(|| format!("({})", press.game(tally.game)));
    joined([tally.kind.to_string()].into_iter().chain(game), " ")
}

/// There is nothing to show where only totals were entered.
fn kinds(press: &Press, term: &Term, width: f32) -> Flow {
    let mut flow = Flow::default();
    if term.kinds.is_empty() {
        return flow;
    }
    let gap = press.gap();
    press.add_heading(&mut flow, &say!(press, Key::TermKinds), width);
    let weak = term.kinds.iter().filter(|tally| tally.needs_teaching);
    let weak: Vec<String> = weak.map(|tally| kind_name(press, term, tally)).collect();
    let mut advice = vec![say!(press, Key::TermCounted)];
    if !weak.is_empty() {
        advice.insert(0, say!(press, Key::TermTeach, kinds = press.list(Key::And, weak)));
    }
    flow.add_lines(0.3 * gap, press.lines(&advice.join(" "), width));
    let em = press.small().em();
    let across = ((width / (TALLY_EMS * em)) as usize).max(1);
    let column = (width + 2.0 * gap) / across as f32 - 2.0 * gap;
    let cell = |tally: &KindTally| {
        let mut bar = Frame::new(BAR_EMS * em, 0.8 * em);
        if tally.right > 0 {
            let filled = bar.width * tally.right as f32 / tally.tried as f32;
            bar.draw(Xy::ZERO, Path::rounded(filled, bar.height, 0.0).filled(Colour::BLACK));
        }
        let name = kind_name(press, term, tally);
        let words = format!(
            "{}  {}/{}",
            if tally.needs_teaching { bold(&name) } else { name },
            tally.right,
            tally.tried
        );
        let words = press.typesetter.paragraph(&words, press.small(), column - bar.width - gap);
        Frame::row([bar.boxed(Pen::FINE, 0.0), words], gap, Seat::MIDDLE)
    };
    for (index, row) in term.kinds.chunks(across).enumerate() {
        flow.add(
            if index == 0 { gap } else { 0.2 * gap },
            Frame::row(row.iter().map(cell), 2.0 * gap, Seat::TOP),
        );
    }
    flow
}
