//! Defines the string names of an enum's values once, for both Rust and TypeScript.

/// Makes a table of names and values and, for TypeScript, the union of the names.
macro_rules! choices {
    ($table:ident: $choice:ident as $union:literal { $($name:literal => $value:ident,)+ }) => {
        #[allow(dead_code, reason = "only the bindings read some of the tables")]
        pub(crate) const $table: &[(&str, $choice)] = &[$(($name, $choice::$value)),+];

        #[cfg(feature = "wasm")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const _: &str = concat!("export type ", $union, " =", $(" | \"", $name, "\"",)+ ";");
    };
}
