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
        assert_eq!(language_by(given(variables), || Some(system.into())), expected, "{variables}");
    }
}
