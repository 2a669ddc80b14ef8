use std::hash::Hash;

use rustc_stable_hash::{FromStableHash, SipHasher128Hash, StableSipHasher128};

struct LowHalf(u64);

impl FromStableHash for LowHalf {
    type Hash = SipHasher128Hash;

    fn from(SipHasher128Hash([low, _]): SipHasher128Hash) -> Self {
        Self(low)
    }
}

/// A hash that is the same on every platform and in every process.
pub(crate) fn stable_hash(value: &impl Hash) -> u64 {
    let mut hasher = StableSipHasher128::new();
    value.hash(&mut hasher);
    hasher.finish::<LowHalf>().0
}
