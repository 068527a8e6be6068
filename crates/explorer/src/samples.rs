//! Expeditions for the program's unit tests.

use std::path::PathBuf;

use explorer::rules::{
    Action, Answer, Cell, Challenge, Direction, Expedition, Plan, Position, World,
};

pub fn plan() -> Plan {
    Plan::standard("Łucja".parse().unwrap(), "Północ 太郎".parse().unwrap(), 1)
}

pub fn hunters_plan() -> Plan {
    Plan { challenges: Challenge::Hunters.into(), ..plan() }
}

/// An empty world but for these cells east of the start.
pub fn facing(cells: &[Cell], plan: Plan) -> Expedition {
    let cell = |at: Position| {
        let index = usize::try_from(at.x - plan.start.x - 1).ok().filter(|_| at.y == plan.start.y);
        index.and_then(|index| cells.get(index).copied()).unwrap_or(Cell::Empty)
    };
    Expedition::begin_in(World::from_fn(cell), plan, 0)
}

/// Walks east into these cells, losing every test, until it is over.
pub fn ended(cells: &[Cell], plan: Plan) -> Expedition {
    played_out(facing(cells, plan), Action::Move(Direction::East))
}

/// Repeats the action, losing every test, until it is over.
pub fn played_out(mut expedition: Expedition, action: Action) -> Expedition {
    while expedition.outcome().is_none() {
        expedition.act(action);
        expedition.answer(Answer::TooSlow);
    }
    expedition
}

/// A file that a release wrote, such as `format-1/save.json`.
pub fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/explorer").join(name)
}

/// A real expedition, some way in.
pub fn in_progress() -> Expedition {
    saved("format-1/save.json")
}

fn saved(name: &str) -> Expedition {
    let text = std::fs::read_to_string(fixture(name)).unwrap();
    let mut save: serde_json::Value = serde_json::from_str(&text).unwrap();
    serde_json::from_value(save["expedition"].take()).unwrap()
}

/// A real journey, in whose last land the hero has stopped for good.
pub fn lost_journey() -> Expedition {
    played_out(saved("format-3/save.json"), Action::Wait)
}
