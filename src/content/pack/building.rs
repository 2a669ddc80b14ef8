//! Compiles the files of a pack, as one of its variants.

use std::{
    collections::{BTreeMap, BTreeSet},
    slice::from_ref,
    sync::{Arc, OnceLock},
};

use super::{Floor, Pack, floors::Compiler, last_depth_with_wants, manifest::CampaignFile, names};
use crate::{
    content::{Definitions, Diagnostics, Feat, Hardship, Id, Locator, Role, Sources, Tables, Trait, files::ron_file},
    grid::Point,
};

impl Pack {
    pub(super) fn build(mut sources: Sources, faults: &mut Diagnostics) -> Option<Self> {
        let definitions = Definitions::compile(&sources, faults);
        let manifest = sources.files.get(&Role::Campaign);
        let campaign = match manifest {
            Some(file) => Some(faults.note(ron_file::parse::<CampaignFile>(file))?),
            None => None,
        };
        let mut definitions = definitions?;
        let mut rules = campaign.as_ref().map(|campaign| campaign.rules.clone()).unwrap_or_default();
        let hardships = campaign.as_ref().map(|campaign| campaign.editions.clone()).unwrap_or_default();
        let variant = sources.variant;
        let in_force = variant.numbers().filter_map(|number| hardships.get(number - 2));
        in_force.for_each(|hardship| hardship.impose(&mut rules, &mut definitions));
        definitions.monsters.values_mut().for_each(|monster| monster.toughen(rules.toughness));
        let mut compiler = Compiler::new(&sources, &definitions, faults);
        let mut floors = match campaign.as_ref().zip(manifest) {
            Some((campaign, file)) => compiler.campaign(campaign, file)?,
            None => vec![compiler.drawn_floor(Role::ONLY_FOLDER, &sources.name, Tables::new())?],
        };
        let acts = campaign.as_ref().map(|campaign| campaign.acts.clone()).unwrap_or_default();
        let (last, mut homes) = (floors[floors.len() - 1].depth, BTreeMap::new());
        let winning_depth =
            variant.act.and_then(|act| acts.get(act)).map_or(last, |next| next.saturating_sub(1).max(1));
        if let Some((campaign, file)) = campaign.as_ref().zip(manifest) {
            let opening = compiler.opening(campaign, file)?;
            opening.into_iter().filter(|_| variant.skips_lessons).for_each(|opening| {
                floors.splice(..floors.partition_point(|floor| floor.depth == 1), [opening]);
            });
            if variant.has_appendix {
                let rooms = floors.iter().flat_map(|floor| floor.templates.iter().map(move |room| (room, floor.depth)));
                homes.extend(rooms.flat_map(|(room, depth)| room.monsters().map(move |id| (id.clone(), depth))));
            }
            floors.extend(compiler.appendix(campaign, variant.has_appendix, file)?);
            if !acts.is_sorted_by(|a, b| a < b) || acts.iter().any(|first| !(1..=last).contains(first)) {
                let fault = file.find(&["acts"]).error("bad-floor", "`acts` are numbers of floors, in rising order");
                faults.push(fault.help(format!("list the first floor of each, from 1 to {last}")));
                return None;
            }
        }
        // The walks of `check` take diagonal steps.
        floors.iter_mut().for_each(|floor| floor.is_scripted |= rules.four_ways);
        names::check_marks(&floors, &definitions, campaign.is_none(), faults);
        floors.retain(|floor| variant.has_appendix || floor.depth <= winning_depth);
        let mut classes = campaign.as_ref().map(|campaign| campaign.classes.clone()).unwrap_or_default();
        if let Some((campaign, file)) = campaign.as_ref().zip(manifest) {
            let mut locator = Locator::default();
            let mut require = |asked: &[Id], kind: &str, known: Vec<&Id>| {
                for id in asked.iter().filter(|id| known.binary_search(id).is_err()) {
                    faults.push(locator.unknown(file, &[id], kind, known.iter().map(|id| &***id)));
                }
            };
            require(&campaign.classes, "class", definitions.classes.keys().collect());
            require(&campaign.rules.perks, "perk", definitions.perks.keys().collect());
            for badge in campaign.badges.0.values() {
                match &badge.feat {
                    Feat::WinAs(id) => require(from_ref(id), "class", definitions.classes.keys().collect()),
                    Feat::Kill(id) | Feat::CutFrom(id) => {
                        require(from_ref(id), "monster", definitions.monsters.keys().collect())
                    }
                    Feat::WriteOnFoe(id) | Feat::WriteOnSelf(id) => {
                        require(from_ref(id), "word", definitions.words.keys().collect())
                    }
                    _ => {}
                }
            }
            for build in campaign.builds.0.values() {
                require(
                    &[build.page.concat(), build.carries.clone()].concat(),
                    "word",
                    definitions.words.keys().collect(),
                );
            }
        }
        // Those would need all the checks that definitions get.
        let is_intricate = |each: &Trait| {
            !each.on_hit().is_empty()
                || each.on_death().is_some()
                || each.knack().is_some()
                || matches!(each, Trait::Becomes(_))
        };
        if let Some(file) = manifest.filter(|_| hardships.iter().flat_map(Hardship::traits).any(is_intricate)) {
            let fault = file
                .find(&["editions"])
                .error("bad-edition", "an edition cannot add `on_hit`, `on_death`, `becomes` or `knack`");
            faults.push(fault.help("use traits such as `power(1)` or `regenerates(1)`"));
        }
        let mut rooms = floors.iter().flat_map(Floor::templates);
        if let Some(room) = rooms.find(|room| room.needs_words() && !rules.words) {
            rules.words = true;
            let cause =
                "this room has a `words`, `ink` or `lines` header or a price in ink, and its campaign has no words";
            let fault = room.locate(Point::default()).error("no-words", cause);
            faults.extend(manifest.map(|_| fault.help("add `rules: (words: true)` to campaign.ron")));
        }
        if classes.is_empty() {
            classes.push("delver".into());
            classes.retain(|id| definitions.classes.contains_key(id));
        }
        // Another variant may need what this one does not.
        let written = campaign.iter().flat_map(|it| it.entries().filter_map(|floor| floor.completed(&it.kinds.0).ok()));
        let mut used = BTreeSet::from_iter(written.flat_map(|floor| Vec::from_iter(floor.folders().map(String::from))));
        used.extend(floors[0].folders.iter().cloned());
        sources.files.retain(|role, _| role.folder().is_none_or(|folder| used.contains(folder)));
        let part = match variant.act {
            Some(act) => format!(", act {act}"),
            None => if variant.has_appendix { ", the Appendix" } else { "" }.into(),
        };
        let ending = campaign.as_ref().filter(|_| winning_depth == last && !variant.has_appendix);
        let whole_name = match &campaign {
            Some(campaign) => campaign.name.as_deref().unwrap_or(&sources.name).to_owned(),
            None => floors[0].name.clone(),
        };
        Some(Self {
            name: whole_name.clone() + &part,
            whole_name,
            description: campaign
                .as_ref()
                .filter(|_| variant.act.is_none())
                .map_or("", |campaign| &campaign.description)
                .into(),
            author: campaign.as_ref().map_or(&*floors[0].author, |campaign| &campaign.author).into(),
            victory: ending.map_or("", |campaign| &campaign.victory).into(),
            goal: ending.and_then(|campaign| campaign.goal.clone()),
            rules,
            hardships,
            badges: (campaign.as_ref().filter(|_| variant.act.is_none()))
                .map(|it| it.badges.0.clone())
                .unwrap_or_default(),
            has_opening: campaign.as_ref().is_some_and(|campaign| campaign.opening.is_some()),
            has_appendix: campaign.as_ref().is_some_and(|campaign| !campaign.appendix.is_empty()),
            acts,
            winning_depth,
            homes,
            builds: campaign.map(|campaign| campaign.builds.0).unwrap_or_default(),
            classes,
            last_depth_with_wants: last_depth_with_wants(&floors),
            definitions,
            floors,
            sources: Arc::new(sources),
            fingerprint: OnceLock::new(),
        })
    }
}
