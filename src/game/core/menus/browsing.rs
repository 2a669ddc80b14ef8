//! The tabs, order and search of a long list.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    action::UiAction,
    menu::{MenuEntry, MenuList},
};
use crate::game::core::controls::{Control, Press};

const LONGEST_SEARCH: usize = 16;
pub const NEXT_TAB: Control = Control::NextTarget;
pub const NEXT_ORDER: Control = Control::Explore;
pub const SEARCH: Control = Control::Look;

pub struct Listed {
    pub entry: MenuEntry,
    pub tab: usize,
    pub rank: u64,
}

/// A screen with tabs inserts this on entry.
#[derive(Resource, Default)]
pub struct Browsing {
    /// The first shows everything.
    pub tabs: Vec<&'static str>,
    /// What to call the list as it is given, by label, and by falling rank.
    pub orders: Vec<&'static str>,
    pub all: Vec<Listed>,
    pub tab: usize,
    pub order: usize,
    pub search: String,
    pub is_typing: bool,
}

impl Browsing {
    pub fn new(tabs: &[&'static str], orders: &[&'static str], all: Vec<Listed>) -> Self {
        Self { tabs: tabs.into(), orders: orders.into(), all, ..default() }
    }

    pub fn choices(&self) -> Vec<MenuEntry> {
        let search = self.search.to_lowercase();
        let is_found =
            |entry: &MenuEntry| [&entry.label, &entry.detail].iter().any(|text| text.to_lowercase().contains(&search));
        let mut shown =
            Vec::from_iter(self.all.iter().filter(|each| [0, each.tab].contains(&self.tab) && is_found(&each.entry)));
        match self.order {
            1 => shown.sort_by_key(|each| (each.entry.is_faded, &each.entry.label)),
            2 => shown.sort_by_key(|each| std::cmp::Reverse(each.rank)),
            _ => {}
        }
        shown.into_iter().map(|each| each.entry.clone()).collect()
    }

    /// Returns whether the press was for the tabs, the order or the search.
    pub fn respond(&mut self, press: &Press, menu: &mut MenuList) -> bool {
        let can_search = !self.orders.is_empty();
        match (&press.key, press.control()) {
            (Some(Key::Character(typed)), _) if self.is_typing => self.type_in(typed),
            (Some(Key::Space), _) if self.is_typing => self.type_in(" "),
            (Some(Key::Backspace), _) if can_search => _ = self.search.pop(),
            (_, Some(Control::Confirm)) if self.is_typing => self.is_typing = false,
            (_, Some(Control::Back)) if self.is_typing || !self.search.is_empty() => {
                (self.search, self.is_typing) = default()
            }
            _ if let Some(tab) = press.tab => self.tab = tab,
            (_, Some(NEXT_TAB)) => {
                let step = if press.modifiers.shift { self.tabs.len() - 1 } else { 1 };
                self.tab = (self.tab + step) % self.tabs.len();
            }
            (_, Some(NEXT_ORDER)) if can_search => self.order = (self.order + 1) % self.orders.len(),
            (_, Some(SEARCH)) if can_search => self.is_typing ^= true,
            _ => {
                self.is_typing = false;
                return false;
            }
        }
        *menu = MenuList::new(self.choices(), menu.back.take());
        true
    }

    fn type_in(&mut self, typed: &str) {
        self.search.extend(typed.chars().take(LONGEST_SEARCH.saturating_sub(self.search.chars().count())));
    }

    /// Makes it the screen's list.
    pub fn open(self, menu: &mut MenuList, commands: &mut Commands) {
        *menu = MenuList::new(self.choices(), UiAction::BackToMenu);
        commands.insert_resource(self);
    }
}

/// For a screen whose keys are those of its tabs and its list, and no others.
pub fn answer(press: Press, mut browsing: ResMut<Browsing>, mut menu: ResMut<MenuList>, mut commands: Commands) {
    if !browsing.respond(&press, &mut menu) {
        menu.respond(&press).into_iter().for_each(|action| commands.queue(action));
    }
}
