"""From the bytes of a dump to its pages: decompress, cut into chunks, read the XML."""
