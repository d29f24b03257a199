//! How quick and light the screen is, seen through a pty on Linux.
//!
//! `--baseline PROGRAM` measures another build of plansza in the same run, and `--peer PROGRAM`
//! another game. `--peer-keys` must lead it to a board on which the arrows move a cursor.

mod probe;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tempfile::TempDir;

use probe::Probe;

const SIZES: [(u16, u16); 2] = [(80, 24), (200, 55)];
const ARROWS: [&str; 2] = ["\x1b[C", "\x1b[D"];
const FAMILY: [&str; 4] = ["Ola", "Jan", "Kuba", "Zosia"];
const ROUNDS: usize = 15;
const SETTLE: Duration = Duration::from_millis(150);
const ONE_FRAME: Duration = Duration::from_millis(20);

#[derive(Parser)]
struct Args {
    #[arg(long)]
    baseline: Option<PathBuf>,
    #[arg(long)]
    peer: Option<PathBuf>,
    #[arg(long, default_value = "")]
    peer_keys: String,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

/// A command, the home folder that it runs in, and the keys that bring it to its board.
struct Subject {
    name: &'static str,
    line: Vec<String>,
    home: TempDir,
    keys: String,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut boards = vec![Subject::plansza("warcaby", "warcaby", &[], "")?];
    if let Some(program) = &args.baseline {
        let mut baseline = Subject::plansza("baseline", "warcaby", &[], "")?;
        baseline.line[0] = program.display().to_string();
        boards.push(baseline);
    }
    if let Some(peer) = &args.peer {
        let (line, home) = (vec![peer.display().to_string()], tempfile::tempdir()?);
        boards.push(Subject { name: "peer", line, home, keys: args.peer_keys });
    }
    let finished = Vec::from_iter((0..10_000).map(|number| {
        let [white, black] = [number, number + 1 + number % 3].map(|it| FAMILY[it % FAMILY.len()]);
        format!("[White \"{white}\"] [Black \"{black}\"] [Result \"1-0\"]\n{}", long_game(30))
    }));
    let crowded = [
        Subject::plansza("warcaby, 10,000 saved", "warcaby", &finished, "")?,
        Subject::plansza("start menu, 10,000 saved", "", &finished, "")?,
    ];

    crowded.iter().try_for_each(Subject::start_tournament)?;

    let starters: Vec<_> = boards.iter().chain(&crowded).collect();
    for (subject, times) in in_turns(&starters, 101, |it| Ok(vec![it.start(2 * ONE_FRAME)?]))? {
        report("start to first frame", subject, SIZES[0], times);
    }
    let whole = (0..11).map(|_| crowded[1].start(Duration::from_secs(1))).collect::<Result<_>>()?;
    report("start to the whole page", &crowded[1], SIZES[0], whole);
    report("key to the scores", &crowded[1], SIZES[0], crowded[1].scores()?);
    for size in SIZES {
        let subjects: Vec<_> = boards.iter().collect();
        for (subject, times) in in_turns(&subjects, ROUNDS, |it| it.key_times(size, ARROWS, ""))? {
            report("arrow to frame", subject, size, times);
        }
        // A move, its undoing and a hint set the engine to work for half a second.
        let thinking = boards[0].key_times(size, ARROWS, "\r\rui")?;
        report("arrow to frame, engine at work", &boards[0], size, thinking);
    }
    for (name, moves) in [("40-move game", 40), ("2,000-move game", 2_000)] {
        let subject = Subject::plansza(name, "resume", &[long_game(moves)], "")?;
        report(
            "undo or redo to frame",
            &subject,
            SIZES[0],
            subject.key_times(SIZES[0], ["u", "r"], "")?,
        );
    }
    for (game, protocol) in
        ["warcaby", "lis"].into_iter().flat_map(|it| [(it, "sixel"), (it, "kitty")])
    {
        let subject = Subject::plansza(game, &format!("{game} --graphics {protocol}"), &[], "")?;
        for size in [(80, 24), (120, 40)] {
            subject.pictures(protocol, size)?;
        }
    }
    for (subject, mut peaks) in in_turns(&Vec::from_iter(&boards), ROUNDS, Subject::peak_memory)? {
        peaks.sort_by(f64::total_cmp);
        let (least, median, most) = (peaks[0], peaks[peaks.len() / 2], peaks[peaks.len() - 1]);
        let size = fs::metadata(&subject.line[0])?.len() as f64 / 1e6;
        println!(
            "peak memory, 120x40: {}: median {median:.2} MB, from {least:.2} to {most:.2}; binary {size:.2} MB",
            subject.name
        );
    }
    boards.iter().try_for_each(Subject::idle)
}

/// Taking turns spreads the machine's noise evenly over the subjects.
fn in_turns<'a, T>(
    subjects: &[&'a Subject],
    rounds: usize,
    measure: impl Fn(&Subject) -> Result<Vec<T>>,
) -> Result<Vec<(&'a Subject, Vec<T>)>> {
    let mut results: Vec<_> = subjects.iter().map(|&subject| (subject, Vec::new())).collect();
    for _ in 0..rounds {
        for (subject, times) in &mut results {
            times.extend(measure(subject)?);
        }
    }
    Ok(results)
}

impl Subject {
    fn plansza(name: &'static str, arguments: &str, saved: &[String], keys: &str) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let games = home.path().join(".local/share/plansza/games");
        fs::create_dir_all(&games)?;
        for (text, number) in saved.iter().zip(0..) {
            fs::write(games.join(format!("{number}.pdn")), text)?;
        }
        let words = [env!("CARGO_BIN_EXE_plansza")].into_iter().chain(arguments.split_whitespace());
        Ok(Self { name, line: words.map(String::from).collect(), home, keys: keys.into() })
    }

