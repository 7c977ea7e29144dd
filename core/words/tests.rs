//! The Fluent files hold just what the methods ask for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::{DECLARED, ENGLISH};

/// A message's name, and each argument's name and keys.
pub type Declared = (&'static str, &'static [(&'static str, &'static [&'static str])]);

/// What a message uses, through the messages that it refers to as well.
#[derive(Default)]
struct Uses<'a> {
    messages: BTreeSet<&'a str>,
    arguments: BTreeSet<&'a str>,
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
                Expression::Inline(InlineExpression::VariableReference { id }) => _ = self.arguments.insert(id.name),
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => self.message(id.name, all),
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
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
                other => panic!("this test does not know {other:?}"),
            }
        }
    }
}

fn faults_in(files: &[&str], declared: &[Declared]) -> Vec<String> {
    let (mut all, mut faults) = (Messages::new(), vec![]);
    for entry in files.iter().flat_map(|&text| fluent_syntax::parser::parse(text).unwrap().body) {
        if let Entry::Message(message) = entry {
            let earlier = all.insert(message.id.name, message.value.unwrap());
            faults.extend(earlier.map(|_| format!("{} is there twice", message.id.name)));
        }
    }
    let mut reached = BTreeSet::new();
    for &(name, arguments) in declared {
        let mut uses = Uses::default();
        uses.message(name, &all);
        if let Some(missing) = uses.messages.iter().find(|&name| !all.contains_key(name)) {
            faults.push(format!("{missing} is missing"));
        } else if uses.arguments != arguments.iter().map(|&(argument, _)| argument).collect() {
            faults.push(format!("{name} uses {:?}", uses.arguments));
        }
        for (argument, keys) in uses.choices {
            let known = arguments.iter().find(|&&(name, _)| name == argument).map_or(&[][..], |&(_, known)| known);
            let is_whole = keys.contains("other") || known.iter().all(|key| keys.contains(key));
            let is_known = known.is_empty() || keys.iter().all(|key| known.contains(key) || *key == "other");
            faults.extend((!is_whole || !is_known).then(|| format!("{name} chooses among {keys:?}")));
        }
        reached.extend(uses.messages);
    }
    faults.extend(all.keys().filter(|&name| !reached.contains(name)).map(|name| format!("{name} is not used")));
    faults
}

#[test]
fn every_message_is_there_and_uses_just_its_arguments() {
    assert_eq!(faults_in(ENGLISH, &DECLARED.concat()), [""; 0]);
}

#[test]
fn each_planted_fault_is_found() {
    let declared: Declared = ("won", &[("is_helped", &["yes", "no"])]);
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
