// One lesson, its slides, or a unit of six weeks.

import type { VNode } from "preact";
import { gameCalled, isAFolder } from "../engine/jobs";
import { OFFERED } from "../state/choices";
import { lessonOf, lessonPrinting } from "../state/orders";
import type { State } from "../state/state";
import { CLASS_HEADING, ClassCard, usePastedClass } from "../view/class-card";
import { Button, Card, Menu, optionsOf, Segments, Tick } from "../view/fields";
import { DownloadsCard } from "../view/downloads";
import { Frame } from "../view/frame";
import {
  ABOUT_THE_GAMES,
  choiceBinder,
  DownloadButtons,
  GAMES,
  PageCard,
  readyWords,
  saveFile,
  sizeOf,
  usePrinting,
} from "../view/printing";
import { Viewer } from "../view/viewer";
import { counted, labelOf, sentence } from "../view/words";

const MAKES = optionsOf(OFFERED.what, { lesson: "A lesson", slides: "Its slides", unit: "Six weeks" });

export function Lessons({ state }: { state: State }): VNode {
  const choices = state.choices.lessons;
  const bind = choiceBinder(state);
  const [isUnit, isSlides] = [choices.what === "unit", choices.what === "slides"];
  const isOnPaper = isUnit || (!isSlides && !choices.text);
  const reading = usePastedClass(state.class.now);
  const { printing, work, made, saver, document } = usePrinting(state, lessonPrinting, isSlides ? undefined : reading);
  const lesson = lessonOf(choices);
  const documents = work.last?.reply.documents ?? [];
  const files = documents.some(({ isText }) => isText) ? "" : ` in ${counted(documents.length, "file")}`;
  const ofALesson = isSlides ? ["Slides"] : ["Pupils’ pages", "Teacher’s notes"];
  return (
    <Frame
      tab="lessons"
      work={work}
      words={saver.words ?? readyWords(made, `Ready: ${sizeOf(documents)}${files}.`)}
      jumps={["What to teach", ...(isSlides ? [] : [CLASS_HEADING]), "The page"]}
      result={
        <Viewer
          shown={work.last}
          document={document}
          labels={isUnit ? documents.map(({ name }) => labelOf(name)) : ofALesson}
        />
      }
      actions={
        printing && (
          <>
            <DownloadButtons printing={printing} saver={saver} />
            {isAFolder(printing.order) && (
              <Button
                isAllowed={made !== undefined}
                onPress={() => saver.run(() => saveFile(printing, "own", document))}
              >
                Only this file
              </Button>
            )}
          </>
        )
      }
    >
      <Card heading="What to teach">
        <Segments {...bind("game")} options={GAMES} />
        <p class="help">{ABOUT_THE_GAMES}</p>
        <Segments {...bind("what")} options={MAKES} />
        {!isUnit && (
          <Menu
            {...bind("lesson")}
            value={lesson.name}
            options={gameCalled(choices.game).lessons.map(({ name, title }) => [name, title])}
          />
        )}
        <p class="help">
          {sentence(lesson.description)} Ages {lesson.ages}. Not yet tried in a classroom.
        </p>
      </Card>
      {!isSlides && <ClassCard state={state} saver={saver} />}
      <PageCard state={state} isOnPaper={isOnPaper}>
        {!isUnit && !isSlides && <Tick {...bind("text")} />}
        {isUnit && <Tick {...bind("save_paper")} />}
        {isOnPaper && !(isUnit && choices.save_paper) && state.class.now.rows?.length !== 0 && (
          <Tick {...bind("duplex")} />
        )}
      </PageCard>
      <DownloadsCard state={state} saver={saver} />
    </Frame>
  );
}
