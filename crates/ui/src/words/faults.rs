//! What is wrong with a map, a table or a file.

use super::InWords;

impl InWords for quayholm_rules::BadMap {
    fn in_words(&self) -> String {
        self.to_string()
    }
}

impl InWords for quayholm_rules::BadSetup {
    fn in_words(&self) -> String {
        self.to_string()
    }
}

impl InWords for quayholm_rules::MapWarning {
    fn in_words(&self) -> String {
        self.to_string()
    }
}
