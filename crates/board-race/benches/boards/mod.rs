//! Boards that are hard work.

/// Pawns knock each other home, so three of them have nearly a million states.
pub const CROWDED: &str =
    "finish = 99\nrules = { overshoot = 'bounce', collision = 'send-home', again_on = [6] }";

/// A jump, a wait and a deck of cards in every ten fields.
pub fn busy(finish: u16) -> String {
    let ten_fields = |first: u16| {
        let [jump, wait, cards, target] = [2, 5, 7, 9].map(|offset| first + offset);
        format!(
            "{jump} = {{ goto = {target}, label = \"Ladder\" }}\n{wait} = {{ skip = 1 }}\n\
             {cards} = {{ chance = [{{ move = -3 }}, {{ again = true }}] }}\n"
        )
    };
    let fields: String = (0..finish).step_by(10).map(ten_fields).collect();
    format!("finish = {finish}\n[fields]\n{fields}")
}

/// The most dice, and in every hundred fields a chain of moves that ends in the most cards.
pub fn tangled(finish: u16, collision: &str) -> String {
    let cards: String = (1..=64).map(|steps| format!("{{ move = -{steps} }},")).collect();
    let field = |number: u16| match number % 100 {
        99 => format!("{number} = {{ chance = [{cards}] }}\n"),
        0..10 => String::new(),
        _ => format!("{number} = {{ move = 1 }}\n"),
    };
    let fields: String = (1..finish).map(field).collect();
    let rules = format!("{{ dice = 3, sides = 20, collision = '{collision}' }}");
    format!("finish = {finish}\nrules = {rules}\n[fields]\n{fields}")
}

/// On every field, the most options, each with the most cards.
pub fn undecided(finish: u16) -> String {
    let card = |card: i32| format!("{{ move = {} }},", card % 8 * 2 - 7);
    let option = format!("{{ chance = [{}] }},", (0..64).map(card).collect::<String>());
    let field = |number| format!("{number} = {{ choose = [{}] }}\n", option.repeat(6));
    let fields: String = (1..finish).map(field).collect();
    format!("finish = {finish}\nrules.collision = 'swap'\n[fields]\n{fields}")
}

/// Every field costs the most turns.
pub fn sleepy(finish: u16) -> String {
    let fields: String = (1..finish).map(|number| format!("{number}.skip = 99\n")).collect();
    format!("finish = {finish}\nrules = {{ sides = 2, collision = 'swap' }}\n[fields]\n{fields}")
}
