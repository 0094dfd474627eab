"""Each game's own table. Only the catalog names one."""
