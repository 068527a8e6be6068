//! Making a world from a seed, in whole numbers only, so that every platform makes the same one.
//!
//! Players share seeds: a change to what a seed gives is a change to the game.

mod passages;
mod richness;
#[cfg(test)]
mod tests;
mod vaults;

use super::random::{Random, Stream};
use super::{Cell, Position, World};
use richness::{Density, Richness};

const OBSTACLES: Density = Density { wasteland: 200, cluster: 2850 };
const ENEMIES: Density = Density { wasteland: 100, cluster: 250 };
const FOOD: Density = Density { wasteland: 155, cluster: 575 };
const LOOSE_TREASURE: Density = Density { wasteland: 2, cluster: 62 };
const VAULTS: Density = Density { wasteland: 2, cluster: 85 };

/// How much of the food that lies loose a famine takes.
const FAMINE_PERCENT: i32 = 50;

/// The cells this near the start are empty.
const CLEARING_RADIUS: i32 = 2;

/// The world of this seed. The start only matters to the cells around it.
pub fn generate(seed: u64, start: Position) -> World {
    let mut random = Random::new(seed, Stream::World);
    let richness = Richness::new(&mut random);
    let mut world = World::from_fn(|at| scatter(richness.at(at), &mut random));

    let mut vaults = vaults::Vaults::new();
    for at in Position::all() {
        if Density::roll(&mut random) < VAULTS.at(richness.at(at)) {
            vaults.try_to_build(&mut world, at, &mut random);
        }
    }
    passages::connect_all(&mut world, &vaults);

    for at in start.square(CLEARING_RADIUS) {
        world.set(at, Cell::Empty);
    }
    // The clearing may have been cut out of solid rock.
    passages::connect_all(&mut world, &vaults);
    world
}

/// The `famine` challenge. Food beside an enemy stays, since it may be the door of a vault.
pub(super) fn thin_food(world: &mut World, seed: u64) {
    let mut random = Random::new(seed, Stream::Famine);
    for at in Position::all() {
        // A number is drawn for every cell, so that the same food goes wherever the hero starts.
        let is_taken = random.percent(FAMINE_PERCENT) && world.cell(at) == Cell::Food;
        if is_taken && at.neighbours().iter().all(|&next| world.cell(next).foe().is_none()) {
            world.set(at, Cell::Empty);
        }
    }
}

fn scatter(richness: i32, random: &mut Random) -> Cell {
    let mut roll = Density::roll(random);
    let kinds = [
        (Cell::Obstacle, OBSTACLES),
        (Cell::ENEMY, ENEMIES),
        (Cell::Food, FOOD),
        (Cell::Treasure, LOOSE_TREASURE),
    ];
    for (cell, density) in kinds {
        roll -= density.at(richness);
        if roll < 0 {
            return cell;
        }
    }
    Cell::Empty
}
