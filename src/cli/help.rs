//! Fits each command's help to it: only the flags that do something there, under the task that they serve.

use clap::{Arg, Command};

use super::common::PAGE_FLAGS;

struct Help {
    command: &'static str,
    /// What `-h` shows.
    first_flags: &'static str,
    /// Each heading, with its flags.
    groups: &'static [(&'static str, &'static str)],
}

const CLASS: (&str, &str) = (
    "A class",
    "roster name-column rows sheet by-level history marks from-marks run versions pupil duplex save-paper stars",
);
const FORM: (&str, &str) =
    ("What to make", "test booklet impose slides lesson hints answers full-key per-page no-stars");
const PAGE: (&str, &str) = ("The page", "paper lang title large-print font wording dpi theme");

const HELPS: [Help; 6] = [
    Help {
        command: "puzzles",
        first_flags: "output kind count level seed roster by-level history marks from-marks test paper lang title",
        groups: &[
            ("Which puzzles", "kind idea count level seed record exclude swap allow-copies"),
            CLASS,
            FORM,
            PAGE,
        ],
    },
    Help {
        command: "print",
        first_flags: "output roster hints booklet slides paper lang title",
        groups: &[CLASS, FORM, PAGE],
    },
    Help { command: "lesson", first_flags: "output slides roster paper lang", groups: &[CLASS, PAGE] },
    Help {
        command: "unit",
        first_flags: "output roster duplex save-paper paper lang",
        groups: &[CLASS, PAGE],
    },
    Help {
        command: "kit",
        first_flags: "output piece board-size copies theme laser paper lang title",
        groups: &[
            ("The board and pieces", "piece board-size shape board-only no-labels copies bleed tactile"),
            ("A laser cutter", "laser cut-colour engrave-colour cut-width bed split-sides"),
            PAGE,
        ],
    },
    Help {
        command: "diagram",
        first_flags: "output record after moves strip arrow ring caption width theme",
        groups: &[
            ("A recorded game", "record after moves strip no-last-move"),
            ("Marks", "arrow ring cross letter outline mirror last-move show tables"),
            ("In an article", "caption alt alt-text include width size bottom no-labels"),
            PAGE,
        ],
    },
];

/// The common flags that a command accepts, so that a script can give them to all, but has no use for.
pub fn flags_without_use(command: &str) -> Vec<&'static str> {
    let (makes_pages, others): (bool, &[&str]) = match command {
        "puzzles" | "lesson" => (true, &[]),
        "unit" => (true, &["--dpi"]),
        "kit" | "print" | "diagram" | "figures" | "analyse" => (true, &["--seed"]),
        "term" => (true, &["--seed", "--no-jare"]),
        "play" | "solve" => (false, &[]),
        "tables" => (false, &["--no-jare", "--encoding"]),
        "verify" => (false, &["--seed", "--no-jare"]),
        _ => (false, &["--seed", "--no-jare", "--encoding"]),
    };
    let for_pages: &[&str] = if makes_pages { &[] } else { &PAGE_FLAGS };
    [for_pages, others].concat()
}

pub fn fitted(mut program: Command, is_brief: bool) -> Command {
    // This hands the common flags down to the commands.
    program.build();
    for command in program.get_subcommands_mut() {
        let name = command.get_name().to_string();
        fit(command, &name, is_brief);
    }
    program
}

fn fit(command: &mut Command, name: &str, is_brief: bool) {
    let without_use = flags_without_use(name);
    let help = HELPS.iter().find(|help| help.command == name);
    let place = |flag: Arg| {
        let Some(long) = flag.get_long().map(String::from) else { return flag };
        if without_use.contains(&format!("--{long}").as_str()) {
            return flag.hide(true);
        }
        let Some(help) = help else { return flag };
        let is_among = |flags: &str| flags.split(' ').any(|listed| listed == long);
        if is_brief {
            let is_shown = is_among(help.first_flags) || long == "help";
            let flag = if long == "help" { flag.help("Print this; --help has every flag") } else { flag };
            return flag.hide(!is_shown).help_heading(None);
        }
        match help.groups.iter().find(|(_, flags)| is_among(flags)) {
            Some(&(heading, _)) => flag.help_heading(heading),
            None => flag.help_heading(None),
        }
    };
    *command = std::mem::take(command).mut_args(place);
    for action in command.get_subcommands_mut() {
        fit(action, name, is_brief);
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_flag_that_is_listed_exists() {
        let program = fitted(super::super::Cli::command(), false);
        let has =
            |command: &Command, long: &str| command.get_arguments().any(|flag| flag.get_long() == Some(long));
        for help in &HELPS {
            let command = program.find_subcommand(help.command).unwrap();
            assert!(help.first_flags.split(' ').all(|long| has(command, long)), "{}", help.command);
            for long in help.groups.iter().flat_map(|(_, flags)| flags.split(' ')) {
                assert!(program.get_subcommands().any(|command| has(command, long)), "{long}");
            }
        }
    }
}
