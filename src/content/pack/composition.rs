//! Finds the encounters that a composed floor may draw.

use super::{
    floor_entry::{FloorEntry, LANDING, SECRET, STRONGROOM},
    floors::{Compiler, Rooms},
};
use crate::content::{
    Branching, Encounters, FloorPlan, Id, RoomTemplate, SourceFile, Tables, Twist, Unhashed, did_you_mean,
};

impl Compiler<'_> {
    /// A floor that is `mixed` with another has the fights of both, whatever depths they were drawn for.
    pub(super) fn encounters(
        &mut self,
        depth: u32,
        entry: &FloorEntry,
        mixed: Option<&FloorEntry>,
        tables: &Tables,
        file: &SourceFile,
    ) -> Option<Encounters> {
        let Some(folder) = &entry.encounters else { return Some(Encounters::default()) };
        let own = self.parts(&folder.0, "an encounter", tables)?;
        let mut all = own.clone();
        if let Some(other) = mixed.and_then(|other| other.encounters.as_ref()).filter(|other| other.0 != folder.0) {
            all.extend(self.parts(&other.0, "an encounter", tables)?);
        }
        let guests = entry.guests.as_ref().map_or(Some(Vec::new()), |it| self.parts(&it.0, "an encounter", tables))?;
        let suited = |rooms: &Rooms, tags: &[String]| {
            let depth = |room: &RoomTemplate| if mixed.is_some() { *room.placement.depth.start() } else { depth };
            Vec::from_iter(rooms.iter().filter(|room| room.placement.suits(depth(room), tags)).cloned())
        };
        let mut required = |rooms: &Rooms, tag: &str| {
            let rooms = suited(rooms, &[tag.to_lowercase()]);
            if rooms.is_empty() {
                let cause = format!("no room in `{}` has the tag `{tag}` and suits floor {depth}", folder.0);
                let fault = file.find(&["way", &format!("\"{tag}\"")]).error("no-encounter", cause);
                let help = format!("write `tags: {tag}` in one, and see that its `depth` includes {depth}");
                self.faults.push(fault.help(help));
            }
            rooms
        };
        let way = entry.way.iter().map(|tag| required(&all, tag)).collect();
        let mut branching = None;
        if !entry.plans.is_empty() {
            let asides = required(&all, entry.aside.as_ref().unwrap_or(&entry.way[0]));
            let strongrooms = entry.plans.contains(&FloorPlan::Lock).then(|| required(&own, STRONGROOM));
            let secret_rooms = (entry.secrets > 0).then(|| required(&own, SECRET));
            self.check_hunters(&entry.twists, file);
            let mut things = |ids: &[Id]| ids.iter().filter_map(|id| self.sure_thing(id, tables, file)).collect();
            branching = Some(Box::new(Branching {
                plans: entry.plans.clone(),
                asides,
                landings: suited(&own, &[LANDING.into()]),
                strongrooms: strongrooms.unwrap_or_default(),
                secret_rooms: secret_rooms.unwrap_or_default(),
                guests: suited(&guests, &[]),
                secret_percent: entry.secrets as u32,
                peril_percent: entry.perils as u32,
                prizes: things(&entry.prizes),
                twists: entry.twists.clone(),
                bounty: things(&entry.bounty),
            }));
        }
        all.extend(guests);
        Some(Encounters { way, branching, all: Unhashed(all) })
    }

    fn check_hunters(&mut self, twists: &[Twist], file: &SourceFile) {
        let monsters = &self.definitions.monsters;
        for twist in twists {
            if let Twist::Hunter(id) = twist
                && !monsters.contains_key(id)
            {
                let fault = file.find(&["hunter", id]).error("unknown-id", format!("there is no monster `{id}`"));
                self.faults.push(fault.help(did_you_mean(id, monsters.keys().map(|id| &**id))));
            }
        }
    }
}
