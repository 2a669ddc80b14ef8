//! The change from one JSON value to the next. `[new]` replaces a value, and an object changes parts of one:
//! by key or by index, with `null` for a key that is gone.

use serde_json::{Map, Value};

/// `None` if they are the same.
pub(super) fn between(old: &Value, new: &Value) -> Option<Value> {
    let whole = |value: &Value| Value::Array(vec![value.clone()]);
    let parts: Map<_, _> = match (old, new) {
        _ if old == new => return None,
        (Value::Object(old), Value::Object(new)) => {
            let gone = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
            let change = |(key, new): (&String, &Value)| {
                Some((key.clone(), old.get(key).map_or(Some(whole(new)), |old| between(old, new))?))
            };
            gone.chain(new.iter().filter_map(change)).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .enumerate()
            .filter_map(|(index, (old, new))| Some((index.to_string(), between(old, new)?)))
            .collect(),
        _ => return Some(whole(new)),
    };
    Some(parts.into())
}

/// `None` if it does not fit.
pub(super) fn apply(value: &mut Value, patch: Value) -> Option<()> {
    match patch {
        Value::Array(mut new) => *value = new.pop()?,
        Value::Object(parts) => {
            for (key, part) in parts {
                match &mut *value {
                    Value::Object(all) if part.is_null() => _ = all.remove(&key),
                    Value::Object(all) => apply(all.entry(key).or_insert(Value::Null), part)?,
                    Value::Array(all) => apply(all.get_mut(key.parse::<usize>().ok()?)?, part)?,
                    _ => return None,
                }
            }
        }
        _ => return None,
    }
    Some(())
}
