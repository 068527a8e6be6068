use race_core::Board;
use race_core::board::place::Place;

use super::{edited, goto};
use crate::{Document, Edit, Fix};

/// The text after the likeliest repair of its first problem.
#[track_caller]
fn fixed(text: &str) -> String {
    let problem = Board::check_toml(text).remove(0);
    let fix = Document::new(text.into()).fixes(&problem).remove(0);
    edited(text, [Edit::Fix(problem, fix)])
}

#[test]
fn what_a_draft_cannot_hold_has_a_repair() {
    let cases = [
        ("[fields]\n4 = { gotto = 7 }\n", "[fields]\n4 = { goto = 7 }\n"),
        ("[feilds.4]\n[feilds.5]\n", "[fields.4]\n[fields.5]\n"),
        ("[fields]\n4 = { skip = 1, xyz = 7 }\n", "[fields]\n4 = { skip = 1 }\n"),
        ("[fields]\n4 = { skip = 1.5 }\n", "[fields]\n"),
        ("[fields]\n4 = 7\n", "[fields]\n"),
        ("[rules]\novershoot = 'bonce'\n", "[rules]\novershoot = \"bounce\"\n"),
        ("dice = 2\n", "\n[rules]\ndice = 2\n"),
        ("[rules]\n4 = { skip = 1 }\n", "[rules]\n\n[fields]\n4 = { skip = 1 }\n"),
        ("[fields]\ncolumns = 3\n", "columns = 3\n[fields]\n"),
        ("[fields]\n4 = {}\n4 = { skip = 1 }\n", "[fields]\n4 = {}\n5 = { skip = 1 }\n"),
        ("[fields]\n4 = {}\n04.skip = 1\n", "[fields]\n4 = {}\n5.skip = 1\n"),
        ("[fields.4]\n[fields.4]\nskip = 1\n", "[fields.4]\n[fields.5]\nskip = 1\n"),
        ("[fields]\n4 = { skip = 1, skip = 2 }\n", "[fields]\n4 = { skip = 1 }\n"),
        ("[fields]\n4 = {}\n[fields]\n5 = {} # a\n", "[fields]\n4 = {}\n5 = {} # a\n"),
        ("[fields]\n\"ż''\" = { skip = 1 }\n", "[fields]\n\"1\" = { skip = 1 }\n"),
        (
            "[fields.4]\nskip = 1\n7 = { skip = 2 }\n",
            "[fields.4]\nskip = 1\n\n[fields.7]\nskip = 2\n",
        ),
        ("[fields]\n12 = { skip = 1 }\n", "[fields]\n8 = { skip = 1 }\n"),
    ];
    for (before, after) in cases {
        let [before, after] = [before, after].map(|text| format!("finish = 9\n{text}"));
        assert_eq!(fixed(&before), after);
        assert_eq!(Board::check_toml(&after), []);
    }
}

#[test]
fn other_edits_leave_mistakes_where_they_are() {
    let text = "finish = 9\nauthor = 'Ola'\n[fields]\n4 = { skip = 'x', goto = 2 }\n4 = {}\n";
    assert_eq!(edited(text, [goto(4, 7)]), text.replace("goto = 2", "goto = 7"));
}

#[test]
fn fields_past_finish_can_go_all_at_once() {
    let text = "finish = 5\n[fields]\n2 = {}\n7 = {}\n8 = {}\n";
    let problem = Board::check_toml(text).remove(0);
    let document = Document::new(text.into());
    assert_eq!(document.written(&problem).unwrap(), "7 = {}");
    assert!(document.fixes(&problem).contains(&Fix::DeletePastFinish));
    assert_eq!(
        edited(text, [Edit::Fix(problem, Fix::DeletePastFinish)]),
        "finish = 5\n[fields]\n2 = {}\n"
    );
}

#[test]
fn a_comment_is_not_doubled_by_moving_or_copying_its_value() {
    let text = "finish = 9\nagain_on = [ # lucky\n  6,\n]\n";
    assert_eq!(fixed(text).matches("# lucky").count(), 1);
    let text = "finish = 9\n[fields]\n4.chance = [\n  { skip = 1 }, # rain\n]\n";
    let fragment = Document::new(text.into()).copy(&Place::of_field(4));
    let pasted =
        edited(text, [4, 5].map(|field| Edit::Paste(Place::of_field(field), fragment.clone())));
    assert_eq!((pasted.matches("# rain").count(), pasted.matches("skip").count()), (1, 2));
}
