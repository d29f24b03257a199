//! What the environment says: the folders, the date, the language and what the terminal can show.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use time::OffsetDateTime;

use crate::text::Lang;
use crate::ui::{Charset, Colours};

pub(crate) fn config_file() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("plansza").join("config.toml"))
}

pub(crate) fn games_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join("plansza").join("games"))
}

/// As PDN writes it.
pub(super) fn today() -> String {
    let now = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
    now.date().to_string().replace('-', ".")
}

pub(crate) fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").as_deref() != Some("dumb")
}

pub(crate) fn language() -> Lang {
    language_by(variable, sys_locale::get_locale)
}

/// The variables are read as gettext reads them, on every system. Without any, the system decides.
fn language_by(
    variable: impl Fn(&str) -> Option<String>,
    system: impl FnOnce() -> Option<String>,
) -> Lang {
    let language =
        |locale: &str| locale.split(['_', '-', '.', '@']).next().and_then(Lang::from_code);
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable);
    // LC_ALL=C is how a script asks for untranslated messages.
    let is_untranslated = matches!(variable("LC_ALL").as_deref(), Some("C" | "POSIX"));
    let preferences = variable("LANGUAGE").filter(|_| !is_untranslated).unwrap_or_default();
    let preferred = preferences.split(':').find_map(language);
    preferred.or_else(|| language(&locale.or_else(system)?)).unwrap_or_default()
}

pub(crate) fn colours() -> Colours {
    colours_by(variable)
}

/// What the variables promise of any terminal. One that is recognised may get more.
fn colours_by(variable: impl Fn(&str) -> Option<String>) -> Colours {
    let term = variable("TERM").unwrap_or_default();
    let is_named = |name: &str| term.split(['-', '+', '.']).any(|part| part == name);
    let is_mono = is_named("mono") || is_named("m") || is_dec(&term) && !term.contains("color");
    let says_true = matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
    if variable("NO_COLOR").is_some() || is_mono {
        Colours::None
    } else if is_named("linux") {
        Colours::Sixteen
    } else if says_true || is_named("direct") || cfg!(windows) && term.is_empty() {
        Colours::True
    } else if term.contains("256") {
        Colours::Indexed
    } else {
        Colours::Sixteen
    }
}

/// Files and pipes get UTF-8, whatever the terminal is.
pub(crate) fn charset() -> Charset {
    if io::stdout().is_terminal() { charset_by(variable) } else { Charset::Unicode }
}

fn charset_by(variable: impl Fn(&str) -> Option<String>) -> Charset {
    let term = variable("TERM").unwrap_or_default();
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable).unwrap_or_default();
    // A locale that names no character set, such as `C`, says nothing about the terminal.
    let named = locale.split('@').next().and_then(|it| it.split_once('.')).map(|(_, set)| set);
    let is_utf8 = |set: &str| set.replace('-', "").eq_ignore_ascii_case("utf8");
    if is_dec(&term) || named.is_some_and(|set| !set.is_empty() && !is_utf8(set)) {
        Charset::Ascii
    } else if term.split('-').next() == Some("linux") {
        Charset::Cp437
    } else {
        Charset::Unicode
    }
}

/// Whether it is one of DEC's terminals, such as the vt100.
fn is_dec(term: &str) -> bool {
    term.strip_prefix("vt").is_some_and(|model| model.starts_with(|it: char| it.is_ascii_digit()))
}

/// An empty variable counts as unset.
pub(super) fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into())
}

#[cfg(test)]
pub(super) mod tests;
