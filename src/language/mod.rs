//! The language that the player reads. All words for them come from Fluent catalogues, through [`t!`] and [`m!`].

/// A [`Wording`], to be an argument of another message: `m!("count-turn", n = left)`. A bare name passes that variable.
macro_rules! m {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Wording::message(
            $key,
            vec![$((stringify!($name), $crate::language::Argument::to_wording(m!(@value $name $($value)?)))),*],
        )
    };
}

/// The same as text: a `&'static str`, or with arguments a `String`.
macro_rules! t {
    ($key:literal) => { $crate::content::interned(&m!($key).text()) };
    ($($message:tt)+) => { m!($($message)+).text() };
}

mod catalogue;
mod choice;
mod pack_text;
mod review;
mod spelling;
#[cfg(test)]
mod tests;
mod wide_font;
mod wording;

pub(crate) use choice::{FOLDER, InEnglish, Languages, chosen_tag, use_pack};
pub(crate) use pack_text::{ability_name, name_of, noun, proper_noun, told, word_name, word_title};
pub(crate) use review::Review;
pub(crate) use wide_font::{is_wide, wide_font};
pub(crate) use wording::{Argument, Wording, capitalised, commas, either, listed};
