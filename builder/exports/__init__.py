"""An Army as text, CSV, a web page or a QR code."""
