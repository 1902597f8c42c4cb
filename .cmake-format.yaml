format:
  line_width: 100
lint:
  # Layout is left to the author; a variable's case follows CMake's own packages.
  disabled_codes: [C0103, C0307]
