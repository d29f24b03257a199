//! The two languages.

use crate::club::Translation;

/// Formats the English or the Polish text. It takes both, so a missing one does not compile.
macro_rules! say {
    ($lang:expr, $english:literal, $polish:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::text::Lang::En => format!($english $(, $argument)*),
            $crate::text::Lang::Pl => format!($polish $(, $argument)*),
        }
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lang {
    #[default]
    En,
    Pl,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Pl];

    pub(crate) fn pick<T>(self, english: T, polish: T) -> T {
        match self {
            Self::En => english,
            Self::Pl => polish,
        }
    }

    /// The name in flags and settings.
    pub(crate) fn code(self) -> &'static str {
        self.pick("en", "pl")
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code.trim()))
    }
}

/// Something that can be put into words.
pub(crate) trait Phrase {
    fn say(&self, lang: Lang) -> String;
}

impl<F: Fn(Lang) -> String> Phrase for F {
    fn say(&self, lang: Lang) -> String {
        self(lang)
    }
}

/// A fixed text, in English and in Polish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Words(pub(super) &'static str, pub(super) &'static str);

impl Words {
    pub(crate) fn of(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

impl Phrase for Words {
    fn say(&self, lang: Lang) -> String {
        self.of(lang).to_owned()
    }
}

/// Fixed words, or a text that is in the right language already.
#[derive(Clone)]
pub(crate) enum Text {
    Fixed(Words),
    Made(String),
}

impl From<Words> for Text {
    fn from(words: Words) -> Self {
        Self::Fixed(words)
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Self {
        Self::Made(text.into())
    }
}

impl Text {
    pub(crate) fn into_string(self, lang: Lang) -> String {
        match self {
            Self::Fixed(words) => words.say(lang),
            Self::Made(text) => text,
        }
    }
}

impl Translation {
    pub(crate) fn of(&self, lang: Lang) -> &str {
        lang.pick(&self.english, &self.polish)
    }
}

/// A clause as a sentence of its own. A square at its start keeps its small letter.
pub(crate) fn sentence(clause: &str) -> String {
    let starts_with_square = clause.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if starts_with_square { format!("{clause}.") } else { capitalised(clause) + "." }
}

/// The sentences that are there, one after another.
pub(crate) fn paragraph<const N: usize>(sentences: [Option<String>; N]) -> String {
    sentences.into_iter().flatten().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
