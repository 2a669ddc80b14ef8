//! The side panel: where the player is, how they are, who is in view and which keys matter.

use bevy::prelude::*;

use crate::{
    content::Terrain,
    game::{
        Phase,
        input::Control,
        states::InRun,
        ui::{Element, Face, Layer, OnClick, Ui, column, row, spans, text, theme, tile, widgets},
        view::{PANEL_WIDTH, Tiles},
    },
    look::{capitalised, exchange_text, intent_text, room_title},
    rules::{Board, Intent, MonsterRef, Status},
    run::Journal,
};

/// What all but the monsters can take up, and what each of those takes.
const FIXED_HEIGHT: f32 = 440.0;
const MONSTER_HEIGHT: f32 = 66.0;
const PACK_ICONS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(InRun)));
}

fn describe(board: Board, journal: Res<Journal>, tiles: Res<Tiles>, window: Single<&Window>, mut ui: ResMut<Ui>) {
    let monsters_that_fit = ((window.height() - FIXED_HEIGHT) / MONSTER_HEIGHT).max(1.0) as usize;
    let panel = column(12.0)
        .pinned(auto(), px(0), px(0), px(0))
        .width(PANEL_WIDTH)
        .padding(14.0, 12.0)
        .background(theme::PANEL)
        .border(UiRect::left(px(2)), theme::LINE)
        .child(whereabouts(&board))
        .child(vitals(&board, &tiles))
        .child(pack(&board, &tiles))
        .child(in_view(&board, &tiles, monsters_that_fit).fill())
        .child(keys(&board))
        .child(footer(&board, &journal));
    ui.show(Layer::Panel, panel);
}

fn section(title: &str) -> Element {
    let title = text(title, theme::DIM).font(Face::Bold, 11.0);
    column(6.0).border(UiRect::top(px(1)), theme::RAISED).style(|node| node.padding.top = px(8)).child(title)
}

fn whereabouts(board: &Board) -> Element {
    let dungeon = &board.dungeon;
    let floor = dungeon.current_floor();
    let room = floor.room_name(dungeon.room);
    let depth = format!("Floor {} of {}", dungeon.floor + 1, dungeon.pack.floors.len());
    let wider = [&floor.name, &floor.region].into_iter().find(|name| !name.is_empty() && *name != room);
    column(0.0)
        .child(text(widgets::shortened(&room_title(floor, dungeon.room), 40), theme::GOLD).font(Face::Title, 18.0))
        .child(
            text(wider.map_or(depth.clone(), |name| format!("{depth} · {}", widgets::shortened(name, 22))), theme::DIM)
                .small(),
        )
}

fn vitals(board: &Board, tiles: &Tiles) -> Element {
    let fighter = board.player.fighter;
    let is_low = fighter.hp * 3 <= fighter.max_hp;
    let health = format!("{} {} / {}", if is_low { "Low health" } else { "Health" }, fighter.hp, fighter.max_hp);
    let bar = widgets::bar(fighter.hp, fighter.max_hp, 24.0, if is_low { theme::RED } else { theme::DEEP_RED });
    let stat = |icon: &str, words: String| {
        row(4.0).child(tile(tiles.set.named(icon), 16.0)).child(text(words, theme::TEXT).small())
    };
    let stats = row(14.0)
        .child(stat("icon_power", format!("Power {}", fighter.power)))
        .child(stat("icon_defense", format!("Defense {}", fighter.defense)));
    row(8.0).child(tile(tiles.set.figure(&board.player.kind.0, board.dungeon.definitions()), 48.0)).child(
        column(6.0).fill().child(bar.child(text(health, Color::WHITE).font(Face::Bold, theme::SMALL))).child(stats),
    )
}

