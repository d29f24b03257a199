//! What the environment says: the folders, the language and the terminal's colours.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::text::Lang;
use crate::ui::Colours;

pub(crate) fn config_file() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("plansza").join("config.toml"))
}

pub(crate) fn games_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join("plansza").join("games"))
}

pub(crate) fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").as_deref() != Some("dumb")
}

pub(crate) fn language() -> Lang {
    // sys-locale would rank LANGUAGE above LC_ALL.
    let locale = variable("LC_ALL").or_else(sys_locale::get_locale).unwrap_or_default();
    locale.split(['_', '-', '.', '@']).next().and_then(Lang::from_code).unwrap_or_default()
}

pub(crate) fn colours() -> Colours {
    colours_by(variable)
}

fn colours_by(variable: impl Fn(&str) -> Option<String>) -> Colours {
    let term = variable("TERM").unwrap_or_default();
    let says_true = matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
    if variable("NO_COLOR").is_some() || term.starts_with("vt") && !term.contains("color") {
        Colours::None
    } else if says_true || term.ends_with("-direct") {
        Colours::True
    } else if term.contains("256") || cfg!(windows) && term.is_empty() {
        Colours::Indexed
    } else {
        Colours::Sixteen
    }
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_more_colours_are_used_than_the_terminal_admits_to() {
        for (variables, expected) in [
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Colours::None),
            ("TERM=vt100", Colours::None),
            ("TERM=xterm-256color COLORTERM=24bit", Colours::True),
            ("TERM=xterm-256color COLORTERM=yes", Colours::Indexed),
            ("TERM=linux", Colours::Sixteen),
        ] {
            let variable = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
            };
            assert_eq!(colours_by(variable), expected, "{variables}");
        }
    }
}
