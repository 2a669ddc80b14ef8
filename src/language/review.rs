//! A translation held against what it translates: what is broken, what is stale and what is missing.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use fluent_bundle::{
    FluentError,
    resolver::{ResolverError, errors::ReferenceKind},
};
use fluent_syntax::{ast::Entry, parser, serializer};

use super::{
    FOLDER, Languages,
    catalogue::{Catalogue, is_too_deep, parts_of},
    choice::{ENGLISH, ENGLISH_TAG, english_files, tags_of_pack},
    pack_text::{PackTexts, TextKind},
};
use crate::content::{Diagnostic, Diagnostics, Library, Location, PackAddress, Reading, SourceFile, Variant, plural};

/// `inkdelve translate` prints them all.
const MOST_LISTED: usize = 20;

/// One thing to translate.
struct Original {
    key: String,
    /// As Fluent, with its comment.
    entry: String,
    arguments: BTreeSet<String>,
}

pub(crate) struct Review {
    pub faults: Diagnostics,
    /// As Fluent, ready to be filled in.
    pub missing: Vec<String>,
}

impl Review {
    /// Of the interface, the campaign and the shipped packs.
    pub fn of_language(tag: &str, languages: &Languages, library: &Library) -> Self {
        let shipped = library.packs.folders().into_iter().flatten().map(PackAddress::Shipped);
        let addresses = Vec::from_iter([PackAddress::Campaign].into_iter().chain(shipped));
        let texts = texts_of(if tag == ENGLISH_TAG { &[] } else { &addresses }, library);
        let originals = Vec::from_iter(interface().into_iter().chain(texts));
        Self::of(tag, languages.files(tag), &originals, &BTreeSet::new())
    }

    /// Of one pack's own text. The shipped monsters and items are the language's to translate.
    pub fn of_pack(tag: &str, address: &PackAddress, library: &Library) -> Self {
        let (folder, name) = (library.root(address).join(FOLDER), format!("{tag}.ftl"));
        let files = Vec::from_iter(folder.has_file(&name).then(|| folder.text(&name)));
        let shipped = texts_of(&[PackAddress::Campaign], library).into_iter().map(|original| original.key).collect();
        Self::of(tag, files, &texts_of(std::slice::from_ref(address), library), &shipped)
    }

    /// In each language that a pack has a file for.
    pub fn faults_in(address: &PackAddress, library: &Library) -> Diagnostics {
        let tags = tags_of_pack(&library.root(address).join(FOLDER));
        tags.iter().flat_map(|tag| Self::of_pack(tag, address, library).faults).collect()
    }

    fn of(
        tag: &str,
        files: Vec<Result<SourceFile, Diagnostic>>,
        originals: &[Original],
        spared: &BTreeSet<String>,
    ) -> Self {
        let mut faults = Diagnostics::default();
        let files = Vec::from_iter(files.into_iter().filter_map(|file| faults.note(file)));
        let (catalogue, by_key) =
            (Catalogue::of(tag, &files), BTreeMap::from_iter(originals.iter().map(|it| (&*it.key, it))));
        files.iter().for_each(|file| faults.extend(faults_of(file, &catalogue, &by_key)));
        let is_missing = |it: &&Original| catalogue.pattern(&it.key, "").is_none() && !spared.contains(&it.key);
        let missing = Vec::from_iter(originals.iter().filter(is_missing));
        let at = Location::whole(files.first().map_or(tag, |file| &file.path));
        let help = format!("`inkdelve translate {tag}` prints all that is missing, ready to be filled in");
        let named = missing.iter().take(MOST_LISTED).map(|it| format!("`{}` has no translation", it.key));
        let rest = (missing.len() > MOST_LISTED)
            .then(|| format!("there is no translation of {}", plural(missing.len() - MOST_LISTED, "more message")));
        faults.extend(named.chain(rest).map(|cause| at.clone().warning("untranslated", cause).help(&help)));
        Self { faults, missing: missing.into_iter().map(|it| it.entry.clone()).collect() }
    }
}

