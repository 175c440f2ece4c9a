// A game against the computer or a friend.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action, Next, Scene } from "../../generated/messages";
import { clerk, player } from "../engine/engine";
import { catalogue, gameCalled, keyOf } from "../engine/jobs";
import { type State, tableOf } from "../state/state";
import { type Table, toAsk } from "../state/table";
import { Board, usePicture } from "../view/board";
import { Button, Card, Menu, type Option, optionsOf, Segments } from "../view/fields";
import { Opener, save } from "../view/files";
import { Frame, UndoButtons } from "../view/frame";
import { choiceBinder, GAMES } from "../view/printing";
import { dispatch, freshSeed, latest } from "../view/store";
import { capitalised } from "../view/words";
import { useLatest, useWork } from "../view/work";
import { lookAt, MoveList, ReviewPanel, useReview } from "./review";

/** Long enough for a player to see their own move before the reply. */
const REPLY_PAUSE_MS = 450;

const OPPONENTS: Option[] = [
  ...catalogue.strengths.map((strength): Option => [strength, `The computer: ${strength}`]),
  ["", "A friend"],
];

const PROMPTS: Record<Next, string> = {
  placement: "Choose a point.",
  removal: "Choose a piece to remove.",
  piece: "Choose a piece.",
  destination: "Choose where it goes.",
  capture: "Choose a piece to take.",
  call: "Press Call.",
};

function tap(name: string): void {
  const { glance } = latest();
  if (glance.after === undefined) dispatch({ type: "glance", glance: { ...glance, taps: [...glance.taps, name] } });
}

