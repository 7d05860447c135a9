//! Drawing a board, from the entities of the game on the table or from a game that is not.

pub(crate) mod animation;
mod changes;
mod entities;
mod geometry;
mod island;
mod pieces;
mod preview;
mod signs;
mod source;
mod zoom;

pub(crate) use self::changes::{JustChanged, PutDown};
pub(crate) use self::entities::BoardEntities;
pub(crate) use self::geometry::{BoardTransform, HARBOUR_RADIUS, Located, Piece, hex_under};
pub(crate) use self::island::{DETAIL, draw_badge, draw_island, draw_piers, draw_signs, draw_token, token_disc};
pub(crate) use self::pieces::{draw_buildings, draw_links};
pub(crate) use self::preview::draw_thumbnail;
pub(crate) use self::signs::Sign;
pub(crate) use self::source::{BoardSource, PieceLook, TileLook, Trim};
pub(crate) use self::zoom::Zoom;
