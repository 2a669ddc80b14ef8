//! The boxes beside the board: the hero, the page, and who is in view or else the map.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            aiming::{cursor::is_cutting, previews::Previews},
            controls::Control,
            frame::Phase,
            runs::race::Race,
            states::{InRun, Screen},
            tiles::Tiles,
        },
        ui::{Canvas, Labels, Layer, OnClick, Ui, UiElement, column, row, widgets},
        view::{Chart, MARGIN, Motion, side},
    },
    rules::Knowledge,
    run::Journal,
};

mod enemies;
mod hero;
mod keys;
mod lines;

const MINIMAP: Vec2 = Vec2::new(200.0, 96.0);
/// What the page leaves of a column that it shares, for each enemy in view.
const FOR_AN_ENEMY: f32 = 72.0;

pub(super) fn plugin(app: &mut App) {
    let is_shown = || in_state(InRun).and_then(not(in_state(Screen::End)));
    let systems = (describe_left, describe_panel.run_if(not(is_cutting)));
    app.add_systems(Update, systems.in_set(Phase::Describe).run_if(is_shown()));
}

#[derive(bevy::ecs::system::SystemParam)]
struct Own<'w, 's> {
    known: Res<'w, Knowledge>,
    journal: Res<'w, Journal>,
    race: Option<Res<'w, Race>>,
    tiles: Res<'w, Tiles>,
    canvas: Res<'w, Canvas>,
    motion: Res<'w, Motion>,
    labels: Labels<'w, 's>,
}

impl Own<'_, '_> {
    /// The hero, the keys that matter now, and as much of the page as the rest of a space allows.
    fn boxes(&self, space: Vec2) -> UiElement {
        let Self { known, journal, race, tiles, canvas, motion, labels } = self;
        let top = column(MARGIN).width(space.x).child(hero::card(known, (journal, race.as_deref()), tiles, canvas));
        let keys = keys::timely(known, journal, labels);
        let left = space.y - canvas.height_of(&top.clone().child(keys.clone()), space.x) - MARGIN;
        let page = known.player.page.is_in_use().then(|| lines::card(known, motion, canvas, space.with_y(left)));
        top.child(page).child(keys)
    }
}

fn describe_left(own: Own, mut ui: ResMut<Ui>) {
    if let Some(space) = own.canvas.left_space() {
        ui.show(Layer::Hero, own.boxes(space).pinned(px(MARGIN), px(MARGIN), auto(), auto()));
    }
}

fn describe_panel(own: Own, (chart, previews): (Res<Chart>, Res<Previews>), mut ui: ResMut<Ui>) {
    let (known, canvas) = (&own.known, &own.canvas);
    let (mut space, count) = (canvas.panel_space(), known.visible_monsters().len());
    let hero = match (canvas.left_space(), canvas.is_upright()) {
        (Some(_), _) => None,
        (_, true) => {
            space.x = ((space.x - MARGIN) / 2.0).floor();
            Some(own.boxes(space))
        }
        _ => {
            let hero = own.boxes(space - Vec2::Y * FOR_AN_ENEMY * count.min(4) as f32);
            space.y -= canvas.height_of(&hero, space.x) + MARGIN;
            Some(hero)
        }
    };
    let is_ailing = previews.shown().is_some_and(|shown| shown.harm(None) > 0);
    let in_view = (count > 0 || is_ailing).then(|| enemies::in_view(known, &previews, &own.tiles, canvas, space));
    let minimap = (in_view.is_none() && space.y >= MINIMAP.y + 12.0).then(|| {
        let drawn = chart.drawn(canvas.whole_scale(chart.size(), MINIMAP).min(4.0), 8.0);
        let map = widgets::floating().child(drawn).named(t!("panel-map")).explained(t!("panel-map-click-for"));
        row(0.0)
            .width(space.x)
            .style(|node| node.justify_content = JustifyContent::End)
            .child(map.on_click(OnClick::Control(Control::Map)))
    });
    ui.show(Layer::Panel, side(canvas).child(hero).child(in_view).child(minimap));
}
