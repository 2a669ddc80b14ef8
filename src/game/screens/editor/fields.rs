//! What each form asks, what it offers, and what an answer does.

use crate::{
    content::{
        Choice, Thing,
        room::{HEADERS, Takes},
    },
    editor::{Blank, Phrase, Shelf, Workbench},
    game::core::{
        authoring::studio::Studio,
        menus::editing::{EditorAction, FormField},
    },
    language::capitalised,
    presentation::meaning_name,
};

/// One entry of a form's list.
pub(super) struct Offer {
    pub label: String,
    pub picture: Option<Choice>,
    pub action: EditorAction,
}

fn header(key: &str) -> (Takes, &'static str) {
    HEADERS.iter().find(|(own, ..)| *own == key).map_or((Takes::Text, ""), |&(_, takes, about)| (takes, about))
}

fn so_far(events: &[Phrase]) -> String {
    format!("When {}", Vec::from_iter(events.iter().map(|event| &*event.label)).join(" and "))
}

/// Its title, and a sentence under that.
pub(super) fn question(field: &FormField) -> (String, String) {
    let (title, more) = match field {
        FormField::Header(key, _) => return (capitalised(key), header(key).1.into()),
        FormField::Deed(events) => return ("Then what happens?".into(), so_far(events) + ":"),
        FormField::Blank(_, phrase, _) => return (capitalised(&phrase.label), String::new()),
        FormField::Event(_) => {
            ("When does it go off?", "The list has what is painted in the level, and the cell at the cursor.")
        }
        FormField::Brush => ("Paint what?", "Type part of a name, or of what it does."),
        FormField::LevelName => ("What is the level called?", "Players see this in the menu, and as they begin."),
        FormField::Sign(_) => ("What does the sign say?", ""),
        FormField::Name(_) => {
            ("What is it called?", "Triggers and portals know it by this name. Players never see it.")
        }
        FormField::Chance(_) => ("What else may be there?", "Chance then chooses, evenly, in each run."),
        FormField::Clause(_, "x") => ("How many?", "From 1 to 99."),
        FormField::Clause(_, "for") => ("What does it cost?", "As in: 2 ink, 5 health or 3 coin"),
        FormField::Clause(_, "to") => ("Where does it lead?", "Name the cell first, if it is not listed."),
        FormField::Clause(..) => ("Choose one", ""),
    };
    (title.into(), more.into())
}

/// What is typed in it at first. `None` if typing only searches its list.
pub(super) fn text(field: &FormField, bench: &Workbench) -> Option<String> {
    Some(match field {
        FormField::Header(key, _) if matches!(header(key).0, Takes::OneOf(_) | Takes::Items | Takes::Words) => {
            return None;
        }
        FormField::Header(key, place) => {
            place.and_then(|place| bench.own().values(key).nth(place).map(String::from)).unwrap_or_default()
        }
        FormField::Sign(cell) => bench.sign_at(*cell).unwrap_or_default(),
        FormField::LevelName => bench.level_name(),
        FormField::Name(spot) => bench.likely_name(spot),
        FormField::Clause(_, "x" | "for") | FormField::Blank(_, Phrase { blank: Some(Blank::Words), .. }, _) => {
            String::new()
        }
        _ => return None,
    })
}

