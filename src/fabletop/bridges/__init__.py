"""Our games as other programs expect them. Each bridge is a module of its own, imported by name."""
