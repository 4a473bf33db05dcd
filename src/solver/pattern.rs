//! One pattern: a coarse view of the board, small enough to solve completely.
//!
//! A pattern splits the squares into groups, and keeps only the empty square and the number of black knights
//! in each group. Every real move is a move in that view too, so a distance there is never too high.

use super::bits::{ones, white};
use super::spend;
use crate::Board;
use crate::square::JUMPS;

/// How to make a pattern for any goal: an order of the squares, and two lists of sizes. The squares where the
/// goal has black knights are taken in that order and cut into groups by the first list, and those with white
/// knights by the second. The squares left over form one more group.
pub type Recipe = ([u8; 25], [[u8; 6]; 2]);

/// The budget for expanding one view.
const VIEW_COST: u64 = 2;

const UNSEEN: u8 = u8::MAX;

/// A view waiting to be expanded.
#[derive(Clone, Copy)]
struct View {
    /// Four bits for each group's black knights.
    counts: u64,
    /// The sum of their weights.
    sum: u32,
    empty: u8,
}

pub struct Pattern {
    /// A board's place in `moves` is its empty square plus the weights of its black knights' squares.
    pub weights: [u32; 25],
    pub moves: Vec<u8>,
    groups: [u8; 25],
    sizes: [u8; 16],
    /// The views at `depth` that are still to be expanded, and those found one move deeper.
    layers: [Vec<View>; 2],
    depth: u8,
}

impl Pattern {
    /// A pattern that knows only the goal so far.
    pub fn new(&(order, group_sizes): &Recipe, goal: Board) -> Self {
        // Group 0 is the rest. Its count follows from the others, so it has no weight.
        let (mut groups, mut sizes, mut weights) = ([0; 25], [0; 16], [0; 25]);
        let (mut group, mut weight) = (0, 25);
        sizes[0] = 25;
        for (knights, cuts) in [goal.black(), white(goal)].into_iter().zip(group_sizes) {
            let mut squares = order.iter().filter(|&&square| knights >> square & 1 == 1);
            for size in cuts {
                group += 1;
                for &square in squares.by_ref().take(size.into()) {
                    (groups[usize::from(square)], weights[usize::from(square)]) = (group, weight);
                    sizes[usize::from(group)] += 1;
                    sizes[0] -= 1;
                }
                weight *= u32::from(sizes[usize::from(group)]) + 1;
            }
        }
        let mut view = View { counts: 0, sum: 0, empty: goal.empty().index() as u8 };
        for square in ones(goal.black()) {
            view.counts += 1 << (4 * groups[square]);
            view.sum += weights[square];
        }
        let mut moves = vec![UNSEEN; weight as usize];
        moves[view.sum as usize + goal.empty().index()] = 0;
        Self { weights, moves, groups, sizes, layers: [vec![view], Vec::new()], depth: 0 }
    }

    /// Goes on with the breadth-first search from the goal, and tells whether it has ended.
    pub fn build(&mut self, budget: &mut u64) -> bool {
        while *budget > 0 {
            if let Some(view) = self.layers[0].pop() {
                spend(budget, VIEW_COST);
                self.expand(view);
            } else if self.layers[1].is_empty() {
                self.layers = Default::default();
                return true;
            } else {
                self.layers.swap(0, 1);
                self.depth += 1;
            }
        }
        false
    }

    #[inline(never)]
    fn expand(&mut self, view: View) {
        let to = usize::from(view.empty);
        for from in ones(JUMPS[to]) {
            let (group, empty) = (self.groups[from], from as u8);
            let black = (view.counts >> (4 * group) & 15) as u8;
            let knights = self.sizes[usize::from(group % 16)] - u8::from(group == self.groups[to]);
            if black < knights {
                self.reach(View { empty, ..view });
            }
            if black > 0 {
                let counts = view.counts + (1 << (4 * self.groups[to])) - (1 << (4 * group));
                self.reach(View { counts, sum: view.sum + self.weights[to] - self.weights[from], empty });
            }
        }
    }

    #[inline(always)]
    fn reach(&mut self, view: View) {
        let moves = &mut self.moves[view.sum as usize + usize::from(view.empty)];
        if *moves == UNSEEN {
            *moves = self.depth + 1;
            self.layers[1].push(view);
        }
    }
}
