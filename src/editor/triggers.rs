//! Names and other clauses of a cell, and `when` headers that are put together from lists.

use std::collections::BTreeSet;

use super::{Brush, LevelCell, Outcome, RoomId, Workbench};
use crate::{
    content::{
        Choice, Deed, Id, Side, Terrain, Thing, is_counted_as,
        room::{CLAUSES, TRIGGERS},
    },
    presentation::meaning_name,
};

/// Of the things in a level that the lists offer, and of the lines that are drawn between them.
const MOST: usize = 120;

/// What is still to be chosen for a phrase. It goes where the phrase has `_`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Blank {
    Item,
    Creature,
    Ground,
    Words,
}

/// An event or a deed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    pub label: String,
    /// As a header has it, with `#` for the name of what it is about.
    pub words: String,
    pub about: Option<LevelCell>,
    pub blank: Option<Blank>,
}

impl Phrase {
    fn of(words: &str, what: &str, about: Option<&LevelCell>, blank: Option<Blank>) -> Self {
        let label = words.replace('_', "…").replace('#', what);
        Self { label, words: words.into(), about: about.cloned(), blank }
    }

    /// Among the events of a trigger, it makes that a `whenever`.
    pub fn each_time() -> Self {
        Self { label: "each time".into(), words: String::new(), about: None, blank: None }
    }

    pub fn filled(&self, with: &str) -> Self {
        let (before, after) = self.words.split_once('_').unwrap_or((&self.words, ""));
        let words = if self.blank.is_some() { format!("{before}{with}{after}") } else { self.words.clone() };
        Self { label: self.label.replace('…', with), words, about: self.about.clone(), blank: None }
    }
}

fn name_of(meaning: &Choice) -> Option<&Id> {
    meaning.things().find_map(|thing| thing.setting()?.mark.name.as_ref())
}

fn is_barrier(thing: &Thing) -> bool {
    use Terrain::*;
    matches!(thing.ground(), Gate | OpenGate | Door | OpenDoor | LockedDoor | SecretDoor)
}

impl Workbench {
    /// The open room first. Encounters and vaults each stand alone.
    fn floors_rooms(&self) -> Vec<RoomId> {
        let others =
            self.rooms().into_iter().map(|(room, _)| room).filter(|room| *room != self.room && !self.known.has_parts);
        [self.room.clone()].into_iter().chain(others).take(MOST).collect()
    }

    fn spots_where(&self, is_wanted: impl Fn(&Thing) -> bool) -> impl Iterator<Item = LevelCell> {
        self.floors_rooms().into_iter().flat_map(move |room| {
            self.cells_where(&room, &is_wanted).into_iter().map(move |cell| LevelCell { room: room.clone(), cell })
        })
    }

    /// Every cell that has a name, with it.
    pub fn names(&self) -> Vec<(Id, LevelCell)> {
        let named = self.spots_where(|thing| thing.setting().is_some_and(|setting| setting.mark.name.is_some()));
        named.filter_map(|spot| Some((name_of(self.meaning_at(&spot)?)?.clone(), spot))).take(MOST * MOST).collect()
    }

    /// From what sets something off to what that works: by each `when`, and from a plate with no name to its gate.
    pub fn links(&self) -> Vec<(LevelCell, LevelCell)> {
        let (names, mut links) = (self.names(), Vec::new());
        let cells = |name: Option<&Id>| {
            Vec::from_iter(
                names
                    .iter()
                    .filter(|(own, _)| name.is_some_and(|name| is_counted_as(own, name)))
                    .map(|(_, spot)| spot.clone())
                    .take(8),
            )
        };
        for reaction in
            self.floors_rooms().iter().filter_map(|room| self.legend(&room.file)).flat_map(|it| &it.reactions)
        {
            for from in reaction.subjects().map(Some).flat_map(cells) {
                links.extend(reaction.deeds.iter().map(Deed::object).flat_map(cells).map(|to| (from.clone(), to)));
            }
        }
        let plain = |ground: Terrain| self.cells_where(&self.room, |thing| *thing == Thing::Terrain(ground));
        let plates = plain(Terrain::Plate);
        let gates = if plates.is_empty() { Vec::new() } else { plain(Terrain::Gate) };
        for plate in plates.into_iter().take(MOST) {
            links.extend(
                gates
                    .iter()
                    .min_by_key(|gate| gate.distance_squared(plate))
                    .map(|&gate| (self.spot(plate), self.spot(gate))),
            );
        }
        links.truncate(4 * MOST);
        links
    }

