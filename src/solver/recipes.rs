//! The solver's patterns.

use super::pattern::Recipe;

const SIZES: [[u8; 6]; 2] = [[3, 3, 3, 3, 0, 0], [3, 3, 0, 0, 0, 0]];
const OTHER: [[u8; 6]; 2] = [SIZES[1], SIZES[0]];
const A: [u8; 25] =
    [0, 7, 11, 4, 13, 20, 17, 24, 1, 8, 10, 3, 6, 14, 5, 2, 16, 9, 18, 15, 22, 19, 21, 23, 12];
const B: [u8; 25] =
    [0, 2, 4, 6, 8, 10, 14, 16, 18, 20, 22, 24, 12, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23];

/// For the standard goal. Each is read twice.
pub const STANDARD: [Recipe; 2] = [Recipe { order: A, sizes: SIZES }, Recipe { order: B, sizes: SIZES }];

/// For every other goal.
pub const GENERAL: [Recipe; 4] =
    [STANDARD[0], STANDARD[1], Recipe { order: A, sizes: OTHER }, Recipe { order: B, sizes: OTHER }];
