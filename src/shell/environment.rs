//! What the environment says: the folders, the date, the language and what the terminal can show.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::{env, fs};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::tz::TimeZone;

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
    // jiff would first list every zone that the system has, and keep the list in memory.
    let file =
        fs::read("/etc/localtime").ok().filter(|_| cfg!(unix) && env::var_os("TZ").is_none());
    let zone =
        file.and_then(|it| TimeZone::tzif("Local", &it).ok()).unwrap_or_else(TimeZone::system);
    zone.to_datetime(Timestamp::now()).strftime("%Y.%m.%d").to_string()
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
pub(super) mod tests {
    use super::*;

    pub(in crate::shell) fn given(variables: &str) -> impl Fn(&str) -> Option<String> {
        move |name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
        }
    }

    #[test]
    fn each_terminal_gets_as_many_colours_as_it_has() {
        for (variables, expected) in [
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Colours::None),
            ("TERM=vt100", Colours::None),
            ("TERM=xterm-mono COLORTERM=truecolor", Colours::None),
            ("TERM=linux-m", Colours::None),
            ("TERM=xterm-256color COLORTERM=24bit", Colours::True),
            ("TERM=xterm-direct", Colours::True),
            ("TERM=xterm-256color COLORTERM=yes", Colours::Indexed),
            ("TERM=linux", Colours::Sixteen),
            ("TERM=xterm", Colours::Sixteen),
        ] {
            assert_eq!(colours_by(given(variables)), expected, "{variables}");
        }
    }

    #[test]
    fn only_a_terminal_or_a_locale_that_says_so_loses_unicode() {
        for (variables, expected) in [
            ("TERM=xterm", Charset::Unicode),
            ("TERM=vte LANG=C", Charset::Unicode),
            ("LANG=pl_PL", Charset::Unicode),
            ("LANG=pl_PL.utf8@euro", Charset::Unicode),
            ("LC_CTYPE=UTF-8 LANG=pl_PL.ISO-8859-2", Charset::Unicode),
            ("LC_ALL=pl_PL.ISO-8859-2 LANG=C.UTF-8", Charset::Ascii),
            ("TERM=vt100 LANG=C.UTF-8", Charset::Ascii),
            ("TERM=linux LANG=pl_PL.UTF-8", Charset::Cp437),
            ("TERM=linux LANG=en_US.ISO-8859-1", Charset::Ascii),
        ] {
            assert_eq!(charset_by(given(variables)), expected, "{variables}");
        }
    }

    #[test]
    fn the_first_language_that_we_have_is_taken() {
        for (variables, system, expected) in [
            ("LANGUAGE=de:pl LANG=de_DE.UTF-8", "de-DE", Lang::Pl),
            ("LANGUAGE=de:pl LC_ALL=C.UTF-8", "", Lang::Pl),
            ("LANGUAGE=en:pl LANG=pl_PL", "", Lang::En),
            ("LANGUAGE=de LANG=pl_PL", "", Lang::Pl),
            ("LANGUAGE=pl LC_ALL=C", "", Lang::En),
            ("LC_ALL=en_GB LANG=pl_PL", "", Lang::En),
            ("LANG=pl_PL.UTF-8", "en-US", Lang::Pl),
            ("", "pl-PL", Lang::Pl),
        ] {
            assert_eq!(
                language_by(given(variables), || Some(system.into())),
                expected,
                "{variables}"
            );
        }
    }
}
