//! The headless plugin, driven through its events and read through its entities.

mod brains;
mod curtain;
mod entities;
mod requests;
mod saves;
mod support;
