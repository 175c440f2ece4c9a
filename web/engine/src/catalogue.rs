//! The choices that the forms offer and the library's defaults, so that the page keeps no list of its own.

use pebblepress::{
    BuiltIn, Context, DiagramJob, Game, HistoryJob, Kind, KitJob, Language, Languages, LessonJob, Level,
    NoJare, PageSetup, Paper, PerPage, PieceShape, PrintJob, PuzzlesJob, Request, Shelf, Show, Side,
    Strength, UnitJob, idea_title, ideas_on_offer, rules_in_words,
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::message::Reply;

#[wasm_bindgen]
pub fn catalogue() -> Reply<String> {
    let pieces = KitJob::named_pieces().map(|(name, size)| json!({"name": name, "size": size}));
    let alone = Language::ALL.iter().map(|&language| Languages::from(language));
    let in_pairs = Language::ALL[1..].iter().map(|&second| Languages::both(Language::ALL[0], second));
    let themes: Vec<&str> = Shelf::Themes.list()?.iter().map(|theme| theme.name).collect();
    let suits_paper = |theme: &&str| {
        KitJob::new(Game::Shisima).page(PageSetup::new().theme(theme)).run(&Context::default()).is_ok()
    };
    let first = Game::ALL[0];
    let catalogue = json!({
        "games": Game::ALL.iter().copied().map(game).collect::<Reply<Value>>()?,
        "sides": Side::ALL,
        "levels": Level::ALL,
        "papers": Paper::ALL,
        "strengths": Strength::ALL,
        "pieces": pieces.collect::<Value>(),
        "languages": Vec::from_iter(alone.chain(in_pairs)),
        "densities": PerPage::ALL,
        "shapes": PieceShape::ALL,
        "sets": Shelf::Sets.list()?.iter().map(describe).collect::<Value>(),
        "themes": themes,
        "paperThemes": Vec::from_iter(themes.iter().copied().filter(suits_paper)),
        "usualCount": Request::new(first, 0).count,
        // The page's types for jobs come from these.
        "usual": {
            "puzzles": PuzzlesJob::new(first),
            "print": PrintJob::new(""),
            "lesson": LessonJob::new(""),
            "unit": UnitJob::new(""),
            "term": HistoryJob::new(""),
            "kit": KitJob::new(first),
            "diagram": DiagramJob::new(first),
        },
    });
    Ok(catalogue.to_string())
}

fn game(game: Game) -> Reply<Value> {
    let mut ideas = Vec::new();
    for idea in ideas_on_offer(game)? {
        ideas.push(json!({"name": idea, "title": idea_title(idea)?}));
    }
    let kinds = Kind::all(game);
    let can_show = |&&show: &&Show| match show {
        Show::Irmaan => kinds.contains(&Kind::Irmaan),
        Show::Numbers => {
            DiagramJob::new(game).record(format!("{game}-game")).show(show).run(&Context::default()).is_ok()
        }
        _ => DiagramJob::new(game).show(show).run(&Context::default()).is_ok(),
    };
    let on = |shelf: Shelf| -> Reply<Vec<BuiltIn>> {
        Ok(shelf.list()?.into_iter().filter(|item| item.name.starts_with(game.name())).collect())
    };
    Ok(json!({
        "name": game,
        "kinds": kinds,
        "hasFewPuzzles": matches!(game, Game::Shisima),
        "ideas": ideas,
        "shows": Vec::from_iter(Show::ALL.iter().filter(can_show)),
        "rules": rules_in_words(game, NoJare::default())?,
        "lessons": on(Shelf::Lessons)?.iter().map(describe).collect::<Value>(),
        "unit": on(Shelf::Units)?.first().map(describe),
        "sample": on(Shelf::Games)?.first().map(|record| record.text),
    }))
}

fn describe(item: &BuiltIn) -> Value {
    let [title, description, ages] =
        [&item.title, &item.description, &item.ages].map(|text| text.as_deref().unwrap_or_default());
    json!({"name": item.name, "title": title, "description": description, "ages": ages})
}
