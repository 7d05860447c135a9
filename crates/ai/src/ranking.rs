//! Putting choices in order of worth.

/// Sorts `choices` by worth, the greatest first. Equals keep their order.
pub(crate) fn best_first<T>(choices: &mut [T], worth: impl Fn(&T) -> f32) {
    choices.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
}

/// Returns the `count` best of `choices`, the best first.
/// It asks for each worth once, and not at all if there is no choice.
pub(crate) fn keep_best<T>(choices: Vec<T>, count: usize, worth: impl Fn(&T) -> f32) -> Vec<T> {
    if choices.len() <= 1 {
        return choices;
    }
    let mut rated: Vec<_> = choices.into_iter().map(|choice| (worth(&choice), choice)).collect();
    best_first(&mut rated, |&(worth, _)| worth);
    rated.into_iter().take(count).map(|(_, choice)| choice).collect()
}
