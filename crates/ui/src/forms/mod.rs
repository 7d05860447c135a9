//! The parts of pages that several screens share.

mod expansion;
pub(crate) mod house_rules;
mod pickers;
mod rows;

pub(crate) use self::expansion::{expansion_row, title_with};
pub(crate) use self::pickers::{pick_colour, pick_controller};
pub(crate) use self::rows::{bad_file_row, draw_map_card, map_button, map_card_height, name_row};
