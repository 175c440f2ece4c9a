//! `pebblepress completions` and `pebblepress man`

use clap::CommandFactory;
use clap_mangen::Man;

use pebblepress::{Error, ErrorKind, Result};

use super::{Cli, console};

/// Print a script of completions for your shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pebblepress completions bash")]
pub struct CompletionsArgs {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

/// Print the manual page, in roff
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pebblepress man")]
pub struct ManArgs {}

pub fn completions(args: CompletionsArgs) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "pebblepress", &mut script);
    console::print(&script)
}

/// One page for the whole program, with a section for each command.
pub fn man() -> Result<()> {
    let render = || -> std::io::Result<Vec<u8>> {
        let program = Cli::command();
        let mut page = Vec::new();
        let whole = Man::new(program.clone());
        whole.render_title(&mut page)?;
        whole.render_name_section(&mut page)?;
        whole.render_synopsis_section(&mut page)?;
        whole.render_options_section(&mut page)?;
        page.extend(verbatim(super::EXAMPLES).bytes());
        for command in program.get_subcommands() {
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            let mut options = Vec::new();
            Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
            let options = String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "");
            let examples = verbatim(&command.get_after_help().map(ToString::to_string).unwrap_or_default());
            let name = command.get_name().to_uppercase();
            page.extend(format!(".SH \"PEBBLEPRESS {name}\"\n{about}.\n{options}{examples}").bytes());
        }
        Ok(page)
    };
    let failed = |error| Error::new(ErrorKind::Internal, format!("cannot make the manual page: {error}"));
    console::print(&render().map_err(failed)?)
}

fn verbatim(text: &str) -> String {
    format!(".PP\n.nf\n{}\n.fi\n", text.replace('-', "\\-"))
}
