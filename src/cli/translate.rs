//! `inkdelve translate`: what a translator works from.

use std::path::PathBuf;

use super::{
    failure::{Failure, print, tell},
    shared::{languages, load_pack},
};
use crate::{
    content::{Diagnostics, Library, Pack, PackAddress},
    language::{Review, name_of, told, word_name},
    presentation::{
        Voice, cutting_text, hardship_text, item_text, line_text, monster_rules, traits_text, word_names, word_text,
    },
    rules::{Craft, Line},
    run::{Run, Start},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The language, such as de or pt-BR
    tag: String,
    /// A pack, for its own text alone [default: the interface, the campaign and the shipped packs]
    pack: Option<PathBuf>,
    /// Print the rules of every monster, item, perk, word and build as they now read, to be proofread
    #[arg(long)]
    samples: bool,
}

pub(super) fn execute(Arguments { tag, pack, samples }: Arguments, library: &Library) -> Result<(), Failure> {
    if tag.parse::<unic_langid::LanguageIdentifier>().is_err() {
        return Err(Failure::Usage(format!(
            "`{}` is no language tag: write one such as de or pt-BR",
            tag.escape_debug()
        )));
    }
    let (address, languages) = (PackAddress::from_argument(pack.as_deref()), languages(library));
    let pack = load_pack(&address, library)?;
    if samples {
        languages.choose(&[languages.find(&tag).map_err(Failure::Usage)?]);
        return samples_of(pack, &address).into_iter().try_for_each(print);
    }
    let review = match address {
        PackAddress::Campaign => Review::of_language(&tag, &languages, library),
        _ => Review::of_pack(&tag, &address, library),
    };
    let others = Diagnostics::from_iter(review.faults.into_iter().filter(|fault| fault.code != "untranslated"));
    if !others.is_empty() {
        tell(others);
    }
    review.missing.into_iter().try_for_each(print)
}

/// Most sentences of the rules are put together from several messages, and can be judged only whole.
fn samples_of(pack: std::sync::Arc<Pack>, address: &PackAddress) -> Vec<String> {
    let (definitions, craft) = (&pack.definitions, Craft(&[]));
    let monsters = definitions.monsters.iter().map(|(id, kind)| {
        let rules = monster_rules(kind.side, &kind.traits, &kind.abilities, definitions);
        let cuts = kind.words.iter().map(|cutting| cutting_text(cutting, definitions));
        (name_of(id, definitions), Vec::from_iter(rules.into_iter().chain(cuts)).join(" "))
    });
    let items =
        definitions.items.iter().map(|(id, item)| (name_of(id, definitions), item_text(item, &[], definitions)));
    let perks = definitions
        .perks
        .values()
        .map(|perk| (told(&perk.name), traits_text(&perk.traits, Voice::You, &[], definitions)));
    let words = definitions.words.keys().map(|id| (word_name(id, definitions), word_text(id, craft, &pack)));
    let hardships = pack
        .hardships
        .iter()
        .zip(2..)
        .map(|(each, edition): (_, u8)| (edition.to_string(), hardship_text(each, definitions)));
    let mut all = Vec::from_iter(monsters.chain(items).chain(perks).chain(words).chain(hardships));
    if let Ok(run) = (Start { seed: Some(0), ..Start::default() }).run(pack.clone(), address).map(Run::from_save) {
        let dungeon = &run.world.resource::<crate::rules::Knowledge>().dungeon;
        for build in pack.builds.values() {
            let lines = Vec::from_iter(build.page.iter().map(|words| Line { words: words.clone(), ..Line::default() }));
            let line = |(index, line): (usize, &Line)| {
                (word_names(&line.words, " ", definitions), line_text(&lines, index, craft, dungeon))
            };
            all.extend(lines.iter().enumerate().map(line));
        }
    }
    all.into_iter().map(|(name, rules)| format!("{name}: {rules}")).collect()
}
