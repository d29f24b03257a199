//! Random keys, clicks, pastes, resizes and ticks, through every screen of both games.

use std::collections::HashSet;
use std::io;
use std::mem;

use fastrand::Rng;

use super::display::{ASCII, COLOUR, Display, PLAIN};
use crate::app::tests::rig::{Rig, new_game, options, record, settings};
use crate::app::tests::scores;
use crate::app::{
    Browsed, Content, Destination, DiskReply, DiskTask, EngineAnswer, Event, Found, Listing,
    NewGameOptions, Origin, SavedGame, Scan, Task, Way,
};
use crate::club::PlayerResult;
use crate::club::tournament::tests::Evening;
use crate::engine::{AnalysisRequest, Engine, Hint, Judgement, Stop};
use crate::game::Game;
use crate::record::{Record, RecordFile, write_fen, write_game};
use crate::rules::{GameKind, Side, Variant};
use crate::text::Lang;

const RUNS: u64 = 100;
const EVENTS_IN_A_RUN: usize = 1_000;

#[test]
fn nothing_panics_and_the_saved_record_is_always_the_game_on_the_screen() {
    let (mut screens, mut dialogs, mut results) = (HashSet::new(), HashSet::new(), HashSet::new());
    for seed in 0..RUNS {
        let mut rng = Rng::with_seed(seed);
        let (mut rig, mut evening) = (any_start(&mut rng), any_evening(&mut rng));
        for _ in 0..EVENTS_IN_A_RUN {
            disturb(&mut rig, &mut evening, &mut rng);
            rig.draw();
            check(&rig, seed);
            let (screen, dialog) = rig.app.what_is_open();
            screens.insert(screen);
            dialogs.insert(dialog);
            results.extend(rig.saved.as_ref().map(|saved| saved.game.result()));
        }
    }
    assert_eq!(
        [screens.len(), dialogs.len(), results.len()],
        [18, 5, 4],
        "something was never reached, beside {screens:#?}"
    );
}

fn check(rig: &Rig, seed: u64) {
    let Content::Game(view) = rig.app.frame().content else { return };
    let game = &view.record.game;
    assert_eq!(
        game.variant().read_fen(&write_fen(game.position())).as_ref(),
        Ok(game.position()),
        "seed {seed}"
    );
    // Only a game in play is saved, and only from its first move.
    if view.review.is_some() || game.all_turns().is_empty() {
        return;
    }
    let saved = rig.saved.as_ref().unwrap();
    // Reading replays every move, so this also shows that each was legal.
    let read = record(&write_game(saved));
    assert_eq!(
        (read.game.start(), read.game.turns(), read.game.outcome(), read.time_controls()),
        (game.start(), game.turns(), game.outcome(), view.record.time_controls()),
        "seed {seed}"
    );
    assert_eq!(saved.players, view.record.players, "seed {seed}");
}

fn any_start(rng: &mut Rng) -> Display {
    let rules = if rng.bool() {
        rng.choice(Variant::all().collect::<Vec<_>>()).unwrap()
    } else {
        rng.choice([Variant::LIS, Variant::BOX]).unwrap()
    };
    let ending = if rules.kind() == GameKind::Lis {
        "W:Wc3:Bc1,d1,e2,d3,e4,b5,d6"
    } else {
        "B:WKa1,c3,g7:Bd4,d6,Kh6"
    };
    let first = match rng.u8(..13) {
        0 => Destination::Start,
        1 => Destination::Browse(Browsed::File(
            "games.pdn".into(),
            RecordFile::new("1. c3-d4 {Hm.} f6-e5 * 1. c3-c4 *").unwrap(),
        )),
        6 => Destination::Learn,
        7 if rng.bool() => Destination::Lessons(rules.kind()),
        7 if rng.bool() => Destination::HowToWin(rules.kind()),
        7 => Destination::Editor(rules.start()),
        8 => Destination::Puzzles(rules.kind()),
        9 if rng.bool() => Destination::WhoPlays(rules.kind()),
        9 => Destination::Rules(rules.kind()),
        10 if rng.bool() => Destination::Person("Ola".into()),
        10 => Destination::Scores,
        11 if rng.u8(..4) == 0 => Destination::NewTournament(None),
        11 => Destination::Tournament(None),
        12 if rules.kind() == GameKind::Lis => Destination::Options,
        2 | 3 => new_game(&rules.to_string(), ending),
        _ => new_game(&rules.to_string(), ""),
    };
    let computer = *rng.choice(&[None, None, Some(Side::White), Some(Side::Black)]).unwrap();
    let clocks = rng.choice(["", "0.5+1", "0.5+1,1+0"]).unwrap().parse().ok();
    let rig = Rig::new(
        first,
        NewGameOptions { computer, clocks, ..options() },
        settings(*rng.choice(&Lang::ALL).unwrap()),
    );
    let mut rig = Display::new(rig);
    rig.look(rng.choice([COLOUR, PLAIN, ASCII]).unwrap());
    rig
}

