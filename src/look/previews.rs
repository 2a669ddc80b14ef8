//! What will happen, in words and cells. All of it is read from a forecast by the real rules.

use super::{capitalised, refusal_text, tallied};
use crate::{
    content::{Condition, Durations, Reach, plural},
    grid::{Direction, Point},
    rules::{Board, Command, Event, Forecast, Intent, MonsterRef, Order, Refusal, Rehearsal, blow_damage},
};

/// What waiting and each step would come to.
#[derive(Default)]
pub(crate) struct Outlook {
    /// `None` once the run is over.
    pub waiting: Option<Forecast>,
    /// By the cell that is stepped to or struck. Empty while nothing near can do harm.
    pub steps: Vec<(Point, Forecast)>,
}

impl Outlook {
    pub fn of(board: &Board, rehearsal: &mut Rehearsal) -> Self {
        let mut step =
            |way: Direction| Some((board.here() + way, rehearsal.of_the_known(board, Command::Move(way)).ok()?));
        let steps =
            if board.is_calm() { Vec::new() } else { Direction::ALL.into_iter().filter_map(&mut step).collect() };
        Self { waiting: rehearsal.forecast(board, Command::Wait).ok(), steps }
    }

    pub fn step_to(&self, cell: Point) -> Option<&Forecast> {
        self.steps.iter().find(|(to, _)| *to == cell).map(|(_, forecast)| forecast)
    }
}

/// The last thing that a monster does in a forecast.
pub(crate) fn intent_of(monster: &MonsterRef, forecast: &Forecast) -> Option<Intent> {
    forecast.fate(*monster.order)?.intents.last().copied()
}

pub(crate) fn intent_text(board: &Board, monster: &MonsterRef, forecast: &Forecast) -> String {
    let ability = |index: usize| &*board.dungeon.definitions().monsters[&monster.kind.0].abilities[index].name;
    let (harm, left) = (forecast.harm(Some(*monster.order)), |condition| monster.conditions.0.turns(condition));
    let dies = forecast.fate(*monster.order).is_some_and(|fate| fate.hp == 0);
    match intent_of(monster, forecast) {
        Some(Intent::Use { ability: index, .. } | Intent::Release { ability: index }) => match harm {
            0 => format!("will {}", ability(index)),
            _ => format!("will {} for {harm}", ability(index)),
        },
        intent if harm > 0 || intent == Some(Intent::Attack) => format!("will hit you for {harm}"),
        _ if dies => "will die".into(),
        Some(Intent::WindUp { ability: index, .. }) => format!("will prepare to {}", ability(index)),
        Some(Intent::Approach(_)) => "is coming for you".into(),
        Some(Intent::Retreat(_)) => "will back away".into(),
        Some(Intent::Stagger) => "will stagger at random".into(),
        Some(Intent::Recover) => "will recover next turn".into(),
        Some(Intent::Helpless(Condition::Asleep)) if matches!(left(Condition::Asleep), 0 | Durations::ENDLESS) => {
            "is asleep".into()
        }
        Some(Intent::Helpless(Condition::Asleep)) => {
            format!("wakes in {}", plural(left(Condition::Asleep).into(), "turn"))
        }
        Some(Intent::Helpless(condition)) => format!("is {}", condition.id()),
        Some(Intent::Lurk) => "waits for company".into(),
        Some(Intent::Lag) => "will lose this turn".into(),
        _ => "is waiting".into(),
    }
}

/// What trading blows with a monster comes to: exactly, if it can be struck now.
pub(crate) fn exchange_text(board: &Board, monster: &MonsterRef, outlook: &Outlook) -> String {
    let damage = |forecast: &Forecast| {
        forecast.events.iter().find_map(|event| match event {
            Event::Hurt { who, damage, cause, .. } if who.order == *monster.order => {
                cause.by.as_ref().is_some_and(|by| by.is_player()).then_some(*damage)
            }
            _ => None,
        })
    };
    let struck =
        board.here().bearing(monster.at.0).and_then(|way| outlook.step_to(board.here() + way)).and_then(damage);
    let (player, fighter) = (board.player.fighter, monster.fighter);
    let taken = match fighter.power {
        0 => "no melee".into(),
        power => format!("hits for {}", blow_damage(power, player.defense)),
    };
    match (struck, blow_damage(player.power, fighter.defense).unsigned_abs()) {
        (Some(damage), _) if damage >= fighter.hp => "your blow kills it".into(),
        (Some(damage), _) => format!("your blow does {damage}"),
        (_, 0) => format!("{taken}, too hard for you"),
        (_, dealt) => {
            format!("{taken}, dies in {}", plural(fighter.hp.unsigned_abs().div_ceil(dealt) as usize, "blow"))
        }
    }
}

