//! Building the desktop archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::File;

use flate2::Compression;
use flate2::write::GzEncoder;
use xshell::{Shell, cmd};

/// The programs in the archive. Each is a package and its binary.
const PROGRAMS: [&str; 3] = ["quayholm", "quayholm-arena", "quayholm-server"];
/// The files that are copied from the repository, and their names in the archive.
const FILES: [(&str, &str); 4] = [
    ("README.md", "README.md"),
    ("crates/xtask/src/dist/quayholm-server.service", "quayholm-server.service"),
    ("assets/art/app-icon.svg", "quayholm.svg"),
    ("crates/xtask/src/dist/quayholm.desktop", "quayholm.desktop"),
];

pub fn run(shell: &Shell) -> anyhow::Result<()> {
    crate::web::check_tools(shell)?;
    let packages: Vec<_> = PROGRAMS.iter().flat_map(|program| ["--package", program]).collect();
    // The game is built alone, so that it is the one that `cargo run` makes and takes no feature from the others.
    let (game, others) = packages.split_at(2);
    cmd!(shell, "cargo build --locked --release {game...}").run()?;
    cmd!(shell, "cargo build --locked --release {others...}").run()?;
    let target = crate::target_folder(shell)?;

    let name = format!("quayholm-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    shell.remove_path(target.join("dist"))?;
    let staged = shell.create_dir(target.join("dist").join(&name))?;
    for program in PROGRAMS {
        shell.copy_file(target.join(format!("release/{program}{EXE_SUFFIX}")), &staged)?;
    }
    for (source, copy) in FILES {
        shell.copy_file(source, staged.join(copy))?;
    }
    let docs = shell.create_dir(staged.join("docs"))?;
    for page in shell.read_dir("docs")? {
        shell.copy_file(page, &docs)?;
    }
    crate::web::build(shell, &staged.join("web"))?;
    crate::licences::write(shell, &packages, &staged)?;

    let dist = shell.create_dir("dist")?;
    for older in shell.read_dir(&dist)?.iter().filter(|path| path.to_string_lossy().ends_with(".tar.gz")) {
        shell.remove_path(older)?;
    }
    let path = dist.join(format!("{name}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, staged)?;
    archive.into_inner()?.finish()?;
    println!("dist/{name}.tar.gz: {:.1} MB", path.metadata()?.len() as f64 / 1e6);
    Ok(())
}
