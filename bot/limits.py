"""Fixed limits, each set well above real use. Those that a team may change are in the config's [limits]."""

CONFIG_BYTES = 1_000_000  # Each of the config, instructions and tools files.
CASE_FILE_BYTES = 10_000_000
CASE_FILE_ROWS = 200_000
WORKBOOK_UNPACKED_BYTES = 100_000_000
WORKBOOK_CELLS = 3_000_000  # In the rectangles from A1 to each sheet's furthest value, empty cells included.
RESPONSE_BYTES = 2_000_000  # One response from an agent or a judge.
TEXT_CHARS = 100_000  # An input, an expected output, a note or a Tester's instructions.
STANDARD_CHARS = 20_000
STANDARD_LINES = 50
CONTEXT_ENTRIES = 100
NAME_CHARS = 75  # Testers and labels appear in Slack menus, which show no more.
MODEL_CHARS = 300
REVISION_CHARS = 200
COMMENT_CHARS = 6_000  # All that one reporter says about one flag.
ANSWER_CHARS = 3_000  # In a release's checklist: what a Slack input holds, so that it can be offered again.
THREAD_MESSAGES = 2_000
ATTEMPTS = 100
LARGEST_ID = 2**31 - 1  # PostgreSQL refuses to look for a larger one.
PUBLISH_SECONDS = 900
