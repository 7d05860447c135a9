//! What bots and the coach say.

use super::InWords;

impl InWords for quayholm_ai::Reason {
    fn in_words(&self) -> String {
        self.to_string()
    }
}

impl InWords for quayholm_ai::coach::Goal {
    fn in_words(&self) -> String {
        self.to_string()
    }
}