fn pack(board: &Board, tiles: &Tiles) -> Element {
    let inventory = board.player.inventory;
    let icons =
        board.carried().take(PACK_ICONS).map(|item| tile(tiles.set.figure(item, board.dungeon.definitions()), 32.0));
    let rest = match inventory.items.len() {
        0 => Some("Empty".into()),
        count => (count > PACK_ICONS).then(|| format!(" +{}", count - PACK_ICONS)),
    };
    let contents = row(0.0)
        .style(|node| node.height = px(32))
        .children(icons)
        .child(rest.map(|rest| text(rest, theme::DIM).small()));
    section(&format!("PACK  {} / {}", inventory.items.len(), inventory.slots))
        .child(contents.on_click(OnClick::Control(Control::Use)))
}

fn in_view(board: &Board, tiles: &Tiles, most: usize) -> Element {
    let monsters = board.visible_monsters();
    let rest = match monsters.len() {
        0 => Some("No enemies".into()),
        count => (count > most).then(|| format!("and {} more", count - most)),
    };
    section("IN VIEW")
        .children(monsters.iter().take(most).map(|monster| monster_card(board, monster, tiles)))
        .child(rest.map(|rest| text(rest, theme::DIM).small()))
}

fn monster_card(board: &Board, monster: &MonsterRef, tiles: &Tiles) -> Element {
    let (definitions, fighter) = (board.dungeon.definitions(), monster.fighter);
    let name = capitalised(&widgets::shortened(definitions.name(&monster.kind.0), 18));
    let urgency = if board.intent(monster) == Intent::Attack { theme::ALARM } else { theme::TEXT };
    let intent = (board.progress.status == Status::Playing)
        .then(|| text(intent_text(board, monster), urgency).small().one_line());
    let words = column(1.0)
        .child(
            spans([(name, theme::TEXT), (format!("  {}/{}", fighter.hp, fighter.max_hp), theme::DIM)])
                .font(Face::Bold, theme::SMALL)
                .one_line(),
        )
        .child(widgets::bar(fighter.hp, fighter.max_hp, 4.0, theme::RED))
        .child(intent)
        .child(text(exchange_text(board, monster), theme::DIM).small().one_line());
    row(8.0).child(tile(tiles.set.figure(&monster.kind.0, definitions), 32.0)).child(words.fill())
}

fn keys(board: &Board) -> Element {
    let here = board.here();
    let item = board.items().find(|item| item.at.0 == here);
    let pick_up = item.map(|item| {
        (
            Control::PickUp,
            format!("pick up the {}", widgets::shortened(board.dungeon.definitions().name(&item.kind.0), 20)),
        )
    });
    let descend =
        (board.map.terrain[here] == Terrain::Stairs).then(|| (Control::Descend, "take the stairs".to_owned()));
    let timely = pick_up.into_iter().chain(descend).filter(|_| board.progress.status == Status::Playing).map(
        |(control, meaning)| {
            let words =
                spans([(format!("{}  ", control.key_name()), theme::GOLD), (meaning, theme::TEXT)]).small().one_line();
            row(0.0).padding(6.0, 3.0).background(theme::RAISED).on_click(OnClick::Control(control)).child(words)
        },
    );
    let always = [
        [(Control::Use, "use"), (Control::Drop, "drop"), (Control::Wait, "wait")],
        [(Control::Look, "look"), (Control::Log, "log"), (Control::Save, "save")],
    ];
    let rows = always
        .map(|keys| row(0.0).children(keys.map(|(control, meaning)| widgets::button(control, meaning).width(86.0))));
    let last = row(0.0)
        .child(widgets::button(Control::Help, "all keys").width(86.0))
        .child(widgets::button(Control::Back, "pause"));
    section("KEYS")
        .style(|node| node.row_gap = px(3))
        .children(timely)
        .child(widgets::hint("Arrows", "move and attack"))
        .children(rows)
        .child(last)
}

fn footer(board: &Board, journal: &Journal) -> Element {
    let turn: Vec<_> =
        [format!("Turn {}", board.progress.turn)].into_iter().chain(journal.marks.names().map(String::from)).collect();
    let lines = [turn.join(" · "), format!("Seed {}", board.dungeon.seed)];
    column(0.0).children(lines.map(|line| text(line, theme::DIM).font(Face::Regular, 11.0)))
}
