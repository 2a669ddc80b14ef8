//! Which tile, light and words show a state or an event. No GPU is involved, so `render` and the
//! window agree.

mod briefs;
mod character;
mod coverage;
mod cues;
mod descriptions;
#[cfg(test)]
mod fairness_tests;
mod flaws;
mod labels;
mod light;
mod log;
mod monster_sentence;
mod news;
#[cfg(test)]
mod panel_tests;
mod phrases;
mod post_mortem;
mod previews;
mod properties;
mod quick_slots;
mod refusals;
mod sentences;
mod sheet;
mod signs;
mod sounds;
mod stairs;
mod story;
mod sums;
mod surroundings;
mod terms;
#[cfg(test)]
mod tests;
mod things;
mod tiles;
mod traits;
mod turn_summary;
mod wounds;

pub(crate) use briefs::line_brief;
pub(crate) use character::{character_sheet, comparison_text};
pub(crate) use coverage::{Covered, EXAMPLE_SIZE, coverage};
pub(crate) use cues::{Animation, Cue, Drift, cues};
pub(crate) use descriptions::{
    Topic, cell_contents, cell_name, condition_label, escape_text, held_label, item_label, loan_labels, place_name,
    room_title,
};
pub(crate) use labels::{label_heading, label_text};
pub(crate) use light::{Tint, light_in_view};
pub(crate) use log::{Log, LogEntry, Tone};
pub(crate) use monster_sentence::{Stretch, cutting_text, loss_text, monster_sentence};
pub(crate) use news::{death_text, event_text, killer};
pub(crate) use phrases::{Voice, closed, explained, quoted, shortened, stopped, tallied};
pub(crate) use post_mortem::{hindsight_text, target_of};
pub(crate) use previews::{
    AimPreview, blows_text, doubt_text, exchange_text, intent_of, intent_text, lands_next_turn, outcome_text,
};
pub(crate) use properties::{item_text, monster_rules};
pub(crate) use quick_slots::{QUICK_SLOTS, QuickSlots};
pub(crate) use refusals::{refusal_text, stop_text};
pub(crate) use sentences::{can_fire, grammar_text, kind_name, kind_text, line_text, word_gist, word_names, word_text};
pub(crate) use sheet::{draw_cover, draw_floors, draw_last_room, draw_room, lane_starts, to_png};
pub(crate) use signs::{sign_of, step_sign};
pub(crate) use sounds::sound_of;
pub(crate) use stairs::{FloorBelow, depth_text, floors_below, in_region, pack_title, stairs_text, twist_text};
pub(crate) use story::{Asking, goal_text, lack_text, price_text, worked_cells};
pub(crate) use sums::{Showing, strength_sum, try_page};
pub(crate) use surroundings::{
    cell_report, cursor_report, door_report, near_report, self_report, steps_report, turn_report, words_report,
};
pub(crate) use terms::{condition_rule, condition_title, terrain_name};
pub(crate) use things::{meaning_name, meaning_text, word_gist_of};
pub(crate) use tiles::{Pose, Scenery, lot_of, outfit_names};
pub(crate) use traits::{hardship_text, traits_text};
pub(crate) use turn_summary::{gist, other_harm_text};

pub(crate) use wounds::wounds;
