"""The colours of every picture. They only decorate: shape tells things apart, so grey will do."""

INK, GREY, RULE, WHITE = "#1f2430", "#667085", "#b8bec9", "#ffffff"
TILE, TILE_EDGE, COPPER = "#fdf1d6", "#b89a5a", "#e39a3b"
START, END = "#cc2b2b", "#1d57c4"
RUBBLE, LAMP = "#e4e7ec", "#ffe08a"
FOCUS, FOCUS_EDGE = "#dcebff", "#1d57c4"  # the cells that a step rests on
