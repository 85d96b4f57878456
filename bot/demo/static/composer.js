// The command line: `/machikoro build ranch`, or with names, `/machikoro swap target:Bolt give:…`.

import { byId, listItem, notice } from "./dom.js";

const INTEGER = 4;
const BOOLEAN = 5;
const USER = 6;
const CHANNEL = 7;
const ROLE = 8;
const line = byId("line");
const list = byId("suggestions");
const commands = await (await fetch("/commands")).json();

const offeredTo = (world) => commands.filter(({ name }) => world.groups.includes(name.split(" ")[0]));

function parse(text, world) {
  const command = offeredTo(world).find(({ name }) => `${text} `.startsWith(`/${name} `));
  if (!command) return {};
  const options = command.options ?? [];
  const names = new RegExp(`\\s(${options.map(({ name }) => name).join("|")}):`);
  const [unnamed, ...pairs] = text.slice(command.name.length + 1).split(names);
  if (unnamed.trim() && options.length) pairs.unshift(options[0].name, unnamed);
  const typed = new Map();
  for (let at = 0; at < pairs.length; at += 2) typed.set(pairs[at], pairs[at + 1].trim());
  return { command, options, typed };
}

function choicesOf(option, world) {
  if (option.type === BOOLEAN) return [true, false].map((value) => ({ name: `${value}`, value }));
  const named = Object.entries({ [USER]: world.people, [CHANNEL]: world.channels, [ROLE]: world.roles }[option.type] ?? {});
  if (named.length) return named.filter(([id]) => id !== "dm" && !world.parents[id]).map(([value, name]) => ({ name, value }));
  return option.choices?.length ? option.choices : null;
}

// Undefined where Discord's own app would not send the text.
function valueOf(option, text, world) {
  const choices = choicesOf(option, world);
  if (choices) return choices.find(({ name }) => name.toLowerCase() === text.toLowerCase())?.value;
  if (option.type === INTEGER) return /^\d+$/.test(text) ? Number(text) : undefined;
  const mention = (typed, name) => {
    const [id] = Object.entries(world.people).find(([, own]) => own.toLowerCase() === name.toLowerCase()) ?? [];
    return id ? `<@${id}>` : typed;
  };
  return text.replace(/@(\w+)/g, mention).slice(0, option.max_length) || undefined;
}

function valuesOf({ options, typed }, world) {
  const given = options.filter(({ name }) => typed.has(name));
  return Object.fromEntries(given.map((option) => [option.name, valueOf(option, typed.get(option.name), world)]));
}

async function suggestions(text, world) {
  const parsed = parse(text, world);
  const { command, options, typed } = parsed;
  if (!command) {
    const found = text ? offeredTo(world).filter(({ name }) => name.includes(text.replace("/", "").trim())) : [];
    return found.map(({ name, description }) => [`/${name}`, description, `/${name} `]);
  }
  if (text.endsWith("@")) return Object.values(world.people).map((name) => [name, "", `${text}${name} `]);
  const [next, ...later] = options.filter(({ name }) => !typed.has(name));
  if (text.endsWith(" ") && later.length && !next.required) {
    return [next, ...later].map(({ name, description }) => [name, description, `${text}${name}:`]);
  }
  const option = text.endsWith(" ") || !typed.size ? next : options.find(({ name }) => name === [...typed.keys()].at(-1));
  if (!option) return [];
  const filled = { ...valuesOf(parsed, world), [option.name]: typed.get(option.name) ?? "" };
  const asking = { command: command.name, options: filled, focused: option.name };
  const offered = option.autocomplete ? (await world.act(asking)).choices : choicesOf(option, world);
  const written = (value) => [...new Map([...typed, [option.name, value]])].map((pair) => pair.join(":")).join(" ");
  if (!offered) return typed.has(option.name) ? [] : [[option.name, option.description, `/${command.name} ${written("")}`]];
  return offered.map(({ name, value }) => [
    name,
    option.description,
    `/${command.name} ${written(option.autocomplete ? value : name)} `,
  ]);
}

export function startComposer(world) {
  const suggest = async () => {
    const text = line.value;
    const found = await suggestions(text, world);
    if (text !== line.value) return;
    list.replaceChildren(...found.map(([label, detail, then]) => listItem(label, detail, () => write(then))));
    list.hidden = !found.length;
  };
  const write = (text) => {
    line.value = text;
    line.focus();
    suggest();
  };
  world.type = write;
  line.oninput = suggest;
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    const parsed = parse(line.value.trim(), world);
    if (!parsed.command) return notice("That is not a command that you have here. Type / to see them all.");
    const values = valuesOf(parsed, world);
    const wanting = parsed.options.find(({ name, required }) => (required || name in values) && values[name] === undefined);
    if (wanting) return notice(`Fill in ${wanting.name}: ${wanting.description}`);
    world.act({ command: parsed.command.name, options: values });
    write("");
  };
}