pub(super) fn offers(field: &FormField, studio: &Studio, search: &str) -> Vec<Offer> {
    let (bench, cursor) = (&studio.bench, studio.bench.spot(studio.cursor));
    let answer = |label: &str, text: &str| Offer {
        label: label.into(),
        picture: None,
        action: EditorAction::Answer(field.clone(), text.into()),
    };
    let plain = |all: &[&str]| Vec::from_iter(all.iter().map(|text| answer(text, text)));
    let things = |is_wanted: fn(&Thing) -> bool| {
        let all = bench
            .known
            .things()
            .into_iter()
            .filter(|(_, thing)| is_wanted(thing))
            .map(|(id, thing)| (id, Choice::certain(thing)));
        Vec::from_iter(
            all.map(|(id, it)| Offer { picture: Some(it.clone()), ..answer(&meaning_name(&it, &bench.known), &id) }),
        )
    };
    let items = || things(|thing| matches!(thing, Thing::Item(_)));
    let phrases = |all: Vec<Phrase>, events: &[Phrase], is_deed: bool| {
        Vec::from_iter(all.into_iter().map(|phrase| Offer {
            label: capitalised(&phrase.label),
            picture: phrase.about.as_ref().and_then(|spot| bench.meaning_at(spot)).cloned(),
            action: EditorAction::Say(events.into(), phrase, is_deed),
        }))
    };
    let all = match field {
        FormField::Brush => {
            let shelves =
                if search.is_empty() { &[Shelf::Ground, Shelf::Creatures, Shelf::Items][..] } else { &[Shelf::Ground] };
            let all = shelves.iter().flat_map(|&shelf| bench.palette(shelf, search));
            let label = |meaning: &Choice| meaning_name(meaning, &bench.known);
            return all
                .map(|it| Offer {
                    label: label(&it.meaning),
                    picture: Some(it.meaning.clone()),
                    action: EditorAction::Take(it),
                })
                .collect();
        }
        FormField::Header("pick", None) => {
            let glyphs = bench.glyphs(&bench.room).map_or(&[][..], |glyphs| glyphs.values());
            let (glyph, meaning) =
                (bench.glyphs(&bench.room).and_then(|it| it.get(cursor.cell)), bench.meaning_at(&cursor));
            let (count, name) = (
                glyphs.iter().filter(|own| Some(*own) == glyph).count(),
                meaning.map(|it| meaning_name(it, &bench.known)),
            );
            let offer = |kept: usize| {
                Some(answer(&format!("{kept} of the {count}: {}", name.as_ref()?), &format!("{kept} of {}", glyph?)))
            };
            (1..count.min(7)).filter_map(offer).collect()
        }
        FormField::Header(key, _) => match header(key).0 {
            Takes::OneOf(all) => plain(all),
            Takes::Items if *key == "needs" => items(),
            Takes::Items => plain(&["none"]).into_iter().chain(items()).collect(),
            Takes::Words => {
                plain(&Vec::from_iter(["none"].into_iter().chain(bench.known.definitions.words.keys().map(|id| &**id))))
            }
            Takes::Tags => plain(&Vec::from_iter(std::collections::BTreeSet::from_iter(
                bench.known.tags.iter().map(String::as_str),
            ))),
            Takes::Text | Takes::Phrases => Vec::new(),
        },
        FormField::Clause(_, "asleep") => {
            vec![answer("asleep", "asleep"), answer("awake", "awake"), answer("as the pack has it", "")]
        }
        FormField::Clause(_, "carrying") => [answer("nothing", "")].into_iter().chain(items()).collect(),
        FormField::Clause(_, "on") => {
            things(|thing| matches!(thing.bare(), Thing::Terrain(_)) && thing.ground().is_open())
        }
        FormField::Clause(_, "to") => {
            let names = std::collections::BTreeSet::from_iter(bench.names().into_iter().map(|(name, _)| name));
            plain(&Vec::from_iter(names.iter().map(|name| &**name)))
        }
        FormField::Chance(_) => things(|thing| *thing != Thing::Start),
        FormField::Event(events) => phrases(bench.events(&cursor), events, false),
        FormField::Deed(events) => {
            let more = Offer {
                label: "Wait for something else too".into(),
                picture: None,
                action: EditorAction::Ask(FormField::Event(events.clone())),
            };
            let again = (!events.contains(&Phrase::each_time())).then(|| Offer {
                label: "Let it go off each time, and not only once".into(),
                picture: None,
                action: EditorAction::Ask(FormField::Deed([&events[..], &[Phrase::each_time()]].concat())),
            });
            phrases(bench.deeds(&cursor), events, true).into_iter().chain([more]).chain(again).collect()
        }
        FormField::Blank(_, Phrase { blank: Some(Blank::Item), .. }, _) => items(),
        FormField::Blank(_, Phrase { blank: Some(Blank::Creature), .. }, _) => {
            things(|thing| matches!(thing, Thing::Monster(_) | Thing::Item(_)))
        }
        FormField::Blank(_, Phrase { blank: Some(Blank::Ground), .. }, _) => {
            things(|thing| matches!(thing, Thing::Terrain(_)))
        }
        _ => Vec::new(),
    };
    all.into_iter().filter(|offer| offer.label.to_lowercase().contains(&search.trim().to_lowercase())).collect()
}

/// Returns what is to be asked next, if anything is.
pub(super) fn answer(field: FormField, text: &str, studio: &mut Studio) -> Result<Option<FormField>, String> {
    let (bench, text) = (&mut studio.bench, text.trim());
    match field {
        FormField::Header(key, place) => {
            let mut values = Vec::from_iter(bench.own().values(key).map(String::from));
            let is_a_list = matches!(header(key).0, Takes::Items | Takes::Words) && text != "none";
            match place.and_then(|place| values.get_mut(place)) {
                Some(old) if is_a_list && !matches!(&**old, "" | "none") => *old += &format!(", {text}"),
                Some(old) => *old = text.into(),
                None => values.push(text.into()),
            }
            values.retain(|value| !value.is_empty());
            bench.change(|bench| bench.set_headers(key, &values))?;
            if is_a_list {
                studio.remark = format!("Click its {key} line to add another.");
            }
        }
        FormField::LevelName => bench.change(|bench| bench.name_level(text))?,
        FormField::Sign(cell) => bench.change(|bench| bench.write_sign(cell, text))?,
        FormField::Name(spot) => bench.change(|bench| bench.rename(&spot, text))?,
        FormField::Chance(spot) => bench.change(|bench| bench.add_chance(&spot, text))?,
        FormField::Clause(spot, keyword) => {
            let (keywords, clause) = match keyword {
                "asleep" => (vec!["asleep", "awake"], text.into()),
                _ if text.is_empty() => (vec![keyword], String::new()),
                "x" => (vec![keyword], format!("x{text}")),
                _ => (vec![keyword], format!("{keyword} {text}")),
            };
            bench.change(|bench| bench.set_clause(&spot, &keywords, &clause))?
        }
        FormField::Blank(events, event, false) => {
            return Ok(Some(FormField::Deed([events, vec![event.filled(text)]].concat())));
        }
        FormField::Blank(events, deed, true) => {
            bench.change(|bench| bench.add_trigger(&events, &deed.filled(text)))?;
            studio.remark = "The trigger is added. A blue line joins the cells that it is about.".into();
        }
        FormField::Brush | FormField::Event(_) | FormField::Deed(_) => {}
    }
    Ok(None)
}
