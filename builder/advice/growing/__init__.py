"""The search that grows a few armies by lot, and mends them as it goes. It copes with any rule."""
