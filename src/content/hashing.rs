use std::hash::{Hash, Hasher};

use rustc_stable_hash::{FromStableHash, SipHasher128Hash, StableSipHasher128};

struct LowHalf(u64);

impl FromStableHash for LowHalf {
    type Hash = SipHasher128Hash;

    fn from(SipHasher128Hash([low, _]): SipHasher128Hash) -> Self {
        Self(low)
    }
}

/// Tells values apart within one release. A new field or compiler changes it, so nothing that is
/// stored or seeded may depend on it.
pub(crate) fn fingerprint(value: &impl Hash) -> u64 {
    let mut hasher = StableSipHasher128::new();
    value.hash(&mut hasher);
    hasher.finish::<LowHalf>().0
}

/// A hash of these bytes in a row, which is the same in every release and on every platform.
pub(crate) fn hash_bytes(parts: &[&[u8]]) -> u64 {
    let mut hasher = StableSipHasher128::new();
    parts.iter().for_each(|part| hasher.write(part));
    hasher.finish::<LowHalf>().0
}

/// Hashes as a list of them does on a 64-bit machine. The list itself gives its raw bytes, which differ on others.
pub(crate) struct Indices<'a>(pub &'a [usize]);

impl Hash for Indices<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.0.len()].iter().chain(self.0).for_each(|index| index.hash(state));
    }
}

#[test]
fn indices_hash_as_64_bit_numbers() {
    assert_eq!(fingerprint(&Indices(&[1, 300, 70_000])), fingerprint(&[1_u64, 300, 70_000].as_slice()));
}

/// The same text for good. Each is kept once, so this is for texts of which there are few.
pub(crate) fn interned(text: &str) -> &'static str {
    static KEPT: std::sync::Mutex<std::collections::BTreeSet<&str>> =
        std::sync::Mutex::new(std::collections::BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    kept.get(text).copied().unwrap_or_else(|| {
        let text = &*String::from(text).leak();
        kept.insert(text);
        text
    })
}
