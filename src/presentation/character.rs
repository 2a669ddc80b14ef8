//! The player's numbers and traits, each with where it comes from, and how other gear would change them.

use super::{
    phrases::{Voice, explained},
    traits::number_name,
    traits_text,
};
use crate::{
    content::{Item, Trait, total},
    language::{capitalised, commas, name_of, noun, proper_noun, told},
    rules::Knowledge,
};

/// The class first, then gear, perks and loans.
fn sources(known: &Knowledge) -> Vec<(String, Vec<Trait>)> {
    let (player, definitions) = (&known.player, known.definitions());
    let class = &definitions.classes[&player.kind.0];
    let gear = player.inventory.iter().filter(|(_, held)| held.worn);
    let gear = gear.map(|(_, held)| (capitalised(&name_of(&held.id, definitions)), traits_of(held, known)));
    let perks = player.growth.perks.iter().map(|(id, &rank)| {
        let (perk, times) = (&definitions.perks[id], if rank > 1 { format!(" ×{rank}") } else { String::new() });
        (told(&perk.name) + &times, vec![&perk.traits[..]; rank.into()].concat())
    });
    let lent = Vec::from_iter(player.powers.alterations.lent_traits.iter().map(|(lent, _)| lent.clone()));
    let own = [(proper_noun(&class.name).text(), class.traits.clone())].into_iter();
    let mut all = Vec::from_iter(own.chain(gear).chain(perks).chain([(t!("character-for-now").into(), lent)]));
    all.iter_mut().for_each(|(_, traits)| traits.retain(|each| player.powers.traits.contains(each)));
    all
}

fn traits_of(gear: &Item, known: &Knowledge) -> Vec<Trait> {
    let item = &known.definitions().items[&gear.id];
    item.traits.iter().cloned().chain(item.worn.filter(|_| gear.honed > 0).map(|wear| wear.honed(gear.honed))).collect()
}

fn numbers(traits: &[Trait]) -> [i32; 3] {
    [total!(traits, Health), total!(traits, Power), total!(traits, Defense)]
}

fn is_number(each: &Trait) -> bool {
    matches!(each, Trait::Health(_) | Trait::Power(_) | Trait::Defense(_))
}

/// Rows of a heading and its explanation: the three numbers, and then all else that each source gives.
pub(crate) fn character_sheet(known: &Knowledge) -> Vec<(String, String)> {
    let (sources, fighter, definitions) = (sources(known), known.player.fighter, known.definitions());
    let bare = definitions.classes[&known.player.kind.0].stats_with(&[]);
    let sums = [(fighter.max_hp, bare.hp), (fighter.power, bare.power), (fighter.defense, bare.defense)];
    let number = |(index, (sum, base)): (usize, (i32, i32))| {
        let parts = sources.iter().map(|(name, traits)| (name, numbers(traits)[index])).filter(|(_, part)| *part != 0);
        let parts = [format!("{base} {}", sources[0].0)]
            .into_iter()
            .chain(parts.map(|(name, part)| format!("{part:+} {name}")));
        (format!("{} {sum}", capitalised(&number_name(index).text())), commas(parts).text())
    };
    let rules = sources.iter().filter_map(|(name, traits)| {
        let rest = Vec::from_iter(traits.iter().filter(|each| !is_number(each)).cloned());
        (!rest.is_empty())
            .then(|| (name.clone(), traits_text(&rest, Voice::You, &known.player.powers.traits, definitions)))
    });
    sums.into_iter().enumerate().map(number).chain(rules).collect()
}

/// What putting a piece of gear on would change. `None` for what is worn, or is no gear.
pub(crate) fn comparison_text(gear: &Item, known: &Knowledge) -> Option<String> {
    let (definitions, player) = (known.definitions(), &known.player);
    definitions.items[&gear.id].worn.filter(|_| !gear.worn)?;
    let rival = player.inventory.rival(&gear.id, definitions).and_then(|slot| player.inventory.get(slot));
    let (old, new) = (rival.map_or(Vec::new(), |rival| traits_of(rival, known)), traits_of(gear, known));
    let now = [player.fighter.max_hp, player.fighter.power, player.fighter.defense];
    let changes = (0..3).map(|index| (index, numbers(&new)[index] - numbers(&old)[index])).filter(|(_, by)| *by != 0);
    let changes = changes
        .map(|(index, by)| format!("{} {} → {}", number_name(index).text(), now[index], (now[index] + by).max(0)));
    let changes =
        Some(commas(changes).text()).filter(|text| !text.is_empty()).unwrap_or(t!("character-same-numbers").into());
    let lost = Vec::from_iter(old.into_iter().filter(|each| !is_number(each) && !new.contains(each)));
    let lost = (!lost.is_empty()).then(|| {
        " ".to_owned() + &t!("character-you-would-lose", rules = traits_text(&lost, Voice::You, &[], definitions))
    });
    let place = rival
        .map_or(t!("character-put-on").into(), |rival| t!("character-in-place", name = noun(&rival.id, definitions)));
    Some(explained(place, changes) + &lost.unwrap_or_default())
}