    /// What a trigger could be about, each once: what it is, where, and what the lists call it.
    fn subjects(&self, cursor: &LevelCell) -> Vec<(Thing, LevelCell, String)> {
        let is_notable = |thing: &Thing| {
            matches!(thing.bare(), Thing::Monster(_) | Thing::Item(_))
                || thing.setting().is_some_and(|setting| setting.mark.name.is_some())
                || thing.is_plate()
                || is_barrier(thing)
        };
        let (mut names, mut covered) = (BTreeSet::new(), BTreeSet::new());
        let subject = |spot: LevelCell| {
            let meaning = self.meaning_at(&spot)?;
            let thing = meaning.only().filter(|thing| **thing != Thing::Start)?;
            let is_new = !covered.contains(&(spot.room.clone(), spot.cell))
                && name_of(meaning).is_none_or(|name| names.insert(name));
            is_new.then_some(())?;
            covered.extend(self.cells_named_with(&spot).into_iter().map(|cell| (spot.room.clone(), cell)));
            let at = if name_of(meaning).is_some() {
                String::new()
            } else {
                format!(" at {}, {}", spot.cell.x, spot.cell.y)
            };
            let room =
                if spot.room == self.room { String::new() } else { format!(" in {}", self.room_name(&spot.room)) };
            Some((thing.clone(), spot, format!("the {}{at}{room}", meaning_name(meaning, &self.known))))
        };
        self.spots_where(is_notable).take(MOST).chain([cursor.clone()]).filter_map(subject).collect()
    }

    /// A wide gate has one name.
    fn cells_named_with(&self, spot: &LevelCell) -> Vec<crate::grid::Point> {
        let is_wide = self.meaning_at(spot).and_then(Choice::only).is_some_and(is_barrier);
        if is_wide { self.patch_at(spot) } else { vec![spot.cell] }
    }

    pub fn events(&self, cursor: &LevelCell) -> Vec<Phrase> {
        let mut all = Vec::new();
        for (thing, spot, what) in self.subjects(cursor) {
            let forms: &[_] = match thing.bare() {
                Thing::Monster(id) if self.known.definitions.monsters[id].side == Side::Enemy => {
                    &["# is killed", "# is hurt"]
                }
                Thing::Monster(_) => &["# is spoken to", "# is given _", "# is hurt", "# is killed"],
                Thing::Item(_) => &["# is taken"],
                _ if thing.setting().is_some_and(|it| it.mark.load.is_some()) => &["# is pressed", "# is not pressed"],
                _ if thing.is_plate() => &["# is pressed"],
                _ if thing.ground().is_open() => &["# is entered"],
                _ => &[],
            };
            all.extend(
                forms
                    .iter()
                    .map(|form| Phrase::of(form, &what, Some(&spot), form.contains('_').then_some(Blank::Item))),
            );
        }
        all.sort_by_key(|phrase| phrase.words != "# is pressed");
        let of_a_kind =
            |(thing, ..): (Thing, _, _)| match (thing.bare(), thing.setting().and_then(|it| it.mark.name.as_ref())) {
                (Thing::Monster(id), _) => Some(format!("all {id} are killed")),
                (_, Some(name)) if thing.is_plate() => Some(format!("all {name} are pressed")),
                _ => None,
            };
        let of_many = BTreeSet::from_iter(self.subjects(cursor).into_iter().filter_map(of_a_kind));
        let of_the_room = ["room is entered", "room is cleared"].into_iter().filter(|_| !self.known.has_parts);
        all.extend(
            of_the_room.map(|words| Phrase { label: format!("this {words}"), ..Phrase::of(words, "", None, None) }),
        );
        all.extend(of_many.into_iter().map(|words| Phrase {
            label: words.replace('_', " "),
            words,
            about: None,
            blank: None,
        }));
        all.push(Phrase::of("you carry _", "", None, Some(Blank::Item)));
        let typed = |(words, label): (&str, &str)| Phrase {
            label: label.into(),
            ..Phrase::of(words, "", None, Some(Blank::Words))
        };
        let marks = [("_ is set", "the mark … is set"), ("_ is not set", "the mark … is not set")];
        all.extend(
            marks
                .into_iter()
                .chain([("after _ turns", "after … turns"), ("every _ turns", "every … turns")])
                .map(typed),
        );
        all
    }

