"""The MCP surface: validate, call, shape the reply."""
