// The crates that are compiled into the page or the program.

import { execFileSync } from "node:child_process";
import { dirname } from "node:path";

export interface Crate {
  name: string;
  version: string;
  licence: string;
  authors: string[];
  repository: string | null;
  folder: string;
}

interface Metadata {
  packages: {
    name: string;
    version: string;
    license: string | null;
    authors: string[];
    repository: string | null;
    manifest_path: string;
  }[];
}

function cargo(...words: string[]): string {
  return execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: Infinity });
}

export function crates(root: string, targets: readonly string[]): Crate[] {
  const only = ["--package", root, ...targets.map((target) => `--target=${target}`), "--edges", "normal,no-proc-macro"];
  const tree = cargo("tree", ...only, "--prefix", "none").split("\n");
  const used = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1")) as Metadata;
  return packages
    .filter(({ name, version }) => used.has(`${name} v${version}`))
    .map(({ name, version, license, authors, repository, manifest_path }) => ({
      name,
      version,
      licence: license ?? "under its own licence file",
      authors,
      repository,
      folder: dirname(manifest_path),
    }));
}

export function named(all: readonly Crate[], name: string): Crate {
  const found = all.find((crate) => crate.name === name);
  if (found === undefined) throw new Error(`the crate ${name} is no longer used`);
  return found;
}
