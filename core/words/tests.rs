//! The Fluent files hold just what the methods ask for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::DECLARED;
use super::arguments::Argument;
use super::language::{FILES, files_of};

/// A message's name, and each argument's name and keys.
pub type Declared = (&'static str, &'static [(&'static str, fn() -> Vec<String>)]);

/// What a message uses, through the messages that it refers to as well.
#[derive(Default)]
struct Uses<'a> {
    messages: BTreeSet<&'a str>,
    arguments: BTreeSet<&'a str>,
    /// The arguments that it writes out.
    shown: BTreeSet<&'a str>,
    terms: BTreeSet<&'a str>,
    choices: Vec<(&'a str, BTreeSet<&'a str>)>,
}

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

impl<'a> Uses<'a> {
    fn message(&mut self, name: &'a str, all: &Messages<'a>) {
        if let (true, Some(pattern)) = (self.messages.insert(name), all.get(name)) {
            self.pattern(pattern, all);
        }
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>, all: &Messages<'a>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(inline) => self.inline(inline, all),
                Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                    let mut keys = BTreeSet::new();
                    for variant in variants {
                        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                            variant.key;
                        keys.insert(key);
                        self.pattern(&variant.value, all);
                    }
                    self.arguments.insert(id.name);
                    self.choices.push((id.name, keys));
                }
                other @ Expression::Select { .. } => panic!("a choice must be by an argument: {other:?}"),
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>, all: &Messages<'a>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = (self.arguments.insert(id.name), self.shown.insert(id.name))
            }
            InlineExpression::MessageReference { id, .. } => self.message(id.name, all),
            InlineExpression::FunctionReference { id, arguments } if ["FORM", "SWAP"].contains(&id.name) => {
                self.inline(&arguments.positional[0], all)
            }
            InlineExpression::TermReference { id, .. } => _ = self.terms.insert(id.name),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("this test does not know {other:?}"),
        }
    }
}

/// The messages, the names of the terms, and what is wrong so far.
fn parsed<'a>(files: &[&'a str]) -> (Messages<'a>, BTreeSet<&'a str>, Vec<String>) {
    let mut all = Messages::new();
    let mut terms = BTreeSet::new();
    let mut faults = vec![];
    for entry in files.iter().flat_map(|&text| fluent_syntax::parser::parse(text).unwrap().body) {
        match entry {
            Entry::Message(message) => {
                let earlier = all.insert(message.id.name, message.value.unwrap());
                faults.extend(earlier.map(|_| format!("{} is there twice", message.id.name)));
            }
            Entry::Term(term) => _ = terms.insert(term.id.name),
            _ => {}
        }
    }
    (all, terms, faults)
}

fn uses_of<'a>(name: &'a str, all: &Messages<'a>) -> Uses<'a> {
    let mut uses = Uses::default();
    uses.message(name, all);
    uses
}

/// A translation shows all that the English does. It may leave out a choice by number or by yes and no, or add one.
fn faults_in_translation(files: &[&str], english: &[&str]) -> Vec<String> {
    let (all, terms, mut faults) = parsed(files);
    let (english, ..) = parsed(english);
    faults.extend(all.keys().filter(|&name| !english.contains_key(name)).map(|name| format!("{name} is not used")));
    for &name in english.keys() {
        let own = uses_of(name, &all);
        let theirs = uses_of(name, &english);
        let names_things = |keys: &BTreeSet<&str>| keys.iter().any(|key| key.starts_with(char::is_uppercase));
        let is_kept = |(argument, keys): &(&str, BTreeSet<&str>)| {
            let is_alike = |own: &BTreeSet<&str>| own == keys || own.contains("other") || keys.contains("other");
            !names_things(keys) || own.choices.iter().any(|own| own.0 == *argument && is_alike(&own.1))
        };
        if own.messages.iter().any(|name| !all.contains_key(name)) || !own.terms.is_subset(&terms) {
            faults.push(format!("{name} is missing, or refers to what is"));
        } else if !theirs.shown.is_subset(&own.shown) || !own.arguments.is_subset(&theirs.arguments) {
            faults.push(format!("{name} uses {:?}", own.arguments));
        } else if !theirs.choices.iter().all(is_kept) {
            faults.push(format!("{name} chooses among {:?}", own.choices));
        }
    }
    faults
}

