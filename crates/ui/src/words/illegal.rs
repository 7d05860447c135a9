//! Why the rules refuse a move.

use super::InWords;

impl InWords for quayholm_rules::Illegal {
    fn in_words(&self) -> String {
        self.to_string()
    }
}
