// The line to the kernel: one request at a time, each repeated until it is answered.
import { kernelState } from "./host";
import type { Args, Page } from "./page";
import { recall, remember } from "./storage";

export interface WidgetModel {
  get(trait: "start" | "page_json"): string;
  send(message: object): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

export type Health = "connected" | "waiting" | "unreachable" | "stopped";

interface Waiting {
  id: string;
  address: string;
  action: string;
  args: Args;
  peek: boolean;
  resolve(page: Page): void;
}

const PATIENCE_MS = 2500;

export class Connection {
  page: Page | null = null;
  health: Health = "connected";
  onChange = () => {};
  private queue: Waiting[] = [];
  private timer = 0;

  constructor(private model: WidgetModel) {
    model.on("change:page_json", this.receive);
    model.on("msg:custom", this.receivePeek as () => void);
  }

  get busy(): boolean {
    return this.queue.length > 0;
  }

  /** A notebook's panel that is drawn a second time carries on where it was. */
  get startAddress(): string {
    const last = this.model.get("page_json");
    return last ? JSON.parse(last).page.address : this.model.get("start");
  }

  ask(address: string, action = "", args: Args = {}, peek = false): Promise<Page> {
    return new Promise((resolve) => {
      const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
      this.queue.push({ id, address, action, args, peek, resolve });
      if (this.queue.length === 1) this.send();
      this.onChange();
    });
  }

  peek(address: string): Promise<Page> {
    return this.ask(address, "", {}, true);
  }

  close(): void {
    clearTimeout(this.timer);
    this.model.off("change:page_json", this.receive);
  }

  private send(): void {
    const [request] = this.queue;
    clearTimeout(this.timer);
    if (!request) return;
    const { id, address, action, args, peek } = request;
    this.model.send({ id, address, action, args, peek, token: recall("token", "") });
    this.timer = setTimeout(async () => {
      if ((await kernelState()) === "gone") this.health = "stopped";
      else this.send();
      this.onChange();
    }, PATIENCE_MS);
  }

  private receivePeek = ({ answers, page }: { answers: string; page: Page }): void => {
    if (this.queue[0]?.id !== answers) return;
    this.queue.shift()?.resolve(page);
    this.send();
    this.onChange();
  };

  private receive = (): void => {
    const { answers, page }: { answers: string; page: Page } = JSON.parse(
      this.model.get("page_json"),
    );
    if (page.token !== undefined) remember("token", page.token);
    this.page = page;
    if (this.queue[0]?.id === answers) {
      this.queue.shift()?.resolve(page);
      this.send();
    }
    this.onChange();
  };
}
