//! Every technique can be named.

use strum::VariantArray;

use crate::techniques::Technique;
use crate::words::Words;

#[test]
fn a_technique_with_no_lesson_has_a_title_of_its_own() {
    let title = |technique| Words::usual().technique_name(technique, None);
    for &technique in Technique::VARIANTS {
        let is_named = technique.lesson().is_some() || title(technique) != title(Technique::Trial);
        assert!(is_named || technique == Technique::Trial, "add {technique:?} to technique_title in hint_panel.ftl");
    }
}
