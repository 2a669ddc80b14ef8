//! What the spelling of a pack's own English says of it. No catalogue can know an author's names and verbs.

use crate::content::Article;

/// A name may bring its own article, and one with a capital belongs to only one. Also gives the name without it.
pub(super) fn article_of(name: &str) -> (Article, &str) {
    let (first, rest) = name.split_once(' ').unwrap_or_default();
    match &*first.to_lowercase() {
        "the" => (Article::The, rest),
        "a" => (Article::A, rest),
        "an" => (Article::An, rest),
        "some" => (Article::Some, rest),
        _ if name.starts_with(char::is_uppercase) && first.ends_with("'s") => (Article::None, name),
        _ if name.starts_with(char::is_uppercase) => (Article::The, name),
        _ => (if starts_with_a_vowel_sound(name) { Article::An } else { Article::A }, name),
    }
}

fn starts_with_a_vowel_sound(name: &str) -> bool {
    const SILENT: [&str; 9] = ["hour", "honest", "honor", "honour", "heir", "x-", "8", "11", "18"];
    const NEGATED: [&str; 4] = ["unin", "unim", "unid", "unir"];
    const AS_YOU: [&str; 16] = [
        "uni", "unan", "use", "usu", "ura", "uri", "ute", "uti", "uto", "ubi", "uk", "eu", "ewe", "one-", "one ",
        "once",
    ];
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    starts_with_any(&SILENT)
        || starts_with_any(&NEGATED)
        || (name.starts_with(|c| "aeiouàáâäæèéêëìíîïòóôöùúûü".contains(c)) && !starts_with_any(&AS_YOU))
}

/// As in `slings a stone`.
pub(super) fn third_person(phrase: &str) -> String {
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    let verb = match verb.strip_suffix('y') {
        _ if verb == "are" => "is".into(),
        _ if verb == "have" => "has".into(),
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "sh", "ch", "x", "z", "o"].iter().any(|end| verb.ends_with(end)) => format!("{verb}es"),
        _ => format!("{verb}s"),
    };
    verb + rest
}
