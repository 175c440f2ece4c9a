use proptest::prelude::*;

use super::*;
use crate::input::table::rows_of_text;

fn roster(text: &str, columns: &str, rows: &str) -> Result<Roster> {
    let columns: Vec<String> = columns.split_terminator(',').map(String::from).collect();
    read(&rows_of_text(text)?, &Choices { columns: &columns, rows: rows.parse().ok(), is_a_workbook: false })
}

impl Roster {
    fn names(&self) -> Vec<&str> {
        self.pupils.iter().map(|pupil| pupil.name.as_str()).collect()
    }
}

fn names(text: &str) -> String {
    roster(text, "", "").unwrap_or_else(|error| panic!("{text}: {error}")).names().join(" | ")
}

fn refusal(text: &str) -> String {
    roster(text, "", "").unwrap_err().to_string()
}

#[test]
fn class_lists_are_read_as_people_save_them() {
    for text in [
        "Amina Ali\nJosé Díaz\nMei Lin\n",
        "Name\nAmina Ali\n\nJosé Díaz\n,,\nMei  Lin",
        "Class 5B\n\n1. Amina Ali\n2) José Díaz\n3 - Mei Lin\n",
        "5B\n-----\n- Amina Ali\n* José Díaz\n•\tMei Lin\n".replace('\t', " ").as_str(),
        "•\tAmina Ali\n•\tJosé Díaz\n•\tMei Lin\n",
        "Teacher: Mrs Oti\nGroup 1\nAmina Ali\nJosé Díaz\nGroup 2\nMei Lin\nMr Dahl\nTotal: 3\n",
        "Amina,Ali\nJosé,Díaz\nMei,Lin\n",
        "```csv\nAmina,Ali\nJosé,Díaz\nMei,Lin\n```\n",
        "Amina Ali,Female\nJosé Díaz,Male\nMei Lin,Female\n",
        "Register,,\n7,Amina Ali,9\n8,José Díaz,10\n9,Mei Lin,9\n",
        "Term 1, room 4\n\nID;SURNAME;First Name;Sex\n1;Ali;Amina;F\n2;Díaz;José;M\n3;Lin;Mei;F\nTotal;3;;\n",
        "sep=;\nPupil's name;Parent name\nAmina Ali;X Ali\nJosé Díaz;Y Díaz\nMei Lin;Z Lin\n",
        "first_name\tlast_name\temail\nAmina\tAli\ta@example.org\nJosé\tDíaz\t\nfirst_name\tlast_name\temail\n\"Mei\"\tLin\t\n",
        "Name,Surname\nAmina,Ali\nJosé,Díaz\nMei,Lin\n",
        "Nom;Prénom\nAli;Amina\nDíaz;José\nLin;Mei\n",
        "Name,Mark\nAmina Ali,7\nJosé Díaz,8\nMei Lin,9\nClass average,8\nMax,9\nMin,7\n",
        "No,Name\n1,Amina Ali\n2,José Díaz\n3,Mei Lin\n4,\n5,\n",
        "Student,ID\n    Points Possible,\nAmina Ali,7\nJosé Díaz,8\nMei Lin,9\nPrinted on 3 May 2026\n",
        "Name, Age\n“Amina Ali”, 9\n \"José Díaz\", 9\n\"Mei\nLin\",9\n",
    ] {
        assert_eq!(names(text), "Amina Ali | José Díaz | Mei Lin", "{text}");
    }
}

#[test]
fn no_pupil_vanishes_and_a_name_stays_as_typed() {
    for (text, expected) in [
        ("Name\nAli, Amina\nLin, Mei\n", "Ali, Amina | Lin, Mei"),
        ("\"Ali, Amina\"\n\"Lin, Mei\"\n", "Ali, Amina | Lin, Mei"),
        ("Name,Age\n“Ali, Amina”,9\n", "Ali, Amina"),
        ("Amina\nJina\nGiven\nMei\nMin\nMax\n", "Amina | Jina | Given | Mei | Min | Max"),
        ("Given,Mwale\nTom,Child\nMei,Last\n", "Given Mwale | Tom Child | Mei Last"),
        ("Ali 2\nMei\nTom\nAli 1\n", "Ali 2 | Mei | Tom | Ali 1"),
        ("Pupil 1\nPupil 2\nPupil 3\n", "Pupil 1 | Pupil 2 | Pupil 3"),
        ("101\n102\n", "101 | 102"),
        ("Mrs Ali\nMr Lin\n", "Mrs Ali | Mr Lin"),
        ("\"Bob\" Smith\nTom \"T\" Oti\n“Lu” and “Li”\n", "\"Bob\" Smith | Tom \"T\" Oti | “Lu” and “Li”"),
        ("Name,Role\nAmina,Monitor\nGrace,Class teacher\nMei,\n", "Amina | Mei"),
    ] {
        assert_eq!(names(text), expected);
    }
}

