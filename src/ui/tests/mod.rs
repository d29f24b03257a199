//! The drawing, and what a click on it means.

mod art;
mod contrast;
mod display;
mod looks;
mod panels;
mod pictures;
mod results;
mod stress;
