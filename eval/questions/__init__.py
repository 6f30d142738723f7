"""Where labelled questions come from: a sheet to label, a labelled file, or editors' links."""
