//! Text files, and the board to feel. Its braille is read back from the rendered page, and compared with liblouis.

use super::rendered::{DOTS_PER_MM, Grey};
use super::*;

#[test]
fn text_goes_to_txt_files_and_what_cannot_be_text_or_felt_is_refused() {
    let scratch = Scratch::new();
    scratch.ok("puzzles shax --seed 1 -o week3.txt");
    scratch.ok("lesson shisima-first --lang sw -o somo.TXT");
    assert_eq!(scratch.files(), ["somo-answers.TXT", "somo.TXT", "week3-answers.txt", "week3.txt"]);
    assert!(
        scratch.text("week3.txt").contains("Puzzle 6\n")
            && scratch.text("week3-answers.txt").contains("Puzzle 6: ")
    );
    scratch.refused("print shax-tour --booklet -o book.txt", "not a book");
    scratch.refused("lesson shax-first --slides -o slides.txt", "not a book, slides");
    scratch.refused("kit shax --tactile --laser", "--tactile");
    scratch.refused("kit shax --tactile --paper a5", "--paper a4, letter or larger");
}

/// A name's dots, each as its middle in mm.
type Dots = Vec<[f32; 2]>;

fn braille_on(page: &Grey) -> Vec<Dots> {
    let is_a_dot = |patch: &[f32; 4]| patch[2..].iter().all(|size| (size - 1.5).abs() <= 0.15);
    let mut names: Vec<Dots> = Vec::new();
    for [left, top, width, height] in page.patches().into_iter().filter(is_a_dot) {
        let dot = [left + width / 2.0, top + height / 2.0];
        let is_near =
            |name: &Dots| name.iter().any(|other| (dot[0] - other[0]).hypot(dot[1] - other[1]) < 8.0);
        let (near, others): (Vec<Dots>, Vec<Dots>) = names.into_iter().partition(is_near);
        names = others;
        names.push([near.concat(), vec![dot]].concat());
    }
    names
}

/// As Unicode braille, if every dot is where true-size cells have one.
fn read(dots: &Dots) -> Option<String> {
    let least = |axis: usize| dots.iter().map(|dot| dot[axis]).fold(f32::MAX, f32::min);
    // A capital sign has no dot on the left of its cell.
    [least(0), least(0) - 2.5].into_iter().find_map(|left| {
        let mut cells = [0_u32; 2];
        for [x, y] in dots {
            let is_here = |&place: &usize| {
                let across = 6.0 * (place / 6) as f32 + 2.5 * (place % 6 / 3) as f32;
                (x - left - across).hypot(y - least(1) - 2.5 * (place % 3) as f32) < 0.2
            };
            let place = (0..12).find(is_here)?;
            cells[place / 6] |= 1 << (place % 6);
        }
        cells.into_iter().filter(|&cell| cell > 0).map(|cell| char::from_u32(0x2800 + cell)).collect()
    })
}

/// Whether there is no other ink within 6 mm of a name's dots.
fn is_clear(page: &Grey, dots: &Dots) -> bool {
    let from_the_dots =
        |x: f32, y: f32| dots.iter().map(|dot| (x - dot[0]).hypot(y - dot[1])).fold(f32::MAX, f32::min);
    let around =
        |middle: f32| ((middle - 7.0) * DOTS_PER_MM) as usize..((middle + 7.0) * DOTS_PER_MM) as usize;
    let mut pixels =
        dots.iter().flat_map(|dot| around(dot[1]).flat_map(|y| around(dot[0]).map(move |x| (x, y))));
    pixels.all(|(x, y)| {
        let gap = from_the_dots((x as f32 + 0.5) / DOTS_PER_MM, (y as f32 + 0.5) / DOTS_PER_MM) - 0.75;
        !page.is_dark(x, y) || !(0.3..6.0).contains(&gap)
    })
}

#[test]
#[ignore = "needs poppler and liblouis"]
fn each_name_has_its_own_braille_at_true_size_and_clear_of_all_else() {
    let scratch = Scratch::new();
    for (game, names) in [("shax", "abcdefg1234567"), ("shisima", "ABCDEFGHO")] {
        for paper in ["a4", "letter", "a3"] {
            scratch.ok(&format!("kit {game} --tactile --paper {paper} -o kit.pdf"));
            let page = scratch.page("kit.pdf", 1);
            let mut braille = braille_on(&page);
            let printed = scratch.tool("pdftotext -f 1 -l 1 -tsv kit.pdf -");
            for name in names.chars().map(String::from) {
                let row: Vec<&str> = printed
                    .lines()
                    .map(|row| row.split('\t').collect::<Vec<_>>())
                    .find(|row| row[11] == name)
                    .unwrap();
                let mm = |column: usize| row[column].parse::<f32>().unwrap() * 25.4 / 72.0;
                let middle = [mm(6) + mm(8) / 2.0, mm(7) + mm(9) / 2.0];
                let away = |dots: &Dots| {
                    dots.iter()
                        .map(|dot| (dot[0] - middle[0]).hypot(dot[1] - middle[1]))
                        .fold(f32::MAX, f32::min)
                };
                braille.sort_by(|a, b| away(b).total_cmp(&away(a)));
                let nearest = braille.pop().unwrap();
                let mut liblouis = assert_cmd::Command::new("lou_translate");
                let expected = liblouis
                    .args(["--forward", "unicode.dis,en-ueb-g1.ctb"])
                    .write_stdin(format!("{name}\n"))
                    .unwrap();
                let expected = String::from_utf8(expected.stdout).unwrap();
                assert_eq!(read(&nearest).as_deref(), Some(expected.trim()), "{game} on {paper}: {name}");
                assert!(is_clear(&page, &nearest), "{game} on {paper}: {name}");
            }
        }
    }
}
