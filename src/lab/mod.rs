//! Textbook searches.
