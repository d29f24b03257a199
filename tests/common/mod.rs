//! Reading the tables of expected answers.

use std::path::Path;

/// The rows of a tab-separated file under `tests/data`, without its heading.
pub(crate) fn rows<const COLUMNS: usize>(name: &str) -> Vec<[String; COLUMNS]> {
    let text = std::fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name),
    )
    .unwrap();
    let cells =
        |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = text.lines().skip(1).map(cells).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}
