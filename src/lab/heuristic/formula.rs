//! A formula as a tree, and its value.

use super::terms::{Counts, Term};

pub(crate) type Unary = fn(f64) -> f64;
pub(crate) type Binary = fn(f64, f64) -> f64;

#[derive(Clone, Copy)]
pub(crate) enum Function {
    OfOne(Unary),
    OfMany(Binary),
}

pub(crate) const FUNCTIONS: &[(&str, Function)] = &[
    ("min", Function::OfMany(f64::min)),
    ("max", Function::OfMany(f64::max)),
    ("floor", Function::OfOne(f64::floor)),
    ("ceil", Function::OfOne(f64::ceil)),
    ("abs", Function::OfOne(f64::abs)),
];

/// The limit on a formula's length also limits the depth of every recursion over it.
pub(super) enum Formula {
    Number(f64),
    Term(Term),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
}

impl Formula {
    pub fn uses(&self, term: Term) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Term(own) => *own == term,
            Self::Unary(_, operand) => operand.uses(term),
            Self::Binary(_, operands) => operands.iter().any(|operand| operand.uses(term)),
        }
    }

    pub fn value(&self, counts: Counts) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Term(term) => counts.of(*term).into(),
            Self::Unary(operation, operand) => operation(operand.value(counts)),
            Self::Binary(operation, both) => match (both[0].value(counts), both[1].value(counts)) {
                // `f64::min` and `f64::max` would return the other value, and hide a 0 / 0.
                (left, right) if left.is_nan() || right.is_nan() => f64::NAN,
                (left, right) => operation(left, right),
            },
        }
    }
}
