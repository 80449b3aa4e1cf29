import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Comment, spokenComment } from "../../coach/Comment";
import { useTutor } from "../../shell/tutor";
import { Button } from "../../ui/Button";
import type { CommentData } from "../../wire";
import type { GameControls } from "./useGame";

interface Props {
  game: GameControls;
  onTip(id: string): void;
}

/** The coach's comment on a move. It is drawn beside the table and, when narrow, above the hand. */
export function Remark({ game, onTip, place }: Props & { place: "side" | "bar" }) {
  if (!game.comment) return null;
  return (
    <Comment
      comment={game.comment}
      onTip={onTip}
      label="The coach's comment"
      class={`rt-remark rt-remark-${place}`}
    >
      <Button small variant="quiet" aria-label="Hide this comment" onClick={game.dismiss}>
        ×
      </Button>
    </Comment>
  );
}

/** A move that the coach has held back, and the choice of what becomes of it. */
export function Warning({ game, onTip, warning }: Props & { warning: CommentData }) {
  const { announce } = useTutor();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.querySelector<HTMLElement>(".rt-button-primary")?.focus();
  }, [warning]);
  useEffect(() => announce(`Wait. ${spokenComment(warning)}`), [warning]);
  return (
    <div ref={box} class="rt-warning">
      <Comment comment={warning} onTip={onTip} label="The coach stops you">
        <Button variant="primary" onClick={game.takeBack}>
          Take back
        </Button>
        <Button onClick={() => game.insist(warning.move)}>Play it anyway</Button>
      </Comment>
    </div>
  );
}
