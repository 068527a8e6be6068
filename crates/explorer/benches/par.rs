//! Times the search for par: `cargo bench -p explorer --bench par`.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use explorer::rules::{Position, generate, par_route};

const TARGET: Duration = Duration::from_millis(50);

fn main() -> Result<()> {
    for (x, y) in [(0, 0), (-100, -100), (-100, 100), (100, -100), (100, 100)] {
        let start = Position::new(x, y);
        let (mut worst, mut pars) = (Duration::ZERO, Vec::new());
        for seed in 1..=400 {
            let world = generate(seed, start);
            let time = || {
                let began = Instant::now();
                black_box(par_route(&world, start));
                began.elapsed()
            };
            // The quicker of two, so that another process's turn on the core is not counted.
            worst = worst.max(time().min(time()));
            pars.push(par_route(&world, start).context("a world without par")?.len());
        }
        pars.sort_unstable();
        let verdict = if worst <= TARGET { "" } else { "  MISSED" };
        writeln!(
            io::stdout(),
            "from {:10}  worst of 400 seeds {worst:6.1?}  target {TARGET:?}{verdict}  (par {} to {}, median {})",
            start.to_string(),
            pars[0],
            pars[399],
            pars[200],
        )?;
    }
    Ok(())
}
