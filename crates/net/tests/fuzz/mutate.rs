//! Small changes to sound input, which reach further into a decoder than noise does.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use serde_json::{Value, json};

const NUMBERS: [i64; 16] = [0, 1, 2, 3, 5, 6, 7, 12, 13, 19, 127, 255, 256, -1, 32767, 4_294_967_295];
const SIGNS: &[u8] = b"0123456789-.,:=[]{}\"'\n\r\t ~abfXE#\\\xC3\xFF\0";

pub fn bytes(text: &str, rng: &mut impl Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.gen_range(1..4) {
        let [at, from] = [(); 2].map(|()| rng.gen_range(0..=bytes.len()));
        let mut span = |from: usize| from..bytes.len().min(from + rng.gen_range(1..40));
        let (here, there) = (span(at), span(from));
        match rng.gen_range(0..5) {
            0 => _ = bytes.drain(here),
            1 => _ = bytes.splice(at..at, bytes[there].to_vec()),
            2 => _ = bytes.splice(at..at, NUMBERS.choose(rng).unwrap().to_string().bytes()),
            _ => _ = bytes.splice(at..here.end.min(at + 1), SIGNS.choose(rng).copied()),
        }
    }
    bytes
}

/// Makes a few changes to `value`, which leave it JSON, and mostly of the right shape. Grafts come from `donor`.
pub fn tree(mut value: Value, donor: &Value, rng: &mut impl Rng) -> Value {
    for _ in 0..rng.gen_range(1..4) {
        change(&mut value, Some(donor), rng);
    }
    value
}

/// Makes one change to `value`.
/// It walks down both trees by the same keys, so that a graft is of the kind that it replaces.
fn change(value: &mut Value, donor: Option<&Value>, rng: &mut impl Rng) {
    if let Some(donor) = donor.filter(|&donor| donor != value && rng.gen_ratio(1, 6)) {
        return *value = donor.clone();
    }
    let deeper = rng.gen_ratio(7, 8);
    match value {
        Value::Object(fields) if deeper && !fields.is_empty() => {
            let (key, field) = fields.iter_mut().choose(rng).unwrap();
            change(field, donor.and_then(|donor| donor.get(key)), rng);
        }
        Value::Array(items) if deeper && !items.is_empty() => {
            let graft = donor.and_then(Value::as_array).and_then(|items| items.choose(rng));
            change(items.choose_mut(rng).unwrap(), graft, rng);
        }
        Value::Array(items) => match (rng.gen_range(0..3), items.choose(rng).cloned()) {
            (0, Some(item)) => items.extend(std::iter::repeat_n(item, *[1, 2, 40, 300].choose(rng).unwrap())),
            (1, _) => items.shuffle(rng),
            _ => items.truncate(rng.gen_range(0..=items.len())),
        },
        Value::Object(fields) => _ = fields.keys().choose(rng).cloned().map(|key| fields.remove(&key)),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) if deeper && rng.r#gen() => {
            *value = json!(number.as_i64().unwrap_or(0).wrapping_add(rng.gen_range(-2..3)))
        }
        _ => *value = json!(NUMBERS.choose(rng)),
    }
}
