// Looks through the pages of a job's documents.

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Made, MadeDocument } from "../../generated/messages";
import type { Answer } from "../engine/engine";
import { usePicture } from "./board";
import { Button, Menu, type Option, Segments } from "./fields";
import { Notes } from "./frame";
import { dispatch } from "./store";
import { labelOf } from "./words";

/** More documents than this go in a menu. */
const MOST_SEGMENTS = 2;

/** Which of its document's bookmarks the page in view falls under. */
export function sectionOf({ documents, document, page }: Made): number {
  const begun = documents[document]?.bookmarks.filter((bookmark) => bookmark.page <= page) ?? [];
  return Math.max(begun.length - 1, 0);
}

interface ViewerProps {
  shown: Answer<Made> | undefined;
  /** The document that is asked for, which may not have come yet. */
  document: number;
  labels: readonly string[];
  /** Controls that act on the page in view. */
  children?: ComponentChildren;
}

/** Where there is a text for each pupil, its file's name says whose it is. */
function labelsOf(usual: readonly string[], documents: readonly MadeDocument[]): readonly string[] {
  if (documents.length <= usual.length) return usual;
  return documents.map(
    ({ name, isText }, place) => (isText && usual.length > 1 ? undefined : usual[place]) ?? labelOf(name),
  );
}

export function Viewer({ shown, document, labels: usualLabels, children }: ViewerProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isZoomed, setZoomed] = useState(false);
  const picture = usePicture(shown?.bytes);
  const made = shown?.reply;
  const page = made?.page ?? 0;
  const labels = labelsOf(usualLabels, made?.documents ?? []);
  const { pages = 1, bookmarks = [], isText = false } = made?.documents[made.document] ?? {};
  const alt = made === undefined ? "" : `${labels[made.document] ?? ""}, page ${page + 1} of ${pages}`;
  const turnTo = (to: number): void => dispatch({ type: "turnTo", document, page: to });
  const enlarge = (): void => dialog.current?.showModal();
  const Chooser = labels.length > MOST_SEGMENTS ? Menu : Segments;
  return (
    <div class="result paged">
      {labels.length > 1 && (
        <Chooser
          label="Preview"
          isInline
          options={labels.map((label, index): Option => [String(index), label])}
          value={String(document)}
          onChange={(index) => dispatch({ type: "turnTo", document: Number(index), page: 0 })}
        />
      )}
      <div class="desk">
        {isText ? (
          <div class="text" tabindex={0} role="group" aria-label={labels[document]}>
            {new TextDecoder().decode(shown?.bytes)}
          </div>
        ) : (
          <img src={picture} alt={alt} onClick={enlarge} />
        )}
      </div>
      <div class="under">
        {!isText && (
          <div class="pager">
            <Button spoken="Previous page" isAllowed={page > 0} onPress={() => turnTo(page - 1)}>
              ‹
            </Button>
            <span role="status" class="counter">
              Page {page + 1} of {pages}
            </span>
            <Button spoken="Next page" isAllowed={page < pages - 1} onPress={() => turnTo(page + 1)}>
              ›
            </Button>
            <Button onPress={enlarge}>Enlarge</Button>
          </div>
        )}
        {made && bookmarks.length > 1 && (
          <Menu
            label="Go to"
            isInline
            options={bookmarks.map(({ name }, index): Option => [String(index), name])}
            value={String(sectionOf(made))}
            onChange={(index) => turnTo(bookmarks[Number(index)]?.page ?? 0)}
          />
        )}
        {children}
      </div>
      <Notes notes={made?.notes} />
      <dialog ref={dialog} aria-label="The page, enlarged" class={isZoomed ? "zoomed" : ""}>
        <div class="row">
          <Button onPress={() => setZoomed(!isZoomed)}>{isZoomed ? "Zoom out" : "Zoom in"}</Button>
          <Button class="chief" onPress={() => dialog.current?.close()}>
            Close
          </Button>
        </div>
        <div class="scroller" tabindex={0} role="group" aria-label="Page">
          {!isText && <img src={picture} alt="The page" />}
        </div>
      </dialog>
    </div>
  );
}
