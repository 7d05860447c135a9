//! Compiling the game to a shared library, with the NDK where there is one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use super::API_LEVEL;
use super::abi::Abi;

const IMPORTS: &str = include_str!("../../../../mobile/imports.txt");
const EVERY_LINK: &[&str] = &[
    "--no-undefined",
    "--error-limit=0",
    "-zmax-page-size=16384",
    "-zcommon-page-size=16384",
    "-Bsymbolic",
    "--soname=libquayholm.so",
];
/// The linker's flags that define where the `unwinding` crate looks for its tables.
const UNWIND_TABLES: &[&str] = &["--defsym=__GNU_EH_FRAME_HDR=ADDR(.eh_frame_hdr)", "--defsym=__etext=etext"];

pub(super) struct Library {
    pub path: PathBuf,
    /// A folder of stand-ins for Android's libraries, which export its public API and nothing else.
    pub platform: PathBuf,
}

pub(super) fn build(shell: &Shell, work: &Path, abi: Abi) -> anyhow::Result<Library> {
    let target = abi.target();
    let (platform, features, flags): (_, &[&str], Vec<String>) = match std::env::var_os("ANDROID_NDK_HOME") {
        Some(ndk) => {
            let hosts = shell.read_dir(Path::new(&ndk).join("toolchains/llvm/prebuilt")).context("ANDROID_NDK_HOME")?;
            let tools = hosts.first().context("ANDROID_NDK_HOME holds no toolchain")?;
            let linker = format!("-Clinker={}/bin/{target}{API_LEVEL}-clang", tools.display());
            let flags = EVERY_LINK.iter().map(|flag| format!("-Clink-arg=-Wl,{flag}")).chain([linker]);
            (tools.join(format!("sysroot/usr/lib/{target}/{API_LEVEL}")), &[], flags.collect())
        }
        None => {
            let stubs = make_stubs(shell, &work.join("stubs"), target)?;
            let linker =
                ["-Clinker=rust-lld".into(), "-Clinker-flavor=ld.lld".into(), format!("-L{}", stubs.display())];
            let flags = EVERY_LINK.iter().chain(UNWIND_TABLES).map(|flag| format!("-Clink-arg={flag}")).chain(linker);
            (stubs, &["--features", "no-ndk"], flags.collect())
        }
    };
    cmd!(
        shell,
        "cargo rustc --locked --package quayholm-mobile --crate-type cdylib --target {target} --profile android
         --target-dir target/android {features...} -- {flags...}"
    )
    .run()
    .context("the library did not build; if a symbol is undefined, see mobile/imports.txt")?;
    Ok(Library {
        path: shell.current_dir().join(format!("target/android/{target}/android/libquayholm_mobile.so")),
        platform,
    })
}

/// Builds stubs of Android's libraries in `folder`, and returns its path.
/// Linking needs only the names in Android's libraries, so empty functions can stand in for them.
fn make_stubs(shell: &Shell, folder: &Path, target: &str) -> anyhow::Result<PathBuf> {
    let folder = shell.create_dir(folder)?;
    for (library, symbols) in imports(IMPORTS)? {
        let functions: String =
            symbols.iter().map(|name| format!("#[no_mangle] extern \"C\" fn {name}() {{}}\n")).collect();
        let (object, stub) = (folder.join(format!("{library}.o")), folder.join(format!("lib{library}.so")));
        let compile = cmd!(shell, "rustc - -Awarnings --target {target} --crate-type lib --emit obj -o {object}");
        compile.stdin(format!("#![no_std]\n{functions}")).quiet().run()?;
        let linker = Path::new(&cmd!(shell, "rustc --print target-libdir").read()?).with_file_name("bin/rust-lld");
        cmd!(shell, "{linker} -flavor gnu -shared -soname lib{library}.so {object} -o {stub}").quiet().run()?;
    }
    // The standard library asks for this one, and an empty archive satisfies it.
    shell.write_file(folder.join("libunwind.a"), "!<arch>\n")?;
    Ok(folder)
}

/// Reads the symbols of each library from `list`. One that is newer than our API level is refused.
fn imports(list: &str) -> anyhow::Result<BTreeMap<&str, Vec<&str>>> {
    let mut by_library = BTreeMap::<_, Vec<_>>::new();
    for line in list.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [library, level, ref symbols @ ..] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            anyhow::bail!("mobile/imports.txt: {line:?} is not a library, a level and symbols")
        };
        ensure!(
            level.parse().is_ok_and(|level: u32| level <= API_LEVEL),
            "mobile/imports.txt: {line:?} is past level {API_LEVEL}"
        );
        by_library.entry(library).or_default().extend(symbols);
    }
    Ok(by_library)
}

#[cfg(test)]
mod tests {
    use super::{IMPORTS, imports};

    #[test]
    fn our_imports_are_within_the_api_level_and_a_later_one_is_refused() {
        let ours = imports(IMPORTS).unwrap();
        // CI's Rust for Android is too old to import the last two.
        assert!(["malloc", "clock_nanosleep", "flock"].iter().all(|symbol| ours["c"].contains(symbol)));
        assert!(imports("c 28 getrandom").unwrap_err().to_string().contains("past level 26"));
    }
}
