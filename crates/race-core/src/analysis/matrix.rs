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

    /// The rows from this one on.
    pub fn rows_from(&self, first: usize) -> impl Iterator<Item = &[Link]> {
        let bounds = self.bounds[first..].array_windows();
        bounds.map(|&[start, end]| &self.all[start as usize..end as usize])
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

    /// The rows of the states in this `order`, with each state given its new number.
    pub fn renumbered(&self, order: &[u32], numbers: &[u32]) -> Self {
        let mut matrix = Self { all: Vec::with_capacity(self.count()), ..Self::new() };
        let renumber = |&Link { state, chance }| Link { state: numbers[state as usize], chance };
        for &state in order {
            matrix.all.extend(self.row(state as usize).iter().map(renumber));
            matrix.bounds.push(matrix.count() as u32);
        }
        matrix
    }

    /// For each state, whether it can be reached through a link that does not lead forward.
    pub fn reached_by_going_back(&self) -> Vec<bool> {
        let target = |link: &Link| link.state as usize;
        let mut unexplored = Vec::new();
        for (from, links) in self.rows_from(0).enumerate() {
            unexplored.extend(links.iter().map(target).filter(|&to| to <= from));
        }
        let mut reached = vec![false; self.bounds.len() - 1];
        while let Some(state) = unexplored.pop() {
            if !std::mem::replace(&mut reached[state], true) {
                unexplored.extend(self.row(state).iter().map(target));
            }
        }
        reached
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
