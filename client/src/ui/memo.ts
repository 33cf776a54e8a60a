import { Component, type ComponentChildren, type ComponentType } from "preact";

function alike<Props extends object>(was: Props, now: Props): boolean {
  return Object.keys({ ...was, ...now }).every(
    (key) => was[key as keyof Props] === now[key as keyof Props],
  );
}

/**
 * For the items of long lists: each is drawn again only when its props change. Preact's own `memo`
 * comes with `preact/compat`, which alters how every form's events behave.
 */
export function memo<Props extends object>(
  draw: (props: Props) => ComponentChildren,
  same: (was: Props, now: Props) => boolean = alike,
): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props) {
      return !same(this.props, next);
    }
    override render() {
      return draw(this.props);
    }
  };
}
