//! Lists of choices, a leaf at a time, and the tabs over long ones.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, ROW},
    element::{OnClick, UiElement, column, ornament, row, text, tile},
    labels::Label,
    theme, widgets,
};
use crate::game::core::{
    controls::Control,
    menus::{
        browsing::{Browsing, NEXT_ORDER, NEXT_TAB, SEARCH},
        menu::{MenuEntry, MenuList},
    },
};

const ROW_WITH_TILE: f32 = 34.0;
/// The nib has this much room to the left of each row.
const INDENT: f32 = 20.0;
/// Of a list that may be very long.
const MOST_MEASURED: usize = 100;
/// What [`tabs`] take, with the gap under them.
pub const TABS_HEIGHT: f32 = widgets::BUTTON_HEIGHT + 8.0;

fn start_of(choice: &MenuEntry, canvas: &Canvas) -> UiElement {
    // Without a pause, "a Axe" sounds like one name.
    let shown = |key: char| text(key.to_string(), theme::GOLD).named(format!("{key}:")).one_line().width(14.0);
    let hotkey = choice.hotkey.map(|key| shown(key).label(Label::KeyboardOnly));
    let picture = choice.tile.map(|index| tile(index, 32.0));
    let line = row(8.0).style(|node| {
        (node.padding, node.min_height) = (UiRect::new(px(INDENT), px(6), px(1), px(1)), px(canvas.row_height))
    });
    line.child(hotkey).child(picture)
}

fn label_of(choice: &MenuEntry) -> UiElement {
    text(&choice.label, if choice.is_faded { theme::DIM } else { theme::TEXT }).named(&choice.spoken)
}

/// Each with its detail under it.
pub fn choices(menu: &MenuList, space: Vec2, canvas: &Canvas) -> UiElement {
    let line = |choice: &MenuEntry| {
        let detail = (!choice.detail.is_empty()).then(|| text(&choice.detail, theme::DIM).lines(7));
        start_of(choice, canvas).child(column(0.0).fill().child(label_of(choice).lines(2)).child(detail))
    };
    paged(menu, space.y, |choice| canvas.height_of(&line(choice), space.x), line)
}

/// Side by side in rows of up to six, each with its picture over its name and its detail.
/// `size` is the width of them all, and the side of a picture.
pub fn cards(menu: &MenuList, size: Vec2, canvas: &Canvas) -> UiElement {
    const GAP: f32 = 10.0;
    let across = menu.choices.len().clamp(1, if canvas.is_upright() { 3 } else { 6 });
    let own = ((size.x + GAP) / across as f32 - GAP).floor();
    let card = |(index, choice): (usize, &MenuEntry)| {
        let is_pointed = index == menu.hovered.unwrap_or(menu.selected);
        let hotkey = choice.hotkey.map(|key| {
            text(key.to_string(), theme::GOLD).bold().one_line().label(Label::KeyboardOnly).pinned(
                px(8),
                px(6),
                auto(),
                auto(),
            )
        });
        let name = label_of(choice).bold().lines(3);
        let name = name.clone().width((canvas.width_of(&name) + 2.0).min(own - 20.0));
        let detail = (!choice.detail.is_empty()).then(|| text(&choice.detail, theme::TEXT).width(own - 20.0));
        let face = column(6.0).width(own).padding(0.0, 10.0).align(AlignItems::Center);
        face.child(choice.tile.map(|picture| widgets::plate_of(picture, size.y)))
            .child(name)
            .child(detail)
            .child(hotkey)
            .background(if is_pointed { theme::PARCHMENT_SHADE } else { Color::NONE })
            .border(UiRect::all(px(if is_pointed { 4 } else { 2 })), if is_pointed { theme::GOLD } else { theme::LINE })
            .on_click(OnClick::Choice(index))
            .selected(index == menu.selected)
    };
    let all = Vec::from_iter(menu.choices.iter().enumerate().map(card));
    column(GAP).children(all.chunks(across).map(|cards| row(GAP).align(AlignItems::Stretch).children(cards.to_vec())))
}

/// As [`choices`], but on two lines exactly, for a list that is too long to measure.
pub fn pairs(menu: &MenuList, height: f32, canvas: &Canvas) -> UiElement {
    paged(
        menu,
        height,
        |_| 2.0 * theme::LINE_HEIGHT + 2.0,
        |choice| {
            start_of(choice, canvas).child(
                column(0.0)
                    .fill()
                    .child(label_of(choice).one_line())
                    .child(text(&choice.detail, theme::DIM).one_line()),
            )
        },
    )
}

fn height_of_line(choice: &MenuEntry, canvas: &Canvas) -> f32 {
    canvas.row_height.max(if choice.tile.is_some() { ROW_WITH_TILE } else { 0.0 })
}

/// On one line each, without their details.
pub fn names(menu: &MenuList, height: f32, canvas: &Canvas) -> UiElement {
    paged(
        menu,
        height,
        |choice| height_of_line(choice, canvas),
        |choice| start_of(choice, canvas).child(label_of(choice).one_line().fill()),
    )
}

