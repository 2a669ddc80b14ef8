//! Which days' seeds the player has seen, so that a daily run knows a first try.

use chrono::NaiveDate;

use crate::{
    content::{Id, PackAddress},
    save::Save,
};

/// A run that is given up leaves no record, so a try is kept with what the player has met.
pub fn mark(seed: u64) -> Id {
    format!("daily {seed}").into()
}

/// Any run of the campaign on a day's seed shows that day's floors, even one that was typed in ahead of the day.
pub fn note(save: &mut Save) {
    let seed = save.state.seed;
    if save.address == PackAddress::Campaign && NaiveDate::parse_from_str(&seed.to_string(), "%Y%m%d").is_ok() {
        save.met.insert(mark(seed));
    }
}