/// How the turn would end for everyone whom it changes, the player first.
pub(crate) fn outcome_text(board: &Board, forecast: &Forecast) -> String {
    let change = |order: Order, name: &str, hp: i32, had: Durations| {
        let fate = forecast.fate(order)?;
        let gained = fate.conditions.iter().filter(|(condition, _)| !had.has(*condition));
        let health = (fate.hp != hp).then(|| format!("at {} hp", fate.hp));
        let news: Vec<_> = health.into_iter().chain(gained.map(|(condition, _)| condition.id().into())).collect();
        match fate.hp {
            0 => Some(format!("kills {name}")),
            _ => (!news.is_empty()).then(|| format!("leaves {name} {}", news.join(" and "))),
        }
    };
    let player = change(Order::PLAYER, "YOU", board.player.fighter.hp, board.player.conditions.0);
    let definitions = board.dungeon.definitions();
    let monsters = board.visible_monsters();
    let monsters = monsters.iter().filter_map(|monster| {
        change(*monster.order, definitions.name(&monster.kind.0), monster.fighter.hp, monster.conditions.0)
    });
    let changes = Some(tallied(&Vec::from_iter(player.into_iter().chain(monsters)))).filter(|text| !text.is_empty());
    let outcome = changes.map_or("Hurts nobody that you can see".into(), |text| capitalised(&text));
    format!("{outcome}.{}", doubt_text(forecast).map_or(String::new(), |doubt| format!(" {doubt}")))
}

/// Why a forecast may not come true.
pub(crate) fn doubt_text(forecast: &Forecast) -> Option<&'static str> {
    (forecast.by_chance.then_some("Chance may change this."))
        .or(forecast.by_unseen.then_some("Something unseen will change this."))
}

/// What using or throwing an item would do, as far as the player can know.
pub(crate) struct AimPreview {
    pub cells: Vec<Point>,
    pub text: String,
    /// `None` if it would be refused.
    pub forecast: Option<Forecast>,
    /// Whether it leaves the player worse off than waiting would.
    pub harms_player: bool,
}

impl AimPreview {
    pub fn of(board: &Board, command: Command, outlook: &Outlook, rehearsal: &mut Rehearsal) -> Self {
        let forecast = match rehearsal.forecast(board, command) {
            Ok(forecast) => forecast,
            Err(refusal) => return Self::refused(board, command, &refusal),
        };
        let covered = |event: &Event| match event {
            Event::Acted { who, cells, .. } if who.is_player() => Some(cells.clone()),
            _ => None,
        };
        let cells = forecast.events.iter().find_map(covered).unwrap_or_default();
        let when_waiting = outlook.waiting.as_ref().map_or(0, |waiting| waiting.harm(None));
        let harms_player = forecast.harm(Some(Order::PLAYER)) > 0 || forecast.harm(None) > when_waiting;
        Self { text: outcome_text(board, &forecast), cells, forecast: Some(forecast), harms_player }
    }

    /// An empty area is shown like any other, or it would give away where unseen monsters are not.
    fn refused(board: &Board, command: Command, refusal: &Refusal) -> Self {
        let (text, cells) = match (refusal, command) {
            (Refusal::HitsNobody, Command::UseAt(slot, cell)) => {
                let reach = board
                    .player
                    .inventory
                    .get(slot)
                    .and_then(|held| board.act_of(held))
                    .map_or(Reach::User, |act| act.reach);
                (
                    "Hurts nobody that you can see.".into(),
                    board.aim(reach, Some(cell.into())).map(|aim| aim.cells).unwrap_or_default(),
                )
            }
            _ => (refusal_text(refusal, board.dungeon.definitions()), Vec::new()),
        };
        Self { cells, text, forecast: None, harms_player: false }
    }
}
