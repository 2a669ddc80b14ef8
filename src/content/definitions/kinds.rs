//! Monsters, items, classes and perks, as they are written.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    acts::{amount, short_list},
    words::Revision,
};
use crate::content::{
    Act, Cutting, Effect, Id, Purpose, Reach, Trait,
    files::ron_file::{Description, Name, Saying, Unhashed, within},
    total,
};

#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterKind {
    pub name: Name,
    #[serde(default)]
    pub article: Unhashed<Option<Article>>,
    #[serde(default)]
    pub description: Description,
    #[serde(default)]
    pub tile: Unhashed<Option<Id>>,
    #[serde(deserialize_with = "amount")]
    hp: i32,
    #[serde(default, deserialize_with = "count")]
    defense: i32,
    #[serde(deserialize_with = "count")]
    power: i32,
    #[serde(default, deserialize_with = "count")]
    pub experience: i32,
    #[serde(default)]
    pub side: Side,
    #[serde(default, deserialize_with = "shared_list")]
    pub traits: Arc<[Trait]>,
    /// It takes the first that is ready and of use.
    #[serde(default, deserialize_with = "shared_list")]
    pub abilities: Arc<[Ability]>,
    /// They count only in a pack that turns words on.
    #[serde(default, deserialize_with = "short_list")]
    pub words: Vec<Cutting>,
    /// One at a time, to a player who walks into it while it is no enemy.
    #[serde(default, deserialize_with = "short_list")]
    pub says: Vec<Saying>,
}

/// A monster with a proper name, which starts out peaceful.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::content) struct Person {
    name: Name,
    #[serde(default)]
    article: Option<Article>,
    #[serde(default)]
    description: Description,
    #[serde(default)]
    tile: Option<Id>,
    #[serde(default = "usual::<20>", deserialize_with = "amount")]
    hp: i32,
    #[serde(default, deserialize_with = "count")]
    defense: i32,
    #[serde(default = "usual::<4>", deserialize_with = "count")]
    power: i32,
    #[serde(default, deserialize_with = "shared_list")]
    traits: Arc<[Trait]>,
    #[serde(default, deserialize_with = "shared_list")]
    abilities: Arc<[Ability]>,
    #[serde(default, deserialize_with = "short_list")]
    says: Vec<Saying>,
}

impl From<Person> for MonsterKind {
    fn from(Person { name, article, description, tile, hp, defense, power, traits, abilities, says }: Person) -> Self {
        let is_proper = name.starts_with(char::is_uppercase) && !name.starts_with("The ");
        let (article, tile) = (Unhashed(article.or(is_proper.then_some(Article::None))), Unhashed(tile));
        let (experience, side, words) = (0, Side::Bystander, Vec::new());
        Self { name, article, description, tile, hp, defense, power, experience, side, traits, abilities, words, says }
    }
}

fn usual<const VALUE: i32>() -> i32 {
    VALUE
}

/// What goes before a name, where its spelling would mislead.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Article {
    A,
    An,
    The,
    /// A proper name.
    None,
    /// A plural.
    Some,
}

/// Whom a creature fights for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    #[default]
    Enemy,
    /// The player's own side.
    Ally,
    /// It fights nobody, and nobody seeks it out.
    Bystander,
}

impl Side {
    pub fn opposes(self, other: Self) -> bool {
        matches!((self, other), (Self::Enemy, Self::Ally) | (Self::Ally, Self::Enemy))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Enemy => "enemy",
            Self::Ally => "ally",
            Self::Bystander => "bystander",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ability {
    /// A verb that follows "will", as in "smash".
    pub name: Name,
    #[serde(default)]
    pub reach: Reach,
    #[serde(deserialize_with = "short_list")]
    pub effects: Vec<Effect>,
    /// Whether it marks its cells a turn ahead, and is then bound to them.
    #[serde(default)]
    pub wind_up: bool,
    #[serde(default, deserialize_with = "count")]
    pub cooldown: i32,
    /// The fewest steps that the player must be away.
    #[serde(default, deserialize_with = "within::<_, 0, 32>")]
    pub from: i32,
}

#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Class {
    pub name: Name,
    #[serde(default)]
    pub description: Description,
    #[serde(default)]
    pub tile: Unhashed<Option<Id>>,
    #[serde(deserialize_with = "amount")]
    hp: i32,
    #[serde(default, deserialize_with = "count")]
    defense: i32,
    #[serde(deserialize_with = "count")]
    power: i32,
    /// At least 2, so that whatever can strike the player is in sight.
    #[serde(deserialize_with = "within::<_, 2, 32>")]
    pub sight: i32,
    #[serde(deserialize_with = "within::<_, 1, 26>")]
    pub slots: i32,
    #[serde(default, deserialize_with = "short_list")]
    pub traits: Vec<Trait>,
    #[serde(default, deserialize_with = "short_list")]
    pub kit: Vec<Id>,
    /// The words of each line that it starts with, in a pack that turns words on.
    #[serde(default, deserialize_with = "short_list")]
    pub page: Vec<Vec<Id>>,
}

#[derive(Clone, Debug, Default, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ItemKind {
    pub name: Name,
    #[serde(default)]
    pub article: Unhashed<Option<Article>>,
    #[serde(default)]
    pub description: Description,
    #[serde(default)]
    pub tile: Unhashed<Option<Id>>,
    #[serde(rename = "use")]
    pub act: Option<Act>,
    pub thrown: Option<Thrown>,
    /// With any, using it spends a charge and not the item.
    #[serde(default, deserialize_with = "within::<_, 0, 99>")]
    pub charges: i32,
    /// Whether a turn of waiting or of peace brings the charges back, and not only a new floor.
    #[serde(default)]
    pub reloads: bool,
    pub worn: Option<Wear>,
    /// They apply while it is worn.
    #[serde(default, deserialize_with = "short_list")]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub unlocks: bool,
    /// Whether it can be spent to improve a line or a piece of gear.
    #[serde(default)]
    pub hones: bool,
    /// Such a one is read where it lies, and takes no slot.
    #[serde(skip)]
    pub page: Option<LoosePage>,
}

