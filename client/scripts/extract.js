// Writes locales/client.pot from the messages in src/. With --check, fails if it is out of date.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import gettext from "gettext-parser";
import { parseSync, Visitor } from "vite";
import { notices } from "./notices.js";

const SOURCE = new URL("../src/", import.meta.url);
const TEMPLATE = new URL("../locales/client.pot", import.meta.url);
/** What the leading arguments of each function in src/i18n/messages.ts are to gettext. */
const KEYWORDS = new Map([
  ["msg", ["msgid"]],
  ["plural", ["msgid", "msgid_plural"]],
  ["term", ["msgctxt", "msgid"]],
]);
/** Attributes that people read or hear. Biome watches the text between tags. */
const READ = /^(alt|aria-label|aria-valuetext|hint|label|message|placeholder|title)$/;

const comments = {
  translator: "The messages of Gloaming's client. `npm run extract` writes this file.",
};
const translations = { "": { "": { msgid: "", msgstr: [""], comments } } };

function fail(problem) {
  console.error(problem);
  process.exitCode = 1;
}

function add(file, { msgctxt = "", msgid, msgid_plural }, note) {
  translations[msgctxt] ??= {};
  translations[msgctxt][msgid] ??= { msgctxt, msgid, msgid_plural, files: new Set() };
  const entry = translations[msgctxt][msgid];
  if (entry.msgid_plural !== msgid_plural)
    fail(`${file}: “${msgid}” has another plural elsewhere.`);
  entry.msgstr = msgid_plural ? ["", ""] : [""];
  entry.comments = {
    extracted: note ?? entry.comments?.extracted,
    reference: [...entry.files.add(file)].join("\n"),
    flag: `${msgid}${msgid_plural}`.includes("{") ? "python-brace-format" : "",
  };
}

function read(file) {
  const code = readFileSync(new URL(file, SOURCE), "utf8");
  const at = (node) => `src/${file}:${code.slice(0, node.start).split("\n").length}`;
  // A comment for translators stands on the line above its message, or first in its brackets.
  const noteOn = (call) => {
    const near = code.slice(0, call.arguments[0].start).split("\n").slice(-2).join("\n");
    return /(?:\/\/ Translators: (.*)\n|\/\* Translators: (.*?) \*\/\s*$)/
      .exec(near)
      ?.slice(1)
      .join("");
  };
  new Visitor({
    CallExpression(call) {
      const roles = KEYWORDS.get(call.callee.name);
      const texts = roles?.map((role, place) => [role, call.arguments[place]?.value]);
      if (texts?.every(([, text]) => typeof text === "string"))
        add(file, Object.fromEntries(texts), noteOn(call));
      else if (texts) fail(`${at(call)}: a message must be a string literal.`);
    },
    JSXAttribute(attribute) {
      const value = attribute.value?.expression ?? attribute.value;
      const text = value?.quasis?.map((it) => it.value.raw).join("") ?? value?.value ?? "";
      if (READ.test(attribute.name.name) && /\p{L}/u.test(text)) {
        fail(`${at(attribute)}: put this text in msg().`);
      }
    },
  }).visit(parseSync(file, code).program);
}

const files = readdirSync(SOURCE, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
for (const file of files.sort()) if (/\.tsx?$/.test(file)) read(file);
for (const msgid of notices()) add("index.html", { msgid });

const key = (entry) => `${entry.msgid}\0${entry.msgctxt}`;
const sort = (a, b) => (key(a) < key(b) ? -1 : 1);
const headers = { "Content-Type": "text/plain; charset=utf-8" };
const text = gettext.po.compile({ headers, translations }, { sort, foldLength: 0 }).toString();

if (!process.argv.includes("--check")) writeFileSync(TEMPLATE, text);
else if (readFileSync(TEMPLATE, "utf8").replaceAll("\r\n", "\n") !== text) {
  fail("locales/client.pot is out of date. Run `npm run extract`.");
}
