//! Why a host, or what was typed for one, is refused.

use super::InWords;

impl InWords for quayholm_net::BadText {
    fn in_words(&self) -> String {
        self.to_string()
    }
}
