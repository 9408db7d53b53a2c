"""Pictures of boards, cards and figures: for the terminal, as SVG, and on paper."""
