// Builds elements. Users' text enters the page only here, as text nodes and attribute values.
const byId = (id) => document.getElementById(id);
const present = (children) => children.flat(Infinity).filter(Boolean);

// `selector` is a tag with classes: "span.muted". Children that are empty or false are left out.
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

function having(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function button(label, action, { key = "", kind = "" } = {}) {
  const element = make(kind ? `button.${kind}` : "button", label, key && [" ", make("kbd", key)]);
  element.onclick = () => action();
  return element;
}

// Enter also ends a Hangul syllable, and then means nothing more.
const isEnter = (event) => event.key === "Enter" && !event.isComposing;

// A text box that hands its text to `action` on Enter. A host's sandbox may forbid forms.
function field(label, action) {
  const element = having(make("input"), { "aria-label": label, placeholder: label, spellcheck: false });
  element.onkeydown = (event) => {
    if (isEnter(event) && element.value.trim()) action(element.value.trim());
  };
  return element;
}

function section(title, ...children) {
  return present(children).length > 0 && make("div.section", make("h3", title), children);
}

const isTyping = () => document.activeElement?.matches("input:not([type=checkbox]), textarea, select") ?? false;
