//! The source keeps to the layers of `docs/architecture.md`. Paths are resolved from its tokens, so it makes
//! no difference whether one starts at `crate` or `super`, sits in a nested `use`, or stands in a macro's call.

use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// What every layer may use. These use only each other.
const GROUND: [&str; 8] =
    ["built_in", "chance", "error", "limits", "markup", "progress", "builder", "millimetres"];

/// Each layer, and the layers or parts of them that it may use.
const LAYERS: [(&str, &[&str]); 18] = [
    ("input", &[]),
    ("game", &["input"]),
    ("search", &["game", "input::named_enum"]),
    ("proof", &["game"]),
    ("explain", &["game", "proof", "input::named_enum"]),
    ("wording", &["input"]),
    ("puzzle", &["input", "game", "proof", "explain", "wording::Key", "wording::Languages"]),
    (
        "roster",
        &[
            "input",
            "game::joined",
            "puzzle::Level",
            "puzzle::Pupil",
            "wording::Language",
            "wording::Languages",
        ],
    ),
    ("unit", &["input", "game", "puzzle", "wording"]),
    ("generate", &["game", "search", "puzzle", "wording::Key"]),
    ("draw", &[]),
    ("export", &["draw", "input::named_enum"]),
    ("art", &["input", "game", "draw", "wording::Key"]),
    ("figure", &["input", "game", "search", "art"]),
    ("lesson", &["input", "game", "puzzle", "generate", "art", "figure", "search", "wording"]),
    (
        "pages",
        &[
            "game",
            "puzzle",
            "wording",
            "draw",
            "art",
            "figure::filled",
            "lesson::filled",
            "unit",
            "input::named_enum",
            "input::Extent",
            "input::choose",
            "input::serde_as_text",
        ],
    ),
    (
        "job",
        &[
            "input", "game", "search", "puzzle", "generate", "wording", "draw", "art", "figure", "lesson",
            "pages", "roster", "export", "unit",
        ],
    ),
    // The compiler holds it to the public API, since the program builds it outside the library.
    ("cli", &[]),
];

/// Pages see proved puzzles and a loaded wording, and these are the ways from those to proving or reading.
const NOT_FOR_PAGES: [&str; 8] =
    ["prove", "verify", "from_yaml", "Claim", "PuzzleFile", "read", "read_theme", "built_in"];

/// `export` gives a document these methods, for callers of the library. Nothing below `job` may use them.
const WRITERS: [&str; 3] = ["to_pdf", "to_svg", "to_png"];

/// A layer may pass on only these of another's names. They are plain data, with no way to prove or to search.
const PASSED_ON: [&str; 9] =
    ["Level", "MOST_PIECES_WHEN_EASY", "Cause", "Choice", "Facts", "Idea", "Mistake", "Reason", "Task"];

/// The ways to a file, the terminal, the clock or the environment.
const ONLY_FOR_CLI: [&str; 14] = [
    "fs",
    "env",
    "process",
    "Instant",
    "SystemTime",
    "RandomState",
    "stdin",
    "stdout",
    "stderr",
    "println",
    "eprintln",
    "dbg",
    "exists",
    "is_file",
];

struct Scan<'a> {
    layer: &'a str,
    faults: Vec<String>,
    declared: Vec<String>,
    extended: Vec<String>,
}

fn word(token: Option<&TokenTree>) -> Option<String> {
    if let Some(TokenTree::Ident(ident)) = token { Some(ident.to_string()) } else { None }
}

fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == wanted)
}

/// The name of the type that a macro's call declares.
fn first_word_inside(token: Option<&TokenTree>) -> Option<String> {
    let Some(TokenTree::Group(group)) = token else { return None };
    group.stream().into_iter().find_map(|token| word(Some(&token)))
}

/// Every full path that the tokens spell, starting from the module `base`.
fn resolve(mut base: Vec<String>, tokens: &[TokenTree]) -> Vec<Vec<String>> {
    match tokens.first() {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let branches =
                inside.split(|token| is_punct(Some(token), ',')).filter(|branch| !branch.is_empty());
            return branches.flat_map(|branch| resolve(base.clone(), branch)).collect();
        }
        Some(TokenTree::Ident(ident)) => match ident.to_string().as_str() {
            "crate" | "pebblepress" => base.clear(),
            "super" => drop(base.pop()),
            "self" => {}
            name => base.push(name.to_string()),
        },
        _ => return vec![base],
    }
    if is_punct(tokens.get(1), ':') && is_punct(tokens.get(2), ':') {
        resolve(base, &tokens[3..])
    } else {
        vec![base]
    }
}

