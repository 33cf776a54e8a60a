import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { msg } from "../i18n/messages";
import { classes } from "./classes";
import "./dialog.css";

interface Props {
  title: string;
  /** Without it, the dialog stays until it is no longer drawn. */
  onClose?: () => void;
  wide?: boolean;
  class?: string;
  /** A selector for the control that has the keyboard as it opens. */
  focus?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, wide, focus, children, class: extra }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    if (focus) dialog?.querySelector<HTMLElement>(focus)?.focus();
    return () => dialog?.close();
  }, []);
  // A browser may close it without asking, after a second Escape.
  const closed = () => {
    if (!ref.current?.isConnected) return;
    if (onClose) onClose();
    else ref.current.showModal();
  };
  return (
    <dialog
      ref={ref}
      class={classes("dialog", wide && "dialog-wide", extra)}
      aria-labelledby={id}
      onCancel={(event) => onClose || event.preventDefault()}
      onClose={closed}
      onPointerDown={(event) => event.target === ref.current && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        {onClose && (
          <button type="button" class="button plain" onClick={onClose}>
            {msg("Close")}
          </button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
