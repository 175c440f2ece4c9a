use proptest::prelude::*;

use super::*;

fn text_of(bytes: &[u8], encoding: Option<&str>) -> Result<String, String> {
    let chosen = encoding.map(|name| name.parse().unwrap());
    decode(bytes, chosen).map(|decoded| decoded.text).map_err(|error| error.to_string())
}

#[test]
fn every_encoding_gives_the_same_text() {
    let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}José\u{a0}Díaz\r\n").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    for (bytes, encoding) in [
        ("\u{feff}José Díaz\r".into(), None),
        ("\u{feff}José Díaz\r".into(), Some("windows-1251")),
        (b"Jos\xe9 D\xedaz\n".to_vec(), None),
        (b"Jos\x8e D\x92az\n".to_vec(), Some("macintosh")),
        (utf16(u16::to_le_bytes, "\u{feff}"), None),
        (utf16(u16::to_be_bytes, "\u{feff}"), None),
        (utf16(u16::to_le_bytes, ""), Some("utf-16le")),
    ] {
        assert_eq!(text_of(&bytes, encoding).unwrap(), "José Díaz\n", "{bytes:?}");
    }
    assert!(text_of(&utf16(u16::to_le_bytes, ""), None).unwrap_err().contains("`encoding`"));
    assert!(text_of(b"{\\rtf1 Amina", None).unwrap_err().contains("word processor"));
    assert!(text_of(b"Jos\xc3\xa9\nZo\xc3\xab\nbad \xff", Some("utf-8")).unwrap_err().contains("line 3"));
}

fn title(yaml: &str) -> crate::error::Result<String> {
    Ok(Yaml::parse(yaml)?.fields(&["title", "other"])?.need("title")?.text()?.to_string())
}

#[test]
fn yaml_text_stays_as_typed() {
    for (yaml, text) in [
        ("title: 007", "007"),
        ("TITLE: 1.50", "1.50"),
        ("title: True", "True"),
        ("title: \"a\"#comment", "a"),
        ("{other: [a,\n\tb], title: !a, }", "!a"),
        ("title: |\n  no line end", "no line end\n"),
        ("title: “Week 3: it’s “fun””", "Week 3: it’s “fun”"),
        ("{title: ‘a: b’, other: “c, d”}", "a: b"),
        ("title: “Jare” is a word", "“Jare” is a word"),
        ("title: |-\n  He said: “go”\n", "He said: “go”"),
        ("title: “Jare” and “suran”", "“Jare” and “suran”"),
        ("title: “Yes”, she said, “no”", "“Yes”, she said, “no”"),
        ("title: ‘Jare’ means ‘mill’", "‘Jare’ means ‘mill’"),
        ("title: “Week 3”", "Week 3"),
        ("title: „Woche 3“  # a comment", "Woche 3"),
        ("title: “Puzzle #3”", "Puzzle #3"),
        ("title: ‘the pupils’ sheet’", "the pupils’ sheet"),
        ("title: \"“Week 3”\"", "“Week 3”"),
        ("title: \"one\n  note: “hello”\n  two\"", "one note: “hello” two"),
        ("title: 'one\n  - “it''s”\n  two'\nother: “a: b”", "one - “it's” two"),
        ("title: \"he said: “go\"", "he said: “go"),
        ("title: >-\n  one\n  note: “hello”\nother: “a: b”", "one note: “hello”"),
    ] {
        assert_eq!(title(yaml).unwrap(), text);
    }
}

#[test]
fn a_comment_that_cuts_a_value_short_is_remarked_on() {
    let yaml = "# top\n#also\na: Try puzzle #3\nb: \"puzzle #4\" #fine\nc: 3 # three\nd: |\n  puzzle #5\ne: #1 fan\nf:\n  - one\n    and # 2\n";
    let remarks: Vec<String> =
        Yaml::parse(yaml).unwrap().take_remarks().iter().map(ToString::to_string).collect();
    let openings: Vec<&str> =
        remarks.iter().map(|remark| remark.split(" is a comment").next().unwrap()).collect();
    assert_eq!(openings, ["line 3: `#3`", "line 8: `#1 fan`", "line 11: `# 2`"]);
}