#[test]
fn every_row_is_a_pupil_or_the_headings_or_is_reported() {
    let read =
        roster("Class 5B\n\nName,Role\n# late\nAmina,\nGrace,Teacher\nName,Role\nMei,\nTotal,2\n", "", "")
            .unwrap();
    let left_out: Vec<_> = read.left_out.iter().map(|row| (row.row, row.reason)).collect();
    assert_eq!(
        left_out,
        [
            (1, "above the headings"),
            (4, "a comment"),
            (6, "an adult"),
            (7, "the headings again"),
            (9, "a total or a label")
        ]
    );
}

#[test]
fn a_list_that_the_rules_do_not_settle_asks() {
    let teams = "Team,Who\nRed kites,Amina Ali\nBlue jays,Mei Lin\n";
    assert!(
        refusal(teams).contains("row 2: `Red kites` `Amina Ali`\n")
            && refusal(teams).contains("`name_column`")
    );
    assert_eq!(roster(teams, "WHO", "").unwrap().names(), ["Amina Ali", "Mei Lin"]);
    assert_eq!(roster("Efternamn;Förnamn;Klass\nAli;Amina;5B\n", "2,1", "").unwrap().names(), ["Amina Ali"]);
    for (text, expected) in [
        ("Amina,Red\nTom,Blue\nMei,Red\n", "which column"),
        ("Surname,Called\nAli,Amina\n", "which column"),
        ("Owls\n\nAmina\nTom\nMei\n", "add `rows` 3-5 to leave it out, or 1,3-5 to keep it"),
        ("Amina\nTom\nMei\nPrinted 3/5/26\n", "add `rows` 1-3 to leave it out"),
        ("Name,Age,Sex\nAmina,9,F\n\n,10,M\n", "row 4: this row has no name"),
        ("Name,Age\nTom,9\nAli, Amina,9\n", "row 3: this row has more cells"),
        ("Amina\n\"Mei\nTom\n", "row 2: a quote is never closed"),
        ("Name\n", "no names"),
    ] {
        assert!(refusal(text).contains(expected), "{}", refusal(text));
    }
    assert_eq!(
        roster("Owls\n\nAmina\nTotal\nMrs Oti\n", "", "3-").unwrap().names(),
        ["Amina", "Total", "Mrs Oti"]
    );
}

#[test]
fn needs_are_read_as_teachers_write_them() {
    let needs = |text: &str| {
        let describe = |pupil: &Pupil| {
            let level = pupil.level.map(|level| level.to_string());
            let language = pupil.language.map(|language| language.to_string());
            let large = pupil.large_print.map(|is_large| is_large.to_string());
            [level, language, large].map(|need| need.unwrap_or("_".into())).join(" ")
        };
        roster(text, "", "").unwrap().pupils.iter().map(describe).collect::<Vec<_>>()
    };
    for text in [
        "Name,Level,Language,Large print\nAmina,easy,en+so,\nMei,hard,sw,yes\nTom,,,no\n",
        "LARGE-PRINT;lang;Pupil;Stars\n-;English & Somali;Amina;*\nx;Kiswahili;Mei;3\nFALSE;;Tom;n/a\n",
        "Magaca,Heerka,Luqadda,Large Print\nAmina,Support,English and Soomaali,\nMei,Extension,Swahili,Haa\nTom,,,maya\n",
    ] {
        assert_eq!(needs(text), ["easy en+so _", "hard sw true", "_ _ false"], "{text}");
    }
}

