//! What a win must do without.

use std::collections::BTreeSet;

use crate::{
    content::{Circumstance, Deed, Fact, Id, Pack, Price, RunEnding, Terrain, did_you_mean, printable},
    rules::{ActKind, CellChange, Command, Dungeon, Event, Foresight, Fork, Knowledge, Status, Supply},
};

/// Terrain that is used by walking into it.
const WORKED: [Terrain; 3] = [Terrain::Boulder, Terrain::SecretDoor, Terrain::Portal];

#[derive(Clone, Default)]
pub(crate) struct Without {
    /// Items, words, names and such terrain.
    ids: Vec<Id>,
    /// It does without any more turns than these.
    pub most_turns: Option<u64>,
    /// Those of the items that a trigger asks the player to carry, so that holding one is using it.
    carried: Vec<Id>,
    /// Words that the ending must have. With none it is any win, and with `None` any way off the floor.
    pub ending: Option<String>,
    /// For the tests that hold the shortcut against the real rules.
    #[cfg(test)]
    pub takes_no_shortcut: bool,
}

impl Without {
    pub fn of(written: &[String], pack: &Pack) -> Result<Self, String> {
        let reactions = pack.floors.iter().flat_map(|floor| floor.reactions.iter());
        let told = reactions
            .flat_map(|it| it.all_facts().filter_map(Fact::subject).chain(it.marks_changed().map(|(mark, _)| mark)));
        let settings = pack.floors.iter().flat_map(|floor| floor.templates()).flat_map(|room| room.settings());
        let names = told.chain(settings.filter_map(|setting| setting.mark.name.as_ref()));
        let ids = pack.definitions.items.keys().chain(pack.definitions.words.keys().filter(|_| pack.rules.words));
        let known = BTreeSet::from_iter(names.chain(ids).map(|id| &**id).chain(WORKED.map(Terrain::id)));
        let find = |id: &String| {
            known.iter().find(|known| known.eq_ignore_ascii_case(id)).map(|&id| id.into()).ok_or_else(|| {
                format!(
                    "there is no item, word, name or mark `{}`: {}",
                    printable(id),
                    did_you_mean(id, known.iter().copied())
                )
            })
        };
        let ids: Vec<Id> = written.iter().map(find).collect::<Result<_, _>>()?;
        let needs = pack.floors.iter().flat_map(|floor| floor.reactions.iter()).flat_map(|it| &it.needs);
        let carried = needs.filter_map(|need| match &need.state {
            Circumstance::Carried(id, _) if !need.is_negated && ids.contains(id) => Some(id.clone()),
            _ => None,
        });
        Ok(Self { carried: carried.collect(), ids, ..Self::default() })
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// Whether a run has ended as is wanted.
    pub fn is_the_end(&self, dungeon: &Dungeon, status: Status) -> bool {
        let ending = dungeon.plot.ending.clone().or((status == Status::Won).then(RunEnding::by_the_stairs));
        ending.is_some_and(|it| status != Status::Playing && self.seeks(&it, &dungeon.pack))
    }

    pub fn seeks(&self, ending: &RunEnding, pack: &Pack) -> bool {
        ending.is_sought(self.ending.as_deref().unwrap_or_default(), &pack.victory)
    }

    /// Whether the story rules that out.
    pub(super) fn is_doomed(&self, run: &Fork, has_moved_on: bool) -> bool {
        let elsewhere = run.left_behind().flat_map(|(_, room)| &room.monsters).map(|monster| monster.id.clone());
        let monsters = run.monsters().iter().map(|monster| monster.kind.0.clone()).chain(elsewhere);
        let foresight =
            self.ending.as_ref().map(|words| Foresight::new(run.dungeon(), run.class()).seeking(words, &self.ids));
        foresight.is_some_and(|it| it.is_doomed(&run.hero(), monsters, has_moved_on))
    }

    pub fn supply(&self, id: &Id) -> Supply {
        if self.ids.contains(id) { Supply::Never } else { Supply::AsItIs }
    }

    /// Whether a turn made use of one. Gear and lines that the player starts with have to go first.
    pub(super) fn forbids(&self, before: &Knowledge, command: Command, events: &[Event], after: &Knowledge) -> bool {
        if self.ids.is_empty() {
            return false;
        }
        let (has, items) = (|id: &Id| self.ids.contains(id), &after.definitions().items);
        let carried = || after.player.inventory.iter().map(|(_, held)| held);
        let is_use = |event: &Event| match event {
            Event::Acted { act: ActKind::Used(id) | ActKind::Threw(id), .. }
            | Event::Wore { item: id }
            | Event::Paid { price: Price::Items(id, _) }
            | Event::Cut { word: id, .. }
            | Event::Wrote { word: id, .. }
            | Event::Bound { word: id, .. } => has(id),
            Event::Changed { change: CellChange::Sprang(Terrain::Plate), cells, .. } => {
                cells.iter().filter_map(|&cell| after.marks.name(cell)).any(has)
            }
            Event::LineFired { words, .. } => words.iter().any(has),
            Event::Changed { change: CellChange::Unlocked, .. } => {
                carried().all(|held| !items[&held.id].unlocks || has(&held.id))
            }
            Event::HonedLine { .. } | Event::HonedGear { .. } => {
                self.ids.iter().any(|id| items.get(id).is_some_and(|item| item.hones))
            }
            _ => false,
        };
        // The turn of coming into a room is too soon to take off what it hands out.
        let may_wear = matches!(command, Command::Remove(_))
            || events.iter().any(|event| matches!(event, Event::EnteredRoom { .. } | Event::EnteredFloor { .. }));
        events.iter().any(is_use)
            || (!may_wear && carried().any(|held| held.worn && has(&held.id)))
            || carried().any(|held| self.carried.contains(&held.id))
            || self.is_walked_into(before, command)
            || self.is_in_the_story(after)
    }

    fn is_walked_into(&self, known: &Knowledge, command: Command) -> bool {
        let Command::Move(way) = command else { return false };
        let cell = known.here() + way;
        let worked = known.terrain(cell).filter(|terrain| WORKED.contains(terrain));
        worked.is_some_and(|terrain| {
            self.ids.iter().any(|id| **id == *terrain.id() || known.marks.name(cell) == Some(id))
        })
    }

    /// Whether something has happened to a name, or a `when` has done something to it.
    fn is_in_the_story(&self, known: &Knowledge) -> bool {
        let facts = &known.dungeon.facts;
        let reactions = known.dungeon.current_floor().reactions.iter().enumerate();
        let has_gone_off = |place: usize| known.dungeon.is_spent(place) || known.dungeon.plot.holding.contains(&place);
        let past = reactions.filter(|(place, it)| {
            has_gone_off(*place)
                || (it.needs.is_empty() && !it.facts.is_empty() && it.facts.iter().all(|fact| facts.contains(fact)))
        });
        let deeds = past.flat_map(|(_, reaction)| &reaction.deeds);
        let subjects = facts
            .iter()
            .filter_map(|fact| fact.subject())
            .filter(|name| !known.definitions().items.contains_key(*name));
        subjects
            .chain(deeds.filter_map(Deed::object))
            .chain(known.dungeon.plot.lore.marks.keys())
            .any(|name| self.ids.contains(name))
    }
}
