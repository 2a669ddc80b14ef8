//! Each figure that the panel gives for a monster, held against a fight that is really played.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::blows_text;
use crate::{
    content::Side,
    grid::Direction,
    mapgen::Random,
    rules::{Command, Event, Harm, Knowledge, MovePreviews, Order, Previewer, Status, step, tests::in_room},
};

fn figures_are_true(fights: u64) {
    let definitions = in_room("@").resource::<Knowledge>().definitions().clone();
    let monsters =
        Vec::from_iter(definitions.monsters.iter().filter(|(_, it)| it.side == Side::Enemy).map(|(id, _)| id));
    let gear = Vec::from_iter(definitions.items.iter().filter(|(_, it)| it.worn.is_some()).map(|(id, _)| id));
    let (mut previewer, mut counted, mut reached) = (Previewer::default(), 0, 0);
    for seed in 0..fights {
        let mut random = Random::seed_from_u64(seed);
        let (id, state) = (monsters[seed as usize % monsters.len()], ["awake", "asleep"][random.random_range(0..2)]);
        // Few are so plain that their blows can be counted.
        let id = if seed % 4 == 0 { "orc" } else { id };
        let (kit, edge) = (gear.choose(&mut random).unwrap(), ["#", "#", "V", "^"].choose(&mut random).unwrap());
        let room = format!("kit: {kit}\nlegend: 1 = {id} {state}\n#######\n{edge}.@.1.#\n#######");
        let mut world = in_room(&room);
        let (mut promised, mut blows) = (None, 0);
        for _ in 0..30 {
            let known = world.resource::<Knowledge>().clone();
            let ([monster], Status::Playing) = (&known.monsters[..], known.progress.status) else { break };
            let (moves, worst) = (MovePreviews::of(&known, &mut previewer), previewer.worst_blow(&known, monster));
            let text = blows_text(&known, monster, &moves);
            let number = text.split(' ').find_map(|word| word.parse::<i32>().ok());
            promised =
                promised.or(number.filter(|_| text.starts_with("dies in")).map(|more| (blows + more, monster.order)));
            let way = known.here().bearing(monster.at.0).unwrap_or(Direction::East);
            let Ok(events) = step(&mut world, Command::Move(way)) else { break };

            let harm = |events: &[Event], to: Order, is_meant: &dyn Fn(Harm, Option<Order>) -> bool| {
                Vec::from_iter(events.iter().filter_map(|event| match event {
                    Event::Hurt { who, damage, cause, .. } if who.order == to => {
                        is_meant(cause.harm, cause.by.as_ref().map(|by| by.order)).then_some(*damage)
                    }
                    _ => None,
                }))
            };
            let own = events.split(|event| *event == Event::PlayerActed).next().unwrap();
            let dealt = harm(own, monster.order, &|harm, by| harm == Harm::Blow && by == Some(Order::PLAYER));
            let has_died = |events: &[Event]| {
                events.iter().any(|it| matches!(it, Event::Died { who, .. } if who.order == monster.order))
            };
            blows += dealt.len() as i32;
            let context = format!("{text}, worst {worst}: {room}\n{events:#?}");
            assert!(!text.starts_with("your blow does") || dealt.first().copied() == number, "{context}");
            assert!(text != "your blow kills it" || has_died(own), "{context}");
            assert!(text != "too hard for you" || dealt.iter().all(|&damage| damage == 0), "{context}");
            if let Some((promised, _)) = promised.filter(|(_, order)| *order == monster.order && has_died(own)) {
                counted += 1;
                assert_eq!(blows, promised, "{context}");
            }

            // The panel shows the larger of these two, for a monster may strike twice or gain by what the player does.
            let foreseen = moves.step_to(known.here() + way).map_or(0, |step| step.harm(Some(monster.order)));
            let taken = harm(&events, Order::PLAYER, &|_, by| by == Some(monster.order));
            let is_sure = moves.step_to(known.here() + way).is_some_and(|step| !step.by_chance);
            assert!(!is_sure || taken.iter().sum::<i32>() == foreseen, "{context}");
            assert!(worst <= known.player.fighter.max_hp.max(4 * monster.fighter.power + 30), "{context}");
            if monster.powers.abilities.is_empty() && monster.powers.traits.is_empty() && !taken.is_empty() {
                reached += 1;
                assert_eq!(taken.iter().sum::<i32>(), worst, "{context}");
            }
        }
    }
    assert!(counted > fights / 30 && reached > 0, "{counted} counts and {reached} worst blows were tried");
}

#[test]
fn the_panels_figures_are_what_then_happens() {
    figures_are_true(120);
}

#[test]
#[ignore = "slow"]
fn the_panels_figures_are_what_then_happens_in_many_fights() {
    figures_are_true(6000);
}
