"""The graph network that scores sentences, stems and pairs."""