#[test]
fn a_need_that_is_not_understood_is_refused_with_its_row() {
    for (text, expected) in [
        ("Name,Level\nAmina,easy\nMei,purple\n", "row 3: `purple` is not a level"),
        ("Name,Language\nAmina,French\nMei,en\n", "row 2: `French` is not a language"),
        ("Name,Language\nAmina,en+so+sw\nMei,en\n", "row 2: `en+so+sw` is not a language"),
        ("Name,Large print\nAmina,\nMei,18pt\n", "row 3: `18pt` is not yes or no"),
        ("Name,Text\nAmina,\nMei,Matilda\n", "row 3: `Matilda` is not yes or no"),
        ("Name,Level,Stars\nAmina,1,2\nMei,1,2\n", "row 1: the columns `Level` and `Stars`"),
    ] {
        assert!(refusal(text).contains(expected), "{}", refusal(text));
    }
    let read = roster("Name,Home language,Reading level\nAmina,French,K\nMei,Thai,M\n", "", "").unwrap();
    assert_eq!(read.near_misses, [("Reading level".into(), "Level"), ("Home language".into(), "Language")]);
    let read =
        roster("Name,Maths group,SEN notes,Table\nAmina,LA,Large print,1\nMei,Core,,2\n", "", "").unwrap();
    assert_eq!(read.near_misses, [("Maths group".into(), "Level"), ("SEN notes".into(), "Large print")]);
    let read = roster("Name,Needs\nAmina,reads braille\nMei,\n", "", "").unwrap();
    assert_eq!(read.near_misses, [("Needs".into(), "Text")]);
    let read = roster("Name,Text\nAmina,Haa\nMei,no\nTom,\n", "", "").unwrap();
    assert_eq!(Vec::from_iter(read.pupils.iter().map(|pupil| pupil.text)), [Some(true), Some(false), None]);
}

#[test]
fn what_is_no_part_of_a_name_is_kept_out_of_it() {
    for text in [
        "Amina Ali <a@example.org>\nJosé Díaz (j@example.org)\nMei Lin - m@example.org\n",
        "Amina Ali,yes\nJosé Díaz,no\nMei Lin,no\n",
        "Amina,Ali,support,Somali\nJosé,Díaz,core,\nMei,Lin,extension,English\n",
        "No,Name,,Level\n,First,Last,\n1,Amina,Ali,easy\n2,José,Díaz,\n3,Mei,Lin,\n",
        "Name,,Level\nAmina,Ali,easy\nJosé,Díaz,\nMei,Lin,\n",
        "Name\n[type here]\n1. Amina Ali\n2. José Díaz\n3. Mei Lin\n4.\n",
    ] {
        assert_eq!(names(text), "Amina Ali | José Díaz | Mei Lin", "{text}");
    }
    for text in ["Amina,hard\nMei,easy\n", ",Name,,,Level\nNo,First,Last,Age,\n1,Amina,Ali,9,hard\n"] {
        assert_eq!(roster(text, "", "").unwrap().pupils[0].level, Some(crate::Level::Hard), "{text}");
    }
    let two_lists = "Pupil\nAmina Ali\nMei Lin\n\nPupil,Joined\nTom Oti,March\n";
    assert!(refusal(two_lists).contains("such as 2-3,6"));
    assert_eq!(roster(two_lists, "", "2-3,6").unwrap().names(), ["Amina Ali", "Mei Lin", "Tom Oti"]);
}

#[test]
fn what_cannot_be_a_name_is_asked_about() {
    for (text, expected) in [
        ("Amina\n#N/A\nMei\n", "row 2: `#N/A` is a spreadsheet's error"),
        ("Name,Level\nAmina,#VALUE!\n", "row 2: `#VALUE!`"),
        ("Name\nAmina\n0\nMei\nTom\n", "`0`, in row 3, is a pupil"),
        ("Name,Age\nAmina,9\n3-May,9\nMei,9\n", "2,4 to leave it out"),
        ("Name,Age\nAmina,9\nFALSE,9\nMei,9\n", "`FALSE`"),
        ("First,Last\nAmina,Ali\nTom,0\nMei,Lin\n", "`Tom 0`"),
        ("Name,Who\nOwls,Amina\nOwls,Tom\nJays,Mei\nJays,Omar\n", "does not look like the pupils' names"),
        ("Name\n0\n0\n0\n0\n", "does not look like the pupils' names"),
        ("Amina Ali - easy\nMei Lin (hard)\nTom Oti\n", "put a comma before each level"),
        ("Boys,Girls\nTom,Amina\nOmar,Mei\n", "or two lists"),
        ("Amina; Tom; Mei\n", "one name on each line"),
        ("Name\nAmina Ali, Tom Oti, Mei Lin\n", "one name on each line"),
        ("Amina Tom Mei Omar Lucy Hodan\n", "one name on each line"),
    ] {
        assert!(refusal(text).contains(expected), "{}", refusal(text));
    }
}

