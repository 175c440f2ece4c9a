"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const element = (id) => document.getElementById(id);
const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// In milliseconds. They match the transitions in the style.
const SLIDE = 400;
const APPEAR = 250;
const LIGHT = 450;
const FADE = 450;

function make(tag, className, text = "") {
  const node = document.createElement(tag);
  node.className = className;
  node.textContent = text;
  return node;
}

// Pictures are the only markup in the data, and hold nothing that a user typed but as outlines.
function picture(className, svg) {
  const node = make("div", className);
  node.innerHTML = svg;
  return node;
}

// Every second run of a sentence is bold.
function write(node, spans) {
  const styled = ([text, isBold, isItalic]) =>
    isBold || isItalic ? make(isBold ? "strong" : "em", isItalic ? "italic" : "", text) : text;
  node.replaceChildren(...spans.map(styled));
}

// The number after the # in the page's address, if there is one.
function linkedNumber() {
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : null;
}

function linkTo(number) {
  try {
    history.replaceState(null, "", `#${number}`);
  } catch {
    // Some previews forbid a page to change its address, and it works as well without.
  }
}

function markCurrent(buttons, current) {
  for (const button of buttons) button.removeAttribute("aria-current");
  current.setAttribute("aria-current", "true");
}

// Draws pieces, and shows moves that it is given.
class Board {
  constructor(stage) {
    this.stage = stage;
    this.pieces = new Map();
    // Counts the positions shown, so that a move which one has cut short can tell.
    this.showing = 0;
    const [width, height] = stage.size;
    this.under = make("div", "layer");
    this.lights = picture("layer", `<svg aria-hidden="true" viewBox="0 0 ${width} ${height}"></svg>`);
    this.pieceLayer = make("div", "layer");
    this.over = make("div", "layer");
    const root = element("board");
    root.style.aspectRatio = `${width} / ${height}`;
    root.replaceChildren(this.lights, this.under, picture("layer", stage.lines), this.pieceLayer, this.over);
    root.parentElement.style.background = stage.ground ?? "none";
    root.parentElement.classList.toggle("grounded", stage.ground !== null);
  }

  // Sets a node over a point, so many piece radii wide.
  put(node, point, radii) {
    const [x, y] = this.stage.points[point];
    const [width, height] = this.stage.size;
    node.style.left = `${(100 * x) / width}%`;
    node.style.top = `${(100 * y) / height}%`;
    node.style.width = `${(100 * radii * this.stage.radius) / width}%`;
    node.dataset.point = point;
  }

  add(side, point) {
    const piece = picture("piece", this.stage.pieces[side]);
    piece.dataset.side = side;
    this.put(piece, point, 2);
    this.pieceLayer.append(piece);
    this.pieces.set(point, piece);
    return piece;
  }

  // The side whose piece is on a point, or null.
  owner(point) {
    return this.pieces.has(point) ? Number(this.pieces.get(point).dataset.side) : null;
  }

  show(pieces) {
    this.showing += 1;
    this.pieces.clear();
    this.pieceLayer.replaceChildren();
    pieces.forEach((points, side) => points.forEach((point) => this.add(side, point)));
    this.mark(["", ""]);
    this.light([]);
  }

  mark([under, over]) {
    this.under.innerHTML = under;
    this.over.innerHTML = over;
  }

  light(lines, className = "light") {
    const band = (ends) => {
      const path = document.createElementNS(this.lights.firstChild.namespaceURI, "path");
      const attributes = {
        class: className,
        d: `M${ends.map((point) => this.stage.points[point]).join("L")}`,
        stroke: this.stage.light,
        "stroke-opacity": 0.45,
        "stroke-width": 2.6 * this.stage.radius,
        "stroke-linecap": "round",
      };
      for (const [name, value] of Object.entries(attributes)) path.setAttribute(name, value);
      return path;
    };
    this.lights.firstChild.replaceChildren(...lines.map(band));
  }

  // Each of these three resolves to false if another position is shown meanwhile.
  wait(milliseconds) {
    const showing = this.showing;
    return new Promise((resolve) => setTimeout(() => resolve(showing === this.showing), milliseconds));
  }

  // A move as far as its capture.
  async arrive({ side, from, to, lines }) {
    const during = (milliseconds) => this.wait(wantsStillness() ? 0 : milliseconds);
    this.light([]);
    if (from) {
      const piece = this.pieces.get(from);
      this.pieces.delete(from);
      this.pieces.set(to, piece);
      // A new node has no place to slide from until it has been laid out.
      piece.getBoundingClientRect();
      this.put(piece, to, 2);
      if (!(await during(SLIDE))) return false;
    } else if (to) {
      this.add(side, to).classList.add("new");
      if (!(await during(APPEAR))) return false;
    }
    this.light(lines, "light new");
    return lines.length === 0 || during(LIGHT);
  }

  async take(point) {
    if (!point) return true;
    const piece = this.pieces.get(point);
    this.pieces.delete(point);
    piece.getBoundingClientRect();
    piece.classList.add("gone");
    const isStillShown = await this.wait(wantsStillness() ? 0 : FADE);
    piece.remove();
    return isStillShown;
  }

  async play(action) {
    return (await this.arrive(action)) && this.take(action.taken);
  }
}

for (const node of document.querySelectorAll("[data-word]")) node.textContent = data.words[node.dataset.word];
