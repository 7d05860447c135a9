//! `cargo xtask web`: the game for browsers, as a folder of static files.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = "crates/web/page";
const FOLDER: &str = "dist/web";
/// Each package, the module that cargo makes of it, and the name that the page knows it by.
const MODULES: [(&str, &str, &str); 2] =
    [("quayholm-web", "quayholm_web.wasm", "game"), ("quayholm-worker", "quayholm-worker.wasm", "bots")];
const MOST_BYTES_SENT: usize = 6_000_000;
/// Brotli's quality and window. The best quality would take twice as long, for little more.
const BROTLI: (u32, u32) = (10, 24);

#[derive(clap::Args)]
pub struct Arguments {
    /// Then serve it, with tables, on this machine
    #[arg(long)]
    serve: bool,
    /// More arguments for the server, as in `-- --listen 0.0.0.0:7829`
    #[arg(last = true, requires = "serve")]
    server: Vec<String>,
}

pub fn run(shell: &Shell, arguments: &Arguments) -> anyhow::Result<()> {
    check_tools(shell)?;
    let sent = build(shell, &shell.current_dir().join(FOLDER))?;
    println!("{FOLDER}: {:.2} MB over the wire", sent as f64 / 1e6);
    if arguments.serve {
        let more = &arguments.server;
        cmd!(shell, "cargo run --locked --release --package quayholm-server -- --web {FOLDER} --data-dir target/tables {more...}").run()?;
    }
    Ok(())
}

pub fn check_tools(shell: &Shell) -> anyhow::Result<()> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?;
    ensure!(shell.path_exists(libraries), "install what is missing:\n  rustup target add {TARGET}");
    Ok(())
}

/// Writes the whole site into `folder`, and returns how many bytes a first visit takes.
pub fn build(shell: &Shell, folder: &Path) -> anyhow::Result<usize> {
    let mut selection: Vec<_> = MODULES.iter().flat_map(|&(package, ..)| ["--package", package]).collect();
    selection.extend(["--target", TARGET]);
    cmd!(shell, "cargo build --locked --profile web").args(&selection).run()?;

    shell.remove_path(folder)?;
    let languages = crate::page_words::read(shell)?;
    // For link previews and search engines, which run no scripts.
    let description = languages.get("en").and_then(|english| english.get("page-description"));
    let description = description.context("English has no `page-description`")?.replace('"', "&quot;");
    let app = write_app(shell, folder, &serde_json::to_string(&languages)?)?;
    let files = shell.read_dir(folder.join(&app))?;
    let names =
        files.iter().map(|file| Ok(format!("{app}/{}", file.file_name().context("a file has no name")?.display())));
    let names = names.chain([Ok("manifest.webmanifest".into())]).collect::<anyhow::Result<Vec<_>>>()?.join(" ");
    let bytes = folder.join(&app).join("game_bg.wasm").metadata()?.len().to_string();
    let mut sent = 0;
    for name in ["index.html", "manifest.webmanifest", "offline.js"] {
        let text = shell.read_file(Path::new(PAGE).join(name))?;
        let text = text.replace("{app}", &app).replace("{bytes}", &bytes).replace("{files}", &names);
        shell.write_file(folder.join(name), text.replace("{description}", &description))?;
        sent += compress(shell, &folder.join(name))?;
    }
    for file in &files {
        sent += compress(shell, file)?;
    }
    ensure!(sent <= MOST_BYTES_SENT, "the page takes {sent} bytes to send, and the limit is {MOST_BYTES_SENT}");
    crate::licences::write(shell, &selection, folder)?;
    Ok(sent)
}

/// Writes all that the page loads into a folder that is named for its contents, and returns its path within `site`.
fn write_app(shell: &Shell, site: &Path, words_json: &str) -> anyhow::Result<String> {
    let (staged, built) =
        (shell.create_dir(site.join("app/staged"))?, crate::target_folder(shell)?.join(TARGET).join("web"));
    for (_, module, name) in MODULES {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(built.join(module)).out_name(name).web(true)?.omit_default_module_path(false);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&staged)?;
    }
    for source in shell.read_dir(Path::new(PAGE).join("app"))? {
        shell.copy_file(source, &staged)?;
    }
    shell.write_file(staged.join("languages.js"), format!("export default {words_json};\n"))?;
    for side in [192, 512] {
        shell.write_file(staged.join(format!("icon-{side}.png")), crate::icon::draw(shell, side, 1.0)?)?;
    }
    // The page's own files count too, since the hash is also the version that a browser keeps.
    let mut hash = Sha256::new();
    for file in [shell.read_dir(&staged)?, shell.read_dir(PAGE)?].concat().iter().filter(|path| path.is_file()) {
        hash.update(shell.read_binary_file(file)?);
    }
    let app = format!("app/{:.16x}", hash.finalize());
    std::fs::rename(staged, site.join(&app))?;
    Ok(app)
}

/// Writes `file`'s compressed copies beside it, and returns the size of the smaller.
fn compress(shell: &Shell, file: &Path) -> anyhow::Result<usize> {
    let (plain, copy) =
        (shell.read_binary_file(file)?, |ending: &str| PathBuf::from(format!("{}.{ending}", file.display())));
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&plain)?;
    shell.write_file(copy("gz"), gzip.finish()?)?;
    let mut brotli = brotli::CompressorWriter::new(Vec::new(), 1 << 16, BROTLI.0, BROTLI.1);
    brotli.write_all(&plain)?;
    let brotli = brotli.into_inner();
    shell.write_file(copy("br"), &brotli)?;
    Ok(brotli.len())
}
