//! The engine's thread. It does not exist until it is first needed, and the newest job wins.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::mail::Mail;
use crate::app::{EngineAnswer, Event, Job, Task};
use crate::engine::{AnalysisRequest, Engine, Line, Stop};

pub(super) struct EngineWorker {
    mail: Sender<Mail>,
    jobs: Option<Sender<(Job, Stop)>>,
    /// The signal of the newest job.
    stop: Stop,
}

impl EngineWorker {
    pub(super) fn new(mail: Sender<Mail>) -> Self {
        Self { mail, jobs: None, stop: Stop::new() }
    }

    /// Stops the job that is running, and starts this one if there is one.
    pub(super) fn switch_to(&mut self, job: Option<Job>) -> io::Result<()> {
        std::mem::replace(&mut self.stop, Stop::new()).request();
        let Some(job) = job else { return Ok(()) };
        let jobs = self.jobs.take().map_or_else(|| spawn(self.mail.clone()), Ok)?;
        // The thread ends only by a panic, and that ends the process.
        let _ = self.jobs.insert(jobs).send((job, self.stop.clone()));
        Ok(())
    }
}

impl Drop for EngineWorker {
    fn drop(&mut self) {
        self.stop.request();
    }
}

fn spawn(mail: Sender<Mail>) -> io::Result<Sender<(Job, Stop)>> {
    let (jobs, queue) = mpsc::channel::<(Job, Stop)>();
    thread::Builder::new().name("engine".into()).spawn(move || {
        let mut engine = Engine::new();
        for (job, stop) in queue.iter().filter(|(_, stop)| !stop.is_requested()) {
            let tell = |answer| drop(mail.send(Mail::App(Event::Engine(job.ticket, answer))));
            if let Some(answer) = work(&mut engine, &job, &stop, &tell) {
                tell(answer);
            }
        }
    })?;
    Ok(jobs)
}

fn work(
    engine: &mut Engine,
    job: &Job,
    stop: &Stop,
    tell: &impl Fn(EngineAnswer),
) -> Option<EngineAnswer> {
    const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
    let game = &job.game;
    match job.task {
        Task::Move { request, at_least } => {
            let started = Instant::now();
            let choice = engine.choose(game, &request, stop)?;
            while started.elapsed() < at_least && !stop.is_requested() {
                thread::sleep(BETWEEN_LOOKS.min(at_least));
            }
            Some(EngineAnswer::Move(choice.mv))
        }
        Task::Hint => engine.hint(game, stop).map(EngineAnswer::Hint),
        Task::ConsiderDraw(side) => {
            engine.accepts_draw(game, side, stop).map(EngineAnswer::AcceptsDraw)
        }
        Task::ConsiderClaim(side) => {
            engine.claims_draw(game, side, stop).map(EngineAnswer::MayClaim)
        }
        Task::CheckClaim if game.draw_limit().is_some() => Some(EngineAnswer::MayClaim(true)),
        Task::CheckClaim => {
            Engine::fox_may_claim(game.position(), stop).map(EngineAnswer::MayClaim)
        }
        Task::CheckDeadDraw { plies } => {
            engine.is_dead_draw(game, plies, stop).map(EngineAnswer::DeadDraw)
        }
        Task::Analyse => {
            let request = AnalysisRequest::best(3).time(Duration::from_secs(15));
            let progress = |lines: &[Line]| tell(EngineAnswer::LinesSoFar(lines.to_vec()));
            engine.analyse(game, &request, stop, progress).map(EngineAnswer::Lines)
        }
        Task::Judge(criterion) => engine.judge(game, criterion, stop).map(EngineAnswer::Judgement),
        Task::Review => {
            let progress =
                |done, total: usize| tell(EngineAnswer::Progress(100 * done / total.max(1)));
            engine.review(game, stop, progress).map(EngineAnswer::Review)
        }
    }
}
