//! Which terminal this is, and what is known of each one.

/// What a terminal can do that it cannot be asked about, and how to recognise it.
#[derive(Debug, PartialEq, Eq)]
struct Model {
    /// As XTVERSION, `TERM_PROGRAM`, `LC_TERMINAL` or a part of `TERM` gives it, in lower case.
    names: &'static [&'static str],
    /// A variable that only this terminal sets.
    variable: Option<&'static str>,
    /// How its secondary device attributes begin, if it has releases without XTVERSION.
    attributes: &'static [&'static [u32]],
    has_true_colour: bool,
    /// The first version that draws smooth mosaics itself, whatever the font. See [`version`].
    mosaics_since: Option<u32>,
    trust: Trust,
}

/// How far a terminal's claim to show pictures is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trust {
    Full,
    /// It claims kitty's protocol too, but has faults in it.
    SixelOnly,
    /// It draws pictures wrongly.
    OnlyIfForced,
    /// A multiplexer may claim them when the terminal around it has none.
    None,
}

const UNKNOWN: Model = Model {
    names: &[],
    variable: None,
    attributes: &[],
    has_true_colour: false,
    mosaics_since: None,
    trust: Trust::Full,
};
const TRUE_COLOUR: Model = Model { has_true_colour: true, ..UNKNOWN };

/// A terminal inherits the variables of the one that started it, and the first row that fits them
/// is taken. So the rows with mosaics come last, since a wrong guess there shows missing glyphs.
static MODELS: [Model; 13] = [
    Model { names: &["tmux"], variable: Some("TMUX"), trust: Trust::None, ..UNKNOWN },
    Model {
        names: &["screen"],
        variable: Some("STY"),
        attributes: &[&[83]],
        trust: Trust::None,
        ..UNKNOWN
    },
    Model { names: &["zellij"], variable: Some("ZELLIJ"), trust: Trust::OnlyIfForced, ..UNKNOWN },
    Model { names: &["warp", "warpterminal"], trust: Trust::OnlyIfForced, ..TRUE_COLOUR },
    // Its name is left out, since most terminals have it in `TERM`.
    Model { variable: Some("XTERM_VERSION"), ..UNKNOWN },
    Model { names: &["alacritty"], variable: Some("ALACRITTY_WINDOW_ID"), ..TRUE_COLOUR },
    // It has mosaics only with WebGL, and does not say whether it uses that.
    Model { names: &["xterm.js", "vscode"], attributes: &[&[0, 276, 0]], ..TRUE_COLOUR },
    // Windows Terminal, and the console that shares its code.
    Model { variable: Some("WT_SESSION"), attributes: &[&[0, 10, 1]], ..TRUE_COLOUR },
    Model { names: &["contour"], ..TRUE_COLOUR },
    Model {
        names: &["kitty", "ghostty", "wezterm", "foot"],
        mosaics_since: Some(0),
        ..TRUE_COLOUR
    },
    Model {
        names: &["iterm2", "iterm.app"],
        mosaics_since: Some(3_06_07),
        trust: Trust::SixelOnly,
        ..TRUE_COLOUR
    },
    Model {
        names: &["konsole"],
        variable: Some("KONSOLE_VERSION"),
        attributes: &[&[0, 115, 0], &[1, 115, 0]],
        mosaics_since: Some(22_04_00),
        trust: Trust::OnlyIfForced,
        ..TRUE_COLOUR
    },
    Model {
        names: &["vte"],
        variable: Some("VTE_VERSION"),
        mosaics_since: Some(60_00),
        ..TRUE_COLOUR
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Identity {
    model: &'static Model,
    /// Zero if the terminal has not said. `None` if it has denied being this model.
    version: Option<u32>,
    is_named: bool,
}

impl Identity {
    /// The guess that serves until the terminal answers.
    pub(super) fn by_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let version_of = |model: &Model| {
            let named_by = ["TERM_PROGRAM", "LC_TERMINAL"]
                .into_iter()
                .find(|name| variable(name).is_some_and(|value| model.is_called(&value)));
            let in_term = term.split(['-', '+', '.']).any(|part| model.is_called(part));
            named_by
                .map(|name| variable(&format!("{name}_VERSION")).unwrap_or_default())
                .or_else(|| variable(model.variable?))
                .or_else(|| in_term.then(String::new))
        };
        let found = MODELS.iter().find_map(|model| Some((model, version(&version_of(model)?))));
        let (model, version) = found.unwrap_or((&UNKNOWN, 0));
        Self { model, version: Some(version), is_named: false }
    }

    /// Takes an answer to XTVERSION, such as `Konsole 23.08.1` or `foot(1.16.2)`.
    pub(super) fn on_name(&mut self, answer: &str) {
        let (name, rest) = answer.split_once([' ', '(']).unwrap_or((answer, ""));
        let model = MODELS.iter().find(|model| model.is_called(name)).unwrap_or(&UNKNOWN);
        *self = Self { model, version: Some(version(rest)), is_named: true };
    }

    /// Takes the secondary device attributes, which count only where there is no name.
    pub(super) fn on_attributes(&mut self, numbers: &[u32]) {
        let fits = |model: &&Model| model.attributes.iter().any(|it| numbers.starts_with(it));
        match (numbers, MODELS.iter().find(fits)) {
            _ if self.is_named => {}
            // VTE alone gives its true version here.
            (&[61 | 65, version @ 5000..=9999, 1], _) => self.on_name(&format!("VTE {version}")),
            (_, Some(model)) if model == self.model => {}
            (_, Some(model)) => (self.model, self.version) = (model, Some(0)),
            // Every terminal that draws mosaics would have been recognised by now.
            (_, None) => self.version = None,
        }
    }

    pub(super) const fn has_true_colour(self) -> bool {
        self.model.has_true_colour
    }

    pub(super) fn draws_mosaics(self) -> bool {
        self.version.zip(self.model.mosaics_since).is_some_and(|(version, first)| version >= first)
    }

    pub(super) const fn trust(self) -> Trust {
        self.model.trust
    }
}

impl Model {
    fn is_called(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }
}

/// A version as one number with two digits for each later part, so that `22.04` is 220400.
/// One without dots is already in that form.
fn version(text: &str) -> u32 {
    let mut parts = text.split('.').map(|part| {
        let digits = part.split(|it: char| !it.is_ascii_digit()).next();
        digits.and_then(|digits| digits.parse::<u32>().ok()).unwrap_or(0)
    });
    let major = parts.next().unwrap_or(0);
    let Some(minor) = parts.next() else { return major };
    major.min(9999) * 10_000 + minor.min(99) * 100 + parts.next().unwrap_or(0).min(99)
}
