//! Confirms that a step follows from what it cites. It knows the rules and no technique: it supposes the opposite of
//! each conclusion, and shows that the cited cages and lines then cannot all be filled.

use std::collections::HashSet;

use calcudoku::{ExplainedStep, PuzzleInfo};

use super::referee;

/// Bit d is digit d.
type Domains = Vec<u16>;

pub struct Checker<'a> {
    puzzle: &'a PuzzleInfo,
    fillings: Vec<Vec<Vec<i64>>>,
    pub grid: Vec<u8>,
    candidates: Domains,
}

impl<'a> Checker<'a> {
    pub fn new(puzzle: &'a PuzzleInfo) -> Self {
        let (size, squares) = (puzzle.size, (puzzle.size * puzzle.size) as usize);
        let fillings = puzzle.cages.iter().map(|cage| referee::fillings(size, cage, &|_| (1..=size.into()).collect()));
        Self {
            puzzle,
            fillings: fillings.collect(),
            grid: vec![b'0'; squares],
            candidates: vec![every_digit(size); squares],
        }
    }

    pub fn follows(&self, step: &ExplainedStep) -> bool {
        let is_cited = |square: usize| step.candidates.iter().any(|cited| cited.square as usize == square);
        let known = |square| {
            if self.grid[square] != b'0' || is_cited(square) {
                self.candidates[square]
            } else {
                every_digit(self.puzzle.size)
            }
        };
        let domains: Domains = (0..self.grid.len()).map(known).collect();
        let cited = |square| {
            step.candidates.iter().filter(|c| c.square as usize == square).map(|c| 1_u16 << c.digit).sum::<u16>()
        };
        let cites_truly =
            (0..self.grid.len()).all(|square| !is_cited(square) || cited(square) == self.candidates[square]);

        let size = self.puzzle.size as usize;
        let row = |&row: &i32| (0..size).map(|column| row as usize * size + column).collect();
        let column = |&column: &i32| (0..size).map(|row| row * size + column as usize).collect();
        let cages =
            self.puzzle.cages.iter().zip(&self.fillings).filter(|(cage, _)| step.cages.contains(&cage.squares[0]));
        let rules = Rules {
            lines: step.rows.iter().map(row).chain(step.columns.iter().map(column)).collect(),
            cages: cages
                .map(|(cage, fillings)| (cage.squares.iter().map(|&at| at as usize).collect(), &fillings[..]))
                .collect(),
        };
        let placings = step.places.iter().map(|place| (place.square as usize, !(1 << place.digit)));
        let mut opposites =
            placings.chain(step.removes.iter().map(|removal| (removal.square as usize, 1 << removal.digit)));
        let is_refuted = |(square, opposite): (usize, u16)| {
            let mut supposed = domains.clone();
            supposed[square] &= opposite;
            !rules.can_be_met(supposed)
        };
        let is_news =
            step.removes.iter().all(|removal| self.candidates[removal.square as usize] >> removal.digit & 1 == 1);
        cites_truly && is_news && step.places.len() + step.removes.len() > 0 && opposites.all(is_refuted)
    }

    pub fn apply(&mut self, step: &ExplainedStep) {
        for removal in &step.removes {
            self.candidates[removal.square as usize] &= !(1 << removal.digit);
        }
        for place in &step.places {
            for (square, candidates) in (0..).zip(&mut self.candidates) {
                if referee::share_a_line(self.puzzle.size, square, place.square) {
                    *candidates &= !(1 << place.digit);
                }
            }
            self.candidates[place.square as usize] = 1 << place.digit;
            self.grid[place.square as usize] = b'0' + place.digit as u8;
        }
    }
}

fn every_digit(size: i32) -> u16 {
    (2 << size) - 2
}

struct Rules<'a> {
    lines: Vec<Vec<usize>>,
    cages: Vec<(Vec<usize>, &'a [Vec<i64>])>,
}

fn fitting<'a>(
    squares: &'a [usize],
    fillings: &'a [Vec<i64>],
    domains: &'a Domains,
) -> impl Iterator<Item = &'a Vec<i64>> {
    fillings.iter().filter(|digits| squares.iter().zip(*digits).all(|(&at, digit)| domains[at] >> digit & 1 == 1))
}