/// On one line each, with their details in a second column.
pub fn table(menu: &MenuList, first_column: f32, height: f32, canvas: &Canvas) -> UiElement {
    // In another language, a label may need up to a third more.
    let widest =
        menu.choices.iter().take(MOST_MEASURED).map(|choice| canvas.width_of(&label_of(choice))).fold(0.0, f32::max);
    let first_column =
        (widest + 2.0).clamp(first_column, first_column * if canvas.is_upright() { 1.0 } else { 4.0 / 3.0 });
    paged(
        menu,
        height,
        |choice| height_of_line(choice, canvas),
        |choice| {
            let detail = text(&choice.detail, if choice.is_faded { theme::DIM } else { theme::BLUE });
            start_of(choice, canvas)
                .child(label_of(choice).one_line().width(first_column))
                .child(detail.one_line().fill())
        },
    )
}

/// The leaf that has the selected choice. Leaves do not slide, so a row stays under the mouse.
fn paged(
    menu: &MenuList,
    height: f32,
    height_of: impl Fn(&MenuEntry) -> f32,
    line: impl Fn(&MenuEntry) -> UiElement,
) -> UiElement {
    let choices = &menu.choices;
    let is_headed = |index: usize| {
        !choices[index].section.is_empty() && (index == 0 || choices[index - 1].section != choices[index].section)
    };
    let heights = Vec::from_iter(
        (0..choices.len()).map(|index| height_of(&choices[index]) + if is_headed(index) { ROW } else { 0.0 }),
    );
    let room = if heights.iter().sum::<f32>() <= height { height } else { height - ROW - 4.0 };
    let (mut starts, mut used) = (vec![0], 0.0);
    for (index, height) in heights.into_iter().enumerate() {
        if used + height > room && index > 0 {
            starts.push(index);
            used = 0.0;
        }
        used += height;
    }
    let leaf = starts.partition_point(|&start| start <= menu.selected) - 1;
    let rows = (starts[leaf]..starts.get(leaf + 1).copied().unwrap_or(choices.len())).flat_map(|index| {
        let is_selected = index == menu.selected;
        let shade = if index == menu.hovered.unwrap_or(menu.selected) { theme::PARCHMENT_SHADE } else { Color::NONE };
        let line = line(&choices[index]).child(is_selected.then(widgets::nib)).background(shade);
        let heading = is_headed(index).then(|| widgets::topic(choices[index].section).height(ROW));
        heading.into_iter().chain([line.on_click(OnClick::Choice(index)).selected(is_selected)])
    });
    let turn = |name: &str, to: usize| widgets::keyed_button("", name, OnClick::TurnTo(starts[to % starts.len()]));
    let leaves = (starts.len() > 1).then(|| {
        let place = text(t!("list-leaf", leaf = leaf + 1, leaves = starts.len()), theme::DIM).one_line();
        let line = row(10.0).centred().style(|node| node.margin.top = px(4));
        line.child(turn("◀ ", leaf + starts.len() - 1)).child(place).child(turn("▶ ", leaf + 1))
    });
    column(0.0).children(rows).child(leaves)
}

/// With the search beside them, once there is one. Where there is no room for every name, only the open tab has one.
pub fn tabs(browsing: &Browsing, canvas: &Canvas) -> UiElement {
    let tabs = |are_named: bool| {
        let tab = move |(index, name): (usize, &&str)| match index == browsing.tab {
            false if !are_named => widgets::tab(index, &(index + 1).to_string(), false).named(name).explained(*name),
            is_open => widgets::tab(index, name, is_open).selected(is_open && browsing.all.is_empty()),
        };
        row(4.0).height(widgets::BUTTON_HEIGHT).children(browsing.tabs.iter().enumerate().map(tab))
    };
    let search = (browsing.is_typing || !browsing.search.is_empty()).then(|| {
        let typed = format!("{}{}", browsing.search, if browsing.is_typing { "_" } else { "" });
        row(2.0)
            .fill()
            .child(ornament("icon_search", 32.0))
            .child(text(typed, theme::GOLD).one_line().fill().announced())
    });
    let room = widgets::page_space(canvas).x - if search.is_some() { 80.0 } else { 0.0 };
    tabs(canvas.width_of(&tabs(true)) <= room).child(search)
}

/// The keys of a page with tabs.
pub fn keys(browsing: &Browsing) -> Vec<UiElement> {
    let order = browsing.orders.get(browsing.order).map(|order| {
        [widgets::button(NEXT_ORDER, &t!("list-order", order)), widgets::button(SEARCH, t!("lists-search"))]
    });
    let first = [widgets::button(Control::Back, t!("ui-back")), widgets::button(NEXT_TAB, t!("lists-next-tab"))];
    first.into_iter().chain(order.into_iter().flatten()).collect()
}
