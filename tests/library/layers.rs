//! Imports run one way, as `docs/architecture.md` says.

use std::path::Path;

/// Each part of the source, and the parts that it may use. Any may use `error`, `limits` and `chance`.
const LAYERS: [(&str, &[&str]); 9] = [
    ("input", &[]),
    ("game", &["input"]),
    ("search", &["input", "game"]),
    ("puzzle/check", &["game", "puzzle"]),
    ("puzzle", &["input", "game", "search"]),
    ("draw", &[]),
    ("export", &["draw"]),
    ("diagram", &["game", "draw"]),
    ("sheet", &["input", "game", "search", "puzzle", "draw", "diagram"]),
];

fn source(path: &Path) -> String {
    match path {
        _ if path.file_stem().unwrap() == "tests" => String::new(),
        _ if path.is_dir() => {
            std::fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
        }
        _ => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_part_uses_one_above_it_and_the_checker_does_not_use_the_search() {
    for (layer, allowed) in LAYERS {
        let code = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        for rest in code.split("crate::").skip(1) {
            let paths = rest
                .strip_prefix('{')
                .map_or(vec![rest], |list| list.split('}').next().unwrap().split(", ").collect());
            for used in paths.iter().map(|path| path.split(|c: char| !c.is_alphabetic()).next().unwrap()) {
                assert!(
                    [layer, "error", "limits", "chance"].contains(&used) || allowed.contains(&used),
                    "{layer} uses {used}"
                );
            }
        }
    }
}
