"""Galaxy Trucker (first edition) with the ships of Latest Models."""
