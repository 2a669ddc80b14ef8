//! Which languages there are, and which one is spoken.

use std::{
    cell::Cell,
    path::Path,
    sync::{Arc, LazyLock, PoisonError, RwLock},
};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::catalogue::Catalogue;
use crate::content::{Diagnostic, Library, Place, SourceFile, did_you_mean, printable};

/// In the assets and the player's home it has a folder for each language, and in a pack a file for each.
pub(crate) const FOLDER: &str = "languages";
pub(super) const ENGLISH_TAG: &str = "en";

/// It fills every gap. It is the built-in one, so that no edit can take a message away.
pub(super) static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::of(ENGLISH_TAG, &english_files()));

pub(super) fn english_files() -> Vec<SourceFile> {
    Languages::of(&Library::embedded(), None).files(ENGLISH_TAG).into_iter().flatten().collect()
}

#[derive(Clone, Default)]
pub(super) struct Spoken {
    pub own: Option<Arc<Catalogue>>,
    /// The open pack's translation of its own text.
    pub pack: Option<Arc<Catalogue>>,
    pack_folder: Option<Place>,
    /// The tags that are wanted, down to the one that is spoken. A pack may have one that the game lacks.
    wanted: Vec<String>,
}

thread_local!(static IS_IN_ENGLISH: Cell<bool> = const { Cell::new(false) });

/// While it lasts, this thread speaks English.
pub(crate) struct InEnglish(bool);

impl InEnglish {
    pub fn for_now() -> Self {
        Self(IS_IN_ENGLISH.replace(true))
    }
}

impl Drop for InEnglish {
    fn drop(&mut self) {
        IS_IN_ENGLISH.set(self.0);
    }
}

impl Spoken {
    pub fn now() -> Self {
        if IS_IN_ENGLISH.get() {
            return Self::default();
        }
        with_spoken(|lock| {
            let Self { own, pack, .. } = &*lock.read().unwrap_or_else(PoisonError::into_inner);
            Self { own: own.clone(), pack: pack.clone(), ..Self::default() }
        })
    }

    fn change(change: impl FnOnce(&mut Self)) {
        with_spoken(|lock| {
            let mut spoken = lock.write().unwrap_or_else(PoisonError::into_inner);
            change(&mut spoken);
            spoken.pack = spoken.pack_folder.as_ref().and_then(|folder| {
                let tag = nearest(&spoken.wanted, &tags_of_pack(folder))?;
                Some(Arc::new(Catalogue::of(&tag, &[folder.text(&format!("{tag}.ftl")).ok()?])))
            });
        });
    }
}

/// One for the program, for its threads write words too.
#[cfg(not(test))]
fn with_spoken<T>(work: impl FnOnce(&RwLock<Spoken>) -> T) -> T {
    static SPOKEN: LazyLock<RwLock<Spoken>> = LazyLock::new(RwLock::default);
    work(&SPOKEN)
}

/// Tests share a program, and the threads of each have its name.
#[cfg(test)]
fn with_spoken<T>(work: impl FnOnce(&RwLock<Spoken>) -> T) -> T {
    static ALL: RwLock<std::collections::BTreeMap<String, Arc<RwLock<Spoken>>>> =
        RwLock::new(std::collections::BTreeMap::new());
    thread_local! {
    static OWN: Arc<RwLock<Spoken>> = ALL.write().unwrap().entry(crate::platform::own_name()).or_default().clone();
    }
    OWN.with(|own| work(own))
}

/// `None` until one is chosen.
pub(crate) fn chosen_tag() -> Option<String> {
    Spoken::now().own.map(|own| own.tag.clone())
}

/// From now on, the translations in this pack's folder apply, and those of no other.
pub(crate) fn use_pack(root: Option<&Place>) {
    Spoken::change(|spoken| spoken.pack_folder = root.map(|root| root.join(FOLDER)));
}

pub(super) fn tags_of_pack(folder: &Place) -> Vec<String> {
    let stem = |name: &String| Some(name.rsplit_once('.')?.0.to_owned());
    folder.files("ftl").unwrap_or_default().iter().filter_map(stem).collect()
}

/// The first that is wanted and there, in any region: `es` for `es-MX`.
fn nearest(wanted: &[String], there: &[String]) -> Option<String> {
    // A system may name a language as `ru_RU.UTF-8`.
    let parse = |tag: &String| tag.split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok();
    let (wanted, all) =
        (Vec::from_iter(wanted.iter().filter_map(parse)), Vec::from_iter(there.iter().filter_map(parse)));
    let best = *negotiate_languages(&wanted, &all, None, NegotiationStrategy::Matching).first()?;
    there.iter().find(|tag| parse(tag).as_ref() == Some(best)).cloned()
}

/// The folders that hold languages. The later one wins, a message at a time.
#[derive(Clone)]
pub(crate) struct Languages(Vec<Place>);

impl Languages {
    pub fn of(library: &Library, home: Option<&Path>) -> Self {
        let roots = [library.assets.clone()].into_iter().chain(home.map(Place::on_disk));
        Self(roots.map(|root| root.join(FOLDER)).collect())
    }

    pub fn tags(&self) -> Vec<String> {
        let mut tags = Vec::from_iter(self.0.iter().flat_map(|place| place.folders().unwrap_or_default()));
        tags.retain(|tag| tag.parse::<LanguageIdentifier>().is_ok());
        tags.sort_by_key(|tag| (tag != ENGLISH_TAG, tag.to_lowercase()));
        tags.dedup_by_key(|tag| tag.to_lowercase());
        tags
    }

    /// Those of `es` come before those of `es-MX`.
    pub(super) fn files(&self, tag: &str) -> Vec<Result<SourceFile, Diagnostic>> {
        let read =
            |folder: Place| Vec::from_iter(folder.files("ftl").unwrap_or_default().iter().map(|it| folder.text(it)));
        let tags = tag.split_once(['-', '_']).map(|(base, _)| base).into_iter().chain([tag]);
        tags.flat_map(|tag| self.0.iter().flat_map(move |place| read(place.join(tag)))).collect()
    }

    /// The tag under which a language is here.
    pub fn find(&self, wanted: &str) -> Result<String, String> {
        let tags = self.tags();
        nearest(&[wanted.into()], &tags).ok_or_else(|| {
            format!(
                "there is no language `{}`: {}, or make a folder for it in `languages`",
                printable(wanted),
                did_you_mean(wanted, tags.iter().map(String::as_str))
            )
        })
    }

    /// Speaks the first of these that is here, and else English. Its files are read anew.
    pub fn choose(&self, wanted: &[String]) {
        let tags = self.tags();
        let tag = nearest(wanted, &tags).unwrap_or(ENGLISH_TAG.into());
        let own = Catalogue::of(&tag, &Vec::from_iter(self.files(&tag).into_iter().flatten()));
        let unmet = wanted.iter().take_while(|each| nearest(std::slice::from_ref(each), &tags).is_none());
        let wanted = unmet.cloned().chain([tag]).collect();
        Spoken::change(|spoken| (spoken.own, spoken.wanted) = (Some(Arc::new(own)), wanted));
    }
}
