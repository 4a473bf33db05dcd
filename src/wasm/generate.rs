//! Generating boards.
