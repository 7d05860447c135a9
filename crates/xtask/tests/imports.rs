//! The modules of `ui` and `game` import in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use petgraph::graphmap::DiGraphMap;
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// For each module that has a file, such as `crate::board::island`, the others that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// Gathers every path in a file, as it would be written from the crate's root.
struct Paths {
    module: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Paths {
    fn note(&mut self, path: impl IntoIterator<Item = String>) {
        let mut whole = self.module.clone();
        for segment in path {
            match &*segment {
                "crate" => whole.truncate(1),
                "super" => _ = whole.pop(),
                "self" => {}
                _ => whole.push(segment),
            }
        }
        self.found.push(whole);
    }

    fn note_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.note(with(&name.ident)),
            UseTree::Rename(rename) => self.note(with(&rename.ident)),
            UseTree::Glob(_) => self.note(prefix.to_vec()),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.note_tree(prefix, tree)),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()));
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        // A unit test may set up the whole crate.
        if item.ident != "tests" {
            self.module.push(item.ident.to_string());
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn imports(files: &BTreeMap<String, String>) -> Imports {
    let of_file = |(module, source): (&String, &String)| {
        let mut paths = Paths { module: module.split("::").map(Into::into).collect(), found: Vec::new() };
        paths.visit_file(&syn::parse_file(source).unwrap());
        let owner = |path: &Vec<String>| {
            (1..=path.len()).rev().map(|end| path[..end].join("::")).find(|name| files.contains_key(name))
        };
        (module.clone(), paths.found.iter().filter_map(owner).filter(|owner| owner != module).collect())
    };
    files.iter().map(of_file).collect()
}

fn imports_of(name: &str) -> Imports {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
    let read = |entry: walkdir::DirEntry| {
        let file =
            entry.path().strip_prefix(&root).ok()?.to_str()?.strip_suffix(".rs").filter(|&file| file != "main")?;
        let parts = file.split(std::path::is_separator).filter(|part| !["lib", "mod"].contains(part));
        let module: Vec<_> = ["crate"].into_iter().chain(parts).collect();
        Some((module.join("::"), std::fs::read_to_string(entry.path()).unwrap()))
    };
    imports(&walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter_map(read).collect())
}

fn circles(imports: &Imports) -> Vec<Vec<&str>> {
    let edges = imports.iter().flat_map(|(from, named)| named.iter().map(move |to| (&**from, &**to)));
    let mut groups = petgraph::algo::tarjan_scc(&DiGraphMap::<_, ()>::from_edges(edges));
    groups.retain(|group| group.len() > 1);
    groups
}

#[test]
fn no_modules_of_ui_or_game_import_each_other_in_a_circle() {
    for name in ["ui", "game"] {
        let imports = imports_of(name);
        assert!(imports["crate"].len() > 10);
        assert_eq!(circles(&imports), Vec::<Vec<&str>>::new(), "in {name}");
    }
}

#[test]
fn a_screen_is_imported_by_no_shared_module_and_no_other_screen() {
    let screen = |module: &str| Some(module.strip_prefix("crate::screens::")?.split("::").next()?.to_owned());
    for (from, named) in
        imports_of("ui").iter().filter(|(from, _)| !["crate", "crate::screens"].contains(&from.as_str()))
    {
        for to in named.iter().filter(|to| to.starts_with("crate::screens")) {
            assert!(screen(from).is_some() && screen(from) == screen(to), "{from} imports {to}");
        }
    }
}

#[test]
fn a_circle_is_found_through_a_re_export_or_a_path_in_an_expression() {
    let files = [
        ("crate", "pub use self::a::A;"),
        ("crate::a", "fn f() { super::b::g() }"),
        ("crate::b", "use crate::{A, c};"),
        ("crate::c", "pub(crate) struct C;"),
    ];
    let imports = imports(&files.map(|(module, source)| (module.to_owned(), source.to_owned())).into());
    assert_eq!(circles(&imports).iter().map(Vec::len).collect::<Vec<_>>(), [3]);
}
