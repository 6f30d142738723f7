"""Rows in, results out: in this process, in local workers or on a Dask cluster."""
