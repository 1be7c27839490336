// How numbers, cells and the server's messages read on the page.
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const percent = (chance) => (chance < 0.005 ? "<1%" : `${Math.round(chance * 100)}%`);
// For the list. The details show every digit that is written.
const rounded = (text) => text.replace(/^-?\d+\.\d{4,}$/, (number) => String(Number(Number(number).toPrecision(5))));
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const fileName = (path) => path.split(/[\\/]/).at(-1);

// A message ends by naming the argument that answers it, and here a button does that.
const withoutAdvice = (text) => text.replace(/[;.] give [^;]*$/i, "").replaceAll("`", "");

// The arguments of harmonize that a person may be asked for.
const SETTINGS = new Map([
  ["units", "Unit"],
  ["unit_system", "Unit system"],
  ["date_order", "Date order"],
  ["decimal", "Decimal mark"],
  ["timezone", "Time zone"],
  ["latest_year", "Latest year"],
  ["crs", "Coordinate system"],
]);
const CHOICES = new Map([
  ["dmy", "Day first"],
  ["mdy", "Month first"],
  ["ymd", "Year first"],
  [".", "Point: 1,234.5"],
  [",", "Comma: 1.234,5"],
]);
const choiceInWords = (choice) => CHOICES.get(choice) ?? String(choice);

function resultInWords({ after }, { applied }) {
  return after === null ? "(empty)" : [after, applied.to_unit].filter(Boolean).join(" ");
}

function decisionInWords({ by, at, attribute }) {
  return `${by} ${attribute ? `chose ${attribute}` : "left it unmapped"} on ${at.slice(0, 10)}`;
}
