use super::poster::Poster;
use super::*;
use crate::app::{Scene, Settings};
use crate::game::Game;
use crate::record::{Record, RecordFile};
use crate::rules::Variant;
use crate::text::Lang;
use crate::text::export::Exercise;

fn record(text: &str) -> Record {
    RecordFile::new(text.as_bytes().to_vec()).unwrap().games().next().unwrap().replay().unwrap()
}

fn snapshot(record: Record) -> Snapshot {
    Snapshot::of_game(record, false, &Settings::default())
}

fn saved(snapshot: &Snapshot, format: PictureFormat) -> Vec<u8> {
    picture(snapshot, format, |_, _| {}).unwrap()
}

#[test]
fn a_png_holds_exactly_the_pixels_of_the_shapes() {
    let snapshot = snapshot(record("1. c3-d4 *"));
    let file = io::Cursor::new(saved(&snapshot, PictureFormat::Png));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 936);
    let drawn = Poster::new(&snapshot, 936).draw(&snapshot.scene, snapshot.record.as_ref());
    assert!(pixels == drawn.render_all_shapes(drawn.area).as_flattened());
}

#[test]
fn a_gif_slides_through_each_hop_and_holds_a_true_last_picture() {
    let double_jump = "[FEN \"W:Wc3:Bd4,f6\"] 1. c3xg7 2-0";
    let mut fox = Game::new(Variant::LIS.start());
    fox.play(fox.position().legal_moves()[0]).unwrap();
    for (record, hops) in [(record(double_jump), 2), (Record::new(fox), 1)] {
        let snapshot = snapshot(record);
        let file = saved(&snapshot, PictureFormat::Gif);
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        let (width, palette) = (usize::from(decoder.width()), decoder.palette().unwrap().to_vec());
        let mut shown = vec![[0; 3]; width * usize::from(decoder.height())];
        let mut delays = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            delays.push(frame.delay);
            for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
                let row = row.iter().zip(usize::from(frame.left)..);
                for (&index, x) in row.filter(|&(&index, _)| Some(index) != frame.transparent) {
                    shown[y * width + x] = palette.as_chunks().0[usize::from(index)];
                }
            }
        }
        assert_eq!((delays.len(), delays.last()), (2 + 5 * hops, Some(&500)));

        let last = Poster::new(&snapshot, 468).draw(&snapshot.scene, snapshot.record.as_ref());
        let expected = last.render_all_shapes(last.area);
        assert_eq!(shown.len(), expected.len());
        let errors = shown.as_flattened().iter().zip(expected.as_flattened());
        let worst = errors.map(|(a, b)| a.abs_diff(*b)).max().unwrap();
        assert!(worst < 40, "{worst}");
    }
}

#[test]
fn a_game_too_long_for_a_gif_is_refused_before_any_drawing() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut game = Game::new(Variant::LIS.start());
    while game.turns().len() <= 400 {
        game.play(*random.choice(&game.position().legal_moves()[..]).unwrap()).unwrap();
        if game.outcome().is_some() {
            game.seek(random.usize(..20).max(game.turns().len().saturating_sub(3)));
        }
    }
    let refused = picture(&snapshot(Record::new(game)), PictureFormat::Gif, |_, _| panic!());
    assert!(matches!(refused, Err(PictureError::TooLong { plies: 401, most: 400 })));
}

#[test]
fn names_and_comments_stay_text() {
    let mut record = record("[Event \"<i>\"] {a <b> & c} 1. c3-d4 {</li>} *");
    record.players.white.name = "<x>&\u{ffff}Żuk".into();
    let html = worksheet(&[Exercise::of_record(&record, Lang::En)], Lang::En);
    for text in ["1. &lt;i&gt;", "a &lt;b&gt; &amp; c", "<li>c3-d4 (&lt;/li&gt;)</li>"] {
        assert!(html.contains(text), "{text}");
    }
    let svg = String::from_utf8(saved(&snapshot(record), PictureFormat::Svg)).unwrap();
    assert!(svg.contains(">&lt;x&gt;&amp; Żuk</text>"));
}

#[test]
fn a_worksheet_is_grey_with_six_diagrams_to_a_page() {
    let position = Variant::LIS.start();
    let exercise =
        |_| Exercise { position, ..Exercise::of_record(&record("1. c3-d4 *"), Lang::Pl) };
    let html = worksheet(&Vec::from_iter((0..7).map(exercise)), Lang::Pl);
    let diagrams = html.split("<section>").skip(1).map(|page| page.matches("<svg").count());
    assert_eq!(diagrams.collect::<Vec<_>>(), [6, 1]);
    for colour in html.split("=\"#").skip(1) {
        assert!(colour[..4] == colour[2..6], "{}", &colour[..6]);
    }
}

#[test]
fn a_board_without_a_game_is_saved_in_every_format() {
    let mut snapshot = snapshot(record("1. c3-d4 *"));
    (snapshot.scene, snapshot.record) = (Scene::of(&Variant::LIS.start()), None);
    for (format, start) in PictureFormat::ALL.into_iter().zip([&b"\x89PNG"[..], b"GIF89a", b"<svg"])
    {
        assert!(saved(&snapshot, format).starts_with(start), "{format:?}");
    }
}