fn faults_in(files: &[&str], declared: &[Declared]) -> Vec<String> {
    let (all, _, mut faults) = parsed(files);
    let mut reached = BTreeSet::new();
    for &(name, arguments) in declared {
        let uses = uses_of(name, &all);
        if let Some(missing) = uses.messages.iter().find(|&name| !all.contains_key(name)) {
            faults.push(format!("{missing} is missing"));
        } else if uses.arguments != arguments.iter().map(|&(argument, _)| argument).collect() {
            faults.push(format!("{name} uses {:?}", uses.arguments));
        }
        for (argument, keys) in uses.choices {
            let known = arguments.iter().find(|&&(name, _)| name == argument).map_or(vec![], |(_, known)| known());
            let is_whole = keys.contains("other") || known.iter().all(|key| keys.contains(key.as_str()));
            let is_known =
                known.is_empty() || keys.iter().all(|key| known.contains(&(*key).to_owned()) || *key == "other");
            faults.extend((!is_whole || !is_known).then(|| format!("{name} chooses among {keys:?}")));
        }
        reached.extend(uses.messages);
    }
    faults.extend(all.keys().filter(|&name| !reached.contains(name)).map(|name| format!("{name} is not used")));
    faults
}

#[test]
fn every_message_is_there_and_uses_just_its_arguments() {
    let settings: &[Declared] = &[("division_sign", &[]), ("longest_hint", &[]), ("is_right_to_left", &[])];
    assert_eq!(faults_in(files_of("en"), &[&DECLARED.concat(), settings].concat()), [""; 0]);
}

#[test]
fn each_language_has_every_message_with_the_same_arguments() {
    assert!(FILES.len() >= 7);
    for (tag, files) in FILES {
        assert_eq!(faults_in_translation(files, files_of("en")), [""; 0], "{tag}");
    }
}

#[test]
fn each_fault_planted_in_a_translation_is_found() {
    let english = "won = { $level ->\n [Easy] Easy\n *[Hard] Hard\n} in { $time }\n";
    assert_eq!(faults_in_translation(&[&english.replace("{ $time }", "{ FORM($time, 2) }")], &[english]), [""; 0]);
    for (text, fault) in [
        (String::new(), "won is missing"),
        (english.replace(" in ", " { -in } "), "won is missing"),
        (english.replace("{ $time }", "time"), "won uses"),
        (english.replace(" in ", "{ $date }"), "won uses"),
        (english.replace("[Easy]", "[Leicht]"), "won chooses"),
        (format!("{english}lost = Lost\n"), "lost is not used"),
    ] {
        assert!(faults_in_translation(&[&text], &[english]).concat().starts_with(fault), "{text}");
    }
}

#[test]
fn each_planted_fault_is_found() {
    let declared: Declared = ("won", &[("is_helped", bool::keys)]);
    let sound = "won = { $is_helped ->\n [yes] With help\n *[no] Alone\n}\n";
    assert_eq!(faults_in(&[sound], &[declared]), [""; 0]);
    for (text, fault) in [
        (String::new(), "won is missing"),
        (sound.replace("Alone", "{ alone }"), "alone is missing"),
        (sound.replace("Alone", "In { $time }"), "won uses"),
        ("won = Solved\n".into(), "won uses"),
        (sound.replace("[yes]", "[true]"), "won chooses"),
        (sound.repeat(2), "won is there twice"),
        (format!("{sound}lost = Lost\n"), "lost is not used"),
    ] {
        assert!(faults_in(&[&text], &[declared]).concat().starts_with(fault), "{text}");
    }
}
