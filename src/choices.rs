//! Enums whose values have names, written once for both Rust and TypeScript.

/// Defines the enum, and `NAMED`, the table of its names and values. In TypeScript it is the union of the names.
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $choice:ident { $($(#[$doc:meta])* $value:ident = $name:tt,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[non_exhaustive]
        $vis enum $choice {
            $($(#[$doc])* #[cfg_attr(feature = "serde", serde(rename = $name))] $value,)+
        }

        impl $choice {
            #[allow(dead_code, reason = "only the bindings read some of the tables")]
            pub(crate) const NAMED: &[(&str, Self)] = &[$(($name, Self::$value)),+];
        }
    };
}
