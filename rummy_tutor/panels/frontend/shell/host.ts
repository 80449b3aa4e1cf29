// Where the widget finds itself: filling the tutor's own page, or in a notebook's output.

export const standalone = document.body.hasAttribute("data-rummy-tutor");

export function addressInUrl(): string {
  return new URLSearchParams(location.search).get("go") ?? "";
}

export function urlOf(address: string): string {
  const query = address ? `?go=${encodeURIComponent(address).replaceAll("%2F", "/")}` : "";
  return location.pathname + query;
}

/** Whether the server still has this page's kernel. Only the tutor's own server can be asked. */
export async function kernelState(): Promise<"alive" | "gone" | "unreachable" | "unknown"> {
  if (!standalone) return "unknown";
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  try {
    const response = await fetch(`${config.baseUrl}alive/${config.kernelId}`, {
      cache: "no-store",
      signal: AbortSignal.timeout(4000),
    });
    return (await response.json()).alive ? "alive" : "gone";
  } catch {
    return "unreachable";
  }
}
