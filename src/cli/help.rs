//! `--help` in either language, and the manual page and completions that come from it.

use std::io;

use clap::{Arg, ArgMatches, Command, CommandFactory};
use clap_complete::Shell;

use super::args::{self, Cli};
use super::console::Console;
use crate::text::{Lang, usage};

/// Building and translating every command is left until there is help or an error to show.
pub(super) fn parse_arguments(console: Console) -> Result<ArgMatches, clap::Error> {
    untranslated(console).try_get_matches().or_else(|_| command(console).try_get_matches())
}

fn untranslated(console: Console) -> Command {
    let examples = console.spelled(usage::EXAMPLES.of(console.lang));
    Cli::command().args(args::preference_flags(console.lang)).after_help(examples)
}

fn command(console: Console) -> Command {
    let mut command = untranslated(console);
    match console.lang {
        Lang::En => command,
        Lang::Pl => {
            // Building adds clap's own flags, so that they are translated too.
            command.build();
            in_polish(command, console)
        }
    }
}

fn in_polish(command: Command, console: Console) -> Command {
    let spelled = |text: &str| console.spelled(text);
    let name = command.get_name().to_owned();
    let translate_argument = |argument: Arg| {
        let heading = if argument.is_positional() { usage::ARGUMENTS } else { usage::OPTIONS };
        // The flag of a preference is in the right language already.
        let help = usage::polish_argument(&name, argument.get_id().as_str()).map(str::to_owned);
        let help = help.or(argument.get_help().map(ToString::to_string)).unwrap_or_default();
        let takes_value = argument.get_action().takes_values();
        // The translated help lists the values itself, where clap would do so in English.
        argument
            .help_heading(heading)
            .help(spelled(&help))
            .long_help(None)
            .hide_possible_values(takes_value)
            .hide_default_value(takes_value)
    };
    // clap would list the global options, which a deferred command gets first, above its arguments.
    let parts = [
        (command.has_subcommands(), usage::COMMANDS, "subcommands"),
        (command.get_positionals().next().is_some(), usage::ARGUMENTS, "positionals"),
        (command.get_arguments().any(|it| !it.is_positional()), usage::OPTIONS, "options"),
    ];
    let parts = parts.iter().filter(|(is_present, ..)| *is_present);
    let parts = String::from_iter(parts.map(|(_, title, tag)| format!("\n\n{title}:\n{{{tag}}}")));
    let template = format!("{{about}}\n\n{}: {{usage}}{parts}{{after-help}}", usage::USAGE);
    command
        .about(usage::polish_command(&name).map(spelled).unwrap_or_default())
        .help_template(spelled(&template))
        .subcommand_help_heading(usage::COMMANDS)
        .mut_args(translate_argument)
        .mut_subcommands(|command| in_polish(command, console))
}

pub(super) fn completions(shell: Shell, console: Console) -> io::Result<()> {
    // Written to memory first, since clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(console), "plansza", &mut script);
    console.print(&String::from_utf8_lossy(&script))
}

/// One page, with a section for each command.
pub(super) fn manual(console: Console) -> io::Result<()> {
    let mut root = command(console).disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let main = clap_mangen::Man::new(root.clone());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_options_section(&mut page)?;
    for command in root.get_subcommands().filter(|command| command.get_name() != "help") {
        let (man, mut sections) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let sections = String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ");
        page.extend(format!(".SH \"plansza {}\"\n{sections}", command.get_name()).bytes());
    }
    let examples = usage::EXAMPLES.of(console.lang).replace('-', "\\-");
    let (heading, examples) = examples.split_once(":\n").unwrap_or_default();
    page.extend(format!(".SH {}\n.nf\n{examples}\n.fi\n", heading.to_uppercase()).bytes());
    console.print(&String::from_utf8_lossy(&page))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Charset;

    #[test]
    fn every_command_and_flag_has_polish_help() {
        let [mut english, polish] =
            Lang::ALL.map(|lang| command(Console { lang, charset: Charset::Unicode }));
        english.build();
        let commands = english.get_subcommands().zip(polish.get_subcommands());
        for (english, polish) in commands.chain([(&english, &polish)]) {
            let name = polish.get_name();
            assert_ne!(polish.get_about().unwrap().to_string(), "", "{name}");
            for argument in polish.get_arguments() {
                let original = english.get_arguments().find(|it| it.get_id() == argument.get_id());
                assert_ne!(argument.get_help(), original.unwrap().get_help(), "{name}");
            }
        }
    }
}
