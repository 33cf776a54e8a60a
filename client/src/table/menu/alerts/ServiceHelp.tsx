import { listed } from "../../../i18n/format";
import { msg } from "../../../i18n/messages";

const NAMES: Record<string, string> = { discord: "Discord", slack: "Slack", tgram: "Telegram" };

export const nameOf = (service: string) => NAMES[service] ?? service;

const HOW: Record<string, () => string> = {
  discord: () =>
    msg(
      "In a channel’s settings, open Integrations, make a webhook, and copy its URL. To be pinged, add ?ping=<@ID> with your user ID.",
    ),
  slack: () => msg("Add an incoming webhook to a channel, and copy its URL."),
  tgram: () =>
    msg("Make a bot with @BotFather, and write to it once. Enter tgram://BOT_TOKEN/CHAT_ID."),
  "ntfy.sh": () =>
    msg(
      "It takes no account. In the ntfy app, subscribe to a topic that nobody could guess. Enter https://ntfy.sh/TOPIC.",
    ),
};

/** Only a service that the host has added could send email. */
export const lacksEmail = (services: string[]) => services.every((it) => HOW[it]);

/** How to get an address from each service that this server allows. */
export function ServiceHelp({ services }: { services: string[] }) {
  const others = services.filter((it) => !HOW[it]);
  return (
    <>
      {services
        .filter((it) => HOW[it])
        .map((it) => (
          <details key={it}>
            <summary>{nameOf(it)}</summary>
            <p class="muted">{HOW[it]?.()}</p>
          </details>
        ))}
      {others.length > 0 && (
        <p class="muted">
          {msg("This server takes an Apprise URL for {services}.", { services: listed(others) })}
        </p>
      )}
    </>
  );
}
