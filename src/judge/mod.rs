//! Answers in the contest judges' formats.
