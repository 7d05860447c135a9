//! The data folder: a folder for each table, and an index of which token or code leads to which.

use std::collections::{HashMap, VecDeque};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::bail;
use quayholm_net::protocol::Features;
use quayholm_net::{TableCode, Token};
use tracing::{info, warn};

use crate::table_file::TableFile;

/// The most tables that are kept. Past this many, the one that has gone unvisited for longest moves to `retired`.
const MOST_KEPT: usize = 10_000;

/// A table's number. It is random, and the only thing that the table's folder is named by.
pub(crate) type TableId = u64;

pub(crate) struct TableIndex {
    root: PathBuf,
    members: HashMap<Token, (TableId, usize)>,
    codes: HashMap<TableCode, TableId>,
    entries: HashMap<TableId, Entry>,
    uncounted: Vec<PathBuf>,
    oldest_first: VecDeque<TableId>,
    _lock: File,
}

/// What is known of a table without opening it.
pub(crate) struct Entry {
    /// The features without which a client cannot follow its game.
    pub needs: Features,
    pub is_watchable: bool,
    /// A flag that the table's own thread sets.
    pub has_ended: Arc<AtomicBool>,
}

impl TableIndex {
    /// Locks the data folder, and indexes the tables in it. A table that cannot be read is logged and left alone.
    pub fn open(root: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(root.join("tables"))?;
        let lock = File::create(root.join("host.lock"))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(std::io::Error::new(std::io::ErrorKind::ResourceBusy, "another host is using it"));
        }
        let mut index = Self {
            root: root.to_owned(),
            members: HashMap::new(),
            codes: HashMap::new(),
            entries: HashMap::new(),
            uncounted: Vec::new(),
            oldest_first: VecDeque::new(),
            _lock: lock,
        };
        let mut entries: Vec<_> = root.join("tables").read_dir()?.flatten().collect();
        entries.sort_by_cached_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
        for entry in entries {
            let Ok(id) = TableId::from_str_radix(&entry.file_name().to_string_lossy(), 16) else { continue };
            match TableFile::read(&entry.path()) {
                Ok(table_file) => {
                    index.insert(id, &table_file);
                    let was_awake = table_file.members.iter().any(|member| member.away_since.is_none());
                    index.uncounted.extend((was_awake && table_file.awaits_counting()).then(|| entry.path()));
                }
                Err(why) => warn!("a table is left out: {:?}", format!("{why:#}")),
            }
        }
        info!("restored {} tables", index.oldest_first.len());
        Ok(index)
    }

    pub fn folder(&self, id: TableId) -> PathBuf {
        self.root.join(format!("tables/{id:016x}"))
    }

    /// Returns the table that `token` opens, and which of its members it stands for.
    pub fn member(&self, token: &Token) -> Option<(TableId, usize)> {
        self.members.get(token).copied()
    }

    pub fn with_code(&self, code: &TableCode) -> Option<TableId> {
        self.codes.get(code).copied()
    }

    pub fn entry(&self, id: TableId) -> &Entry {
        &self.entries[&id]
    }

    /// Takes the folders of the rated games that were being played, and not yet counted, when the host last stopped.
    pub fn take_uncounted(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.uncounted)
    }

    pub fn enrol(&mut self, table_file: &TableFile, in_use: impl Fn(&TableId) -> bool) -> TableId {
        let oldest =
            self.oldest_first.iter().position(|id| !in_use(id)).filter(|_| self.oldest_first.len() >= MOST_KEPT);
        if let Some(retired) = oldest.and_then(|place| self.oldest_first.remove(place)) {
            self.entries.remove(&retired);
            self.codes.retain(|_, id| *id != retired);
            self.members.retain(|_, (id, _)| *id != retired);
            let retirement = self.root.join("retired");
            let moved = fs::create_dir_all(&retirement)
                .and_then(|()| fs::rename(self.folder(retired), retirement.join(format!("{retired:016x}"))));
            _ = moved.inspect_err(|why| warn!("cannot retire a table: {why}"));
        }
        let id = rand::random();
        self.insert(id, table_file);
        id
    }

    pub fn touch(&mut self, id: TableId) {
        self.oldest_first.retain(|&other| other != id);
        self.oldest_first.push_back(id);
    }

    fn insert(&mut self, id: TableId, table_file: &TableFile) {
        let (needs, has_ended) = (table_file.needs.clone(), Arc::new(table_file.ended.into()));
        self.entries.insert(id, Entry { needs, is_watchable: table_file.access.watchable, has_ended });
        self.codes.extend(table_file.code.clone().map(|code| (code, id)));
        self.oldest_first.push_back(id);
        self.members
            .extend(table_file.members.iter().enumerate().map(|(place, member)| (member.token.clone(), (id, place))));
    }
}