    pub fn deeds(&self, cursor: &LevelCell) -> Vec<Phrase> {
        let mut all = Vec::new();
        for (thing, spot, what) in self.subjects(cursor) {
            let forms: &[_] = match thing.bare() {
                Thing::Monster(_) => {
                    &[("# follows", None), ("# turns hostile", None), ("# turns peaceful", None), ("remove #", None)]
                }
                _ if matches!(thing.ground(), Terrain::OpenGate | Terrain::OpenDoor) => {
                    &[("shut #", None), ("open #", None)]
                }
                _ if is_barrier(&thing) => &[("open #", None), ("shut #", None)],
                _ if spot != *cursor && thing.setting().is_none() => &[],
                _ => &[("lay _ at #", Some(Blank::Ground)), ("spawn _ at #", Some(Blank::Creature))],
            };
            all.extend(forms.iter().map(|(form, blank)| Phrase::of(form, &what, Some(&spot), *blank)));
        }
        all.sort_by_key(|phrase| phrase.words != "open #");
        all.extend(
            [("say _", Blank::Words), ("give _", Blank::Item)]
                .map(|(form, blank)| Phrase::of(form, "", None, Some(blank))),
        );
        let typed = [
            ("ask _", "ask …"),
            ("goal _", "show the goal …"),
            ("set _", "set the mark …"),
            ("clear _", "clear the mark …"),
            ("count _", "add 1 to the mark …"),
            ("play _", "play the sound …"),
            ("win _", "win, with the words …"),
            ("lose _", "lose, with the words …"),
        ];
        all.extend(
            typed.map(|(words, label)| Phrase {
                label: label.into(),
                ..Phrase::of(words, "", None, Some(Blank::Words))
            }),
        );
        all.push(Phrase { label: "end this floor".into(), ..Phrase::of("descend", "", None, None) });
        all
    }

    /// Whatever it is about gets a name, if it has none.
    pub fn add_trigger(&mut self, events: &[Phrase], deed: &Phrase) -> Outcome {
        let mut written = |phrase: &Phrase| match &phrase.about {
            Some(spot) => Ok(phrase.words.replacen('#', &self.name_for(spot)?, 1)),
            None => Ok::<_, String>(phrase.words.clone()),
        };
        let key = if events.contains(&Phrase::each_time()) { "whenever" } else { "when" };
        let events = events.iter().filter(|event| !event.words.is_empty());
        let events = events.map(&mut written).collect::<Result<Vec<_>, _>>()?.join(" and ");
        let new = format!("{events}: {}", written(deed)?);
        let answers = [("answer", "Yes"), ("answer", "No")].into_iter().filter(|_| deed.words.starts_with("ask "));
        self.change_script(|lines| {
            lines.extend([(key, &*new)].into_iter().chain(answers).map(|(key, it)| (key.into(), it.into())))
        })
    }

    fn change_script(&mut self, change: impl FnOnce(&mut Vec<(String, String)>)) -> Outcome {
        let mut lines = Vec::from_iter(self.own().lines(&TRIGGERS).map(|(key, value)| (key.into(), value.into())));
        change(&mut lines);
        let new =
            self.own().with_lines(&TRIGGERS, &Vec::from_iter(lines.iter().map(|(key, value)| (&**key, &**value))))?;
        self.put_unless_faulty(&self.room.file.clone(), new)
    }

