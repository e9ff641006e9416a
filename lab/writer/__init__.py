"""The pointer-generator behind the abstract style."""
