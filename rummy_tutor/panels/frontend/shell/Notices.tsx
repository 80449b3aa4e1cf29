import "./notices.css";
import { Button } from "../ui/Button";
import type { Health } from "./health";
import { resume } from "./host";

export function Refusal({ message, dismiss }: { message: string; dismiss(): void }) {
  return (
    <div class="rt-refusal" role="alert">
      <p>{message}</p>
      <Button small onClick={dismiss}>
        OK
      </Button>
    </div>
  );
}

const WORDS: Record<Exclude<Health, "connected">, string> = {
  reconnecting: "Reconnecting… Every move you have seen is saved.",
  silent:
    "The notebook’s kernel is not answering. It may be busy with another cell; " +
    "if it has stopped or restarted, run this cell again.",
  unreachable:
    "The tutor cannot be reached. Check your connection, and that the tutor is still running. " +
    "Every move you have seen is saved, and this page keeps trying.",
  away:
    "Your class is not answering. Every move you have seen is saved. " +
    "This page keeps trying, and will carry on by itself.",
  stopped: "The tutor behind this page has stopped. Every move you have seen is saved.",
};

export function ConnectionNotice({ health }: { health: Health }) {
  if (health === "connected") return null;
  return (
    <div class="rt-connection" role="alert">
      <p>{WORDS[health]}</p>
      {health === "stopped" && (
        <Button variant="primary" small onClick={resume}>
          Resume
        </Button>
      )}
    </div>
  );
}
