//! One board written in every style must read the same after any edits.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_core::board::text::{Text, Wording};
use race_core::format::Reading;
use race_core::testing::seeded;
use race_core::validate::problem::Fault;

use super::{add_card, add_opening};
use crate::{Document, Edit, Fragment};

const STYLES: [&str; 4] = [
    r#"finish = 9 # one
[rules]
opening = [{ dice = [6], goto = 5 }]
[fields] # two
2 = { goto = 7, label = { en = "a]#", pl = 'b}' } } # three
4 = { chance = [ # four
  { move = -2 }, # five
  { text = """c"""" } # six
] }
3 = { draw = "a", if_wrong = { move = -1 }, next = "red" }
[decks.a]
cards = [{ ask = "q", answer = 1, wrong_answers = [2], if_right = { goto = 8 } }]
"#,
    "# one\r\nFinish = '9'\r\n[[rules.opening]]\r\ndice = [6] # two\r\ngoto = 5\r\n\r\n\
     [[fields.4.chance]] # three\r\nmove = -2\r\n# four\r\n[fields . \"2\"]\r\ngoto = 7 # five\r\n\
     [fields.2.label]\r\nen = 'a]#'\r\npl = 'b}'\r\n[[fields.4.chance]]\r\ntext = 'c\"' # six\r\n\
     [fields.3]\r\ndraw = 'a'\r\nnext = ['red']\r\n[fields.3.if_wrong]\r\nmove = -1\r\n\
     [[decks.a.cards]]\r\nask = 'q'\r\nanswer = 1\r\nwrong_answers = [2]\r\n\
     [decks.a.cards.if_right]\r\ngoto = 8",
    "fields.2.goto = 7 # one\nfinish = 9 # two\nfields.2.label.en = 'a]#' # three\n\
     fields.4.chance = [{move=-2},{text=\"c\\\"\"},] # four\n# five\n\
     rules.opening = [{dice=[6],goto=5}]\nfields.2.label.pl = 'b}' # six\n\
     fields.3.draw = 'a'\nfields.3.if_wrong.move = -1\nfields.3.next = 'red'\n\
     decks.a.cards = [{ask='q',answer=1,wrong_answers=[2],if_right.goto=8}]\n",
    "finish=9\nrules={opening=[{dice=[6],goto=5}]}\nfields={ # one\n2.goto=7 # two\n,\
     2.label.en='a]#',2.label.pl='b}', # three\n4={chance=[{move=-2 # four\n},{text='c\"'}]},\
     3={draw='a',if_wrong.move=-1,next='red'}# five\n} # six\n\
     decks={a={cards=[{ask='q',answer=1,wrong_answers=[2],if_right={goto=8}}]}}",
];
const COMMENTS: [&str; 6] = ["# one", "# two", "# three", "# four", "# five", "# six"];

fn deck_card() -> Place {
    Place::of_deck("a").key(Key::Cards).item(0)
}

fn any_format_2_edit() -> impl Strategy<Value = Edit> {
    let text = || Value::Text(Text(Wording::Shared("x".into())));
    let question = Draft::default().with(Key::Ask, text()).with(Key::Answer, text());
    let options = Value::list([question.clone(), Draft::default().with(Key::Move, 2_u8)]);
    let wrong_answers = deck_card().key(Key::WrongAnswers);
    let deck = Draft::default().with_items(Key::Cards, [question.clone()]);
    select(vec![
        Edit::SetEffect(Place::of_field(3), question.clone()),
        Edit::SetEffect(Place::of_field(2), Draft::default().with(Key::Choose, options)),
        Edit::SetEffect(Place::of_rule(Key::Throw), question.clone()),
        Edit::Clear(Place::of_rule(Key::Throw)),
        Edit::Set(Place::of_field(3).key(Key::Next).item(1), Value::Keyword("blue")),
        Edit::Set(wrong_answers.item(1), text()),
        Edit::Clear(wrong_answers.item(0)),
        Edit::Push(deck_card().parent(), vec![Fragment::of(&question); 2]),
        Edit::SetDeck("a".into(), deck.clone()),
        Edit::SetDeck("c d".into(), deck),
        Edit::RenameDeck { old: "a".into(), new: "c d".into() },
        Edit::MoveStart(1),
        Edit::DrawFrom("a".into(), vec![1, 2, 5]),
    ])
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let field = || 1..=6_i64;
    let part = || {
        let card = (select(&[2_i64, 4][..]), 0..2_usize)
            .prop_map(|(at, index)| Place::of_field(at).key(Key::Chance).item(index));
        let deeper = select(vec![
            Place::of_field(3).key(Key::IfWrong),
            deck_card(),
            deck_card().key(Key::IfRight),
        ]);
        prop_oneof![field().prop_map(Place::of_field), card, deeper]
    };
    let maybe = || proptest::option::of(1..=8_i64);
    let action = (maybe(), maybe(), any::<bool>()).prop_map(|(goto, steps, again)| {
        let draft = Draft::default().with_some(Key::Goto, goto).with_some(Key::Move, steps);
        draft.with(Key::Again, again)
    });
    let sole = select(vec![
        Draft::default().with(Key::Hold, true),
        Draft::default().with(Key::Chance, Value::list([Draft::default()])),
    ]);
    let wording = select(vec![
        Wording::Shared("x\n'\"\\".into()),
        Wording::per_language([("en", "y")]),
        Wording::per_language([("pl", "ż")]),
    ]);
    let copied = Document::new(STYLES[0].into());
    let fragments = vec![copied.copy(&Place::of_field(2)), Fragment::default()];
    prop_oneof![
        (part(), action).prop_map(|(part, action)| Edit::SetEffect(part, action)),
        (field(), wording).prop_map(|(at, text)| Edit::Set(
            Place::of_field(at).key(Key::Label),
            Text(text).into()
        )),
        part().prop_map(Edit::Clear),
        field().prop_map(|at| Edit::Clear(Place::of_field(at).key(Key::Label))),
        (field(), sole).prop_map(|(at, effect)| Edit::SetEffect(Place::of_field(at), effect)),
        field().prop_map(add_card),
        (field(), select(fragments))
            .prop_map(|(at, fragment)| Edit::Paste(Place::of_field(at), fragment)),
        any_format_2_edit(),
        any_format_2_edit(),
        field().prop_map(Edit::InsertField),
        field().prop_map(Edit::RemoveField),
        (5..12_i64).prop_map(Edit::Resize),
        field().prop_map(|goto| add_opening(&[1], goto)),
        Just(Edit::Clear(Place::of_rule(Key::Opening).item(0))),
        field().prop_map(|sides| Edit::Set(Place::of_rule(Key::Sides), sides.into())),
    ]
}

/// The draft as the real reader sees it, which the document's own view must match.
fn draft_of(document: &Document) -> Draft {
    let Reading { draft, problems, .. } = Reading::of(document.text());
    assert_eq!(problems, [], "{}", document.text());
    assert_eq!(document.draft(), &draft);
    let special = draft.fields().filter(|(_, field)| **field != Draft::default());
    let fields = Value::fields(special.map(|(number, field)| (number, field.clone())));
    let rules = draft.table(Key::Rules).clone();
    let mut decks: Vec<_> =
        draft.decks().map(|(name, deck)| (name.to_owned(), deck.clone())).collect();
    decks.sort_by(|(one, _), (other, _)| one.cmp(other));
    draft.with(Key::Decks, Value::decks(decks)).with(Key::Fields, fields).with(Key::Rules, rules)
}

#[test]
fn endless_brackets_are_only_a_problem() {
    let text = format!("fields.1 = {}", "{ a = [".repeat(50_000));
    assert!(Reading::of(&text).validate().board.is_none());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_style_takes_edits_alike_and_keeps_its_comments(edits in vec(any_edit(), 1..8)) {
        let mut documents = STYLES.map(|text| Document::new(text.into()));
        for edit in edits {
            let outcomes = documents.each_mut().map(|document| document.edit(edit.clone()));
            let expected = draft_of(&documents[0]);
            for (document, outcome) in documents.iter().zip(outcomes) {
                let text = document.text();
                prop_assert_eq!((outcome, &draft_of(document)), (outcomes[0], &expected), "{}", text);
                prop_assert!(COMMENTS.iter().all(|comment| text.matches(comment).count() == 1), "{}", text);
            }
            prop_assert!(!documents[1].text().replace("\r\n", "").contains('\n'));
        }
        for (mut document, text) in documents.into_iter().zip(STYLES) {
            while document.undo().is_some() {}
            prop_assert_eq!(document.text(), text);
        }
    }

    #[test]
    fn a_jumbled_file_stays_toml_through_edits_and_repairs(
        lines in vec(select(&[
            "[fields]", "[Fields]", "[rules]", "[fields.4]", "[[fields.4.chance]]", "[[fields]]",
            "finish = 9", "finish = 'x'", "4 = { goto = 2, Goto = 3 }", "04.skip = 1", "5 = [1]",
            "gotto = 1", "dice = 2", "label = { de = 'x' }", "chance = [3, {}]", "hold = True",
            "[decks.a]", "[[decks.a.cards]]", "decks = 1", "draw = 'b'", "if_wrong.x = 1", "start = 1",
            "when = 2020-01-01 10:00:00", "opening = [1]", "-9223372036854775808 = { move = -1 }",
        ][..]), 0..7),
        edits in vec((any_edit(), 0..12_usize), 1..5),
    ) {
        let is_toml = |text: &str| {
            !Reading::of(text).problems.iter().any(|problem| matches!(problem.fault, Fault::Syntax(_)))
        };
        let mut document = Document::new(lines.join("\n"));
        for (edit, choice) in edits {
            if !is_toml(document.text()) {
                prop_assert_eq!(document.undo(), None, "{}", document.text());
                break;
            }
            let problems = race_core::Board::check_toml(document.text());
            let fixes = problems.iter().flat_map(|problem| {
                document.fixes(problem).into_iter().map(|fix| Edit::Fix(problem.clone(), fix))
            });
            let edit = fixes.into_iter().nth(choice).unwrap_or(edit);
            let before = document.text().to_owned();
            prop_assert!(document.parsed().is_some(), "{}", before);
            prop_assert!(document.edit(edit).is_ok() || document.text() == before);
        }
    }
}