fn follows_pub_use(before: &[TokenTree]) -> bool {
    let mut words = before.iter().rev().filter(|token| !matches!(token, TokenTree::Group(_)));
    word(words.next()).as_deref() == Some("use") && word(words.next()).as_deref() == Some("pub")
}

impl Scan<'_> {
    fn may_pass_on(&self, path: &[String]) -> bool {
        let (layer, name) = (path[0].as_str(), path[path.len() - 1].as_str());
        layer == self.layer || GROUND.contains(&layer) || PASSED_ON.contains(&name)
    }

    fn allows(&self, path: &[String]) -> bool {
        let granted =
            LAYERS.iter().find(|(layer, _)| *layer == self.layer).map_or(&[][..], |(_, granted)| granted);
        let path = format!("{}::", path.join("::"));
        [self.layer]
            .iter()
            .chain(&GROUND)
            .chain(granted)
            .any(|prefix| path.starts_with(&format!("{prefix}::")))
    }

    fn walk(&mut self, module: &[String], stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            let before = |back: usize| index.checked_sub(back).map(|at| &tokens[at]);
            match token {
                TokenTree::Group(group) if word(before(2)).as_deref() == Some("mod") => {
                    let name = word(before(1)).unwrap();
                    if name != "tests" {
                        self.walk(&[module, &[name]].concat(), group.stream());
                    }
                }
                TokenTree::Group(group)
                    if is_punct(before(1), '#') && group.stream().to_string().starts_with("path") =>
                {
                    self.faults.push("takes a module from elsewhere".into());
                }
                // `pub(super)` and `pub(crate)` use nothing.
                TokenTree::Group(_) if word(before(1)).as_deref() == Some("pub") => {}
                TokenTree::Group(group) => self.walk(module, group.stream()),
                TokenTree::Ident(_) => self.look_at(module, &tokens, index),
                _ => {}
            }
        }
    }

    fn look_at(&mut self, module: &[String], tokens: &[TokenTree], index: usize) {
        let name = word(tokens.get(index)).unwrap();
        let next = tokens.get(index + 1);
        let continues_a_path =
            index >= 2 && is_punct(tokens.get(index - 1), ':') && is_punct(tokens.get(index - 2), ':');
        let is_public_api = self.layer == "cli" && name == "pebblepress";
        match name.as_str() {
            "crate" | "super" | "self" | "pebblepress"
                if !is_public_api && (!continues_a_path || name == "pebblepress") =>
            {
                for path in resolve(module.to_vec(), &tokens[index..]) {
                    if !self.allows(&path) {
                        self.faults.push(format!("uses crate::{}", path.join("::")));
                    } else if follows_pub_use(&tokens[..index]) && !self.may_pass_on(&path) {
                        self.faults.push(format!("passes on crate::{}", path.join("::")));
                    }
                }
            }
            "include" if is_punct(next, '!') => self.faults.push("takes a module from elsewhere".into()),
            "struct" | "enum" | "trait" => self.declared.extend(word(next)),
            "builder" if is_punct(next, '!') => {
                self.declared.extend(first_word_inside(tokens.get(index + 2)))
            }
            "impl" => self.extended.extend(inherent_type(&tokens[index + 1..])),
            _ => {}
        }
        let reaches_outside = self.layer != "cli" && ONLY_FOR_CLI.contains(&name.as_str());
        let learns_a_format =
            !["export", "job", "cli"].contains(&self.layer) && WRITERS.contains(&name.as_str());
        if reaches_outside
            || learns_a_format
            || (self.layer == "pages" && NOT_FOR_PAGES.contains(&name.as_str()))
        {
            self.faults.push(format!("names {name}"));
        }
    }
}

/// The type in `impl Type {` or `impl<'a> Type<'a> {`. A method added there needs no path to be called.
fn inherent_type(tokens: &[TokenTree]) -> Option<String> {
    let mut depth = 0;
    let mut words = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Punct(punct) if punct.as_char() == '<' => depth += 1,
            TokenTree::Punct(punct) if punct.as_char() == '>' => depth -= 1,
            _ if depth > 0 => {}
            TokenTree::Punct(punct) if punct.as_char() == ':' => {}
            TokenTree::Ident(ident) if ident != "for" => words.push(ident.to_string()),
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                // A function that returns `impl Trait` has a body too, but its body declares no method.
                return group
                    .stream()
                    .into_iter()
                    .any(|token| word(Some(&token)).as_deref() == Some("fn"))
                    .then(|| words.pop())?;
            }
            _ => return None,
        }
    }
    None
}

