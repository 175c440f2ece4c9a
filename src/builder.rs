//! Declares a job or its settings: an opaque value with a builder method for each setting, which serde reads and writes.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The values in parentheses are required. Each setting is one of:
///
/// - `set name: T`, which starts as `T`'s default;
/// - `any name: T`, which starts as `T`'s default, and whose method takes what converts to a `T`;
/// - `maybe name: T`, which starts as none, and whose method takes a `T` or an `Option<T>`;
/// - `some name: T`, which starts as none, and whose method takes what converts to a `T`, such as a `&str`;
/// - `add name: T`, a list, whose method adds one item.
macro_rules! builder {
    (
        $(#[$meta:meta])*
        $name:ident($($required:ident: $required_type:ty),*) $(versioned by $format:ident)? {
            $($(#[$doc:meta])* $how:ident $setting:ident: $type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        #[must_use]
        pub struct $name {
            $(#[serde(default)] $format: $crate::builder::Version,)?
            $(pub(crate) $required: $required_type,)*
            $(#[serde(default)] pub(crate) $setting: $crate::builder::builder!(@stored $how $type),)*
        }

        impl $name {
            /// Starts with every setting at its default.
            pub fn new($($required: impl Into<$required_type>),*) -> Self {
                Self {
                    $($format: $crate::builder::Version,)?
                    $($required: $required.into(),)*
                    $($setting: Default::default(),)*
                }
            }

            $($crate::builder::builder!(@method $(#[$doc])* $how $setting: $type);)*
        }
    };

    (@stored set $type:ty) => { $type };
    (@stored any $type:ty) => { $type };
    (@stored maybe $type:ty) => { Option<$type> };
    (@stored some $type:ty) => { Option<$type> };
    (@stored add $type:ty) => { Vec<$type> };

    (@method $(#[$doc:meta])* set $setting:ident: $type:ty) => {
        $(#[$doc])*
        pub fn $setting(self, $setting: $type) -> Self {
            Self { $setting, ..self }
        }
    };
    (@method $(#[$doc:meta])* any $setting:ident: $type:ty) => {
        $(#[$doc])*
        pub fn $setting(self, $setting: impl Into<$type>) -> Self {
            Self { $setting: $setting.into(), ..self }
        }
    };
    (@method $(#[$doc:meta])* maybe $setting:ident: $type:ty) => {
        $(#[$doc])*
        pub fn $setting(self, $setting: impl Into<Option<$type>>) -> Self {
            Self { $setting: $setting.into(), ..self }
        }
    };
    (@method $(#[$doc:meta])* some $setting:ident: $type:ty) => {
        $(#[$doc])*
        pub fn $setting(self, $setting: impl Into<$type>) -> Self {
            Self { $setting: Some($setting.into()), ..self }
        }
    };
    (@method $(#[$doc:meta])* add $setting:ident: $type:ty) => {
        $(#[$doc])*
        pub fn $setting(mut self, $setting: impl Into<$type>) -> Self {
            self.$setting.push($setting.into());
            self
        }
    };
}
pub(crate) use builder;

/// The version of a serialised job. One that names none is taken for this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version;

impl Version {
    const NUMBER: u64 = 1;
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(Self::NUMBER)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match u64::deserialize(from)? {
            Self::NUMBER => Ok(Self),
            other => Err(serde::de::Error::custom(format_args!(
                "this job is in format {other}, and this pebblepress reads format {}",
                Self::NUMBER
            ))),
        }
    }
}
