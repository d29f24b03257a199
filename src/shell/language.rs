//! The language that the environment asks for.

use crate::text::Lang;

/// The variables are read as gettext reads them, on every system. Without any, the system decides.
pub(super) fn chosen_by(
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

#[cfg(test)]
mod tests {
    use super::*;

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
            let variable = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
            };
            assert_eq!(chosen_by(variable, || Some(system.into())), expected, "{variables}");
        }
    }
}
