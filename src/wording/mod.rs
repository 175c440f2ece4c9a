//! Every printed sentence, whole, with named slots and plural forms.

mod key;
mod language;
mod translations;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

pub use key::Key;
use key::{FIRST_LATER, RETIRED};
pub use language::{Language, Languages};
pub use translations::Translations;

use strum::VariantNames;

use crate::built_in::WORDINGS;
use crate::error::{Error, Place, Result, quoted};
use crate::input::{Node, Yaml, keyword};
use crate::markup::{marked_up, paired};

#[derive(Clone, Debug, PartialEq)]
struct Sentence {
    /// The form for when the slot `n` is 1, if it differs.
    one: Option<String>,
    other: String,
}

/// Where a sentence came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    /// The file itself.
    Own,
    /// The built-in wording of the file's language, or of its `base`.
    Lent,
    /// English, for want of anything better.
    Foreign,
}

#[derive(Clone, Debug)]
pub struct Wording {
    /// The language tag for PDFs and web pages.
    pub language: String,
    /// One for each key, in their order.
    sentences: Vec<(Sentence, Origin)>,
    /// The foreign sentences that have been asked for.
    missed: RefCell<BTreeSet<Key>>,
    /// Whether it is a built-in translation, or has one as its `base`.
    is_machine_made: bool,
    /// The other language of a page that has two.
    second: Option<Box<Self>>,
}

impl Wording {
    pub fn of(languages: Languages) -> Result<Self> {
        let second = languages.second.map(Self::built_in).transpose()?;
        Ok(Self::built_in(languages.first)?.beside(second))
    }

    /// The same wording, with `second` as the other language of its pages.
    pub fn beside(self, second: Option<Self>) -> Self {
        Self { second: second.map(Box::new), ..self }
    }

    pub fn has_two_languages(&self) -> bool {
        self.second.is_some()
    }

    /// The tags of its first language and its last, which are the same if it has only one.
    pub fn tags(&self) -> [&str; 2] {
        [&self.language, &self.second.as_deref().unwrap_or(self).language]
    }

    /// What a footer must say of each language that a machine translated.
    pub fn notices(&self) -> Vec<String> {
        let translated = [self].into_iter().chain(self.second.as_deref()).filter(|one| one.is_machine_made);
        translated.map(|one| one.fill_alone(Key::MachineTranslation, &[])).collect()
    }

    pub fn built_in(language: Language) -> Result<Self> {
        let text = crate::input::choose("language", language.name(), WORDINGS)?;
        Ok(Self {
            is_machine_made: language != Language::English,
            ..Self::read_against(&Yaml::parse(text)?, None)?
        })
    }

    /// Reads a user's file. It has every sentence, or names a `base` language for those that it leaves out.
    pub fn read(yaml: &Yaml) -> Result<Self> {
        Self::read_against(yaml, Some(&Self::built_in(Language::English)?))
    }

    fn read_against(yaml: &Yaml, model: Option<&Self>) -> Result<Self> {
        let fields = yaml.fields(&["language", "base", "sentences"])?;
        let mut given = read_sentences(fields.need("sentences")?, model)?;
        let base = fields.read("base", str::parse)?.map(Self::built_in).transpose()?;
        let language = match &base {
            Some(base) if fields.get("language").is_none() => base.language.clone(),
            _ => fields.need("language")?.read(language_tag)?,
        };
        let kin = match language.split('-').next().unwrap_or_default().parse() {
            Ok(built_in) if model.is_some() => Some(Self::built_in(built_in)?),
            _ => None,
        };
        let mut sentences = Vec::new();
        for (index, name) in Key::VARIANTS.iter().enumerate() {
            let lent = |lender: &Self, origin: Origin| (lender.sentences[index].0.clone(), origin);
            let is_later = index >= FIRST_LATER as usize;
            sentences.push(match (given.remove(&index), &base, &kin, model) {
                (Some(own), ..) => (own, Origin::Own),
                (None, Some(base), ..) => lent(base, Origin::Lent),
                (None, None, Some(kin), _) if is_later => lent(kin, Origin::Lent),
                (None, None, None, Some(english)) if is_later => lent(english, Origin::Foreign),
                _ => {
                    return Err(Error::input(format!("the sentence `{name}` is missing")).with_remedy(
                        "add it, or add `base: en` to take the missing sentences from English",
                    ));
                }
            });
        }
        let is_machine_made = base.is_some_and(|base| base.is_machine_made);
        Ok(Self { language, sentences, missed: RefCell::default(), is_machine_made, second: None })
    }

    /// Whether the file has this sentence itself.
    pub fn has_own(&self, key: Key) -> bool {
        self.sentences[key as usize].1 == Origin::Own
    }

