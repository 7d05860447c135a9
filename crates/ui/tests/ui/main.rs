//! The whole app with no window or GPU, driven by injected input and judged by what it draws.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "the tests run where there are files")]

mod afterwards;
mod device;
mod editor;
mod flows;
mod following;
mod gestures;
mod hints;
mod invites;
mod keys;
mod knights;
mod knights_games;
mod languages;
mod learning;
mod monkey;
mod motion;
mod phases;
mod player;
mod proofreader;
mod reader;
mod rest;
mod rivals;
mod saves;
mod screen;
mod sea;
mod secrecy;
mod services;
mod stage;
mod together;
mod trading;
mod whole_games;
