//! Versions and migrations, for every kind of RON file that people keep.

use std::fmt;

use ron::{error::SpannedError, extensions::Extensions};
use serde::{
    Deserializer,
    de::{DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, Visitor},
};

/// A kind of file with a `version` field. A file without one is of version 1.
pub(crate) trait Stored: DeserializeOwned {
    /// The version that this build writes, and the newest that it reads.
    const VERSION: u32;

    /// Reads a file of an earlier version. When a format changes, raise `VERSION`, and convert
    /// here. The old version's fixture in `tests/` must still open.
    fn migrate(version: u32, _text: &str) -> Result<Self, StoredError> {
        Err(StoredError::NeverExisted(version))
    }

    fn parse(text: &str) -> Result<Self, StoredError> {
        match stated_version(text).unwrap_or(1) {
            found if found > Self::VERSION => Err(StoredError::Newer { found, known: Self::VERSION }),
            found if found < Self::VERSION => Self::migrate(found, text),
            _ => Self::parse_as_current(text),
        }
    }

    /// Whatever version it states.
    fn parse_as_current(text: &str) -> Result<Self, StoredError> {
        options().from_str(text).map_err(|error| StoredError::Syntax(Box::new(error)))
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoredError {
    #[error("it comes from a newer version of Inkdelve (format {found}; this one reads up to {known})")]
    Newer { found: u32, known: u32 },
    #[error("there has never been a format {0}")]
    NeverExisted(u32),
    #[error("{0}")]
    Syntax(Box<SpannedError>),
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Reads no further than the version, so that a newer file is known whatever follows in it.
fn stated_version(text: &str) -> Option<u32> {
    struct Probe<'a>(&'a mut Option<u32>);

    impl<'de> DeserializeSeed<'de> for Probe<'_> {
        type Value = ();

        fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
            deserializer.deserialize_struct("", &["version"], self)
        }
    }

    #[derive(serde::Deserialize)]
    #[serde(field_identifier, rename_all = "lowercase")]
    enum Field {
        Version,
        #[serde(other)]
        Other,
    }

    impl<'de> Visitor<'de> for Probe<'_> {
        type Value = ();

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("fields in round brackets")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
            while let Some(field) = fields.next_key()? {
                if let Field::Version = field {
                    *self.0 = Some(fields.next_value()?);
                    break;
                }
                fields.next_value::<IgnoredAny>()?;
            }
            Ok(())
        }
    }

    let mut version = None;
    // Stopping early is an error to the parser. Real errors surface when the file is read in full.
    let _ = options().from_str_seed(text, Probe(&mut version));
    version
}
