import "./house-rules.css";
import { useRef, useState } from "preact/hooks";
import { saveFile } from "../../shell/download";
import { useTutor } from "../../shell/tutor";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Link } from "../../ui/Link";
import type { Download, HouseData, Page } from "../../wire";
import { Differences } from "../rules/Differences";
import { type Answers, contractsOf, plain, Questions } from "./Questions";

export function HouseRulesPage({ page }: { page: HouseData }) {
  const { act } = useTutor();
  const [base, setBase] = useState(page.game);
  const [drafts, setDrafts] = useState<Record<string, Answers>>({});
  const [refusal, setRefusal] = useState("");
  const status = useRef<HTMLDivElement>(null);
  const form = page.games.find(({ value }) => value === base);
  if (!form) return null;
  const answers = drafts[base] ?? form.answers;

  async function send(action: string, args = {}) {
    const reply = await act<Page & Partial<Download>>(action, args, { quiet: true });
    setRefusal(reply.refusal?.text ?? "");
    return reply;
  }
  const settings = () => ({
    answers: { ...answers, base, contracts: contractsOf(answers).filter((line) => line.trim()) },
  });
  async function change(action: string, args = {}) {
    if ((await send(action, args)).refusal) return;
    setDrafts({});
    status.current?.closest(".rt-app")?.scrollIntoView();
    requestAnimationFrame(() => status.current?.focus({ preventScroll: true }));
  }
  async function download() {
    const { file } = await send("download", settings());
    if (file) saveFile(file, "application/toml");
  }

  return (
    <div class="rt-column rt-house">
      <h1>{page.title}</h1>
      <div ref={status} tabIndex={-1} class="rt-house-status">
        <Status page={page} onPublished={() => change("use_published")} />
      </div>
      <form
        class="rt-panel"
        onSubmit={(event) => {
          event.preventDefault();
          if (page.locked) download();
          else change("save", settings());
        }}
      >
        <Choices
          legend="Which game is yours most like?"
          options={page.games}
          chosen={[base]}
          onChoose={setBase}
        />
        {page.in_force && page.in_force.game !== base && !page.locked && (
          <p>One game can have house rules at a time, so these would replace those now in force.</p>
        )}
        <Questions
          key={base}
          form={form}
          answers={answers}
          onChange={(changed) => setDrafts({ ...drafts, [base]: { ...answers, ...changed } })}
        />
        <div class="rt-house-actions">
          {refusal && (
            <p role="alert" class="rt-house-fault">
              <strong>Nothing was saved.</strong> {refusal}
            </p>
          )}
          <Button type="submit" variant="primary">
            {page.locked ? "Download the file" : "Play by these rules"}
          </Button>
          {!page.locked && <Button onClick={download}>Download</Button>}
          {!page.locked && !refusal && plain(answers) !== plain(form.answers) && (
            <small>Not saved yet.</small>
          )}
        </div>
      </form>
      <section>
        <h2>What the tutor cannot play yet</h2>
        <ul>
          {page.not_yet.map((what) => (
            <li key={what}>{what}</li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function Status({ page, onPublished }: { page: HouseData; onPublished(): void }) {
  const { in_force: rules, fault, locked } = page;
  const back = !locked && (
    <Button small onClick={onPublished}>
      Back to the published rules
    </Button>
  );
  return (
    <>
      {fault && (
        <div class="rt-house-fault">
          <p>
            <strong>The house rules cannot be used.</strong> {fault}
          </p>
          {back}
        </div>
      )}
      {rules && (
        <Differences title={`Now in force: ${rules.title}`} lines={rules.differences}>
          <div class="rt-house-onward">
            <Link to={`play/${rules.game}`} variant="primary" small>
              Play a game
            </Link>
            <Link to={`summary/${rules.game}`} variant="plain" small>
              Print them
            </Link>
            {back}
          </div>
        </Differences>
      )}
      {!rules && !fault && (
        <p>
          The published rules are in force. Change what your table does differently, and games,
          drills, hints and the rules page will follow.
        </p>
      )}
      {locked && <p>{locked} You can still answer the questions and download the file.</p>}
      {page.for_class && !locked && <p>What you save here holds for the whole class.</p>}
    </>
  );
}
