//! The last tournament as the lines of its file.

use super::{Amendment, Pairing, Tournament, TournamentChange};
use crate::club::{Stored, clean_name, is_same_name};
use crate::game::Player;
use crate::record::write_fen;
use crate::rules::Variant;

impl Stored for Option<Tournament> {
    const NAME: &str = "tournament";
    const VERSION: u32 = 1;
    type Change = TournamentChange;

    fn apply(&mut self, change: &TournamentChange) {
        match change {
            TournamentChange::Start(tournament) => *self = Some(*tournament.clone()),
            TournamentChange::Amend(event, amendment) => {
                if let Some(tournament) = self.as_mut().filter(|it| it.event == *event) {
                    tournament.amend(*amendment);
                }
            }
        }
    }

    fn lines(&self) -> Vec<String> {
        self.as_ref().map(Tournament::lines).unwrap_or_default()
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match (self.as_mut(), &line.split('\t').collect::<Vec<_>>()[..]) {
            (Some(tournament), fields) => tournament.read_fact(fields),
            (None, ["event", event, rules, fen]) => {
                let start = rules.parse::<Variant>().ok()?.read_fen(fen).ok()?;
                *self = Some(Tournament::empty(clean_name(event), start));
                Some(())
            }
            (None, _) => None,
        }
    }
}

impl Tournament {
    fn lines(&self) -> Vec<String> {
        let name = |player: usize| &self.players[player].name;
        let game = |fact: &str, Pairing { round, players: [first, other] }: Pairing| {
            format!("{fact}\t{round}\t{}\t{}", name(first), name(other))
        };
        let (rules, fen) = (self.start.variant(), write_fen(&self.start));
        let mut lines = vec![format!("event\t{}\t{rules}\t{fen}", self.event)];
        lines.extend(self.clock.map(|clock| format!("clock\t{clock}")));
        lines.extend(self.players.iter().map(|player| match player.computer {
            Some(level) => format!("player\t{}\t{level}", player.name),
            None => format!("player\t{}", player.name),
        }));
        lines.extend(self.schedule.iter().map(|&pairing| game("game", pairing)));
        lines.extend(self.put_off.iter().map(|&pairing| game("put-off", pairing)));
        lines.extend(self.withdrawn.iter().map(|&player| format!("withdrawn\t{}", name(player))));
        lines
    }

    fn read_fact(&mut self, fields: &[&str]) -> Option<()> {
        match *fields {
            ["clock", clock] => self.clock = Some(clock.parse().ok()?),
            ["player", name] => self.add(Player { name: clean_name(name), computer: None })?,
            ["player", name, level] => {
                self.add(Player { name: clean_name(name), computer: Some(level.parse().ok()?) })?;
            }
            ["game", round, first, other] => {
                let pairing = self.read_pairing(round, [first, other])?;
                let is_new = self.schedule.iter().all(|it| it.players != pairing.players);
                is_new.then(|| self.schedule.push(pairing))?;
            }
            ["put-off", round, first, other] => {
                self.amend(Amendment::PutOff(self.read_pairing(round, [first, other])?));
            }
            ["withdrawn", name] => self.amend(Amendment::Withdraw(self.index_of(name)?)),
            _ => return None,
        }
        Some(())
    }

    fn add(&mut self, player: Player) -> Option<()> {
        let is_new = !player.name.is_empty() && self.index_of(&player.name).is_none();
        (is_new && self.players.len() < *Self::SIZES.end()).then(|| self.players.push(player))
    }

    fn read_pairing(&self, round: &str, [first, other]: [&str; 2]) -> Option<Pairing> {
        let players = [self.index_of(first)?, self.index_of(other)?];
        Some(Pairing { round: round.parse().ok()?, players }).filter(|_| players[0] != players[1])
    }

    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.players.iter().position(|player| is_same_name(&player.name, name))
    }
}
