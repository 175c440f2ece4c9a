//! Puts a book's pages two to a side, in the order that makes a book when the sheets are stacked and folded.

use crate::draw::{Document, Frame, Seat};

/// The pages on each side of paper, left and right, counted from 0. `count` is a multiple of four.
fn sides(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count / 2).map(move |early| {
        let late = count - 1 - early;
        let is_a_front = early % 2 == 0;
        if is_a_front { [late, early] } else { [early, late] }
    })
}

pub fn on_sheets(book: Document) -> Document {
    let side = |pair: [usize; 2]| Frame::row(pair.map(|page| book.pages[page].clone()), 0.0, Seat::TOP);
    let pages = sides(book.pages.len()).map(side).collect();
    // A chapter is no longer in one place, so only the cover keeps its bookmark.
    Document { pages, bookmarks: book.bookmarks[..1].to_vec(), ..book }
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_sheets_fold_into_eight_pages_in_order() {
        assert_eq!(super::sides(8).collect::<Vec<_>>(), [[7, 0], [1, 6], [5, 2], [3, 4]]);
    }
}