    /// A trigger, with any answers to it, or one answer. `place` counts the headers with that key.
    pub fn remove_trigger(&mut self, key: &str, place: usize) -> Outcome {
        self.change_script(|lines| {
            let Some(first) = (0..lines.len()).filter(|&line| lines[line].0 == key).nth(place) else { return };
            let answers = lines[first + 1..].iter().take_while(|(next, _)| next == "answer" && key != "answer").count();
            lines.drain(first..=first + answers);
        })
    }

    /// After the answer at this place.
    pub fn add_answer(&mut self, place: usize) -> Outcome {
        self.change_script(|lines| {
            let before = (0..lines.len()).filter(|&line| lines[line].0 == "answer").nth(place);
            before.into_iter().for_each(|line| lines.insert(line + 1, ("answer".into(), "Something else".into())));
        })
    }

    pub fn name_at(&self, spot: &LevelCell) -> Option<Id> {
        self.meaning_at(spot).and_then(name_of).cloned()
    }

    /// Its own, or one that nothing else has.
    pub fn likely_name(&self, spot: &LevelCell) -> String {
        let stem = match self.meaning_at(spot).and_then(Choice::only) {
            _ if let Some(name) = self.name_at(spot) => return name.to_string(),
            Some(thing) if matches!(thing.bare(), Thing::Monster(_) | Thing::Item(_)) => thing.id(),
            Some(thing) if thing.ground() == Terrain::Plate => "lever",
            Some(thing) if thing.ground() != Terrain::Floor => thing.ground().id(),
            _ => "spot",
        };
        // An id works as a name too, and the encounters of a floor share their names.
        let (definitions, legends) =
            (&self.known.definitions, self.documents().filter_map(|(file, _)| self.legend(file)));
        let taken =
            BTreeSet::from_iter(legends.flat_map(|legend| legend.own.values()).filter_map(name_of).map(|name| &**name));
        let is_free = |name: &String| {
            !taken.contains(&**name)
                && !definitions.monsters.contains_key(&**name)
                && !definitions.items.contains_key(&**name)
        };
        [stem.to_owned()]
            .into_iter()
            .chain((2..).map(|number| format!("{stem}_{number}")))
            .find(is_free)
            .unwrap_or_default()
    }

    fn name_for(&mut self, spot: &LevelCell) -> Result<String, String> {
        let name = self.likely_name(spot);
        if self.name_at(spot).is_some() { Ok(name) } else { self.rename(spot, &name).map(|()| name) }
    }

    /// Triggers and portals follow, unless another cell keeps the old name. An empty name takes it away.
    pub fn rename(&mut self, spot: &LevelCell, name: &str) -> Outcome {
        let (old, name) = (self.name_at(spot), name.trim().to_lowercase().replace(' ', "_"));
        self.set_clause(
            spot,
            &["named", "called"],
            &if name.is_empty() { String::new() } else { format!("named {name}") },
        )?;
        let Some(old) = old.filter(|old| !name.is_empty() && self.names().iter().all(|(other, _)| other != old)) else {
            return Ok(());
        };
        // What is said, up to the next deed, is no name.
        let renamed = |text: &str, key: &str| {
            let (mut is_answer, only_after) = (key == "answer", (key == "legend").then_some("to"));
            let (mut is_speech, mut before) = (is_answer, "");
            let mut read = 0;
            let word = |whole| {
                let word = str::trim_end_matches(whole, [' ', ':', ';', ',']);
                let is_plural = ["all", "least"].contains(&before) || before.parse::<u16>().is_ok();
                let is_named = word.eq_ignore_ascii_case(&old) || (is_plural && is_counted_as(&old, word));
                read += str::len(whole);
                let rest = &text[read..];
                let said = rest.strip_prefix("is ").map_or("", |said| said.trim_start_matches("not "));
                let is_mark = said.starts_with(char::is_numeric)
                    || ["set", "at ", "less", "more"].iter().any(|it| said.starts_with(it));
                let is_other = is_mark || ["play", "music", "set", "clear", "count"].contains(&before);
                let is_it = !is_speech && !is_other && is_named && only_after.is_none_or(|keyword| keyword == before);
                let begins_speech =
                    ["say", "says", "ask", "asks", "win", "lose"].contains(&word) || (word == "goal" && !is_it);
                let ends_answer = is_answer && (word == "(if" || whole.ends_with(':'));
                is_answer &= !ends_answer;
                (is_speech, before) = ((is_speech || begins_speech) && !ends_answer && !whole.ends_with(';'), word);
                if is_it { whole.replacen(word, &name, 1) } else { whole.into() }
            };
            String::from_iter(text.split_inclusive([' ', ':', ';', ',']).map(word))
        };
        for room in self.floors_rooms() {
            for key in TRIGGERS.into_iter().chain(["legend"]) {
                let document = self.document(&room.file);
                let values = Vec::from_iter(document.values(key).map(|text| renamed(text, key)));
                self.put(&room.file, document.with_headers(key, &values)?);
            }
        }
        Ok(())
    }

