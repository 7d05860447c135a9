//! Putting data into words.

/// Something that another crate reports as data, and that is put into the reader's words here.
pub(crate) trait InWords {
    fn in_words(&self) -> String;
}

impl<T: InWords + ?Sized> InWords for &T {
    fn in_words(&self) -> String {
        (*self).in_words()
    }
}

impl InWords for str {
    fn in_words(&self) -> String {
        self.to_owned()
    }
}

impl InWords for String {
    fn in_words(&self) -> String {
        self.clone()
    }
}
