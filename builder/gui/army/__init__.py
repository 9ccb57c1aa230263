"""The view of one open army: catalogue, roster, live card and the selected entry's options."""
