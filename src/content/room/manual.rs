//! Every header, with what it is for. The parser, the editor and the language server all go by this list.

use Takes::*;

/// What a header's value is made of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Takes {
    Text,
    OneOf(&'static [&'static str]),
    /// Each is a list, split by commas.
    Items,
    Words,
    Tags,
    /// Ids and names, in a small language of its own.
    Phrases,
}

pub(super) const MIRRORS: [&str; 4] = ["none", "horizontal", "vertical", "both"];
pub(super) const TURNS: [&str; 3] = ["none", "half", "quarter"];
pub(super) const WARNINGS: [&str; 15] = [
    "endless-chain",
    "spoken-deed",
    "unused",
    "dead-end",
    "idle-gate",
    "idle-when",
    "carried-item",
    "indentation",
    "idle-plate",
    "unreachable",
    "blocked-edge",
    "unused-start",
    "not-in-layout",
    "title",
    "blank-line",
];

/// The headers that script a floor.
pub(crate) const TRIGGERS: [&str; 3] = ["when", "whenever", "answer"];

#[rustfmt::skip]
pub(crate) const HEADERS: [(&str, Takes, &str); 22] = [
    ("name", Text, "The room's name, as players see it."),
    ("kit", Items, "Replaces the player's pack on first entering."),
    ("health", Text, "Sets the player's health on first entering, as in 8."),
    ("lend", Items, "A pack for this room alone. The player's own comes back afterwards."),
    ("words", Words, "Replaces the words that the player carries, and wipes their page."),
    ("ink", Text, "Sets the player's ink, from 0 to 8."),
    ("lines", Text, "Sets how many lines the player's page has, from 1 to 6."),
    ("mirror", OneOf(&MIRRORS), "Lets chance flip the room."),
    ("rotate", OneOf(&TURNS), "Lets chance turn the room."),
    ("pick", Phrases, "Keeps only some of the cells with one glyph, as in: 2 of o"),
    ("swap", Text, "Lets glyphs trade their meanings at random, as in: 12 34"),
    ("tags", Tags, "The tags by which a floor asks for this room, as an encounter or a vault."),
    ("depth", Text, "The floors that may draw this room, as in 3, 2-5 or 4-"),
    ("weight", Text, "How often a floor draws this room. The default is 10."),
    ("needs", Items, "Items that a floor with this vault must also hold."),
    ("allow", OneOf(&WARNINGS), "Marks a warning about this file as intended."),
    ("legend", Phrases, "Gives glyphs their meanings, as in: 1 = orc asleep, 2 = plate named lever"),
    ("sign", Text, "The words of a sign. Signs get them in reading order."),
    ("when", Phrases, "A trigger, as in: lever is pressed: open vault"),
    ("whenever", Phrases, "A trigger that may go off again, as in: rat is killed: count rats"),
    ("answer", Phrases, "An answer to the question above, as in: The cook (if you carry glove): set accused"),
    ("solution", Text, "A recorded win, which is replayed after every edit."),
];
