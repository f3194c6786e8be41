"""The part of `arad grade` that runs a student's Python."""
