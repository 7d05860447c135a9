//! The licences that go with a package: ours, the typeface's, and those of the libraries that are linked in.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;
use xshell::{Shell, cmd};

const FILES: [(&str, &str); 3] =
    [("LICENSE-MIT", "LICENSE-MIT"), ("LICENSE-APACHE", "LICENSE-APACHE"), ("assets/fonts/OFL.txt", "LICENSE-FONT")];

/// Writes the licences into `folder`. `selection` is cargo's arguments for what was built.
pub fn write(shell: &Shell, selection: &[&str], folder: &Path) -> anyhow::Result<()> {
    shell.write_file(folder.join("LICENSE-THIRD-PARTY"), third_parties(shell, selection)?)?;
    FILES.iter().try_for_each(|(source, copy)| Ok(shell.copy_file(source, folder.join(copy))?))
}

/// Lists each library with its terms, then each distinct text once, under the libraries that ship it.
fn third_parties(shell: &Shell, selection: &[&str]) -> anyhow::Result<String> {
    let metadata = crate::metadata(shell)?;
    let tree = cmd!(shell, "cargo tree --locked --edges normal,no-proc-macro --prefix none {selection...}").read()?;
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
