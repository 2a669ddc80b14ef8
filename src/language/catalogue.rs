//! The messages of one language, as Fluent holds them.

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use crate::content::SourceFile;

/// The parser has no limit of its own, and would overflow the stack.
const DEEPEST_BRACKETS: usize = 50;
/// How many of the messages that one names are followed. Fluent itself gives up there, and so ends any circle.
const MOST_REFERENCES: usize = 100;

pub(super) struct Catalogue {
    pub tag: String,
    pub bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// A message with a fault is left out, and a later file wins over an earlier one.
    pub fn of(tag: &str, files: &[SourceFile]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // No font of ours has the marks, and no language here is written from the right.
        bundle.set_use_isolating(false);
        for file in files.iter().filter(|file| !is_too_deep(&file.text)) {
            bundle.add_resource_overriding(
                FluentResource::try_new(file.text.to_string()).unwrap_or_else(|(rest, _)| rest),
            );
        }
        Self { tag: tag.into(), bundle }
    }

    pub fn is_english(&self) -> bool {
        self.bundle.locales.iter().any(|locale| locale.language.as_str() == "en")
    }

    /// A message's value, or with a form that attribute of it.
    pub fn pattern(&self, key: &str, form: &str) -> Option<&Pattern<&str>> {
        let message = self.bundle.get_message(key)?;
        if form.is_empty() { message.value() } else { message.get_attribute(form).map(|found| found.value()) }
    }

    /// In its value and all its forms.
    pub fn has_the_same(&self, key: &str, other: &Self) -> bool {
        self.bundle.get_message(key) == other.bundle.get_message(key)
    }

    /// Whether it asks for a form that only English has a rule for.
    pub fn leans_on(&self, key: &str, english: &Self) -> bool {
        let is_englishs = |form: &str| {
            let rule = format!("form-{form}");
            (english.bundle.has_message(&rule) || ["bare", "third"].contains(&form)) && !self.bundle.has_message(&rule)
        };
        let variables = self.pattern(key, "").map(|pattern| self.variables(pattern)).unwrap_or_default();
        variables.iter().any(|variable| is_englishs(parts_of(variable).1))
    }

    /// Each once, with those of the messages that it names.
    pub fn variables<'a>(&'a self, pattern: &'a Pattern<&'a str>) -> Vec<&'a str> {
        let mut found = Vec::new();
        self.in_pattern(pattern, &mut 0, &mut found);
        found
    }

    fn in_pattern<'a>(&'a self, pattern: &'a Pattern<&'a str>, followed: &mut usize, found: &mut Vec<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.in_expression(expression, followed, found);
            }
        }
    }

    fn in_expression<'a>(
        &'a self,
        expression: &'a Expression<&'a str>,
        followed: &mut usize,
        found: &mut Vec<&'a str>,
    ) {
        let (inline, variants) = match expression {
            Expression::Select { selector, variants } => (selector, &variants[..]),
            Expression::Inline(inline) => (inline, &[][..]),
        };
        match inline {
            InlineExpression::VariableReference { id } if !found.contains(&id.name) => found.push(id.name),
            InlineExpression::Placeable { expression } => self.in_expression(expression, followed, found),
            InlineExpression::MessageReference { id, attribute } if *followed < MOST_REFERENCES => {
                *followed += 1;
                let named = self.pattern(id.name, attribute.as_ref().map_or("", |attribute| attribute.name));
                named.into_iter().for_each(|pattern| self.in_pattern(pattern, followed, found));
            }
            _ => {}
        }
        variants.iter().for_each(|variant| self.in_pattern(&variant.value, followed, found));
    }
}

pub(super) fn is_too_deep(text: &str) -> bool {
    let mut depths = text.bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(matches!(byte, b'{' | b'('))).saturating_sub(matches!(byte, b'}' | b')').into());
        Some(*depth)
    });
    depths.any(|depth| depth > DEEPEST_BRACKETS)
}

/// `Who-the` is the argument `who` in its form `the`, with a capital.
pub(super) fn parts_of(variable: &str) -> (&str, &str) {
    variable.split_once('-').unwrap_or((variable, ""))
}
