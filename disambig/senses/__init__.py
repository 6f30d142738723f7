"""Wikipedia senses: the inventory, its index, and the methods that choose among them."""