/// A tournament that has just begun, or has a game or two to go.
fn any_evening(rng: &mut Rng) -> Evening {
    let names = Vec::from_iter(('A'..='P').map(|it| it.to_string().repeat(rng.usize(1..30))));
    let rules = rng.choice([Variant::BOX, Variant::LIS]).unwrap();
    let mut evening = Evening::new(rules, &names[..rng.choice([3, 3, 4, 16]).unwrap()].join(","));
    for pairing in evening.table().upcoming.into_iter().take(rng.usize(..7)) {
        evening.settle(pairing, rng.choice([PlayerResult::Win, PlayerResult::Draw]).unwrap());
    }
    evening
}

fn disturb(rig: &mut Display, evening: &mut Evening, rng: &mut Rng) {
    let any_of = |keys: &str, rng: &mut Rng| {
        rng.choice(keys.chars().collect::<Vec<_>>()).unwrap().to_string()
    };
    match rng.u8(..100) {
        0..45 => _ = rig.keys(&any_of("\n\n\n\t", rng)),
        45 => _ = rig.burst(&(0..4).map(|_| any_of("\n\n xtyem↓", rng)).collect::<String>()),
        46..72 => _ = rig.keys(&any_of("←→↑↓↓⎋⎋⎋⇤⇱⇲⌫ hjklmursifpdxcnvoo?ytyg3!+ż李", rng)),
        72..75 => {
            let target = rig.painter.target_at(rng.u16(..rig.size.0), rng.u16(..rig.size.1));
            rig.send(Event::Release(target));
        }
        75..82 => _ = rig.click(rng.u16(..rig.size.0), rng.u16(..rig.size.1)),
        82 => {
            _ = rig.send(Event::Paste(
                rng.choice(["c3-d4", "q\nxy", "result draw", "\u{1b}[2J\"]}{", ""]).unwrap().into(),
            ))
        }
        83 => _ = rig.send(Event::Wheel(if rng.bool() { Way::On } else { Way::Back })),
        84 => _ = rig.resize(rng.u16(1..140), rng.u16(1..50)),
        85 => _ = rig.resize(80, 24),
        86..90 => _ = rig.wait(rng.f64() * 8.0),
        90..95 => play_the_engine(rig, rng),
        _ => play_the_disk(rig, evening, rng),
    }
}

/// A longer game takes seconds, and so does the table that fewer pieces would wait for.
fn is_quick_to_review(game: &Game) -> bool {
    game.turns().len() < 3 && *game.start() == Variant::BOX.start()
}

