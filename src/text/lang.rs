//! The two languages.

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
    pub(crate) fn pick<T>(self, english: T, polish: T) -> T {
        match self {
            Self::En => english,
            Self::Pl => polish,
        }
    }
}

/// Something that can be put into words.
pub(crate) trait Phrase {
    fn say(&self, lang: Lang) -> String;
}
