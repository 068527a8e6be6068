//! What the cells of a header are called, in English and Polish, and a few words besides.

/// What a heading says that its column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Question,
    Answer,
    Option,
    Wrong,
    Correct,
    /// Another right answer or, one of several with no other answers, an option.
    Alternative,
    /// The seconds to answer in, which marks the templates of quiz sites.
    Time,
    /// Numbering, a category and the like.
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Heading {
    /// `None` for the name of a language, which heads either side of a word list.
    pub name: Option<Name>,
    /// 2 for "Answer 2" and for "Option B".
    pub label: Option<u32>,
    /// Whether all its words are known. "Question for class 5" is only like a heading.
    pub is_exact: bool,
}

/// Words that are a heading wherever they stand, and not an entry of a word list.
const PLAIN: &str =
    "question questions pytanie pytania task tasks zadanie zadania polecenie polecenia";
const QUESTION: &str = "q ask prompt term front word problem clue riddle statement exercise tresc slowo \
    slowko pojecie haslo przod zagadka dzialanie przyklad pregunta frage";
const ANSWER: &str = "answer answers ans response definition back translation meaning result solution \
    odpowiedz odpowiedzi odp definicja tyl tlumaczenie znaczenie wynik rozwiazanie respuesta antwort reponse";
const OPTION: &str =
    "option options opt choice choices alternative opcja opcje wariant wybor opcion";
const WRONG: &str = "wrong incorrect distractor distractors decoy decoys bad fake bledny zly niepoprawny bledna bledne zla zle niepoprawna \
    niepoprawne nieprawidlowa nieprawidlowe falszywa dystraktor zmylka zmylki incorrecta falsch";
const CORRECT: &str = "correct right key good poprawna poprawne poprawny poprawnej prawidlowa prawidlowe \
    prawidlowej dobra dobrej wlasciwa klucz correcta richtig richtige";
const ALTERNATIVE: &str =
    "alternative alternate alt also other alternatywna alternatywne inna inne";
/// What is said about an answer, as in "Correct feedback".
const REMARK: &str = "explanation feedback hint comment note notes points score image picture link url \
    wyjasnienie uzasadnienie komentarz punkty pkt";
const TIME: &str = "time timer seconds sec czas sekundy";
const NUMBERING: &str = "# id no nr num number index lp numer indeks letter litera";
const OTHER: &str = "category topic subject type level difficulty points score image picture link url \
    explanation feedback hint comment note notes tag tags source author chapter unit grade kategoria \
    temat dzial przedmiot typ rodzaj poziom trudnosc trudnosci punkty pkt obrazek zdjecie wyjasnienie \
    uzasadnienie podpowiedz komentarz uwagi zrodlo autor rozdzial klasa";
const LANGUAGE: &str = "english polish german french spanish italian russian ukrainian latin angielski \
    polski niemiecki francuski hiszpanski wloski rosyjski ukrainski lacina angielsku polsku deutsch \
    en eng ang pl pol de fr es";
const FILLER: &str = "text the of in s limit optional tekst po na do jezyk";

/// Longer headings are sentences.
const MOST_WORDS: usize = 4;
const LONGEST: usize = 200;

/// The heading that a cell could be.
pub(super) fn heading(cell: &str) -> Option<Heading> {
    let words = words(cell);
    if words.is_empty() || words.len() > MOST_WORDS {
        return None;
    }
    let is_in = |list: &str, word: &String| list.split(' ').any(|known| known == word);
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    let label = words.iter().find_map(|word| label(word));
    let asks = has(PLAIN) || has(QUESTION);
    // "Correct time" is an answer, but "Key topic" is not.
    let begins = |list: &str| is_in(list, &words[0]) && words[0] != "key" && !has(REMARK);
    let is_alternative = has(ALTERNATIVE) && (has(ANSWER) || has(CORRECT) || words.len() == 1);
    let name = match () {
        () if begins(WRONG) => Some(Name::Wrong),
        () if begins(CORRECT) => Some(Name::Correct),
        () if has(TIME) => Some(Name::Time),
        () if has(OTHER) => Some(Name::Other),
        () if has(WRONG) => Some(Name::Wrong),
        () if is_alternative => Some(Name::Alternative),
        () if has(CORRECT) => Some(Name::Correct),
        () if (has(ANSWER) || has(OPTION)) && label.is_some() => Some(Name::Option),
        () if (has(ANSWER) || has(OPTION)) && has(NUMBERING) => Some(Name::Correct),
        () if has(NUMBERING) => Some(Name::Other),
        () if has(OPTION) => Some(Name::Option),
        () if has(ANSWER) => Some(Name::Answer),
        () if asks && label.is_none() => Some(Name::Question),
        () if has(LANGUAGE) => None,
        // "B", "2" or "A2".
        () if words.iter().all(|word| self::label(word).is_some()) && words.len() <= 2 => {
            let label = words.last().and_then(|word| self::label(word));
            return Some(Heading { name: Some(Name::Option), label, is_exact: false });
        }
        () => return None,
    };
    let lists =
        [PLAIN, QUESTION, ANSWER, OPTION, WRONG, CORRECT, TIME, NUMBERING, OTHER, LANGUAGE, FILLER];
    let is_known =
        |word: &String| self::label(word).is_some() || lists.iter().any(|list| is_in(list, word));
    Some(Heading { name, label, is_exact: words.iter().all(is_known) })
}

/// Whether a cell is no more than "Question" or "Task".
pub(super) fn is_plain(cell: &str) -> bool {
    matches!(&words(cell)[..], [word] if PLAIN.split(' ').any(|plain| plain == word))
}

fn label(word: &str) -> Option<u32> {
    match word.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(u32::from(digit - b'0')),
        [letter @ b'a'..=b'h'] => Some(u32::from(letter - b'a') + 1),
        _ => None,
    }
}

/// In lower case and without accents, up to a remark such as "(optional)" or "- max 75 characters".
/// `optionA`, `option_a` and `Option1` are two words each.
fn words(cell: &str) -> Vec<String> {
    if cell.len() > LONGEST {
        return Vec::new();
    }
    let cell = cell.trim_start_matches('(').replace("L.p", "Lp").replace("l.p", "lp");
    let end = ["(", " - ", " – "].iter().filter_map(|remark| cell.find(remark)).min();
    let mut spaced = String::new();
    let mut last = ' ';
    for c in cell[..end.unwrap_or(cell.len())].chars() {
        let begins_word =
            (last.is_lowercase() && c.is_uppercase()) || last.is_numeric() != c.is_numeric();
        if begins_word || c == '#' {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase().map(unaccented));
        last = c;
    }
    let words = spaced.split(|c: char| c.is_whitespace() || "_-.:/)*".contains(c));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn unaccented(letter: char) -> char {
    let mut pairs = "ąćęéłńóśźż".chars().zip("aceelnoszz".chars());
    pairs.find(|&(accented, _)| accented == letter).map_or(letter, |(_, plain)| plain)
}