/// The real engine would take too long over anything but a very short game or a forced move.
fn play_the_engine(rig: &mut Rig, rng: &mut Rng) {
    let Some(job) = &rig.job else { return };
    let mv = rng.choice(job.game.position().legal_moves());
    let answer = match job.task {
        Task::Move { .. } => mv.map(EngineAnswer::Move),
        Task::Hint => mv.map(|mv| EngineAnswer::Hint(Hint { mv, gain: None })),
        Task::ConsiderDraw(_) => Some(EngineAnswer::AcceptsDraw(rng.bool())),
        Task::CheckClaim | Task::ConsiderClaim(_) => Some(EngineAnswer::MayClaim(rng.u8(..4) == 0)),
        Task::Review if is_quick_to_review(&job.game) => {
            Engine::new().review(&job.game, &Stop::new(), |_, _| ()).map(EngineAnswer::Review)
        }
        Task::CheckDeadDraw { .. } => Some(EngineAnswer::DeadDraw(rng.bool())),
        Task::Analyse => {
            let request = AnalysisRequest::best(3).depth(1).material_only();
            let lines = Engine::new().analyse(&job.game, &request, &Stop::new(), |_| ());
            lines.map(if rng.bool() { EngineAnswer::Lines } else { EngineAnswer::LinesSoFar })
        }
        Task::Judge(_) => Some(EngineAnswer::Judgement(match rng.u8(..3) {
            0 => Judgement::AsGood(Vec::new()),
            1 => Judgement::Weaker,
            _ => Judgement::Fails(Vec::from_iter(mv), None),
        })),
        Task::Review => Some(EngineAnswer::Progress(rng.usize(..=100))),
    };
    if let Some(answer) = answer {
        rig.answer(answer);
    }
}

fn play_the_disk(rig: &mut Rig, evening: &mut Evening, rng: &mut Rng) {
    let fault = || Box::new(io::Error::from(io::ErrorKind::StorageFull));
    let game: Box<Record> = rig.saved.clone().unwrap_or_else(|| record("1. c3-d4 f6-e5 *"));
    match rig.scan.map(|(_, scan)| scan) {
        Some(Scan::All | Scan::Studies) => {
            let listings = vec![Listing { origin: Origin::Saved("a.pdn".into()), summary: None }];
            rig.found(Found::List(listings));
        }
        Some(Scan::Scores) => {
            let mut games = vec![scores::game("box", "Ola", "Jan", "1-0"); rng.usize(..4)];
            games.extend(rig.saved.as_deref().map(write_game));
            let mut found = scores::archive(&games, rng.bool().then_some("1. g3-h4 *"));
            rig.saved.iter().for_each(|saved| evening.save(saved));
            if let Found::Scores(archive) = &mut found {
                archive.tournament = (rng.u8(..8) > 0).then(|| evening.table().into());
            }
            rig.found(if rng.u8(..8) == 0 { Found::Failure(fault()) } else { found });
        }
        None => {}
    }
    rig.send(Event::Disk(DiskReply::Saved(if rng.bool() { Ok(()) } else { Err(fault()) })));
    for task in mem::take(&mut rig.disk) {
        let reply = match task {
            DiskTask::Browse(path) => {
                let file = RecordFile::new("1. c3-d4 * 1. c3-c4 *").unwrap();
                DiskReply::Browsed(Ok(Browsed::File(path, file)))
            }
            DiskTask::Open(_) => DiskReply::Opened(Ok((SavedGame::new(*game.clone()), None))),
            DiskTask::Copy(game, path, _) => DiskReply::FileExists(game, path),
            DiskTask::SavePicture(_, path) => DiskReply::Written(path),
            DiskTask::ReadProgress => {
                let file = "plansza progress 1\nOla\tmistake\tbox\tW:Wc3:Be5\tc3-d4\tc3-b4\nend";
                DiskReply::Progress(file.parse().unwrap(), None)
            }
            DiskTask::Remember(_) | DiskTask::UpdateProgress(_) | DiskTask::UpdatePeople(_) => {
                DiskReply::Warning(fault())
            }
            DiskTask::UpdateTournament(change) => {
                evening.apply(&change);
                continue;
            }
            DiskTask::Save(_) | DiskTask::CheckOwner(_) => continue,
            DiskTask::SaveStudy(study) => {
                assert_eq!(record(&write_game(&study.record)).game, study.record.game);
                continue;
            }
        };
        rig.send(Event::Disk(reply));
    }
}
