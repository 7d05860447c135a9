//! What can be known of a package without a phone to install it on.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, ensure};
use object::elf::{DT_NEEDED, PT_LOAD, SHT_DYNSYM};
use object::read::elf::{Dyn, ElfFile64, ProgramHeader};
use object::{Endianness, Object, ObjectSymbol};
use xshell::{Shell, cmd};

use super::API_LEVEL;
use super::abi::Abi;
use super::library::Library;

const MAX_BYTES: u64 = 20_000_000;
const PAGE: u64 = 16 << 10;
/// The function that the manifest tells Android to call.
const ENTRY: &str = "quayholm_on_create";

type Elf<'a> = ElfFile64<'a, Endianness>;

/// Checks the package and its library, and returns a line that sums it up.
pub(super) fn check(shell: &Shell, apk: &Path, library: &Library, abi: Abi) -> anyhow::Result<String> {
    let bytes = apk.metadata()?.len();
    ensure!(bytes <= MAX_BYTES, "the package has {bytes} bytes, and the limit is {MAX_BYTES}");
    cmd!(shell, "apksigner verify {apk}").quiet().run()?;
    cmd!(shell, "zipalign -c 4 {apk}").quiet().run()?;

    let badging = cmd!(shell, "aapt dump badging {apk}").read()?;
    let (level, code) = (format!("sdkVersion:'{API_LEVEL}'"), format!("native-code: '{}'", abi.name()));
    let facts =
        ["launchable-activity: name='android.app.NativeActivity'", "label='Quayholm' icon='res/", &code, &level];
    for fact in facts {
        ensure!(badging.contains(fact), "the manifest lacks {fact}");
    }
    check_activity(shell, apk)?;
    let place = abi.library();
    ensure!(cmd!(shell, "aapt list {apk}").read()?.lines().any(|file| file == place), "the package lacks {place}");

    let data = shell.read_binary_file(&library.path)?;
    let elf = Elf::parse(&*data)?;
    check_shape(&elf, abi)?;
    let needed = needed_libraries(&elf)?;
    let imports = check_imports(shell, &elf, &needed, &library.platform)?;
    Ok(format!(
        "{:.1} MB, signed, launchable, 16 KiB aligned; {imports} imports from {}, all public at API level {API_LEVEL}",
        bytes as f64 / 1e6,
        needed.join(", "),
    ))
}

/// Checks that the activity starts at our entry point, and takes every change of configuration itself.
fn check_activity(shell: &Shell, apk: &Path) -> anyhow::Result<()> {
    let manifest = cmd!(shell, "aapt dump xmltree {apk} AndroidManifest.xml").read()?;
    ensure!(manifest.contains(ENTRY), "the manifest does not name {ENTRY}");
    let resources = cmd!(shell, "aapt dump --values resources {apk}").read()?;
    let attribute = manifest.lines().find(|line| line.contains("android:configChanges"));
    let takes_all = attribute.and_then(|line| line.split_once("=@")).is_some_and(|(_, id)| {
        resources.lines().any(|line| line.contains(&format!("resource {id} ")) && line.contains("d=0xffffffff"))
    });
    ensure!(takes_all, "the activity does not take every change of configuration");
    Ok(())
}

fn check_shape(elf: &Elf, abi: Abi) -> anyhow::Result<()> {
    ensure!(elf.architecture() == abi.architecture(), "the library is not for {}", abi.name());
    let endian = elf.endian();
    for segment in elf.elf_program_headers().iter().filter(|segment| segment.p_type(endian) == PT_LOAD) {
        let aligned =
            segment.p_align(endian) >= PAGE && segment.p_offset(endian) % PAGE == segment.p_vaddr(endian) % PAGE;
        ensure!(aligned, "a segment of the library is not aligned to 16 KiB");
    }
    let exports = exports(elf)?;
    for entry in [ENTRY, "android_main"] {
        ensure!(exports.contains(entry), "the library does not export {entry}");
    }
    Ok(())
}

fn exports(elf: &Elf) -> anyhow::Result<BTreeSet<String>> {
    elf.dynamic_symbols().filter(|symbol| !symbol.is_undefined()).map(|symbol| Ok(symbol.name()?.to_owned())).collect()
}

fn needed_libraries(elf: &Elf) -> anyhow::Result<Vec<String>> {
    let (endian, sections) = (elf.endian(), elf.elf_section_table());
    let (entries, _) = sections.dynamic(endian, elf.data())?.context("the library has no dynamic section")?;
    let strings = sections.symbols(endian, elf.data(), SHT_DYNSYM)?.strings();
    let needed = entries.iter().filter(|entry| entry.tag32(endian) == Some(DT_NEEDED));
    needed.map(|entry| Ok(str::from_utf8(entry.string(endian, strings)?)?.to_owned())).collect()
}

/// Checks the library's imports, and returns how many are required.
/// Each must be in a library that is named as needed. A weak one may be absent, and is tested for at run time.
fn check_imports(shell: &Shell, elf: &Elf, needed: &[String], platform: &Path) -> anyhow::Result<usize> {
    let mut public = BTreeSet::new();
    for name in needed {
        let data = shell.read_binary_file(platform.join(name)).with_context(|| format!("{name} is not Android's"))?;
        public.extend(exports(&Elf::parse(&*data)?)?);
    }
    let required = elf.dynamic_symbols().filter(|symbol| symbol.is_undefined() && !symbol.is_weak());
    let required: Vec<_> = required.map(|symbol| symbol.name()).collect::<Result<_, _>>()?;
    let private: Vec<_> = required.iter().filter(|name| !public.contains(**name)).collect();
    ensure!(private.is_empty(), "no needed library has these at API level {API_LEVEL}: {private:?}");
    Ok(required.len())
}
