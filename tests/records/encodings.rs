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
fn a_few_words_tell_an_old_encoding() {
    let samples: [(&[_], &[_]); 3] = [
        (
            &[WINDOWS_1250, ISO_8859_2],
            &["Gdańsk, Śląsk i Dąbrowa", "Michał Bąk, Łódź", "Małgorzata Woźniak, Świdnica"],
        ),
        (
            &[WINDOWS_1251, KOI8_R, IBM866],
            &["Иванов И. И., Москва", "Чемпионат города, 1965 г.", "Первенство Харькова"],
        ),
        (&[WINDOWS_1252], &["João Simões, São Paulo", "Hélène Peña", "Müller, Zürich", "Peña"]),
    ];
    for (encodings, names) in samples {
        for (encoding, &site) in encodings.iter().flat_map(|it| names.iter().map(move |n| (it, n)))
        {
            assert_eq!(sites(encoded(&game_at(site), encoding)), [site], "{}", encoding.name());
        }
    }
}

#[test]
fn a_word_processors_signs_survive_an_old_encoding() {
    let polish = "[Site „Dom”]\n1.\u{a0}c3–d4 f6—e5 2. d4×f6 *";
    let russian = "[Site «Dom»]\n{Белые начинают}\n1. с3–d4 f6-е5 2. d4хf6 *";
    for bytes in [encoded(polish, WINDOWS_1250), encoded(russian, WINDOWS_1251)] {
        let record = games(bytes).remove(0).unwrap();
        assert_eq!((record.tag("Site"), record.game.turns().len()), (Some("Dom"), 3));
    }
}

#[test]
fn utf_16_needs_its_mark() {
    let site = "Łódź — Москва 🦊";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = |text: String| Vec::from_iter(text.encode_utf16().flat_map(order));
        assert_eq!(sites(bytes(format!("\u{feff}{}", game_at(site)).repeat(200))), [site; 200]);
        assert_eq!(RecordFile::new(bytes(game_at(site))), Err(FileError::NotText));
    }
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