/** On a phone, the buttons that change the board may be a screen away from it. */
function showTheBoard(): void {
  for (const part of [".commentary", ".board"]) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

function goThroughTheGame(): void {
  dispatch({ type: "glance", glance: { wantsReview: true } });
  showTheBoard();
}

function changeTable(change: Partial<Table>): void {
  dispatch({ type: "changeTable", change });
}

function promptFor({ ending, turn, next, isComputersTurn }: Scene, { opponent }: Table): string {
  if (ending !== null) return ending;
  if (isComputersTurn) return "The computer is thinking…";
  const whose = opponent === "" ? `${capitalised(turn)} to move.` : `Your move, as ${capitalised(turn)}.`;
  return next === null ? whose : `${whose} ${PROMPTS[next]}`;
}

export function Play({ state }: { state: State }): VNode {
  const { game } = state.choices.play;
  const steps = tableOf(state);
  const from = steps.now;
  const table = toAsk(game, from);
  const key = keyOf(table);
  const { after, taps, isATurn, wantsHint } = state.glance;
  const moved = (record: string, isReply = false): void => dispatch({ type: "moved", game, from, record, isReply });
  const step = async (action: Action): Promise<void> => {
    const isReply = action === "reply";
    moved((await (isReply ? player : clerk).call("step", { table, action })).reply, isReply);
  };

  const whole = useWork({
    key,
    run: () => clerk.call("scene", { table, after: null, taps: [], good: null, bad: null }),
  });
  const scene = whole.value?.reply;
  const thinking = { abandonment: { key, engine: player } };
  const mustReply = scene?.isComputersTurn === true && after === undefined;
  const reply = useWork(mustReply ? { key, ...thinking, pause: REPLY_PAUSE_MS, run: () => step("reply") } : undefined);
  const hint = useWork(wantsHint ? { key, ...thinking, run: () => player.call("hint", table) } : undefined);
  const review = useReview(table, scene, state.glance);

  const turn = isATurn ? review.value?.turningPoints.find(({ number }) => number - 1 === after) : undefined;
  const advice = hint.value?.reply;
  const view = {
    table,
    after: after ?? null,
    taps: [...taps],
    good: turn?.better ?? advice?.played ?? null,
    bad: turn?.played ?? null,
  };
  const look = async (): Promise<NonNullable<typeof whole.value>> => {
    const answer = await clerk.call("scene", view);
    if (answer.reply.played !== null) moved(answer.reply.played);
    return answer;
  };
  const isPlain = after === undefined && taps.length === 0 && !advice;
  const detail = useWork(isPlain ? undefined : { key: keyOf(view), run: look });
  const seen = useLatest(isPlain ? whole.value : detail.value);
  const picture = usePicture(seen?.bytes);

  const moves = seen?.reply.moves ?? [];
  const shownAfter = after ?? moves.length;
  const last = shownAfter === 0 ? "The start." : `Move ${shownAfter}: ${moves[shownAfter - 1] ?? ""}.`;
  const comment = seen?.reply.comments[shownAfter];
  const remark = [last, comment && `“${comment}”`, after === undefined && scene?.ending === null && scene.situation];
  const commentary = turn
    ? `Move ${turn.number}: ${turn.played}? ${turn.comment}`
    : (advice?.text ?? remark.filter(Boolean).join(" "));
  const busy = [whole, detail, hint, reply].find(({ phase }) => phase !== "ready");
  const prompt = after === undefined ? seen && promptFor(seen.reply, from) : "Looking back.";
  const canMove = scene?.ending === null && !scene.isComputersTurn;
  // One button has three uses, so that the others stay where they are.
  const call = scene?.next === "call" ? scene.open.join() : undefined;
  let lastButton = { label: "Hint", press: (): unknown => dispatch({ type: "glance", glance: { wantsHint: true } }) };
  if (call !== undefined) lastButton = { label: `Call “${call}”`, press: () => tap(call) };
  if (after !== undefined) lastButton = { label: "Play from here", press: () => step({ backTo: after }) };
  const letGo =
    taps.length > 0 && seen?.reply.chosen.length ? () => dispatch({ type: "glance", glance: {} }) : undefined;
  useLayoutEffect(showTheBoard, [from.record, after, advice]);
  const saveRecord = (): void => {
    save(`${game}-record.txt`, from.record);
    dispatch({ type: "saved", marks: [from.record] });
  };
  return (
    <Frame
      tab="play"
      work={busy ?? { phase: mustReply ? "working" : "ready" }}
      words={hint.phase === "working" ? "Looking for a good move…" : (prompt ?? "")}
      result={
        <div class="result">
          <Board
            picture={picture}
            map={seen?.reply.board}
            chosen={seen?.reply.chosen ?? []}
            open={taps.length > 0 ? seen?.reply.open : []}
            onPoint={tap}
          />
          <p class="commentary" role="status">
            {commentary}
          </p>
          <MoveList moves={moves} comments={seen?.reply.comments ?? []} after={shownAfter} review={review.value} />
          <ReviewPanel table={table} review={review} />
        </div>
      }
      actions={
        <>
          <Button spoken="Look back" isAllowed={shownAfter > 0} onPress={() => lookAt(shownAfter - 1, moves)}>
            ‹
          </Button>
          <Button spoken="Look forward" isAllowed={after !== undefined} onPress={() => lookAt(shownAfter + 1, moves)}>
            ›
          </Button>
          <UndoButtons of="game" steps={steps} letGo={letGo} />
          <Button class={call ? "chief" : ""} isAllowed={canMove || after !== undefined} onPress={lastButton.press}>
            {lastButton.label}
          </Button>
        </>
      }
    >
      <Card heading="The game">
        <Segments {...choiceBinder(state)("game")} options={GAMES} />
        <Menu
          label="Against"
          options={OPPONENTS}
          value={from.opponent}
          onChange={(opponent) => changeTable({ opponent })}
        />
        {from.opponent !== "" && (
          <Segments
            label="You play"
            options={optionsOf(catalogue.sides)}
            value={from.side}
            onChange={(side) => changeTable({ side })}
          />
        )}
        <div class="row">
          <Button onPress={() => changeTable({ record: "", seed: freshSeed(), isPlayed: false })}>New game</Button>
          <Button isAllowed={canMove} onPress={() => step("resign")}>
            Resign
          </Button>
          <Button isAllowed={moves.length > 0 && scene?.ending === null} onPress={goThroughTheGame}>
            Go through the game
          </Button>
        </div>
        <Opener
          sort="record"
          onRead={(_, found) => dispatch({ type: "recordOpened", game: found.game, record: found.text })}
        >
          <Button isAllowed={from.record !== ""} onPress={saveRecord}>
            Save the record
          </Button>
        </Opener>
      </Card>
      <Card heading="The rules">
        {gameCalled(game).rules.map((rule) => (
          <p>{rule}</p>
        ))}
      </Card>
    </Frame>
  );
}
