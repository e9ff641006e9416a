"""The dependency parser and its keep-or-drop head."""
