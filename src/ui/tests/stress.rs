//! Random keys, clicks, pastes, resizes and ticks, through every screen of both games.

use std::collections::HashSet;
use std::io;
use std::mem::{self, discriminant};

use fastrand::Rng;

use super::rig::{ASCII, COLOUR, PLAIN, Rig, opening, plan, record, settings};
use crate::app::{
    Answer, DiskNews, DiskTask, Event, Listing, Opening, Origin, Plan, Screen, Task, Way,
};
use crate::engine::{Engine, Hint, Stop};
use crate::record::{Record, RecordFile, read_fen, write_fen, write_game};
use crate::rules::{RuleSet, Side};
use crate::text::Lang;

const RUNS: u64 = 100;
const EVENTS_IN_A_RUN: usize = 1_000;

#[test]
fn nothing_panics_and_the_saved_record_is_always_the_game_on_the_screen() {
    let (mut screens, mut dialogs, mut results) = (HashSet::new(), HashSet::new(), HashSet::new());
    for seed in 0..RUNS {
        let mut rng = Rng::with_seed(seed);
        let mut rig = any_start(&mut rng);
        for _ in 0..EVENTS_IN_A_RUN {
            disturb(&mut rig, &mut rng);
            rig.draw();
            check(&rig, seed);
            screens.insert(discriminant(rig.app.screen()));
            dialogs.insert(rig.app.dialog().map(discriminant));
            results.extend(rig.saved.as_ref().map(|saved| saved.game.result()));
        }
    }
    assert_eq!(
        [screens.len(), dialogs.len(), results.len()],
        [4, 5, 4],
        "something was never reached"
    );
}

fn check(rig: &Rig, seed: u64) {
    let (Screen::Table(_), Some(view)) = (rig.app.screen(), rig.app.board()) else { return };
    let game = &view.record.game;
    assert_eq!(
        read_fen(&write_fen(game.position()), game.rules()).as_ref(),
        Ok(game.position()),
        "seed {seed}"
    );
    let Some(saved) = &rig.saved else {
        return assert!(game.turns().is_empty(), "seed {seed}");
    };
    // Reading replays every move, so this also shows that each was legal.
    let read = record(&write_game(saved));
    assert_eq!(
        (read.game.start(), read.game.turns(), read.game.outcome(), read.time_control),
        (game.start(), game.turns(), game.outcome(), view.record.time_control),
        "seed {seed}"
    );
    assert_eq!(saved.players, view.record.players, "seed {seed}");
}

fn any_start(rng: &mut Rng) -> Rig {
    let rules = *rng.choice(RuleSet::ALL).unwrap();
    let ending = if rules == RuleSet::Lis {
        "W:Wc3:Bc1,d1,e2,d3,e4,b5,d6"
    } else {
        "B:WKa1,c3,g7:Bd4,d6,Kh6"
    };
    let opening = match rng.u8(..6) {
        0 => Opening::StartMenu,
        1 => Opening::Picker(
            "games.pdn".into(),
            RecordFile::new("1. c3-d4 {Hm.} f6-e5 * 1. c3-c4 *").unwrap(),
        ),
        2 | 3 => opening(&rules.to_string(), ending),
        _ => opening(&rules.to_string(), ""),
    };
    let computer = *rng.choice(&[None, None, Some(Side::White), Some(Side::Black)]).unwrap();
    let clock = rng.choice(["", "0.5+1"]).unwrap().parse().ok();
    let mut rig = Rig::new(
        opening,
        Plan { computer, clock, ..plan() },
        settings(*rng.choice(&Lang::ALL).unwrap()),
    );
    rig.look(rng.choice([COLOUR, PLAIN, ASCII]).unwrap());
    rig
}

fn disturb(rig: &mut Rig, rng: &mut Rng) {
    let any_of = |keys: &str, rng: &mut Rng| {
        rng.choice(keys.chars().collect::<Vec<_>>()).unwrap().to_string()
    };
    match rng.u8(..100) {
        0..45 => _ = rig.keys(&any_of("\n\n\n\t", rng)),
        45..72 => _ = rig.keys(&any_of("←→↑↓↓⎋⎋⎋⇤⇱⇲⌫ hjklmursifpdxcnvoo?ytyg3ż李", rng)),
        72..75 => {
            let target = rig.painter.target_at(rng.u16(..rig.size.0), rng.u16(..rig.size.1));
            rig.send(Event::Release(target));
        }
        75..82 => _ = rig.click(rng.u16(..rig.size.0), rng.u16(..rig.size.1)),
        82 => {
            _ = rig.send(Event::Paste(
                rng.choice(["c3-d4", "q\nxy", "\u{1b}[2J\"]}{", ""]).unwrap().into(),
            ))
        }
        83 => _ = rig.send(Event::Wheel(if rng.bool() { Way::On } else { Way::Back })),
        84 => _ = rig.resize(rng.u16(1..140), rng.u16(1..50)),
        85 => _ = rig.resize(80, 24),
        86..90 => _ = rig.wait(rng.f64() * 8.0),
        90..95 => play_the_engine(rig, rng),
        _ => play_the_disk(rig, rng),
    }
}

/// The real engine would take too long over anything but a very short game or a forced move.
fn play_the_engine(rig: &mut Rig, rng: &mut Rng) {
    let Some(job) = &rig.job else { return };
    let mv = rng.choice(job.game.position().legal_moves());
    let answer = match job.task {
        Task::Move { .. } => mv.map(Answer::Move),
        Task::Hint => mv.map(|mv| Answer::Hint(Hint { mv, gain: None })),
        Task::WeighDraw(_) => Some(Answer::AcceptsDraw(rng.bool())),
        Task::JudgeClaim => Some(Answer::MayClaim(rng.u8(..4) == 0)),
        Task::Review if job.game.turns().len() < 3 && job.game.rules() != RuleSet::Lis => {
            Engine::new().review(&job.game, &Stop::new(), |_, _| ()).map(Answer::Review)
        }
        Task::Review => Some(Answer::Progress(rng.usize(..=100))),
    };
    if let Some(answer) = answer {
        rig.answer(answer);
    }
}

fn play_the_disk(rig: &mut Rig, rng: &mut Rng) {
    let fault = || Box::new(io::Error::from(io::ErrorKind::StorageFull));
    let game: Box<Record> = rig.saved.clone().unwrap_or_else(|| record("1. c3-d4 f6-e5 *"));
    for task in mem::take(&mut rig.disk) {
        let news = match task {
            DiskTask::FindUnfinished => DiskNews::Unfinished {
                game: rng.bool().then(|| record("1. g3-h4 *")),
                damaged: vec![fault()],
            },
            DiskTask::List => DiskNews::Listed(Ok(vec![Listing {
                origin: Origin::Saved("a.pdn".into()),
                summary: None,
            }])),
            DiskTask::Open(_) => DiskNews::Opened(Ok(game.clone())),
            DiskTask::Copy(record, path, _) => DiskNews::InTheWay(record, path),
            DiskTask::Remember(_) => DiskNews::NotRemembered(fault()),
            _ => DiskNews::Saved(if rng.bool() { Ok(()) } else { Err(fault()) }),
        };
        rig.send(Event::Disk(news));
    }
}
