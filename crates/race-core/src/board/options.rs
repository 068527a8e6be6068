//! Options of a multiple-choice question that speak of the other options, in English or Polish.
//! Shuffling must not change what they mean.

/// An option that sums up those before it. Options are shown in the order of these variants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Summary {
    /// "All of the above"
    All,
    /// "None of the above"
    None,
}

const ALL: &str =
    "all both any either each everything wszystk* wszyscy oba obie obu obaj obydw* każd*";
const NONE: &str = "none neither no not nothing żadn* żaden nic brak nie";
/// The words by which an option points at the others.
const OTHERS: &str = "above these those them listed mentioned previous preceding foregoing answer* \
    option* choice* statement* correct true powyż* wyżej wymienion* podan* poprzedni* odpowied* nich \
    tych stwierdze* poprawn* prawidłow* prawdziw*";
/// What else such an option is made of.
const FILLER: &str = "of the and or nor only just are is but not both neither either all except \
    right wrong false incorrect i oraz lub albo ani tylko zarówno jak z ze są jest nie ma obie \
    spośród błędn* fałszyw*";
/// The words that open a pair of options.
const PAIRS: &str = "both neither either only answers options zarówno ani tylko odpowiedzi";
/// Before these, numbers name options just as letters do.
const NOUNS: &str = "answer* option* choice* odpowied* opcj*";

/// Whether an option is one such as "All of these" or "Żadna z powyższych".
pub fn summary(option: &str) -> Option<Summary> {
    let words = words(option);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_alone = |list| matches!(&words[..], [word] if is_in(list, word));
    let says_little_else = words.iter().filter(|word| !is_known(word)).count() <= 1;
    if is_alone("none neither żadn* żaden") || (has(NONE) && has(OTHERS) && says_little_else) {
        Some(Summary::None)
    } else if is_alone(ALL) || (has(ALL) && has(OTHERS) && says_little_else) {
        Some(Summary::All)
    } else {
        None
    }
}

/// For an option that is just "true" or "yes", or just "false" or "no": which of the two it is.
pub fn truth(option: &str) -> Option<bool> {
    match &words(option)[..] {
        [word] if is_in("true yes prawda tak", word) => Some(true),
        [word] if is_in("false no fałsz nieprawda nie", word) => Some(false),
        _ => None,
    }
}

/// The first of a question's options that names others by their places. Where nearly all are lists
/// of letters, as vitamins can be, there are no others for them to name.
pub fn naming_others<'a>(options: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (naming, others): (Vec<_>, Vec<_>) =
        options.into_iter().partition(|option| names_letters(option));
    let can_be_named = |option: &&str| {
        let is_letter =
            |word: &String| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
        let (letters, rest): (Vec<_>, Vec<_>) = words(option).into_iter().partition(is_letter);
        let lists_letters =
            letters.len() > 1 && !rest.is_empty() && rest.iter().all(|word| is_known(word));
        !option.is_empty() && !lists_letters && summary(option).is_none()
    };
    naming.first().copied().filter(|_| others.into_iter().filter(can_be_named).count() > 1)
}

/// Whether an option names others by their places, as "Both A and B" and "Answers 1 and 3" do.
pub fn names_letters(option: &str) -> bool {
    // `a + b` is algebra.
    if option.contains(['+', '-', '−', '*', '×', '=', '<', '>', '^']) {
        return false;
    }
    let words = words(option);
    let has_noun = words.iter().any(|word| is_in(NOUNS, word));
    let is_place =
        |word: &&String| is_in("a b c d e f", word) || (has_noun && is_in("1 2 3 4 5 6", word));
    let (places, rest): (Vec<_>, Vec<_>) = words.iter().partition(is_place);
    let is_list = places.len() > 1 && (!rest.is_empty() || option.contains([',', '&']));
    let is_one = places.len() == 1
        && rest.iter().any(|word| is_in("only tylko", word) || is_in(NOUNS, word));
    // "Both A and B are mammals" may go on as it likes, but "Both vitamins A and C" is no such option.
    let opens_a_pair = places.len() > 1
        && is_in(PAIRS, &words[0])
        && is_place(&&words[1])
        && places[0] != places[1];
    opens_a_pair || ((is_list || is_one) && rest.iter().all(|word| is_known(word)))
}

fn words(option: &str) -> Vec<String> {
    let words = option.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn is_known(word: &str) -> bool {
    [ALL, NONE, OTHERS, FILLER, NOUNS].iter().any(|list| is_in(list, word))
}

/// In a list, a star stands for any ending.
fn is_in(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|entry| entry.strip_suffix('*').map_or(entry == word, |stem| word.starts_with(stem)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn summaries_are_told_from_ordinary_options() {
        let cases = [
            (
                Some(Summary::All),
                "All of the above|all the above.|Both|All of these|All answers are correct|\
                 Wszystkie powyższe|Wszystkie z wymienionych|Obie odpowiedzi są poprawne",
            ),
            (
                Some(Summary::None),
                "None of the above|NONE OF THESE|Neither|No correct answer|Żadna z powyższych|\
                 żadne z nich|Brak poprawnej odpowiedzi|Żadna odpowiedź nie jest prawidłowa",
            ),
            (None, "No|Nie|True|Above|All mammals|All birds fly above clouds|Żadna ryba nie lata"),
        ];
        for (expected, options) in cases {
            for option in options.split('|') {
                assert_eq!(summary(option), expected, "{option}");
            }
        }
    }

    #[test]
    fn letters_that_name_options_are_told_from_other_letters() {
        let naming = "Both A and B|A & C|a), b) and d)|Neither A nor B|Only B|A, B|A i C|\
                      Odpowiedzi a oraz b są poprawne|Answers 1 and 3|Zarówno A, jak i B to ssaki|\
                      Both A and B are mammals";
        for option in naming.split('|') {
            assert!(names_letters(option), "{option}");
        }
        for option in
            "A|Both a cat and a dog|Vitamins A and C|a + b|1 and 3|C major|a/b|Plan B".split('|')
        {
            assert!(!names_letters(option), "{option}");
        }
    }
}
