//! The `Date` tag, which the standard allows only as `YYYY.MM.DD`, with `?` for what is unknown.
//!
//! A record holds its date as it was given. In a file, any other form goes into a `DateText` tag.

const DATE: &str = "Date";
const TEXT: &str = "DateText";

/// The tags to write for a tag of a record.
pub(super) fn conformed((name, value): (String, String)) -> Vec<(String, String)> {
    match Some(standard(&value)).filter(|date| name == DATE && *date != value) {
        Some(date) => vec![(name, date), (TEXT.to_owned(), value)],
        None => vec![(name, value)],
    }
}

/// Undoes [`conformed`], unless the date has been edited since.
pub(super) fn restore(tags: &mut Vec<(String, String)>) {
    tags.dedup_by(|(name, text), (previous, date)| {
        let is_pair = name == TEXT && previous == DATE && text != date && standard(text) == *date;
        if is_pair {
            std::mem::swap(text, date);
        }
        is_pair
    });
}

/// As much of a date as is certain. With slashes, `1/2/2025` could be of either month.
fn standard(text: &str) -> String {
    let fields = text.split(|it: char| !it.is_ascii_digit() && it != '?');
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
    let number = |field: &str, most: u8| field.parse().ok().filter(|it| (1..=most).contains(it));
    let is_year = |field: &&str| field.len() == 4 && (field == &"????" || !field.contains('?'));
    let (month, day) = match fields[..] {
        [year, month, day, ..] if is_year(&year) => (month, day),
        [year, month] | [month, year] if is_year(&year) && !text.contains(char::is_alphabetic) => {
            (month, "")
        }
        [first, second, year, ..] if is_year(&year) => {
            match (number(first, 12), number(second, 12)) {
                (Some(_), None) => (first, second),
                (Some(one), Some(other)) if one != other && text.contains('/') => ("", ""),
                _ => (second, first),
            }
        }
        _ => ("", ""),
    };
    let two_digits = |value: Option<u8>| value.map_or("??".to_owned(), |it| format!("{it:02}"));
    let year = fields.iter().copied().find(is_year).unwrap_or("????");
    format!("{year}.{}.{}", two_digits(number(month, 12)), two_digits(number(day, 31)))
}
