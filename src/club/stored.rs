//! Data that is kept as text: a line with its name and version, a line for each fact, and `end`.

/// Several windows share the file, so it is changed by applying a [`Stored::Change`] to it as it
/// then is, and never by writing one window's copy over it.
pub(crate) trait Stored: Clone + Default + PartialEq {
    /// The word in the first line, and the file's name without `.tsv`.
    const NAME: &str;
    const VERSION: u32;
    type Change;

    fn apply(&mut self, change: &Self::Change);

    /// A line for each fact, with tabs between its fields.
    fn lines(&self) -> Vec<String>;

    /// A line that cannot be read must change nothing.
    fn read_line(&mut self, line: &str) -> Option<()>;

    fn to_text(&self) -> String {
        let facts: String = self.lines().into_iter().map(|line| line + "\n").collect();
        // Without the last line, a file that was cut short would pass for whole.
        format!("plansza {} {}\n{facts}end\n", Self::NAME, Self::VERSION)
    }

    /// All that can be read, and the first error. Nothing is read of a newer format.
    fn read(text: &str) -> (Self, Option<FormatError>) {
        let mut lines: Vec<_> = text.trim_start_matches('\u{feff}').trim_end().lines().collect();
        let heading = format!("plansza {} ", Self::NAME);
        let version = lines.first().and_then(|line| line.strip_prefix(&heading)?.parse().ok());
        if let Some(newer) = version.filter(|&it| it > Self::VERSION) {
            return (Self::default(), Some(FormatError::Newer(newer)));
        }
        let mut first_damaged = version.is_none().then_some(1);
        let cut_short = (lines.last() != Some(&"end")).then_some(lines.len());
        // A line that was cut short may still read, with a wrong number at its end.
        if cut_short.is_none() || !text.ends_with('\n') {
            lines.pop();
        }
        let mut data = Self::default();
        for (line, number) in lines.iter().zip(1..).skip(1) {
            if data.read_line(line).is_none() {
                first_damaged.get_or_insert(number);
            }
        }
        (data, first_damaged.or(cut_short).map(FormatError::Line))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormatError {
    /// The line with this number, from 1, is damaged.
    Line(usize),
    /// The file has this version of the format.
    Newer(u32),
}
