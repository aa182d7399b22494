/* Just enough of a view library to redraw without losing the focus. Preact would take a sixth of an embed's size. */

type Handler = (event: never) => void;
type Props = Record<string, string | number | boolean | undefined | Handler>;

export interface View {
  /** A tag and its classes: "button.primary". */
  selector: string;
  props: Props;
  children: Child[];
}

/** What is false or missing keeps its position, so that its neighbours are left in place. */
export type Child = View | string | false | undefined | Child[];

/** An event from a control that the view made. */
export type From<Control> = Event & { currentTarget: Control };

export function h(selector: string, props: Props = {}, ...children: Child[]): View {
  return { selector, props, children };
}

/** An element with children and nothing else. */
export function box(selector: string, ...children: Child[]): View {
  return h(selector, {}, children);
}

export function button(text: Child, onclick: () => void, classes = '', props?: Props): View {
  return h(`button${classes}`, { type: 'button', onclick, ...props }, text);
}

export function select(
  options: readonly (readonly [value: string, text: string])[],
  value: string,
  pick: (value: string) => void,
  props?: Props,
): View {
  const onchange = ({ currentTarget }: From<HTMLSelectElement>): void => pick(currentTarget.value);
  const items = options.map(([option, text]) => h('option', { value: option }, text));
  return h('select.entry', { value, onchange, ...props }, items);
}

type Drawn = ChildNode & { view?: View };

/** Brings the children of `parent` into line with a view. Text only ever becomes a text node. */
export function draw(parent: Element, ...children: Child[]): void {
  const wanted = (children as unknown[]).flat(Infinity) as Exclude<Child, Child[]>[];
  wanted.forEach((child, position) => {
    const old: Drawn | undefined = parent.childNodes[position];
    const node = typeof child === 'object' ? elementFor(child, old) : textFor(withMinus(child || ''), old);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes[wanted.length]) parent.lastChild?.remove();
}

/** Numbers come with the hyphen that people type and that addresses hold, which is too short to read as a sign. */
function withMinus(text: string): string {
  return text.replace(/(^|[\s(])-(?=\d)/g, '$1−');
}

function textFor(text: string, old?: Drawn): Node {
  return old instanceof Text && old.data === text ? old : new Text(text);
}

function elementFor(view: View, old?: Drawn): Node {
  const [tag = '', ...classes] = view.selector.split('.');
  const before = old?.view?.selector === view.selector ? old.view.props : undefined;
  const element = before ? (old as Element) : document.createElement(tag);
  if (!before) element.classList.add(...classes);
  // Children first: a select can take a value only once it has the option.
  draw(element, view.children);
  for (const name in { ...before, ...view.props }) {
    const value = view.props[name];
    if (/^(on|value|checked)/.test(name)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (value === undefined) element.removeAttribute(name);
    else if (value !== before?.[name]) element.setAttribute(name, String(value));
  }
  return Object.assign(element, { view });
}