impl Rules<'_> {
    fn can_be_met(&self, mut domains: Domains) -> bool {
        if !self.narrow(&mut domains) {
            return false;
        }
        if self.lines.len() <= 2 {
            return self.fills_the_lines(&domains);
        }
        if !self.can_add_up(&domains)
            || !(1..=self.lines[0].len()).all(|digit| self.has_room_for(1 << digit, &domains, &[]))
        {
            return false;
        }
        self.search(domains)
    }

    fn search(&self, mut domains: Domains) -> bool {
        if !self.narrow(&mut domains) {
            return false;
        }
        let involved = self.lines.iter().chain(self.cages.iter().map(|(squares, _)| squares)).flatten();
        let open = involved.filter(|&&at| domains[at].count_ones() > 1).min_by_key(|&&at| domains[at].count_ones());
        open.is_none_or(|&at| {
            (1..=9).filter(|digit| domains[at] >> digit & 1 == 1).any(|digit| {
                let mut tried = domains.clone();
                tried[at] = 1 << digit;
                self.search(tried)
            })
        })
    }

    /// Whether each line can be given this one digit, with those `chosen` so far.
    fn has_room_for(&self, bit: u16, domains: &Domains, chosen: &[usize]) -> bool {
        let has_it = |line: &&Vec<usize>| line.iter().any(|at| chosen.contains(at));
        let is_free =
            |at: &&usize| domains[**at] & bit != 0 && !self.lines.iter().filter(has_it).any(|line| line.contains(at));
        let neediest =
            self.lines.iter().filter(|line| !has_it(line)).min_by_key(|line| line.iter().filter(is_free).count());
        neediest.is_none_or(|line| {
            line.iter().filter(is_free).any(|&at| self.has_room_for(bit, domains, &[chosen, &[at]].concat()))
        })
    }

    /// Whether the lines can come to their total, counting a square once for each line through it.
    fn can_add_up(&self, domains: &Domains) -> bool {
        let weight = |at: usize| self.lines.iter().filter(|line| line.contains(&at)).count() as i64;
        let share = |squares: &[usize], digits: &Vec<i64>| {
            squares.iter().zip(digits).map(|(&at, digit)| weight(at) * digit).sum()
        };
        let caged = self.cages.iter().map(|(squares, fillings)| {
            fitting(squares, fillings, domains).map(|digits| share(squares, digits)).collect()
        });
        let loose = (0..domains.len()).filter(|at| !self.cages.iter().any(|(cage, _)| cage.contains(at)));
        let loose = loose
            .map(|at| (1..=9).filter(|digit| domains[at] >> digit & 1 == 1).map(|digit| weight(at) * digit).collect());
        let add = |sums: HashSet<i64>, piece: HashSet<i64>| {
            sums.iter().flat_map(|sum| piece.iter().map(move |more| sum + more)).collect()
        };
        let whole = self.lines.iter().map(|line| (1..=line.len() as i64).sum::<i64>()).sum();
        caged.chain(loose).fold(HashSet::from([0]), add).contains(&whole)
    }

    /// Returns whether anything is left.
    fn narrow(&self, domains: &mut Domains) -> bool {
        loop {
            let before = domains.clone();
            for (squares, fillings) in &self.cages {
                let mut used = vec![0; squares.len()];
                for digits in fitting(squares, fillings, domains) {
                    used.iter_mut().zip(digits).for_each(|(used, digit)| *used |= 1 << digit);
                }
                squares.iter().zip(used).for_each(|(&at, used)| domains[at] = used);
            }
            for (line, bit) in self.lines.iter().flat_map(|line| (1..=line.len()).map(move |digit| (line, 1 << digit)))
            {
                let places: Vec<usize> = line.iter().copied().filter(|&at| domains[at] & bit != 0).collect();
                match (places.as_slice(), places.iter().find(|&&at| domains[at] == bit)) {
                    ([], _) => return false,
                    (&[only], _) => domains[only] = bit,
                    (_, Some(&holder)) => places.iter().filter(|&&at| at != holder).for_each(|&at| domains[at] &= !bit),
                    _ => {}
                }
            }
            if domains.contains(&0) || *domains == before {
                return !domains.contains(&0);
            }
        }
    }

    /// A search would take too long over a total, so this follows every set of digits that the lines could hold so far.
    fn fills_the_lines(&self, domains: &Domains) -> bool {
        let taken = |at: usize, digit: i64| {
            (0..)
                .zip(&self.lines)
                .filter(|(_, line)| line.contains(&at))
                .map(|(index, _)| 1_u32 << (10 * index + digit))
                .sum::<u32>()
        };
        let mut pieces: Vec<HashSet<u32>> = (self.cages.iter())
            .map(|(squares, fillings)| {
                fitting(squares, fillings, domains)
                    .map(|digits| squares.iter().zip(digits).map(|(&at, &digit)| taken(at, digit)).sum())
                    .collect()
            })
            .collect();
        let loose: HashSet<usize> = self
            .lines
            .iter()
            .flatten()
            .copied()
            .filter(|at| !self.cages.iter().any(|(cage, _)| cage.contains(at)))
            .collect();
        pieces.extend(
            loose.into_iter().map(|at| {
                (1..=9).filter(|digit| domains[at] >> digit & 1 == 1).map(|digit| taken(at, digit)).collect()
            }),
        );
        let add = |so_far: HashSet<u32>, piece: &HashSet<u32>| {
            so_far
                .iter()
                .flat_map(|used| piece.iter().filter(move |&more| used & more == 0).map(move |more| used | more))
                .collect()
        };
        !pieces.iter().fold(HashSet::from([0]), add).is_empty()
    }
}
