// Where the widget finds itself: filling the tutor's own page, or in a notebook's output.

export const standalone = document.body.hasAttribute("data-rummy-tutor");

export function addressInUrl(): string {
  return new URLSearchParams(location.search).get("go") ?? "";
}

export function urlOf(address: string): string {
  const query = address ? `?go=${encodeURIComponent(address).replaceAll("%2F", "/")}` : "";
  return location.pathname + query;
}

function kernelUrl(path: string): string {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return `${config.baseUrl}${path}/${config.kernelId}`;
}

/** What the tutor's own server knows of this page's kernel; null if it cannot be reached. */
export async function askServer(): Promise<{ alive: boolean; connected: boolean } | null> {
  try {
    const response = await fetch(kernelUrl("alive"), { signal: AbortSignal.timeout(8000) });
    return await response.json();
  } catch {
    return null;
  }
}

/** Voilà frees a kernel on "beforeunload", which phones do not fire. They do fire "pagehide". */
export function freeKernelOnLeaving(): void {
  addEventListener("pagehide", () => {
    const form = new FormData();
    form.append("_xsrf", /\b_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "");
    navigator.sendBeacon(kernelUrl("voila/api/shutdown"), form);
  });
  // A page that the Back button brings out of the browser's cache has given its kernel away.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
