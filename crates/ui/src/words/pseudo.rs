//! The pseudo-language, which is made from English.

use std::borrow::Cow;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "àьçđéғĝĥíĵķļṃñóþǫŕšţúѵŵхýžÀБÇĐÉҒĜĤÍĴĶĻṂÑÓÞǪŔŠŢÚѴŴХÝŽ";

/// Gives each letter an accent, and makes the text 40% longer by repeating letters.
pub(super) fn stretch(text: &str) -> Cow<'_, str> {
    let mut stretched = String::new();
    let mut owed_fifths = 2;
    for plain in text.chars() {
        owed_fifths += 2;
        match PLAIN.find(plain).and_then(|place| ACCENTED.chars().nth(place)) {
            Some(accented) => {
                stretched.extend(std::iter::repeat_n(accented, 1 + owed_fifths / 5));
                owed_fifths %= 5;
            }
            None => stretched.push(plain),
        }
    }
    stretched.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_two_fifths_longer_and_has_no_english_letter() {
        let stretched = super::stretch("Move the robber, and steal one");
        assert_eq!(stretched.chars().count(), 42);
        assert!(!stretched.contains(|letter: char| letter.is_ascii_alphabetic()));
    }
}