/// What is wrong with a layer's files, each given as its path under `src` and its text.
fn faults(layer: &str, files: &[(String, String)]) -> Vec<String> {
    let mut scan = Scan { layer, faults: Vec::new(), declared: Vec::new(), extended: Vec::new() };
    for (path, text) in files {
        let module: Vec<String> =
            path.trim_end_matches(".rs").split('/').filter(|part| *part != "mod").map(String::from).collect();
        scan.walk(&module, text.parse().unwrap());
    }
    let holds_the_writers = |name: &str| layer == "export" && name == "Document";
    let foreign =
        scan.extended.iter().filter(|name| !scan.declared.contains(name) && !holds_the_writers(name));
    scan.faults.extend(foreign.map(|name| format!("adds methods to {name}")));
    scan.faults
}

fn files_under(root: &Path, relative: &str) -> Vec<(String, String)> {
    let path = root.join(relative);
    if path.is_file() {
        let source = relative.ends_with(".rs").then(|| std::fs::read_to_string(path).unwrap());
        return Vec::from_iter(source.map(|source| (relative.to_string(), source)));
    }
    let names =
        std::fs::read_dir(path).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names
        .filter(|name| name != "tests.rs")
        .flat_map(|name| files_under(root, &format!("{relative}/{name}")))
        .collect()
}

#[test]
fn the_source_keeps_to_its_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for entry in std::fs::read_dir(&root).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let layer = name.trim_end_matches(".rs");
        if ["lib", "main", "tests"].contains(&layer) {
            continue;
        }
        assert!(
            GROUND.contains(&layer) || LAYERS.iter().any(|(listed, _)| *listed == layer),
            "{layer} is in no layer"
        );
        assert_eq!(faults(layer, &files_under(&root, &name)), [""; 0], "in {layer}");
    }
}

#[test]
fn each_way_round_the_layers_is_caught() {
    for (file, code, fault) in [
        ("proof/prover.rs", "use crate::search::verdict;", "uses crate::search::verdict"),
        ("proof/prover.rs", "use super::super::search::verdict;", "uses crate::search::verdict"),
        ("proof/mod.rs", "fn f() { super::search::verdict(p); }", "uses crate::search::verdict"),
        ("proof/kinds/suran.rs", "use self::super::super::super::search;", "uses crate::search"),
        (
            "proof/prover.rs",
            "use crate::{game::{Move, Side}, search::{verdict}};",
            "uses crate::search::verdict",
        ),
        ("proof/prover.rs", "use {std::fmt, super::{super::search}};", "uses crate::search"),
        ("proof/prover.rs", "mod inner { use super::super::super::search; }", "uses crate::search"),
        ("proof/prover.rs", "use crate::generate::Examples;", "uses crate::generate::Examples"),
        ("explain/trap.rs", "use crate::puzzle::Kind;", "uses crate::puzzle::Kind"),
        (
            "puzzle/claim.rs",
            "fn f() { assert!(crate::generate::Examples::new(g).is_ok()); }",
            "uses crate::generate::Examples::new",
        ),
        ("proof/prover.rs", "fn f() { crate::solve(p, 1); }", "uses crate::solve"),
        ("proof/prover.rs", "fn f() { ::pebblepress::solve(p, 1); }", "uses crate::solve"),
        ("proof/prover.rs", "use crate::*;", "uses crate::"),
        ("proof/prover.rs", "use super::super as root;", "uses crate::"),
        ("proof/mod.rs", "#[path = \"../search/win.rs\"] mod win;", "takes a module from elsewhere"),
        ("search/win.rs", "impl Position { pub fn wins(&self) {} }", "adds methods to Position"),
        ("pages/lesson/mod.rs", "use crate::lesson::Template;", "uses crate::lesson::Template"),
        ("pages/puzzles/key.rs", "fn f() { Puzzle::prove(kind, position); }", "names prove"),
        ("pages/kit/mod.rs", "fn f() { document.to_pdf(); }", "names to_pdf"),
        ("export/gif.rs", "impl Film { pub fn to_gif(&self) {} }", "adds methods to Film"),
        ("puzzle/mod.rs", "pub(crate) use crate::proof::Prover;", "passes on crate::proof::Prover"),
        ("job/kit.rs", "use std::{fs as disk};", "names fs"),
        ("cli/kit.rs", "use crate::pages::Press;", "uses crate::pages::Press"),
    ] {
        let mut found = faults(file.split('/').next().unwrap(), &[(file.into(), code.into())]);
        found.dedup();
        assert_eq!(found, [fault], "{code}");
    }
}
