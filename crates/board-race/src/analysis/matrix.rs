//! A sparse matrix of chances in compressed sparse row (CSR) form, with a row for each state.

/// The chance of a move, and the state at its other end.
// Packing saves a quarter of the memory that an analysis takes.
#[derive(Debug, Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(super) struct Link {
    pub state: u32,
    pub chance: f64,
}

pub(super) struct Matrix {
    /// Where each row starts in `all`, and where the last ends.
    bounds: Vec<u32>,
    all: Vec<Link>,
}

impl Matrix {
    pub fn new() -> Self {
        Self { bounds: vec![0], all: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn row(&self, state: usize) -> &[Link] {
        &self.all[self.bounds[state] as usize..self.bounds[state + 1] as usize]
    }

    /// Empties `row` into a new last row, with one link for each state.
    pub fn push_row(&mut self, row: &mut Vec<Link>) {
        row.sort_by_key(|link| link.state);
        self.all.extend(row.chunk_by(|a, b| a.state == b.state).map(|same| Link {
            state: same[0].state,
            chance: same.iter().map(|link| link.chance).sum(),
        }));
        self.bounds.push(self.all.len() as u32);
        row.clear();
    }

    /// The same links, listed by where they lead and naming where they come from: a counting sort.
    pub fn transposed(&self) -> Self {
        let mut bounds = vec![0; self.bounds.len()];
        self.all.iter().for_each(|link| bounds[link.state as usize] += 1);
        for state in 1..bounds.len() {
            bounds[state] += bounds[state - 1];
        }
        // Each bound now marks the end of its row, and moves to the start as the row fills.
        let mut all = vec![Link::default(); self.all.len()];
        for from in (0..bounds.len() - 1).rev() {
            for &Link { state, chance } in self.row(from) {
                bounds[state as usize] -= 1;
                all[bounds[state as usize] as usize] = Link { state: from as u32, chance };
            }
        }
        Self { bounds, all }
    }
}
