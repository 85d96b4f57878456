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
  groups: [],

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

// A tab stays in place while others come and go, so that a press on it is never lost.
function showTabs(id, key, tabs, chosen) {
  const nav = byId(id);
  const isWanted = (tab) => tabs.some(([value, name]) => tab.value === value && tab.textContent === name);
  for (const tab of [...nav.children]) if (!isWanted(tab)) tab.remove();
  tabs.forEach(([value, name], place) => {
    if (nav.children[place]?.value === value) return;
    const tab = Object.assign(button("", () => world.look({ [key]: value }), name), { value });
    nav.insertBefore(tab, nav.children[place] ?? null);
  });
  while (nav.children.length > tabs.length) nav.lastChild.remove();
  for (const tab of nav.children) {
    const [was, is] = [tab.ariaPressed === "true", tab.value === chosen];
    tab.ariaPressed = is;
    if (is && !was) tab.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

function showPlaces() {
  const { channel, channels, parents } = world;
  const parent = parents[channel] ?? channel;
  const under = (wanted) => Object.entries(channels).filter(([id]) => parents[id] === wanted);
  showTabs("channels", "channel", under(undefined), parent);
  showTabs("threads", "channel", under(parent).reverse(), channel);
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
  showPlaces();
  showTabs("people", "user", Object.entries(world.people), world.user);
  showMessages(world);
}
