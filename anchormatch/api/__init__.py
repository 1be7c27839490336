"""The Python API: an MCP client of a server in a child process, or of a team's.

It runs in the user's process, where `server`, `tabular` or `eval` may be the user's own modules. So nothing
here imports our other top-level packages.
"""
