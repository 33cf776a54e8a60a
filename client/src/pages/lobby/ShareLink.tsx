import { useRef, useState } from "preact/hooks";
import { addressOf, api, serverInfo } from "../../connection/http";
import type { Qr } from "../../generated/api";
import { msg } from "../../i18n/messages";
import { useLoaded } from "../../ui/hooks";
import "./share.css";

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

/** A page's address as another device would reach it, and whether none can. */
export function useSharedAddress(path: string): { address?: string; local?: boolean } {
  const { value, error } = useLoaded(serverInfo);
  if (!value && !error) return {};
  const url = new URL(path, value?.address ?? addressOf("./"));
  return { address: url.href, local: THIS_COMPUTER.test(url.hostname) };
}

export function QrCode({ text }: { text: string }) {
  const rows = useLoaded(() => api<Qr>("qr", { body: { text } }), text).value?.rows ?? [];
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 8;
  return (
    <svg
      class="qr"
      viewBox={`-4 -4 ${side} ${side}`}
      role="img"
      aria-label={msg("The link, as a QR code")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** Plain http has no clipboard API, but the old command still works there. */
async function copy(box: HTMLInputElement): Promise<boolean> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** A link to pass on: to copy, or to scan. */
export function ShareLink({
  path,
  label,
  code,
}: {
  path: string;
  label: string;
  code?: string | null;
}) {
  const { address, local } = useSharedAddress(path);
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  if (!address) return null;
  return (
    <div class="share">
      <div class="share-link">
        <input
          ref={box}
          class="input"
          readOnly
          aria-label={label}
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          class="button"
          onClick={async () => box.current && setCopied(await copy(box.current))}
        >
          {msg("Copy")}
        </button>
      </div>
      <p class="field-note" role="status">
        {copied && msg("Copied.")}
        {copied === false &&
          msg("This browser will not copy it. It is selected, so copy it by hand.")}
      </p>
      <div class="share-scan">
        {!local && <QrCode text={address} />}
        {code && <JoinCode code={code} />}
      </div>
      {local && (
        <p class="field-note">
          {msg(
            "This link works only on this computer. To let in other devices on your network, start the server with <code>--lan</code>.",
            { code: <code /> },
          )}
        </p>
      )}
    </div>
  );
}

export function JoinCode({ code }: { code: string }) {
  const { address = "" } = useSharedAddress("./");
  return (
    <div>
      <p class="eyebrow">{msg("Join code")}</p>
      <p class="join-code">{code}</p>
      <p class="join-where muted">
        {msg("at {address}", { address: address.replace(/^http:\/\/|\/$/g, "") })}
      </p>
    </div>
  );
}
