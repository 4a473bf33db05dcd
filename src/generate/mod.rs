//! Seeded boards.
