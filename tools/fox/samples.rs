//! Positions like those that a search has to judge, with their exact distances.

use fastrand::Rng;
use plansza::engine::Block;
use plansza::rules::{Position, Setup, Side, SquareSet, Variant};

use super::network;
use super::perfect::Perfect;

/// With fewer geese the engine does not ask the network.
const FEWEST_GEESE: usize = 7;
/// What the network learns to answer where there is no block.
const NEVER: f32 = 115.0;

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    fox: u64,
    geese: u64,
    turn: Side,
    pub(crate) moves: f32,
}

impl Sample {
    fn of(position: &Position, perfect: &Perfect) -> Self {
        let moves = match perfect.value(position) {
            Block::In(moves) => moves.into(),
            Block::Never => NEVER,
        };
        let [fox, geese] = [Side::FOX, Side::GEESE].map(|side| bitboard(position.pieces(side)));
        Self { fox, geese, turn: position.turn(), moves }
    }

    pub(crate) fn geese(&self) -> usize {
        self.geese.count_ones() as usize
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = usize> {
        network::inputs(self.fox, self.geese, self.turn == Side::FOX)
    }
}

/// Samples from perfect games with some random moves, and from short walks off their lines.
pub(crate) fn draw(count: usize, perfect: &Perfect, rng: &mut Rng) -> Vec<Sample> {
    const LONGEST_GAME: usize = 120;
    const WALKS: usize = 3;
    const WALK_PLIES: usize = 5;

    let mut samples = Vec::with_capacity(count);
    while samples.len() < count {
        let random_move_chance = 0.5 * rng.f32();
        let mut position = start(rng);
        for _ in 0..LONGEST_GAME {
            let Some(here) = position.filter(is_for_network) else { break };
            for _ in 0..WALKS {
                let walk = std::iter::successors(position, |last| at_random(last, rng));
                let walk = walk.skip(1).take(WALK_PLIES).take_while(is_for_network);
                samples.extend(walk.map(|aside| Sample::of(&aside, perfect)));
            }
            samples.push(Sample::of(&here, perfect));
            position = if rng.f32() < random_move_chance {
                at_random(&here, rng)
            } else {
                perfect.choose(&here, rng).and_then(|mv| here.play(mv))
            };
        }
    }
    rng.shuffle(&mut samples);
    samples.truncate(count);
    samples
}

/// The usual start, or as often pieces scattered anyhow.
fn start(rng: &mut Rng) -> Option<Position> {
    if rng.bool() {
        return Some(Variant::LIS.start());
    }
    let mut points: Vec<_> = Variant::LIS.squares().into_iter().collect();
    rng.shuffle(&mut points);
    let mut setup = Setup::new(Side::GEESE);
    setup.put(Side::FOX, points.pop()?).ok()?;
    for &point in &points[..rng.usize(FEWEST_GEESE + 1..=13)] {
        setup.put(Side::GEESE, point).ok()?;
    }
    Variant::LIS.set_up(&setup).ok()
}

fn at_random(position: &Position, rng: &mut Rng) -> Option<Position> {
    position.play(rng.choice(position.legal_moves())?)
}

fn is_for_network(position: &Position) -> bool {
    position.outcome().is_none() && position.pieces(Side::GEESE).len() >= FEWEST_GEESE
}

fn bitboard(points: SquareSet) -> u64 {
    points.into_iter().map(|point| 1 << (8 * point.rank() + point.file())).sum()
}
