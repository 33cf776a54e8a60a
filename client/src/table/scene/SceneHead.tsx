import { useEffect, useState } from "preact/hooks";
import type { Scene } from "../../generated/api";
import { listed } from "../../i18n/format";
import { msg, plural } from "../../i18n/messages";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import { seatColour } from "../PlayerCard";
import { useStore } from "../store";
import { openingInStory } from "./useOpeningWatch";
import "./scene-head.css";

/** Where the story is: the scene's title, its opening and who is in it. */
export function SceneHead({ scene }: { scene: Scene }) {
  const store = useStore();
  const { you, seats } = store.snapshot;
  const [whole, setWhole] = useState(false);
  // A form needs the room more.
  const form = store.open.value?.id;
  useEffect(() => {
    if (form) setWhole(false);
  }, [form]);
  const { label, title, opening, cast } = scene;
  const watching = seats.filter(({ id, lead }) => !lead && !cast.some(({ seat }) => seat === id));
  const recap = store.catchingUp.value;
  const roles = cast.filter(({ seat }) => seat && seat === you).map(({ name }) => name);
  return (
    <section
      class={classes("scene-head", whole && "scene-whole", recap && "scene-recap")}
      aria-label={msg("The scene")}
    >
      <p class="eyebrow">{label}</p>
      {title && <h2 dir="auto">{title}</h2>}
      <button
        type="button"
        class="button plain icon-button"
        aria-label={msg("The whole opening and cast")}
        aria-expanded={whole}
        onClick={() => setWhole(!whole)}
      >
        <Icon name={whole ? "up" : "down"} />
      </button>
      <div class="scene-more" tabIndex={whole ? 0 : undefined}>
        {opening && (whole || !openingInStory.value) && (
          <div class="scene-opening">
            <Prose text={opening} prose={scene.opening_prose} />
          </div>
        )}
        {recap && !whole && roles.length > 0 && (
          <p class="scene-yours">{msg("You play {role}.", { role: <b>{listed(roles)}</b> })}</p>
        )}
        {cast.length > 0 && (
          <ul class="scene-cast">
            {cast.map(({ name, seat }, place) => (
              <li key={place} style={seat ? { "--seat": seatColour(seat) } : undefined}>
                <bdi class="scene-role">{name}</bdi>{" "}
                {seat && <bdi>{seat === you ? msg("you") : store.nameOf(seat)}</bdi>}
              </li>
            ))}
            {watching.length > 0 && (
              <li class="muted">
                {plural("{names} watches", "{names} watch", watching.length, {
                  names: listed(watching.map(({ name }) => name)),
                })}
              </li>
            )}
          </ul>
        )}
      </div>
    </section>
  );
}
