"""What one call may hold. docs/tools.md states these."""

MAX_COLUMNS = 20_000
MAX_TABLES = 1_000
MAX_NAME = 1_000  # characters
MAX_DESCRIPTION = 10_000  # characters
MAX_SAMPLES = 10_000  # values for one column
MAX_TOP_K = 50
MAX_QUESTIONS = 100
MAX_TAUGHT_TEXTS = 50_000
MAX_CANDIDATES = 500_000  # columns times top_k
MAX_REQUEST_BYTES = 32 * 2**20
# Hosts cut a reply near 25,000 tokens, and JSON in any script takes over two bytes a token.
MAX_REPLY_BYTES = 50_000
MAX_LARGE_REPLY_BYTES = 500_000  # for a program that asks; over HTTP, MCP clients take 1 MiB at once
