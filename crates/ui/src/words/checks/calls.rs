//! Finding where the source asks for a message.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};

/// The macros that take a message's id and then its arguments.
const MACROS: [&str; 2] = ["tr", "term"];

/// One request for a message.
#[derive(Debug, PartialEq)]
pub struct Call {
    pub id: String,
    pub arguments: BTreeSet<String>,
}

impl Call {
    pub fn new(id: &str, arguments: &[&str]) -> Self {
        Self { id: id.to_owned(), arguments: arguments.iter().map(|&name| name.to_owned()).collect() }
    }
}

pub fn calls_in(source: &str) -> Vec<Call> {
    calls_among(source.parse().expect("the source is Rust"))
}

fn calls_among(tokens: TokenStream) -> Vec<Call> {
    let (tokens, mut calls) = (Vec::from_iter(tokens), Vec::new());
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), bang] = &tokens[..place]
            && is(bang, '!')
            && MACROS.iter().any(|known| name == known)
        {
            calls.extend(call(&Vec::from_iter(group.stream())));
        }
        calls.extend(calls_among(group.stream()));
    }
    calls
}

/// Reads what stands between a macro's brackets. One macro that passes its id on to another is no call.
fn call(tokens: &[TokenTree]) -> Option<Call> {
    let TokenTree::Literal(id) = tokens.first()? else { return None };
    let names = tokens.windows(3).filter(|three| is(&three[0], ',') && is(&three[2], '='));
    let arguments = names.map(|three| three[1].to_string()).collect();
    Some(Call { id: id.to_string().trim_matches('"').to_owned(), arguments })
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

#[test]
fn calls_are_found_inside_each_other_but_not_in_comments_or_strings() {
    let source = r#"
        // tr!("comment")
        fn f() {
            let text = "tr!(\"string\")";
            format!("{}", words::tr!("outer", count = -g(a, b == c), item = term!("inner"),));
        }
        macro_rules! wrapper { ($id:literal) => { tr!($id) } }
    "#;
    assert_eq!(calls_in(source), [Call::new("outer", &["count", "item"]), Call::new("inner", &[])]);
}
