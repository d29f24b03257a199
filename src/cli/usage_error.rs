//! clap's errors, in the language in use.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::console::Console;
use crate::game::{BadLevel, BadTimeControl};
use crate::text::call::{self, CallFault, Wanted};

/// Prints the error, or the help that clap gives as one, and ends the process.
pub(super) fn exit(error: &Error, console: Console) -> ! {
    let usage = error.get(ContextKind::Usage).map(ToString::to_string);
    match fault(error).and_then(|it| call::translated(&it, usage.as_deref(), console.lang)) {
        Some(message) => console.tell(&message),
        None => error.exit(),
    }
    std::process::exit(error.exit_code())
}

fn fault(error: &Error) -> Option<CallFault> {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::Strings(texts)) => texts.clone(),
        value => Vec::from_iter(value.map(ToString::to_string)),
    };
    let [argument, value] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue].map(|it| all(it).join(", "));
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::InvalidSubcommand => CallFault::Unknown {
            word: all(ContextKind::InvalidSubcommand).concat(),
            similar: all(ContextKind::SuggestedSubcommand),
        },
        ErrorKind::UnknownArgument => {
            CallFault::Unknown { word: argument, similar: all(ContextKind::SuggestedArg) }
        }
        ErrorKind::MissingRequiredArgument => CallFault::Missing(argument),
        ErrorKind::InvalidValue if value.is_empty() => CallFault::NoValue(argument),
        ErrorKind::InvalidValue => CallFault::BadValue {
            argument,
            value,
            wanted: Wanted::OneOf(all(ContextKind::ValidValue)),
        },
        ErrorKind::ValueValidation => {
            CallFault::BadValue { argument, value, wanted: wanted(error) }
        }
        ErrorKind::TooManyValues => {
            CallFault::BadValue { argument, value, wanted: Wanted::Nothing }
        }
        ErrorKind::ArgumentConflict => match all(ContextKind::PriorArg).join(", ") {
            other if other == argument => CallFault::Repeated(argument),
            other => CallFault::Conflict(argument, other),
        },
        ErrorKind::InvalidUtf8 => CallFault::NotUtf8,
        _ => CallFault::Other,
    })
}

fn wanted(error: &Error) -> Wanted {
    match error.source() {
        Some(cause) if cause.is::<BadTimeControl>() => Wanted::Clock,
        Some(cause) if cause.is::<BadLevel>() => Wanted::Level,
        Some(cause) if cause.is::<ParseIntError>() => Wanted::Number,
        // clap words it as "9 is not in 1..=5".
        cause => Wanted::Range(
            cause.and_then(|it| Some(it.to_string().split_once(" is not in ")?.1.to_owned())),
        ),
    }
}
