//! What is wrong with a command line. clap says it in English, so only the Polish is here.

use super::Lang;
use super::counts::one_of;
use super::usage::USAGE;
use crate::record::printable;

#[derive(Debug)]
pub(crate) enum CallFault {
    Unknown { word: String, similar: Vec<String> },
    Missing(String),
    NoValue(String),
    BadValue { argument: String, value: String, wanted: Wanted },
    Repeated(String),
    Conflict(String, String),
    NotUtf8,
    Other,
}

/// What an argument takes.
#[derive(Debug)]
pub(crate) enum Wanted {
    OneOf(Vec<String>),
    Nothing,
    Clock,
    Level,
    Number,
    /// As Rust writes one, if it is known.
    Range(Option<String>),
}

/// The whole message, with clap's line of usage, unless clap's own is in the right language.
pub(crate) fn translated(fault: &CallFault, usage: Option<&str>, lang: Lang) -> Option<String> {
    let usage =
        usage.and_then(|it| it.split_once(':')).map(|(_, line)| format!("{USAGE}:{line}\n\n"));
    let (cause, usage) = (printable(&polish(fault)), usage.unwrap_or_default());
    lang.pick(None, Some(format!("błąd: {cause}\n\n{usage}Więcej informacji poda --help.")))
}

fn polish(fault: &CallFault) -> String {
    match fault {
        CallFault::Unknown { word, similar } if similar.is_empty() => {
            format!("nieznany argument „{word}”")
        }
        CallFault::Unknown { word, similar } => {
            format!("nieznany argument „{word}”; może chodzi o {}?", one_of(similar, Lang::Pl))
        }
        CallFault::Missing(argument) => format!("brakuje argumentu {argument}"),
        CallFault::NoValue(argument) => format!("{argument} wymaga wartości"),
        CallFault::BadValue { argument, value, wanted } => {
            format!("zła wartość „{value}” dla {argument}: {}", polish_wanted(wanted))
        }
        CallFault::Repeated(argument) => format!("{argument} można podać tylko raz"),
        CallFault::Conflict(one, other) => format!("{one} i {other} wykluczają się"),
        CallFault::NotUtf8 => "argumenty muszą być zapisane w UTF-8".into(),
        CallFault::Other => "niepoprawne wywołanie".into(),
    }
}

fn polish_wanted(wanted: &Wanted) -> String {
    match wanted {
        Wanted::OneOf(values) if values.is_empty() => "tej wartości nie ma na liście".into(),
        Wanted::OneOf(values) => format!("można podać {}", one_of(values, Lang::Pl)),
        Wanted::Nothing => "ta opcja nie przyjmuje wartości".into(),
        Wanted::Clock => {
            "zegar to minuty plus sekundy za ruch, np. 5+3: do doby plus do godziny".into()
        }
        Wanted::Level => "poziom to liczba od 1 do 5".into(),
        Wanted::Number => "potrzebna jest liczba całkowita z dozwolonego zakresu".into(),
        Wanted::Range(range) => match range.as_ref().and_then(|it| it.split_once("..")) {
            Some((low, high)) => {
                format!("potrzebna jest liczba od {low} do {}", high.trim_start_matches('='))
            }
            None => "ta opcja jej nie przyjmuje".into(),
        },
    }
}
