//! Any text in ASCII, or in the characters of code page 437.

/// What code page 437 has beyond ASCII.
const CP437: &str = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■";

/// The nearest ASCII for a character: `ł` is `l`, `Ж` is `Zh` and `│` is `|`.
fn nearest(symbol: char) -> &'static str {
    match symbol {
        '─' | '━' => "-",
        '│' | '┃' => "|",
        '╱' => "/",
        '╲' => "\\",
        '\u{2500}'..='\u{257f}' => "+",
        '▁' | '▂' => "_",
        '░' => ":",
        '\u{2580}'..='\u{259f}' => "#",
        '←' | '‹' | '◄' => "<",
        '→' | '›' | '►' => ">",
        '↑' | '▲' => "^",
        '↓' | '▼' => "v",
        '□' => "O",
        '·' => ".",
        '„' => "\"",
        _ => deunicode::deunicode_char(symbol).map_or("?", str::trim_end),
    }
}

pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_ascii() { folded.push(symbol) } else { folded.push_str(nearest(symbol)) }
    }
    folded
}

pub(crate) fn fold_to_cp437(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for symbol in text.chars() {
        let symbol = match symbol {
            '╭' => '┌',
            '╮' => '┐',
            '╰' => '└',
            '╯' => '┘',
            '‹' => '«',
            '›' => '»',
            '●' => '•',
            '▁'..='▃' => '_',
            '▅'..='▇' => '▄',
            other => other,
        };
        if symbol.is_ascii() || CP437.contains(symbol) {
            folded.push(symbol);
        } else {
            folded.push_str(nearest(symbol));
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polish_and_other_scripts_stay_readable() {
        assert_eq!(fold("Zażółć gęślą jaźń, „Женя”"), "Zazolc gesla jazn, \"Zhenia\"");
        assert_eq!(fold_to_cp437("╭─ Zażółć ► ×"), "┌─ Zazólc ► x");
    }
}
