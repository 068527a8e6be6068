mod cards;
mod deck;
mod flow;
mod legend;
pub mod pages;

use super::BODY;
