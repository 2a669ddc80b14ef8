//! Words for what an author has scripted: questions, goals, prices, and what a plate works.

use super::{
    Noun, Voice,
    descriptions::room_title,
    english::listed,
    properties::{Victims, effects_phrase},
    terms::{terrain_name, terrain_rule},
};
use crate::{
    content::{
        Cadence, Circumstance, Countdown, Deed, Definitions, Id, OwnTerrain, PlateLoad, Price, Reaction, Requirement,
        RoomTemplate, Side, Terrain, Thing, plural,
    },
    grid::Point,
    rules::{Dungeon, Knowledge},
};

/// As in `a key`, or `dart ×3`.
pub(super) fn stack_text(id: &Id, count: u16, definitions: &Definitions) -> String {
    let noun = Noun::of(id, definitions);
    if count == 1 { noun.a() } else { format!("{} ×{count}", noun.bare()) }
}

pub(crate) fn price_text(price: &Price, definitions: &Definitions) -> String {
    match price {
        Price::Ink(amount) => format!("{amount} ink"),
        Price::Health(amount) => format!("{amount} health"),
        Price::Items(id, count) => stack_text(id, *count, definitions),
    }
}

pub(super) fn own_terrain_text(own: &OwnTerrain, definitions: &Definitions) -> String {
    let rule = own
        .load()
        .map(|load| load_rule(load).into())
        .or_else(|| terrain_rule(own.like))
        .map_or(String::new(), |rule| format!(": {rule}"));
    let whoever = Victims::new("whoever walks in", "under whoever walks in", "them");
    match own.on_enter.is_empty() {
        true => format!("{}{rule}.", &*own.name),
        false => {
            let does = effects_phrase(&own.on_enter, whoever, Voice::It, &[], definitions);
            format!("{}{rule}. It {does}.{}", &*own.name, if own.shunned { " Monsters keep off it." } else { "" })
        }
    }
}

/// The `when` headers that wait for a named plate.
fn reactions_to(known: &Knowledge, plate: Point) -> impl Iterator<Item = &Reaction> {
    let (name, all) = (known.marks.name(plate), known.dungeon.current_floor().reactions.iter().enumerate());
    let is_open = move |(place, it): &(usize, &Reaction)| {
        name.is_some_and(|name| it.heeds_plate(name)) && !known.dungeon.is_spent(*place) && !it.is_answer()
    };
    all.filter(is_open).map(|(_, reaction)| reaction)
}

/// A question as the player is shown it.
pub(crate) struct Asking<'a> {
    pub speaker: Option<&'a Id>,
    pub words: &'a str,
    pub answers: Vec<&'a str>,
}

impl<'a> Asking<'a> {
    pub fn of(dungeon: &'a Dungeon) -> Option<Self> {
        let (question, triggers) = (dungeon.question()?, &dungeon.current_floor().reactions);
        let words = |&answer: &usize| {
            if let Cadence::Answer(words) = &triggers[answer].cadence { Some(&***words) } else { None }
        };
        let answers = question.answers.iter().filter_map(words).collect();
        Some(Self { speaker: question.speaker.as_ref(), words: &triggers[question.trigger].question()?.1, answers })
    }
}

/// With each `{MARK}` in it as that mark's count.
pub(crate) fn goal_text(dungeon: &Dungeon) -> Option<String> {
    let lore = &dungeon.plot.lore;
    let filled = |part: &str| match part.split_once('}') {
        Some((mark, rest)) if !mark.is_empty() && !mark.contains(' ') => {
            format!("{}{rest}", lore.mark(&mark.to_lowercase()))
        }
        _ => format!("{{{part}"),
    };
    let mut parts = lore.goal.split('{');
    (!lore.goal.is_empty()).then(|| parts.next().into_iter().map(String::from).chain(parts.map(filled)).collect())
}

/// What going down now would leave behind.
pub(crate) fn lack_text(dungeon: &Dungeon) -> Option<String> {
    let lack = dungeon.lack.as_ref().filter(|_| dungeon.way_back.is_none())?;
    let things = Vec::from_iter(lack.things.iter().map(|id| Noun::of(id, dungeon.definitions()).the()));
    Some(match things.is_empty() {
        true => "Something must be done on this floor first, or there will be no way on below.".into(),
        false => format!("There is no way on below without {}.", listed(&things)),
    })
}

/// The explored cells of this room that a plate works.
pub(crate) fn worked_cells(known: &Knowledge, plate: Point) -> Vec<Point> {
    if known.terrain(plate) != Some(Terrain::Plate) {
        return Vec::new();
    }
    let terrain = known.memory.terrain.map(|terrain| terrain.unwrap_or(Terrain::Floor));
    let names = reactions_to(known, plate).flat_map(|reaction| &reaction.deeds).filter_map(Deed::object);
    let named = names.flat_map(|name| known.marks.cells_named(name));
    named.chain(terrain.gate_of(plate, |cell| known.marks.name(cell).is_some())).collect()
}

