//! The whole app with no window or GPU, driven by injected input and judged by what it draws.

mod afterwards;
mod device;
mod flows;
mod gestures;
mod keys;
mod learning;
mod monkey;
mod player;
mod saves;
mod screen;
mod sea;
mod secrecy;
mod stage;
mod together;
mod whole_games;