#[test]
fn bold_opens_and_closes_at_the_edges_of_words() {
    for (written, bold) in [
        ("2**3 and 4**5", vec![]),
        ("2 ** 3 and (a+b)**2 or 4 ** 5", vec![]),
        ("a **jare**, then (**two words**).", vec!["jare", "two words"]),
        ("**2**3 is eight** and **one", vec!["2**3 is eight"]),
        ("这是**粗体**字", vec!["粗体"]),
    ] {
        let marked = crate::markup::marked_up(written);
        let spans = crate::markup::spans(&marked).into_iter().filter(|span| span.is_bold);
        assert_eq!(Vec::from_iter(spans.map(|span| span.text)), bold);
        assert_eq!(crate::markup::plain(&marked).len(), written.len() - 4 * bold.len());
    }
}

#[test]
fn a_comment_has_italics_too_and_its_other_stars_stay() {
    let shown = |span: crate::markup::Span| match (span.is_bold, span.is_italic) {
        (false, false) => span.text,
        (is_bold, is_italic) => {
            format!("<{}{}:{}>", if is_bold { "b" } else { "" }, if is_italic { "i" } else { "" }, span.text)
        }
    };
    for (written, expected) in [
        ("an *irmaan*, _so_ **strong** and ***both***", "an <i:irmaan>, <i:so> <b:strong> and <bi:both>"),
        ("2*3*4, a * b * c, snake_case_name", "2*3*4, a * b * c, snake_case_name"),
        ("** alone, ____ and *one", "** alone, ____ and *one"),
    ] {
        let spans = crate::markup::plain_spans(&crate::markup::commented(written));
        assert_eq!(spans.into_iter().map(shown).collect::<String>(), expected);
    }
}

#[test]
fn yaml_mistakes_name_their_line() {
    let laughs = (1..12).fold("other:\n- &a0 [x, x, x]\n".to_string(), |text, n| {
        format!("{text}- &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))
    });
    let long_aliases = format!("other:\n- &a {}\n{}", "x".repeat(50_000), "- *a\n".repeat(5_000));
    for (yaml, expected) in [
        ("other: 1\n\ntitel: x", "line 3: unknown key `titel`\n  hint: did you mean `title`?"),
        ("title: a\nTitle: b", "line 2: `title` is given twice"),
        ("other: 1\ntitle: a: b", "line 2: unreadable YAML"),
        ("format: 2\nnew-key: x", "line 1: format 2 is newer"),
        ("", "empty"),
        (&laughs, "limit"),
        (&long_aliases, "limit"),
        (&"[".repeat(1_000_000), "limit"),
        (&"[\"]\",".repeat(200_000), "limit"),
        (&"- ".repeat(100_000), "limit"),
    ] {
        let message = title(yaml).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

proptest! {
#![proptest_config(crate::chance::seeded_cases(1000))]

#[test]
fn any_yaml_is_read_or_refused_with_its_line(text in "([-:,?|>!&*%#\\[\\]{}\"'“”\\\\a1] ?|\n|\t|  |---\n){0,14}") {
    if let Err(error) = Yaml::parse(&text) {
        prop_assert!(error.to_string().starts_with("line "), "{}", error);
    }
}

#[test]
fn any_title_survives_saving(text in ".{0,30}|[“”‘’'\"\\\\:# \u{a0}\u{feff}\u{200b}\u{2028}\u{85}\u{1a}\0\r\n0a\\]]{0,8}") {
    let saved = to_yaml(&std::collections::BTreeMap::from([("title", text.clone())]));
    prop_assert_eq!(title(&text_of(saved.as_bytes(), None).unwrap()).unwrap(), text);
}

}
