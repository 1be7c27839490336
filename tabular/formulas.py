"""What a spreadsheet would evaluate. CSV writers put an apostrophe before it, and readers take that off.

The pattern is read by both Python and polars, so it has no lookaround.
"""

BLANKS = " \t\r\n"  # spreadsheets may skip these before they look for a formula
SIGNS = "=@-+"

_NUMBER = r"[0-9.,]+(?:[eE][-+]?[0-9]+)?"
_TERM = rf"[-+(\s]*{_NUMBER}[)%\s]*"
# After a sign, any of these may belong to a function, a reference or a command.
_NAMES_SOMETHING = r"[-+](?:[\s\S]*[^-+0-9.,\s()/%eE]|(?:[\s\S]*[^0-9.])?[eE])"
# +1-312-555-0100 is a sum, and -(5) is -5. +44 20 7946 0000 has no operators between its numbers.
_ARITHMETIC = rf"[-+](?:{_TERM}(?:[-+/]{_TERM})+|\s*[-+(]{_TERM})$"

FORMULA = rf"[{BLANKS}]*(?:[=@]\s*\S|{_NAMES_SOMETHING}|{_ARITHMETIC})"