    fn at_its_board(&self, size: (u16, u16)) -> Result<Probe> {
        let mut probe = Probe::start(&self.line, self.home.path(), size)?;
        probe.watch(SETTLE);
        for key in self.keys.chars() {
            probe.press(&key.to_string())?;
            probe.watch(SETTLE);
        }
        Ok(probe)
    }

    /// Stores the family and their tournament, and the index of the saved games.
    fn start_tournament(&self) -> Result<()> {
        let mut command = Command::new(&self.line[0]);
        command.args(["tournament", "--plain", "--players", &FAMILY.join(",")]);
        let output = command.env_clear().env("HOME", self.home.path()).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }

    /// The time to the last change of the screen within `span`.
    fn start(&self, span: Duration) -> Result<Duration> {
        let mut probe = Probe::start(&self.line, self.home.path(), SIZES[0])?;
        Ok(probe.watch(span).0.map_or(span, |drawn| drawn - probe.started))
    }

    /// Times the screen of scores, which reads every saved game.
    fn scores(&self) -> Result<Vec<Duration>> {
        const LONG_ENOUGH: Duration = Duration::from_secs(2);
        let mut probe = self.at_its_board(SIZES[0])?;
        probe.watch(LONG_ENOUGH);
        let open = |_| {
            // Back, End, and up to the entry above Quit.
            let pressed = probe.press("\x7f\x1b[F\x1b[A\r")?;
            Ok(probe.watch(LONG_ENOUGH).0.context("no scores came")? - pressed)
        };
        (0..5).map(open).collect()
    }

    /// Times two keys in turn. `prelude` is pressed, untimed, before each few of them.
    fn key_times(&self, size: (u16, u16), keys: [&str; 2], prelude: &str) -> Result<Vec<Duration>> {
        let (mut probe, mut times) = (self.at_its_board(size)?, Vec::new());
        for _ in 0..5 {
            probe.press(prelude)?;
            probe.watch(ONE_FRAME);
            for key in keys.repeat(5) {
                let pressed = probe.press(key)?;
                times.push(probe.watch(ONE_FRAME).0.context("a key changed nothing")? - pressed);
            }
        }
        Ok(times)
    }

    /// The pty gives no size in pixels, so a cell is taken to be 10x20.
    fn pictures(&self, protocol: &str, size: (u16, u16)) -> Result<()> {
        let (mut probe, mut times, mut most) = (self.at_its_board(size)?, Vec::new(), 0);
        probe.listen(SETTLE);
        for key in ARROWS.repeat(20) {
            let pressed = probe.press(key)?;
            let (ended, bytes) = probe.listen(3 * ONE_FRAME);
            times.push(ended.context("a key changed nothing")? - pressed);
            most = most.max(bytes);
        }
        report(&format!("arrow to frame by {protocol}"), self, size, times);
        println!("    {most} bytes and {:.1} MB at most", probe.peak_megabytes()?);
        Ok(())
    }

    /// After two moves, so that the game has been saved.
    fn in_play(&self) -> Result<Probe> {
        let mut probe = self.at_its_board((120, 40))?;
        probe.press("\r\r\r\r")?;
        probe.watch(4 * SETTLE);
        Ok(probe)
    }

    /// It varies by a tenth from run to run, with the addresses at which the code is mapped.
    fn peak_memory(&self) -> Result<Vec<f64>> {
        Ok(vec![self.in_play()?.peak_megabytes()?])
    }

    fn idle(&self) -> Result<()> {
        let mut probe = self.in_play()?;
        let before = probe.cpu_time()?;
        let (_, bytes) = probe.watch(Duration::from_secs(10));
        let cpu = probe.cpu_time()? - before;
        println!("idle for 10 s, 120x40: {}: {bytes} bytes, {cpu:.1?} of CPU", self.name);
        Ok(())
    }
}

/// Two kings pace up and down, as a record may let them, and then the men move.
fn long_game(moves: usize) -> String {
    let pacing = "c1-d2 b8-a7 d2-c1 a7-b8 ".repeat(moves / 2 - 1);
    format!("[Rules \"box\"] [FEN \"W:WKc1,a3:BKb8,h8\"]\n{pacing}a3-b4 h8-g7 b4-a5 g7-f6 *")
}

fn report(what: &str, subject: &Subject, (columns, rows): (u16, u16), mut times: Vec<Duration>) {
    times.sort();
    let [median, slow] = [50, 90].map(|percent| times[times.len() * percent / 100]);
    println!(
        "{what}, {columns}x{rows}: {}: median {median:.2?}, 90% within {slow:.2?}",
        subject.name
    );
}
