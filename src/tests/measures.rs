//! Lengths, sizes and colours, as people write them and as they are saved.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;

use crate::{Colour, Error, Extent, Length, PaperSize, Size};

fn reads_back_or_has_a_remedy<T: FromStr<Err = Error> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse(), Ok(value), "{text}"),
        Err(error) => assert!(error.remedy().is_some(), "{text}"),
    }
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(2000))]

    #[test]
    fn a_length_is_the_same_however_it_is_written(
        tenths in 1..9_999_u16,
        point in "[.,]",
        space in "[ \u{a0}]?",
        (unit, mm) in prop::sample::select(vec![("", 1.0), ("MM", 1.0), ("cm", 10.0), ("in", 25.4), ("”", 25.4)]),
    ) {
        let written = format!("{}{point}{}{space}{unit}", tenths / 10, tenths % 10);
        let expected = f32::from(tenths) / 10.0 * mm;
        let extent: Extent = format!("{written} × {written}").parse().unwrap();
        for length in [written.parse::<Length>().unwrap(), extent.width(), extent.height()] {
            prop_assert!((length.mm() / expected - 1.0).abs() < 1e-5, "{}", written);
        }
    }

    #[test]
    fn a_colour_is_its_three_bytes(bytes in any::<[u8; 3]>(), hash in "#?") {
        let [red, green, blue] = bytes;
        prop_assert_eq!(format!(" {hash}{red:02X}{green:02x}{blue:02x}").parse(), Ok(Colour(bytes)));
    }

    #[test]
    fn any_text_reads_back_or_is_refused_with_a_remedy(text in "([0-9]{1,4}|[.,x×# e+-]|mm|cm|in|px|é|f0|inf|nan){0,6}") {
        reads_back_or_has_a_remedy::<Length>(&text);
        reads_back_or_has_a_remedy::<Extent>(&text);
        reads_back_or_has_a_remedy::<Size>(&text);
        reads_back_or_has_a_remedy::<PaperSize>(&text);
        reads_back_or_has_a_remedy::<Colour>(&text);
    }
}
