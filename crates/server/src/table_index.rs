//! The data folder: a folder for each table, and an index of whose token opens which.

use std::collections::{HashMap, VecDeque};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::bail;
use quayholm_net::Token;
use quayholm_net::protocol::Features;
use tracing::{info, warn};

use crate::table_file::TableFile;

/// The most tables that are kept. Past this many, the one that has gone unvisited for longest moves to `retired`.
const MOST_KEPT: usize = 10_000;

/// A table's number. It is random, and the only thing that the table's folder is named by.
pub(crate) type TableId = u64;

pub(crate) struct TableIndex {
    root: PathBuf,
    members: HashMap<Token, (TableId, usize)>,
    needs: HashMap<TableId, Features>,
    oldest_first: VecDeque<TableId>,
    _lock: File,
}

impl TableIndex {
    /// Locks the data folder, and indexes the tables in it. A table that cannot be read is logged and left alone.
    pub fn open(root: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(root.join("tables"))?;
        let lock = File::create(root.join("host.lock"))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another host is using it");
        }
        let mut index = Self {
            root: root.to_owned(),
            members: HashMap::new(),
            needs: HashMap::new(),
            oldest_first: VecDeque::new(),
            _lock: lock,
        };
        let mut entries: Vec<_> = root.join("tables").read_dir()?.flatten().collect();
        entries.sort_by_cached_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
        for entry in entries {
            let Ok(id) = TableId::from_str_radix(&entry.file_name().to_string_lossy(), 16) else { continue };
            match TableFile::read(&entry.path()) {
                Ok(table_file) => index.insert(id, &table_file),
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

    /// Returns the features without which a client cannot follow a table's game.
    pub fn needs(&self, id: TableId) -> Features {
        self.needs.get(&id).cloned().unwrap_or_default()
    }

    pub fn enrol(&mut self, table_file: &TableFile, in_use: impl Fn(&TableId) -> bool) -> TableId {
        let oldest =
            self.oldest_first.iter().position(|id| !in_use(id)).filter(|_| self.oldest_first.len() >= MOST_KEPT);
        if let Some(retired) = oldest.and_then(|place| self.oldest_first.remove(place)) {
            self.needs.remove(&retired);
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
        self.needs.insert(id, table_file.needs.clone());
        self.oldest_first.push_back(id);
        self.members
            .extend(table_file.members.iter().enumerate().map(|(place, member)| (member.token.clone(), (id, place))));
    }
}