    /// The names of the sentences that have been printed in English, because a file in another language lacks them.
    pub fn missed(&self) -> Vec<&'static str> {
        self.missed.borrow().iter().map(|&key| Key::VARIANTS[key as usize]).collect()
    }

    /// The sentence with its slots filled. What a slot holds is never looked into, so a name may hold braces.
    pub fn fill(&self, key: Key, slots: &[(&str, String)]) -> String {
        let first = self.fill_alone(key, slots);
        match &self.second {
            Some(second) => paired(&first, &second.fill_alone(key, slots)),
            None => first,
        }
    }

    fn fill_alone(&self, key: Key, slots: &[(&str, String)]) -> String {
        let (sentence, origin) = &self.sentences[key as usize];
        if *origin == Origin::Foreign {
            self.missed.borrow_mut().insert(key);
        }
        let value =
            |name: &str| slots.iter().find(|(slot, _)| *slot == name).map(|(_, value)| value.as_str());
        let form = match &sentence.one {
            Some(singular) if value("n") == Some("1") => singular,
            _ => &sentence.other,
        };
        let mut parts = form.split('{');
        let mut filled = parts.next().unwrap_or_default().to_string();
        for part in parts {
            let (name, rest) = part.split_once('}').unwrap_or((part, ""));
            debug_assert!(value(name).is_some(), "`{key:?}` needs the slot `{name}`");
            filled.extend([value(name).unwrap_or_default(), rest]);
        }
        filled
    }
}

/// The sentences that a file gives, by the index of their key. Their slots must be those of `model`.
fn read_sentences(node: Node<'_>, model: Option<&Wording>) -> Result<BTreeMap<usize, Sentence>> {
    let mut given = BTreeMap::new();
    for (key, value) in node.pairs()? {
        let name = keyword(key.text()?);
        let sentence = Sentence::read(value)?;
        if RETIRED.lines().any(|retired| retired == name) {
            continue;
        }
        let Some(index) = Key::VARIANTS.iter().position(|known| *known == name) else {
            return Err(key.blame(Error::unknown("sentence", &name, Key::VARIANTS)));
        };
        if let Some(model) = model {
            let checked = sentence.check_slots(&model.sentences[index].0);
            checked.map_err(|error| value.blame(error.at(Place::Part(format!("`{name}`")))))?;
            if sentence.one.is_some() && !model.sentences[index].0.counts_something() {
                value.remark(format!("`one` has no effect: `{name}` counts nothing"));
            }
        }
        if given.insert(index, sentence).is_some() {
            return Err(key.refuse(format!("`{name}` is given twice"), "keep one of them"));
        }
    }
    Ok(given)
}

fn language_tag(text: &str) -> Result<String> {
    let is_tag = crate::limits::LANGUAGE_TAG_CHARS.contains(&text.len())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    is_tag.then(|| text.to_string()).ok_or_else(|| {
        Error::input(format!("{} is not a language tag", quoted(text)))
            .with_remedy("write one such as fr or pt-BR")
    })
}

fn slots(form: &str) -> BTreeSet<&str> {
    form.split('{').skip(1).map(|part| part.split_once('}').map_or(part, |(name, _)| name)).collect()
}

impl Sentence {
    fn read(node: Node<'_>) -> Result<Self> {
        let form = |node: Node<'_>| {
            node.read(|text| match text.trim() {
                "" => Err(Error::input("the sentence is empty")
                    .with_remedy("write it, in quotes if it starts with a symbol")),
                text => Ok(marked_up(text)),
            })
        };
        if !node.is_map() {
            return Ok(Self { one: None, other: form(node)? });
        }
        let forms = node.fields(&["one", "other"])?;
        Ok(Self { one: forms.get("one").map(form).transpose()?, other: form(forms.need("other")?)? })
    }

    fn counts_something(&self) -> bool {
        self.one.is_some() || slots(&self.other).contains("n")
    }

    /// Each form has the slots of the model's like form, though the singular may spell its number out.
    fn check_slots(&self, model: &Self) -> Result<()> {
        let allowed = slots(&model.other);
        let in_singular = &slots(model.one.as_ref().unwrap_or(&model.other)) - &BTreeSet::from(["n"]);
        for (form, needed) in
            self.one.iter().map(|form| (form, &in_singular)).chain([(&self.other, &allowed)])
        {
            let found = slots(form);
            if let Some(extra) = found.difference(&allowed).next() {
                let error = Error::unknown("slot", extra, &Vec::from_iter(&allowed));
                return Err(if allowed.is_empty() {
                    error.with_remedy("this sentence has no slots")
                } else {
                    error
                });
            }
            if let Some(missing) = needed.difference(&found).next() {
                return Err(Error::input(format!("the slot {{{missing}}} is missing"))
                    .with_remedy("put it where the sentence needs it"));
            }
        }
        Ok(())
    }
}
