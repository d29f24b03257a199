//! What is wrong with a command line. clap says it in English, so only the Polish is here.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::Lang;
use super::counts::one_of;
use super::usage::USAGE;
use crate::game::{BadLevel, BadTimeControl};
use crate::record::printable;

/// The whole message with its line of usage, or `None` where clap's own text is to be printed.
pub(crate) fn translated(error: &Error, lang: Lang) -> Option<String> {
    let cause = printable(&lang.pick(None, polish(error))?);
    let usage = context(error, ContextKind::Usage).concat();
    let usage = usage.split_once(':').map(|(_, line)| format!("{USAGE}:{line}\n\n"));
    Some(format!("błąd: {cause}\n\n{}Więcej informacji poda --help.", usage.unwrap_or_default()))
}

fn polish(error: &Error) -> Option<String> {
    let [argument, value, prior] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg]
            .map(|kind| context(error, kind).join(", "));
    let any_of = |kind| Some(context(error, kind)).filter(|all| !all.is_empty());
    let bad_value = |wanted: &str| format!("zła wartość „{value}” dla {argument}: {wanted}");
    let unknown = |word: &str, similar| match any_of(similar) {
        Some(all) => {
            format!("nieznany argument „{word}”; może chodzi o {}?", one_of(&all, Lang::Pl))
        }
        None => format!("nieznany argument „{word}”"),
    };
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::InvalidSubcommand => {
            let word = context(error, ContextKind::InvalidSubcommand).concat();
            unknown(&word, ContextKind::SuggestedSubcommand)
        }
        ErrorKind::UnknownArgument => unknown(&argument, ContextKind::SuggestedArg),
        ErrorKind::MissingRequiredArgument => format!("brakuje argumentu {argument}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("{argument} wymaga wartości"),
        ErrorKind::InvalidValue => match any_of(ContextKind::ValidValue) {
            Some(values) => bad_value(&format!("można podać {}", one_of(&values, Lang::Pl))),
            None => bad_value("tej wartości nie ma na liście"),
        },
        ErrorKind::ValueValidation => bad_value(&wanted(error)),
        ErrorKind::TooManyValues => bad_value("ta opcja nie przyjmuje wartości"),
        ErrorKind::ArgumentConflict if prior == argument => {
            format!("{argument} można podać tylko raz")
        }
        ErrorKind::ArgumentConflict => format!("{argument} i {prior} wykluczają się"),
        ErrorKind::InvalidUtf8 => "argumenty muszą być zapisane w UTF-8".into(),
        _ => "niepoprawne wywołanie".into(),
    })
}

/// What the argument takes, judged by the error of its parser.
fn wanted(error: &Error) -> String {
    let message = error.source().map(ToString::to_string).unwrap_or_default();
    // clap words it as "9 is not in 1..=5".
    let range = message.split_once(" is not in ").and_then(|(_, range)| range.split_once(".."));
    match (error.source(), range) {
        (Some(cause), _) if cause.is::<BadTimeControl>() => {
            "zegar to minuty plus sekundy za ruch, np. 5+3: do doby plus do godziny".into()
        }
        (Some(cause), _) if cause.is::<BadLevel>() => "poziom to liczba od 1 do 5".into(),
        (Some(cause), _) if cause.is::<ParseIntError>() => {
            "potrzebna jest liczba całkowita z dozwolonego zakresu".into()
        }
        (_, Some((low, high))) => {
            format!("potrzebna jest liczba od {low} do {}", high.trim_start_matches('='))
        }
        (_, None) => "ta opcja jej nie przyjmuje".into(),
    }
}

fn context(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::Strings(texts)) => texts.clone(),
        value => Vec::from_iter(value.map(ToString::to_string)),
    }
}
