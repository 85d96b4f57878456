// As much of Discord's markdown as the bot uses.

import { button, element, emoji } from "./dom.js";

const INLINE =
  /\\(?<escaped>[^\w\s]|_)|`(?<code>[^`]+)`|\*\*(?<bold>(?:\\.|[^\\])+?)\*\*|\*(?<italic>(?:\\.|[^\\*])+)\*|<:\w+:(?<icon>\d+)>|<\/(?<command>[\w -]+):\d+>|<@(?<user>\d+)>|<@&(?<role>\d+)>|<#(?<channel>\d+)>|<t:(?<time>\d+)(?::(?<style>\w))?>|\[(?<label>[^\]]+)\]\((?<target>https:[^)]+)\)|(?<url>https:\/\/discord\.com\/channels\/(?:@me)?[\d/]+)/gu;

// A link to a message leads to its channel.
export const channelOf = (url) => (url.includes("@me") ? "dm" : url.split("/")[5]);

function relative(time) {
  const seconds = time - Date.now() / 1000;
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
  const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / length), unit);
}

function piece({ escaped, code, bold, italic, icon, command, user, role, channel, time, style, label, target, url }, world) {
  if (escaped) return escaped;
  if (code) return element("code", {}, code);
  if (bold) return element("strong", {}, inline(bold, world));
  if (italic) return element("em", {}, inline(italic, world));
  if (icon) return emoji(icon);
  if (command) return button("mention", () => world.type(`/${command} `), `/${command}`);
  if (user || role) return element("span", { className: "mention" }, `@${world.people[user] ?? world.roles[role]}`);
  if (target) return button("mention", () => world.look({ channel: channelOf(target) }), label);
  channel ??= url && channelOf(url);
  if (channel) return button("mention", () => world.look({ channel }), `#${world.channels[channel]?.replace(/^#/, "")}`);
  if (style === "R") return relative(time);
  return new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

function inline(text, world) {
  const nodes = [];
  let end = 0;
  for (const match of text.matchAll(INLINE)) {
    nodes.push(text.slice(end, match.index), piece(match.groups, world));
    end = match.index + match[0].length;
  }
  return [...nodes, text.slice(end)];
}

export function markdown(text, world) {
  return (text ? text.split("\n") : []).map((line) => {
    if (line.startsWith("## ")) return element("h2", {}, inline(line.slice(3), world));
    if (line.startsWith("-# ")) return element("p", { className: "small" }, inline(line.slice(3), world));
    return element("p", {}, inline(line, world));
  });
}
