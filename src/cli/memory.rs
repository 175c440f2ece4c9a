//! Ends the program with a clear error when memory runs out, where Rust would abort.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

const MESSAGE: &str = "error: there is not enough memory
  hint: close other programs, or ask for less, such as fewer --pieces; tables that are finished stay
";

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        let _ = std::io::stderr().write_all(MESSAGE.as_bytes());
        std::process::exit(super::NOT_DONE.into());
    }
    memory
}

// SAFETY: every call is passed on to the system's allocator unchanged, and a failure never unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}
