//! Words for what an author has scripted: questions, goals, prices, and what a plate works.

use super::{
    descriptions::room_title,
    phrases::{Voice, definite, explained, rule_sentence, so_many, stopped},
    properties::{Victims, effects_phrase, them},
    terms::{terrain_name, terrain_rule},
};
use crate::{
    content::{
        Cadence, Circumstance, Countdown, Deed, Definitions, Id, OwnTerrain, PlateLoad, Price, Reaction, Requirement,
        RoomTemplate, Side, Terrain, Thing,
    },
    grid::Point,
    language::{Wording, listed, noun, proper_noun, told},
    rules::{Dungeon, Knowledge},
};

/// As in `a key`, or `dart ×3`.
pub(super) fn stack_text(id: &Id, count: u16, definitions: &Definitions) -> Wording {
    so_many(noun(id, definitions), count.into())
}

pub(crate) fn price_text(price: &Price, definitions: &Definitions) -> Wording {
    match price {
        Price::Ink(amount) => m!("price-ink", amount),
        Price::Health(amount) => m!("price-health", amount),
        Price::Items(id, count) => stack_text(id, *count, definitions),
    }
}

pub(super) fn own_terrain_text(own: &OwnTerrain, definitions: &Definitions) -> String {
    let (name, who) = (proper_noun(&own.name), Voice::It.who());
    let rule = own.load().map(|load| load_rule(load).into()).or_else(|| terrain_rule(own.like));
    let whoever = Victims::one(m!("whoever-walks-in"), them());
    let effects = (!own.on_enter.is_empty())
        .then(|| rule_sentence(&who, effects_phrase(&own.on_enter, whoever, &who, &[], definitions)));
    let warning = (own.shunned && effects.is_some()).then(|| t!("script-monsters-keep-off").into());
    let first = rule.map_or(stopped(&name), |rule| explained(&name, rule));
    Vec::from_iter([first].into_iter().chain(effects).chain(warning)).join(" ")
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
    pub words: String,
    pub answers: Vec<String>,
}

impl<'a> Asking<'a> {
    pub fn of(dungeon: &'a Dungeon) -> Option<Self> {
        let (question, triggers) = (dungeon.question()?, &dungeon.current_floor().reactions);
        let words = |&answer: &usize| {
            if let Cadence::Answer(words) = &triggers[answer].cadence { Some(told(words)) } else { None }
        };
        let answers = question.answers.iter().filter_map(words).collect();
        Some(Self {
            speaker: question.speaker.as_ref(),
            words: told(&triggers[question.trigger].question()?.1),
            answers,
        })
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
    let goal = told(&lore.goal);
    let mut parts = goal.split('{');
    (!lore.goal.is_empty()).then(|| parts.next().into_iter().map(String::from).chain(parts.map(filled)).collect())
}

/// What going down now would leave behind.
pub(crate) fn lack_text(dungeon: &Dungeon) -> Option<String> {
    let lack = dungeon.lack.as_ref().filter(|_| dungeon.way_back.is_none())?;
    let things = Vec::from_iter(lack.things.iter().map(|id| definite(noun(id, dungeon.definitions()))));
    Some(match things.is_empty() {
        true => t!("script-something-must-be").into(),
        false => t!("script-there-no-way", things = listed(&things)),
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
    Some((
        thing,
        if room == dungeon.room { String::new() } else { t!("plate-elsewhere", room = room_title(floor, room)) },
    ))
}

/// For a plate with a name.
pub(super) fn workings_text(known: &Knowledge, plate: Point) -> String {
    let definitions = known.definitions();
    let phrase = |deed: &Deed| {
        let found = deed.object().and_then(|name| find_named(known, name));
        let (thing, place) = found.unwrap_or((&Thing::FLOOR, String::new()));
        let barrier = terrain_name(if matches!(thing.ground(), Terrain::Gate | Terrain::OpenGate) {
            Terrain::Gate
        } else {
            Terrain::Door
        });
        Some(match deed {
            Deed::Open(_) => t!("plate-opens", barrier, place),
            Deed::Shut(_) => t!("plate-shuts", barrier, place),
            Deed::Lay(terrain, _) => t!("plate-lays", ground = terrain_name(terrain.outwardly()), place),
            Deed::Spawn(item, _) => t!("plate-brings", thing = stack_text(&item.id, item.count, definitions), place),
            Deed::Turn(_, Side::Enemy) => t!("script-angers-someone", place),
            Deed::Turn(..) => t!("script-wins-someone-over", place),
            Deed::Give(item) => t!("script-gives-you", stack = stack_text(&item.id, item.count, definitions)),
            Deed::Descend => t!("script-ends-floor").into(),
            Deed::End(ending) => if ending.is_win { t!("script-wins-run") } else { t!("script-loses-run") }.into(),
            _ => return None,
        })
    };
    let sentence = |reaction: &Reaction| {
        let deeds = Some(listed(reaction.deeds.iter().filter_map(phrase)).text()).filter(|deeds| !deeds.is_empty())?;
        let open = reaction
            .facts
            .iter()
            .filter(|fact| !known.dungeon.facts.contains(fact) || reaction.cadence == Cadence::Always);
        let is_of_one = |need: &Requirement| matches!(need.state, Circumstance::Many(.., Some(1)));
        let deeds = match reaction.clock {
            Some(Countdown::After(turns)) => t!("plate-later", turns = m!("count-turn", n = turns), deeds),
            _ => deeds,
        };
        Some(match (open.count(), &reaction.needs[..]) {
            (0, [need]) if is_of_one(need) && need.is_negated => t!("plate-rising", deeds),
            (count, needs) if count + needs.len() == 1 && needs.iter().all(is_of_one) => t!("plate-alone", deeds),
            (0, [need]) if !need.is_negated && matches!(need.state, Circumstance::Many(.., None)) => {
                t!("plate-with-all", deeds)
            }
            _ => t!("plate-with-more", deeds),
        })
    };
    let lead = match known.marks.0.get(&plate).and_then(|mark| mark.load) {
        None => t!("script-plate-foot-boulder").into(),
        Some(load) => t!("script-plate", load_rule = load_rule(load)),
    };
    let gate = known.marks.name(plate).is_none().then(|| t!("script-holds-nearest-gate").into());
    Vec::from_iter([lead].into_iter().chain(reactions_to(known, plate).filter_map(sentence)).chain(gate)).join(" ")
}

fn load_rule(load: PlateLoad) -> &'static str {
    match load {
        PlateLoad::Anything => t!("script-down-only-while"),
        PlateLoad::Boulder => t!("script-down-only-while-boulder"),
    }
}

pub(super) fn portal_text(known: &Knowledge, name: &Id) -> String {
    let place = find_named(known, name).map(|(_, place)| place).filter(|place| !place.is_empty());
    place.map_or(t!("portal").to_owned(), |place| t!("portal-to-room", place))
}
