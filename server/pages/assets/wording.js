// How numbers, cells and the server's messages read on the page.
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const fileName = (path) => path.split(/[\\/]/).at(-1);

// Only a person's decision is certain, so no guess is rounded to 100%.
const percent = (chance) => (chance < 0.005 ? "<1%" : `${Math.min(99, Math.round(chance * 100))}%`);

// Five digits or two decimals, whichever says more, so that a coordinate keeps its metres.
const BRIEF_NUMBER = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 5,
  maximumFractionDigits: 2,
  roundingPriority: "morePrecision",
  useGrouping: false,
});
const rounded = (text) => text.replace(/^-?\d+\.\d{4,}$/, BRIEF_NUMBER.format);

// A message ends by naming the argument that answers it, and here a button does that.
const withoutAdvice = (text) =>
  text
    .replace(/[;.] give [^;]*$/i, "")
    .replace("map it and give", "accept it and then give")
    .replaceAll("`", "");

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

// The digits that a change of unit brings are rounded here, and not in the output.
function resultInWords({ after }, { applied: { unit, to_unit } }) {
  if (after === null) return "(empty)";
  return present([unit && unit !== to_unit ? rounded(after) : after, to_unit]).join(" ");
}

function decisionInWords({ by, at, attribute }) {
  return `${by} ${attribute ? `chose ${attribute}` : "left it unmapped"} on ${at.slice(0, 10)}`;
}
