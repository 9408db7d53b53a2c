"""A picture made of shapes, and its SVG, terminal and PDF forms. Nothing here knows a puzzle."""
