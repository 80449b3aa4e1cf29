"""From a Markdown file to a `Lesson`, with a line and a likely fix for every problem."""