fn faults_of(file: &SourceFile, catalogue: &Catalogue, originals: &BTreeMap<&str, &Original>) -> Vec<Diagnostic> {
    let text = &*file.text;
    if is_too_deep(text) {
        let fault = Location::whole(&file.path).error("bad-translation", "its brackets are nested too deep");
        return vec![fault.help("close each `{` and `(`; until then the file is left out")];
    }
    let at = |offset: usize| file.at(1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(), 1);
    let (resource, errors) = parser::parse(text).map_or_else(|partly| partly, |whole| (whole, Vec::new()));
    let broken = errors.iter().map(|error| {
        let help = match text.get(error.pos.start..).is_some_and(|rest| rest.starts_with('\t')) {
            true => "indent with spaces, for Fluent takes no tab",
            false => "see the Fluent syntax in docs/languages.md; until then this part is left out",
        };
        at(error.pos.start).error("bad-translation", error.to_string()).help(help)
    });
    let garbled = text
        .find(char::REPLACEMENT_CHARACTER)
        .map(|offset| at(offset).error("bad-translation", "this file is not UTF-8 text").help("save it as UTF-8"));
    let mut faults = Vec::from_iter(broken.chain(garbled));
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let here = || at(key.as_ptr().addr() - text.as_ptr().addr());
        let mut errors = Vec::new();
        catalogue
            .pattern(key, "")
            .into_iter()
            .for_each(|pattern| _ = catalogue.bundle.format_pattern(pattern, None, &mut errors));
        let is_a_slip = |error: &&FluentError| {
            !matches!(error, FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { .. })))
        };
        faults.extend(errors.iter().find(is_a_slip).map(|error| {
            here()
                .error("bad-translation", error.to_string())
                .help("begin an argument with `$`, and write a plain brace as {\"{\"}")
        }));
        let Some(original) = originals.get(key) else {
            // A language has rules for its forms, and pieces that its messages share.
            let is_own = ["form-", "own-"].iter().any(|prefix| key.starts_with(prefix));
            let help = match TextKind::ALL.iter().any(|kind| key.starts_with(kind.prefix())) {
                true => "its text was changed or removed: translate the new text under its new key, and delete this",
                false => "delete it, or begin its key with `own-` if other messages use it",
            };
            faults.extend(
                (!is_own)
                    .then(|| here().warning("stale-translation", format!("nothing has the key `{key}`")).help(help)),
            );
            continue;
        };
        let patterns = message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value));
        let used = BTreeSet::from_iter(patterns.flat_map(|pattern| arguments_in(catalogue.variables(pattern))));
        for unknown in used.difference(&original.arguments) {
            let fault = here().warning("stale-translation", format!("`{key}` has no argument `${unknown}`"));
            faults.push(fault.help("use those that the English has, or that its comment names"));
        }
    }
    faults
}

fn arguments_in<'a>(variables: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = String> {
    variables.into_iter().map(|variable| parts_of(variable).0.to_lowercase())
}

/// The arguments of each English message, by its key.
#[cfg(test)]
pub(super) fn english_arguments() -> BTreeMap<String, BTreeSet<String>> {
    interface().into_iter().map(|original| (original.key, original.arguments)).collect()
}

/// A comment names the arguments that English has no use for.
fn interface() -> Vec<Original> {
    let mut originals = Vec::new();
    for file in english_files() {
        for entry in parser::parse(&*file.text).unwrap_or_else(|(rest, _)| rest).body {
            let Entry::Message(message) = &entry else { continue };
            let patterns = message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value));
            let remarks = message.comment.iter().flat_map(|comment| &comment.content);
            let named = remarks.flat_map(|line| line.split('$').skip(1));
            let named =
                named.filter_map(|rest| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next());
            let arguments =
                arguments_in(patterns.flat_map(|pattern| ENGLISH.variables(pattern)).chain(named)).collect();
            let key = message.id.name.to_owned();
            let entry = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            originals.extend((!key.starts_with("form-")).then_some(Original { key, entry, arguments }));
        }
    }
    originals
}

fn texts_of(addresses: &[PackAddress], library: &Library) -> Vec<Original> {
    let mut texts = PackTexts::default();
    for pack in addresses.iter().filter_map(|address| Reading::of(address, library).compile().0.map(Arc::new)) {
        let hardships = Variant::hardships_of(1 + pack.hardships.len());
        let others = [
            Variant { skips_lessons: pack.has_opening, hardships, ..Variant::default() },
            Variant { has_appendix: pack.has_appendix, ..Variant::default() },
        ];
        texts.add_pack(&pack);
        others
            .into_iter()
            .filter_map(|variant| pack.clone().as_variant(variant).ok())
            .for_each(|it| texts.add_pack(&it));
    }
    let mut texts = Vec::from_iter(texts.0);
    texts.sort_by_key(|(_, (place, ..))| *place);
    let original = |(key, (_, text, what)): (String, (usize, String, String))| {
        let quoted = |(place, letter): (usize, char)| match letter {
            '{' | '}' => format!("{{\"{letter}\"}}"),
            '[' | '*' | '.' if place == 0 => format!("{{\"{letter}\"}}"),
            '\n' => " ".into(),
            _ => letter.into(),
        };
        let entry = format!("# {what}\n{key} = {}\n", String::from_iter(text.chars().enumerate().map(quoted)));
        Original { key, entry, arguments: BTreeSet::new() }
    };
    texts.into_iter().map(original).collect()
}
