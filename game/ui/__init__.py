"""Everything on screen: a toolkit, the screens made with it, and the navigator that joins them."""
