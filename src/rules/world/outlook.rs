//! What the stairs tell of a floor below.

use std::collections::BTreeSet;

use super::Dungeon;
use crate::{
    content::{Access, Id, MonsterSnapshot, Side, Trait},
    mapgen,
};

#[derive(Default)]
pub(crate) struct Outlook<'a> {
    /// Those of its monsters.
    pub words: BTreeSet<&'a Id>,
    pub foes: usize,
    /// Of those, how many are behind doors that can be left shut.
    pub avoidable: usize,
    /// And how many have an extra word.
    pub starred: usize,
    pub has_peril: bool,
    /// But for a boss.
    pub strongest: Option<Id>,
}

impl Dungeon {
    pub fn outlook(&self, floor: usize) -> Outlook<'_> {
        let (mut outlook, mut most) = (Outlook::default(), 0);
        for (room, _) in self.pack.floors[floor].rooms(self.seed) {
            let room = mapgen::build_room(&self.pack, self.seed, floor, room).snapshot;
            for MonsterSnapshot { id, mind, .. } in &room.monsters {
                outlook.words.extend(self.words_on(floor, id, mind).map(|cutting| &cutting.word));
            }
            outlook.has_peril |= room.marks.labels().any(|(_, label)| label.is_perilous);
            for foe in room.monsters.iter().filter(|monster| monster.side == Side::Enemy) {
                let mut labels = room.marks.labels().filter(|(_, label)| label.covers(foe.at));
                outlook.foes += 1;
                outlook.avoidable += usize::from(labels.any(|(_, label)| label.access != Access::Plain));
                outlook.starred += usize::from(foe.mind.extra.is_some());
                let might = i64::from(foe.hp) * i64::from(foe.stats(self.definitions()).power);
                if might > most && !self.definitions().monsters[&foe.id].traits.contains(&Trait::Boss) {
                    (most, outlook.strongest) = (might, Some(foe.id.clone()));
                }
            }
        }
        outlook
    }
}
