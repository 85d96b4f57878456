// Follows one channel as one person sees it, and sends what they do.

import { startComposer } from "./composer.js";
import { button, byId, notice } from "./dom.js";
import { showMessages } from "./messages.js";

const STOPPED = "The demo has stopped. Start it again, and open the address that it prints.";
let poll = new AbortController();

const world = {
  user: "",
  channel: "",
  seen: "",

  look(where) {
    Object.assign(world, where, { seen: "" });
    poll.abort();
  },

  async act(what) {
    notice("");
    const body = JSON.stringify({ user: world.user, channel: world.channel, ...what });
    const response = await fetch("/act", { method: "POST", body }).catch(() => null);
    if (!what.focused) document.querySelector("main").scrollTop = 0;
    if (response?.ok) return response.json();
    notice(response ? await response.text() : STOPPED);
    return {};
  },
};

function showTabs(id, key, prefix) {
  const nav = byId(id);
  for (const [value, name] of Object.entries(world[id]).slice(nav.children.length)) {
    nav.append(Object.assign(button("", () => world.look({ [key]: value }), prefix + name), { value }));
  }
  for (const tab of nav.children) tab.ariaPressed = tab.value === world[key];
}

startComposer(world);
for (;;) {
  poll = new AbortController();
  const { user, channel, seen } = world;
  try {
    const response = await fetch(`/channel?${new URLSearchParams({ user, channel, seen })}`, { signal: poll.signal });
    Object.assign(world, await response.json());
  } catch {
    if (poll.signal.aborted) continue;
    notice(STOPPED);
    break;
  }
  showTabs("channels", "channel", "# ");
  showTabs("people", "user", "");
  showMessages(world);
}
