//! A formula as a tree, and its value.

use super::terms::{Counts, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negate,
    Floor,
    Ceil,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    OfOne(Unary),
    OfMany(Binary),
}

pub(crate) const FUNCTIONS: &[(&str, Function)] = &[
    ("min", Function::OfMany(Binary::Min)),
    ("max", Function::OfMany(Binary::Max)),
    ("floor", Function::OfOne(Unary::Floor)),
    ("ceil", Function::OfOne(Unary::Ceil)),
    ("abs", Function::OfOne(Unary::Abs)),
];

/// The limit on a formula's length also limits the depth of every recursion over it.
#[derive(Debug)]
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
            Self::Unary(operation, operand) => operation.apply(operand.value(counts)),
            Self::Binary(operation, both) => operation.apply(both[0].value(counts), both[1].value(counts)),
        }
    }
}

impl Unary {
    fn apply(self, value: f64) -> f64 {
        match self {
            Self::Negate => -value,
            Self::Floor => value.floor(),
            Self::Ceil => value.ceil(),
            Self::Abs => value.abs(),
        }
    }
}

impl Binary {
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            // `f64::min` and `f64::max` would return the other value, and hide a 0 / 0.
            Self::Min | Self::Max if left.is_nan() || right.is_nan() => f64::NAN,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}
