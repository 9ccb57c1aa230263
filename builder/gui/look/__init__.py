"""The colours, fonts and icons, and the strokes of the painted views."""
