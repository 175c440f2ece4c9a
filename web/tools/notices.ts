// The licence notices of everything in the page or the program, gathered from the files that each part comes with.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Crate, named } from "./crates";

const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

interface Part {
  name: string;
  texts: string[];
}

function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8")
    .replaceAll("\r\n", "\n")
    .trim();
}

/** Rust ships the plain text of each licence that its own parts use. */
function standardText(licence: string): string {
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  return read(sysroot, "share/doc/rust/licenses", `${licence}.txt`);
}

function ownTexts({ folder }: Crate): string[] {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.filter((file) => NOTICE_FILE.test(file.name)).map((file) => read(folder, file.name));
}

/** A crate that comes with no text gets that of a crate from the same repository, or else the standard one. */
function partOf(crate: Crate, all: readonly Crate[]): Part {
  const name = `${crate.name} ${crate.version} (${crate.licence})`;
  const isKin = (other: Crate): boolean =>
    other.repository !== null && other.repository === crate.repository && other.licence === crate.licence;
  const texts = [crate, ...all.filter(isKin)].map(ownTexts).find((found) => found.length > 0);
  if (texts !== undefined) return { name, texts };
  const authors = crate.authors.map((author) => author.replace(/\s*<.*/, "")).join(", ") || "its authors";
  return { name: `${name}, copyright ${authors}`, texts: crate.licence.split(/ OR | AND |\//).map(standardText) };
}

function scriptPart(name: string): Part {
  return { name, texts: [read("node_modules", name, "LICENSE")] };
}

function otherParts(crates: readonly Crate[]): Part[] {
  const ours = named(crates, "pebblepress");
  return [
    partOf(ours, crates),
    { name: "The fonts Vollkorn and Noto Sans Arabic", texts: [read(ours.folder, "src/draw/fonts/OFL.txt")] },
    {
      name: "The font Noto Sans, copyright Google. Its files name Apache-2.0, and its crate gives the Open Font License",
      texts: [read(named(crates, "notosans").folder, "fonts/LICENSE_OFL.txt"), standardText("Apache-2.0")],
    },
    {
      name: "The font DejaVu Sans",
      texts: [read(named(crates, "dejavu").folder, "assets/dejavu-fonts-ttf-2.37/LICENSE")],
    },
    {
      name: "Rust's standard library, copyright The Rust Project Developers ((MIT OR Apache-2.0) AND Unicode-3.0)",
      texts: ["MIT", "Apache-2.0", "Unicode-3.0"].map(standardText),
    },
  ];
}

/** Each text stands once, under the names of all the parts that have it. */
export function notices(crates: readonly Crate[], scripts: readonly string[] = []): string {
  const theirs = crates.filter((crate) => !crate.name.startsWith("pebblepress"));
  const groups = new Map<string, { text: string; names: Set<string> }>();
  for (const { name, texts } of [
    ...otherParts(crates),
    ...scripts.map(scriptPart),
    ...theirs.map((crate) => partOf(crate, crates)),
  ]) {
    for (const text of texts) {
      const words = text.replaceAll(/\s+/g, " ");
      const group = groups.get(words) ?? { text, names: new Set() };
      groups.set(words, { ...group, names: group.names.add(name) });
    }
  }
  return [...groups.values()]
    .map(({ text, names }) => `${[...names].join("\n")}\n\n${text}\n`)
    .join(`\n${"=".repeat(32)}\n\n`);
}