/// The mark that counts the loose pages which a run has read.
pub(crate) const PAGES_READ: &str = "pages";

/// A few lines of story, which the codex keeps.
#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LoosePage {
    pub title: Name,
    pub text: Description,
}

impl From<LoosePage> for ItemKind {
    fn from(page: LoosePage) -> Self {
        let (name, tile) = (Name::cut_from("stray page"), Unhashed(Some("story_page".into())));
        Self { name, tile, page: Some(page), ..Self::default() }
    }
}

/// What an item does where it lands.
#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Thrown {
    #[serde(default, deserialize_with = "within::<_, 0, 32>")]
    pub splash: i32,
    /// Whether it can be picked up again.
    #[serde(default)]
    pub survives: bool,
    #[serde(deserialize_with = "short_list")]
    pub effects: Vec<Effect>,
}

/// One item of each can be worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Wear {
    Weapon,
    Armour,
    Charm,
}

impl Wear {
    /// What gear gains by being honed so many times.
    pub fn honed(self, times: u8) -> Trait {
        if self == Self::Weapon { Trait::Power(times.into()) } else { Trait::Health(5 * i32::from(times)) }
    }
}

#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Perk {
    pub name: Name,
    #[serde(deserialize_with = "short_list")]
    pub traits: Vec<Trait>,
    /// How often it can be chosen on gaining a level. With none, only items teach it.
    #[serde(default, deserialize_with = "within::<_, 0, 99>")]
    pub ranks: i32,
    /// Levels offer it only in a pack that lists it in its rules.
    #[serde(default)]
    pub on_request: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stats {
    pub hp: i32,
    pub defense: i32,
    pub power: i32,
}

impl Stats {
    fn with(self, traits: &[Trait]) -> Self {
        Self {
            hp: (self.hp + total!(traits, Health)).max(1),
            defense: (self.defense + total!(traits, Defense)).max(0),
            power: (self.power + total!(traits, Power)).max(0),
        }
    }
}

impl MonsterKind {
    pub(super) fn revise(&mut self, Revision { hp, defense, power, words, traits }: &Revision) {
        (self.hp, self.defense, self.power) =
            (hp.unwrap_or(self.hp), defense.unwrap_or(self.defense), power.unwrap_or(self.power));
        self.traits = [&self.traits[..], traits].concat().into();
        if !words.is_empty() {
            self.words.clone_from(words);
        }
    }

    /// What dies in a blow or two is meant to, so its first points are left as they are.
    pub(in crate::content) fn toughen(&mut self, percent: i32) {
        const FIRST_POINTS: i32 = 10;
        if self.side == Side::Enemy {
            self.hp += (self.hp - FIRST_POINTS).max(0) * percent / 100;
        }
    }
    /// With the traits that it is defined with.
    pub fn stats(&self) -> Stats {
        self.stats_with(&self.traits)
    }

    pub fn stats_with(&self, traits: &[Trait]) -> Stats {
        Stats { hp: self.hp, defense: self.defense, power: self.power }.with(traits)
    }
}

impl Class {
    /// `traits` are all that apply, the class's own among them.
    pub fn stats_with(&self, traits: &[Trait]) -> Stats {
        Stats { hp: self.hp, defense: self.defense, power: self.power }.with(traits)
    }
}

impl ItemKind {
    pub fn stacks(&self) -> bool {
        self.worn.is_none() && self.charges == 0
    }

    /// Whether throwing is all that it is good for, so that using it throws it.
    pub fn is_missile(&self) -> bool {
        self.thrown.is_some() && self.act.is_none() && self.worn.is_none()
    }

    /// What using it does. Gear has to be put on first.
    pub fn act_when(&self, is_worn: bool) -> Option<&Act> {
        self.act.as_ref().filter(|_| self.worn.is_none() || is_worn)
    }

    pub fn needs_target(&self, is_worn: bool) -> bool {
        self.is_missile() || self.act_when(is_worn).is_some_and(|act| act.reach.needs_target())
    }

    /// The charges that it has left in the hands of someone with these traits, and the most that it
    /// can have. `None` if it has no use for any.
    pub fn charges_for(&self, traits: &[Trait], spent: u16) -> Option<(i32, i32)> {
        let most = (self.charges + if self.reloads { 0 } else { total!(traits, Charges) }).min(999);
        (self.charges > 0).then(|| ((most - i32::from(spent)).max(0), most))
    }

    /// By a use that needs no target.
    pub fn healing(&self) -> i32 {
        let effects = self.act.iter().filter(|act| !act.reach.needs_target()).flat_map(|act| &act.effects);
        effects.map(|effect| if let Purpose::Healing(amount) = effect.facts().purpose { amount } else { 0 }).sum()
    }

    /// Of using it and of throwing it.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.act.iter().flat_map(|act| &act.effects).chain(self.thrown.iter().flat_map(|thrown| &thrown.effects))
    }
}

fn count<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    within::<D, 0, 9999>(from)
}

fn shared_list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Arc<[T]>, D::Error> {
    short_list(from).map(Arc::from)
}
