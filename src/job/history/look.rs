//! How a run's sheets were printed, so that they can be printed again as they were.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_yaml::{Mapping, Value};

use crate::error::{Error, Result};
use crate::input::{Fields, Node};
use crate::job::{PageSetup, SheetOptions};
use crate::limits;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(into = "Mapping")]
pub struct Look {
    pub page: PageSetup,
    pub sheets: SheetOptions,
}

impl Look {
    /// Whose sheets are wanted, and whether as a web page, a column or text, are asked anew each time.
    pub fn new(page: &PageSetup, sheets: &SheetOptions) -> Self {
        Self {
            page: page.clone(),
            sheets: SheetOptions {
                pupil: None,
                absent: Vec::new(),
                web: false,
                text: false,
                column: None,
                ..sheets.clone()
            },
        }
    }

    /// For a saved set, which has its own title, and goes to others without the files that it was printed with.
    pub fn in_words(&self) -> BTreeMap<String, String> {
        let page =
            PageSetup { title: None, theme: None, wording: None, font: Vec::new(), ..self.page.clone() };
        let word = |value: &Value| value.as_str().unwrap_or("yes").to_string();
        given(&page)
            .iter()
            .chain(&given(&self.sheets))
            .map(|(name, value)| (word(name), word(value)))
            .collect()
    }

    /// This look, but for the settings that are given now.
    pub fn changed_by(&self, page: &PageSetup, sheets: &SheetOptions) -> Result<Self> {
        let mut changed = Self { page: overlaid(&self.page, page)?, sheets: overlaid(&self.sheets, sheets)? };
        changed.sheets.no_stars &= !sheets.stars;
        changed.sheets.stars &= !sheets.no_stars;
        Ok(changed)
    }

    pub fn read(run: &Fields<'_>) -> Result<Self> {
        let mut page: PageSetup = read_settings(run.get("page"))?;
        let mut sheets: SheetOptions = read_settings(run.get("layout"))?;
        page.title = run.text("title")?;
        sheets.test = run.flag("test")? == Some(true);
        sheets.no_stars = run.flag("stars")? == Some(false);
        Ok(Self { page, sheets })
    }
}

/// Its keys in a run. Those of `page` and `layout` are a serialised job's.
impl From<Look> for Mapping {
    fn from(look: Look) -> Self {
        let mut saved = Mapping::new();
        if let Some(title) = &look.page.title {
            saved.insert("title".into(), title.as_str().into());
        }
        if look.sheets.test {
            saved.insert("test".into(), true.into());
        }
        if look.sheets.no_stars {
            saved.insert("stars".into(), false.into());
        }
        let page = given(&PageSetup { title: None, ..look.page });
        let layout = given(&SheetOptions { test: false, no_stars: false, ..look.sheets });
        for (key, settings) in [("page", page), ("layout", layout)] {
            if !settings.is_empty() {
                saved.insert(key.into(), settings.into());
            }
        }
        saved
    }
}

fn by_name(settings: &impl Serialize) -> Mapping {
    match serde_yaml::to_value(settings) {
        Ok(Value::Mapping(settings)) => settings,
        _ => Mapping::new(),
    }
}

/// The settings that are not at their defaults.
fn given<T: Serialize + Default>(settings: &T) -> Mapping {
    let usual = by_name(&T::default());
    let mut given = by_name(settings);
    given.retain(|name, value| usual.get(name) != Some(value));
    given
}

fn from_names<T: DeserializeOwned>(settings: Mapping) -> Result<T> {
    serde_yaml::from_value(settings.into())
        .map_err(|error| Error::input(error.to_string()).with_remedy("mend that setting, or delete it"))
}

fn overlaid<T: Serialize + DeserializeOwned + Default>(then: &T, now: &T) -> Result<T> {
    let mut settings = given(then);
    settings.extend(given(now));
    from_names(settings)
}

fn read_settings<T: Serialize + DeserializeOwned + Default>(node: Option<Node<'_>>) -> Result<T> {
    let Some(node) = node else { return Ok(T::default()) };
    let usual = by_name(&T::default());
    let mut settings = Mapping::new();
    for (key, value) in node.pairs()? {
        let name = key.text()?;
        let value = match usual.get(name) {
            Some(Value::Bool(_)) => value.flag()?.into(),
            Some(Value::Sequence(_)) => {
                value.list(limits::FONTS, name)?.into_iter().map(Node::text).collect::<Result<Value>>()?
            }
            _ => value.text()?.into(),
        };
        settings.insert(name.into(), value);
    }
    from_names(settings).map_err(|error| node.blame(error))
}
