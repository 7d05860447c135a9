//! What can be put into a message.

use fluent_bundle::FluentArgs;

use super::catalogue::Catalogue;
use super::terms::Term;

#[derive(Default)]
pub(crate) struct Arguments(pub FluentArgs<'static>);

impl Arguments {
    pub fn with(mut self, name: &'static str, value: impl Argument) -> Self {
        value.add_to(name, &mut self);
        self
    }
}

pub(crate) trait Argument {
    fn add_to(self, name: &'static str, arguments: &mut Arguments);
}

macro_rules! numbers_are_arguments {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn add_to(self, name: &'static str, arguments: &mut Arguments) {
                arguments.0.set(name, self);
            }
        }
    )+};
}
numbers_are_arguments!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

macro_rules! texts_are_arguments {
    ($($text:ty),+) => {$(
        impl Argument for $text {
            fn add_to(self, name: &'static str, arguments: &mut Arguments) {
                arguments.0.set(name, self.to_string());
            }
        }
    )+};
}
texts_are_arguments!(&str, &String, String, char, bool);

impl<T: Into<Term>> Argument for T {
    fn add_to(self, name: &'static str, arguments: &mut Arguments) {
        let term: Term = self.into();
        for form in Catalogue::spoken().forms.iter().map(String::as_str).chain([Term::CAPITAL]) {
            arguments.0.set(format!("{name}-{form}"), term.form(form).to_owned());
        }
        arguments.0.set(format!("{name}-id"), term.id);
        arguments.0.set(name, term.words);
    }
}
