//! Names come through every encoding intact.

use encoding_rs::{Encoding, IBM866, ISO_8859_2, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use plansza::record::{FileError, RecordFile};

use crate::{games, sample};

fn game_at(site: &str) -> String {
    format!("[Site \"{site}\"]\r\n\r\n1. c3-d4 f6-e5 *\r\n")
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding.encode(text);
    assert!(!is_lossy, "{text}");
    bytes.into_owned()
}

fn sites(bytes: Vec<u8>) -> Vec<String> {
    games(bytes).into_iter().map(|game| game.unwrap().tag("Site").unwrap().to_owned()).collect()
}

#[test]
fn the_samples_keep_their_polish_letters() {
    for name in ["bom-crlf.pdn", "utf-16.pdn", "windows-1250.pdn", "iso-8859-2.pdn"] {
        let record = games(std::fs::read(sample(name)).unwrap()).remove(0).unwrap();
        assert_eq!(record.tag("Event"), Some("Mistrzostwa śląskich źrebiąt"), "{name}");
    }
}

#[test]
fn one_polish_letter_is_enough() {
    let letters = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ".chars();
    let alone =
        letters.flat_map(|it| [format!("{it}a"), format!("a{it}a"), format!("Gracz {it}.")]);
    let words = ["Łódź", "żółć", "ŻÓŁĆ", "RÓŻA", "GĘŚ", "Gęś", "Śląsk", "Kraków", "Zürich"];
    for site in alone.chain(words.map(String::from)) {
        for encoding in [WINDOWS_1250, ISO_8859_2] {
            let bytes = encoded(&game_at(&site), encoding);
            assert_eq!(sites(bytes), [site.as_str()], "{}", encoding.name());
        }
    }
}

#[test]
fn one_russian_word_is_enough() {
    for site in ["Москва", "Уфа", "Орёл", "ОРЁЛ", "Ош", "Київ", "Игрок 1", "Тур «А» — финал"]
    {
        assert_eq!(sites(encoded(&game_at(site), WINDOWS_1251)), [site]);
    }
}

#[test]
fn russian_is_read_in_each_of_its_encodings() {
    let words = "Москва Уфа Орёл МОСКВА Иванов Петров Сидоров Кузнецова Щёголев Юрий Яков Белые \
                 ничья чемпионат турнир Харьков Баку Ташкент Пётр Анна Ольга Игрок Якутск ПЕРВЕНСТВО";
    for site in words.split_whitespace().chain(["Иванов И. И.", "г. Тула, 1965 г."]) {
        for encoding in [WINDOWS_1251, KOI8_R, IBM866] {
            assert_eq!(sites(encoded(&game_at(site), encoding)), [site], "{}", encoding.name());
        }
    }
}

#[test]
fn polish_is_read_in_the_dos_code_page() {
    let words = "Łódź Gdańsk Kraków Śląsk Dąbrowski Bąk Wałęsa Żaneta Kuźma Poznań Michał Gęś \
                 Józef Elżbieta Częstochowa Świdnica Zamość ŁÓDŹ Małgorzata Zając Woźniak";
    for site in words.split_whitespace() {
        let text = game_at(site);
        assert_eq!(sites(yore::code_pages::CP852.encode(&text).unwrap().into()), [site]);
        assert_eq!(sites(encoded(&text, WINDOWS_1250)), [site]);
        assert_eq!(sites(encoded(&text, ISO_8859_2)), [site]);
    }
}

#[test]
fn western_names_are_not_taken_for_polish_ones() {
    let words = "João Simões Inês Conceição Gonçalves André Lúcia Antônio Müller Bär SÃO Muñoz";
    for site in words.split_whitespace().chain(["São Paulo", "1º Torneio", "Torneio à noite"]) {
        assert_eq!(sites(encoded(&game_at(site), WINDOWS_1252)), [site]);
    }
    for site in ["Jiří Novák", "Müller, Węgry"] {
        assert_eq!(sites(encoded(&game_at(site), WINDOWS_1250)), [site]);
    }
}

#[test]
fn a_word_processors_signs_survive_an_old_encoding() {
    let polish = "[Site „Dom”]\n1.\u{a0}c3–d4 f6—e5 2. d4×f6 *";
    let russian = "[Site «Dom»]\n1. с3–d4 f6-е5 2. d4хf6 *";
    for bytes in [encoded(polish, WINDOWS_1250), encoded(russian, WINDOWS_1251)] {
        let record = games(bytes).remove(0).unwrap();
        assert_eq!((record.tag("Site"), record.game.turns().len()), (Some("Dom"), 3));
    }
}

#[test]
fn utf_16_needs_no_mark() {
    let site = "Łódź — Москва 🦊";
    for mark in ["", "\u{feff}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("{mark}{}", game_at(site)).repeat(200);
            assert_eq!(sites(text.encode_utf16().flat_map(order).collect()), [site; 200]);
        }
    }
}

#[test]
fn utf_16_may_grow_when_it_is_decoded() {
    let site = "棋".repeat(10_000);
    for plain_games in [0, 1000] {
        let text = format!("\u{feff}{}{}", game_at(&site), game_at("a").repeat(plain_games));
        let sites = sites(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        assert_eq!((&sites[0], sites.len()), (&site, 1 + plain_games));
    }
}

#[test]
fn a_file_may_be_pasted_together_from_two_encodings() {
    let game = game_at("Śląsk");
    let bytes =
        [game.as_bytes(), &encoded(&game, ISO_8859_2), "\u{feff}".as_bytes(), game.as_bytes()];
    assert_eq!(sites(bytes.concat()), ["Śląsk"; 3]);
}

#[test]
fn other_data_is_not_taken_for_text() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise = (0..4000).map(|_| rng.u8(..)).collect();
    for bytes in
        [noise, b"{\\rtf1 1. c3-d4}".to_vec(), b"%PDF-1.4".to_vec(), b"PK\x03\x04".to_vec()]
    {
        assert_eq!(RecordFile::new(bytes), Err(FileError::NotText));
    }
}