#[test]
fn an_odd_row_or_a_column_that_could_matter_is_told_of_and_a_plain_list_is_not() {
    let told = |text: &str| {
        let read = roster(text, "", "").unwrap();
        crate::game::joined(read.doubts.iter().chain(&read.note_on_other_columns), "\n")
    };
    for (text, expected) in [
        (
            "Name\nAmina\nsee overleaf\nMei\nTom\n",
            "row 3, `see overleaf`, is unlike the others; if it is no pupil, add `rows` 2,4-5",
        ),
        ("Name,Age\nJane Example,Years\nAmina,9\nMei,10\n", "row 2, `Jane Example`"),
        ("Uczniowie\nAmina Ali\nMei Lin\n", "row 1, `Uczniowie`"),
        ("Name,Level\nAmina,easy\nMei,hard\n\nLeavers\nTom,easy\n", "row 5, `Leavers`"),
        ("Name\nAmina\nMei\nBlue group\nTom\n", "`Blue group`"),
        ("Name\nEasy\nAmina\nMei\n", "`Easy`"),
        ("Name\nEnter Pupil Name\nAmina Ali\nMei Lin\n", "row 2"),
        ("Amina,1\nTom,3\nMei,1\n", "column 2"),
        ("A101\nB202\n", "do not look like people's names"),
        ("Name,Left on\nAmina,\nTom,3/5/26\nMei,\n", "`Left on` (`3/5/26`)"),
        ("Name,Klasse\nAmina,5B\nTom,5C\nMei,5B\n", "`Klasse` (`5B`, `5C`)"),
        ("Name,Enrolled\nAmina,1\nTom,0\nMei,1\n", "`Enrolled`"),
        ("Name,Goes by\nAbdirahman,Abdi\nTheodora,Theo\n", "`Goes by` (`Abdi`, `Theo`)"),
    ] {
        assert!(told(text).contains(expected), "{}", told(text));
    }
    let plain = "ID,Name,Sex,Age,Class,Email,Level\nA1,Amina,F,9,5B,a@example.org,easy\nA2,Tom,M,10,5B,,hard\nA3,Mei,F,9,5B,,\n";
    for plain in
        [plain, "First name,Last name\nTrue,Jones\nMei,Low\nJan,van der Berg\n", "Amina\nTom Oti\nMei\n"]
    {
        assert_eq!(told(plain), "");
    }
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(3000))]

    #[test]
    fn any_rows_read_back_as_they_are_advised(rows in prop::collection::btree_set(1..40_usize, 1..20), junk in "[0-9, –-]{0,8}") {
        let read: RowNumbers = ranges(&Vec::from_iter(rows.clone())).parse().unwrap();
        prop_assert!((0..50).all(|number| read.has(number) == rows.contains(&number)));
        if let Err(error) = junk.parse::<RowNumbers>() {
            prop_assert!(error.remedy().is_some());
        }
    }

    #[test]
    fn no_row_is_lost_in_silence(text in "(Name|First|Last|sep=|Total|Mr |é|Amina|Tom|easy|[a1@( ,;\t\n\n\"“”#.]){0,30}") {
        if let Ok(read) = roster(&text, "", "") {
            let unaccounted = rows_of_text(&text).unwrap().len() - read.pupils.len() - read.left_out.len();
            prop_assert!(unaccounted <= 1 && read.pupils.iter().all(|pupil| !pupil.name.is_empty()));
        }
    }
}
