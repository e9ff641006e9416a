"""The recognizer of names."""
