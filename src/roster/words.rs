//! The words by which a heading, a title, a total or an adult is told from a pupil.

use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Name,
    First,
    Second,
    Third,
    Last,
    /// `Student` alone, which may as well head their numbers.
    Pupil,
    Role,
    Level,
    Language,
    LargePrint,
    Text,
    Other,
}

impl Heading {
    fn is_of_names(self) -> bool {
        matches!(self, Self::Name | Self::First | Self::Second | Self::Third | Self::Last | Self::Pupil)
    }

    pub fn is_of_a_need(self) -> bool {
        matches!(self, Self::Level | Self::Language | Self::LargePrint | Self::Text)
    }
}

/// In lower case, with nothing between the words, and without those of `PUPIL` and `JOINING`.
const HEADINGS: [(Heading, &str); 11] = [
    (
        Heading::Name,
        "name names fullname fullnames displayname namelist officialname magac magaca magacyada magacabuuxa \
         magacasaddexan jina majina jinakamili nom nombre nome naam имя фио الاسم اسم",
    ),
    (
        Heading::First,
        "first firstname firstnames forename forenames given givenname givennames christianname othernames \
         jinakwanza magacakoowaad prénom prenom vorname",
    ),
    (Heading::Second, "secondname jinapili magacalabaad"),
    (Heading::Third, "thirdname jinatatu magacasaddexaad"),
    (
        Heading::Last,
        "last lastname lastnames surname family familyname fourthname jinamwisho jinaukoo magacadambe nomfamille \
         nachname apellido apellidos фамилия",
    ),
    (Heading::Role, "role roles type usertype position"),
    (Heading::Level, "level puzzlelevel difficulty stars heer heerka kiwango"),
    (Heading::Language, "language lang sheetlanguage luqad luqadda lugha"),
    (Heading::LargePrint, "largeprint largetype largetext bigprint farwaaweyn maandishimakubwa"),
    (Heading::Text, "text textfile textfiles braille screenreader qoraal maandishi"),
    (
        Heading::Other,
        "id no number sn sno admno class form year grade group section age gender sex email emailaddress dob \
         datebirth notes score marks middlename",
    ),
];

const PUPIL: &str = "student students pupil pupils learner learners child children arday ardayga ardayda mwanafunzi wanafunzi élève الطالب";
const JOINING: &str = "of the s legal la ya de l";

/// Headings that are also people's names. One of them alone does not make a row of headings.
const ALSO_NAMES: &str = "given jina child last first family nom";

/// Words of a list's title, or of a part's.
const GROUPS: &str = "class roster register year grade form school room term group stream section period \
                      pupils students learners fasalka darasa";
/// Words of a row that sums the others up, or describes their columns.
const SUMMARIES: &str = "total totals subtotal grand overall average averages avg median maximum minimum highest \
                         lowest count number score points possible date boys girls wadarta jumla wastani";
/// Such words that are also names. They count only after a row of the others.
const SUMMARIES_OR_NAMES: &str = "max min sum mean";

const ADULT_ROLES: &str = "teacher teachers instructor tutor staff aide assistant ta admin administrator parent \
                           guardian relative observer proctor mwalimu mzazi macallin waalid";
const ADULT_TITLES: &str = "mr mrs ms miss dr teacher mwalimu macallin";
/// What a column beside the names often holds.
const SEXES: &str = "m f male female boy girl lab dhedig wiil gabar me ke";

const BULLETS: [char; 10] = ['•', '◦', '▪', '●', '·', '‣', '\u{f0b7}', '*', '-', '–'];

fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// In lower case, and parted wherever there is neither a letter nor a digit, and inside `givenName`.
pub fn words(cell: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in cell.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

pub fn heading(cell: &str) -> Option<Heading> {
    let words = words(cell);
    let telling: String =
        words.iter().filter(|word| !among(PUPIL, word) && !among(JOINING, word)).cloned().collect();
    if telling.is_empty() {
        return words.iter().any(|word| among(PUPIL, word)).then_some(Heading::Pupil);
    }
    // `STUDENTNAME` has nothing to part it by.
    let without_pupil = PUPIL.split(' ').filter_map(|pupil| telling.strip_prefix(pupil));
    let mut forms = without_pupil.chain([telling.as_str()]);
    forms.find_map(|form| HEADINGS.iter().find(|(_, list)| among(list, form))).map(|(heading, _)| *heading)
}

/// Whether the cell can only be the heading of a column of names.
pub fn surely_heads_names(cell: &str) -> bool {
    let heads_names = heading(cell).is_some_and(|heading| heading.is_of_names());
    heads_names && !among(ALSO_NAMES, &cell.to_lowercase())
}

/// Letters, with no colon or `@`, and no digit but for a number at the end that tells namesakes apart.
pub fn is_like_a_name(cell: &str) -> bool {
    let name = match cell.rsplit_once(' ') {
        Some((name, number))
            if number
                .trim_matches(['(', ')'])
                .parse()
                .is_ok_and(|number: usize| number <= limits::PUPILS) =>
        {
            name
        }
        _ => cell,
    };
    name.contains(char::is_alphabetic) && !has_digit(name) && !name.contains([':', '@'])
}

/// A number, a date or a truth value: what a formula gives where it finds no name.
pub fn is_no_name(cell: &str) -> bool {
    let count = |test: fn(char) -> bool| cell.chars().filter(|&c| test(c)).count();
    let is_mostly_a_number =
        count(char::is_numeric) >= count(char::is_alphabetic) || cell.starts_with(char::is_numeric);
    (has_digit(cell) && is_mostly_a_number && !is_like_a_name(cell)) || among("true false TRUE FALSE", cell)
}

/// `#N/A`, `#REF!` and their like, in any language.
pub fn is_an_error(cell: &str) -> bool {
    let is_shouted =
        cell.contains(char::is_uppercase) && !cell.contains(|c: char| c.is_lowercase() || c == ' ');
    cell.starts_with('#') && is_shouted && (cell.contains(['!', '?', '/']) || cell == "#NV")
}

pub fn names_a_group(cell: &str) -> bool {
    words(cell).iter().any(|word| among(GROUPS, word))
}

/// Whether it has only words of titles and totals, and numbers: `Class average`, `Group B`, but not `Total Kamau`.
pub fn is_a_label(cell: &str) -> bool {
    let is_known = |word: &String| among(GROUPS, word) || among(SUMMARIES, word);
    let is_filler = |word: &String| {
        has_digit(word) || word.len() == 1 || among(JOINING, word) || among(SUMMARIES_OR_NAMES, word)
    };
    let words = words(cell);
    words.iter().any(is_known) && words.iter().all(|word| is_known(word) || is_filler(word))
}

pub fn may_be_a_summary(cell: &str) -> bool {
    among(SUMMARIES_OR_NAMES, &cell.to_lowercase())
}

pub fn is_an_adults_role(cell: &str) -> bool {
    let words = words(cell);
    words.iter().any(|word| among(ADULT_ROLES, word)) && !words.iter().any(|word| among(PUPIL, word))
}

/// `Mrs Mwangi`, or `Grace Mwangi (teacher)`.
pub fn is_an_adults_name(name: &str) -> bool {
    let has_title =
        name.split_once([' ', '.']).is_some_and(|(first, _)| among(ADULT_TITLES, &first.to_lowercase()));
    has_title || name.split_once('(').is_some_and(|(_, aside)| is_an_adults_role(aside))
}

pub fn is_a_sex(cell: &str) -> bool {
    among(SEXES, &cell.to_lowercase())
}

/// Whether it says what someone is, and not who.
pub fn is_a_sex_or_role(cell: &str) -> bool {
    [SEXES, PUPIL, ADULT_ROLES].iter().any(|list| among(list, &cell.to_lowercase()))
}

/// A cell without any mark of a list before the name, or address after it.
pub fn name_part(cell: &str) -> &str {
    let cell = without_list_mark(cell);
    let Some((before, _)) = cell.split_once('@') else { return cell };
    let name = before
        .rsplit_once([' ', '<', '('])
        .map_or("", |(name, _)| name)
        .trim_end_matches([' ', '-', '–', ':']);
    let is_last = !cell[before.len()..].contains(' ');
    if is_last && is_like_a_name(name) { name } else { cell }
}

/// The text after a bullet, or a number such as `1.`, `1)` or `1 -`.
fn without_list_mark(cell: &str) -> &str {
    let after_digits = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() == cell.len() {
        cell.strip_prefix(BULLETS).filter(|rest| rest.starts_with(' ') || !cell.starts_with(['*', '-', '–']))
    } else {
        after_digits.strip_prefix(['.', ')', ' ']).map(|rest| rest.trim_start_matches([' ', '-', '–']))
    };
    rest.filter(|rest| rest.contains(char::is_alphabetic)).map_or(cell, str::trim_start)
}
