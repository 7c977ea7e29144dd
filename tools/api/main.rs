//! Usage: list-api RUSTDOC_JSON
//!
//! Prints what a program may rely on, a fact a line. A later version breaks such a program if it lacks one of the lines.

use std::collections::BTreeSet;
use std::error::Error;
use std::{env, fs};

use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("Usage: list-api RUSTDOC_JSON")?;
    let docs: Crate = serde_json::from_str(&fs::read_to_string(&path)?)?;
    let api = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?;

    let mut facts = BTreeSet::new();
    for item in api.items() {
        let line = item.to_string();
        // UniFFI's traits serve its bindings alone, and change with its version.
        if line.contains("uniffi_core::") || is_in_uniffi_impl(&docs, item.parent_id()) {
            continue;
        }
        // No program can rely on the lack of a trait, or name one that is unstable.
        if ["impl !", "marker::Freeze", "marker::UnsafeUnpin"].iter().any(|part| line.contains(part)) {
            continue;
        }
        if let Some(members) = docs.index.get(&item.id()).and_then(|item| all_members(&docs, item)) {
            facts.insert(format!("{line} has only [{}]", members.join(", ")));
        }
        facts.insert(line);
    }
    facts.iter().for_each(|fact| println!("{fact}"));
    Ok(())
}

fn is_in_uniffi_impl(docs: &Crate, parent: Option<Id>) -> bool {
    let Some(ItemEnum::Impl(block)) = parent.and_then(|id| docs.index.get(&id)).map(|item| &item.inner) else {
        return false;
    };
    block.trait_.as_ref().and_then(|name| docs.paths.get(&name.id)).is_some_and(|name| name.path[0] == "uniffi_core")
}

/// The fields or variants of a type that a program can build or match in full, and that therefore cannot gain any.
fn all_members<'a>(docs: &'a Crate, item: &Item) -> Option<Vec<&'a str>> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    let members = match &item.inner {
        ItemEnum::Enum(choice) if !choice.has_stripped_variants => choice.variants.clone(),
        ItemEnum::Struct(record) => match &record.kind {
            StructKind::Plain { fields, has_stripped_fields: false } => fields.clone(),
            StructKind::Tuple(fields) => fields.iter().copied().collect::<Option<_>>()?,
            StructKind::Unit => Vec::new(),
            StructKind::Plain { .. } => return None,
        },
        ItemEnum::Variant(variant) => match &variant.kind {
            VariantKind::Struct { fields, has_stripped_fields: false } => fields.clone(),
            VariantKind::Plain => Vec::new(),
            // A tuple's own line has all its fields.
            _ => return None,
        },
        _ => return None,
    };
    let mut names: Vec<_> = members.iter().filter_map(|id| docs.index[id].name.as_deref()).collect();
    names.sort_unstable();
    Some(names)
}
