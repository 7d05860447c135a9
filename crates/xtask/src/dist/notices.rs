//! The licences of the libraries that are linked into the programs.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;
use serde_json::Value;
use xshell::{Shell, cmd};

/// Each library with its terms, then each distinct text once, under the libraries that ship it.
pub(super) fn gather(shell: &Shell, packages: &[&str], metadata: &Value) -> anyhow::Result<String> {
    let tree = cmd!(shell, "cargo tree --locked --edges normal,no-proc-macro --prefix none {packages...}").read()?;
    let (mut notices, mut texts) =
        (String::from("Quayholm is built with these libraries.\n\n"), BTreeMap::<_, Vec<_>>::new());
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !tree.lines().any(|line| line == title) {
            continue;
        }
        notices += &format!("{title}: {}\n", field("license"));
        for file in shell.read_dir(Path::new(field("manifest_path")).with_file_name(""))? {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if file.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) {
                let text = String::from_utf8_lossy(&shell.read_binary_file(file)?).trim().to_owned();
                texts.entry(text).or_default().push(title.clone());
            }
        }
    }
    notices.extend(texts.iter().map(|(text, titles)| format!("\n======== {}\n\n{text}\n", titles.join(", "))));
    Ok(notices)
}