/// What has a name, and the room that it is drawn in if that is another.
fn find_named<'a>(known: &'a Knowledge, name: &Id) -> Option<(&'a Thing, String)> {
    let (dungeon, floor) = (&known.dungeon, known.dungeon.current_floor());
    let within = |room: &'a RoomTemplate| {
        let mut things = room.variation.meanings.iter().flat_map(|meaning| meaning.things());
        things.find(|thing| thing.setting().is_some_and(|setting| setting.mark.name.as_ref() == Some(name)))
    };
    let Some(level) = floor.level() else {
        return floor.templates().iter().find_map(|vault| Some((within(vault)?, String::new())));
    };
    let rooms = [dungeon.room].into_iter().chain(floor.rooms(dungeon.seed).map(|(room, _)| room));
    let (thing, room) = rooms.filter_map(|room| Some((within(&level.rooms[room])?, room))).next()?;
    Some((thing, if room == dungeon.room { String::new() } else { format!(" in {}", room_title(floor, room)) }))
}

/// For a plate with a name.
pub(super) fn workings_text(known: &Knowledge, plate: Point) -> String {
    let definitions = known.definitions();
    let phrase = |deed: &Deed| {
        let found = deed.object().and_then(|name| find_named(known, name));
        let (thing, place) = found.unwrap_or((&Thing::FLOOR, String::new()));
        let barrier = if matches!(thing.ground(), Terrain::Gate | Terrain::OpenGate) { "a gate" } else { "a door" };
        Some(match deed {
            Deed::Open(_) => format!("opens {barrier}{place}"),
            Deed::Shut(_) => format!("shuts {barrier}{place}"),
            Deed::Lay(terrain, _) => format!("lays {}{place}", terrain_name(terrain.outwardly())),
            Deed::Spawn(item, _) => format!("brings {}{place}", stack_text(&item.id, item.count, definitions)),
            Deed::Turn(_, Side::Enemy) => format!("angers someone{place}"),
            Deed::Turn(..) => format!("wins someone over{place}"),
            Deed::Give(item) => format!("gives you {}", stack_text(&item.id, item.count, definitions)),
            Deed::Descend => "ends this floor".into(),
            Deed::End(ending) => if ending.is_win { "wins the run" } else { "loses the run" }.into(),
            _ => return None,
        })
    };
    let sentence = |reaction: &Reaction| {
        let does = listed(&Vec::from_iter(reaction.deeds.iter().filter_map(phrase)));
        let open = reaction
            .facts
            .iter()
            .filter(|fact| !known.dungeon.facts.contains(fact) || reaction.cadence == Cadence::Always);
        let is_of_one = |need: &Requirement| matches!(need.state, Circumstance::Many(.., Some(1)));
        let lead = match (open.count(), &reaction.needs[..]) {
            (1, []) => "It",
            (0, [need]) if is_of_one(need) => {
                if need.is_negated {
                    "As it rises, it"
                } else {
                    "It"
                }
            }
            (0, [need]) if !need.is_negated && matches!(need.state, Circumstance::Many(.., None)) => {
                "With all the others down, it"
            }
            _ => "Together with something else, it",
        };
        let later = if let Some(Countdown::After(turns)) = reaction.clock {
            format!(", {} later", plural(turns.into(), "turn"))
        } else {
            String::new()
        };
        (!does.is_empty()).then(|| format!(" {lead} {does}{later}."))
    };
    let lead = match known.marks.0.get(&plate).and_then(|mark| mark.load) {
        None => "Plate: a foot, a boulder or a thrown thing presses it.".into(),
        Some(load) => format!("Plate: {}.", load_rule(load)),
    };
    let gate = known.marks.name(plate).is_none().then(|| " It holds the nearest gate open.".into());
    lead + &String::from_iter(reactions_to(known, plate).filter_map(sentence).chain(gate))
}

fn load_rule(load: PlateLoad) -> &'static str {
    match load {
        PlateLoad::Anything => "it is down only while someone stands on it, or a boulder or an item lies there",
        PlateLoad::Boulder => "it is down only while a boulder lies on it",
    }
}

pub(super) fn portal_text(known: &Knowledge, name: &Id) -> String {
    let place = find_named(known, name).map(|(_, place)| place).filter(|place| !place.is_empty());
    format!("Portal: step in, and you come out{}.", place.as_deref().unwrap_or(" elsewhere"))
}