    /// Gives a cell this clause, such as `asleep`, in place of any that begins with one of the keywords.
    pub fn set_clause(&mut self, spot: &LevelCell, keywords: &[&str], clause: &str) -> Outcome {
        self.reword(spot, |old| {
            if old.contains('|') {
                return Err("This cell is left to chance. Paint one thing there first.".into());
            }
            let (mut is_dropped, mut before) = (false, "");
            let is_kept = |(place, word): &(usize, &str)| {
                let is_count = word.strip_prefix(['x', '×']).is_some_and(|rest| rest.parse::<u16>().is_ok());
                let is_argument = CLAUSES.contains(&before) && !["asleep", "awake"].contains(&before);
                if *place > 0 && !is_argument && (CLAUSES.contains(word) || (is_count && !old.contains(" carrying "))) {
                    is_dropped = keywords.contains(&if is_count { "x" } else { word });
                }
                before = CLAUSES.into_iter().find(|keyword| keyword == word && !is_argument).unwrap_or("");
                !is_dropped
            };
            let kept = old.split_whitespace().enumerate().filter(is_kept).map(|(_, word)| word);
            Ok(Vec::from_iter(kept.chain((!clause.is_empty()).then_some(clause))).join(" "))
        })
    }

    /// Lets chance put something else on a cell.
    pub fn add_chance(&mut self, spot: &LevelCell, other: &str) -> Outcome {
        self.reword(spot, |old| Ok(format!("{old} | {other}")))
    }

    /// A glyph that no other cell has is given the new meaning. Otherwise the cell gets another glyph.
    fn reword(&mut self, spot: &LevelCell, change: impl FnOnce(&str) -> Result<String, String>) -> Outcome {
        let old = self
            .brush_at(spot)
            .filter(|brush| !brush.text.is_empty())
            .ok_or("Paint something else on this cell first.")?;
        let new: Brush = self.brush(&change(&old.text)?).map_err(|cause| crate::language::capitalised(&cause) + ".")?;
        let (document, cells) = (self.document(&spot.room.file), self.cells_named_with(spot));
        let uses = self
            .glyphs(&spot.room)
            .map_or(0, |glyphs| glyphs.values().iter().filter(|it| Some(**it) == old.glyph).count());
        let own = document.legend_entries().map(|(glyph, ..)| glyph).find(|glyph| Some(*glyph) == old.glyph);
        match own.filter(|_| uses == cells.len() && document.room_count() == 1) {
            Some(glyph) => document.defining(glyph, &new.text).map(|new| self.put(&spot.room.file, new)),
            None => {
                let glyph = self.glyph_for(&spot.room, &new)?;
                self.put_glyphs(&spot.room, cells.into_iter().map(|at| (at, glyph)))
            }
        }
    }
}
