import "./exercise.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Table } from "../table/Table";
import type { TableProps } from "../table/types";

interface Props {
  table: TableProps | null;
  /** Back, Next and the like, which keep their place while the text scrolls. */
  nav: ComponentChildren;
  children: ComponentChildren;
  /** Follows the text, but on a phone it goes below the table. */
  more?: ComponentChildren;
}

/** A step's text: beside its table if it has one, else on a sheet of its own. */
export function Stage({ table, nav, children, more }: Props) {
  const panel = (
    <>
      <div class="rt-step-text">{children}</div>
      <div class="rt-step-text rt-step-more">{more}</div>
      <nav class="rt-step-nav" aria-label="Steps">
        {nav}
      </nav>
    </>
  );
  return (
    <div class="rt-step">
      {table ? <Table {...table} side={panel} /> : <div class="rt-step-sheet">{panel}</div>}
    </div>
  );
}

interface NoteProps {
  title: string;
  tone?: "good" | "bad" | "hint";
  children?: ComponentChildren;
}

/** A titled remark. One with a `tone` answers something that the learner did, so it comes into view. */
export function Note({ title, tone, children }: NoteProps) {
  const note = useRef<HTMLElement>(null);
  useEffect(() => {
    if (tone) note.current?.scrollIntoView({ block: "nearest" });
  }, [tone]);
  return (
    <section ref={note} class="rt-note" data-tone={tone}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
