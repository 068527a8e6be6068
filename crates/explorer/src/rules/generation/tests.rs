use super::*;
use crate::rules::grid::Grid;

const ORIGIN: Position = Position::new(0, 0);

fn worlds() -> impl Iterator<Item = World> {
    (1..=12).map(|seed| generate(seed, ORIGIN))
}

/// Where a walk leads without stepping on anything `blocking`.
fn reachable(world: &World, start: Position, blocking: &[Cell]) -> Grid<bool> {
    let mut reached = Grid::filled(false);
    let mut pending = vec![start];
    while let Some(at) = pending.pop() {
        if reached.get(at) == Some(false) && !blocking.contains(&world.cell(at)) {
            reached.set(at, true);
            pending.extend(at.neighbours());
        }
    }
    reached
}

#[test]
fn each_kind_has_its_share() {
    let worlds: Vec<World> = worlds().collect();
    let shares = [
        (Cell::Obstacle, 15.0..=22.0),
        (Cell::ENEMY, 1.5..=2.5),
        (Cell::Food, 3.0..=4.5),
        (Cell::Treasure, 0.4..=0.7),
    ];
    for (cell, wanted) in shares {
        let count: usize = worlds.iter().map(|world| world.find(cell).count()).sum();
        let percent = 100.0 * count as f64 / (worlds.len() * 201 * 201) as f64;
        assert!(wanted.contains(&percent), "{cell:?}: {percent}%");
    }
}

#[test]
fn food_and_treasure_gather_among_the_obstacles() {
    for world in worlds() {
        let kinds = [Cell::Obstacle, Cell::Food, Cell::Treasure];
        let mut blocks = [[0; 3]; 400];
        for (kind, cell) in kinds.into_iter().enumerate() {
            for at in world.find(cell).filter(|at| at.x < 100 && at.y < 100) {
                blocks[((at.y + 100) / 10 * 20 + (at.x + 100) / 10) as usize][kind] += 1;
            }
        }
        blocks.sort_by_key(|block| block[0]);
        let total = |quarter: &[[u32; 3]], kind| quarter.iter().map(|block| block[kind]).sum();
        let [bare, dense]: [[u32; 2]; 2] =
            [&blocks[..100], &blocks[300..]].map(|quarter| [total(quarter, 1), total(quarter, 2)]);
        assert!(dense[0] >= 2 * bare[0], "food: {dense:?} against {bare:?}");
        assert!(dense[1] >= 3 * bare[1], "treasure: {dense:?} against {bare:?}");
    }
}

#[test]
fn about_half_of_the_treasures_are_guarded() {
    let (mut guarded, mut all) = (0, 0);
    for world in worlds() {
        let in_peace = reachable(&world, ORIGIN, &[Cell::Obstacle, Cell::ENEMY]);
        all += world.find(Cell::Treasure).count();
        guarded += world.find(Cell::Treasure).filter(|&at| in_peace.get(at) == Some(false)).count();
    }
    assert!((42..=58).contains(&(100 * guarded / all)), "{guarded} of {all}");
}

#[test]
fn any_start_is_clear_reaches_everything_and_changes_little() {
    let mut random = Random::new(7, Stream::World);
    let corners = [(-100, -100), (-100, 100), (100, -100), (100, 100), (0, 100)];
    let anywhere = [(); 15].map(|()| (random.between(-100..=100), random.between(-100..=100)));
    for (seed, (x, y)) in (100..).zip(corners.into_iter().chain(anywhere)) {
        let start = Position::new(x, y);
        let (world, usual) = (generate(seed, start), generate(seed, ORIGIN));
        assert!(start.square(2).all(|at| matches!(world.cell(at), Cell::Empty | Cell::Void)));
        let reached = reachable(&world, start, &[Cell::Obstacle]);
        for at in Position::all() {
            let is_open = world.cell(at) != Cell::Obstacle;
            assert_eq!(reached.get(at), Some(is_open), "seed {seed}: {at} from {start}");
            let is_near = at.is_within(6, start) || at.is_within(6, ORIGIN);
            assert!(is_near || world.cell(at) == usual.cell(at), "seed {seed}: {at} changed");
        }
    }
}

#[test]
fn a_clearing_in_solid_rock_is_dug_out() {
    let is_open = |at: Position| at.is_within(2, ORIGIN) || at.y > 4;
    let mut world = World::from_fn(|at| if is_open(at) { Cell::Empty } else { Cell::Obstacle });
    let obstacles = world.find(Cell::Obstacle).count();
    passages::connect_all(&mut world, &vaults::Vaults::new());
    assert_eq!(reachable(&world, ORIGIN, &[Cell::Obstacle]).get(Position::new(9, 9)), Some(true));
    assert_eq!(world.find(Cell::Obstacle).count(), obstacles - 2);
}

#[test]
fn a_guard_cannot_move_until_its_food_is_eaten() {
    let mut random = Random::new(1, Stream::Turns);
    let mut world = World::from_fn(|_| Cell::Empty);
    let mut vaults = vaults::Vaults::new();
    for x in -9..=9 {
        vaults.try_to_build(&mut world, Position::new(10 * x, 50), &mut random);
    }
    let mut stays_the_same = |world: &mut World| {
        let before = world.clone();
        (0..20).for_each(|_| world.wander(world.find(Cell::ENEMY).collect(), ORIGIN, &mut random));
        *world == before
    };
    assert_eq!(world.find(Cell::ENEMY).count(), 19);
    assert!(stays_the_same(&mut world));
    for food in world.clone().find(Cell::Food) {
        world.set(food, Cell::Empty);
    }
    assert!(!stays_the_same(&mut world));
}

#[test]
fn famine_takes_only_food_and_leaves_the_guards_boxed_in() {
    let plain = generate(1, ORIGIN);
    let mut lean = plain.clone();
    thin_food(&mut lean, 1);
    for at in Position::all().filter(|&at| lean.cell(at) != plain.cell(at)) {
        assert_eq!((plain.cell(at), lean.cell(at)), (Cell::Food, Cell::Empty));
        assert!(at.neighbours().iter().all(|&next| plain.cell(next) != Cell::ENEMY));
    }
    let food = |world: &World| world.find(Cell::Food).count();
    assert!((50..70).contains(&(100 * food(&lean) / food(&plain))));
}
